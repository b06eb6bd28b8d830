"""The addresses of relays, as people type them."""

import re

from dramatics.inputs.refusal import Refusal

MOST_RELAYS = 8
LONGEST_ADDRESS = 120
_ADDRESS = re.compile(
    r"(?:(?P<scheme>[a-z]+)://)?(?P<host>[a-z0-9][a-z0-9._-]*|\[[0-9a-f:]+\])"
    r"(?P<port>:\d{1,5})?(?P<path>/[\w./~%=?&-]*)?",
    re.IGNORECASE | re.ASCII,
)
_SCHEMES = {"wss": "wss", "https": "wss", "ws": "ws", "http": "ws"}


def _address(typed: str) -> str:
    found = _ADDRESS.fullmatch(typed) if len(typed) <= LONGEST_ADDRESS else None
    scheme = found and _SCHEMES.get((found["scheme"] or "wss").lower())
    if not found or not scheme or not (found["scheme"] or "." in found["host"]):
        raise Refusal(f"“{typed[:60]}” is not a relay’s address, such as wss://relay.example.org.")
    port, path = found["port"] or "", found["path"] or ""
    if port and int(port[1:]) not in range(1, 2**16):
        raise Refusal(f"“{typed}” has a port that does not exist.")
    return f"{scheme}://{found['host'].lower()}{port}{'' if path == '/' else path}"


def read_relays(text: str) -> list[str]:
    relays = list(dict.fromkeys(map(_address, re.findall(r"[^\s,;]+", text))))
    if not relays:
        raise Refusal("A table needs at least one relay.")
    if len(relays) > MOST_RELAYS:
        raise Refusal(f"A table can have at most {MOST_RELAYS} relays.")
    return relays
