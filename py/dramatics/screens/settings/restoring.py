"""Restoring from a file. It first asks where each chronicle goes, and shows what would change."""

from __future__ import annotations

from dramatics.chronicle.backup.export import read_export
from dramatics.chronicle.backup.homes import NEW, is_empty
from dramatics.chronicle.backup.restore import FILE_DAMAGED, Preview, Restore
from dramatics.screens.app import App, Buttons
from dramatics.screens.settings.restore_preview import compare_rules, name_erased, tell_changes
from dramatics.screens.widgets.frame import UNNAMED, dialog
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import alert, button, row


class Restoring:
    def __init__(self, app: App) -> None:
        self.app = app
        self.restore: Restore | None = None  # while the user is being asked
        self.previews: list[Preview] = []
        self.suggested: list[str] = []  # the homes that the app chose

    def buttons(self) -> Buttons:
        return {"restore": self.do_restore, "restore_into": self.do_choose_home}

    def start(self, data: bytes) -> None:
        self.restore = restore = Restore(self.app.device, self.app.journal.id, read_export(data))
        self.suggested = list(restore.homes)
        self.previews = [restore.preview(number) for number in range(len(restore.homes))]
        if restore.damaged or any(map(self._needs_asking, self.previews)):
            self._ask(restore)
        else:
            self.do_restore("")

    def _needs_asking(self, preview: Preview) -> bool:
        """Always, unless nothing is new, or it only fills the empty chronicle that is open."""
        if preview.home == self.app.journal.id and is_empty(self.app.journal):
            return bool(compare_rules(preview.changes))
        return bool(
            preview.home == NEW or preview.new_name or preview.entries or name_erased(preview)
        )

    def _name(self, key: str) -> str:
        return self.app.device.names().get(key) or UNNAMED

    def _show_chronicle(self, number: int, preview: Preview) -> Html:
        """Show its home, the other that it could have, and what would change there."""
        here = self.suggested[number] or self.app.journal.id
        taken = any(other.home == here for other in self.previews if other is not preview)
        called = f"“{preview.name}”" if preview.name else "A chronicle with no name"
        named = f", “{preview.new_name}”" if preview.new_name != preview.name else ""
        if preview.home == NEW:
            where = f"{called} becomes a new chronicle{named}."
            label, other = f"Add it to “{self._name(here)}” instead", here
        else:
            renamed = f", which takes its name{named}" if preview.new_name else ""
            where = f"{called} goes into your “{self._name(here)}”{renamed}."
            label, other = "Make it a new chronicle instead", NEW
        return h(
            "section.restored",
            h("p", h("strong", where)),
            tell_changes(preview),
            not taken and row(button(label, "restore_into", f"{number} {other}", data_once=True)),
        )

    def _ask(self, restore: Restore) -> None:
        self.app.dialog = dialog(
            "Restore this file?",
            restore.damaged and alert(FILE_DAMAGED),
            [self._show_chronicle(*numbered) for numbered in enumerate(self.previews)],
            bool(restore.new_units) and h("p", f"Units become {restore.new_units}."),
            row(
                button("Restore", "restore", kind="primary", data_once=True),
                any(map(name_erased, self.previews))
                and button("Restore, and bring back the deleted", "restore", "all", data_once=True),
                button("Cancel", "close"),
            ),
        )

    def do_choose_home(self, choice: str) -> None:
        place, _, home = choice.partition(" ")
        if self.restore:
            number = int(place)
            self.restore.homes[number] = home
            self.previews[number] = self.restore.preview(number)
            self._ask(self.restore)

    def do_restore(self, how: str) -> None:
        self.app.close()
        restore, self.restore = self.restore, None
        if restore:
            self.app.tell(restore.carry_out(bring_back=how == "all"))
