"""An answer's values, in words and as `<data>`."""

from dramatics.calculator.answer import Chance, Figure
from dramatics.inputs.question import Question
from dramatics.inputs.words import figure, percent
from dramatics.screens.widgets.html import Html, h

Figures = dict[str, Figure]  # those not shown yet: each view takes the ones it shows


def said(value: Figure, ask: Question) -> str:
    number = value.value
    if value.text or number is None:
        return value.text
    if isinstance(number, bool):
        return "Yes" if number else "No"
    if isinstance(number, str):
        return number.capitalize()
    if isinstance(value, Chance):
        return percent(number)
    return ask.say(number, value.unit) if value.unit else figure(number)


def data(value: Figure, ask: Question) -> Html:
    """The value attribute is JSON, at full precision, except that words go unquoted."""
    number = value.value
    if isinstance(number, float) and number.is_integer():
        number = int(number)
    machine = "null" if number is None else str(number).lower()
    return h("data", said(value, ask), data_key=value.key, value=machine)
