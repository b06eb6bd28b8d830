"""One attack: the roll, and what its successes do. Every fight is made of these."""

from dramatics.attempts.pool import Pool, Term, in_use
from dramatics.inputs.kinds import Choice, Count, Flag, Trait
from dramatics.inputs.question import Question
from dramatics.nova import traits
from dramatics.nova.rolling import pool
from dramatics.nova.traits import DEXTERITY, MEGA, STRENGTH

BRAWL, WEAPONRY, FIREARMS = SKILLS = [Trait(name) for name in ("Brawl", "Weaponry", "Firearms")]
STYLE = Choice("style", "Fights with", {skill.name: skill.label for skill in SKILLS})
WEAPON_DICE = Count("weapon_dice", "Weapon’s dice", 0, (0, 20))
SHARP = Flag("sharp", "It is sharp", hint="The damage is lethal.")
DEFENSE, ARMOR = (field.but(personal=True) for field in (traits.DEFENSE, traits.ARMOR))


def strike_of(ask: Question) -> Pool:
    skill = next(skill for skill in SKILLS if skill.name == ask[STYLE])
    shoots = skill is FIREARMS
    attribute = DEXTERITY if shoots else STRENGTH
    changes = in_use(
        Term("Weapon", ask[WEAPON_DICE]),
        Term("Defense", 0 if shoots else -ask.opp[DEFENSE]),
        Term("Armor", -ask.opp[ARMOR]),
    )
    return pool(ask, attribute, skill, *changes, megas=[MEGA[attribute]])


def damage_type(ask: Question) -> str:
    return "lethal" if ask[STYLE] == FIREARMS.name or ask[SHARP] else "bashing"
