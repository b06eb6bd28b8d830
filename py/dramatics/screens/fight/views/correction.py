"""The dialogs that correct a step's dice."""

from collections.abc import Sequence

from dramatics.chronicle.fighting.correction import FACES, Retrial
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.prospect import Prospect
from dramatics.screens.fight.views.dialogs import die_box
from dramatics.screens.fight.views.dock import pool_label
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button, row

BOX = "corrected_"  # starts the name of each box, which is numbered
TITLE = "Correct the dice"


def _buttons(*, complete: bool = True) -> Child:
    return row(
        button("Correct", "corrected", kind="primary", disabled=not complete),
        not complete and button("Roll what is missing", "roll_missing"),
    )


def pools(move: FightMove, prospect: Prospect, retrial: Retrial) -> Html:
    boxes = [
        control(
            FACES.but(name=f"{BOX}{number}", label=pool_label(prospect, box.pool)),
            box.text,
            box.problem if box.text.strip() else "",
        )
        for number, box in enumerate(retrial.boxes)
    ]
    outcome = retrial.outcome
    return dialog(
        TITLE,
        h("p.hint", f"{move.title}. It was: {move.text}"),
        boxes,
        outcome and h("p.verdict.corrected", outcome.report.text, role="status"),
        _buttons(complete=outcome is not None),
    )


def initiative(move: FightMove, dice: Sequence[tuple[str, str]], problem: str) -> Html:
    """`dice` has each one's name, and her die as typed."""
    return dialog(
        TITLE,
        h("p.hint", f"Each one’s initiative die in round {move.round}, from 1 to 10."),
        [die_box(f"{BOX}{number}", name, text) for number, (name, text) in enumerate(dice)],
        bool(problem) and alert(problem),
        _buttons(),
    )
