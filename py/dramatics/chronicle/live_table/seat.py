"""A phone's place at a table, with its keys. It is kept beside the journal, and in no export."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from dramatics.chronicle.journal.entries import text_of
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.invite import Invite
from dramatics.chronicle.live_table.relays import read_relays
from dramatics.inputs.codec import check, custom, decode, encode, matching, stored_in_full
from dramatics.inputs.records import Record, json_in
from dramatics.inputs.refusal import Refusal

STORYTELLER, PLAYER, RETIRED = "storyteller", "player", "retired"
_TAG = 16  # characters


def tag_of(phone: str) -> str:
    """A phone's public key, as the `author` of its entries."""
    return phone[:_TAG]


def is_a_tag(author: str) -> bool:
    """Say whether an entry was made at a table. A device's own id is shorter."""
    return len(author) == _TAG


def lock_of(key: str) -> str:
    """Names a key to those who do not have it."""
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def key_after(key: str, seed: str) -> str:
    """Give a table's next key, which only those who have the seed can work out."""
    return hashlib.sha256(f"{seed} {key}".encode()).hexdigest()


_DAMAGED = "One of its keys is damaged."
HexKey = Annotated[str, matching("[0-9a-f]{64}", _DAMAGED)]


def _read_relays(value: object) -> list[str]:
    return read_relays(" ".join(map(str, decode(list[Any], value))))


@stored_in_full
class Seat(NamedTuple):
    role: str
    secret: HexKey
    me: HexKey  # this phone's public key, which it has at no other table
    founder: HexKey
    keys: Annotated[Sequence[HexKey], check(len, _DAMAGED)]  # the newest first
    relays: Annotated[Sequence[str], custom(_read_relays, list)]
    plays: Sequence[str] = ()  # as last heard, so that they are known before the letters are read
    locked_out: bool = False  # the table has a newer key
    leaving: bool = False  # once all is sent
    heir: Sequence[HexKey] = ()  # the secret and public keys of the phone that takes over
    seed: str = ""  # of later keys, so that a spare key can read on past a removal
    by_spare_key: bool = False  # until it has taken over, and made a new key
    earlier: Sequence[str] = ()  # the Storyteller's phones before this one, as authors

    @classmethod
    def of(cls, journal: Journal) -> Seat | None:
        try:
            return decode(cls, json_in(journal.seat))
        except Refusal:
            return None

    def keep(self, journal: Journal) -> None:
        journal.seat = text_of(encode(self))

    @property
    def invite(self) -> Invite:
        return Invite(self.keys[0], self.founder, self.relays)

    def for_the_wire(self) -> Record:
        return {
            "secret": self.secret,
            "me": self.me,
            "table": self.founder[:32],
            "keys": list(self.keys),
            # What is sent under an old key could be read by whoever was removed.
            "relays": [] if self.locked_out else list(self.relays),
            "awake": self.role == STORYTELLER,
        }
