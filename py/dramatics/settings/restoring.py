"""Restoring from a file. It asks before changing a rating or a rule, or deleting anything."""

from __future__ import annotations

from dramatics import catalog
from dramatics.backup.export import ExportFile, read_export
from dramatics.backup.restore import Preview, Restore
from dramatics.inputs.words import listed
from dramatics.page.app import App
from dramatics.page.differences import Difference, in_words, listing
from dramatics.page.frame import dialog
from dramatics.page.html import Child, h
from dramatics.page.parts import button, row
from dramatics.sheets.differences import differences


def _rules(preview: Preview) -> list[Difference]:
    fields = {f"rule:{g.id}:{rule.name}": rule for g in catalog.games() for rule in g.house_rules}
    found = []
    for key, *texts in preview.rules:
        if field := fields.get(key):
            was, now = (
                in_words(field, field.read(text) if text else field.default) for text in texts
            )
            found.append(Difference(field.label, was, now))
    return found


class Restoring:
    def __init__(self, app: App) -> None:
        self.app = app
        self.file: ExportFile | None = None  # while the user is being asked

    def start(self, data: bytes) -> None:
        self.file = read_export(data)
        preview = Restore(self.app.device, self.app.journal.id, self.file).preview()
        sheets = [(before.name, differences(before, after)) for before, after in preview.sheets]
        rated = any(each.rating for _, found in sheets for each in found)
        if not (rated or preview.rules or preview.erased or preview.binned):
            self.confirm("")
            return
        changes: list[Child] = [
            [h("h3", heading), listing(found)]
            for heading, found in (*sheets, ("House rules", _rules(preview)))
            if found
        ]
        erased = f"It also has {listed(preview.erased)}, which you deleted for good."
        binned = f"It would put {listed(preview.binned)} in the bin."
        self.app.dialog = dialog(
            "Restore this file?",
            bool(changes) and h("p", "It would change what is here:"),
            changes,
            bool(preview.binned) and h("p", binned),
            bool(preview.erased) and h("p", erased),
            row(
                button("Restore", "restore", kind="primary", data_once=True),
                bool(preview.erased)
                and button("Restore, and bring back the deleted", "restore", "all", data_once=True),
                button("Cancel", "close"),
            ),
        )

    def confirm(self, how: str) -> None:
        self.app.close()
        if file := self.file:
            self.file = None
            restore = Restore(self.app.device, self.app.journal.id, file)
            self.app.tell(restore.carry_out(bring_back=how == "all"))
