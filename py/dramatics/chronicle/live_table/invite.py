"""The link by which a player joins. All of it is in the fragment, which no server is sent."""

from __future__ import annotations

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from typing import NamedTuple

from dramatics.chronicle.live_table.relays import read_relays
from dramatics.inputs.refusal import Refusal

PATH = "table"
CUT_SHORT = (
    "This link has been cut short or changed. Ask the Storyteller to send it again, "
    "or scan the QR code."
)
NEWER = "This link is from a newer release of Dramatics. Reload the page while you are online."
_FORMAT = 1
_IN_A_LINK = re.compile(r"(?:^|[#&]|%23)join(?:=|%3D|$)([\w-]{0,2000})", re.ASCII)


def _check(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


class Invite(NamedTuple):
    key: str  # that entries are encrypted with
    founder: str  # the public key of the phone that opened the table
    relays: Sequence[str]

    def link(self, site: str) -> str:
        data = bytes([_FORMAT]) + bytes.fromhex(self.key + self.founder)
        data += " ".join(self.relays).encode()
        return f"{site}{PATH}/#join={urlsafe_b64encode(data + _check(data)).decode().rstrip('=')}"

    @classmethod
    def read(cls, text: str) -> Invite | None:
        """From a fragment, or a message that has the whole link in it."""
        if not (found := _IN_A_LINK.search(text)):
            return None
        try:
            whole = urlsafe_b64decode(f"{found[1]}==")
        except ValueError:
            raise Refusal(CUT_SHORT) from None
        data = whole[:-4]
        if not data or _check(data) != whole[-4:]:
            raise Refusal(CUT_SHORT)
        if data[0] != _FORMAT:
            raise Refusal(NEWER)
        relays = read_relays(data[65:].decode(errors="replace"))
        return cls(data[1:33].hex(), data[33:65].hex(), relays)
