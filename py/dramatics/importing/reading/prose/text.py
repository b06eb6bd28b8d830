"""A sheet as text: stat blocks, columns of dots, tables, and whatever a forum did to them."""

import re
from itertools import pairwise

from dramatics.importing.reading import tables
from dramatics.importing.reading.passages import NOTES, kind_of, passages_in
from dramatics.importing.reading.prose.entries import entries_in
from dramatics.importing.reading.prose.lines import unwrapped
from dramatics.importing.reading.prose.markup import is_html, unmarked
from dramatics.importing.reading.prose.splitting import transcripts_in
from dramatics.importing.reading.ratings import FULL_ROWS
from dramatics.importing.reading.sheet import READABLE, Item, Passage, Transcript, check_count
from dramatics.importing.reading.vocabulary import Vocabulary
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal

LONGEST = 100_000
LONGEST_PAGE = 1_000_000  # with its HTML
_RULE = re.compile(r"[\s|:+=_~,;\"#-]*")  # a blank line, or one drawn across the page
_ADDRESS = re.compile(r"https?://\S+")  # its words and figures could be taken for traits
_AFTER_A_LABEL = re.compile(rf": ?{_ADDRESS.pattern}")

_PAIR = re.compile(
    r"(?i)(?P<bullet>[\s|-]*+)(?P<stem>\w{0,40}?)[_ ]?"
    r"(?P<role>name|origin|value|level|rating|dots|) *[:=]+ *+(?P<text>[^:=|]{1,60})"
)


def joined(lines: list[str], words: Vocabulary) -> list[str]:
    """`power1_name: Flight` and `power1_value: 2` become `power: Flight 2`."""
    result: list[str] = []
    before = None
    for line in lines:
        pair = _PAIR.fullmatch(line) if len(line) < 200 else None
        if before and pair and (both := _as_one(before, pair, words)):
            result[-1], pair = both, None
        else:
            result.append(line)
        before = pair
    return result


def _as_one(first: re.Match[str], second: re.Match[str], words: Vocabulary) -> str:
    if first["stem"].lower() != second["stem"].lower():
        return ""
    stem, roles = first["stem"].rstrip("0123456789_"), (first["role"] + second["role"]).lower()
    name, value = first["text"].strip("\"' "), second["text"].strip("\"' ")
    if roles == "originname":
        return f"{stem}: {name} ({value})"
    if not re.fullmatch("(name)?(value|level|rating|dots)", roles) or not name[:1].isalpha():
        return ""
    if stem:
        return f"{stem}: {name} {value}"
    # Alone, `name` may be the character's own.
    return f"{name} {value}" if words.meaning(name) or second["bullet"] else ""


def read_text(text: str, words: Vocabulary) -> list[Transcript]:
    if "\0" in text:
        raise Refusal(f"That is not a text file. {READABLE}")
    written = _unmarked(text)
    plain = _plain(written)
    lines, apart = _lines(plain, words), _set_apart(plain)
    ends = [number for number, line in enumerate(lines) if line == tables.NEW_SHEET]
    check_count(len(ends) + 1)
    transcripts = []
    for start, end in zip([-1, *ends], [*ends, len(lines)], strict=True):
        part = lines[start + 1 : end]
        entries, unread = entries_in(part, words)
        first, *others = transcripts_in(entries, part, apart, words)
        transcripts += [first._replace(unread=unread), *others]
    check_count(len(transcripts))
    transcripts = _by_name(transcripts, words)
    for transcript in transcripts:
        _check_filled_in(transcript, words)
    return _with_passages(transcripts, written, words)


