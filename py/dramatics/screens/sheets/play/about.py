"""What is written on a sheet besides its dots, and what only its printed page has."""

from math import ceil

from dramatics.calculator.character import Character
from dramatics.calculator.merits import ANY, Merit
from dramatics.chronicle import characters, notes
from dramatics.inputs.words import listed, signed
from dramatics.screens.app import App
from dramatics.screens.at_home import sheet_at_home
from dramatics.screens.widgets.html import Child, h

_PRINTED_NOTES = 900  # characters
_PAGE_POINTS = 720  # between the margins of Letter, which is shorter than A4
_FACT_WIDTH = 16  # characters on a line
_USUAL_EMS = 44  # the height of what every sheet has


def facts(character: Character) -> Child:
    written = character.rules.persona.facts(character).items()
    rows = [h("div", h("dt", label), h("dd", text)) for label, text in written]
    return bool(rows) and h("dl.particulars", rows)


def _what_it_does(merit: Merit) -> str:
    """Say when it counts: by the story, or else on which rolls."""
    kinds = ["any roll" if kind == ANY else kind.replace("_", " ") for kind in merit.applies_to]
    when = merit.when or listed(kinds).capitalize()
    return f"{when}: {merit.effect}" if when and merit.effect else merit.summary or merit.note


def merits(character: Character) -> Child:
    rows = []
    for key, name in character.merit_names().items():
        merit = character.rules.merits.on_a_sheet(key)
        cost = character.merits[key] or merit.points
        does = _what_it_does(merit)
        effect = bool(does) and h("small", f" ({does})")
        rows.append(h("li", name, bool(cost) and h("b", f" {signed(cost)}"), effect))
    return bool(rows) and h("section.merits", h("h2.ruled", "Merits and Flaws"), h("ul", rows))


def _notes_to_print(app: App, character: Character) -> list[notes.Note]:
    """Leave out the unshown where the Storyteller may be printing the page for a player."""
    journal, key = app.journal, character.id
    is_ours = journal.is_players or sheet_at_home(app) == key
    for_a_player = characters.in_the_party(journal, key) and not is_ours
    return notes.shown(journal, key) if for_a_player else notes.every(journal, key)


def _lines_of_facts(character: Character) -> int:
    """They are printed three to a row, which is as tall as its longest."""
    lengths = [len(text) for text in character.rules.persona.facts(character).values()]
    return sum(ceil(max(lengths[n : n + 3]) / _FACT_WIDTH) for n in range(0, len(lengths), 3))


def for_print(app: App, character: Character, *, rows: int, tiles: int) -> Child:
    """Give what the screen has behind a tap, and the size of type that fits it all on a page.

    `rows` are those of her Advantages, and `tiles` are her rolls, weapons and powers.
    """
    written = " ¶ ".join(note.text[:_PRINTED_NOTES] for note in _notes_to_print(app, character))
    if len(written) > _PRINTED_NOTES:
        written = f"{written[: _PRINTED_NOTES - 1]}…"
    about = 1.4 * _lines_of_facts(character) + 0.75 * len(character.lasting)
    ems = _USUAL_EMS + 1.5 * rows + tiles / 3 + len(character.merits) + len(written) / 80 + about
    spent, left = character.experience_spent, character.experience
    return h(
        "section.printed",
        h("p", h("b", "Experience "), f"{left} unspent, of {left + spent} earned"),
        bool(written) and h("p", h("b", "Notes "), written),
        data_points=min(max(int(_PAGE_POINTS / ems), 5), 10),
    )
