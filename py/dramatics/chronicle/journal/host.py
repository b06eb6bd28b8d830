"""What the app needs from the device: storage, dice and the time."""

import time
from collections.abc import Sequence
from random import Random, SystemRandom

from dramatics.chronicle.journal.storage import MemoryStorage, Storage


class Host:
    """As it stands, a device with nothing on it: what pages are pre-rendered on."""

    relays: Sequence[str] = ()  # that the site offers for a live table

    def __init__(self, storage: Storage | None = None, random: Random | None = None) -> None:
        self.storage: Storage = MemoryStorage() if storage is None else storage
        self.random = random or SystemRandom()

    def call_wire(self, name: str, *details: object) -> None:
        """What carries a live table: see live_table/table.py. It answers later, to `Presence`."""

    def d10(self) -> int:
        return self.random.randint(1, 10)

    def new_id(self) -> str:
        return f"{self.random.getrandbits(48):012x}"

    def secret(self) -> str:
        """256 random bits, in hexadecimal."""
        return self.random.randbytes(32).hex()

    def now(self) -> int:
        return int(time.time() * 1000)
