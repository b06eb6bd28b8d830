"""The roster, a sheet at a glance, and choosing who acts."""

from collections.abc import Container, Sequence

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.stats import OTHERS
from dramatics.screens.widgets.gauges import sheet_link, status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, page, row, section
from dramatics.screens.widgets.pickers import Groups, tick


def _card(character: Character, root: str, *more: Child, away: bool = False) -> Html:
    title = h("strong", character.name, " ", h("small", catalog.game(character.game).title))
    detail = h("span", away and "Away tonight · ", status(character))
    link = h("a", title, detail, href=sheet_link(character, root))
    return h("li", link, more, data_game=character.game)


def roster_page(groups: Groups, away: Container[str], binned: int, root: str) -> Html:
    def beside(sheet: Character, *, party: bool) -> Child:
        if groups.players:
            label = f"Bring {sheet.name} to the table"
            return not party and button(
                "Bring", "bring", sheet.id, aria_label=label, data_once=True
            )
        label = f"In the party: {sheet.name}"
        return tick(sheet, "belong", ticked=party, label=label, data_once=True)

    def listing(title: str, people: Sequence[Character], hint: str) -> Child:
        party = people is groups.party
        listed = [_card(e, root, beside(e, party=party), away=e.id in away) for e in people]
        return bool(people) and section(title, h("p.hint", hint), h("div.roster", cards(listed)))

    new = [button(f"New for {g.title}", "new", g.id, data_once=True) for g in catalog.games()]
    ours = "On the home page, and in Everyone. Untick someone to make her the Storyteller’s."
    theirs = "Foes and allies, who join in only when you choose them."
    if groups.players:
        ours, theirs = (
            "Everyone at the table has these.",
            "Bring one, and the Storyteller is asked.",
        )
    return page(
        "Characters",
        "Choose one in any calculator, and the dots fill themselves in.",
        row(h("a.button.primary", "Import a sheet", href=f"{root}import/"), new),
        listing(*groups.titled[0], ours),
        listing(*groups.titled[1], theirs),
        section("Ready-made extras", cards(_card(each, root) for each in groups.extras)),
        bool(binned) and row(h("a.button", f"The bin ({binned})", href=f"{root}bin/")),
    )


def _group(heading: str, rated: Sequence[str]) -> Html:
    listed = [[h("span", f"{each},"), " "] for each in rated[:-1]]
    return h("div", h("dt", heading), h("dd", listed, h("span", rated[-1])))


def glance(character: Character) -> Html:
    """Everything on the sheet, to read rather than edit."""
    game = catalog.game(character.game)
    rated = {
        heading: [
            f"{trait.label} {character.traits[trait.name]}"
            + (f" ({special})" if (special := character.specialties.get(trait.name)) else "")
            for trait in traits
            if trait.name in character.traits
        ]
        for heading, traits in game.traits.items()
    }
    rated[OTHERS] = [f"{label} {dots}" for label, dots in character.others.items()]
    groups = [_group(heading, each) for heading, each in rated.items() if each]
    return h(
        "section.glance",
        h("h2", character.name, " ", h("small", game.title)),
        h("p.hint", status(character)),
        h("dl.working", groups),
        data_game=game.id,
    )
