"""Inputs that mean the same in every game."""

from dramatics.calculator.inputs import Choice, Count, Flag, Text
from dramatics.calculator.lists import Faces

POOL = Count("pool", "Dice pool", 5, (0, 100))
NEEDED = Count("needed", "Successes needed", 1, (1, 200))
ROLLS = Count("rolls", "Rolls allowed", 1, (1, 50))
ROUNDS = Count("rounds", "Rounds", 10, (1, 50), section="modifiers")
# Folded away, for feats where one success is nearly always enough.
MORE_NEEDED = NEEDED.but(section="modifiers")

ON_BOTCH = Choice(
    "on_botch",
    "A botch part-way",
    {"reset": "Wipes the total", "end": "Ends it", "ignore": "Counts as 0"},
    section="reading",
)

SPEND_WILLPOWER = Flag("spend_willpower", "Spend Willpower", section="modifiers")
DICE_MOD = Count("dice_mod", "Dice added or lost", 0, (-20, 20), section="modifiers")
DIFFICULTY_MOD = Count("difficulty_mod", "Difficulty change", 0, (-20, 20), section="modifiers")

DICE = Faces("dice", "Dice")
OPP_DICE = Faces("opp_dice", "Their dice")
ROLLED = Text("rolled", "The rolled result", 40_000)
NOTE = Text("note", "The comment", 200)
SCENE = Text("scene", "The scene", 40_000)
SYSTEM = Text("system", "The table's system", 4000)
RESULT = (DICE, OPP_DICE, ROLLED)
