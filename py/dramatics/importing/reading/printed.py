"""The text on a PDF's pages. pypdf is slow to read artwork, so that is cut out first."""

import re
from typing import Any

MOST_UNPACKED = 20_000_000  # bytes of drawing commands, in all
_MOST_TEXT = 500_000  # bytes of those that place text, counted each time that they are drawn
_PER_DRAWING = 500  # what it costs pypdf to open a shared drawing, as so many bytes
_NUMBER = rb"[-+.\d]++\s++"
_NAME = rb"/[^\s/<>\[\]()]++"
_COMMAND = re.compile(
    rb"(?<![\w.+/-])(?:(?P<picture>BI\s.*?(?:\sEI\b|\Z))"
    rb"|(?P<text>BT\b(?:\((?:\\.|[^\\()])*+\)|(?!\bET\b).)*+(?:ET)?)"
    rb"|(?P<save>q\b)|(?P<restore>Q\b)|(?:%b){6}cm\b|%bTL\b)"
    rb"|%b\s++%bTf\b|(?P<drawing>%b)\s++Do\b" % (_NUMBER, _NUMBER, _NAME, _NUMBER, _NAME),
    re.DOTALL,
)


class TooMuch(Exception):
    pass


def text_on(pages: list[Any]) -> str:
    cutter, size = _Cutter(), 0
    for page in pages:
        if (contents := page.get_contents()) is not None:
            commands, cost = cutter.cut(contents.get_data(), page.get("/Resources"))
            size += cost
            page[_name("/Contents")] = _stream(commands, {})
    if size > _MOST_TEXT:
        raise TooMuch
    return "\n".join(page.extract_text() for page in pages)


class _Cutter:
    def __init__(self) -> None:
        self.unpacked = 0
        # A drawing that pages share is cut once. By its id: the drawing, its text and the cost.
        self.shared: dict[int, tuple[Any, Any, int]] = {}

    def cut(self, commands: bytes, resources: Any) -> tuple[bytes, int]:
        """The commands that place text, and their cost with that of the drawings that they use."""
        self.unpacked += len(commands)
        if self.unpacked > MOST_UNPACKED:
            raise TooMuch
        kept: list[bytes] = []
        saves: list[int] = []
        with_text = drawn = 0  # how many of those kept lead up to some text; the drawings' cost
        for command in _COMMAND.finditer(commands):
            cost = self._drawing(command["drawing"], resources) if command["drawing"] else 0
            if command["picture"] or (command["drawing"] and not cost):
                continue
            if command["save"]:
                saves.append(len(kept))
            kept.append(command[0])
            if command["text"] or cost:
                with_text, drawn = len(kept), drawn + cost
            elif command["restore"] and saves and (start := saves.pop()) >= with_text:
                del kept[start:]
        text = b"\n".join(kept[:with_text])
        return text, len(text) + drawn

    def _drawing(self, name: bytes, resources: Any) -> int:
        """Put its text in place of a shared drawing. The cost is 0 if it has none."""
        drawings = _entry(resources, "/XObject")
        key = _name(re.sub(rb"#(\w\w)", lambda code: bytes([int(code[1], 16)]), name).decode())
        drawing = _entry(drawings, key)
        if _entry(drawing, "/Subtype") != "/Form":
            return 0
        if id(drawing) not in self.shared:
            self.shared[id(drawing)] = drawing, drawing, 0  # in case it draws itself
            commands, cost = self.cut(drawing.get_data(), drawing.get("/Resources", resources))
            text = _stream(commands, drawing)
            both = drawing, text, cost and cost + _PER_DRAWING
            self.shared[id(drawing)] = self.shared[id(text)] = both
        _, drawings[key], cost = self.shared[id(drawing)]
        return cost


def _entry(holder: Any, key: str) -> Any:
    """None where the holder or the entry is missing, null or a reference to nothing."""
    holder = holder and holder.get_object()
    return holder[key] if isinstance(holder, dict) and key in holder else None


def _name(text: str) -> Any:
    from pypdf.generic import NameObject  # noqa: PLC0415

    return NameObject(text)


def _stream(commands: bytes, like: Any) -> Any:
    from pypdf.generic import DecodedStreamObject  # noqa: PLC0415

    stream = DecodedStreamObject()
    stream.update({key: like[key] for key in like if key in ("/Subtype", "/Resources", "/Matrix")})
    stream.set_data(commands)
    return stream
