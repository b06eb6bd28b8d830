"""A form's flat keys, which say where a box is before what it holds: `vampire_attr_str`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from dramatics.importing.reading.ratings import rating_alone
from dramatics.importing.reading.vocabulary import OTHER_PEOPLE, PARTS, Vocabulary, pieces_in

_SQUARES = ("sq", "square", "squares")  # a row of them, ticked for the points that she has now
_ROLES = {*PARTS, *_SQUARES, "name", "spec", "specialty", "speciality"}
_MOST_PIECES = 4  # in a label

Pieces = tuple[str, ...]


def unprefixed(root: object, words: Vocabulary) -> object:
    """Rewrite JSON whose Attributes have prefixed keys, as if it had plain ones."""
    if isinstance(root, list):
        return [_unprefix_sheet(sheet, words) for sheet in root]
    return _unprefix_sheet(root, words)


def _unprefix_sheet(sheet: object, words: Vocabulary) -> object:
    if not isinstance(sheet, dict):
        return sheet
    fields = [(*_split_role(key, words), value) for key, value in _flatten(sheet, words)]
    labels = {stem: find_label(stem, words) for stem, _, _ in fields}
    keys = {stem: words.traits.get("".join(label)) for stem, label in labels.items()}
    lacking = words.attributes - {key for stem, key in keys.items() if stem == labels[stem]}
    attributes = [stem for stem, key in keys.items() if key in lacking]
    if len({keys[stem] for stem in attributes}) < 2:
        return sheet
    if _has_several_sheets(sheet, words):
        return {key: _unprefix_sheet(part, words) for key, part in sheet.items()}
    # Of `vampire_attr_str`, only the first piece is on every key.
    firsts = {stem[:1] for stem in attributes}
    shared = firsts.pop() if len(firsts) == 1 else ()
    things: dict[Pieces, dict[str, Any]] = {}
    for stem, role, value in fields:
        roles = things.setdefault(stem, {})
        if role in _SQUARES:
            roles["current"] = roles.get("current", 0) + _count_ticks(value)
        elif role in ("dot", "dots") and isinstance(value, bool):  # a box for each dot
            roles["total"] = roles.get("total", 0) + value
        else:
            roles[_unused(role, roles)] = value
    result: dict[str, Any] = {}
    for stem, roles in things.items():
        _place(result, stem[len(shared) :] if stem[:1] == shared else stem, roles, words)
    return result


def _has_several_sheets(sheet: dict[str, Any], words: Vocabulary) -> bool:
    """Whether two of its parts have the very same key for an Attribute."""
    counts = Counter(key for key, _ in _flatten(sheet, words))
    repeated = (_split_role(key, words)[0] for key, count in counts.items() if count > 1)
    return any(
        words.key(" ".join(find_label(stem, words))) in words.attributes for stem in repeated
    )


def _count_ticks(value: object) -> int:
    if isinstance(value, bool):
        return int(value)
    rating = rating_alone(str(value))
    return rating.value if rating else 0


def _unused(key: str, taken: dict[str, Any]) -> str:
    """Number a key that is taken. A figure is no part of a label, so both are read."""
    return f"{key or 'value'} {len(taken)}" if key in taken else key


def _flatten(sheet: dict[str, Any], words: Vocabulary) -> Iterator[tuple[str, Any]]:
    """Yield the fields, of which a form may keep its texts in one part and its dots in another."""
    for key, value in sheet.items():
        pieces = pieces_in(key)
        is_a_part = isinstance(value, dict) and any(len(pieces_in(inner)) > 1 for inner in value)
        if is_a_part and not find_label(pieces, words) and not OTHER_PEOPLE.intersection(pieces):
            yield from _flatten(value, words)
        else:
            yield key, value


def _split_role(key: str, words: Vocabulary) -> tuple[Pieces, str]:
    """Part `adv_0_1_dots` into the thing, and what is said of it."""
    pieces = pieces_in(key)
    bare = pieces[:-1] if "".join(pieces[-1:]).isdecimal() else pieces
    if len(bare) > 1 and bare[-1] in _ROLES and "".join(bare[-2:]) not in words.names:
        return bare[:-1], "specialty" if bare[-1] == "spec" else bare[-1]
    return pieces, ""


def find_label(pieces: Pieces, words: Vocabulary) -> Pieces:
    """Find the most pieces at the end of a key that name a trait or a fact."""
    for size in range(min(len(pieces), _MOST_PIECES), 0, -1):
        spelling = "".join(pieces[-size:])
        if spelling in words.traits or spelling in words.facts:
            return pieces[-size:]
    return ()


def _place(sheet: dict[str, Any], stem: Pieces, roles: dict[str, Any], words: Vocabulary) -> None:
    """Put a thing under its label, and under any piece of its prefix that says whose it is."""
    label = find_label(stem, words) or _after_last_figure(stem) or stem
    for piece in stem[: len(stem) - len(label)]:
        if piece in OTHER_PEOPLE or words.heading(piece):
            sheet = sheet.setdefault(f"{piece}_", {})
    if not stem and "name" in roles:
        sheet["name"] = roles["name"]
        return
    key = _unused(" ".join(label), sheet)
    if roles.keys() == {""}:
        sheet[key] = roles[""]
    else:
        sheet[key] = {role or "value": value for role, value in roles.items()}


def _after_last_figure(stem: Sequence[str]) -> Pieces:
    starts = [place + 1 for place, piece in enumerate(stem) if piece.isdecimal()]
    return tuple(stem[max(starts, default=0) :])
