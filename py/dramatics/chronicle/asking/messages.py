"""The three messages, and the links that carry them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.solution import Solution
from dramatics.chronicle.asking.fair import exact_bytes, fingerprint
from dramatics.chronicle.asking.terms import HIDINGS, Hiding, Texts
from dramatics.inputs.codec import Id, among, decode, encode, limit, matching, stored
from dramatics.inputs.common import NAME, NOTE, SYSTEM
from dramatics.inputs.link import MOST_NAMES, Link
from dramatics.inputs.records import Record, pack, unpack
from dramatics.inputs.refusal import Refusal

PAGE = "ask"
NEW = Link.to(PAGE, {"new": "1"})  # the form
PLAIN, NAMED = 1, 2  # versions: the second is for a request that says whom it is for
DICE_TOLD = 200  # the rest of a long attempt's dice follow from the secret, as these do
CUT_SHORT = "This link is cut short or has been changed. Ask for it to be sent again, whole."
_CHECK = 12  # hexadecimal digits


Inputs = Annotated[Mapping[Id, Annotated[str, limit(SYSTEM.longest)]], limit(MOST_NAMES)]
Bits256 = Annotated[str, matching("[0-9a-f]{64}")]


def lock_of(secret: str, hidden: Texts) -> str:
    return fingerprint(exact_bytes({"secret": secret, "hidden": dict(hidden)}))


@stored
class Request(NamedTuple):
    feat: Id  # a calculator's path
    shown: Inputs
    hiding: Annotated[Hiding, among(HIDINGS)]
    lock: Bits256  # on the secret and the hidden inputs
    to: Annotated[str, limit(NAME.longest)] = ""  # the name of whom it is for

    @property
    def version(self) -> int:
        return NAMED if self.to else PLAIN

    def link(self) -> Link:
        return link_to("request", encode(self), self.version)

    def is_for(self, name: str) -> bool:
        return not self.to or self.to.casefold() == name.casefold()

    @property
    def commitment(self) -> str:
        """To every input and, through the lock, to the secret."""
        return fingerprint(exact_bytes(encode(self)))

    @property
    def calculator(self) -> Calculator:
        return catalog.find(Link.to(self.feat, self.shown))

    @property
    def purpose(self) -> str:
        return self.shown.get(NOTE.name, "")

    @property
    def what(self) -> str:
        """The feat, the power, or the traits of a general roll."""
        solution = Solution(self.calculator, list(self.shown.items()))
        pool = solution.attempt.pool if solution.attempt and self.calculator.id == "roll" else None
        return pool.name if pool and pool.traits else solution.title

    @property
    def title(self) -> str:
        title = self.what
        return f"{title} ({self.purpose})" if self.purpose else title


@stored
class Reply(NamedTuple):
    commitment: Bits256
    inputs: Inputs
    number: Bits256

    def link(self) -> Link:
        return link_to("reply", encode(self))

    @property
    def who(self) -> str:
        return self.inputs.get(NAME.name, "")[: NAME.longest] or "The player"


@stored
class Settlement(NamedTuple):
    request: Request
    reply: Reply
    secret: Bits256
    hidden: Inputs
    dice: Annotated[str, limit(DICE_TOLD)]  # as in `rolled`

    def link(self) -> Link:
        return link_to("result", encode(self), self.request.version)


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
    if decode(int, record.get("version")) not in (PLAIN, NAMED):
        raise Refusal("This link was made by a newer release of Dramatics. Reload to update.")
    return record.get(kind)


def link_among(text: str) -> Link | None:
    """In a pasted address, or a whole chat message."""
    found = re.search(r"[?&#](?:in\.)?(request|reply|result)=([\w.-]+)", text[:100_000], re.ASCII)
    return Link.to(PAGE, {found[1]: found[2]}) if found else None
