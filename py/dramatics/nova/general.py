"""The pool of the three general calculators."""

from dramatics.attempts.pool import Pool
from dramatics.calculator.general import BARE_POOL, named_or_bare
from dramatics.calculator.merits import MADE_OF
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.lists import Traits
from dramatics.inputs.question import Question
from dramatics.nova.rolling import MEGA_DOTS, pool
from dramatics.nova.traits import ATTRIBUTES, MEGA, SHEET, megas_of

_ALL = [trait for group in SHEET.values() for trait in group]
TRAITS = Traits(
    _ALL,
    usual=("dexterity", "athletics"),
    brings={attribute.name: MEGA[attribute].name for attribute in ATTRIBUTES},
)
ANY_POOL: list[AnyInput] = [TRAITS, BARE_POOL, MADE_OF, MEGA_DOTS, *_ALL]


def any_pool(ask: Question, name: str = "") -> Pool:
    parts = named_or_bare(ask, TRAITS)
    return pool(ask, *parts, megas=megas_of(parts) if ask[TRAITS] else [MEGA_DOTS], name=name)
