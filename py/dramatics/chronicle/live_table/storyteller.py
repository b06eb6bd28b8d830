"""The Storyteller's phone at a table: what it shares, whom it seats, and what it answers."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, consequences, experience, rolls, settings, states
from dramatics.chronicle.characters import CHARACTERS, PARTY
from dramatics.chronicle.journal.entries import VERSION, Entry
from dramatics.chronicle.journal.folding import readable
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import bringing, messages, telling
from dramatics.chronicle.live_table.intake import Taken
from dramatics.chronicle.live_table.letters import (
    ENTRY,
    MESSAGE,
    ORDER,
    RETOLD,
    SNAPSHOT,
    Letter,
    id_for,
)
from dramatics.chronicle.live_table.seat import (
    RETIRED,
    STORYTELLER,
    Seat,
    key_after,
    lock_of,
    tag_of,
)
from dramatics.chronicle.live_table.seating import Takeover
from dramatics.chronicle.live_table.shown import is_shared, with_dice
from dramatics.chronicle.live_table.snapshots import Snapshots
from dramatics.chronicle.live_table.table import LIVE, WAITING, LiveTable
from dramatics.chronicle.live_table.telling import IN_SECRET
from dramatics.inputs.codec import decode, encode
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal

MOVED = "The table is now run from your new phone. Everything so far stays on this one too."
RETIRING = "The table is moving to a new phone. Make that change there, or cancel the move."
SPENT = (
    "That file no longer opens the table: it has been used, its move was cancelled, "
    "or a spare key has been used since."
)


class StorytellersTable(LiveTable):
    def __init__(self, journal: Journal, seat: Seat) -> None:
        self.snapshots = Snapshots(journal, tag_of(seat.me), self._send_snapshot)
        self._claimed: set[str] = set()
        super().__init__(journal, seat)

    # Sharing.

    def _send_snapshot(self, entry: Entry) -> None:
        self.send(SNAPSHOT, entry.id, entry.record())

    def guard(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            if entry.roll or any(is_shared(self.journal, each) for each in entry.subjects):
                if self.seat.role == RETIRED:
                    raise Refusal(RETIRING)
                self.check_size(entry)

    def in_party(self, key: str) -> bool:
        return bool(self.snapshots.since((CHARACTERS.name, key)))

    @property
    def in_secret(self) -> bool:
        return bool(settings.get(self.journal, IN_SECRET))

    def roll_in_secret(self, *, secret: bool) -> None:
        settings.choose(self.journal, {IN_SECRET: "1" if secret else ""})

    def shown(self, entry: Entry) -> Entry | None:
        me, since = tag_of(self.seat.me), self.snapshots.since
        return telling.for_players(self.journal, entry, author=me, since=since, sent=self.was_sent)

    def share(self, entries: Sequence[Entry]) -> None:
        if self.seat.role == RETIRED:
            return
        self.snapshots.hear(entries)
        for entry in entries:
            if (ENTRY, id_for(entry.id)) not in self._posted and (told := self.shown(entry)):
                self.send(ENTRY, told.id, told.record())
        states.follow_up(self.journal, entries)

    def has_unseen_dice(self, entry: Entry) -> bool:
        """Whether it is a roll of hers, made at the table, whose dice the players have not got."""
        throws = (entry.roll or {}).get("throws")
        mine = entry.author == tag_of(self.seat.me) and throws
        if not mine or (RETOLD, id_for(entry.id)) in self._posted or self.journal.undone(entry.id):
            return False
        told = self.shown(entry)
        return not (told and told.roll and told.roll.get("throws") == throws)

    def show_dice(self, key: str) -> None:
        entry = self.journal.find(key)
        if entry and self.has_unseen_dice(entry) and (roll := rolls.roll_in(self.journal, entry)):
            changes = told.changes if (told := self.shown(entry)) else ()
            retold = with_dice(roll, told and rolls.roll_in(self.journal, told), self.in_party)
            whole = Entry(
                key, entry.clock, entry.author, entry.time, entry.kind, retold.what, changes
            )
            self.send(RETOLD, key, whole._replace(roll=encode(retold), of=entry.of).record())

    # Seating.

    def order(self, do: str, *, key: str = "", under: str = "", **details: object) -> None:
        self.send(ORDER, key or self.journal.host.new_id(), {"do": do, **details}, under=under)

    def call_it(self, name: str) -> None:
        if self.ready and name != self.seating.name and self.seat.role != RETIRED:
            self.order("name", key=f"name {len(self.post.by_kind[ORDER])}", name=name)

    def phones(self) -> dict[str, Letter]:
        """Each player's, with the last thing that it asked."""
        return {
            phone: ask
            for phone, ask in self.seating.asks().items()
            if self.seating.plays(phone) or self.seating.has_key(ask, self.seat.keys[0])
        }

    def wanted(self, ask: Letter) -> Character | None:
        """Whom a phone is waiting to play: one of the party, or one that it brings."""
        record = ask.record()
        if not self.seating.is_open(ask):
            return None
        with suppress(Refusal):
            if sent := bringing.sent_with(ask):
                sheet = sent.character
                return sheet._replace(id=bringing.brought_id(ask.author, sheet.id))
            if self.in_party(key := decode(str, record.get("character"))):
                return CHARACTERS.get(self.journal, key)
        return None

    def accept(self, phone: str, *, award: bool = False) -> None:
        """Experience that a brought character has not spent comes with her only by an `award`."""
        journal, ask = self.journal, self.phones().get(phone)
        if not ask or not (character := self.wanted(ask)):
            return
        if not CHARACTERS.record(journal, character.id) and (sent := bringing.sent_with(ask)):
            if not characters.has_room(journal, character.game):
                raise Refusal(f"A party is at most {LARGEST_PARTY}.")
            joining = character._replace(experience=min(0, character.experience))
            sheet = CHARACTERS.put(character.id, joining.record() | {PARTY: True})
            moves = bringing.powers_for(journal, phone, character.id, list(sent.moves))
            journal.change(sheet, *moves, what=f"{character.name} joins the party.", kind="note")
            if award and (points := character.experience) > 0:
                journal.write(experience.awarding(journal, character, points, "from before"))
        self.give(character.id, phone)

    def _heard_from(self, phone: str) -> int:
        return max(self.post.by_number[phone], default=0)

    def decline(self, phone: str) -> None:
        self.order("decline", phone=phone, after=self._heard_from(phone))

    def give(self, character: str, phone: str) -> None:
        if not self.in_party(character):
            raise Refusal("Only someone in the party can be given to a player.")
        if self.seating.player_of(character) != phone:
            self.take_back(character)
        self.order("give", phone=phone, character=character, after=self._heard_from(phone))

    def take_back(self, character: str) -> None:
        for phone in list(self.seating.spans):
            if character in self.seating.plays(phone):
                self.order(
                    "take_back", phone=phone, character=character, last=self._heard_from(phone)
                )

    def _change_key(self, key: str, do: str, **details: object) -> None:
        """Give the order under the old key, which is all that the players have."""
        seat, lock = self.seat, lock_of(key)
        self.order(do, key=f"lock {lock}", under=seat.keys[0], lock=lock, **details)
        self.reseat(seat._replace(keys=[key, *seat.keys], by_spare_key=False))
        self.order("keys", key=f"keys {lock}", under=key, keys=list(seat.keys))

    def remove(self, phone: str) -> None:
        key = key_after(self.seat.keys[0], self.seat.seed or self.journal.host.secret())
        self._change_key(key, "remove", phone=phone, last=self.post.unbroken(phone))

    def close(self) -> None:
        self.reseat(self.seat._replace(leaving=True))
        self._finish_closing()

    def _finish_closing(self) -> None:
        """Once this phone has caught up, so that each player can be told what never arrived."""
        if self.seat.leaving and self.caught_up:
            heard = {phone: self.post.unbroken(phone) for phone in self.seating.spans}
            self.order("close", key="close", heard=heard)

    # Passing to another phone.

    def name_spare(self, phone: str) -> None:
        self.reseat(self.seat._replace(seed=self.seat.seed or self.journal.host.secret()))
        self.order("heir", phone=phone)

    def start_moving(self, secret: str, phone: str) -> None:
        self.order("heir", phone=phone)
        self.reseat(self.seat._replace(role=RETIRED, heir=[secret, phone]))

    def cancel_move(self) -> None:
        if self.seat.role == RETIRED and self.seat.me not in self.seating.last:
            self.order("dismiss", phone=self.seat.heir[1])
            self.reseat(self.seat._replace(role=STORYTELLER, heir=()))
            self.snapshots.level_all()

    @property
    def taking_over(self) -> bool:
        return self.seat.me not in self.seating.storytellers

    @property
    def state(self) -> str:
        return WAITING if super().state == LIVE and self.taking_over else super().state

    def _take_over(self) -> None:
        """Read all that the relays have, under each key in turn, and then claim the table."""
        seat, seating, old = self.seat, self.seating, self.seating.storyteller
        if seating.lock and seating.lock not in map(lock_of, seat.keys):
            if lock_of(key := key_after(seat.keys[0], seat.seed)) == seating.lock:
                self.reseat(seat._replace(keys=[key, *seat.keys]))
            return
        read = self.connected and all(relay.state in ("live", "down") for relay in self.relays)
        if read and not self.stale and seating.heirs.get(seat.me) and old not in seating.gaps():
            claim = Takeover(self._heard_from(old), old, self.journal.storage.note("author"))
            self.order("take_over", key="take over", under=seat.keys[0], **encode(claim))

    def _start_afresh(self) -> None:
        """Shut out the old phone, which may be in other hands, and whoever it had removed."""
        self.reseat(self.seat._replace(seed=""))
        self._change_key(key_after(self.seat.keys[0], self.seat.secret), "new_key")
        self.snapshots.make_good()

    # Hearing.

    def reseated(self) -> None:
        seating, me = self.seating, self.seat.me
        claim = seating.takeovers.get(me)
        used_elsewhere = claim and claim.device != self.journal.storage.note("author")
        dismissed = self.taking_over and seating.heirs.get(me) is False
        if used_elsewhere or dismissed:
            self.over = SPENT
        elif me in seating.last and self.post.by_number[seating.storyteller]:
            self.over = MOVED
        elif self.taking_over and seating.closed:
            self.over = "That table has been closed."
        earlier = [tag_of(phone) for phone in seating.storytellers if phone != me]
        self.reseat(self.seat._replace(earlier=earlier))

    def _undo_overruled(self, entries: Sequence[Entry]) -> None:
        """Take off the sheets what a player has applied of a roll that was undone meanwhile."""
        journal = self.journal
        for entry in entries:
            applies = entry.kind in (consequences.COST, consequences.EFFECTS)
            again = journal.undone(rolls.key_of(entry.of)) or not entry.id.endswith(entry.kind)
            players = entry.author not in map(tag_of, self.seating.storytellers)
            doubtful = applies and again and players and journal.has(entry.id)
            if doubtful and consequences.undone_by_another(journal, entry.of, entry.author):
                journal.undo(entry.id)

    def heard(self, new: Sequence[Letter], taken: Taken, *, first: bool, ordered: bool) -> None:
        for letter in new:
            if letter.kind == SNAPSHOT and letter.author in self.seating.storytellers:
                with suppress(Refusal, ValueError):
                    self.snapshots.note(readable(letter.record()))
        if self.seat.role == RETIRED:
            return
        # A new phone must have read the old one's letters, to know what players already have.
        if self.taking_over:
            self.ready = False
            self._take_over()
            return
        if self.seat.by_spare_key:
            self._start_afresh()
        if first:
            self.order("name", key=f"here {VERSION}", name=self.seating.name, reads=VERSION)
            self.snapshots.level_all()
            self.share_overlooked()
        if taken.changed:
            self.snapshots.hear(taken.changed)
            self._undo_overruled(taken.changed)
            states.follow_up(self.journal, taken.changed)
        reused = (e for e in new if self.post.by_number[e.author][e.number][0] != e)
        for letter in (*taken.clashes, *reused):
            if letter.author not in self.seating.storytellers and self.seating.counts(letter):
                self.order("void", key=letter.fingerprint, letter=letter.fingerprint)
        if first or ordered or any(each.kind == MESSAGE for each in new):
            self._claim_messages()
        self._finish_closing()

    def _waiting(self) -> dict[str, tuple[Letter, messages.Message]]:
        """Give the messages to act on. None is thrown from sheets that are out of date."""
        waiting = {}
        for letter in () if self.stale else sorted(self.post.by_kind[MESSAGE]):
            phone = letter.author
            if messages.answer_to(self.journal, phone, letter.id) or not self.seating.counts(
                letter
            ):
                continue
            message = messages.read_message(letter, self.seating.plays(phone, letter.number))
            if message and message.type in messages.HANDLERS:
                waiting[messages.key_of(phone, letter.id)] = letter, message
            elif message:
                self.newer = True
        return waiting

    def _claim_messages(self) -> None:
        for key in self._waiting():
            if key not in self._claimed:
                self._claimed.add(key)
                self.wire("claim", key)

    def claimed(self, key: str) -> Sequence[Entry]:
        self._claimed.discard(key)
        if self.seat.role != RETIRED and (found := self._waiting().get(key)):
            return messages.handle(self.journal, found[0].author, found[1])
        return ()
