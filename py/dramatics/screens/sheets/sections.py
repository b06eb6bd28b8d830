"""What a feature adds to the sheet for play."""

from collections.abc import Callable
from typing import Any

from dramatics.attempts.slices import Work
from dramatics.calculator.character import Character
from dramatics.screens.app import App, Buttons
from dramatics.screens.widgets.html import Child


class SheetSection:
    """One part of a sheet, with its own buttons and controls. It lasts as long as the page.

    Its view is built again only when the journal has changed, a fold has been opened, or one of
    the sheet's own buttons or controls has been used: not for a tap on a trait.
    """

    def __init__(self, app: App, current: Callable[[], Character], unfolded: set[str]) -> None:
        self.app = app
        self.current = current  # gives her as she is now, and refuses if she has been deleted
        self.unfolded = unfolded

    def buttons(self) -> Buttons:
        return {}

    def has_control(self, name: str) -> bool:  # noqa: ARG002
        """Say whether `change`, `submit` and `settle` of this control come here."""
        return False

    def change(self, name: str, value: str) -> None:
        """A control has a new value."""

    def submit(self, name: str) -> None:
        """Enter was pressed in a control."""

    def settle(self, name: str) -> None:
        """Typing in a control has finished."""

    def unfinished(self) -> Work[Any] | None:
        """Give any long work, as `Screen.unfinished` does."""
        return None

    def view(self, character: Character) -> Child:
        raise NotImplementedError
