from dramatics.calculator.calculator import Reading
from dramatics.calculator.combat.sides import Sides
from dramatics.inputs.common import DICE_MOD
from dramatics.nova.attacking import ARMOR, DEFENSE, SHARP, SKILLS, STYLE, WEAPON_DICE
from dramatics.nova.feats.attack import attack
from dramatics.nova.fighter import NovaFighter
from dramatics.nova.harm import THE_TRACK, hurt_inputs
from dramatics.nova.rolling import MERITS
from dramatics.nova.traits import COMPOSURE, DEXTERITY, STRENGTH, with_megas

fight = Sides(
    attack,
    NovaFighter,
    own=[
        *(STYLE, WEAPON_DICE, SHARP),
        *with_megas(STRENGTH, DEXTERITY),
        *(COMPOSURE, *SKILLS, DEFENSE, ARMOR),
        *hurt_inputs("main"),
        *(DICE_MOD, MERITS),
    ],
    example={
        "foes": 2,
        "strength": 4,
        "mega_strength": 1,
        "brawl": 3,
        "mega_stamina": 1,
        "opp_style": "firearms",
        "opp_weapon_dice": 2,
        "opp2_style": "firearms",
    },
    text=[
        Reading("A sheet’s Defense is the lower of Dexterity and Wits, unless it is set there."),
        Reading("Each has one attack a round, less 1 die with two boxes left, or 2 with one."),
        THE_TRACK,
    ],
)
