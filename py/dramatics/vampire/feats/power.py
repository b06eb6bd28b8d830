import re
from collections.abc import Mapping, Sequence
from functools import cache

from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Aftermath, Answer, Chart, Lead, Wording
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.calculator.merits import TARGET as TARGETED
from dramatics.calculator.moves import IN_USE, Move, Power, PowerChoice
from dramatics.calculator.states import POWER_MARK
from dramatics.calculator.using import cost_figures, used
from dramatics.inputs.common import MORE_NEEDED, NAME, NEEDED
from dramatics.inputs.kinds import OPP, Trait
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET, YARDS
from dramatics.vampire.degrees import degree
from dramatics.vampire.disciplines import as_target, powers, under
from dramatics.vampire.merits import MERITS
from dramatics.vampire.power_results import TARGET, USER, Results, results_in
from dramatics.vampire.rolling import (
    EASIEST,
    EDITION,
    HARDEST,
    looked_up_difficulty,
    opposing,
    pool_of,
    rolling,
)
from dramatics.vampire.tracks import BLOOD_TO_LOSE
from dramatics.vampire.traits import (
    CELERITY,
    DEXTERITY,
    GENERATION,
    HUMANITY,
    KIND,
    POTENCE,
    STRENGTH,
)

POWER = PowerChoice(list(powers().values())).but(
    default="command", resets=["difficulty", "opp_difficulty"]
)
DOMINATE, POSSESSION = "dominate", "possession"
_BROUGHT = {STRENGTH.name: POTENCE.name, DEXTERITY.name: CELERITY.name}
# What each success does to the target, by the chart's word for it: a track and a type.
_DEALT = {
    "lethal": ("health", "lethal"),
    "aggravated": ("health", "aggravated"),
    "willpower": ("willpower", "lost"),
    "blood": ("blood", "lost"),
    "spent": ("blood", "spent"),
}
_STOLEN = "stolen"
_LENGTHS = {"feet": FEET, "yards": YARDS}


def _ours(move: Move) -> list[Trait]:
    return [*move.traits, *(move.against if move.resisted_by else ())]


def _theirs(move: Move) -> list[Trait]:
    return [*move.against, *move.resisted_by, *(move.gathers[:1] if move.gathers else ())]


_EVERY = [each.move for edition in ("", "v20") for each in powers(edition).values()]
OURS = list({trait.name: trait for move in _EVERY for trait in _ours(move)}.values())
THEIRS = list({trait.name: trait for move in _EVERY for trait in _theirs(move)}.values())


def _chosen(texts: Mapping[str, str]) -> Move:
    return under(texts)[POWER.or_default(texts.get(POWER.name, ""))].move


def _idle(prefix: str, texts: Mapping[str, str]) -> set[str]:
    """A sheet fills only the traits that this power uses."""
    move = _chosen(texts)
    named = {trait.name for trait in (_theirs(move) if prefix == OPP else _ours(move))}
    in_play = {*named, *(_BROUGHT.get(name) for name in named), HUMANITY.name}
    idle = {*(trait.name for trait in (*OURS, *THEIRS)), *_BROUGHT.values()} - in_play
    results = results_in("v20", POWER.or_default(texts.get(POWER.name, "")))
    return idle if results and _STOLEN in results.deals else {*idle, BLOOD_TO_LOSE.name}


def _immunity(ask: Question, power: Power) -> str:
    """Why Dominate cannot touch this target, if it cannot."""
    if not power.family or power.family.name != DOMINATE or ask.opp[KIND] != "vampire":
        return ""
    if power.key == POSSESSION:
        return "Possession cannot take a vampire"
    if ask.opp[GENERATION] < ask[GENERATION]:
        return "Dominate cannot touch a vampire of a lower generation"
    return ""


@cache
def _chart(edition: str, key: str) -> Chart:
    chosen = powers(edition)[key]
    family = [each for each in powers(edition).values() if each.group == chosen.group]
    rows = [
        (
            f"{power.dots}. {power.title}",
            power.move.roll_in_words,
            power.move.difficulty_in_words.removeprefix("the target’s "),
            power.move.cost_in_words,
        )
        for power in family
    ]
    return Chart(chosen.group, ("Power", "Roll", "Difficulty", "Cost"), rows, chosen.dots - 1)


def _several_rolls(ask: Question, answer: Answer, move: Move) -> Answer:
    assert answer.attempt and move.gathers
    trait, each = move.gathers
    needed = max(1, each * ask.opp[trait])
    pool = answer.attempt.pool
    values = {
        "traits": ",".join(trait.name for trait in move.traits),
        "difficulty": min(max(pool.difficulty[0].amount, EASIEST), HARDEST),
        "needed": needed,
    }
    note = f"This is one roll of several: {move.name} needs {needed} or more successes in all."
    return answer._replace(
        headline=f"to make headway with {move.name}",
        detail=note,
        leads=[Lead("Play all the rolls", "extended", values)],
    )


