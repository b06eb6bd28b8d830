"""What is a player's to choose about a roll, such as spending Willpower. Her sheet has the rest."""

from collections.abc import Collection
from typing import Annotated, Any

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.calculator.merits import MERITS
from dramatics.inputs.codec import decode, limit
from dramatics.inputs.common import SPEND_WILLPOWER, WILLPOWER_LEFT
from dramatics.inputs.question import Question

_MOST = 100
_Chosen = Annotated[list[Any], limit(_MOST)]


def _switches(calculator: Calculator) -> list[str]:
    return [n for n in calculator.personal if calculator.inputs[n].fleeting and n != MERITS]


def offered(calculator: Calculator, ask: Question) -> dict[str, str]:
    """Those that make a difference to this roll, with their labels."""
    useless = () if ask.given.get(WILLPOWER_LEFT.name, 1) else (SPEND_WILLPOWER.name,)
    names = (name for name in _switches(calculator) if name in ask.used and name not in useless)
    return {name: calculator.inputs[name].label for name in names}


def merits_offered(sheet: Character, kinds: Collection[str]) -> dict[str, str]:
    """Give those of her Merits that depend on the story and fit such a roll, with their labels."""
    return {
        merit.key: f"{merit.when} ({merit.name})"
        for merit in sheet.her_merits()
        if merit.when and merit.fits(kinds)
    }


def read_choices(calculator: Calculator, value: object, sheet: Character | None) -> dict[str, str]:
    """As inputs. Whatever else a message names is left out, as is a Merit that she lacks."""
    chosen = decode(_Chosen, value)
    inputs = {name: "1" for name in _switches(calculator) if name in chosen}
    tapped = [merit for merit in sheet.her_merits() if merit.key in chosen] if sheet else []
    return inputs | {MERITS: sheet.merits_in_a_roll(tapped)} if sheet and tapped else inputs
