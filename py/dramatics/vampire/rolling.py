"""The inputs of a Vampire roll, and building its pool from them."""

from collections.abc import Mapping, Sequence

from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.pool import (
    Pool,
    Term,
    in_use,
    names_of,
    rated,
    role_of,
    total,
    while_they_last,
)
from dramatics.calculator.merits import Merit, dice_from, difficulty_from
from dramatics.calculator.tracks import willpower_spent
from dramatics.inputs.common import (
    DICE,
    DICE_MOD,
    DIFFICULTY_MOD,
    OPP_DICE,
    POOL,
    ROLLED,
    SPEND_WILLPOWER,
    WILLPOWER_LEFT,
)
from dramatics.inputs.kinds import Allowance, AnyInput, Choice, Count, Flag
from dramatics.inputs.lists import HELPER_NAMES, helper_titles
from dramatics.inputs.question import Question
from dramatics.vampire.merits import MERITS
from dramatics.vampire.roll import Roll, Rules
from dramatics.vampire.traits import (
    ARMOR,
    BLOOD,
    CELERITY,
    DEXTERITY,
    HEALTH,
    HUMANITY,
    POTENCE,
    STRENGTH,
    VIRTUES,
    WILLPOWER,
    WOUNDS,
)
from dramatics.vampire.untrained import UNTRAINED, forbidden, harder_untrained

EASIEST, HARDEST = 2, 10
DIFFICULTY = Count(
    "difficulty",
    "Difficulty",
    6,
    (EASIEST, HARDEST),
    presets={"Easy": 4, "Standard": 6, "Difficult": 8, "Extreme": 9},
)
SPECIALTY = Flag("specialty", "A specialty applies", section="modifiers").but(
    personal=True, fleeting=True
)
POTENCE_BLOOD = Flag(
    "potence_blood",
    "Spend blood on Potence",
    hint="Successes instead of dice.",
    section="modifiers",
).but(personal=True, fleeting=True)
BLOOD_LEFT = Allowance(
    BLOOD.name, "Blood left to spend", BLOOD.limits[1], hint="It goes on the first rolls."
).but(personal=True, only_with=POTENCE_BLOOD.name)
IGNORE_WOUNDS = Flag(
    "ignore_wounds", "Ignore wounds", hint="A point of Willpower a roll.", section="modifiers"
).but(personal=True, fleeting=True)
FRENZIED = Flag("frenzied", "In frenzy", hint="Wounds take no dice.", section="modifiers").but(
    personal=True
)
DAYTIME = Flag(
    "daytime", "By day", hint="No pool is larger than Humanity.", section="modifiers"
).but(personal=True)
BURDEN = Count(
    "burden", "Burden", 0, (0, 20), hint="Added to the difficulty.", section="modifiers"
).but(personal=True)
EXTRA_AUTOS = Count("extra_autos", "Successes granted", 0, (0, 20), section="modifiers").but(
    personal=True, granted=True
)
NO_BOTCH = Flag("no_botch", "Cannot botch", hint="As for damage and soak.", section="modifiers")
ACTIONS = Count("actions", "Actions this turn", 1, (1, 10), section="modifiers")
ACTION = Count("action", "This is action number", 1, (1, 10), section="modifiers")
_MODIFIERS: list[AnyInput] = [
    SPEND_WILLPOWER.but(hint="One automatic success."),
    WILLPOWER_LEFT,
    SPECIALTY,
    MERITS,
    HEALTH,
    IGNORE_WOUNDS,
    FRENZIED,
    POTENCE.but(section="modifiers"),
    POTENCE_BLOOD,
    BLOOD_LEFT,
    CELERITY.but(section="modifiers"),
    DICE_MOD,
    DIFFICULTY_MOD,
    EXTRA_AUTOS,
    BURDEN,
    ARMOR.but(section="modifiers"),
    DAYTIME,
    HUMANITY.but(section="modifiers"),
    ACTIONS,
    ACTION,
]
_VIRTUES = {trait.name for trait in VIRTUES}
# A pool made only of these is not touched by wounds or a burden.
OF_THE_MIND = {trait.name for trait in (*VIRTUES, WILLPOWER, HUMANITY)}

