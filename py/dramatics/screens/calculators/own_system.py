"""Keeping a table's own system that came in a link."""

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import own_systems
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.common import SYSTEM
from dramatics.inputs.link import Link
from dramatics.screens.calculators.setup import ButtonGroup
from dramatics.screens.widgets.differences import Difference, in_words, listing
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, row
from dramatics.systems import OWNER, TITLE, System, fields, others_in, system_in


def _in_the_bin(system: System) -> Html:
    return dialog(
        "It is in your bin",
        h("p", f"You have {system.texts[TITLE.name]} already, in the bin."),
        row(
            button("Restore from the bin", "save_system", "restore", kind="primary"),
            button("Save a copy", "save_system", "copy"),
        ),
    )


class OwnSystem(ButtonGroup):
    def _saved(self, system: System) -> System | None:
        """The same system, under whatever id."""
        here = SYSTEMS.all(self.journal)
        return next((e for e in here if (e.game, e.texts) == (system.game, system.texts)), None)

    def tools(self) -> Child:
        system = system_in(self.setup.link)
        if saved := self._saved(system):
            editor = Link.to(self.setup.calculator.path, {"edit": saved.id})
            return h("a.button.bare", "Edit", href=f"{self.app.root}{editor}")
        return button("Save", "save_system")

    def _asking(self, mine: System, sent: System) -> Html:
        found = []
        for name, field in fields(
            self.setup.game, others_in(mine.texts) + others_in(sent.texts)
        ).items():
            was, now = (each.texts.get(name, field.write(field.default)) for each in (mine, sent))
            if was != now and field is not OWNER:
                said = (in_words(field, field.read(text)) or "none" for text in (was, now))
                found.append(Difference(field.label, next(said), next(said)))
        older, title = 0 < sent.clock < mine.clock, mine.texts[TITLE.name]
        said_first = (
            f"This link is older than your {title}." if older else f"{title} has been changed."
        )
        return dialog(
            "You have another version",
            h("p", f"{said_first} An update would change:"),
            listing(found),
            row(
                older and button("Keep mine", "close", kind="primary"),
                button("Update mine", "save_system", "update", kind="" if older else "primary"),
                button("Keep both", "save_system", "both"),
            ),
        )

    def do_save_system(self, how: str) -> None:
        journal, system = self.journal, system_in(self.setup.link)
        system = system._replace(id=system.id or digest(system.record()))
        if system.id in the_bin.contents(journal, SYSTEMS.name) and not self._saved(system):
            if not how:
                self.app.dialog = _in_the_bin(system)
                return
            if how == "restore":
                the_bin.restore(journal, SYSTEMS.name, system.id)
        how = "" if how in ("restore", "copy") else how  # it may still differ from one here
        while system.id in journal.records(SYSTEMS.name).keys() - SYSTEMS.records(journal).keys():
            system = system._replace(id=digest(system.id))  # what is in the bin stays there
        mine, same = SYSTEMS.get(journal, system.id), self._saved(system)
        if mine and not (how or same):
            self.app.dialog = self._asking(mine, system)
            return
        self.app.close()
        if how == "both":
            system = system._replace(id=digest(system.record()))
        entry = "" if same else own_systems.save(journal, system)
        self.setup.note({SYSTEM.name: (same or system).link().get(SYSTEM.name)})
        if entry and mine and how == "update":
            self.app.tell_of("Yours is updated.", entry)
        else:
            self.app.tell("Saved. It is on your home page.")
