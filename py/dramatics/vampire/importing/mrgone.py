"""MrGone's fillable V20 sheet, whose dots are numbered check boxes."""

import re
from collections.abc import Iterator, Sequence

from dramatics.importing.reading.passages import passages_in
from dramatics.importing.reading.pdf import PdfForm
from dramatics.importing.reading.prose.text import entries_of
from dramatics.importing.reading.sheet import Item, Passage, Rating, Transcript, rated
from dramatics.importing.reading.vocabulary import words_in
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal
from dramatics.vampire.importing.words import ATTRIBUTES, DAMAGE, WORDS

_ABILITIES = [
    *("Alertness", "Athletics", "Awareness", "Brawl", "Empathy", "Expression", "Intimidation"),
    *("Leadership", "Streetwise", "Subterfuge", "Animal Ken", "Crafts", "Drive", "Etiquette"),
    *("Firearms", "Larceny", "Melee", "Performance", "Stealth", "Survival", "Academics"),
    *("Computer", "Finance", "Investigation", "Law", "Medicine", "Occult", "Politics"),
    *("Science", "Technology"),
]
_WOUND_MARKS = dict(zip("/X*", DAMAGE, strict=True))


def _boxes(first: int, suffix: str = "") -> list[str]:
    """Eight in order, and a ninth that was added later."""
    return [*(f"dot{n}{suffix}" for n in range(first, first + 8)), f"dot{first + 7}{suffix}a"]


def _numbered(stem: str, first: int, last: int) -> list[str]:
    return [f"{stem}{number}" for number in range(first, last + 1)]


def _rows() -> Iterator[tuple[str, str, list[str], str]]:
    """Each row's printed label, the field beside that, its boxes and its section."""
    for row, label in enumerate(ATTRIBUTES):
        yield label, f"attrib{row + 1}", _boxes(1 + 8 * row), ""
    for row, label in enumerate(_ABILITIES):
        yield label, f"abilities{row + 1}", _boxes(73 + 8 * row), ""
    for column in range(3):
        yield "", f"abilities{31 + column}", _boxes(145 + 80 * column, "q"), ""
    for row in range(6):
        yield "", f"disciplines{row + 1}", _boxes(313 + 8 * row), "powers"
        yield "", f"back{row + 1}", _boxes(361 + 8 * row), "backgrounds"
    for row, label in enumerate(WORDS.groups["virtues"]):
        yield label, f"virtue{row + 1}", _numbered("dot", 409 + 5 * row, 413 + 5 * row), ""
    yield "Humanity", "", _numbered("hdot", 1, 10), ""


def read_mrgone(form: PdfForm) -> Transcript | None:
    if not any(re.fullmatch(r"dot\d+", name) for name in form.boxes):
        return None
    _check_layout(form)
    texts = form.texts
    facts = ("Clan", "sire", "nature", "demeanor", "concept")
    entries = [Item(name, text=texts[name]) for name in facts if texts.get(name)]
    entries.append(Item("path name", text=texts.get("pathofenlight", "")))
    unread: list[str] = []
    for printed, field, boxes, section in _rows():
        typed = texts.get(field, "")[:80]
        name, _, aside = typed.rstrip(")").partition("(")
        # Beside a printed label, players type a specialty or another trait in its place.
        replaces = WORDS.key(name) and (WORDS.key(name) in WORDS.attributes) == (
            printed in ATTRIBUTES
        )
        label, aside = (
            (name.strip(), aside) if replaces or not printed else (printed, aside or name)
        )
        if not any(box in form.boxes for box in boxes):
            continue
        if label:
            entries.append(rated(label, _ticked(form, boxes), section, aside))
        elif dots := _ticked(form, boxes):
            unread.append(f"A row with no name, rated {dots}")

    willpower = Rating((_ticked(form, _numbered("willdot", 1, 10)),))
    points = Rating((_ticked(form, _numbered("check", 1, 10)),), "boxes")
    entries.append(Item("Willpower", (willpower, points)))
    if blood := _ticked(form, _numbered("check", 11, 60)):
        entries.append(rated("Blood", blood))
    if generation := re.match(r"\d\d?(?!\d)", texts.get("gen", "")):
        entries.append(Item("Generation", (Rating((int(generation[0]),), "ordinal"),)))
    elif texts.get("gen"):
        entries += entries_of(f"Generation: {texts['gen'][:40]}", WORDS)
    marks = [_WOUND_MARKS.get(texts.get(name, "").upper()) for name in _numbered("health", 1, 7)]
    entries += [rated(kind, marks.count(kind)) for kind in DAMAGE]
    # Traits that did not fit go in the free lines.
    free = "\n".join(texts.get(name, "")[:200] for name in ("misctitle", *_numbered("misc", 1, 13)))
    entries += [entry for entry in entries_of(free, WORDS) if entry.ratings]
    name, gear = texts.get("name", ""), free.splitlines()
    passages = [*passages_in(gear, WORDS), Passage("Experience", texts.get("experience", "")[:200])]
    return Transcript(
        name, entries, game="vampire", exported=True, unread=unread, gear=gear, passages=passages
    )


def _ticked(form: PdfForm, boxes: Sequence[str]) -> int:
    return sum(form.boxes.get(box, False) for box in boxes)


def _check_layout(form: PdfForm) -> None:
    """MrGone's other sheets number their boxes alike, but in other rows."""
    printed = squeezed(form.printed)
    if not any(squeezed(label) in printed for label in ATTRIBUTES) and len(form.boxes) < 200:
        return
    heights = ([form.heights[b] for b in boxes if b in form.heights] for *_, boxes, _ in _rows())
    in_rows = all(max(row) - min(row) < 5 for row in heights if row)
    labelled = not words_in(form.printed[:500]) or all(squeezed(x) in printed for x in _ABILITIES)
    if not labelled or (printed and not in_rows):
        raise Refusal(
            "That fillable sheet is laid out differently from MrGone’s V20 sheet with nine dots, "
            "so its boxes cannot be matched to traits. Type or paste the ratings instead."
        )