EDITION = Choice(
    "edition", "Edition", {"revised": "Revised", "v20": "V20", "second": "Second"}, section="house"
).but(is_edition=True)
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
).but(
    said={
        "plain": "A 10 is always one hit",
        "double": "A 10 is always two hits",
        "reroll": "A 10 always adds a die",
    }
)
ONES = Choice(
    "ones", "A 1", {"cancel": "Cancels a hit", "ignore": "Does not"}, section="house"
).but(said={"ignore": "1s do not cancel hits"})
REROLL_ONES = Flag("reroll_ones", "A 1 on an extra die counts as a 1", section="house")
CANCEL_AUTOS = Flag("cancel_autos", "1s cancel Potence’s successes too", section="house")
ARMOR_PENALTY = Flag("armor_penalty", "Armor takes dice from Dexterity", section="house")
HOUSE_RULES: list[AnyInput] = [
    EDITION,
    TENS,
    ONES,
    REROLL_ONES,
    CANCEL_AUTOS,
    ARMOR_PENALTY,
    UNTRAINED,
]
_DICE_LOST_TO_ARMOR = (0, 0, 1, 1, 2, 3)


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


def rules_of(ask: Question, *, specialty: bool = False) -> Rules:
    edition, tens = ask[EDITION], ask[TENS]
    if tens == "edition":
        tens = ("double" if edition == "v20" else "reroll") if specialty else "plain"
    return Rules(
        tens, edition == "second", ask[ONES] == "cancel", ask[REROLL_ONES], ask[CANCEL_AUTOS]
    )


def _held(difficulty: Sequence[Term]) -> tuple[list[Term], int]:
    """Within its bounds, and what that took."""
    raw = total(difficulty)
    held = min(max(raw, EASIEST), HARDEST)
    return [*difficulty, *in_use(Term(f"Held to {held}", held - raw))], held - raw


def _wounded(health: str, dice: list[Term]) -> list[Term]:
    return [*dice, *in_use(Term(health.title(), -WOUNDS.get(health, max(0, total(dice)))))]


def felt_health(ask: Question) -> str:
    """The health level that takes dice. Frenzy ignores wounds, but raises nobody."""
    health = ask[HEALTH]
    return HEALTH.default if WOUNDS.get(health) and ask[FRENZIED] else health


def _health_for(ask: Question, parts: Sequence[Count | Term]) -> str:
    """The health level that counts against these traits."""
    return HEALTH.default if set(names_of(parts)) <= OF_THE_MIND else felt_health(ask)


def spending(ask: Question, health: str, points: int) -> tuple[int, bool]:
    """With so many points of Willpower: the success bought, and whether wounds are ignored."""
    bought = int(ask[SPEND_WILLPOWER] and points > 0)
    return bought, bool(WOUNDS.get(health)) and ask[IGNORE_WOUNDS] and points > bought


def points_left(ask: Question, health: str) -> int:
    wanted = any(spending(ask, health, Allowance.UNLIMITED))
    return ask[WILLPOWER_LEFT] if wanted else Allowance.UNLIMITED


def _fuels_potence(ask: Question) -> bool:
    return bool(ask[POTENCE]) and ask[EDITION] == "v20" and ask[POTENCE_BLOOD]


def potence_of(ask: Question, blood: int | None = None) -> tuple[int, int]:
    """Potence as dice, and as automatic successes, with so much blood or else all that she has."""
    potence = ask[POTENCE]
    fuelled = _fuels_potence(ask) and (ask[BLOOD_LEFT] if blood is None else blood) > 0
    as_dice = bool(potence) and ask[EDITION] == "v20" and not fuelled
    return (potence, 0) if as_dice else (0, potence)


