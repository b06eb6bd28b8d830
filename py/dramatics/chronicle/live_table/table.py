"""One phone at one table: what it hears from the wire, and what it posts. Roles build on this.

The wire (static/js/table/wire.js) numbers, signs, encrypts and carries letters. Its calls:

| connect(seat or None) | then "post"(me, lines, status) with every letter kept, and as more come |
| post(kind, id, text, key) | a letter, which comes back numbered like any other |
| audit() | compare everything with each relay |
| claim(id) | then "claimed"(me, id), in one of this phone's tabs at a time |
| pack(), unpack(events) | "packed"(me, events) is all that it has, for another phone |
| erase(me) | forget a table |
| identify(secret) | then "identified"(secret, its public key) |
| test(relay) | then "tested"(relay, [what happened, detail]) |

A status has the `relays`, whether anything is `unsent`, the `progress` of catching up, the authors
of `newer` events, whether this phone's own letters are `known` yet, and why it may fall `asleep`.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Entry, text_of
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import letters
from dramatics.chronicle.live_table.intake import Intake, Taken
from dramatics.chronicle.live_table.letters import ENTRY, GAP, ORDER, Letter, Post, id_for
from dramatics.chronicle.live_table.seat import PLAYER, Seat, tag_of
from dramatics.chronicle.live_table.seating import Seating
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

LIVE, WAITING, OFFLINE = "live", "waiting", "offline"
TOO_LARGE = (
    f"That is too large for a live table, which takes {letters.LARGEST:,} characters at once."
)
_LOOK_BACK = 20  # entries that were posted, among which one that was not might still be


class Relay(NamedTuple):
    url: str
    state: str  # calling, reading, down, or live once this phone has all that it holds
    refusal: str  # in its own words


class LiveTable:
    def __init__(self, journal: Journal, seat: Seat) -> None:
        self.journal = journal
        self.seat = seat
        self.wire = journal.host.call_wire
        self.post = Post()
        self.seating = Seating(seat.founder, self.post)
        self.relays: list[Relay] = []
        self.ready = False  # the letters that this phone keeps have been read
        self.newer = False  # somebody at the table has a newer release
        self.progress: Sequence[int] = ()  # while catching up: so many letters of so many
        self.asleep = ""  # "tap" if the screen stays on only after one, or "never"
        self._skipped: set[str] = set()  # the phones that have sent what this one cannot read
        self.over = ""  # why this phone is no longer at the table
        self._unsent = False
        self._unnumbered: set[tuple[str, str]] = set()
        self._posted: set[tuple[str, str]] = set()
        self._unjudged: set[str] = set()  # undos, which may name an entry that has yet to come
        self._early: list[Entry] = []
        self._gaps_seen: dict[str, int] = {}
        self.gaps: dict[str, int] = {}
        journal.signature = tag_of(seat.me)
        journal.guards.append(self.guard)
        journal.watchers.append(self._written)
        self.wire("connect", seat.for_the_wire())

    def disconnect(self) -> None:
        self.journal.signature = ""
        self.journal.guards.remove(self.guard)
        self.journal.watchers.remove(self._written)
        self.wire("connect", None)

    def reseat(self, seat: Seat) -> None:
        before, self.seat = self.seat, seat
        if Seat.of(self.journal) != seat:
            seat.keep(self.journal)
        if before.for_the_wire() != seat.for_the_wire():
            self.relays = []
            self.wire("connect", seat.for_the_wire())

    def cut_off(self) -> None:
        """Note that there is no wire to call the relays with."""
        self.relays = [Relay(url, "down", "") for url in self.seat.relays]

    # How things stand.

    @property
    def connected(self) -> bool:
        return any(relay.state == "live" for relay in self.relays)

    @property
    def catching_up(self) -> bool:
        if not self.relays:  # the wire has yet to say
            return not self.seat.locked_out
        states = {relay.state for relay in self.relays}
        return "reading" in states or ("calling" in states and "live" not in states)

    @property
    def caught_up(self) -> bool:
        """Whether this phone has all that the relays within its reach hold."""
        return self.connected and not self.catching_up

    @property
    def stale(self) -> bool:
        """Whether its sheets lack entries from a newer release. A removed player's do not count."""
        seating = self.seating
        players = {phone for phone, spans in seating.spans.items() if spans} - seating.last.keys()
        skipped = not self._skipped.isdisjoint([*players, *seating.storytellers])
        return skipped or seating.newer or self.journal.has_newer

    @property
    def unsent(self) -> bool:
        return self._unsent or bool(self._unnumbered or self._early)

    @property
    def state(self) -> str:
        if not self.connected and not self.catching_up:
            return OFFLINE
        return LIVE if self.caught_up and not self.unsent else WAITING

    def phone_name(self, phone: str) -> str:
        """After the character that it plays, or last played."""
        if phone in self.seating.storytellers:
            return "the Storyteller’s phone"
        spans = self.seating.spans.get(phone, [])
        for key in (*self.seating.plays(phone), *(span.character for span in reversed(spans))):
            if character := CHARACTERS.get(self.journal, key, binned=True):
                return f"{character.name}’s phone"
        return f"phone {code_of(phone)}"

    def thrower(self, author: str) -> str:
        """Whose phone made an entry, if it was made at this table."""
        phones = (*self.seating.storytellers, *self.seating.spans)
        return next((self.phone_name(each) for each in phones if tag_of(each) == author), "")

    # Posting.

    def send(self, kind: str, key: str, record: Record, *, under: str = "") -> None:
        """`under` is an older key to encrypt it with."""
        text = text_of(record)
        if (kind, letter_id := id_for(key)) not in self._posted and len(text) <= letters.LARGEST:
            self._posted.add((kind, letter_id))
            self._unnumbered.add((kind, letter_id))
            self.wire("post", kind, letter_id, text, under)

    def was_sent(self, key: str) -> bool:
        """Whether the table has an entry with this id, from anyone."""
        letter_id = id_for(key)
        counted = any(map(self.seating.counts, self.post.by_id.get(letter_id, ())))
        return counted or (ENTRY, letter_id) in self._posted

    def guard(self, entries: Sequence[Entry]) -> None:
        """Refuse what this phone may not write."""
        raise NotImplementedError

    def share(self, entries: Sequence[Entry]) -> None:
        """Post whatever others may see of these. It does no harm to do it twice."""
        raise NotImplementedError

    def check_size(self, entry: Entry) -> None:
        if len(text_of(entry.record())) > letters.LARGEST:
            raise Refusal(TOO_LARGE)

    def _written(self, entries: Sequence[Entry]) -> None:
        if self.ready:
            self.share(sorted(entries, key=lambda each: each.order))
        else:
            self._early += entries

    def share_overlooked(self) -> None:
        """What was written just before the page closed, or before the letters had been read."""
        overlooked, posted = {each.id: each for each in self._early}, 0
        for entry in self.journal.newest(text_of({"author": tag_of(self.seat.me)})[1:-1]):
            overlooked[entry.id] = entry
            if (posted := posted + ((ENTRY, id_for(entry.id)) in self._posted)) >= _LOOK_BACK:
                break
        self._early = []
        self._written(list(overlooked.values()))

    # Hearing.

    def hear(self, lines: Iterable[str], status: Record) -> bool:
        """Whether there is news, and not just this phone's own letters coming back."""
        self.relays = [Relay(*each) for each in status["relays"]]
        self._unsent = status["unsent"]
        self.progress, self.asleep = status["progress"] or (), status["asleep"]
        self._skipped.update(status["newer"])
        if not status["known"]:
            return False
        new = self.post.add(lines)
        mine = {(each.kind, each.id) for each in new if each.author == self.seat.me}
        self._posted |= mine
        self._unnumbered -= mine
        ids = dict.fromkeys(each.id for each in new if each.id in self.post.by_id)
        if ordered := any(each.kind == ORDER for each in new):
            self.seating = Seating(self.seat.founder, self.post)
            self.reseated()
            ids = dict.fromkeys(self.post.by_id)
        if self.over:
            return False
        first, self.ready = not self.ready, True
        taken = self._take(ids) if ids else Taken([], [])
        self._skipped.update(letter.author for letter in new if letter.kind not in letters.KINDS)
        self.newer |= self.stale
        self.heard(new, taken, first=first, ordered=ordered)
        if new:
            self.gaps = self.seating.gaps()
        self._mind_gaps(new if not first else [])
        return bool(taken.changed) or any(each.id not in self.post.by_id for each in new)

    def _take(self, ids: dict[str, None]) -> Taken:
        intake = Intake(self.journal, self.seating, storyteller=self.seat.role != PLAYER)
        ids |= dict.fromkeys(self._unjudged)
        taken = intake.take(ids)
        self._unjudged = intake.refused_undos()
        self._skipped |= intake.newer
        return taken

    def reseated(self) -> None:
        """The Storyteller has given an order."""

    def heard(self, new: Sequence[Letter], taken: Taken, *, first: bool, ordered: bool) -> None:
        raise NotImplementedError

    def _mind_gaps(self, new: Sequence[Letter]) -> None:
        if any(each.kind == GAP and each.author != self.seat.me for each in new):
            self.wire("audit")
        if self.caught_up and self.gaps and self.gaps != self._gaps_seen:
            self._gaps_seen = self.gaps
            self.wire("audit")
            first_missing = [f"{tag_of(each)}-{self.post.unbroken(each)}" for each in self.gaps]
            self.send(GAP, " ".join(first_missing)[:300], {})


def code_of(phone: str) -> str:
    """Enough for two people in a room to agree on which phone is meant."""
    return phone[:4].upper()
