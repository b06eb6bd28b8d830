"""A link rolled to its end in one go, with no screen and nothing stored."""

from copy import copy

from dramatics.attempts.effects import Effect, done_by, summed
from dramatics.attempts.table import NO_DICE, Table
from dramatics.calculator.character import Character
from dramatics.calculator.plans.plan import STEP, Plan, step_text
from dramatics.calculator.playing import Result
from dramatics.catalog import find
from dramatics.chronicle import characters, consequences
from dramatics.chronicle.cast import way_in
from dramatics.dice.roll import D10, Outcome
from dramatics.inputs.common import DICE, OPP_DICE, ROLLED, SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.journal.journal import Journal
from dramatics.solve import Solution, solve


def solve_for(link: str, journal: Journal, character_id: str) -> Solution:
    """Answer a link with a sheet filling whatever the link leaves out."""
    if not (character := characters.find(journal, character_id)):
        return solve(link)
    parsed = Link.read(link)
    calculator = find(parsed)
    if calculator.game_id != character.game:
        raise Refusal(
            f"{character.name} is a {character.rules.title} character, "
            f"and cannot roll {calculator.path}."
        )
    texts, _, problems, unknown = calculator.parse(parsed.pairs)
    if problems:
        raise problems[0]
    if isinstance(calculator, Plan):
        return _plan_for(calculator, solve(link), journal, character)
    cast = {SELF: character.id}
    filled = way_in(journal, calculator, texts, cast=cast).link
    # The link's own go in as they were typed, so that they draw the same warnings.
    pairs = [*(dict(filled.pairs) | texts).items(), *((name, "") for name in unknown)]
    solution = Solution(calculator, pairs)
    if solution.problems:
        raise solution.problems[0]
    answer = solution.outline
    cost = [*answer.cost, *(answer.attempt.pool.cost if answer.attempt else ())]
    consequences.check_cost(journal, cast, summed(done_by(SELF, cost)))
    return solution


def _plan_for(plan: Plan, as_linked: Solution, journal: Journal, sheet: Character) -> Solution:
    """She takes each step that does not name someone else."""
    texts = []
    for step in plan.steps(as_linked.ask):
        solution = step.solution
        if solution.members[0].name in ("", sheet.name):
            link = Link.to(solution.calculator.path, solution.texts)
            solution = solve_for(str(link), journal, sheet.id)
        texts.append(step_text(solution.calculator.link(solution.texts), anyone=step.anyone))
    filled = Solution(plan, list((as_linked.texts | {STEP.name: STEP.write(tuple(texts))}).items()))
    if filled.problems:
        raise filled.problems[0]
    return filled


def thrown(solution: Solution, d10: D10) -> Solution:
    """A copy with its result, and its dice in its link. Any dice that it had already stand."""
    if SCENE.name in solution.texts:
        raise Refusal("That link is a scene in play. Open it in the app, or leave out “scene”.")
    solution.figures()  # worked out once, for every copy
    after = copy(solution)
    result = solution.play(solution.texts.get(ROLLED.name, ""), d10) or solution.throw(Table())
    after.result, after.texts = result, dict(solution.texts)
    typed = solution.texts.keys() & {DICE.name, OPP_DICE.name}
    if solution.rolls and (result.rolled or not typed):
        after.texts[ROLLED.name] = result.rolled or NO_DICE
    return after


def verdict(solution: Solution, result: Result) -> Outcome | None:
    """Whether what `chance` measures came about."""
    outline = solution.outline
    if (chance := outline.odds()) is None:
        return None
    if outline.own_values_only:  # its dice are only the consequence
        return "success" if chance else "failure"
    return result.verdict.outcome


def effects(result: Result) -> list[Effect]:
    """What it cost, and then what came of it."""
    return [each for each in (*result.cost, *result.effects) if each.amount]
