"""What is written on a sheet besides its dots, and what only its printed page has."""

from dramatics.calculator.character import Character
from dramatics.chronicle import notes
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.words import signed
from dramatics.screens.widgets.html import Child, h

_PRINTED_NOTES = 900  # characters
_PAGE_POINTS = 720  # between the margins of Letter, which is shorter than A4
_USUAL_EMS = 44  # the height of what every sheet has


def facts(character: Character) -> Child:
    written = character.rules.persona.facts(character).items()
    listed = [h("div", h("dt", label), h("dd", text)) for label, text in written]
    return bool(listed) and h("dl.particulars", listed)


def merits(character: Character) -> Child:
    listed = []
    for key, name in character.merit_names().items():
        merit = character.rules.merits.on_a_sheet(key)
        cost = character.merits[key] or merit.points
        effect = merit.in_brief.removeprefix(merit.name)
        listed.append(h("li", name, bool(cost) and h("b", f" {signed(cost)}"), h("small", effect)))
    return bool(listed) and h("section.merits", h("h2.ruled", "Merits and Flaws"), h("ul", listed))


def for_print(journal: Journal, character: Character, *, rows: int, tiles: int) -> Child:
    """Give what the screen has behind a tap, and the size of type that fits it all on a page.

    `rows` are those of her Advantages, and `tiles` are her rolls, weapons and powers.
    """
    written = " ¶ ".join(note.text[:_PRINTED_NOTES] for note in notes.every(journal, character.id))
    if len(written) > _PRINTED_NOTES:
        written = f"{written[: _PRINTED_NOTES - 1]}…"
    about = sum(map(len, character.about.values())) + 30 * len(character.lasting)
    ems = (
        _USUAL_EMS + 1.5 * rows + tiles / 3 + len(character.merits) + len(written) / 80 + about / 40
    )
    spent, left = character.experience_spent, character.experience
    return h(
        "section.printed",
        h("p", h("b", "Experience "), f"{left} unspent, of {left + spent} earned"),
        bool(written) and h("p", h("b", "Notes "), written),
        data_points=min(max(int(_PAGE_POINTS / ems), 5), 10),
    )
