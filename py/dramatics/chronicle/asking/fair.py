"""Commitments, and dice that follow from a secret and a reply."""

import json
from collections.abc import Iterator
from itertools import count

from dramatics.inputs.records import Record

_EVEN = 250  # the bytes below this fall equally on the ten faces


def exact_bytes(record: Record) -> bytes:
    """A record has one spelling, so nobody can respell it to get other dice."""
    return json.dumps(record, sort_keys=True, separators=(",", ":")).encode()


def fingerprint(data: bytes) -> str:
    import hashlib  # noqa: PLC0415

    return hashlib.sha256(data).hexdigest()


def faces(secret: str, reply: bytes) -> Iterator[int]:
    import hmac  # noqa: PLC0415

    for block in count():
        drawn = hmac.digest(bytes.fromhex(secret), block.to_bytes(4, "big") + reply, "sha256")
        yield from (byte % 10 + 1 for byte in drawn if byte < _EVEN)
