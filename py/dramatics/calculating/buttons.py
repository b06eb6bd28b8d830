"""Every group of a calculator's buttons. Showing the page does not load it."""

from dramatics.calculating.applying import Applying
from dramatics.calculating.casting import Casting
from dramatics.calculating.own_system import OwnSystem
from dramatics.calculating.real_dice import RealDice
from dramatics.calculating.rolling import Rolling
from dramatics.calculating.setup import Setup
from dramatics.calculating.sharing import Sharing
from dramatics.inputs.places import OTHER_SIDE
from dramatics.page.app import Buttons
from dramatics.page.memory import AskingMemory


def _ask_for_roll(setup: Setup) -> None:
    cast = {who: key for who, key in setup.cast.ids.items() if who == OTHER_SIDE}
    setup.app.go("ask", AskingMemory(str(setup.calculator.link(setup.inputs_only())), cast))


def buttons(setup: Setup) -> Buttons:
    return {
        **Rolling(setup).buttons(),
        **RealDice(setup).buttons(),
        **Applying(setup).buttons(),
        **Casting(setup).buttons(),
        "share": Sharing(setup).do_share,
        "save_system": OwnSystem(setup).do_save_system,
        "ask_for_roll": lambda _: _ask_for_roll(setup),
    }
