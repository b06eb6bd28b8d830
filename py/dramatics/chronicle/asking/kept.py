"""What a device keeps: what it asked, what it replied, and what has been settled.

Each is a record of its own that never changes, so restoring an export cannot unsettle a request.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple, TypeVar

from dramatics.chronicle.asking.messages import Bits256, Reply, Request, Settlement
from dramatics.chronicle.asking.steps import Sealed
from dramatics.chronicle.journal.entries import STORYTELLER, Entry, Time
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.chronicle.rolls import CastIds
from dramatics.inputs.codec import INLINE, decode, decoder, encode, stored
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

T = TypeVar("T")
ASKED, REPLIED, SETTLED = "asked-", "replied-", "settled-"


@stored
class KeptRequest(NamedTuple):
    sealed: Annotated[Sealed, INLINE]
    cast: CastIds  # the sheets of the other side and of whom it is for
    together: Sequence[Bits256] = ()  # the commitments of all the requests that were made with it


@stored
class Replied(NamedTuple):
    request: Request
    reply: Reply
    cast: CastIds  # her own sheet


def _settlement(record: Record) -> Settlement:
    return decode(Settlement, record.get("result"))


def _find(journal: Journal, key: str, reader: Callable[[Record], T]) -> T | None:
    """Even in the bin, which only takes it off the lists."""
    record = REQUESTS.record(journal, key, binned=True)
    try:
        return None if record is None else reader(record)
    except Refusal:
        raise Refusal("What this device kept of that request is damaged.") from None


def asked(journal: Journal, commitment: str) -> KeptRequest | None:
    return _find(journal, ASKED + commitment, decoder(KeptRequest))


def replied(journal: Journal, commitment: str) -> Replied | None:
    return _find(journal, REPLIED + commitment, decoder(Replied))


def settled(journal: Journal, commitment: str) -> Settlement | None:
    return _find(journal, SETTLED + commitment, _settlement)


def asked_together(journal: Journal, one: KeptRequest) -> list[KeptRequest]:
    """List this request and those made with it, less any others that are in the bin."""
    own = one.sealed.request.commitment
    together = one.together or [own]
    listed = (key for key in together if key == own or REQUESTS.record(journal, ASKED + key))
    return list(filter(None, (asked(journal, key) for key in listed)))


def _keeping(journal: Journal, kind: str, request: Request, contents: Record) -> list[Entry]:
    """Draft the entry that keeps a record, unless it is kept. The first one stands."""
    key = kind + request.commitment
    if REQUESTS.record(journal, key, binned=True):
        return []
    record = {"time": journal.host.now(), "name": request.title, **contents}
    return [journal.draft(REQUESTS.put(key, record), audience=STORYTELLER)]


def ask(journal: Journal, requests: Sequence[KeptRequest]) -> None:
    together = [one.sealed.request.commitment for one in requests]
    entries = []
    for one in requests:
        contents = encode(one._replace(together=together))
        entries += _keeping(journal, ASKED, one.sealed.request, contents)
    journal.write(*entries)


def replying(journal: Journal, mine: Replied) -> list[Entry]:
    return _keeping(journal, REPLIED, mine.request, encode(mine))


def answered_by(done: Settlement) -> str:
    """Say why a second reply cannot be settled."""
    return f"{done.reply.who} has answered this request already. A request is settled once."


def settling(journal: Journal, settlement: Settlement) -> list[Entry]:
    done = settled(journal, settlement.request.commitment)
    if done and done != settlement:
        raise Refusal(answered_by(done))
    return _keeping(journal, SETTLED, settlement.request, {"result": encode(settlement)})


def passed_over(journal: Journal, settlement: Settlement) -> Replied | None:
    """Find this device's reply to the request, if the result is of someone else's."""
    mine = replied(journal, settlement.request.commitment)
    return mine if mine and mine.reply.number != settlement.reply.number else None


def vouches_for(journal: Journal, settlement: Settlement) -> bool:
    """Whether this device made the reply or settled it. A Refusal if it knows better."""
    commitment, theirs = settlement.request.commitment, settlement.reply
    mine, done = replied(journal, commitment), settled(journal, commitment)
    if passed_over(journal, settlement):
        mine = None
    if mine and mine.reply != theirs:
        raise Refusal("The reply in it has been changed since this device sent it.")
    if done and done != settlement:
        raise Refusal("This device has another result for the same request.")
    if mine or done:
        return True
    # A forgery that is sealed afresh has another commitment, but may keep a number of ours.
    for key, record in journal.records(REQUESTS.name).items():
        sent = record.get("reply")
        ours = sent.get("number") if isinstance(sent, dict) else record.get("secret")
        if ours in (theirs.number, settlement.secret) and not key.endswith(commitment):
            raise Refusal("Its request is not the one that this device has.")
    return False


class ListedRequest(NamedTuple):
    name: str
    time: int
    message: Request | Reply | Settlement


def _listed(record: Record) -> ListedRequest:
    message: Request | Reply | Settlement
    if record["id"].startswith(ASKED):
        message = decode(KeptRequest, record).sealed.request
    elif record["id"].startswith(REPLIED):
        message = decode(Replied, record).reply
    else:
        message = _settlement(record)
    return ListedRequest(decode(str, record.get("name")), decode(Time, record.get("time")), message)


REQUESTS = Shelf("requests", _listed)


def _newest(
    journal: Journal, wanted: Callable[[str], bool], most: int | None
) -> list[ListedRequest]:
    records = REQUESTS.records(journal)
    keys = sorted(filter(wanted, records), key=lambda key: str(records[key].get("time")).zfill(14))
    return list(filter(None, (REQUESTS.get(journal, key) for key in keys[::-1][:most])))


def unsettled(journal: Journal) -> list[ListedRequest]:
    here = journal.records(REQUESTS.name)
    return _newest(journal, lambda key: SETTLED + key.partition("-")[2] not in here, None)


def lately_settled(journal: Journal, most: int) -> list[ListedRequest]:
    return _newest(journal, lambda key: key.startswith(SETTLED), most)
