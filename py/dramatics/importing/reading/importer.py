"""What a game supplies, so that its sheets can be read."""

from collections.abc import Callable
from typing import NamedTuple

from dramatics.importing.reading.findings import Imported
from dramatics.importing.reading.foundry import Actor
from dramatics.importing.reading.pdf import PdfForm
from dramatics.importing.reading.sheet import Transcript
from dramatics.importing.reading.vocabulary import Vocabulary


class Importer(NamedTuple):
    words: Vocabulary
    claim: Callable[
        [Transcript], int
    ]  # the game with the highest takes the sheet; it may refuse it
    read: Callable[[Transcript], Imported]
    # Each gives None for a file that is not this game's.
    actor: Callable[[Actor], Transcript | None]
    form: Callable[[PdfForm], Transcript | None] = lambda _: None
