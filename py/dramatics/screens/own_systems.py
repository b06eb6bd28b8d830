"""Making or changing one of a table's own systems."""

from dramatics import catalog
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, own_systems
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.kinds import AnyInput, Choice
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.memory import Memory
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import button, page, row
from dramatics.systems import (
    AGAINST,
    BOTCH,
    KIND,
    NO_TRAIT,
    OURS,
    OWNER,
    THEIRS,
    TITLE,
    UNIT,
    WORTH,
    System,
    fields,
    other_slot,
    others_in,
)

THE_TABLES = "-"
NOT_SHARED = "Only this phone has it. The table gets a power that belongs to someone in the party."


class SystemDraft(Memory):
    def __init__(self) -> None:
        self.draft: dict[str, str] = {}  # only what was changed
        self.id = ""  # of a new one, so that it is one system after Back too
        self.based_on = 0  # the clock of the system that was changed


class SystemEditor(Screen):
    remembers = SystemDraft
    memory: SystemDraft
    title = "A system of your own"
    description = (
        "Name a feat or a power, and say how it is rolled. It becomes a calculator like any other."
    )
    personal = True

    def opened(self) -> None:
        self.game = self.link.path.partition("/")[0]
        self.saved = SYSTEMS.get(self.app.journal, self.link.get("edit") or self.memory.id)
        self.id = self.saved.id if self.saved else ""
        clock = self.saved.clock if self.saved else 0
        if self.memory.based_on != clock:  # after Back: those changes were saved, or are outdated
            self.memory.draft, self.memory.based_on = {}, clock
        self.draft = self.memory.draft
        self.problems: dict[str, str] = {}
        self.fields = self._fields()

    def _fields(self) -> dict[str, AnyInput]:
        """It can belong to anyone in the roster, and roll any of their other traits."""
        roster = characters.roster(self.app.journal, self.game)
        others = [*others_in(self.texts), *(label for each in roster for label in each.labelled())]
        found = fields(catalog.game(self.game), dict.fromkeys(others))
        owners = {THE_TABLES: "The table’s"} | {each.id: each.name for each in roster}
        return found | {OWNER.name: Choice(OWNER.name, OWNER.label, owners)}

    def _suggested(self) -> dict[str, str]:
        """A sheet's link says whose it is, and may name the trait that it is made of."""
        texts = {OWNER.name: self.link.get(OWNER.name)}
        if label := self.link.get("other")[: TITLE.longest]:
            texts |= {TITLE.name: label, OURS[1]: other_slot(label)}
        return texts

    def buttons(self) -> Buttons:
        return {"save": self.do_save, "delete": self.do_delete}

    def refresh(self) -> None:
        self.saved = SYSTEMS.get(self.app.journal, self.id) or self.saved
        self.fields = self._fields()

    @property
    def texts(self) -> dict[str, str]:
        return {**(self.saved.texts if self.saved else self._suggested()), **self.draft}

    def change(self, name: str, value: str) -> None:
        self.draft[name] = "" if (name, value) == (OWNER.name, THE_TABLES) else value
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
        link = (SYSTEMS.get(self.app.journal, key) or system).link()
        if characters.find(self.app.journal, system.owner):
            self.app.enter(catalog.find(link), dict(link.pairs), cast={SELF: system.owner})
        else:
            self.app.go(link, carry="all")
        owner = characters.CHARACTERS.record(self.app.journal, system.owner) or {}
        if self.app.journal.seat and not owner.get(characters.PARTY):
            self.app.tell(NOT_SHARED)

    def _unused(self) -> set[str]:
        """The fields that mean nothing, with the others as they are."""
        texts, difficulty = self.texts, catalog.game(self.game).difficulty.name
        kind, from_target = texts.get(KIND.name), texts.get(AGAINST[0], NO_TRAIT) != NO_TRAIT
        unused = {
            difficulty if from_target else AGAINST[1],
            *(() if kind == "resisted" else THEIRS),
        }
        if kind == "none":
            unused |= {*OURS, *AGAINST, difficulty, WORTH.name, UNIT.name, BOTCH.name}
        if not characters.roster_ids(self.app.journal, self.game):
            unused.add(OWNER.name)
        return unused - self.problems.keys()

    def do_delete(self, _: str) -> None:
        journal, key = self.app.journal, self.id
        the_bin.delete(journal, SYSTEMS.name, key)
        self.app.go(Link(""))
        self.app.tell(
            "The system is in the bin.", lambda: the_bin.restore(journal, SYSTEMS.name, key)
        )

    def view(self) -> Html:
        texts, unused = self.texts, self._unused()
        if not characters.find(self.app.journal, texts.get(OWNER.name, "")):
            texts[OWNER.name] = THE_TABLES
        controls = [
            control(
                field,
                texts.get(name),
                self.problems.get(name, ""),
                hidden=name in unused,
            )
            for name, field in self.fields.items()
        ]
        actions = row(
            button("Save and open", "save", kind="primary"),
            bool(self.id) and button("Delete", "delete"),
        )
        return page(self.title, self.description, h("div.sheet", controls), actions)
