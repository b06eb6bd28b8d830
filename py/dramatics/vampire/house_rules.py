"""House rules that belong to one feat. They are here so that the settings can offer them."""

from dramatics.inputs.common import INITIATIVE_ONCE
from dramatics.inputs.kinds import AnyInput, Choice, Flag, Measure
from dramatics.inputs.units import FEET

ACROSS_RATE = Measure("across_rate", "Distance a success jumps", 4, FEET, 20).but(
    least=1, section="reading"
)
MANEUVER = Choice(
    "maneuver",
    "A vehicle’s Maneuver",
    {"cap": "Caps the pool", "difficulty": "Is the difficulty"},
    section="reading",
).but(said={"difficulty": "A vehicle’s Maneuver is the difficulty"})
CHASE = Choice(
    "chase", "Chase rules", {"printed": "The summary’s", "book": "The book’s"}, section="reading"
).but(said={"book": "The book’s chase rules"})
HARM_ONES = Choice(
    "harm_ones",
    "A 1 on damage or soak",
    {"cancel": "Cancels a hit", "ignore": "Does not"},
    section="house",
).but(said={"ignore": "1s do not cancel damage or soak"})
DAMAGE_TENS = Flag("damage_tens", "A 10 on damage counts as on the attack", section="house")
ABORT_WILLPOWER = Flag(
    "abort_willpower", "Giving up an action to defend takes Willpower", section="house"
)
DAZING = Flag("dazed", "A heavy blow dazes for a round", section="house")
FIGHT_RULES: list[AnyInput] = [INITIATIVE_ONCE, ABORT_WILLPOWER, DAZING]
FEAT_RULES: list[AnyInput] = [HARM_ONES, DAMAGE_TENS, ACROSS_RATE, MANEUVER, CHASE]
