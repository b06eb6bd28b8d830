"""What the parts of the fight screen share: the fight as it stands, and the dialog."""

from collections.abc import Callable

from dramatics.calculator.combat.fighters import Fighter
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.folding import CLOCK
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App
from dramatics.screens.widgets.html import Html


class OpenFight:
    def __init__(self, app: App, fight_id: str) -> None:
        self.app, self.id = app, fight_id
        self._found: tuple[object, Fight | None] | None = None
        self._dialog: Callable[[], Html] | None = None

    @property
    def found(self) -> Fight | None:
        journal = self.app.journal
        now = journal.id, journal.storage.arrived(journal.id)
        if not self._found or self._found[0] != now:
            self._found = now, keeping.find(journal, self.id)
        return self._found[1]

    @property
    def fight(self) -> Fight:
        if not (fight := self.found):
            raise Refusal("That fight has been deleted.")
        return fight

    def fighter(self, who: str) -> Fighter:
        if not (fighter := self.fight.fighters.get(who) or self.fight.fled.get(who)):
            raise Refusal("That one is no longer in the fight.")
        return fighter

    @property
    def version(self) -> str:
        """A button that rolls carries this, to act only on the turn that it was shown for."""
        return str((FIGHTS.record(self.app.journal, self.id) or {}).get(CLOCK))

    def check(self, version: str) -> None:
        if version != self.version:
            raise Refusal("The fight has moved on, so nothing was rolled.")

    def show(self, dialog: Callable[[], Html]) -> None:
        self.app.dialog = dialog()
        self._dialog = dialog

    def show_again(self) -> None:
        """An open dialog follows the fight, and closes if what it was about has gone."""
        if self.app.dialog and self._dialog:
            try:
                self.app.dialog = self._dialog()
            except Refusal:
                self.app.close()
