"""Striking back: the attacker and the target change places."""

from dramatics.calculator.calculator import Calculator
from dramatics.inputs.common import NOTE
from dramatics.inputs.kinds import OPP, Measure
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.screens.calculators.setup import Setup


def _after_swap(calculator: Calculator, rules: set[str], name: str) -> str:
    """What an input becomes: the same, the other side's twin, or nothing."""
    field = calculator.field(name)
    if name in rules or name == NOTE.name or isinstance(field, Measure):
        return name
    # A twin that the calculator lacks, such as the target's weapon, waits for the next swap.
    hers = not field or field.personal or field.section == "main"
    if not hers or (field and (field.fleeting or field.granted)):
        return ""  # it was chosen for that one attack
    return name.removeprefix(OPP) if name.startswith(OPP) else OPP + name


def swap_sides(setup: Setup) -> None:
    ids, rules = setup.cast.chosen, {rule.name for rule in setup.game.house_rules}
    names = {name: _after_swap(setup.calculator, rules, name) for name in setup.sources.typed}
    places = {SELF: OTHER_SIDE, OTHER_SIDE: SELF}
    swapped = {places[who]: key for who, key in ids.items() if who in places}
    setup.sources = setup.sources.renamed(names)
    setup.start_over(setup.sources.typed, swapped)
