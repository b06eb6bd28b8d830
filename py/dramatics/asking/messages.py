"""The three messages, and the links that carry them."""

from __future__ import annotations

import re
from typing import NamedTuple

from dramatics import catalog
from dramatics.asking.fair import exact_bytes, fingerprint
from dramatics.asking.terms import HIDINGS, Hiding, Texts
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.solution import Solution
from dramatics.inputs.common import NAME, NOTE, SYSTEM
from dramatics.inputs.link import MOST_NAMES, Link
from dramatics.inputs.records import Record, pack, typed, unpack
from dramatics.inputs.refusal import Refusal

PAGE = "ask"
NEW = Link.to(PAGE, {"new": "1"})  # the form
PLAIN, NAMED = 1, 2  # versions: the second is for a request that says whom it is for
DICE_TOLD = 200  # the rest of a long attempt's dice follow from the secret, as these do
CUT_SHORT = "This link is cut short or has been changed. Ask for it to be sent again, whole."
_CHECK = 12  # hexadecimal digits


def read_texts(value: object) -> dict[str, str]:
    texts = typed(value, dict, MOST_NAMES).items()
    return {typed(name, str, 60): typed(text, str, SYSTEM.longest) for name, text in texts}


def read_key(value: object) -> str:
    """256 bits, in hexadecimal."""
    if not re.fullmatch("[0-9a-f]{64}", key := typed(value, str)):
        raise Refusal("Part of it is missing or damaged.")
    return key


def lock_of(secret: str, hidden: Texts) -> str:
    return fingerprint(exact_bytes({"secret": secret, "hidden": dict(hidden)}))


class Request(NamedTuple):
    feat: str  # a calculator's path
    shown: Texts
    hiding: Hiding
    lock: str  # on the secret and the hidden inputs
    to: str = ""  # the name of whom it is for

    @classmethod
    def read(cls, value: object) -> Request:
        record = typed(value, dict)
        if record.get("hiding") not in HIDINGS:
            raise Refusal("Part of it is missing or damaged.")
        feat, shown = typed(record.get("feat"), str, 60), read_texts(record.get("shown"))
        to = typed(record.get("to", ""), str, NAME.longest)
        return cls(feat, shown, record["hiding"], read_key(record.get("lock")), to)

    def record(self) -> Record:
        return {name: value for name, value in self._asdict().items() if name != "to" or value}

    @property
    def version(self) -> int:
        return NAMED if self.to else PLAIN

    def link(self) -> Link:
        return link_to("request", self.record(), self.version)

    def is_for(self, name: str) -> bool:
        return not self.to or self.to.casefold() == name.casefold()

    @property
    def commitment(self) -> str:
        """To every input and, through the lock, to the secret."""
        return fingerprint(exact_bytes(self.record()))

    @property
    def calculator(self) -> Calculator:
        return catalog.find(Link.to(self.feat, self.shown))

    @property
    def purpose(self) -> str:
        return self.shown.get(NOTE.name, "")

    @property
    def what(self) -> str:
        """The feat, or the power."""
        return Solution(self.calculator, list(self.shown.items())).title

    @property
    def title(self) -> str:
        title = self.what
        return f"{title} ({self.purpose})" if self.purpose else title


class Reply(NamedTuple):
    commitment: str
    inputs: Texts
    number: str

    @classmethod
    def read(cls, value: object) -> Reply:
        record = typed(value, dict)
        commitment, number = (read_key(record.get(key)) for key in ("commitment", "number"))
        return cls(commitment, read_texts(record.get("inputs")), number)

    def record(self) -> Record:
        return self._asdict()

    def link(self) -> Link:
        return link_to("reply", self.record())

    @property
    def who(self) -> str:
        return self.inputs.get(NAME.name, "")[: NAME.longest] or "The player"


class Settlement(NamedTuple):
    request: Request
    reply: Reply
    secret: str
    hidden: Texts
    dice: str  # as in `rolled`

    @classmethod
    def read(cls, value: object) -> Settlement:
        record = typed(value, dict)
        return cls(
            Request.read(record.get("request")),
            Reply.read(record.get("reply")),
            read_key(record.get("secret")),
            read_texts(record.get("hidden")),
            typed(record.get("dice"), str, DICE_TOLD),
        )

    def record(self) -> Record:
        return self._asdict() | {"request": self.request.record(), "reply": self.reply.record()}

    def link(self) -> Link:
        return link_to("result", self.record(), self.request.version)


def _check(packed: str) -> str:
    return fingerprint(packed.encode(errors="replace"))[:_CHECK]


def link_to(kind: str, record: Record, version: int = PLAIN) -> Link:
    """The check catches accidents. It also keeps the link from ending in Markdown's `_`."""
    packed = pack({"version": version, kind: record})
    return Link.to(PAGE, {kind: f"{packed}.{_check(packed)}"})


def carried(link: Link, kind: str) -> object:
    """The record in a link. Punctuation that a sentence left on its end is ignored."""
    packed, _, check = link.get(kind).strip().rstrip(".,;:!?)]>\"'").partition(".")
    if check != _check(packed):
        raise Refusal(CUT_SHORT)
    record = unpack(packed)
    if typed(record.get("version"), int) not in (PLAIN, NAMED):
        raise Refusal("This link was made by a newer release of Dramatics. Reload to update.")
    return record.get(kind)


def link_among(text: str) -> Link | None:
    """In a pasted address, or a whole chat message."""
    found = re.search(r"[?&#](?:in\.)?(request|reply|result)=([\w.-]+)", text[:100_000], re.ASCII)
    return Link.to(PAGE, {found[1]: found[2]}) if found else None
