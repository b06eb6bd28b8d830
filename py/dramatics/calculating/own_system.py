"""Keeping a table's own system that came in a link."""

from dramatics.calculating.setup import ButtonGroup
from dramatics.chronicle import own_systems
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.common import SYSTEM
from dramatics.inputs.link import Link
from dramatics.journal.entries import digest
from dramatics.page.frame import dialog
from dramatics.page.html import Child, h
from dramatics.page.parts import button, row
from dramatics.systems import System, system_in


class OwnSystem(ButtonGroup):
    def _saved(self, system: System) -> System | None:
        """The same system, under whatever id."""
        here = SYSTEMS.all(self.journal)
        return next((each for each in here if each[1:] == system[1:]), None)

    def tools(self) -> Child:
        system = system_in(self.setup.link)
        if saved := self._saved(system):
            editor = Link.to(self.setup.calculator.path, {"edit": saved.id})
            return h("a.button.bare", "Edit", href=f"{self.app.root}{editor}")
        return button("Save", "save_system")

    def do_save_system(self, how: str) -> None:
        journal, system = self.journal, system_in(self.setup.link)
        system = system._replace(id=system.id or digest(system))
        while system.id in journal.records(SYSTEMS.name).keys() - SYSTEMS.records(journal).keys():
            system = system._replace(id=digest(system.id))  # what is in the bin stays there
        if SYSTEMS.record(journal, system.id) and not (how or self._saved(system)):
            self.app.dialog = dialog(
                "You have another version",
                h("p", f"{self.setup.calculator.title} has been changed since you saved it."),
                row(
                    button("Update mine", "save_system", "update", kind="primary"),
                    button("Keep both", "save_system", "both"),
                ),
            )
            return
        self.app.close()
        if how == "both":
            system = system._replace(id=digest(system.record()))
        system = self._saved(system) or system
        earlier = SYSTEMS.record(journal, system.id)
        entry = "" if self._saved(system) else own_systems.save(journal, system)
        self.setup.note({SYSTEM.name: system.link().get(SYSTEM.name)})
        if earlier and how == "update":
            self.app.tell_of("Yours is updated.", entry)
        else:
            self.app.tell("Saved. It is on your home page.")
