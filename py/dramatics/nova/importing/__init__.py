"""Reading Aberrant and Chronicles of Darkness sheets as Nova."""

from dramatics.importing.reading.importer import Importer
from dramatics.nova.importing.foundry import read_actor
from dramatics.nova.importing.meaning import claim, read_sheet
from dramatics.nova.importing.words import WORDS

IMPORTER = Importer(WORDS, claim, read_sheet, read_actor)
