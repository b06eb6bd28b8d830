"""The one contest behind sleight of hand, sneaking and stealing."""

from collections.abc import Sequence

from dramatics.attempts.pool import Term
from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Wording
from dramatics.calculator.calculator import Reading
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.question import Question
from dramatics.nova.rolling import ROLLING, opposing, pool
from dramatics.nova.traits import COMPOSURE, DEXTERITY, MEGA, STEALTH, WITS, with_megas

SNEAK = [*with_megas(DEXTERITY), STEALTH]
WATCHED: list[AnyInput] = [*ROLLING, *opposing(*with_megas(WITS, COMPOSURE))]
CONTEST = (
    "Roll Dexterity + Stealth, with Mega-Dexterity, against the watcher’s Wits + Composure, with "
    "both of their Megas.",
    Reading(
        "It takes at least one success, and no fewer than the watcher’s. The source leaves out "
        "Mega-Composure in one place; we count it throughout."
    ),
)


def unnoticed(ask: Question, wording: Wording, harder: Sequence[Term] = ()) -> Resisted:
    sneak = pool(ask, DEXTERITY, STEALTH, megas=[MEGA[DEXTERITY]], harder=harder)
    watcher = pool(ask.opp, WITS, COMPOSURE, megas=[MEGA[WITS], MEGA[COMPOSURE]], name="Watcher")
    return Resisted(sneak, watcher, "need a success", wording)
