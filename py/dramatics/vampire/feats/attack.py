from dramatics.attempts.resisted import Resisted
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Attempt, Figure, Wording, only
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.inputs.common import PARTY
from dramatics.inputs.question import Question
from dramatics.inputs.units import YARDS
from dramatics.vampire.attacking import (
    AIM,
    ANGLE,
    COVER,
    DEFENSE,
    DISTANCE,
    FIRE,
    HEAD,
    blows_of,
    defence_of,
    strike_of,
)
from dramatics.vampire.blows import blow_figures
from dramatics.vampire.harm import SOAK_DIFFICULTY, SOAKING, Victim, hurt_inputs
from dramatics.vampire.house_rules import DAMAGE_TENS, HARM_ONES
from dramatics.vampire.rolling import looked_up_difficulty, no_blood_for_potence, opposing, rolling
from dramatics.vampire.traits import (
    ATHLETICS,
    BRAWL,
    DEXTERITY,
    DODGE,
    FIREARMS,
    HEALTH,
    KIND,
    MELEE,
    STRENGTH,
    WOUNDS,
)
from dramatics.vampire.weapons import WEAPON, WEAPONS, weapon_chart

WHAT_ELSE = {
    "bite": "A bite needs a clinch, hold or tackle first. It may drink up to 3 blood instead.",
    "clinch": "After a hit, each may roll Strength as damage with no attack, or try to break free.",
    "tackle": "After a hit, both roll Dexterity + Athletics at difficulty 7, or are prone.",
}


@calculator(
    "Attack",
    "One exchange of blows: the hit, the defence, the damage and the soak.",
    inputs=[
        WEAPON,
        KIND.but(label="The attacker"),
        FIRE,
        DISTANCE,
        *(DEXTERITY, BRAWL, MELEE, FIREARMS, STRENGTH),
        *(HEAD, ANGLE, AIM, COVER),
        looked_up_difficulty(),
        *rolling(),
        DEFENSE,
        KIND.but(label="Kind").opposing(),
        *(field.opposing() for field in hurt_inputs()),
        SOAK_DIFFICULTY.but(section="harm"),
        *opposing(DEXTERITY, DODGE, ATHLETICS, BRAWL, MELEE),
        HARM_ONES,
        DAMAGE_TENS,
    ],
    keywords="brawl punch kick shoot gun combat hit stab dodge block parry melee weapon bite "
    "clinch grapple tackle stake burst aim cover",
    opponent="The target",
    example={"weapon": "heavy-pistol", "dexterity": 3, "firearms": 3, "opp_kind": "ghoul"},
    text=[
        book(
            "Roll Dexterity + the weapon’s Ability, or Strength + Brawl to clinch or tackle. A "
            "target who dodges, blocks or parries rolls "
            "Dexterity + Dodge (Athletics in V20), Brawl or Melee, and takes those successes off "
            "the attacker’s. One left is a hit, and each further one is another die of damage."
        ),
        book(
            "Firearms are difficulty 4 up to 2 yards, 6 within their range and 8 up to twice that, "
            "and can only be dodged. A bullet is bashing to a vampire and lethal to anyone else. "
            "To the head, a bullet, a sap or a club is lethal to anyone."
        ),
        book(
            "A bite adds 1 die, an attack from a flank 1 and one from behind 2. At range, each "
            "turn of aiming adds a die, and cover adds to the difficulty. An automatic weapon’s "
            "burst is +2 dice and +1 difficulty; full auto is +10 and +2."
        ),
        Reading("Only a vampire’s bite is aggravated. A mortal’s or a ghoul’s is bashing."),
        Reading(
            "A mortal or a ghoul has 10 points of blood to drink, after any vampire’s that a ghoul "
            "holds. Each after the second is a lethal level with no soak, and the tenth kills."
        ),
        book("A stake holds a vampire if it deals 3 levels or more."),
        book("Damage that adds Strength also gains Potence, and loses the wound penalty."),
        Reading(
            "Some tables let a 10 on damage do what it does on the attack.",
            DAMAGE_TENS,
            "House rule",
        ),
        *SOAKING,
    ],
)
def attack(ask: Question) -> Answer:
    weapon, target = WEAPONS[ask[WEAPON]], Victim(ask.opp, staking=ask[WEAPON] == "stake")
    strike, defence, blow = strike_of(ask), defence_of(ask), blows_of(ask, target)
    only_on_damage = weapon.adds_strength and weapon.attribute is not STRENGTH
    answer = Answer(
        f"Out of range: {ask.say_limit(2 * weapon.range_yards, YARDS)} at most",
        figures=blow_figures(blow(1), "Damage dice, on a bare hit"),
        chance=0,
        notes=only(
            (ask[DEFENSE] == "block", "Blocking a blade takes Fortitude or armor."),
            (ask[DEFENSE] == "parry", "A good parry can hurt a brawler."),
            (ask[WEAPON] in WHAT_ELSE, WHAT_ELSE.get(ask[WEAPON], "")),
        )
        + (no_blood_for_potence(ask) if only_on_damage else []),
        chart=weapon_chart(ask),
        peril=target.peril(blow(1)),
    )
    if down := ask[HEALTH] not in WOUNDS:  # the rest of a party still roll
        alone = ask.given.get(PARTY.name, 1) == 1
        answer = answer._replace(ruling="Someone incapacitated or dead cannot act.", barred=alone)
    if not strike:
        return answer
    wording = Wording(
        success="A hit.",
        failure="Cannot act." if down else "It does not land." if defence else "A miss.",
        botch="A wild miss, and something goes wrong.",
        sequel=lambda outcome, left: blow(left) if outcome == "success" else None,
    )
    attempt: Attempt = (
        Resisted(strike, defence, "lose", wording) if defence else Simple(strike, 1, wording)
    )
    needed = (
        []
        if defence
        else [Figure("needed", "Successes needed", 1, how="With no defence, 1 is a hit.")]
    )
    return answer._replace(headline="to hit", attempt=attempt, figures=[*answer.figures, *needed])
