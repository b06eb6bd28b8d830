"""Merits and Flaws beside Roll: what counts by itself, and a tap for what the story gives."""

from collections.abc import Mapping

from dramatics.calculator.character import Character
from dramatics.calculator.merits import MERITS, Merit
from dramatics.calculator.solution import Solution
from dramatics.inputs.common import NAME
from dramatics.inputs.places import prefix_of
from dramatics.screens.widgets.html import Child, h
from dramatics.screens.widgets.parts import button


def merit_notes(solution: Solution) -> Child:
    notes = solution.merit_notes()
    return bool(notes) and h("p.merit-notes", " ".join(notes))


def story_chips(solution: Solution, playing: Mapping[str, Character], action: str = "set") -> Child:
    """Offer each Merit that depends on the story. A tap calls `action` with "input=text"."""
    hers = (merit for sheet in playing.values() for merit in sheet.her_merits())
    if not any(merit.when for merit in hers) and not any(MERITS in n for n in solution.texts):
        return None  # without asking a whole fight what everyone rolls
    chips, write = [], solution.game.merits.write
    for who, fitting in solution.merits.items():
        sheet, name = playing.get(who), solution.ask.given.get(prefix_of(who) + NAME.name)
        whose = f"{name} · " if name and len(solution.merits) > 1 else ""
        chips += [
            button(
                _face(merit, whose, sheet),
                action,
                f"{prefix_of(who)}{MERITS}={write(fitting.toggled(merit))}",
                aria_pressed=str(merit in fitting.given).lower(),
                id=f"merit-{who}-{merit.key}",
            )
            for merit in fitting.offered(sheet.her_merits() if sheet else ())
        ]
    return bool(chips) and h("div.chips.story", chips, role="group", aria_label="Merits and Flaws")


def _face(merit: Merit, whose: str, sheet: Character | None) -> Child:
    name = sheet.labels.get(merit.id, merit.name) if sheet else merit.name
    return [h("b", merit.when), " ", h("small", f"{whose}{name} {merit.effect}".strip())]
