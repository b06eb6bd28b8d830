"""Every group of a calculator's buttons. Showing the page does not load it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dramatics.calculator.calculator import Calculator
from dramatics.chronicle.characters import in_the_party
from dramatics.inputs.common import NOTE
from dramatics.inputs.kinds import OPP, Measure
from dramatics.inputs.places import MEMBERS, OTHER_SIDE, SELF
from dramatics.screens.app import Buttons
from dramatics.screens.calculators.applying import Applying
from dramatics.screens.calculators.casting import Casting
from dramatics.screens.calculators.own_system import OwnSystem
from dramatics.screens.calculators.real_dice import RealDice
from dramatics.screens.calculators.rolling import Rolling
from dramatics.screens.calculators.setup import Setup
from dramatics.screens.calculators.sharing import Sharing
from dramatics.screens.memory import DraftMemory

if TYPE_CHECKING:
    from dramatics.screens.calculators.planning import Planning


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


def _ask_for_roll(setup: Setup) -> None:
    """Open the form for asking. Dots that came from someone else's sheet are no player's."""
    app, calculator, owners = setup.app, setup.calculator, setup.sources.owners
    borrowed = owners.keys() & calculator.personal
    typed = {name: text for name, text in setup.typed.items() if name not in borrowed}
    others = {place: key for place, key in setup.cast.chosen.items() if place not in MEMBERS}
    draft = DraftMemory(calculator.path, typed, others)
    sheets = (key for name in typed for key in owners.get(name, ()))
    draft.secret = not all(in_the_party(app.journal, key) for key in sheets)
    at_the_table = not calculator.has_sides and app.presence.asking_form()
    app.go(at_the_table or "ask/?new=1", draft)


def _planning(setup: Setup) -> Planning:
    from dramatics.screens.calculators.planning import Planning  # noqa: PLC0415

    return Planning(setup)


def buttons(setup: Setup) -> Buttons:
    return {
        **Rolling(setup).buttons(),
        **RealDice(setup).buttons(),
        **Applying(setup).buttons(),
        **Casting(setup).buttons(),
        "swap": lambda _: swap_sides(setup),
        "share": Sharing(setup).do_share,
        "save_system": OwnSystem(setup).do_save_system,
        "choose_plan": lambda key: _planning(setup).do_choose_plan(key),
        "add_to_plan": lambda key: _planning(setup).do_add_to_plan(key),
        "save_step": lambda key: _planning(setup).do_save_step(key),
        "pass_step": lambda _: _planning(setup).pass_step(Applying(setup).do_apply),
        "ask_for_roll": lambda _: _ask_for_roll(setup),
    }
