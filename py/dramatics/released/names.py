"""Functions and values that were released, and that the app now has no use for."""

import json
from collections.abc import Sequence

from dramatics import catalog
from dramatics.attempts import scales
from dramatics.attempts.pool import Pool
from dramatics.dice.spread import Spread
from dramatics.importing import Imported, read_character
from dramatics.nova.commands import SHORT_NAMES as _NOVA
from dramatics.vampire.commands import SHORT_NAMES as _VAMPIRE

UNHURT = "unhurt"
EXTRAS = tuple(extra for game in catalog.games() for extra in game.extras)
SHORT_NAMES = _NOVA | _VAMPIRE


def together(pools: Sequence[Pool] = (), *, helpers: Sequence[Pool] = ()) -> Spread:
    return scales.together([*pools, *helpers])


def read_pasted(raw: str) -> Imported:
    return read_character(raw)


def read_foundry(actor: object) -> Imported:
    return read_character(json.dumps(actor))
