"""Notes in a list, and one to read or write."""

from collections.abc import Iterable

from dramatics.chronicle import notes
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.notes import Note
from dramatics.inputs.kinds import Flag
from dramatics.inputs.link import Link
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button, cards, icon, row

PATH, TEXT = "notes", "text"
SHOWN = Flag("shown", "Show it to the others")
_GLIMPSE, _LEAD_IN = 160, 30  # characters


def add_link(root: str, on: str, kind: str = "bare") -> Html:
    link = Link.to(PATH, {"note": "new", "on": on} if on else {"note": "new"})
    return h(f"a.button.{kind}", icon("plus"), "Add a note", href=f"{root}{link}")


def link_to(note: Note) -> Link:
    return Link.to(PATH, {"note": note.id})


def _glimpse(text: str, query: str) -> str:
    """Give its first words, or those around the first word that was searched for."""
    found = text.casefold().find(query.casefold().split()[0]) if query.strip() else 0
    start = found - _LEAD_IN if found > _GLIMPSE // 2 else 0
    end = start + _GLIMPSE
    return f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"


def _card(note: Note, subject: str, root: str, query: str) -> Html:
    whose = f"From {note.by}" if note.by else "Shown" if note.shown else ""
    facts = " · ".join(filter(None, (subject, whose)))
    link = h(
        "a",
        h("span.written", _glimpse(note.text, query), dir="auto"),
        bool(facts) and h("span", facts),
        href=f"{root}{link_to(note)}",
    )
    return h("li", link)


def listing(
    journal: Journal, found: Iterable[Note], root: str, query: str = "", *, named: bool = True
) -> Html:
    """With `named`, each says whom it is about."""
    return h(
        "div.notes",
        cards(_card(n, notes.subject_of(journal, n) if named else "", root, query) for n in found),
    )


def latest(journal: Journal, on: str, root: str, most: int) -> Html:
    """Give the section for a sheet or for home: the newest notes, and the way to the rest."""
    found = notes.every(journal, on)
    every = h("a.button.bare", "All notes", href=f"{root}{PATH}/")
    return h(
        "section.part.latest-notes",
        h("div.heading", h("h2", "Notes"), h("div", every, add_link(root, on))),
        bool(found) and listing(journal, found[:most], root, named=not on),
        len(found) > most and h("p.hint", f"And {len(found) - most} more, in All notes."),
    )


def editor(text: str, problem: str, *, shown: bool, seen_by: str, kept: bool) -> Child:
    """`seen_by` says where it goes once it is shown."""
    box = h(
        "textarea.written",
        text,
        id=f"in-{TEXT}",
        name=TEXT,
        rows=10,
        dir="auto",
        aria_label="The note",
        aria_invalid="true" if problem else None,
        aria_describedby="note-length",
    )
    length = f"{len(text):,} of {notes.LONGEST:,} characters."
    hint = seen_by if shown else "It stays on this phone, and in its exports."
    return [
        box,
        h("div", alert(problem) if problem else h("p.hint", length), id="note-length"),
        control(SHOWN.but(hint=hint), "1" if shown else "0"),
        row(
            button("Done", "done", kind="primary", id="done", data_once=True),
            kept and button("Delete", "delete", id="delete", data_once=True),
        ),
    ]
