"""Every group of a calculator's buttons. Showing the page does not load it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dramatics.calculating.applying import Applying
from dramatics.calculating.casting import Casting
from dramatics.calculating.own_system import OwnSystem
from dramatics.calculating.real_dice import RealDice
from dramatics.calculating.rolling import Rolling
from dramatics.calculating.setup import Setup
from dramatics.calculating.sharing import Sharing
from dramatics.calculating.swapping import swap_sides
from dramatics.inputs.places import OTHER_SIDE
from dramatics.page.app import Buttons
from dramatics.page.memory import AskingMemory

if TYPE_CHECKING:
    from dramatics.calculating.planning import Planning


def _ask_for_roll(setup: Setup) -> None:
    link = setup.calculator.link(setup.inputs_only())
    if setup.calculator.has_sides or not setup.app.presence.ask(link, setup.typed, setup.cast.ids):
        cast = {who: key for who, key in setup.cast.ids.items() if who == OTHER_SIDE}
        setup.app.go("ask", AskingMemory(str(link), cast))


def _planning(setup: Setup) -> Planning:
    from dramatics.calculating.planning import Planning  # noqa: PLC0415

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
