"""Inputs that mean the same in every game."""

from dramatics.inputs.kinds import Allowance, Choice, Count, Flag, Text
from dramatics.inputs.lists import Faces
from dramatics.inputs.places import LARGEST_PARTY

POOL = Count("pool", "Dice pool", 5, (0, 100)).but(personal=True)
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
INITIATIVE_ONCE = Flag("initiative_once", "Initiative is rolled once a fight", section="house")

SPEND_WILLPOWER = Flag("spend_willpower", "Spend Willpower", section="modifiers").but(
    personal=True, fleeting=True
)
WILLPOWER_LEFT = Allowance(
    "willpower_left", "Willpower left to spend", 20, hint="It goes on the first rolls."
).but(personal=True)
DICE_MOD = Count("dice_mod", "Dice added or lost", 0, (-20, 20), section="modifiers").but(
    personal=True, granted=True
)
DIFFICULTY_MOD = Count("difficulty_mod", "Difficulty change", 0, (-20, 20), section="modifiers")

NAME = Text("name", "Name", 60).but(personal=True)
PARTY = Count("party", "How many try", 1, (1, LARGEST_PARTY), section="modifiers").but(
    looked_up=True
)

DICE = Faces("dice", "Dice")
OPP_DICE = Faces("opp_dice", "Their dice")
ROLLED = Text("rolled", "The rolled result", 40_000)
RESULT_ID = Text("result_id", "The result’s id", 60)  # so that it is one roll on every phone
NOTE = Text("note", "The comment", 200)
SCENE = Text("scene", "The scene", 40_000)
SYSTEM = Text("system", "The table's system", 4000)
RESULT = (DICE, OPP_DICE, ROLLED)
