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
    def listing(title: str, people: Sequence[Character], hint: str) -> Html:
        party = people is groups.party
        listed = [
            _card(
                each,
                root,
                tick(
                    each, "belong", ticked=party, label=f"In the party: {each.name}", data_once=True
                ),
                away=each.id in away,
            )
            for each in people
        ]
        return section(title, h("p.hint", hint), h("div.roster", cards(listed)))

    new = [button(f"New for {g.title}", "new", g.id, data_once=True) for g in catalog.games()]
    ours = "On the home page, and in Everyone. Untick someone to make her the Storyteller’s."
    theirs = "Foes and allies, who join in only when you choose them."
    return page(
        "Characters",
        "Choose one in any calculator, and the dots fill themselves in.",
        row(h("a.button.primary", "Import a sheet", href=f"{root}import/"), new),
        bool(groups.party) and listing("The party", groups.party, ours),
        bool(groups.storytellers) and listing("The Storyteller’s", groups.storytellers, theirs),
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
