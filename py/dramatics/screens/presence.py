"""What the frame and other features know of a live table. As it stands: there is none."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from dramatics.chronicle.journal.entries import Entry
from dramatics.inputs.link import Link
from dramatics.screens.widgets.html import Child

if TYPE_CHECKING:
    from dramatics.calculator.character import Character
    from dramatics.calculator.combat.fighters import Intent
    from dramatics.chronicle.fighting.state import Fight


class FightExtras(NamedTuple):
    """What a table adds to the Storyteller's fight screen."""

    in_the_dock: Child = None
    roll: Child = None  # in place of the usual button
    under_the_order: Child = None


class Presence:
    state = ""  # for `<html data-table>`

    def follow(self) -> None:
        """The tab may have moved to another chronicle, or another tab changed its seat."""

    def hear(self, name: str, *details: Any) -> bool:  # noqa: ARG002
        """From the wire. Gives whether the page must be drawn again."""
        return False

    def strip(self) -> Child:
        """Under the bar of every page."""
        return None

    def answer(self, choice: str) -> None:
        """A button in the strip was tapped."""

    def characters(self) -> list[Character]:
        """List those whom this phone plays."""
        return []

    def at_home(self) -> Child:
        """Give the table's last rolls, and for a player the rest of the party."""
        return None

    def buttons(self) -> Mapping[str, Callable[[str], None]]:
        """Those that it puts on any page."""
        return {}

    def asking_form(self) -> Link | None:
        """Where to ask the players' phones for a roll, if this one can."""
        return None

    def in_a_fight(self, fight_id: str, intent: Intent | None, *, real_dice: bool) -> FightExtras:  # noqa: ARG002
        return FightExtras()

    def awaited(self, fight: Fight) -> Intent | None:  # noqa: ARG002
        """Give the attack that a player has been asked to defend against."""
        return None

    def chosen(self, fight: Fight, intent: Intent) -> None:
        """The Storyteller has set up this roll."""

    def thrower(self, author: str) -> str:  # noqa: ARG002
        """Whose phone an entry was made on."""
        return ""

    def may_undo(self, entry: Entry) -> bool:  # noqa: ARG002
        return True

    def test_relays(self) -> None:
        """Start testing each relay."""

    def relay_tests(self) -> Child:
        return None
