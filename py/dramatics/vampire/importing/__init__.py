"""Reading Vampire sheets."""

from dramatics.importing.reading.importer import Importer
from dramatics.vampire.importing.foundry import read_actor
from dramatics.vampire.importing.meaning import claim, read_sheet
from dramatics.vampire.importing.mrgone import read_mrgone
from dramatics.vampire.importing.words import WORDS

IMPORTER = Importer(WORDS, claim, read_sheet, read_actor, read_mrgone)
