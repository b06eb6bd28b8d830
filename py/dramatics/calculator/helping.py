"""What someone with a sheet brings to a feat that she helps with."""

from collections.abc import Mapping, Sequence

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character, game_of
from dramatics.inputs.lists import Helpers
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal


def helpers_field(calculator: Calculator) -> Helpers | None:
    field = calculator.inputs.get("helpers")
    return field if isinstance(field, Helpers) else None


def without_example_helpers(calculator: Calculator, texts: Mapping[str, str]) -> dict[str, str]:
    """They show a newcomer how it works, and are nobody at a table that has its own people."""
    field = helpers_field(calculator)
    example = field and (field.name, calculator.example.get(field.name))
    return {name: text for name, text in texts.items() if (name, text) != example}


def traits_to_roll(calculator: Calculator, texts: Mapping[str, str]) -> Sequence[str]:
    """The feat's own for helpers, or else the leader's. None, if hers is a bare pool."""
    if (field := helpers_field(calculator)) and field.traits:
        return field.traits
    values = calculator.parse(list(texts.items())).values
    try:
        attempt = calculator.rule(Question(calculator.inputs, values)).attempt
    except Refusal:
        return ()
    traits = attempt.pool.traits if attempt else ()
    return traits if game_of(calculator.game_id).sheet.keys() >= set(traits) else ()


def dice_of(helper: Character, traits: Sequence[str], field: Helpers) -> int:
    """Her dots as they are now, less her wounds."""
    offered = helper.offers()
    dots = sum(int(offered[name]) for name in traits)
    return min(max(0, dots - helper.rules.health.dice_lost(helper, traits)), field.most)
