"""One attack: the roll to hit, the defence and the blow. Every fight is made of these."""

from collections.abc import Callable
from functools import cache

from dramatics.attempts.effects import in_effect
from dramatics.attempts.harm import Blow
from dramatics.attempts.pool import Pool, Term, in_use
from dramatics.inputs.kinds import Choice, Count, Flag, Measure
from dramatics.inputs.question import Question
from dramatics.inputs.units import YARDS
from dramatics.vampire.harm import SOAK_DIFFICULTY, Victim
from dramatics.vampire.house_rules import DAMAGE_TENS
from dramatics.vampire.rolling import (
    EDITION,
    SPECIALTY,
    blood_for,
    felt_health,
    points_left,
    pool,
    potence_of,
    rules_of,
    spending,
)
from dramatics.vampire.traits import (
    ATHLETICS,
    BRAWL,
    DEXTERITY,
    DODGE,
    KIND,
    MELEE,
    STRENGTH,
    WOUNDS,
)
from dramatics.vampire.weapons import WEAPON, WEAPONS, Weapon

DISTANCE = Measure("distance", "Distance", 5, YARDS, 10_000)
DEFENSE = Choice(
    "defense",
    "Defence",
    {"none": "None", "dodge": "Dodge", "block": "Block", "parry": "Parry"},
    section="opponent",
)
HEAD = Flag("head", "Aim at the head", hint="+2 difficulty, +1 die of damage.", section="modifiers")
ANGLE = Choice(
    "angle",
    "Attacking from",
    {"front": "The front", "flank": "A flank", "rear": "Behind"},
    hint="A flank adds 1 die, and behind 2.",
    section="modifiers",
)
AIM = Count(
    "aim",
    "Dice from aiming",
    0,
    (0, 10),
    hint="A turn each, up to Perception.",
    section="modifiers",
)
COVER = Count(
    "cover", "Target’s cover", 0, (0, 3), hint="Added to the difficulty.", section="modifiers"
)
FIRE = Choice("fire", "Firing", {"single": "One shot", "burst": "A burst", "auto": "Full auto"})
ANGLES = {"front": Term("", 0), "flank": Term("From a flank", 1), "rear": Term("From behind", 2)}
FIRING = {"single": (0, 0), "burst": (2, 1), "auto": (10, 2)}  # more dice, more difficulty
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


def _firing(ask: Question, weapon: Weapon) -> str:
    fire = ask[FIRE] if weapon.automatic or ask.was_given(FIRE) else FIRE.default
    if fire != FIRE.default and not weapon.automatic:
        raise ask.refusal(FIRE, f"cannot be “{fire}”: that takes an automatic weapon")
    return fire


def strike_of(ask: Question) -> Pool | None:
    """The roll to hit. None if the target is out of range."""
    weapon = WEAPONS[ask[WEAPON]]
    fire = _firing(ask, weapon)
    if not (base := _difficulty(ask, weapon)):
        return None
    aim, cover = (ask[AIM], ask[COVER]) if weapon.range_yards else (0, 0)
    dice, harder = (Term(FIRE.options[fire], amount) for amount in FIRING[fire])
    return pool(
        ask,
        weapon.attribute,
        weapon.ability,
        base=base,
        more=[Term(weapon.name, weapon.accuracy), ANGLES[ask[ANGLE]], Term("Aim", aim), dice],
        harder=[Term("Head", 2 * ask[HEAD]), Term("Cover", cover), harder],
    )


def defence_of(ask: Question) -> Pool | None:
    defense, weapon = ask[DEFENSE], WEAPONS[ask[WEAPON]]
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
    if ask[WEAPON] == "bite" and ask[KIND] != "vampire":
        return "bashing"
    return "lethal" if ask[HEAD] and ask[WEAPON] in LETHAL_TO_THE_HEAD else weapon.damage_type


def blows_of(ask: Question, target: Victim) -> Callable[[int], Blow]:
    """The blow that so many successes, left after the defence, deal."""
    weapon = WEAPONS[ask[WEAPON]]
    dice, levels = [Term(weapon.name, weapon.damage), *in_use(Term("Head", int(ask[HEAD])))], 0
    if weapon.adds_strength:
        health, (potence, levels) = felt_health(ask), potence_of(ask)
        _, ignored = spending(ask, health, points_left(ask, health))
        lost = 0 if ignored else WOUNDS.get(health, 0)
        dice.append(Term("Strength", ask[STRENGTH]))
        dice += in_use(Term("Potence", potence), Term(health.title(), -lost))
    # A roll of Strength to hit has paid for Potence already.
    cost = () if weapon.attribute is STRENGTH else in_effect(blood_for(ask, levels))
    damage, soak_difficulty = _damage_type(ask, weapon, target), ask[SOAK_DIFFICULTY]
    tens = rules_of(ask, specialty=ask[SPECIALTY]) if ask[DAMAGE_TENS] else None

    @cache
    def blow(left: int) -> Blow:
        dealt = target.blow(
            [*dice, *in_use(Term("Extra successes", min(left, MOST_EXTRA) - 1))],
            damage,
            levels=[Term("Potence", levels)],
            soak_difficulty=soak_difficulty,
            tens=tens,
        )
        return dealt._replace(damage=dealt.damage._replace(cost=cost))

    return blow
