"""A phone's place at a table, with its keys. It is kept beside the journal, and in no export."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from dramatics.inputs.records import Record, json_in, typed
from dramatics.inputs.refusal import Refusal
from dramatics.journal.entries import text_of
from dramatics.journal.journal import Journal
from dramatics.live_table.invite import Invite
from dramatics.live_table.relays import read_relays

STORYTELLER, PLAYER, RETIRED = "storyteller", "player", "retired"


def tag_of(phone: str) -> str:
    """A phone's public key, as the `author` of its entries."""
    return phone[:16]


def lock_of(key: str) -> str:
    """Names a key to those who do not have it."""
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def read_key(value: object) -> str:
    if not re.fullmatch("[0-9a-f]{64}", key := typed(value, str)):
        raise Refusal("One of its keys is damaged.")
    return key


class Seat(NamedTuple):
    role: str
    secret: str
    me: str  # this phone's public key, which it has at no other table
    founder: str
    keys: Sequence[str]  # the newest first
    relays: Sequence[str]
    plays: Sequence[str] = ()  # as last heard, so that they are known before the letters are read
    locked_out: bool = False  # the table has a newer key
    leaving: bool = False  # once all is sent
    heir: Sequence[str] = ()  # the secret and public keys of the phone that takes over

    @classmethod
    def read(cls, record: Record) -> Seat:
        if not (keys := [read_key(each) for each in typed(record.get("keys"), list)]):
            raise Refusal("One of its keys is damaged.")
        return cls(
            typed(record.get("role"), str),
            read_key(record.get("secret")),
            read_key(record.get("me")),
            read_key(record.get("founder")),
            keys,
            read_relays(" ".join(map(str, typed(record.get("relays"), list)))),
            [typed(each, str) for each in typed(record.get("plays", []), list)],
            record.get("locked_out") is True,
            record.get("leaving") is True,
            [read_key(each) for each in typed(record.get("heir", []), list)],
        )

    @classmethod
    def of(cls, journal: Journal) -> Seat | None:
        try:
            return cls.read(typed(json_in(journal.seat), dict))
        except Refusal:
            return None

    def keep(self, journal: Journal) -> None:
        journal.seat = text_of(self._asdict())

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
