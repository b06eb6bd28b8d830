"""The inputs of a Nova roll, and building its pool from them."""

from collections.abc import Sequence

from dramatics.attempts.effects import in_effect
from dramatics.attempts.pool import (
    Pool,
    Role,
    Term,
    in_use,
    names_of,
    rated,
    role_of,
    total,
    while_it_lasts,
)
from dramatics.calculator.calculator import Reading
from dramatics.calculator.merits import Merits, dice_from, difficulty_from
from dramatics.calculator.tracks import willpower_spent
from dramatics.inputs.common import (
    DICE,
    DICE_MOD,
    DIFFICULTY_MOD,
    OPP_DICE,
    ROLLED,
    SPEND_WILLPOWER,
    WILLPOWER_LEFT,
)
from dramatics.inputs.kinds import AnyInput, Count, Flag, Trait
from dramatics.inputs.lists import HELPER_NAMES, Conditions, helper_titles
from dramatics.inputs.question import Question
from dramatics.nova import house_rules
from dramatics.nova.house_rules import AGAIN, DIFFICULTY_RULE, MEGA_AUTOS, MEGA_WORTH, TARGET
from dramatics.nova.roll import NEVER, Roll
from dramatics.nova.traits import ATTRIBUTES, MEGA

DIFFICULTY = Count(
    "difficulty",
    "Difficulty",
    0,
    (-20, 20),
    presets={"Easy": -2, "Usual": 0, "Hard": 2, "Extreme": 4},
)
ROTE = Flag("rote", "Rote", hint="Every miss is thrown once more.", section="modifiers")
MEGA_DOTS = Trait("Mega", 0).but(label="Mega dots")
WOUND_PENALTY = Count("wound_penalty", "Dice lost to wounds", 0, (0, 20), section="modifiers").but(
    personal=True
)
MERITS = Merits(
    {}, {"physical": ATTRIBUTES[:3], "mental": ATTRIBUTES[3:6], "social": ATTRIBUTES[6:]}
)
WILLPOWER_DICE = 3
CHANCE_DIE = "one chance die: a 10 succeeds, a 1 botches"
_MODIFIERS: list[AnyInput] = [
    SPEND_WILLPOWER.but(hint="Three dice."),
    WILLPOWER_LEFT,
    ROTE,
    MERITS,
    WOUND_PENALTY,
    DICE_MOD,
    DIFFICULTY_MOD,
]

ROLLING: list[AnyInput] = [DIFFICULTY, *_MODIFIERS, *house_rules.OF_THE_ROLL, DICE, ROLLED]
# For feats whose own inputs already set the Difficulty.
FOLDED_DIFFICULTY = DIFFICULTY.but(section="modifiers")

WORTH_READING = Reading(
    "The source never says how many dots a Mega dot is worth. We say 5, so that five dots of each "
    "reach the lifting chart’s last row, but 1 and 3 are arguable. Pools use the plain Attribute.",
    MEGA_WORTH,
)


def opposing(*own: AnyInput) -> list[AnyInput]:
    """The other side's twins of these inputs, and of every roll input."""
    theirs = FOLDED_DIFFICULTY.but(presets={})
    return [*(field.opposing() for field in (*own, theirs, *_MODIFIERS)), OPP_DICE]


def effective(ask: Question, attribute: Trait) -> int:
    """An Attribute with its Mega dots, for lifting and throwing."""
    return ask[attribute] + ask[MEGA_WORTH] * ask[MEGA[attribute]]


def how_effective(ask: Question, attribute: Trait) -> str:
    return f"{ask.dots(attribute)} + {ask[MEGA_WORTH]} × {ask.dots(MEGA[attribute])}"


def conditions_of(ask: Question, field: Conditions) -> list[Term]:
    return [Term(field.title(name), field.modifiers[name]) for name in ask[field]]


def pool(
    ask: Question,
    *parts: Count | Term,
    megas: Sequence[Trait] = (),
    name: str = "",
    harder: Sequence[Term] = (),
) -> Pool:
    """A side's main roll. `harder` adds to the Difficulty."""
    traits, spends = rated(ask, parts), ask[SPEND_WILLPOWER]
    merits = MERITS.in_main_roll(ask, names_of(parts))
    changes = in_use(
        *dice_from(merits), Term("Wounds", -ask[WOUND_PENALTY]), Term("Modifier", ask[DICE_MOD])
    )
    difficulty = in_use(
        Term("Base", ask[DIFFICULTY]),
        *harder,
        *difficulty_from(merits),
        Term("Modifier", ask[DIFFICULTY_MOD]),
    )
    name = name or " + ".join(part.label for part in parts if isinstance(part, Count))

    def pool_with(points: int) -> tuple[Pool, int]:
        spent = int(points > 0)
        dice = [*traits, *in_use(Term("Willpower", WILLPOWER_DICE * spent)), *changes]
        built = _pool(ask, name, role_of(ask), dice, megas, difficulty, rote=ask[ROTE])
        dry = ["There is no Willpower left to spend."] if spends and not spent else []
        cost = in_effect(willpower_spent(spent))
        return built._replace(
            cost=cost, traits=names_of(parts), remarks=[*built.remarks, *dry]
        ), spent

    return while_it_lasts(ask[WILLPOWER_LEFT] if spends else 0, pool_with)


def second_roll(ask: Question, name: str, *attributes: Trait, difficulty: int) -> Pool:
    """The same character again, with her Megas and none of the main roll's modifiers."""
    megas = [MEGA[attribute] for attribute in attributes]
    return _pool(ask, name, "other", rated(ask, attributes), megas, [Term("Base", difficulty)])


def helpers(ask: Question, pools: Sequence[int]) -> list[Pool]:
    titles = helper_titles(ask.given.get(HELPER_NAMES.name, ()), len(pools))
    return [
        _pool(ask, title, "other", [Term("Dice pool", dice)], (), [])
        for title, dice in zip(titles, pools, strict=True)
    ]


def damage(ask: Question, dice: int) -> Pool:
    roll = _plain(ask, dice)._replace(is_damage=True)
    return Pool("Damage", "other", roll, [Term("From the chart", dice)], [])


def _plain(ask: Question, dice: int) -> Roll:
    return Roll(dice, int(ask[TARGET]), NEVER if ask[AGAIN] == "none" else int(ask[AGAIN]))


def _pool(
    ask: Question,
    name: str,
    role: Role,
    dice: list[Term],
    megas: Sequence[Trait],
    difficulty: list[Term],
    *,
    rote: bool = False,
) -> Pool:
    level = total(difficulty)
    toll = max(0, level) if ask[DIFFICULTY_RULE] == "successes" else 0
    dice = [*dice, *in_use(Term("Difficulty", toll - level))]
    dice += in_use(Term("Never below 0", max(0, -total(dice))))
    autos = in_use(*(Term(mega.label, ask[mega] * ask[MEGA_AUTOS]) for mega in megas))
    roll = _plain(ask, total(dice))._replace(
        rote=rote, autos=total(autos), difficulty=level, toll=toll
    )
    aside = "" if roll.dice else CHANCE_DIE
    remarks = [f"With no dice left, the roll is {aside}."] if aside else []
    return Pool(name, role, roll, dice, difficulty, autos, remarks=remarks, aside=aside)
