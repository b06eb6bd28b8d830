from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Figure, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.common import PARTY
from dramatics.inputs.question import Question
from dramatics.nova.attacking import (
    ARMOR,
    DEFENSE,
    SHARP,
    SKILLS,
    STYLE,
    WEAPON_DICE,
    damage_type,
    strike_of,
)
from dramatics.nova.harm import BOXES_LEFT, THE_TRACK, NovaVictim, hurt_inputs
from dramatics.nova.rolling import FOLDED_DIFFICULTY, ROLLING
from dramatics.nova.traits import DEXTERITY, STRENGTH, with_megas


@calculator(
    "Attack",
    "One punch, blade or shot, and what it does to the target.",
    inputs=[
        *(STYLE, WEAPON_DICE, SHARP),
        *with_megas(STRENGTH, DEXTERITY),
        *SKILLS,
        BOXES_LEFT.but(section="modifiers"),
        *(field.opposing() for field in (DEFENSE, ARMOR, *hurt_inputs())),
        FOLDED_DIFFICULTY,
        *ROLLING,
    ],
    keywords="brawl punch kick shoot gun combat hit stab melee weapon weaponry firearms",
    opponent="The target",
    example={"strength": 4, "brawl": 3, "opp_defense": 2},
    text=[
        Reading(
            "The source has only thrown attacks, so this follows them and the new World of "
            "Darkness. Roll Strength + Brawl or Weaponry, or Dexterity + Firearms, with that "
            "Attribute’s Mega. The weapon adds dice. The target’s Armor takes dice, and so does "
            "Defense, except against firearms."
        ),
        "Each success is a level on the target: lethal from a firearm or anything sharp, and "
        "otherwise bashing.",
        THE_TRACK,
    ],
)
def attack(ask: Question) -> Answer:
    target, damage = NovaVictim(ask.opp), damage_type(ask)
    wording = Wording(
        success="A hit.",
        failure="A miss.",
        botch="A wild miss, and something goes wrong.",
        sequel=lambda outcome, rolled: target.hit(damage, rolled) if outcome == "success" else None,
    )
    needed = Figure("needed", "Successes needed", 1, how="1 is a hit.")
    answer = Answer("to hit", Simple(strike_of(ask), 1, wording), [needed], peril=target.peril())
    if not ask.was_given(BOXES_LEFT) or ask[BOXES_LEFT]:
        return answer
    if ask.given.get(PARTY.name, 1) > 1:  # the rest of them still roll
        return Answer("Cannot act", chance=0, peril=answer.peril)
    return answer._replace(ruling="Someone who is down cannot act.", barred=True)
