"""An export of each earlier format, written by the release that had it. Never edit them."""

import json
from pathlib import Path

from tests.tabs import Storage

STORED = Path(__file__).parent / "stored"
EXPORTS = [json.loads(path.read_bytes()) for path in sorted(STORED.glob("version-[12].json"))]
_TABLE = ("settings", "characters", "systems", "scenes", "requests", "changes")


def texts_of(export):
    """As its release would have had it in localStorage."""
    if export["version"] == 1:
        shelves = ("settings", "characters", "systems", "scenes", "log")
        files = {shelf: {"items": export[shelf]} for shelf in shelves}
    else:
        files = {
            "2:table": {s: export.get(s, []) for s in _TABLE},
            "2:log": {"log": export.get("log", [])},
        }
    version = {"version": export["version"]}
    return {f"dramatics:{name}": json.dumps(version | file) for name, file in files.items()}


def as_storage(export):
    return Storage(texts_of(export))
