"""The sections that features add to the sheet for play."""

from dramatics.screens.sheets.experience import ExperienceSection
from dramatics.screens.sheets.her_notes import HerNotes
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.sheets.states import HerStates

# One line beside her health, on the first screen.
BESIDE_HEALTH: list[type[SheetSection]] = [HerStates]
# Below her dots and powers, in this order.
BELOW_THE_DOTS: list[type[SheetSection]] = [HerNotes, ExperienceSection]
