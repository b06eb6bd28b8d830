"""A player's phone at a table."""

from __future__ import annotations

from collections.abc import Sequence
from urllib.parse import unquote

from dramatics.calculator.character import Character
from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS, PARTY
from dramatics.chronicle.journal.entries import Change, Entry, digest
from dramatics.chronicle.journal.folding import BINNED, TAKEN_AWAY
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import bringing, her_powers, messages, rights, shown_notes
from dramatics.chronicle.live_table.intake import Taken
from dramatics.chronicle.live_table.letters import ASK, ENTRY, LEAVE, MESSAGE, ORDER, Letter, id_for
from dramatics.chronicle.live_table.messages import Message, Response
from dramatics.chronicle.live_table.seat import lock_of, tag_of
from dramatics.chronicle.live_table.shown import is_house_rule, is_shared, shown
from dramatics.chronicle.live_table.table import LiveTable
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.chronicle.sending import character_link
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count

REMOVED = "The Storyteller has removed this phone from the table. What it has so far stays here."
CLOSED = "The Storyteller has closed the table. Everything stays on this phone."
NOT_HER_ENTRY = "At a live table you can undo only what was done on your own phone."
FROM_ELSEWHERE = "That would change the live table. Open it in another chronicle."
NOT_HER_RULES = "At a live table, only the Storyteller changes the house rules."
NEWS = "table news"  # a setting: what she has yet to be told of her characters
_QUOTED = 3


