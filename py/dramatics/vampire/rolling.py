"""The inputs of a Vampire roll, and building its pool from them."""

from collections.abc import Mapping, Sequence

from dramatics.calculator.common import (
    DICE,
    DICE_MOD,
    DIFFICULTY_MOD,
    OPP_DICE,
    POOL,
    ROLLED,
    SPEND_WILLPOWER,
)
from dramatics.calculator.inputs import AnyInput, Choice, Count, Flag
from dramatics.calculator.pool import Pool, Term, in_use, rated, role_of, total
from dramatics.calculator.question import Question
from dramatics.vampire.roll import Roll, Rules
from dramatics.vampire.traits import HEALTH, HUMANITY, POTENCE, STRENGTH, WILLPOWER, WOUNDS

EASIEST, HARDEST = 2, 10
DIFFICULTY = Count(
    "difficulty",
    "Difficulty",
    6,
    (EASIEST, HARDEST),
    presets={"Easy": 4, "Standard": 6, "Difficult": 8, "Extreme": 9},
)
SPECIALTY = Flag("specialty", "A specialty applies", section="modifiers")
POTENCE_BLOOD = Flag(
    "potence_blood",
    "Spend blood on Potence",
    hint="Successes instead of dice.",
    section="modifiers",
)
ACTIONS = Count("actions", "Actions this turn", 1, (1, 10), section="modifiers")
ACTION = Count("action", "This is action number", 1, (1, 10), section="modifiers")
_MODIFIERS: list[AnyInput] = [
    SPEND_WILLPOWER.but(hint="One automatic success."),
    SPECIALTY,
    HEALTH,
    POTENCE.but(section="modifiers"),
    POTENCE_BLOOD,
    DICE_MOD,
    DIFFICULTY_MOD,
    ACTIONS,
    ACTION,
]

EDITION = Choice(
    "edition", "Edition", {"revised": "Revised", "v20": "V20", "second": "Second"}, section="house"
)
TENS = Choice(
    "tens",
    "A 10",
    {
        "edition": "As the edition says",
        "plain": "Is always one hit",
        "double": "Is always two hits",
        "reroll": "Always adds a die",
    },
    section="house",
)
ONES = Choice("ones", "A 1", {"cancel": "Cancels a hit", "ignore": "Does not"}, section="house")
REROLL_ONES = Flag("reroll_ones", "A 1 on an extra die counts as a 1", section="house")
CANCEL_AUTOS = Flag("cancel_autos", "1s cancel Potence’s successes too", section="house")
HOUSE_RULES: list[AnyInput] = [EDITION, TENS, ONES, REROLL_ONES, CANCEL_AUTOS]


def rolling(difficulty: int = 6, presets: Mapping[str, int] | None = None) -> list[AnyInput]:
    """The inputs of every calculator that rolls."""
    usual = DIFFICULTY.presets if difficulty == DIFFICULTY.default else {}
    own = DIFFICULTY.but(default=difficulty, presets=presets or usual)
    return [own, *_MODIFIERS, *HOUSE_RULES, DICE, ROLLED]


def looked_up_difficulty() -> Count:
    """For feats whose difficulty follows from another input, unless one is given."""
    return DIFFICULTY.but(looked_up=True, presets={}, section="modifiers")


def opposing(*own: AnyInput, difficulty: int = 6) -> list[AnyInput]:
    """The other side's twins of these inputs, and of every roll input."""
    theirs = DIFFICULTY.but(default=difficulty, presets={}, section="modifiers")
    return [*(field.opposing() for field in (*own, theirs, *_MODIFIERS)), OPP_DICE]


def _rules(ask: Question, *, specialty: bool = False) -> Rules:
    edition, tens = ask[EDITION], ask[TENS]
    if tens == "edition":
        tens = ("double" if edition == "v20" else "reroll") if specialty else "plain"
    return Rules(
        tens, edition == "second", ask[ONES] == "cancel", ask[REROLL_ONES], ask[CANCEL_AUTOS]
    )


def _held(difficulty: list[Term]) -> list[Term]:
    raw = total(difficulty)
    held = min(max(raw, EASIEST), HARDEST)
    return [*difficulty, *in_use(Term(f"Held to {held}", held - raw))]


def _wounded(ask: Question, dice: list[Term], parts: Sequence[Count | Term]) -> list[Term]:
    if WILLPOWER in parts or HUMANITY in parts:
        return dice
    health = ask[HEALTH]
    return [*dice, *in_use(Term(health.title(), -WOUNDS.get(health, max(0, total(dice)))))]


