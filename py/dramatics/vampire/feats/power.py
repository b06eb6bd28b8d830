from collections.abc import Mapping
from functools import cache

from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Chart, Lead, Wording
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.calculator.moves import Move, Power, PowerChoice
from dramatics.calculator.using import cost_figures, used
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import OPP, Trait
from dramatics.inputs.question import Question
from dramatics.vampire.degrees import degree
from dramatics.vampire.disciplines import as_target, powers, under
from dramatics.vampire.rolling import (
    EASIEST,
    EDITION,
    HARDEST,
    looked_up_difficulty,
    opposing,
    pool_of,
    rolling,
)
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
    return {*(trait.name for trait in (*OURS, *THEIRS)), *_BROUGHT.values()} - in_play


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
    family = [each for each in powers(edition).values() if each.family is chosen.family]
    rows = [
        (
            f"{dots}. {move.name}",
            move.roll_in_words,
            move.difficulty_in_words.removeprefix("the target’s "),
            move.cost_in_words,
        )
        for _, move, *_, dots in family
    ]
    return Chart(chosen.keywords, ("Power", "Roll", "Difficulty", "Cost"), rows, chosen.dots - 1)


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


@calculator(
    "Discipline power",
    "The first five dots of thirteen Disciplines: the roll, the target and the cost.",
    inputs=[
        POWER,
        *OURS,
        GENERATION,
        MORE_NEEDED,
        looked_up_difficulty(),
        *rolling(),
        KIND.but(label="Kind").opposing(),
        GENERATION.opposing(),
        looked_up_difficulty().opposing(),
        *opposing(*THEIRS),
    ],
    keywords="disciplines powers",
    opponent="The target",
    example={"manipulation": 3, "intimidation": 2, "opp_willpower": 7, "opp_kind": "mortal"},
    idle=_idle,
    from_sheet=lambda character, texts: as_target(_chosen(texts), character, texts),
    text=[
        book(
            "Each power has its own roll and cost, and some take their difficulty from the target. "
            "Where the target rolls too, the user needs more successes. The cost is paid whether "
            "or not it works. What a power does is for the book and the table."
        ),
        book(
            "Dominate does nothing to a vampire of a lower generation, and Possession nothing to "
            "any vampire. In V20, a difficulty of the target’s Willpower is the points "
            "left, except for Dagon’s Call."
        ),
        Reading("Body Crafts is rolled as Crafts."),
        Reading(
            "A language model compiled this chart from fans’ summaries. V20’s figures were all "
            "found there, and Revised’s for 47 of the 65 powers. If your book differs, set the "
            "difficulty, or make the power a system of your own.",
            kind="Source",
        ),
    ],
)
def power(ask: Question) -> Answer:
    key, edition = ask[POWER], ask[EDITION]
    chosen = powers(edition)[key]
    move, name = chosen.move, chosen.title
    if immunity := _immunity(ask, chosen):
        free = [price._replace(points=0) for price in move.prices]
        answer = Answer(immunity, None, cost_figures(free, "it is not even tried."), 0)
        answer = answer._replace(others_may_roll=key != POSSESSION)
    else:
        works = "makes headway" if move.gathers else "works"
        wording = Wording(
            success=lambda score: f"{name} {works}. {degree(score)}",
            failure=f"{name} fails.",
            botch=f"A botch: {name} goes wrong.",
        )
        answer = used(
            move,
            ask,
            pool_of,
            f"that {name} works",
            wording,
            lambda pool, words: Simple(pool, ask[NEEDED], words),
        )
        if move.gathers:
            answer = _several_rolls(ask, answer, move)
    return answer._replace(chart=_chart(edition, key), title=name, about=chosen.summary)