def no_blood_for_potence(ask: Question, blood: int | None = None) -> list[str]:
    dry = _fuels_potence(ask) and potence_of(ask, blood)[0]
    return ["There is no blood left to spend, so Potence adds dice."] if dry else []


def blood_for(ask: Question, potence: int) -> Effect:
    """V20 charges for Potence's automatic successes."""
    return Effect("blood", "spent", int(bool(potence) and ask[EDITION] == "v20"))


def _capped(dice: list[Term], caps: Sequence[Term]) -> list[Term]:
    for label, most in caps:
        if total(dice) > most:
            dice = [*dice, Term(f"{label} allows {most}", most - total(dice))]
    return dice


def _shared_out(ask: Question, dice: list[Term], caps: Sequence[Term]) -> list[Term]:
    """The pool after several actions and any caps, whose order depends on the edition."""
    actions = ask[ACTIONS]
    action = ask[ACTION] if actions > 1 or ask.was_given(ACTION) else 1
    if action > actions:
        raise ask.refusal(ACTION, f"cannot be more than the actions this turn, which are {actions}")
    label, splits = f"Action {action} of {actions}", ask[EDITION] != "revised"
    if actions > 1 and not splits:
        dice = [*dice, Term(label, 1 - actions - action)]
    dice = _capped(dice, caps)
    if actions > 1 and splits:
        whole = max(0, total(dice))
        dice = [*dice, Term(label, whole // actions + (action <= whole % actions) - whole)]
    return dice


def _floored(dice: list[Term]) -> list[Term]:
    return [*dice, *in_use(Term("Never below 0", max(0, -total(dice))))]


def difficulty_of(
    ask: Question, names: Sequence[str], harder: Sequence[Term], base: Term | None = None
) -> tuple[list[Term], int]:
    """Give a main roll's difficulty within its bounds, and what that took."""
    if base is None or ask.was_given(DIFFICULTY):
        base = Term("Base", ask[DIFFICULTY])
    ask.get(DIFFICULTY, base.amount)
    burden = 0 if names and set(names) <= OF_THE_MIND else ask[BURDEN]
    changes = in_use(
        *harder,
        *harder_untrained(ask, names),
        Term("Burden", burden),
        Term("Modifier", ask[DIFFICULTY_MOD]),
    )
    return _held([base, *changes])


def pool(
    ask: Question,
    *parts: Count | Term,
    name: str = "",
    base: Term | None = None,
    harder: Sequence[Term] = (),
    more: Sequence[Term] = (),
    cap: Term | None = None,
    wounds: bool = True,
    willpower: bool = True,
    kinds: Sequence[str] = (),
    dots_caps: Sequence[Term] = (),
) -> Pool:
    """Build a side's main roll. `base` is a looked-up difficulty. `harder` and `more` dice add.

    `kinds` are what else a Merit may know it by, and `dots_caps` come before any modifier.
    """
    names, traits = names_of(parts), rated(ask, parts)
    if names and set(names) <= _VIRTUES:
        dots_caps = [Term(HUMANITY.label, ask[HUMANITY]), *dots_caps]
    dots, merits = _capped(traits, dots_caps), MERITS.in_main_roll(ask, names, *kinds)
    strong = STRENGTH.name in names or POOL.name in names
    blood = ask[BLOOD_LEFT] if strong and _fuels_potence(ask) else 0
    nimble = DEXTERITY.name in names
    celerity = ask[CELERITY] if nimble and ask[EDITION] == "v20" else 0
    armor = _DICE_LOST_TO_ARMOR[ask[ARMOR]] if nimble and ask[ARMOR_PENALTY] else 0
    boosts = in_use(
        Term("Celerity", celerity),
        Term("Armor", -armor),
        *more,
        *dice_from(merits),
        Term("Modifier", ask[DICE_MOD]),
    )
    health = _health_for(ask, parts) if wounds else HEALTH.default
    caps = [cap] if cap else []
    if ask[DAYTIME]:
        caps.append(Term("By day, Humanity", ask[HUMANITY]))

    difficulty, held = difficulty_of(ask, names, [*harder, *difficulty_from(merits)], base)
    rules = rules_of(ask, specialty=ask[SPECIALTY])
    if not ask.prefix and NO_BOTCH.name in ask.inputs:
        rules = rules._replace(can_botch=not ask[NO_BOTCH])
    granted, unknown = ask[EXTRA_AUTOS], forbidden(ask, names)

    def pool_with(points: int, blood: int) -> tuple[Pool, int, int]:
        bought, ignored = spending(ask, health, points) if willpower else (0, False)
        potence_dice, potence = potence_of(ask, blood) if strong else (0, 0)
        dice = [*dots, *in_use(Term("Potence", potence_dice)), *boosts]
        dice = _floored(_shared_out(ask, dice if ignored else _wounded(health, dice), caps))
        if unknown:
            dice += in_use(Term(unknown, -total(dice)))
        roll = Roll(total(dice), total(difficulty), rules, potence + granted, bought)
        autos = in_use(
            Term("Potence", potence), Term("Granted", granted), Term("Willpower", bought)
        )
        cost = in_effect(willpower_spent(bought + ignored), blood_for(ask, potence))
        remarks = _remarks(roll, held) + (no_blood_for_potence(ask, blood) if strong else [])
        if ignored:
            remarks.append("A point of Willpower lifts the wound penalty.")
        if willpower and ask[SPEND_WILLPOWER] and not bought:
            remarks.append("There is no Willpower left to spend.")
        built = Pool(
            name or " + ".join(term.label for term in traits),
            role_of(ask),
            roll,
            dice,
            difficulty,
            autos if roll.can_act else (),
            cost if roll.can_act else (),
            remarks,
            held,
            names,
        )
        return built, bought + ignored, blood_for(ask, potence).amount

    points = points_left(ask, health) if willpower else 0
    return while_they_last(pool_with, points, blood)


def pool_of(ask: Question, traits: Sequence[Count], base: Term | None = None) -> Pool:
    return pool(ask, *traits, base=base)


def _remarks(roll: Roll, held: int) -> list[str]:
    remarks = [] if roll.can_act else ["With no dice there is no attempt: no successes, no botch."]
    if held:
        raw = roll.difficulty - held
        remarks.append(f"The difficulty came to {raw}, and is held to {roll.difficulty}.")
    return remarks


def second_roll(
    ask: Question, name: str, *parts: Count, difficulty: int, merits: Sequence[Merit] = ()
) -> Pool:
    """The same character again: wounds and `merits` count, the other roll inputs do not."""
    dice = _wounded(_health_for(ask, parts), [*rated(ask, parts), *dice_from(merits)])
    return _bare(ask, name, dice, difficulty, *difficulty_from(merits))


def helpers(ask: Question, label: str, ratings: Sequence[int], difficulty: int) -> list[Pool]:
    titles = helper_titles(ask.given.get(HELPER_NAMES.name, ()), len(ratings))
    return [
        _bare(ask, title, [Term(label, rating)], difficulty)
        for title, rating in zip(titles, ratings, strict=True)
    ]


def _bare(ask: Question, name: str, dice: list[Term], difficulty: int, *harder: Term) -> Pool:
    dice, (terms, held) = _floored(dice), _held([Term("Base", difficulty), *harder])
    return Pool(
        name, "other", Roll(total(dice), total(terms), rules_of(ask)), dice, terms, held=held
    )


def raised(main: Pool, by: Term) -> Pool:
    """The same roll at a higher difficulty."""
    terms, held = _held([*(main.difficulty[:-1] if main.held else main.difficulty), *in_use(by)])
    assert isinstance(main.roll, Roll)
    roll = main.roll._replace(difficulty=total(terms))
    return main._replace(roll=roll, difficulty=terms, held=held, remarks=_remarks(roll, held))
