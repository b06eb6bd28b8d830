"""A plan: up to twelve links to other calculators, and the chance that they all work."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from urllib.parse import quote, urlencode

from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer, Chance, Figure
from dramatics.calculator.calculator import Calculator, Parsed, Reading
from dramatics.calculator.game import GAMES
from dramatics.calculator.plans.steps import ENOUGH, Step, in_a_row, places, throw_in_turn, weakest
from dramatics.calculator.playing import Result
from dramatics.calculator.solution import Composite, Solution
from dramatics.inputs.common import NAME, NOTE, ROLLED, SCENE
from dramatics.inputs.kinds import Input
from dramatics.inputs.link import LONGEST_LINK, Link
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.words import count, percent

MOST_STEPS = 12
EXAMPLE = (
    "climbing?height=10&rolls=4&note=Up the drainpipe",
    "sneaking?note=Past the night watch",
    "intrusion?note=The office door",
)
TEXT = (
    "A plan works if every step does, and stops at the first that fails. Each step has its own "
    "people, situation and house rules. Where a party tries a step, all must make it, unless you "
    "say that anyone is enough.",
    Reading(
        "The steps are taken to be independent, so their chances are multiplied. A wound or a "
        "point of Willpower in one step does not change the next until it is on the sheet."
    ),
)


class StepLinks(Input[tuple[str, ...]]):
    """A link repeats it. As one text, it has a step on each line."""

    longest = LONGEST_LINK

    @property
    def accepts(self) -> str:
        return f"a link without its game, such as `jumping%3Fgap%3D9`, 1 to {MOST_STEPS} times"

    def parse(self, text: str) -> tuple[str, ...]:
        steps = tuple(line.strip() for line in text.split("\n") if line.strip())
        if len(steps) > MOST_STEPS:
            message = f"A plan has at most {MOST_STEPS} steps, and this one has {len(steps)}."
            raise Refusal(message, self.name)
        return steps

    def write(self, value: tuple[str, ...]) -> str:
        return "\n".join(value)


STEP = StepLinks("step", "Step", (), section="link")


def step_text(link: Link, *, anyone: bool = False) -> str:
    """A calculator's link, as a plan carries it."""
    pairs = (*link.pairs, (ENOUGH.name, "any")) if anyone else link.pairs
    feat, query = link.path.rpartition("/")[2], urlencode(pairs, safe=",", quote_via=quote)
    return f"{feat}?{query}" if query else feat


