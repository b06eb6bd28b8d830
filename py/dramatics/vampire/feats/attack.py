from collections.abc import Callable
from functools import cache

from dramatics.attempts.effects import in_effect
from dramatics.attempts.harm import Blow
from dramatics.attempts.pool import Pool, Term, in_use
from dramatics.attempts.resisted import Resisted
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Attempt, Figure, Wording, only
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.kinds import Choice, Flag, Measure
from dramatics.inputs.question import Question
from dramatics.inputs.units import YARDS
from dramatics.vampire.blows import blow_figures
from dramatics.vampire.harm import SOAKING, Victim, hurt_inputs
from dramatics.vampire.house_rules import HARM_ONES
from dramatics.vampire.rolling import (
    EDITION,
    blood_for,
    looked_up_difficulty,
    opposing,
    points_left,
    pool,
    potence_of,
    rolling,
    spending,
)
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
from dramatics.vampire.weapons import WEAPON, WEAPONS, Weapon, weapon_chart

DISTANCE = Measure("distance", "Distance", 5, YARDS, 10_000)
DEFENSE = Choice(
    "defense",
    "Defence",
    {"none": "None", "dodge": "Dodge", "block": "Block", "parry": "Parry"},
    section="opponent",
)
HEAD = Flag("head", "Aim at the head", hint="+2 difficulty, +1 die of damage.", section="modifiers")
POINT_BLANK = 2  # yards
LETHAL_TO_THE_HEAD = ("sap", "club")
MOST_EXTRA = 120  # successes; no legal pool has a chance worth counting of more


def _difficulty(ask: Question, weapon: Weapon) -> Term | None:
    """None if the target is out of range."""
    if not weapon.range_yards:
        return Term(weapon.name, weapon.difficulty)
    bands = (
        (POINT_BLANK, Term("Point-blank", 4)),
        (weapon.range_yards, Term("Within range", weapon.difficulty)),
        (2 * weapon.range_yards, Term("Long range", 8)),
    )
    return next((term for limit, term in bands if ask[DISTANCE] <= limit), None)


def _defence(ask: Question, weapon: Weapon) -> Pool | None:
    defense = ask[DEFENSE]
    if defense == "none":
        return None
    if weapon.range_yards and defense != "dodge":
        raise ask.refusal(DEFENSE, f"cannot be to {defense} a {weapon.name.lower()}: try a dodge")
    dodge = ATHLETICS if ask[EDITION] == "v20" else DODGE
    ability = {"dodge": dodge, "block": BRAWL, "parry": MELEE}[defense]
    return pool(ask.opp, DEXTERITY, ability, name=defense.title())


def _damage_type(ask: Question, weapon: Weapon, target: Victim) -> str:
    if weapon.damage_type == "bullet":
        return "bashing" if target.kind == "vampire" and not ask[HEAD] else "lethal"
    return "lethal" if ask[HEAD] and ask[WEAPON] in LETHAL_TO_THE_HEAD else weapon.damage_type


def _blows(ask: Question, weapon: Weapon, target: Victim) -> Callable[[int], Blow]:
    """The blow that so many successes, left after the defence, deal."""
    dice, levels = [Term(weapon.name, weapon.damage), *in_use(Term("Head", int(ask[HEAD])))], 0
    if weapon.adds_strength:
        health, (potence, levels) = ask[HEALTH], potence_of(ask)
        _, ignored = spending(ask, health, points_left(ask, health))
        lost = 0 if ignored else WOUNDS.get(health, 0)
        dice.append(Term("Strength", ask[STRENGTH]))
        dice += in_use(Term("Potence", potence), Term(health.title(), -lost))
    damage, cost = _damage_type(ask, weapon, target), in_effect(blood_for(ask, levels))

    @cache
    def blow(left: int) -> Blow:
        more = in_use(Term("Extra successes", left - 1))
        dealt = target.blow([*dice, *more], damage, levels=[Term("Potence", levels)])
        return dealt._replace(damage=dealt.damage._replace(cost=cost))

    return blow


@calculator(
    "Attack",
    "One exchange of blows: the hit, the defence, the damage and the soak.",
    inputs=[
        WEAPON,
        DISTANCE,
        DEXTERITY,
        BRAWL,
        MELEE,
        FIREARMS,
        STRENGTH,
        HEAD,
        looked_up_difficulty(),
        *rolling(),
        DEFENSE,
        KIND.but(label="Kind").opposing(),
        *(field.opposing() for field in hurt_inputs()),
        *opposing(DEXTERITY, DODGE, ATHLETICS, BRAWL, MELEE),
        HARM_ONES,
    ],
    keywords="brawl punch kick shoot gun fight combat hit stab dodge block parry melee weapon",
    opponent="The target",
    example={"weapon": "heavy-pistol", "dexterity": 3, "firearms": 3, "opp_kind": "ghoul"},
    text=[
        book(
            "Roll Dexterity + the weapon’s Ability. A target who dodges, blocks or parries rolls "
            "Dexterity + Dodge (Athletics in V20), Brawl or Melee, and takes those successes off "
            "the attacker’s. One left is a hit, and each further one is another die of damage."
        ),
        book(
            "Firearms are difficulty 4 up to 2 yards, 6 within their range and 8 up to twice that, "
            "and can only be dodged. A bullet is bashing to a vampire and lethal to anyone else. "
            "To the head, a bullet, a sap or a club is lethal to anyone."
        ),
        book("Damage that adds Strength also gains Potence, and loses the wound penalty."),
        *SOAKING,
    ],
)
def attack(ask: Question) -> Answer:
    weapon, target = WEAPONS[ask[WEAPON]], Victim(ask.opp)
    base, defence, blow = (
        _difficulty(ask, weapon),
        _defence(ask, weapon),
        _blows(ask, weapon, target),
    )
    answer = Answer(
        f"Out of range: {ask.say_limit(2 * weapon.range_yards, YARDS)} at most",
        figures=blow_figures(blow(1), "Damage dice, on a bare hit"),
        chance=0,
        notes=only(
            (ask[DEFENSE] == "block", "Blocking a blade takes Fortitude or armor."),
            (ask[DEFENSE] == "parry", "A good parry can hurt a brawler."),
        ),
        chart=weapon_chart(ask),
        peril=target.peril(blow(1)),
    )
    if not base:
        return answer
    aim = [Term("Head", 2)] if ask[HEAD] else []
    strike = pool(ask, DEXTERITY, weapon.ability, base=base, harder=aim)
    wording = Wording(
        success="A hit.",
        failure="It does not land." if defence else "A miss.",
        botch="A wild miss, and something goes wrong.",
        sequel=lambda outcome, left: blow(min(left, MOST_EXTRA)) if outcome == "success" else None,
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
