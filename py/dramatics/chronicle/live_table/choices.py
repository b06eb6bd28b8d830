"""What is a player's to choose about a roll, such as spending Willpower. Her sheet has the rest."""

from typing import Annotated, Any

from dramatics.calculator.calculator import Calculator
from dramatics.inputs.codec import decode, limit
from dramatics.inputs.common import SPEND_WILLPOWER, WILLPOWER_LEFT
from dramatics.inputs.question import Question

_MOST = 20
_Chosen = Annotated[list[Any], limit(_MOST)]


def hers(calculator: Calculator) -> list[str]:
    return [name for name in calculator.personal if calculator.inputs[name].fleeting]


def offered(calculator: Calculator, ask: Question) -> dict[str, str]:
    """Those that make a difference to this roll, with their labels."""
    useless = () if ask.given.get(WILLPOWER_LEFT.name, 1) else (SPEND_WILLPOWER.name,)
    names = (name for name in hers(calculator) if name in ask.used and name not in useless)
    return {name: calculator.inputs[name].label for name in names}


def read_choices(calculator: Calculator, value: object) -> dict[str, str]:
    """As inputs. Whatever else a message names is left out."""
    return {name: "1" for name in hers(calculator) if name in decode(_Chosen, value)}
