"""AES (FIPS 197), for PDFs that are locked against editing but open with no password.

pypdf leaves this to C extensions, which the page cannot load. It guards no secret.
"""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce
from operator import getitem, xor

BLOCK = 16
Tables = list[list[int]]  # for each byte of a block, what each value of it adds to the result


def _times(byte: int, factor: int) -> int:
    """In AES's field of 256 values."""
    product = 0
    while factor:
        product ^= byte * (factor & 1)
        byte, factor = (byte << 1) ^ (0x11B * (byte >> 7)), factor >> 1
    return product


@cache
def _box() -> list[int]:
    powers = [1]
    while len(powers) < 255:
        powers.append(_times(powers[-1], 3))
    inverses = {0: 0} | {byte: powers[-exponent] for exponent, byte in enumerate(powers)}
    spread = (reduce(xor, (inverses[byte] << bits for bits in range(5))) for byte in range(256))
    return [(each ^ each >> 8 ^ 0x63) & 0xFF for each in spread]


def _tables(box: Sequence[int], shift: int, mix: Sequence[int]) -> Tables:
    """A round's three steps in one: substitute bytes, shift rows and mix columns."""
    columns = [bytes(_times(byte, factor) for factor in mix) for byte in box]
    tables = []
    for place in range(BLOCK):
        column, row = divmod(place, 4)
        bits = 32 * (3 - (column - shift * row) % 4)
        tables.append([int.from_bytes(each[-row:] + each[:-row]) << bits for each in columns])
    return tables


@cache
def _forwards() -> tuple[Tables, Tables]:
    """For most rounds, and for the last, which does not mix."""
    return _tables(_box(), 1, (2, 1, 1, 3)), _tables(_box(), 1, (1, 0, 0, 0))


@cache
def _backwards() -> tuple[Tables, Tables, Tables]:
    """The same, and one that only unmixes, for the keys."""
    box, unmix = sorted(range(256), key=_box().__getitem__), (14, 9, 13, 11)
    return _tables(box, -1, unmix), _tables(box, -1, (1, 0, 0, 0)), _tables(range(256), 0, unmix)


def _round(tables: Tables, state: int, key: int) -> int:
    return reduce(xor, map(getitem, tables, state.to_bytes(BLOCK)), key)


def _round_keys(key: bytes) -> list[int]:
    size, constant, box = len(key) // 4, 1, bytes(_box())
    words = [key[start : start + 4] for start in range(0, len(key), 4)]
    for number in range(size, 4 * (size + 7)):
        word, added = words[-1], 0
        if number % size == 0:
            word, added = (word[1:] + word[:1]).translate(box), constant << 24
            constant = _times(constant, 2)
        elif size == 8 and number % size == 4:
            word = word.translate(box)
        words.append((int.from_bytes(word) ^ added ^ int.from_bytes(words[-size])).to_bytes(4))
    return _blocks(b"".join(words))


def _blocks(data: bytes) -> list[int]:
    return [int.from_bytes(data[start : start + BLOCK]) for start in range(0, len(data), BLOCK)]


def _cipher(block: int, keys: Sequence[int], most: Tables, last: Tables) -> int:
    state = block ^ keys[0]
    for key in keys[1:-1]:
        state = _round(most, state, key)
    return _round(last, state, keys[-1])


def cbc_encrypt(key: bytes, iv: bytes, data: bytes) -> bytes:
    """Checking the empty password takes this."""
    keys, chain = _round_keys(key), _blocks(iv)
    for block in _blocks(data):
        chain.append(_cipher(block ^ chain[-1], keys, *_forwards()))
    return b"".join(block.to_bytes(BLOCK) for block in chain[1:])


@lru_cache(maxsize=4)  # a field's strings share a key, and with AES-256 a whole file does
def _keys_backwards(key: bytes) -> list[int]:
    *_, unmix = _backwards()
    first, *middle, final = reversed(_round_keys(key))
    return [first, *(_round(unmix, each, 0) for each in middle), final]


def cbc_decrypt(key: bytes, iv: bytes, data: bytes) -> bytes:
    keys, (most, last, _) = _keys_backwards(key), _backwards()
    pairs = zip(_blocks(data), _blocks(iv + data), strict=False)
    return b"".join((_cipher(now, keys, most, last) ^ then).to_bytes(BLOCK) for now, then in pairs)
