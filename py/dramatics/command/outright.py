"""A link rolled to its end in one go, with no screen and nothing stored."""

from dramatics.attempts.effects import Effect
from dramatics.attempts.table import MOST_DICE
from dramatics.calculator.character import Character
from dramatics.calculator.plans.plan import STEP, Plan, step_text
from dramatics.calculator.playing import Result
from dramatics.catalog import find
from dramatics.chronicle import characters
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.rolling import Prepared, as_it_is, prepare
from dramatics.dice.roll import D10, Outcome
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.solve import Solution, solve


def prepare_link(link: str, journal: Journal, character_id: str = "") -> Prepared:
    """Prepare a link, with a sheet filling whatever the link leaves out."""
    parsed, character = Link.read(link), characters.find(journal, character_id)
    calculator = find(parsed)
    if character and calculator.game_id != character.game:
        raise Refusal(
            f"{character.name} is a {character.rules.title} character, "
            f"and cannot roll {calculator.path}."
        )
    if SCENE.name in calculator.parse(parsed.pairs).texts:
        raise Refusal("That link is a scene in play. Open it in the app, or leave out “scene”.")
    if not character:
        return as_it_is(solve(link), journal)
    if isinstance(calculator, Plan):
        return as_it_is(_plan_for(calculator, parsed, journal, character), journal)
    texts, _, problems, _ = calculator.parse(parsed.pairs)
    if problems:
        raise problems[0]
    prepared = prepare(journal, calculator, texts, {SELF: character.id})
    # The link's own go in as they were typed, so that they draw the same warnings.
    filled = [pair for pair in prepared.solution.texts.items() if pair[0] not in texts]
    prepared = prepared._replace(solution=Solution(calculator, [*filled, *parsed.pairs]))
    prepared.check()
    return prepared


def _plan_for(plan: Plan, link: Link, journal: Journal, sheet: Character) -> Solution:
    """Fill each step that does not name someone else. Unknown names stay, to be warned of."""
    ask, texts = solve(str(link)).ask, []
    for typed, step in zip(ask[STEP], plan.steps(ask), strict=True):
        solution, calculator = step.solution, step.solution.calculator
        if solution.members[0].name in ("", sheet.name):
            hers = Link.to(calculator.path, solution.texts)
            solution = prepare_link(str(hers), journal, sheet.id).solution
        pairs = Link.read(typed).pairs
        unknown = calculator.parse(pairs).unknown  # `enough` is among them
        kept = (pair for pair in pairs if pair[0] in unknown)
        filled = calculator.link(solution.texts)
        texts.append(step_text(filled._replace(pairs=(*filled.pairs, *kept))))
    others = [pair for pair in link.pairs if squeezed(pair[0]) != STEP.name]
    return Solution(plan, [*others, *((STEP.name, text) for text in texts)])


def thrown(prepared: Prepared, d10: D10) -> Solution:
    """Throw it, and put all the dice in its link. Any that it had already stand."""
    prepared.solution.figures()  # worked out once, for every throw of a batch
    return prepared.throw(d10, longest=MOST_DICE).solution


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
