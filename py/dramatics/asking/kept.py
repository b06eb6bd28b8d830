"""What a device keeps: what it asked, what it replied, and what has been settled.

Each is a record of its own that never changes, so restoring an export cannot unsettle a request.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from dramatics.asking.messages import Reply, Request, Settlement, read_key, read_texts
from dramatics.asking.steps import Sealed
from dramatics.chronicle.rolls import newest_first, read_cast
from dramatics.inputs.records import Record, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.shelves import Shelves, Stored

T = TypeVar("T")
SHELF = "requests"
ASKED, REPLIED, SETTLED = "asked-", "replied-", "settled-"
SETTLED_KEPT = 200
ONLY_ONCE = "This request has been settled already, with another reply. A request is settled once."


class Asked(NamedTuple):
    sealed: Sealed
    cast: Mapping[str, str]  # the other side's sheet

    @classmethod
    def read(cls, record: Record) -> Asked:
        request, secret = Request.read(record.get("request")), read_key(record.get("secret"))
        sealed = Sealed(request, secret, read_texts(record.get("hidden")))
        return cls(sealed, read_cast(record.get("cast")))


class Replied(NamedTuple):
    request: Request
    reply: Reply
    cast: Mapping[str, str]  # her own sheet

    @classmethod
    def read(cls, record: Record) -> Replied:
        request, reply = Request.read(record.get("request")), Reply.read(record.get("reply"))
        return cls(request, reply, read_cast(record.get("cast")))


def _settlement(record: Record) -> Settlement:
    return Settlement.read(record.get("result"))


def _find(stored: Stored, key: str, reader: Callable[[Record], T]) -> T | None:
    """Even in the bin, which only takes it off the lists."""
    record = stored.everything(SHELF).get(key)
    try:
        return None if record is None else reader(record)
    except Refusal:
        raise Refusal("What this device kept of that request is damaged.") from None


def asked(stored: Stored, commitment: str) -> Asked | None:
    return _find(stored, ASKED + commitment, Asked.read)


def replied(stored: Stored, commitment: str) -> Replied | None:
    return _find(stored, REPLIED + commitment, Replied.read)


def settled(stored: Stored, commitment: str) -> Settlement | None:
    return _find(stored, SETTLED + commitment, _settlement)


def _keep(shelves: Shelves, kind: str, request: Request, now: int, contents: Record) -> None:
    """The first one stands, whichever tab it came from."""
    if (key := kind + request.commitment) not in shelves.everything(SHELF):
        shelves.put(SHELF, {"id": key, "time": now, "name": request.title, **contents})


def ask(shelves: Shelves, sealed: Sealed, cast: Mapping[str, str], now: int) -> None:
    contents = sealed._asdict() | {"request": sealed.request.record(), "cast": dict(cast)}
    _keep(shelves, ASKED, sealed.request, now, contents)


def reply(shelves: Shelves, mine: Replied, now: int) -> None:
    messages = {"request": mine.request.record(), "reply": mine.reply.record()}
    _keep(shelves, REPLIED, mine.request, now, messages | {"cast": dict(mine.cast)})


def settle(shelves: Shelves, settlement: Settlement, now: int) -> None:
    if settled(shelves, settlement.request.commitment) not in (None, settlement):
        raise Refusal(ONLY_ONCE)
    _keep(shelves, SETTLED, settlement.request, now, {"result": settlement.record()})
    # The secret goes with the settlement, so what is forgotten cannot be settled again.
    done = [key for key in shelves.everything(SHELF) if key.startswith(SETTLED)]
    for key in done[:-SETTLED_KEPT]:
        commitment = key.removeprefix(SETTLED)
        shelves.remove(SHELF, ASKED + commitment, REPLIED + commitment, key)


def vouches_for(stored: Stored, settlement: Settlement) -> bool:
    """Whether this device made the reply or settled it. A Refusal if it knows better."""
    commitment, theirs = settlement.request.commitment, settlement.reply
    mine, done = replied(stored, commitment), settled(stored, commitment)
    if mine and mine.reply != theirs:
        raise Refusal("Its reply is not the one that this device sent. It may be someone else’s.")
    if done and done != settlement:
        raise Refusal("This device has another result for the same request.")
    if mine or done:
        return True
    # A forgery that is sealed afresh has another commitment, but may keep a number of ours.
    for key, record in stored.everything(SHELF).items():
        sent = record.get("reply")
        ours = sent.get("number") if isinstance(sent, dict) else record.get("secret")
        if ours in (theirs.number, settlement.secret) and not key.endswith(commitment):
            raise Refusal("Its request is not the one that this device has.")
    return False


class Listed(NamedTuple):
    name: str
    time: int
    message: Request | Reply | Settlement


def _listed(record: Record) -> Listed:
    message: Request | Reply | Settlement
    if record["id"].startswith(ASKED):
        message = Asked.read(record).sealed.request
    elif record["id"].startswith(REPLIED):
        message = Replied.read(record).reply
    else:
        message = _settlement(record)
    if not 0 <= (time := typed(record.get("time"), int)) <= 10**13:
        raise Refusal("Its time is damaged.")
    return Listed(typed(record.get("name"), str), time, message)


def unsettled(stored: Stored) -> list[Listed]:
    here, keys = stored.everything(SHELF), newest_first(stored.records(SHELF))
    return stored.read(
        SHELF, _listed, [k for k in keys if SETTLED + k.partition("-")[2] not in here]
    )


def lately_settled(stored: Stored, most: int) -> list[Listed]:
    keys = [key for key in newest_first(stored.records(SHELF)) if key.startswith(SETTLED)]
    return stored.read(SHELF, _listed, keys[:most])
