from dramatics.calculator.calculator import Reading, book
from dramatics.calculator.combat.sides import Sides
from dramatics.inputs.common import DICE_MOD
from dramatics.vampire.attacking import DISTANCE
from dramatics.vampire.feats.attack import attack
from dramatics.vampire.fighter import VampireFighter
from dramatics.vampire.harm import BASHING, BOXES_LEFT, SOAKING
from dramatics.vampire.merits import MERITS
from dramatics.vampire.traits import (
    ARMOR,
    BLOOD,
    BRAWL,
    CELERITY,
    DEXTERITY,
    FIREARMS,
    FORTITUDE,
    HEALTH,
    KIND,
    MELEE,
    POTENCE,
    STAMINA,
    STRENGTH,
    WITS,
)
from dramatics.vampire.weapons import WEAPON

fight = Sides(
    attack,
    VampireFighter,
    own=[
        WEAPON.but(resets=()),
        KIND.but(label="Kind"),
        *(STRENGTH, DEXTERITY, STAMINA, WITS, BRAWL, MELEE, FIREARMS),
        *(POTENCE, CELERITY, FORTITUDE, BLOOD, ARMOR),
        *(HEALTH, BOXES_LEFT, BASHING, DICE_MOD, MERITS),
    ],
    shared=[DISTANCE.but(hint="For weapons with a range.")],
    example={
        "weapon": "sword",
        "strength": 3,
        "dexterity": 3,
        "melee": 3,
        "celerity": 1,
        "foes": 2,
        "opp_kind": "ghoul",
        "opp_weapon": "club",
        "opp2_kind": "mortal",
        "opp2_weapon": "heavy-pistol",
    },
    text=[
        Reading(
            "Each action is one plain attack, and only its damage counts. Wounds take dice by the "
            "boxes left: 7 or more is unhurt, 6 bruised, and so on down to 1, crippled."
        ),
        book(
            "In V20, a point of blood buys an extra action that round, up to Celerity, and "
            "only the dots not so used add dice. In the other editions, one point buys as many "
            "extra actions as dots, in the next round. Extra actions come after everyone’s own."
        ),
        Reading("Celerity is used in full while the blood lasts, and blood does nothing else."),
        *SOAKING,
    ],
)
