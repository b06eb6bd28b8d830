"""Making or changing one of a table's own systems."""

from dramatics import catalog
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import own_systems
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.page.app import Buttons, Screen
from dramatics.page.fields import control
from dramatics.page.html import Html, h
from dramatics.page.memory import Memory
from dramatics.page.parts import button, page, row
from dramatics.systems import KIND, THEIRS, TITLE, System, fields


class Draft(Memory):
    def __init__(self) -> None:
        self.draft: dict[str, str] = {}  # only what was changed
        self.id = ""  # of a new one, so that it is one system after Back too
        self.based_on = 0  # the clock of the system that was changed


class SystemEditor(Screen):
    remembers = Draft
    memory: Draft
    title = "A system of your own"
    description = "Name a feat and say how it is rolled. It becomes a calculator like any other."
    personal = True

    def opened(self) -> None:
        self.game = self.link.path.partition("/")[0]
        self.fields = fields(catalog.game(self.game))
        self.saved = SYSTEMS.get(self.app.journal, self.link.get("edit") or self.memory.id)
        self.id = self.saved.id if self.saved else ""
        clock = self.saved.clock if self.saved else 0
        if self.memory.based_on != clock:  # after Back: those changes were saved, or are outdated
            self.memory.draft, self.memory.based_on = {}, clock
        self.draft = self.memory.draft
        self.problems: dict[str, str] = {}

    def buttons(self) -> Buttons:
        return {"save": self.do_save, "delete": self.do_delete}

    def refresh(self) -> None:
        self.saved = SYSTEMS.get(self.app.journal, self.id) or self.saved

    @property
    def texts(self) -> dict[str, str]:
        return {**(self.saved.texts if self.saved else {}), **self.draft}

    def change(self, name: str, value: str) -> None:
        self.draft[name] = value
        self.memory.id = self.id or self.memory.id or self.app.host.new_id()
        self.problems.pop(name, None)
        try:
            if value.strip():
                self.fields[name].read(value)
        except Refusal as refusal:
            self.problems[name] = refusal.shown

    def do_save(self, _: str) -> None:
        self.refresh()
        key = self.id or self.memory.id or self.app.host.new_id()
        record = {**self.texts, "id": key, "game": self.game}
        try:
            system = System.read(record)
        except Refusal as refusal:
            self.problems[refusal.name] = refusal.shown
            self.app.focus = refusal.name or TITLE.name
            return
        if not self.saved or system.texts != self.saved.texts:
            own_systems.save(self.app.journal, system)
        self.app.go((SYSTEMS.get(self.app.journal, key) or system).link(), carry="all")

    def do_delete(self, _: str) -> None:
        journal, key = self.app.journal, self.id
        the_bin.delete(journal, SYSTEMS.name, key)
        self.app.go(Link(""))
        self.app.tell(
            "The system is in the bin.", lambda: the_bin.restore(journal, SYSTEMS.name, key)
        )

    def view(self) -> Html:
        resisted = self.texts.get(KIND.name) == "resisted"
        controls = [
            control(
                field,
                self.texts.get(name),
                self.problems.get(name, ""),
                hidden=name in THEIRS and not resisted,
            )
            for name, field in self.fields.items()
        ]
        actions = row(
            button("Save and open", "save", kind="primary"),
            bool(self.id) and button("Delete", "delete"),
        )
        return page(self.title, self.description, h("div.sheet", controls), actions)