def _theft(successes: int, held: int) -> Aftermath:
    """Steal no more than is there, after whatever others of her party have stolen."""

    def on_top_of(earlier: Sequence[Effect]) -> Aftermath:
        return _theft(successes, held - sum(effect.amount for effect in earlier))

    taken = min(successes, held)
    effects = in_effect(
        Effect("blood", "lost", taken, OTHER_SIDE), Effect("blood", "gained", taken)
    )
    short = f"There is {f'only {taken}' if taken else 'none'} to take." if taken < successes else ""
    return Aftermath(short, effects, on_top_of=on_top_of)


def _aftermath(power: Power, results: Results, successes: int) -> Aftermath:
    effects = [Effect(*_DEALT[word], successes, OTHER_SIDE) for word in results.deals]
    if results.on == TARGET:
        effects.append(Effect(POWER_MARK, power.key, successes, OTHER_SIDE))
    if power.move.mark:
        effects.append(Effect(IN_USE, power.move.mark, successes if results.on == USER else 1))
    elif results.on == USER:
        effects.append(Effect(POWER_MARK, power.key, successes))
    return Aftermath(effects=effects)


def _wording(ask: Question, power: Power) -> Wording:
    name, results = power.title, results_in(ask[EDITION], power.key)
    works = f"{name} {'makes headway' if power.move.gathers else 'works'}."
    plain = Wording(
        success=lambda score: f"{works} {degree(score)}",
        failure=f"{name} fails.",
        botch=f"A botch: {name} goes wrong.",
    )
    if not results:
        return plain
    if power.move.affects_target:
        ask.opp[NAME]  # so that the form has a target, even one who has no say in the roll
    held = ask.opp[BLOOD_TO_LOSE] if _STOLEN in results.deals else None

    def length(found: re.Match[str]) -> str:
        return ask.say(int(found[1].replace(",", "")), _LENGTHS[found[2]])

    def meaning(score: int) -> str:
        return re.sub(r"([\d,]+) (feet|yards)", length, results.meaning(score))

    def sequel(outcome: str, score: int) -> Aftermath | None:
        if outcome != "success":
            return None
        return _aftermath(power, results, score) if held is None else _theft(score, held)

    return plain._replace(
        success=lambda score: f"{works} {meaning(score)}.", sequel=sequel, meaning=meaning
    )


@calculator(
    "Discipline power",
    "Disciplines, paths and rituals: the roll, the cost and what comes of it.",
    inputs=[
        POWER,
        *OURS,
        GENERATION,
        MORE_NEEDED,
        looked_up_difficulty(),
        *rolling(),
        NAME.but(section="main").opposing(),
        KIND.but(label="Kind").opposing(),
        GENERATION.opposing(),
        BLOOD_TO_LOSE.opposing(),
        looked_up_difficulty().opposing(),
        *opposing(*THEIRS),
    ],
    keywords="disciplines powers paths rituals",
    opponent="The target",
    example={"manipulation": 3, "intimidation": 2, "opp_willpower": 7, "opp_kind": "mortal"},
    idle=_idle,
    from_sheet=lambda character, texts: as_target(_chosen(texts), character, texts),
    text=[
        book(
            "Each power has its own roll and cost, and some take their difficulty from the target. "
            "Where the target rolls too, the user needs more successes. The cost is paid whether "
            "or not it works."
        ),
        book(
            "Where the successes decide what happens, the result says so. Against a roll, they "
            "are those left over. What else a power does is for the book and the table."
        ),
        book(
            "A path’s powers go by the dots in that path, and rituals by the higher of "
            "Thaumaturgy and Necromancy."
        ),
        book(
            "Dominate does nothing to a vampire of a lower generation, and Possession nothing to "
            "any vampire. In V20, a difficulty of the target’s Willpower is the points "
            "left, except for Dagon’s Call."
        ),
        Reading("Body Crafts is rolled as Crafts."),
        Reading(
            "A language model compiled this chart from fans’ summaries. V20’s figures were all "
            "found there, and Revised’s for 47 of the 65 powers outside the paths. What the "
            "successes mean is V20’s. If your book differs, set the difficulty, or make the "
            "power a system of your own.",
            kind="Source",
        ),
    ],
)
def power(ask: Question) -> Answer:
    key, edition = ask[POWER], ask[EDITION]
    chosen = powers(edition)[key]
    move, name = chosen.move, chosen.title
    if move.has_target:
        MERITS.fitting(ask.opp, TARGETED)  # so that a note such as Iron Will's is shown
    if immunity := _immunity(ask, chosen):
        free = [price._replace(points=0) for price in move.prices]
        answer = Answer(immunity, None, cost_figures(free, "it is not even tried."), 0)
        answer = answer._replace(others_may_roll=key != POSSESSION)
    else:
        answer = used(
            move,
            ask,
            pool_of,
            f"that {name} works",
            _wording(ask, chosen),
            lambda pool, words: Simple(pool, ask[NEEDED], words),
        )
        if move.gathers:
            answer = _several_rolls(ask, answer, move)
    return answer._replace(chart=_chart(edition, key), title=name, about=chosen.summary)
