"""An input as a form control."""

from contextlib import suppress
from functools import lru_cache

from dramatics.calculator.merits import Merits
from dramatics.inputs.kinds import AnyInput, Choice, Count, Flag, Measure, Trait
from dramatics.inputs.lists import Conditions, Traits
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.units import convert, read_amount, shown_in
from dramatics.inputs.words import exact, signed
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import alert

_DOTS = Html("<i></i>" * 10)
_WIDEST_SEGMENTS = 32  # characters; longer choices get a menu


@lru_cache(maxsize=512)
def control(
    field: AnyInput,
    text: str | None,
    problem: str = "",
    units: str = "printed",
    *,
    hidden: bool = False,
) -> Html:
    """`text` is what was typed or linked; None shows the default."""
    shown = field.write(field.default) if text is None else text
    notes = [
        f"{field.name}-{k}" for k, text in (("problem", problem), ("hint", field.hint)) if text
    ]
    common = {
        "name": field.name,
        "aria_invalid": "true" if problem else None,
        "aria_describedby": " ".join(notes) or None,
    }
    if isinstance(field, Count):
        kind, body = _count(field, shown, common)
    elif isinstance(field, Measure):
        kind, body = "line", _measure(field, shown, units, common)
    elif isinstance(field, Choice):
        kind, body = _choice(field, shown, common)
    elif isinstance(field, Flag):
        kind, body = _flag(field, shown, common)
    elif isinstance(field, Conditions):
        kind, body = "group", _chips(field, shown, common)
    elif isinstance(field, Traits):
        kind, body = "group", _traits(field, shown, common)
    elif isinstance(field, Merits) and not problem:
        kind, body = "group", _merits(field, shown, common)
        hidden = hidden or not (field.chart or shown)
    else:
        mode = "decimal" if field.is_list and not isinstance(field, Merits) else None
        kind, body = "wide", [_label(field), _box(field, shown, common, inputmode=mode)]
    return region(
        h(
            f"div.field.{kind}",
            body,
            bool(field.hint) and h("p.hint", field.hint, id=f"{field.name}-hint"),
            bool(problem) and alert(problem, f"{field.name}-problem"),
            id=f"field-{field.name}",
            hidden=hidden,
        )
    )


def in_shown_units(field: AnyInput, text: str, units: str) -> str:
    """What was typed in a box, with the unit that stood beside it if it has none of its own."""
    if isinstance(field, Measure) and not field.own_unit:
        shown = shown_in(field.unit, units)
        with suppress(ValueError):  # the field will say what is wrong
            if shown != field.unit and not read_amount(text, shown).unit:
                return f"{text} {shown.symbol}"
    return text


_Common = dict[str, str | None]


def _label(field: AnyInput) -> Html:
    return h("label", field.label, for_=f"in-{field.name}")


def _box(field: AnyInput, text: str, common: _Common, **more: object) -> Html:
    return h(
        "input",
        id=f"in-{field.name}",
        type="text",
        value=text,
        autocomplete="off",
        **common,
        **more,
    )


def _understood(field: AnyInput, text: str) -> str:
    with suppress(Refusal):
        return field.write(field.read(text))
    return ""


def _count(field: Count, text: str, common: _Common) -> tuple[str, Child]:
    least, most = field.limits
    value = _understood(field, text)
    box = _box(
        field,
        text,
        common,
        inputmode="numeric",
        data_least=least,
        data_most=most,
        data_usual=most if field.optional else field.default,
        placeholder="any" if field.optional else None,
    )
    if isinstance(field, Trait):
        # The dots are a shortcut for a finger; the box serves keyboards and screen readers.
        dots = h("span.dots", _DOTS, data_dots=min(int(value or 0), 10), aria_hidden="true")
        return "trait", [_label(field), box, dots]
    less, more = (
        h("button", sign, type="button", data_step=step, aria_label=f"{field.label}: {word}")
        for sign, step, word in (("−", -1, "less"), ("+", 1, "more"))
    )
    presets = [
        h(
            "button",
            f"{name} ",
            h("b", str(preset).replace("-", "−")),
            type="button",
            data_preset=preset,
            aria_pressed=str(str(preset) == value).lower(),
        )
        for name, preset in field.presets.items()
    ]
    stepper = h("span.stepper", less, box, more)
    return "line", [_label(field), stepper, bool(presets) and h("div.presets", presets)]