def _shared_out(ask: Question, dice: list[Term], cap: Term | None) -> list[Term]:
    """The pool after several actions and a vehicle's cap, whose order depends on the edition."""
    actions = ask[ACTIONS]
    action = ask[ACTION] if actions > 1 or ask.was_given(ACTION) else 1
    if action > actions:
        raise ask.refusal(ACTION, f"cannot be more than the actions this turn, which are {actions}")
    label, splits = f"Action {action} of {actions}", ask[EDITION] != "revised"
    if actions > 1 and not splits:
        dice = [*dice, Term(label, 1 - actions - action)]
    if cap and total(dice) > cap.amount:
        dice = [*dice, Term(f"{cap.label} allows {cap.amount}", cap.amount - total(dice))]
    if actions > 1 and splits:
        whole = max(0, total(dice))
        dice = [*dice, Term(label, whole // actions + (action <= whole % actions) - whole)]
    return dice


def _floored(dice: list[Term]) -> list[Term]:
    return [*dice, *in_use(Term("Never below 0", max(0, -total(dice))))]


def pool(
    ask: Question,
    *parts: Count | Term,
    name: str = "",
    base: Term | None = None,
    harder: Sequence[Term] = (),
    cap: Term | None = None,
    wounds: bool = True,
) -> Pool:
    """A side's main roll. `base` is a looked-up difficulty, and `harder` adds to it."""
    potence = ask[POTENCE] if STRENGTH in parts or POOL in parts else 0
    as_dice = bool(potence) and ask[EDITION] == "v20" and not ask[POTENCE_BLOOD]
    traits = rated(ask, parts)
    dice = [*traits, *in_use(Term("Potence", potence * as_dice), Term("Modifier", ask[DICE_MOD]))]
    dice = _floored(_shared_out(ask, _wounded(ask, dice, parts) if wounds else dice, cap))

    if base is None or ask.was_given(DIFFICULTY):
        base = Term("Base", ask[DIFFICULTY])
    ask.get(DIFFICULTY, base.amount)
    difficulty = _held([base, *in_use(*harder, Term("Modifier", ask[DIFFICULTY_MOD]))])

    rules = _rules(ask, specialty=ask[SPECIALTY])
    willpower = int(ask[SPEND_WILLPOWER])
    roll = Roll(total(dice), total(difficulty), rules, potence * (not as_dice), willpower)
    autos = in_use(Term("Potence", roll.potence), Term("Willpower", willpower))
    blood = bool(roll.potence) and ask[EDITION] == "v20"
    cost = in_use(Term("Willpower", willpower), Term("Blood", int(blood)))
    return Pool(
        name or " + ".join(term.label for term in traits),
        role_of(ask),
        roll,
        dice,
        difficulty,
        autos * roll.can_act,
        cost * roll.can_act,
        _remarks(roll, difficulty),
    )


def _remarks(roll: Roll, difficulty: Sequence[Term]) -> list[str]:
    remarks = [] if roll.can_act else ["With no dice there is no attempt: no successes, no botch."]
    if difficulty[-1].label.startswith("Held"):
        raw = total(difficulty[:-1])
        remarks.append(f"The difficulty came to {raw}, and is held to {roll.difficulty}.")
    return remarks


def second_roll(ask: Question, name: str, *parts: Count, difficulty: int) -> Pool:
    """The same character again: wounds count, the other roll inputs do not."""
    return _bare(ask, name, _wounded(ask, rated(ask, parts), parts), difficulty)


def helpers(ask: Question, label: str, ratings: Sequence[int], difficulty: int) -> list[Pool]:
    return [
        _bare(ask, f"Helper {number}", [Term(label, rating)], difficulty)
        for number, rating in enumerate(ratings, 1)
    ]


def _bare(ask: Question, name: str, dice: list[Term], difficulty: int) -> Pool:
    dice, terms = _floored(dice), _held([Term("Base", difficulty)])
    return Pool(name, "other", Roll(total(dice), total(terms), _rules(ask)), dice, terms)


def raised(main: Pool, by: Term) -> Pool:
    """The same roll at a higher difficulty."""
    terms = [term for term in main.difficulty if not term.label.startswith("Held")]
    terms = _held([*terms, *in_use(by)])
    assert isinstance(main.roll, Roll)
    roll = main.roll._replace(difficulty=total(terms))
    return main._replace(roll=roll, difficulty=terms, remarks=_remarks(roll, terms))
