"""A device's chronicles: switching, and making, renaming, exporting and deleting one."""

from dramatics.chronicle import characters, notes, own_systems
from dramatics.chronicle.journal.device import LONGEST_NAME
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.inputs.kinds import Text
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, listed
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.frame import UNNAMED, dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, icon, page, row, section
from dramatics.systems import OWNER

NEW = Text("new_chronicle", "Name of the new chronicle", LONGEST_NAME, section="main")
NAME = Text("chronicle_name", "Its name", LONGEST_NAME, section="main")


class Chronicles(Screen):
    """With `copy` in its link, it asks which one that character is to be copied to."""

    title = "Chronicles"
    description = "One for each group or story, with its own characters, house rules and log."
    personal = True

    def opened(self) -> None:
        self.device = self.app.device
        self.typed: dict[str, str] = {}
        self.problems: dict[str, str] = {}
        self.name_before_typing: str | None = None

    def buttons(self) -> Buttons:
        return {
            "switch": self.do_switch,
            "add": lambda _: self.submit(NEW.name),
            "ask_to_delete": self.do_ask_to_delete,
            "delete": self.do_delete,
            "copy": self.do_copy,
        }

    def _name(self, key: str) -> str:
        if (name := self.device.names().get(key)) is None:
            raise Refusal("That chronicle has been deleted.")
        return name or UNNAMED

    def _read(self, field: Text) -> str:
        name, own = field.read(self.typed.get(field.name, "")), self.app.journal.id
        others = [self._name(key) for key in self.device.names() if field is NEW or key != own]
        if not name:
            raise field.refusal("is empty")
        if name.casefold() in map(str.casefold, others):
            raise Refusal(f"There is a chronicle called {name} already.", field.name)
        return name

    def change(self, name: str, value: str) -> None:
        self.typed[name] = value
        self.problems.pop(name, None)
        if name == NAME.name:
            self._rename()

    def _rename(self) -> None:
        """Save the name at each key. A refused one also takes back the keys that led up to it."""
        chronicle = self.app.journal.id
        if self.name_before_typing is None:
            self.name_before_typing = self.device.names()[chronicle]
        try:
            self.device.rename(chronicle, self._read(NAME))
        except Refusal as refusal:
            self.problems[NAME.name] = refusal.shown
            self.device.rename(chronicle, self.name_before_typing)

    def settle(self, name: str) -> None:  # noqa: ARG002
        self.name_before_typing = None

    def submit(self, name: str) -> None:
        if name != NEW.name:
            return
        try:
            self.do_switch(self.device.add(self._read(NEW)))
        except Refusal as refusal:
            self.problems[name], self.app.focus = refusal.shown, name

    def do_switch(self, key: str) -> None:
        name = self._name(key)
        self.app.switch(key)
        self.app.go(Link(""))
        self.app.tell(f"This is {name}.")

    def do_ask_to_delete(self, key: str) -> None:
        self.app.dialog = dialog(
            f"Delete {self._name(key)}?",
            h("p", "Its characters, scenes and log are erased from this device, with no bin."),
            row(
                button("Keep it", "close", kind="primary"),
                button("Export it first", "export", key),
                button("Delete for good", "delete", key, data_once=True),
            ),
        )

    def do_delete(self, key: str) -> None:
        name = self._name(key)
        self.device.delete(key)
        self.app.catch_up()
        self.app.go(Link("chronicles"))
        self.app.tell(f"{name} is deleted.")

    def do_copy(self, key: str) -> None:
        """Copy her as a new person, with her moves and notes. A foe stays the Storyteller's."""
        name, journal, new_id = self._name(key), self.app.journal, self.app.host.new_id
        if not (character := characters.find(journal, self.link.get("copy"))):
            raise Refusal("That character has been deleted.")
        there, copy = self.device.journal(key), character._replace(id=new_id())
        in_the_party = characters.in_the_party(journal, character.id)
        characters.add(there, [copy], storytellers=None if in_the_party else [copy.id])
        for system in SYSTEMS.all(journal):
            if system.owner == character.id:
                texts = {**system.texts, OWNER.name: copy.id}
                own_systems.save(there, system._replace(id=new_id(), texts=texts, clock=0))
        for note in reversed(notes.every(journal, character.id)):  # unshown: it is another group
            there.change(*notes.adding(there, copy.id, note.text))
        self.app.go(Link.to("characters", {"id": character.id}))
        self.app.tell(f"{name} now has a copy of {character.name}.")

    def _card(self, key: str, action: str) -> Html:
        roster = [each.name for each in characters.roster(self.device.journal(key))]
        who = listed(roster) if 0 < len(roster) <= 4 else count(len(roster), "character")
        here = key == self.app.journal.id
        detail = f"Open now · {who}" if here else who
        return choice_card(self._name(key), detail, action, key, here and icon("tick"))

    def _control(self, field: Text, usual: str = "") -> Child:
        text, problem = self.typed.get(field.name, usual), self.problems.get(field.name, "")
        return h("div.sheet", control(field, text, problem))

    def view(self) -> Html:
        names, here = self.device.names(), self.app.journal.id
        if character := characters.find(self.app.journal, self.link.get("copy")):
            return page(
                f"Copy {character.name} to…",
                "The copy is a new character: what happens to one does not happen to the other.",
                cards(self._card(key, "copy") for key in names if key != here),
            )
        return page(
            self.title,
            self.description,
            len(names) > 1 and cards(self._card(key, "switch") for key in names),
            section(
                "Start another", self._control(NEW), row(button("Start it", "add", data_once=True))
            ),
            section(
                "The one that is open",
                self._control(NAME, names[here]),
                row(
                    button("Export it alone", "export", here),
                    button("Delete", "ask_to_delete", here),
                ),
            ),
        )
