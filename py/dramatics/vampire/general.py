"""The pool of the four general calculators."""

from dramatics.attempts.pool import Pool
from dramatics.calculator.general import BARE_POOL, named_or_bare
from dramatics.calculator.merits import MADE_OF
from dramatics.inputs.kinds import AnyInput, Trait
from dramatics.inputs.lists import Traits
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import pool
from dramatics.vampire.traits import CELERITY, DEXTERITY, HUMANITY, POTENCE, SHEET, STRENGTH

_ROLLED = [trait for group in SHEET.values() for trait in group if isinstance(trait, Trait)]
TRAITS = Traits(
    _ROLLED,
    usual=("dexterity", "athletics"),
    brings={STRENGTH.name: POTENCE.name, DEXTERITY.name: CELERITY.name},
    always=[HUMANITY.name],
)
ANY_POOL: list[AnyInput] = [
    TRAITS,
    BARE_POOL,
    MADE_OF,
    *(trait for trait in _ROLLED if trait.name not in TRAITS.brings.values()),
]


def any_pool(ask: Question, name: str = "") -> Pool:
    return pool(ask, *named_or_bare(ask, TRAITS), name=name)
