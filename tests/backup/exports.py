"""An export of each stored format, written by the release that had it. Never edit them."""

import json
from pathlib import Path

from dramatics.journal.journal import FILES, key_of
from tests.tabs import Storage

STORED = Path(__file__).parent / "stored"
EXPORTS = [json.loads(path.read_bytes()) for path in sorted(STORED.glob("version-?.json"))]


def as_storage(export):
    if export["version"] == 1:
        shelves = ("settings", "characters", "systems", "scenes", "log")
        files = {f"dramatics:{shelf}": {"items": export[shelf]} for shelf in shelves}
    else:
        files = {key_of(file): {s: export[s] for s in shelves} for file, shelves in FILES.items()}
    version = {"version": export["version"]}
    return Storage({key: json.dumps(version | each) for key, each in files.items()})
