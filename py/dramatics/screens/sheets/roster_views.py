"""The roster, a sheet at a glance, and choosing who acts."""

from collections.abc import Mapping, Sequence

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.game import Game
from dramatics.calculator.stats import other_trait
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, settings
from dramatics.chronicle.journal.journal import Journal
from dramatics.screens.widgets.gauges import edit_link, sheet_link, status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, fold, page, row, section
from dramatics.screens.widgets.pickers import Groups, tick


def _card(
    character: Character, root: str, *more: Child, away: bool = False, unfinished: bool = False
) -> Html:
    title = h("strong", character.name, " ", h("small", character.rules.persona.tagline(character)))
    state = "Still being made. Tap to carry on." if unfinished else status(character)
    address = (edit_link if unfinished else sheet_link)(character, root)
    link = h("a", title, h("span", away and "Away tonight · ", state), href=address)
    return h("li", link, more, data_game=character.game)


def roster_page(journal: Journal, root: str) -> Html:
    groups = Groups.of(journal, *catalog.GAMES)
    binned, only = len(the_bin.contents(journal, "characters")), settings.only_game(journal)

    def card(sheet: Character, *more: Child) -> Html:
        away, unfinished = (
            is_so(journal, sheet.id) for is_so in (characters.is_away, characters.is_being_made)
        )
        return _card(sheet, root, more, away=away, unfinished=unfinished)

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
        listed = [card(sheet, beside(sheet, party=party)) for sheet in people]
        return bool(people) and section(title, h("p.hint", hint), h("div.roster", cards(listed)))

    def new(game: Game) -> Html:
        return button(f"New for {game.title}", "new", game.id, data_once=True)

    def extras(*games: str) -> Html:
        return cards(_card(extra, root) for extra in groups.extras if extra.game in games)

    played = [game for game in catalog.games() if only in ("", game.id)]
    others = [
        fold(f"extras-{game.id}", game.title, row(new(game)), extras(game.id))
        for game in catalog.games()
        if only not in ("", game.id)
    ]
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
        row(h("a.button.primary", "Import a sheet", href=f"{root}import/"), map(new, played)),
        listing(*groups.titled[0], ours),
        listing(*groups.titled[1], theirs),
        section("Ready-made extras", extras(*(game.id for game in played))),
        others,
        bool(binned) and row(h("a.button", f"The bin ({binned})", href=f"{root}bin/")),
    )


def _group(heading: str, rated: Sequence[str]) -> Html:
    listed = [[h("span", f"{each},"), " "] for each in rated[:-1]]
    return h("div", h("dt", heading), h("dd", listed, h("span", rated[-1])))


def glance(character: Character, rules: Mapping[str, str]) -> Html:
    """Everything on the sheet, to read rather than edit."""
    game, persona = character.rules, character.rules.persona
    written = {*character.traits, *(other_trait(label).name for label in character.labelled())}

    rated = {label: [text] for label, text in persona.facts(character).items()}
    for heading, group in persona.groups(character, rules).items():
        rated[heading] = [
            f"{trait.label} {dots}"
            + (f" ({special})" if (special := character.specialties.get(trait.name)) else "")
            for trait, dots in group
            if trait.name in written
        ]
    for key, name in character.merit_names().items():
        points = character.merits[key]
        rated.setdefault("Flaws" if points < 0 else "Merits", []).append(
            f"{name} {abs(points) or ''}".strip()
        )
    rated["Experience"] = [str(character.experience)] * bool(character.experience)
    groups = [_group(heading, each) for heading, each in rated.items() if each]
    return h(
        "section.glance",
        h("h2", character.name, " ", h("small", persona.tagline(character))),
        h("p.hint", status(character)),
        h("dl.working", groups),
        data_game=game.id,
    )