def _with_passages(
    transcripts: list[Transcript], written: list[str], words: Vocabulary
) -> list[Transcript]:
    """Find each one's passages. A note gets back its blank lines and web addresses."""

    def gist(passage: Passage) -> tuple[str, str]:
        return passage.label, squeezed(_ADDRESS.sub("", passage.text))

    whole: dict[tuple[str, str], list[Passage]] = {}
    for label, text in passages_in(written, words):
        if kind_of(label) == NOTES:
            lines = ("" if _RULE.fullmatch(line) else line for line in text.split("\n"))
            note = Passage(label, re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip())
            whole.setdefault(gist(note), []).append(note)

    def restored(passage: Passage) -> Passage:
        return (whole.get(gist(passage)) or [passage]).pop(0)

    return [
        sheet._replace(passages=[*map(restored, passages_in(sheet.source, words))])
        for sheet in transcripts
    ]


def entries_of(text: str, words: Vocabulary) -> list[Item]:
    """For a few lines that another format holds."""
    return entries_in(_lines(_plain(_unmarked(text)), words), words)[0]


def _unmarked(text: str) -> list[str]:
    if len(text) > (LONGEST_PAGE if is_html(text[:LONGEST]) else LONGEST):
        raise _too_long()
    return [line.rstrip() for line in unmarked(text).split("\n")]


def _plain(written: list[str]) -> list[str]:
    # With nothing after its colon, "Map:" would be a heading.
    return [_ADDRESS.sub("", _AFTER_A_LABEL.sub(": ?", line)).rstrip() for line in written]


def _set_apart(plain: list[str]) -> set[str]:
    """The lines with more space above them than the least, since a sheet may be double-spaced."""
    written = [number for number, line in enumerate(plain) if not _RULE.fullmatch(line)]
    steps = [(line - above, plain[line]) for above, line in pairwise(written)]
    least = min((step for step, _ in steps), default=0)
    return {line for step, line in steps if step > least}


def _lines(plain: list[str], words: Vocabulary) -> list[str]:
    lines = [line for line in plain if not _RULE.fullmatch(line)]
    if sum(len(line.strip()) for line in lines) > LONGEST:
        raise _too_long()
    lines = tables.rewritten(unwrapped(joined(lines, words), words), words)
    if sum(len(line.strip()) for line in lines) > 5 * LONGEST:
        raise _too_long()
    return lines


def _too_long() -> Refusal:
    return Refusal(f"That is too long for a text sheet: the limit is {LONGEST:,} characters.")


def _by_name(transcripts: list[Transcript], words: Vocabulary) -> list[Transcript]:
    """A coterie's Attributes may be in one table and its Abilities in the next."""
    result: list[Transcript] = []
    places: dict[str, tuple[int, set[str]]] = {}
    for transcript in transcripts:
        traits = {words.key(entry.label) for entry in transcript.entries if entry.ratings} - {""}
        place, earlier = places.get(transcript.name, (0, traits))
        if transcript.name and not traits & earlier and transcript.name in places:
            first = result[place]
            result[place] = first._replace(
                entries=[*first.entries, *transcript.entries],
                unread=[*first.unread, *transcript.unread],
                source=[*first.source, *transcript.source],
            )
            earlier |= traits
        else:
            places[transcript.name] = len(result), traits
            result.append(transcript)
    return result


def _check_filled_in(transcript: Transcript, words: Vocabulary) -> None:
    """Text copied from a printed sheet has every circle, and no sign of which were filled."""
    members = [each for entry in transcript.entries for each in words.members(entry)]
    traits = [entry for entry in members if entry.ratings and words.key(entry.label)]
    attributes = [entry for entry in traits if words.key(entry.label) in words.attributes]
    in_figures = any(entry.ratings[-1].form == "number" for entry in attributes)
    if not in_figures and (_only_whole_rows(traits) or _only_whole_rows(attributes, alike=True)):
        raise Refusal(
            "Every trait has a whole row of circles, so this does not show which dots are "
            "filled. If it was copied from a PDF, choose the PDF file itself; otherwise type the "
            "ratings as numbers."
        )


def _only_whole_rows(entries: list[Item], *, alike: bool = False) -> bool:
    rows = [entry.value for entry in entries if entry.ratings[-1].form == "dots"]
    whole = {*rows} == {0} or {*rows} <= {*FULL_ROWS}
    return len(rows) > 3 and whole and not (alike and len({*rows}) > 1)
