"""A step's helpers. Those with a sheet are people, and the rest are a name and a pool."""

from collections.abc import Collection, Mapping
from contextlib import suppress

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.helping import helpers_field
from dramatics.chronicle.plans import Person, Planned
from dramatics.inputs.lists import HELPER_NAMES
from dramatics.inputs.places import HELPING, MOST_HELPERS
from dramatics.inputs.refusal import Refusal

Named = list[tuple[str, int]]  # each helper's name and pool


def named_in(calculator: Calculator, texts: Mapping[str, str]) -> Named:
    """List the helpers in some inputs. Empty unless there is a name for each."""
    field = helpers_field(calculator)
    if field and texts.get(field.name) and texts.get(HELPER_NAMES.name):
        with suppress(Refusal, ValueError):
            names = HELPER_NAMES.read(texts[HELPER_NAMES.name])
            return list(zip(names, field.read(texts[field.name]), strict=True))
    return []


def as_inputs(calculator: Calculator, helpers: Named) -> dict[str, str]:
    field = helpers_field(calculator)
    if not (field and helpers):
        return {}
    names, pools = zip(*helpers[:MOST_HELPERS], strict=True)
    return {field.name: field.write(pools), HELPER_NAMES.name: HELPER_NAMES.write(names)}


def without(
    calculator: Calculator, texts: Mapping[str, str], names: Collection[str]
) -> dict[str, str]:
    """Take the helpers with these names out of some inputs."""
    helpers = named_in(calculator, texts)
    helping = as_inputs(calculator, helpers)
    rest = as_inputs(calculator, [helper for helper in helpers if helper[0] not in names])
    return {name: text for name, text in texts.items() if name not in helping} | rest


def handed_over(calculator: Calculator, step: Planned, leader: Person, heir: Person) -> Planned:
    """Give a step to `heir`. If she was a helper, `leader` helps instead, given a sheet."""
    texts = without(calculator, step.texts, [heir.name])
    others = {who: person for who, person in step.others.items() if person.id != heir.id}
    was_helping = others != step.others or heir.name in dict(named_in(calculator, step.texts))
    free = [who for who in HELPING if who not in others]
    if was_helping and leader.id and free:
        others[free[0]] = Person(leader.id, leader.name)
    return step._replace(people=[heir], others=others, texts=texts)
