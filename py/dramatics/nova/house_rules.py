"""The source does not define its dice, so every part of the roll is a house rule."""

from dramatics.inputs.common import INITIATIVE_ONCE
from dramatics.inputs.kinds import AnyInput, Choice, Count

TARGET = Choice(
    "target", "A die hits on", {"8": "8 or more", "7": "7 or more"}, section="house"
).but(said={"7": "A die hits on 7 or more"})
AGAIN = Choice(
    "again",
    "Extra dice",
    {"10": "10-again", "9": "9-again", "8": "8-again", "none": "None"},
    section="house",
).but(said={"9": "9s and 10s add a die", "8": "8s, 9s and 10s add a die", "none": "No extra dice"})
DIFFICULTY_RULE = Choice(
    "difficulty_rule",
    "Each point of Difficulty takes",
    {"dice": "A die", "successes": "A success"},
    section="house",
).but(said={"successes": "Each point of Difficulty takes a success"})
MEGA_AUTOS = Count("mega_autos", "Successes for a Mega dot", 1, (1, 5), section="house")
MEGA_WORTH = Count("mega_worth", "Dots that a Mega dot is worth", 5, (1, 5), section="house")
STACKING = Choice(
    "stacking",
    "A Mega-Attribute doubles a jump",
    {"once": "Once", "per-dot": "For each dot"},
    section="reading",
).but(said={"per-dot": "Each Mega dot doubles a jump"})
ONE_INITIATIVE = INITIATIVE_ONCE.but(name="one_initiative")

OF_THE_ROLL: list[AnyInput] = [TARGET, AGAIN, DIFFICULTY_RULE, MEGA_AUTOS, MEGA_WORTH]
PRESETS = {
    "New World of Darkness": {"target": "8", "again": "10", "difficulty_rule": "dice"},
    "Aberrant": {"target": "7", "again": "none", "difficulty_rule": "successes"},
}
