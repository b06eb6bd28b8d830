"""Making a vampire, a ghoul or a mortal."""

from dramatics.calculator.making import Making
from dramatics.vampire.making.budgets import BUDGETS, TEXT, tally
from dramatics.vampire.making.filling import filled
from dramatics.vampire.making.starting import following, origins, started
from dramatics.vampire.traits import KIND

MAKING = Making(KIND.but(label="Kind"), origins, BUDGETS, TEXT, started, following, tally, filled)
