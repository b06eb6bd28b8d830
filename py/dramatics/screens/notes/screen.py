"""The chronicle's notes, and the page on which one is written."""

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, notes
from dramatics.chronicle.notes import NOTES, SEEN_NOTES, Note, NoteVersion
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.memory import Memory
from dramatics.screens.notes import views
from dramatics.screens.notes.views import PATH, SHOWN, TEXT
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import button, page, row

MOST_LISTED = 50
CHANGED = "This note has been changed somewhere else too. The words of both are kept."


class NoteList(Screen):
    title = "Notes"
    description = "Each stays on this phone until you show it."
    personal = True

    def opened(self) -> None:
        self.query, self.most = self.link.get("q"), MOST_LISTED

    def buttons(self) -> Buttons:
        return {"more": self.do_more}

    def do_more(self, _: str) -> None:
        self.most += MOST_LISTED

    def change(self, name: str, value: str) -> None:
        self.query, self.link = value, Link.to(PATH, {name: value} if value.strip() else {})

    def view(self) -> Html:
        journal, root, query = self.app.journal, self.app.root, self.query
        found = notes.search(journal, query) if query.strip() else notes.every(journal)
        words = "Search the notes"
        box = h(
            "input",
            type="search",
            name="q",
            id="in-q",
            value=query,
            placeholder=words,
            aria_label=words,
        )
        nothing = "No note has those words." if query.strip() else "There are none yet."
        return page(
            self.title,
            self.description,
            h("div.row.finding-notes", box, views.add_link(root, notes.CHRONICLE, "primary")),
            views.listing(journal, found[: self.most], root, query)
            if found
            else h("p.note", nothing),
            len(found) > self.most and row(button("Show more", "more")),
        )


class NoteMemory(Memory):
    def __init__(self) -> None:
        self.key = ""  # its id, which a new note has before it is saved
        self.draft: str | None = None  # what has been typed and not saved
        self.versions: list[str] = []  # those that the words in the box were typed over
        self.shown = False


class NoteScreen(Screen):
    """It is saved whenever typing stops, and when the page is left."""

    personal = True
    remembers = NoteMemory
    memory: NoteMemory

    def opened(self) -> None:
        named, memory = self.link.get("note"), self.memory
        memory.key = (memory.key or self.app.host.new_id()) if named == "new" else named
        self.journal, self.note = self.app.journal, Note(memory.key, on=self.link.get("on"))
        self.refresh()
        if memory.draft is None:
            self._read_again()
        else:
            self.text = memory.draft
        if named == "new" and not self.note.versions:
            self.app.focus = TEXT

    def refresh(self) -> None:
        """The box is left as it is: words put in it unseen would be typed over."""
        journal, key = self.journal, self.memory.key
        stored = NOTES.get(journal, key) or SEEN_NOTES.get(journal, key)
        self.note = stored or self.note._replace(versions={})
        character, subject = (
            characters.find(journal, self.note.on),
            notes.subject_of(journal, self.note),
        )
        self.game = character.game if character else ""
        self.title = f"A note on {subject}" if subject else "A note on the chronicle"

    def _read_again(self) -> None:
        note, memory = self.note, self.memory
        self.text, memory.versions, memory.shown = note.text, list(note.versions), note.shown

    @property
    def changed_elsewhere(self) -> bool:
        return not self.note.by and not self.note.versions.keys() <= set(self.memory.versions)

    @property
    def problem(self) -> str:
        try:
            notes.check_length(notes.tidied(self.memory.draft or ""))
        except Refusal as refusal:
            return f"{refusal.shown} It is not saved until then."
        return ""

    def buttons(self) -> Buttons:
        return {"done": self.do_done, "merge": self.do_merge, "delete": self.do_delete}

    def change(self, name: str, value: str) -> None:
        memory = self.memory
        if name == TEXT:
            memory.draft = self.text = value
        elif name == SHOWN.name:
            memory.draft, memory.shown = self.text, SHOWN.read(value)
            if not (self._save() or memory.shown):  # what is saved must still stop being shown
                self.journal.change(*notes.hiding(self.note))

    def settle(self, name: str) -> None:  # noqa: ARG002
        self._save()

    def leave(self) -> None:
        if self.journal.id in self.app.device.names():
            self._save()

    def _save(self) -> bool:
        """Say whether the words in the box are now saved."""
        memory, journal = self.memory, self.journal
        if memory.draft is None:
            return True
        if self.problem or not memory.draft.strip():
            return False
        on = self.note.on if characters.find(journal, self.note.on) else notes.CHRONICLE
        typed_over = Note(memory.key, dict.fromkeys(memory.versions, NoteVersion("")), on)
        journal.catch_up()
        *_, last = changes = notes.saving(journal, typed_over, memory.draft, show=memory.shown)
        journal.change(*changes)
        memory.key, memory.versions, memory.draft = last.id, [last.data["key"]], None
        self.refresh()
        return True

    def do_merge(self, _: str) -> None:
        if self._save():
            self._read_again()

    def _go_back(self) -> None:
        here = characters.find(self.journal, self.note.on)
        self.app.go(Link.to("characters", {"id": here.id}) if here else Link(PATH))

    def do_done(self, _: str) -> None:
        if self.problem:
            self.app.focus = TEXT
        elif not self._save():
            self.do_delete("")
        elif self.changed_elsewhere:
            self._read_again()
            self.app.tell(CHANGED)
        else:
            self._go_back()

    def do_delete(self, _: str) -> None:
        self._save()
        journal, key = self.journal, self.memory.key
        self.memory.draft, saved = None, NOTES.get(journal, key)
        if saved:
            notes.delete(journal, saved)
        self._go_back()
        if saved:
            self.app.tell(
                "The note is in the bin.", lambda: the_bin.restore(journal, NOTES.name, key)
            )

    def _seen_by(self) -> str:
        if not self.note.on:
            return "Everyone at a live table gets it, and it goes in the evening’s recap."
        name = notes.subject_of(self.journal, self.note)
        return f"It goes in {name}’s link, and to everyone at a live table under that name."

    def view(self) -> Html:
        note, memory = self.note, self.memory
        kept = NOTES.record(self.journal, note.id) is not None
        if note.by and note.versions:
            done = button("Done", "done", kind="primary", data_once=True)
            delete = kept and button("Delete", "delete", data_once=True)
            words = h("p.written", note.text, dir="auto")
            return page(self.title, f"From {note.by}.", words, row(done, delete))
        if not (note.versions or self.link.get("note") == "new" or self.text):
            every = h("a.button.primary", "Notes", href=f"{self.app.root}{PATH}/")
            return page("No such note", "It has been deleted, or is no longer shown.", row(every))
        shown, seen_by = memory.shown, self._seen_by()
        editor = views.editor(self.text, self.problem, shown=shown, seen_by=seen_by, kept=kept)
        both = self.changed_elsewhere and [
            h("p", CHANGED),
            button("See both", "merge", kind="link"),
        ]
        return page(self.title, "", editor, h("div", both, id="elsewhere", role="status"))
