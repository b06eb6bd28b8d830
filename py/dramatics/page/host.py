"""What the screens need from the device."""

import time
from random import Random, SystemRandom

from dramatics.journal.store import Storage


class MemoryStorage(dict[str, str]):
    def set(self, key: str, text: str) -> None:
        self[key] = text

    def names(self) -> list[str]:
        return list(self)


class Host:
    """As it stands, a device with nothing on it: what pages are pre-rendered on."""

    def __init__(self, storage: Storage | None = None, random: Random | None = None) -> None:
        self.storage = MemoryStorage() if storage is None else storage
        self.random = random or SystemRandom()

    def d10(self) -> int:
        return self.random.randint(1, 10)

    def new_id(self) -> str:
        return f"{self.random.getrandbits(48):012x}"

    def secret(self) -> str:
        """256 random bits, in hexadecimal."""
        return self.random.randbytes(32).hex()

    def now(self) -> int:
        return int(time.time() * 1000)
