"""The sections that features add to the sheet for play."""

from dramatics.screens.sheets.sections import SheetSection

# One line beside her health, on the first screen.
BESIDE_HEALTH: list[type[SheetSection]] = []
# Below her dots and powers, in this order.
BELOW_THE_DOTS: list[type[SheetSection]] = []
