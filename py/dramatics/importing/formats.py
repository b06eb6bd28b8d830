"""Telling text, JSON and PDF apart, and handing each to its reader."""

import re
from contextlib import suppress

from dramatics.importing.games import every_word, importers
from dramatics.importing.reading.foundry import Actor, at, fields_of
from dramatics.importing.reading.pdf import is_pdf, read_form
from dramatics.importing.reading.prose.text import read_text
from dramatics.importing.reading.sheet import MOST_CHARACTERS, READABLE, Transcript, check_count
from dramatics.importing.reading.trees import read_tree
from dramatics.inputs.records import check_size, json_in, text_of
from dramatics.inputs.refusal import Refusal

# A text sheet may open with a bracket too: `[11th Generation]`, `[b]`, `{{Infobox`.
_JSON = re.compile(
    r'\{\s*+(?:["}]|$)|\[\s*+(?:[{"\]]|$|\[(?![^\W\d])|-?[\d.]++\s*+[,\]]\s*+[\d"]?)'
)


def transcripts_in(data: bytes | str) -> list[Transcript]:
    if isinstance(data, bytes) and is_pdf(data):
        return _in_pdf(data)
    text = text_of(data) if isinstance(data, bytes) else data
    check_size(len(text))
    body = text.strip("\ufeff \t\r\n")
    if not body:
        raise Refusal("There is nothing in it to read.")
    bare = re.sub(r"(?i)\A```(?:json)?", "", body).strip("`\r\n ")
    if _JSON.match(bare):
        return _in_json(json_in(bare))
    # A line or two may introduce JSON.
    if (start := re.search(r'(?m)^(?:\[\s*+)?\{\s*+"', bare[:300])) and bare[-1] in "]}":
        return _in_json(json_in(bare[start.start() :]))
    return read_text(text.lstrip("\ufeff"), every_word())


def _in_json(root: object) -> list[Transcript]:
    if at(root, "format") == "dramatics":
        raise Refusal(f"That is a Dramatics export, which Restore in Settings opens. {READABLE}")
    actors = [
        Actor(export)
        for export in (root if isinstance(root, list) else [root])[: MOST_CHARACTERS + 1]
    ]
    if transcripts := [
        transcript for actor in actors if actor.is_foundry and (transcript := _in_actor(actor))
    ]:
        check_count(len(transcripts))
        return transcripts
    if any(map(_of_another_system, actors)):
        described = "a Foundry export from another game system, or not an actor"
    elif transcripts := read_tree(_opened(root), every_word()):
        return transcripts
    else:
        keys = ", ".join(ascii(key[:20]) for key in list(fields_of(root))[:4])
        described = f"JSON with {keys}, not a character" if keys else "JSON, but not a character"
    raise Refusal(f"That is {described}. {READABLE}")


def _of_another_system(actor: Actor) -> bool:
    """A creator's own `system` may only name the game."""
    holds_traits = "items" in actor.export or actor.system.keys() & {"attributes", "abilities"}
    return "system" in actor.export and actor.is_foundry and bool(holds_traits)


def _opened(row: object) -> object:
    """A database's row may hold each part of a sheet as JSON within a string."""
    if not isinstance(row, dict):
        return row
    opened = dict(row)
    for key, value in row.items():
        if isinstance(value, str) and _JSON.match(value):
            with suppress(Refusal):
                opened[key] = json_in(value)
    return opened


def _in_actor(actor: Actor) -> Transcript | None:
    found = (importer.actor(actor) for importer in importers().values())
    return next(filter(None, found), None)


def _in_pdf(data: bytes) -> list[Transcript]:
    form = read_form(data)
    for importer in importers().values():
        if transcript := importer.form(form):
            return [transcript]
    if transcripts := read_tree(
        {name: text for name, text in form.texts.items() if text}, every_word()
    ):
        return transcripts
    if any(form.boxes.values()):
        raise Refusal(
            "That fillable sheet is not MrGone’s V20 sheet, so its boxes cannot be matched to "
            "traits. Type or paste the ratings instead."
        )
    if not form.printed.strip():
        raise Refusal(
            "That PDF is a scan or a picture, with no text to read. Choose the fillable PDF that "
            "it was printed from, or type the ratings."
        )
    return read_text(form.printed.replace("\0", ""), every_word())
