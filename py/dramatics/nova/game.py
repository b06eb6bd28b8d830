"""Nova, as the rest of the app sees it."""

from collections.abc import Sequence

from dramatics.attempts.pool import Pool, Term
from dramatics.calculator.calculator import Reading
from dramatics.calculator.game import Game
from dramatics.calculator.in_use import InUse
from dramatics.calculator.own_states import OwnStates
from dramatics.calculator.tracks import Willpower
from dramatics.inputs.kinds import Trait
from dramatics.inputs.question import Question
from dramatics.nova import house_rules, quantum, rolling
from dramatics.nova.arms import NovaArms
from dramatics.nova.extras import EXTRAS, upgraded
from dramatics.nova.house_rules import AGAIN, DIFFICULTY_RULE, MEGA_WORTH, PRESETS, TARGET
from dramatics.nova.tracks import NovaHealth
from dramatics.nova.traits import DETAILS, SHEET, derive, megas_of

THE_ROLL = (
    Reading(
        "The source never defines its dice, so all of this is our choice, and each part has a "
        "switch under House rules."
    ),
    "Roll the pool in ten-sided dice. Each 8 or more is a hit, and each 10 adds another die. Every "
    "dot of the Mega-Attribute that a feat names is an automatic success.",
    "Difficulty below 0 adds dice. Above 0, each point takes a die; the Aberrant preset takes a "
    "success instead, hits on 7 and adds no dice. It matters: on that one switch, six dice at +2 "
    "drop from 76% to 32%.",
    "A 1 with no hits and no automatic successes is a botch; otherwise 1s do nothing. A pool of "
    "nothing rolls one chance die, which hits only on a 10.",
    "A point of Willpower buys three dice. On a rote action, each miss in the pool is thrown once "
    "more, and the second face stands. Helpers and follow-up rolls take none of the main roll’s "
    "Difficulty or modifiers.",
)


def _in_force(ask: Question) -> str:
    named = []
    if TARGET.name in ask.used:
        rules = {rule.name: ask[rule] for rule in (TARGET, AGAIN, DIFFICULTY_RULE)}
        again = AGAIN.options[ask[AGAIN]].replace("None", "no extra dice")
        own = f"Hits on {ask[TARGET]}, {again}"
        named.append(next((name for name, preset in PRESETS.items() if preset == rules), own))
    if rolling.DIFFICULTY.name in ask.used:
        named.append(f"Difficulty takes {ask[DIFFICULTY_RULE]}")
    if MEGA_WORTH.name in ask.used:
        named.append(f"a Mega dot is worth {ask[MEGA_WORTH]}")
    text = ", ".join([*named, *ask.changed([house_rules.MEGA_AUTOS, house_rules.STACKING])])
    return text[:1].upper() + text[1:]


def _pool_of(ask: Question, traits: Sequence[Trait], base: Term | None = None) -> Pool:
    looked_up = [base] if base and not ask.was_given(rolling.DIFFICULTY) else []
    pool = rolling.pool(ask, *traits, megas=megas_of(traits), harder=looked_up)
    if looked_up:
        ask.get(rolling.DIFFICULTY, looked_up[0].amount)
    return pool


GAME = Game(
    id="nova",
    title="Nova",
    tagline="An Aberrant crossover, with Mega-Attributes.",
    groups={
        "General": ["roll", "extended", "resisted"],
        "Harm": ["attack", "damage", "fight", "initiative"],
        "Physical": [
            *("climbing", "driving", "falling", "intrusion", "jumping", "lifting", "movement"),
            *("pursuit", "shadowing", "sleight-of-hand", "sneaking", "stealing", "swimming"),
            "throwing",
        ],
        "Between evenings": ["experience"],
    },
    advice={},
    favourites=["roll", "jumping", "lifting", "throwing", "pursuit", "falling"],
    the_roll=THE_ROLL,
    house_rules=[*house_rules.OF_THE_ROLL, house_rules.STACKING, house_rules.ONE_INITIATIVE],
    presets=PRESETS,
    in_force=_in_force,
    traits=SHEET,
    abilities=("Physical Skills", "Mental Skills", "Social Skills"),
    condition=[],
    details=DETAILS,
    derive=derive,
    health=NovaHealth(),
    other_tracks=[Willpower(), quantum.QuantumPool(), InUse(), OwnStates(), NovaArms()],
    rests=quantum.rests,
    shortcuts=lambda _: (),
    extras=EXTRAS,
    upgraded=upgraded,
    difficulty=rolling.DIFFICULTY,
    inputs_for=lambda traits, difficulty: [
        *traits,
        *megas_of(traits),
        rolling.DIFFICULTY.but(default=difficulty),
        *rolling.ROLLING,
    ],
    opposing=lambda traits: rolling.opposing(*traits, *megas_of(traits)),
    pool_of=_pool_of,
    merits=rolling.MERITS,
)
