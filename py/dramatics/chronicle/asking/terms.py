"""Which inputs are the player's, which the Storyteller's, and which of hers can be hidden."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Literal

from dramatics.calculator.calculator import Calculator
from dramatics.inputs.common import NOTE, PARTY, RESULT, RESULT_ID, SCENE, SYSTEM
from dramatics.inputs.kinds import OPP, AnyInput, Choice, Flag, Pick
from dramatics.inputs.lists import Traits
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal

Texts = Mapping[str, str]
# The other side can set the difficulty, so it is hidden along with it.
Hiding = Literal["nothing", "opponent", "difficulty"]
HIDINGS: tuple[Hiding, ...] = ("nothing", "opponent", "difficulty")


def players(calculator: Calculator) -> list[str]:
    return [name for name in calculator.personal if not calculator.inputs[name].granted]


def storytellers(calculator: Calculator) -> list[str]:
    """Dice are nobody's to give, and a request is for one player."""
    others = {*players(calculator), *(field.name for field in (*RESULT, RESULT_ID, SCENE, PARTY))}
    return [name for name in calculator.inputs if name not in others]


def of_the_other_side(field: AnyInput) -> bool:
    return field.name.startswith(OPP) or field.section in ("opponent", "opp_modifiers")


@lru_cache(maxsize=16)
def hideable(calculator: Calculator, hiding: Hiding) -> frozenset[str]:
    """It depends on no input's value, so a request is the same whatever it hides.

    A surface, a speed or a lock gives the difficulty away as surely as the number does. So to
    hide that is to hide everything but the rules and what is rolled.
    """
    fields = [] if hiding == "nothing" else map(calculator.inputs.get, storytellers(calculator))
    return frozenset(
        field.name
        for field in filter(None, fields)
        if of_the_other_side(field) or (hiding == "difficulty" and not _told(calculator, field))
    )


def _told(calculator: Calculator, field: AnyInput) -> bool:
    if field.section in ("house", "reading") or field.name in (NOTE.name, SYSTEM.name):
        return True
    return isinstance(field, Pick | Traits) or _changes_the_traits(calculator, field)


def _changes_the_traits(calculator: Calculator, field: AnyInput) -> bool:
    if not isinstance(field, Choice | Flag):
        return False
    usual = Question(calculator.inputs, calculator.parse(list(calculator.example.items())).values)
    rolled = set()
    for option in list(field.options) if isinstance(field, Choice) else [False, True]:
        with suppress(Refusal):
            if attempt := calculator.rule(usual.but({field.name: option})).attempt:
                rolled.add(tuple(attempt.pool.traits))
    return len(rolled) > 1
