"""What Foundry VTT's actors have in common, whichever system made them."""

import re
from collections.abc import Iterator
from typing import Any

from dramatics.importing.reading.prose.markup import is_html, unmarked
from dramatics.importing.reading.sheet import Item, Passage, Transcript, rated


def at(node: object, path: str) -> Any:
    for key in path.split("."):
        node = node[key] if isinstance(node, dict) and key in node else fields_of(node).get(key)
    return node


def fields_of(node: object) -> dict[str, Any]:
    return {key.lower(): value for key, value in node.items()} if isinstance(node, dict) else {}


def text_in(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(each for each in value if isinstance(each, str) and each)
    return value if isinstance(value, str) else ""


def plain_text(text: str) -> str:
    """Take the HTML off what was typed in a rich text box."""
    if not is_html(text):
        return text.strip()
    return "\n".join(filter(None, map(str.strip, unmarked(text).split("\n"))))


def number_in(value: object) -> int | None:
    """3, "3" or "10th"."""
    if not isinstance(value, str | int | float) or (isinstance(value, int) and abs(value) > 10**6):
        return None
    match = re.fullmatch(r"(?i)\s*+(-?\d{1,6})(?:\.0|th)?\s*", str(value))
    return int(match[1]) if match else None


def system_of(node: object) -> dict[str, Any]:
    """Very old exports say `data`."""
    return fields_of(at(node, "system") or at(node, "data"))


class Actor:
    def __init__(self, export: object) -> None:
        self.export = fields_of(export)
        self.system = system_of(self.export)
        # Any program may keep a character under `data`, but only Foundry lists `items` beside it.
        self.is_foundry = bool(self.system and self.export.keys() & {"system", "items"})
        self.entries: list[Item] = []
        self.unread: list[str] = []
        self.passages: list[Passage] = []

    def items(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        """Each item's type, name and fields."""
        items = at(self.export, "items")
        for item in items if isinstance(items, list) else []:
            yield text_in(at(item, "type")).lower(), text_in(at(item, "name")), system_of(item)

    def rate(self, label: str, value: object, specialty: object = "", section: str = "") -> None:
        if (rating := number_in(value)) is not None:
            self.entries.append(rated(label[:100], rating, section, text_in(specialty)))
        elif value not in (None, ""):
            self.unread.append(f"{label[:100]} (its rating is not a number)")

    def list_under(self, heading: str, name: str, points: object) -> None:
        """Note one Merit, Flaw or path."""
        name = re.sub("[,;]", "", name[:100])
        self.passages.append(Passage(heading, f"{name} ({number_in(points) or ''})"))

    def _writing(self) -> Iterator[Passage]:
        for fields in (self.system, fields_of(self.system.get("bio"))):
            for key, label in {"notes": "Notes", "background": "History", "bio": "History"}.items():
                yield Passage(label, plain_text(text_in(fields.get(key))))

    def transcript(self, game: str) -> Transcript:
        name = text_in(at(self.export, "name"))
        weapons = [
            (not (fields.get("isequipped") or fields.get("equipped")), f"Weapon: {label}")
            for kind, label, fields in self.items()
            if ("weapon" in kind or kind in ("firearm", "melee")) and not fields.get("isnatural")
        ]
        gear = [line for _, line in sorted(weapons, key=lambda each: each[0])]
        return Transcript(
            name,
            self.entries,
            game=game,
            exported=True,
            unread=self.unread,
            gear=gear,
            passages=[*self.passages, *self._writing()],
        )
