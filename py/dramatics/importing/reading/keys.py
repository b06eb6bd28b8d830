"""Front matter and templates, which give a trait's name and its rating on separate lines."""

import re

from dramatics.importing.reading.vocabulary import Vocabulary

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
