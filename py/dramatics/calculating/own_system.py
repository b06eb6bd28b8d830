"""Keeping a table's own system that came in a link."""

from dramatics.calculating.desk import Part
from dramatics.chronicle import bin as the_bin
from dramatics.inputs.common import SYSTEM
from dramatics.inputs.link import Link
from dramatics.journal.shelves import digest
from dramatics.page.frame import dialog
from dramatics.page.html import Child, h
from dramatics.page.parts import button, row
from dramatics.systems import System, system_in


class OwnSystem(Part):
    def _saved(self, system: System) -> System | None:
        """The same system, under whatever id."""
        here = self.store.read("systems", System.read)
        return next((each for each in here if each[1:] == system[1:]), None)

    def tools(self) -> Child:
        system = system_in(self.desk.link)
        if saved := self._saved(system):
            editor = Link.to(self.desk.calculator.path, {"edit": saved.id})
            return h("a.button.bare", "Edit", href=f"{self.app.root}{editor}")
        return button("Save", "save_system")

    def do_save_system(self, how: str) -> None:
        store, system = self.store, system_in(self.desk.link)
        system = system._replace(id=the_bin.clear_of(store, "systems", system.id or digest(system)))
        if system.id in store.records("systems") and not (how or self._saved(system)):
            self.app.dialog = dialog(
                "You have another version",
                h("p", f"{self.desk.calculator.title} has been changed since you saved it."),
                row(
                    button("Update mine", "save_system", "update", kind="primary"),
                    button("Keep both", "save_system", "both"),
                ),
            )
            return
        self.app.do_close("")
        if how == "both":
            system = system._replace(id=digest(system.record()))
        system = self._saved(system) or system
        earlier = store.records("systems").get(system.id)
        store.put("systems", system.record())
        self.desk.note({SYSTEM.name: system.link().get(SYSTEM.name)})
        if earlier and how == "update":
            self.app.tell("Yours is updated.", lambda: store.put("systems", earlier))
        else:
            self.app.tell("Saved. It is on your home page.")