def _measure(field: Measure, text: str, units: str, common: _Common) -> Child:
    unit = None if field.own_unit else shown_in(field.unit, units)
    symbol = unit.symbol if unit else ""
    with suppress(Refusal):
        amount = field.read(text)
        if amount.unit and amount.unit != unit:
            symbol = ""
        elif amount.unit:
            text = exact(amount.number)
        elif unit and unit != field.unit:
            text = exact(round(convert(amount, field.unit, unit), 2))
    converted = symbol if unit != field.unit else ""  # for what is typed before Python starts
    box = _box(field, text, common, inputmode="decimal", data_unit=converted or None)
    label = h("label", field.label, h("span.unseen", f" {symbol}"), for_=f"in-{field.name}")
    return [label, h("span.measure", box, h("span", symbol, aria_hidden="true"))]


def _option(kind: str, value: str, label: Child, common: _Common, *, checked: bool) -> Html:
    key = f"in-{common['name']}-{value}"
    return h(
        "label",
        h("input", type=kind, id=key, value=value, checked=checked, **common),
        h("span", label),
    )


def _segments(field: AnyInput, options: dict[str, str], chosen: str, common: _Common) -> Child:
    radios = [
        _option("radio", key, text, common, checked=key == chosen) for key, text in options.items()
    ]
    label = f"{field.name}-label"
    return [
        h("span.label", field.label, id=label),
        h("div.segments", radios, role="radiogroup", aria_labelledby=label),
    ]


def _choice(field: Choice, text: str, common: _Common) -> tuple[str, Child]:
    chosen, options = _understood(field, text), dict(field.options)
    width = len("".join(options.values()))
    if (len(options) <= 4 and width <= _WIDEST_SEGMENTS) or (len(options) <= 6 and width <= 12):
        return "line", _segments(field, options, chosen, common)
    if not chosen:
        options = {"": "Choose one"} | options
    menu = [h("option", label, value=key, selected=key == chosen) for key, label in options.items()]
    return "line", [_label(field), h("select", menu, id=f"in-{field.name}", **common)]


def _flag(field: Flag, text: str, common: _Common) -> tuple[str, Child]:
    state = _understood(field, text)
    if field.sides:
        return "line", _segments(field, dict(zip("01", field.sides, strict=True)), state, common)
    key = f"in-{field.name}"
    box = h("input.switch", id=key, type="checkbox", value="1", checked=state == "1", **common)
    return "toggle", [_label(field), box]


def _chips(field: Conditions, text: str, common: _Common) -> Child:
    chosen, label = _understood(field, text).split(","), f"{field.name}-label"
    chips = [
        _option(
            "checkbox",
            name,
            [f"{field.title(name)} ", h("b", signed(by))],
            common,
            checked=name in chosen,
        )
        for name, by in field.modifiers.items()
    ]
    return [
        h("span.label", field.label, id=label),
        h("div.chips", chips, role="group", aria_labelledby=label),
    ]


def _menu(
    field: AnyInput, number: int, options: dict[str, str], chosen: str, common: _Common
) -> Html:
    """Give one of the menus that make up a list. A list that is led empties with its first."""
    return h(
        "select",
        [h("option", label, value=key, selected=key == chosen) for key, label in options.items()],
        id=f"in-{field.name}-{number}",
        aria_label=f"{field.label}, number {number + 1}",
        data_list="led" if isinstance(field, Traits) else "any",
        **common,
    )


def _traits(field: Traits, text: str, common: _Common) -> Child:
    """A menu for each trait named, and one for the next."""
    named = [name for name in _understood(field, text).split(",") if name]
    menus = []
    for number, chosen in enumerate([*named, ""][: field.MOST]):
        none = "Remove" if chosen else "Add one"
        options = {"": none if number else "None: a bare pool"}
        options |= {name: trait.label for name, trait in field.traits.items()}
        menus.append(_menu(field, number, options, chosen, common))
    return [h("span.label", field.label), h("div.menus", menus)]


def _merits(field: Merits, text: str, common: _Common) -> Child:
    """Give a menu to remove each one that is in, and one to add another."""
    given = field.or_default(text)
    menus = [
        _menu(field, number, {"": "Remove", merit.code: merit.name}, merit.code, common)
        for number, merit in enumerate(given)
    ]
    others = {
        merit.id: merit.name
        for merit in sorted(field.chart.values())
        if merit.applies_to and merit not in given
    }
    menus += [_menu(field, len(given), {"": "Add one", **others}, "", common)] if others else []
    return [h("span.label", field.label), h("div.menus.wrapped", menus)]
