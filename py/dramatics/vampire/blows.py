"""The answer to a blow that is simply taken, and the figures of any blow."""

from dramatics.attempts.harm import Blow, Struck
from dramatics.attempts.pool import terms_in_words
from dramatics.calculator.answer import Answer, Figure
from dramatics.inputs.words import dice, figure
from dramatics.vampire.harm import Victim


def blow_figures(blow: Blow, damage: str = "Damage dice") -> list[Figure]:
    named = zip(("damage_dice", "soak_dice"), (damage, "Soak dice"), blow.pools(), strict=True)
    return [
        Figure(key, label, pool.roll.dice, how=terms_in_words(pool.dice))
        for key, label, pool in named
    ]


def taken(victim: Victim, blow: Blow, damage: str, text: str = "") -> Answer:
    struck = Struck(blow, text)
    mean = sum(each.levels * chance for each, chance in struck.harm)
    roll, soak = (pool.roll for pool in blow.pools())
    automatic = f" + {roll.autos} automatic" if roll.autos else ""
    return Answer(
        f"{figure(round(mean, 1))} {damage}, on average",
        struck if roll.dice or roll.autos else None,
        blow_figures(blow),
        detail=f"{dice(roll.dice)}{automatic} against {dice(soak.dice)} of soak.",
        own_values_only=True,
        peril=victim.peril(),
    )