class Plan(Composite):
    """`find` gives the calculator that a link leads to."""

    def __init__(self, path: str, find: Callable[[Link], Calculator]) -> None:
        super().__init__(
            path,
            "Plan",
            "Several steps in a row: the chance that it all works, and the weak link.",
            [STEP, ROLLED],
            self._answer,
            keywords="heist scheme steps sequence chain saved setup",
            text=TEXT,
            example={STEP.name: STEP.write(EXAMPLE), NOTE.name: "An example: the break-in"},
        )
        del self.inputs[NAME.name], self.inputs[SCENE.name]  # those are each step's own
        self._find = find
        # Changing one step leaves the others as they were.
        self.step = lru_cache(maxsize=4 * MOST_STEPS)(self._step)

    def parse(self, pairs: Sequence[tuple[str, str]], units: str = "printed") -> Parsed:
        steps = "\n".join(text for name, text in pairs if squeezed(name) == STEP.name)
        others = [pair for pair in pairs if squeezed(pair[0]) != STEP.name]
        parsed = super().parse([(STEP.name, steps), *others], units)
        if not steps.strip():
            message = f"A plan needs 1 to {MOST_STEPS} steps, such as step=jumping%3Fgap%3D9."
            parsed.problems.append(Refusal(message, STEP.name))
        return parsed

    def link(self, texts: Mapping[str, object]) -> Link:
        pairs: list[tuple[str, str]] = []
        for name, text in super().link(texts).pairs:
            lines = text.split("\n") if name == STEP.name else [text]
            pairs += [(name, line) for line in lines if line.strip()]
        return Link(self.path, tuple(pairs))

    def _step(self, text: str, units: str) -> Step:
        link = Link.read(text)
        game_id, feat = [self.game_id, *link.path.split("/")][-2:]
        if game_id in GAMES and game_id != self.game_id:
            raise Refusal(f"It is for {game_id.title()}, and a plan keeps to one game.")
        calculator = self._find(link._replace(path=f"{self.game_id}/{feat}"))
        if isinstance(calculator, Plan):
            raise Refusal("A plan cannot be a step of another.")
        said = [text for name, text in link.pairs if squeezed(name) == ENOUGH.name and text.strip()]
        if len(enough := set(map(ENOUGH.read, said))) > 1:
            raise ENOUGH.refusal("is given twice, as “all” and “any”")
        pairs = [pair for pair in link.pairs if squeezed(pair[0]) != ENOUGH.name]
        return Step(Solution(calculator, pairs, units), anyone=enough == {"any"})

    def steps(self, ask: Question) -> list[Step]:
        steps = []
        for number, text in enumerate(ask[STEP], 1):
            try:
                steps.append(self.step(text, ask.units))
            except Refusal as refusal:
                named = f"Step {number} ({quoted(text.partition('?')[0])}):"
                raise refusal.within(named, STEP.name) from None
        return steps

    def _answer(self, ask: Question) -> Answer:
        if not (steps := self.steps(ask)):
            return Answer("No steps yet")
        chances = [step.chance for step in steps]
        total, weak = in_a_row(chances), weakest(chances)
        figures: list[Figure] = [
            Chance(f"step_{n}", f"{n}. {step.title}", step.chance, how=_how(step))
            for n, step in enumerate(steps, 1)
        ]
        link = f"{weak + 1}. {steps[weak].title}"
        how = f"{percent(chances[weak])} is the lowest of {count(len(steps), 'step')}."
        figures.append(Figure("weakest", "Weak link", weak + 1, text=link, how=how))
        product = f"{' × '.join(map(percent, chances))}."
        return Answer(
            f"{percent(total)} {goal(len(steps))}",
            figures=[Chance("chance", "Chance", total, how=product), *figures],
            chance=total,
        )

    def throw(self, ask: Question, table: Table) -> Result:
        return throw_in_turn(self.steps(ask), table)

    def names(self, ask: Question) -> dict[str, str]:
        return places(self.steps(ask))[1]

    def _readable_steps(self, ask: Question) -> list[Step]:
        with suppress(Refusal):  # which is told as a problem
            return self.steps(ask)
        return []

    def with_parts(self, ask: Question, link_of: Callable[[Solution], Link]) -> dict[str, str]:
        steps = self._readable_steps(ask)
        texts = tuple(step_text(link_of(step.solution), anyone=step.anyone) for step in steps)
        return {STEP.name: STEP.write(texts)}

    def warnings(self, ask: Question) -> list[str]:
        return [
            f"Step {number}: {warning}"
            for number, step in enumerate(self._readable_steps(ask), 1)
            for warning in step.solution.warnings()
        ]

    def explain_ignored(self, ask: Question, name: str) -> str:
        calculators = {step.solution.calculator for step in self._readable_steps(ask)}
        taken = any(not calculator.parse([(name, "")]).unknown for calculator in calculators)
        if taken or squeezed(name) == ENOUGH.name:
            return f"{quoted(name)} was ignored. It belongs inside a step, where & is written %26."
        return ""


def goal(steps: int) -> str:
    return {1: "that it works", 2: "that both steps work"}.get(
        steps, f"that all {steps} steps work"
    )


def _how(step: Step) -> str:
    members = step.solution.members
    if step.joint:
        each = ", ".join(percent(member.answer.odds() or 0) for member in members)
        return f"That {'anyone' if step.anyone else 'everyone'} makes it, from {each}."
    attempt = members[0].answer.attempt
    return attempt.how() if attempt else f"{members[0].answer.headline}."
