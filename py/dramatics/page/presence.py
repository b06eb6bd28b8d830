"""What the frame and other features know of a live table. As it stands: there is none."""

from typing import Any

from dramatics.page.html import Child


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

    def players_home(self) -> Child:
        """What a player has in place of the Storyteller's home."""
        return None

    def thrower(self, author: str) -> str:  # noqa: ARG002
        """Whose phone an entry was made on."""
        return ""

    def test_relays(self) -> None:
        """Start testing each relay."""

    def relay_tests(self) -> Child:
        return None
