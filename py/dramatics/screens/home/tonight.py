"""Tonight's table: the party, and the scenes in play."""

from collections.abc import Collection, Mapping, Sequence
from urllib.parse import quote

from dramatics.calculator.character import Character
from dramatics.calculator.tracks import Rest
from dramatics.chronicle.fights import SavedFight, link_to
from dramatics.chronicle.saved_scenes import SavedScene
from dramatics.inputs.words import listed
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.gauges import meters, sheet_link, status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import (
    button,
    card,
    cards,
    choice_card,
    close_button,
    row,
    section,
)
from dramatics.screens.widgets.pickers import toggle


def _seat(character: Character, root: str) -> Html:
    shortcuts = [
        button(
            lead.label,
            "shortcut",
            f"{n} {character.id}",
            aria_label=f"{lead.label} {character.name}",
        )
        for n, lead in enumerate(character.rules.shortcuts(character))
    ]
    link = h("a", h("strong", character.name), meters(character), href=sheet_link(character, root))
    return h("li", link, shortcuts)


def _rest_buttons(rest: Rest) -> Child:
    several = rest.several and button(rest.several.label, "rest_several", rest.id)
    return [button(rest.label, "rest", rest.id, data_once=True), several or None]


def party(
    here: Sequence[Character], away: Sequence[Character], rests: Mapping[str, Rest], root: str
) -> Html:
    choose = bool(here or away) and button("Who is here?", "choose_party", kind="bare")
    roster = h("a", "Choose who is in it", href=f"{root}characters/")
    return h(
        "section.party",
        h("div.heading", h("h2", "The party"), choose),
        bool(here) and cards(_seat(each, root) for each in here),
        bool(away) and h("p.hint", f"Away tonight: {listed([each.name for each in away])}."),
        not (here or away) and h("p.hint", "Nobody is in the party yet. ", roster, "."),
        together(rests, next((member.game for member in (*here, *away)), ""), root),
        id="party",
    )


def together(rests: Mapping[str, Rest], game_id: str, root: str) -> Html:
    return row(
        map(_rest_buttons, rests.values()),
        h("a.button", "Fights", href=f"{root}fight/"),
        bool(game_id) and h("a.button", "End the evening", href=f"{root}evening/?game={game_id}"),
        h("a.button.to-table", "Live table", href=f"{root}table/"),
    )


def sheets(title: str, names: Mapping[str, str], root: str) -> Child:
    """Link to these people's sheets, given their names by id."""
    links = [
        h("a.button", names[key], href=f"{root}characters/?id={quote(key)}")
        for key in sorted(names, key=lambda key: names[key].casefold())
    ]
    return bool(links) and section(title, h("div.row.other-sheets", links))


def chooser(members: Sequence[Character], here: Collection[str], root: str) -> Html:
    choices = [toggle(each, status(each), "present", on=each.id in here) for each in members]
    more = h("a.button", "Change the party", href=f"{root}characters/")
    return dialog(
        "Who is here tonight?", cards(choices), row(button("Done", "close", kind="primary"), more)
    )


def fights(saved: Sequence[SavedFight], root: str) -> Child:
    links = [card(e.name, e.progress, root + link_to(e.id), game=e.game) for e in saved]
    return bool(links) and section("Fights", cards(links))


def scenes(saved: Sequence[SavedScene]) -> Child:
    choices = [
        choice_card(
            each.name,
            each.state,
            "resume",
            each.scene.id,
            close_button(f"Delete the scene {each.name}", "delete_scene", each.scene.id),
        )
        for each in saved
    ]
    return bool(choices) and section("Scenes", cards(choices))


def reminder(root: str) -> Html:
    """Shown only where the browser has not promised to keep what is stored."""
    link = h("a", "Export a copy, or install the app", href=f"{root}settings/")
    return h("p.note.reminder", "This browser may erase your things if you stay away. ", link, ".")
