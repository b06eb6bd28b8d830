"""Each game's importer, loaded when a sheet is first read."""

from functools import cache
from importlib import import_module

from dramatics.calculator.stats import GAMES
from dramatics.importing.reading.importer import Importer
from dramatics.importing.reading.vocabulary import Vocabulary, merged


@cache
def importers() -> dict[str, Importer]:
    return {game: import_module(f"dramatics.{game}.importing").IMPORTER for game in GAMES}


@cache
def every_word() -> Vocabulary:
    return merged([importer.words for importer in importers().values()])