class PlayersTable(LiveTable):
    @property
    def characters(self) -> list[Character]:
        """Hers."""
        return list(filter(None, (CHARACTERS.get(self.journal, key) for key in self.seat.plays)))

    # Taking a seat.

    def ask(self, **wanted: object) -> None:
        """For a `character` by id, or a `sheet` as a link packs it. With neither, for none."""
        lock = lock_of(self.seat.keys[0])
        self.send(ASK, self.journal.host.new_id() if wanted else lock, {"lock": lock, **wanted})

    @property
    def asked(self) -> Letter | None:
        """Her latest request for a character."""
        ask = self.seating.asks().get(self.seat.me)
        return ask if ask and ask.record().keys() & {"character", "sheet"} else None

    @property
    def waiting_for(self) -> Character | None:
        """Whom she has asked for or brought, until the Storyteller answers."""
        if not ((ask := self.asked) and self.seating.is_open(ask)):
            return None
        sent = bringing.sent_with(ask)
        return sent.character if sent else CHARACTERS.get(self.journal, ask.record()["character"])

    def bring(self, source: Journal, character: Character) -> None:
        self.ask(sheet=character_link(source, character).get("character"), chronicle=source.id)

    def leave(self) -> None:
        self.send(LEAVE, "leave", {})
        self.reseat(self.seat._replace(leaving=True))

    # Messages to the Storyteller's phone.

    def tell_storyteller(self, type_: str, data: Record, key: str = "") -> str:
        """Gives the message's id. Those with one `key` are one message, as from a double tap."""
        key = digest(key) if key else self.journal.host.new_id()
        if not self.ready or (self.referee_is_older and self._players_are_newer):
            type_ += messages.ONCE_UPDATED
        self.send(MESSAGE, key, {"type": type_, "data": data})
        return key

    @property
    def referee_is_older(self) -> bool:
        """Whether the Storyteller's phone has the release that cannot read format 4."""
        orders = [e for e in self.post.by_kind[ORDER] if e.author in self.seating.storytellers]
        return bool(orders) and not any('"reads":' in order.text for order in orders)

    @property
    def _players_are_newer(self) -> bool:
        unnumbered = any(kind == ENTRY for kind, _ in self._unnumbered)
        return unnumbered or any(not e.text.startswith('{"v":3,') for e in self.post.by_kind[ENTRY])

    def answer_to(self, message_id: str) -> Response | None:
        return messages.answer_to(self.journal, self.seat.me, message_id)

    def unanswered(self) -> list[Message]:
        """Her messages that wait for the Storyteller's phone, the oldest first."""
        hers = sorted(each for each in self.post.by_kind[MESSAGE] if each.author == self.seat.me)
        waiting = (each for each in hers if self.answer_to(each.id) is None)
        return list(filter(None, (messages.read_message(e, self.seat.plays) for e in waiting)))

    # Writing.

    def _is_the_tables(self, change: Change) -> bool:
        """And not something that she keeps on her own phone."""
        record = self.journal.records(change.shelf).get(change.id, {})
        if change.do == "erase" and BINNED in record:
            return bool(record[BINNED] == TAKEN_AWAY)
        if change.shelf == CHARACTERS.name:
            return bool(record.get(PARTY) or change.data.get(PARTY))
        if change.shelf == settings.SETTINGS.name:
            return is_house_rule(change.id)
        if self._party_owners(change):
            return True
        history = self.journal.history(*change.subject) if record else []
        return any(each.id.startswith("~") for each in history)

    def _party_owners(self, change: Change) -> list[str]:
        """Those of the party whose power it is, or would be."""
        owners = her_powers.owners(self.journal, change) if change.shelf == SYSTEMS.name else []
        return [each for each in owners if is_shared(self.journal, (CHARACTERS.name, each))]

    def _may_change(self, change: Change) -> bool:
        plays = self.seat.plays
        if her_powers.is_hers(change, plays):
            return all(each in plays for each in self._party_owners(change))
        return rights.may_change(change, plays)

    def guard(self, entries: Sequence[Entry]) -> None:
        for entry in entries:
            for key in entry.undoes:
                if (target := self.journal.find(key)) and self.is_anothers(target):
                    raise Refusal(NOT_HER_ENTRY)
            for change in filter(self._is_the_tables, entry.changes):
                if entry.author != self.journal.author:
                    raise Refusal(FROM_ELSEWHERE)
                if not self._may_change(change):
                    raise Refusal(self._why_not(change))
                self.check_size(entry)

    def is_anothers(self, entry: Entry) -> bool:
        return entry.author != self.journal.author and (not self.ready or self.was_sent(entry.id))

    def _why_not(self, change: Change) -> str:
        if change.shelf == settings.SETTINGS.name:
            return NOT_HER_RULES
        whose = [change.id] if change.shelf == CHARACTERS.name else self._party_owners(change)
        for key in whose:
            other = key not in self.seat.plays and CHARACTERS.get(self.journal, key)
            if other and (awaited := self.waiting_for) and awaited.id == key and other == awaited:
                return f"The Storyteller has yet to accept you as {other.name}."
            if other and not change.data.get(PARTY):
                return f"{other.name} is not your character. The Storyteller can do that for you."
        return "At a live table, only the Storyteller can do that."

    def share(self, entries: Sequence[Entry]) -> None:
        plays, me = self.seat.plays, tag_of(self.seat.me)
        for entry in entries if plays else ():
            told = entry.author == me and shown(
                entry,
                author=me,
                sees=lambda change: rights.may_change(change, plays),
                knows=lambda subject: subject[0] == CHARACTERS.name and subject[1] in plays,
                sent=lambda key: (ENTRY, id_for(key)) in self._posted,
                tell=lambda roll: roll._replace(scene=""),
            )
            if told:
                self.send(ENTRY, told.id, told.record())
            if entry.author == me and (powers := her_powers.message_for(entry, plays)):
                self.tell_storyteller(her_powers.MESSAGE, powers, key=entry.id)
            for note in shown_notes.messages_for(self.journal, entry) if entry.author == me else ():
                self.tell_storyteller(shown_notes.MESSAGE, note, key=f"{entry.id} {note['id']}")

    # Hearing.

    def reseated(self) -> None:
        seating, seat = self.seating, self.seat
        if seat.me in seating.last:
            self.over = REMOVED + self._unheard(seating.last[seat.me])
            return
        keys = [*seat.keys, *seating.keys]
        # What shows that a new phone is the Storyteller's may be under a key that only it gives.
        known = seating.post.by_number[seat.founder] and seating.lock in ("", lock_of(keys[0]))
        keys = list(dict.fromkeys(keys if known else [*keys, *seating.strangers_keys]))
        locked_out = bool(seating.lock) and seating.lock not in map(lock_of, keys)
        self.reseat(seat._replace(keys=keys, plays=seating.plays(seat.me), locked_out=locked_out))

    def heard(self, new: Sequence[Letter], taken: Taken, *, first: bool, ordered: bool) -> None:  # noqa: ARG002
        if first or ordered:
            self.share_overlooked()
        if not self.seat.leaving:
            self.ask()
        if ordered or taken.changed:
            self._settle_in(taken.changed)
        if self.seating.closed and self.caught_up and not self.seating.gaps():
            heard = self.seating.heard
            self.over = CLOSED + (
                "" if heard is None else self._unheard(heard.get(self.seat.me, 0))
            )

    def _unheard(self, last: int) -> str:
        """Tell of her entries that came after the last of her letters that the Storyteller had."""
        late = [
            e.id for e in self.post.by_kind[ENTRY] if e.author == self.seat.me and e.number > last
        ]
        late += [key for kind, key in sorted(self._unnumbered) if kind == ENTRY]
        entries = list(filter(None, (self.journal.find(unquote(key)) for key in late)))
        return _tell_of(entries, "never reached the Storyteller")

    def _settle_in(self, changed: Sequence[Entry]) -> None:
        """Act once on each character that she is given, or loses."""
        journal, hers = self.journal, self.characters
        before, now = settings.get(journal, "plays").split(), [sheet.id for sheet in hers]
        if before == now:
            return
        news = " ".join(self._how_lost(key) for key in before if key not in now)
        withdrawn = [e for e in changed if e.author == journal.author and not journal.has(e.id)]
        news = news and news + _tell_of(withdrawn, "came too late to count")
        settings.choose(journal, {"plays": " ".join(now), NEWS: news})
        if hers:  # her rolls start from that sheet
            settings.keep_cast(journal, hers[0].game, [hers[0].id])
        for key in now:
            if key not in before:
                self._carry_over(key)

    def _how_lost(self, key: str) -> str:
        name = self.journal.records(CHARACTERS.name).get(key, {}).get("name", "Your character")
        if key in self.seat.plays:
            return f"The Storyteller has deleted {name}, or taken this character out of the party."
        if self.seating.player_of(key):
            return f"The Storyteller has given {name} to another phone."
        return f"The Storyteller has taken {name} back."

    def _carry_over(self, key: str) -> None:
        """Once, if she was given this character for bringing her."""
        me, journal = self.seat.me, self.journal
        after = max(span.after for span in self.seating.spans[me] if span.character == key)
        asks = (e for e in self.post.by_kind[ASK] if e.author == me and e.number <= after)
        ask = max(asks, default=None)
        if not ask or settings.get(journal, "brought") == ask.id:
            return
        if (sent := bringing.sent_with(ask)) and bringing.brought_id(me, sent.character.id) == key:
            settings.choose(journal, {"brought": ask.id})
            bringing.carry_over(journal, ask, sent.character)


def _tell_of(entries: Sequence[Entry], fate: str) -> str:
    """Give a sentence on what became of these entries of hers, to follow another."""
    if not entries:
        return ""
    words = [entry.what.rstrip(".") for entry in entries if entry.what]
    quoted = "; ".join(words[:_QUOTED]) + ("; and more" if words[_QUOTED:] else "")
    return f" {count(len(words) or 1, 'change')} of yours {fate}{quoted and f': {quoted}'}."
