from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Self

from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.plots import Plot
from dramatics.attempts.pool import Pool, Term
from dramatics.attempts.resisted import Resisted
from dramatics.attempts.rounds import SECONDS_A_TURN, Staged, Standing
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Aftermath, Answer, Chart, Ending, Figure, Wording, only
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.dice.spread import Spread, hedged
from dramatics.inputs.common import SPEND_WILLPOWER, WILLPOWER_LEFT
from dramatics.inputs.kinds import Choice
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.question import Question
from dramatics.inputs.words import count
from dramatics.vampire.harm import BOXES_LEFT, boxes_left
from dramatics.vampire.rolling import opposing, pool, rolling
from dramatics.vampire.traits import EMPATHY, INTIMIDATION, MANIPULATION, STAMINA, WILLPOWER

METHODS = {
    "peaceful": "Peaceful questions",
    "threats": "Threats",
    "physical": "Physical torture",
    "mental": "Mental torture",
}
METHOD = Choice("method", "Method", METHODS)
TOLL = {"physical": "a health level", "mental": "a point of temporary Willpower"}
ROWS = [
    (name, "Empathy" if key == "peaceful" else "Intimidation", TOLL.get(key, "nothing"))
    for key, name in METHODS.items()
]


def _subject(ask: Question, *, tortured: bool) -> Pool:
    if tortured and ask[STAMINA] + 3 > ask[WILLPOWER]:
        return pool(ask, STAMINA, Term("Under torture", 3), name="The subject", wounds=False)
    return pool(ask, WILLPOWER, name="The subject")


def _sure_to_talk(turns: Sequence[Resisted]) -> bool:
    """Whether some turn cannot fail, with no chance of a botch before it."""
    return any(turn.chance == 1 for turn in takewhile(lambda t: not t.pool.odds.botch, turns))


class Toll(NamedTuple):
    """What each turn takes, from how much. The subject may also be spending from the same."""

    loss: Effect | None
    left: int
    spent: int = 0

    @property
    def turns(self) -> int:
        return max(1, steps_to_cover(self.left, 1 + self.spent))

    def after(self, taken: int) -> Aftermath:
        if not self.loss:
            return Aftermath()
        lost = max(0, min(taken, self.left - self.spent * taken))
        text = f"It took {count(taken, 'turn')}." if self.turns > 1 else ""
        return Aftermath(text, in_effect(self.loss._replace(amount=lost)))


class Questioning(Staged):
    """One contest a turn, while the subject has something to lose. `chance` is one turn's."""

    step = "turn"
    seconds = SECONDS_A_TURN
    against: Pool

    def __init__(self, turn: Resisted, toll: Toll) -> None:
        self.turn = turn
        self.pool, self.against = turn.pool, turn.against
        self.rounds = toll.turns
        self.toll = toll
        self.start = Standing(0, 0)

    def resumed(self, standing: Standing) -> Self:
        """What the subject spent in the turns so far has come off the inputs already."""
        resumed, toll = super().resumed(standing), self.toll
        resumed.toll = toll._replace(left=toll.left + toll.spent * standing.rounds)
        resumed.rounds = resumed.toll.turns
        return resumed

    def _contest(self, played: int) -> Resisted:
        return Resisted(self.pool.nth(played), self.against.nth(played), "lose", self.turn.wording)

    def advance(self, standing: Standing, table: Table) -> Standing:
        outcome = self._contest(self.played(standing)).move(None, table).outcome
        turns = standing.rounds + 1
        return Standing(turns, turns, None if outcome == "failure" else outcome)

    def ending(self, standing: Standing) -> Ending | None:
        if not standing.end and standing.rounds < self.rounds:
            return None
        outcome = standing.end if standing.end in ("success", "botch") else "failure"
        ending = self.turn.wording.ending(outcome, 0)
        return ending._replace(sequel=self.toll.after(standing.rounds))

    def chance_over(self, rounds: int, scores: Spread) -> float:  # noqa: ARG002
        turns = [self._contest(self.played(Standing(n, 0))) for n in range(rounds, self.rounds)]
        talks = 0.0
        for turn in reversed(turns):
            goes_on = 1 - turn.chance - turn.pool.odds.botch
            talks = turn.chance + goes_on * talks
        return hedged(talks, possible=talks > 0, certain=_sure_to_talk(turns))

    def chance_of_success(self) -> float:
        return self.turn.chance

    def chance_against(self, score: int) -> float:
        return self.turn.chance_against(score)

    def position(self, standing: Standing) -> str:
        return {"success": "The subject talks", "botch": "It goes wrong"}.get(
            standing.end or "", "The subject holds out"
        )

    def how(self) -> str:
        return self.turn.how()

    def figures(self) -> list[Figure]:
        return self.turn.figures()

    def plot(self, units: str) -> Plot:
        return self.turn.plot(units)


def _toll(ask: Question, method: str) -> Toll:
    if method == "physical":
        return Toll(Effect("health", "lethal", 0, OTHER_SIDE), boxes_left(ask))
    if method == "mental":
        left, spent = ask.get(WILLPOWER_LEFT, ask[WILLPOWER]), int(ask[SPEND_WILLPOWER])
        return Toll(Effect("willpower", "lost", 0, OTHER_SIDE), left, spent)
    return Toll(None, 0)


@calculator(
    "Interrogation",
    "Getting someone to talk, gently or otherwise.",
    inputs=[
        METHOD,
        MANIPULATION,
        EMPATHY,
        INTIMIDATION,
        *rolling(),
        *opposing(WILLPOWER, STAMINA, BOXES_LEFT.but(section="modifiers")),
    ],
    keywords="interrogate question torture confess talk",
    opponent="The subject",
    together="until one",
    text=[
        "Roll once a turn: Manipulation + Empathy for peaceful questions, or + Intimidation for "
        "anything harsher. The subject resists with Willpower, or under torture with Stamina + 3 "
        "if that is higher, and loses no dice to wounds. What is revealed is best played out.",
        Reading("The questioner needs more successes than the subject."),
        Reading(
            "Torture goes on, turn by turn, until the subject talks, the questioner botches, or "
            "the subject has no health or Willpower left to lose. Anything else is one turn."
        ),
        book("Willpower is the permanent rating, however much has been lost."),
    ],
)
def interrogation(ask: Question) -> Answer:
    method = ask[METHOD]
    toll = TOLL.get(method)
    wording = Wording(
        success="The subject talks.",
        failure="The subject holds out to the end."
        if toll
        else "The subject holds out for another turn.",
        botch="It goes too far: the victim may be maimed or driven mad."
        if toll
        else "The subject clams up for good.",
    )
    questions = pool(ask, MANIPULATION, EMPATHY if method == "peaceful" else INTIMIDATION)
    columns = ("Method", "Ability", "Subject loses")
    turn = Resisted(questions, _subject(ask.opp, tortured=bool(toll)), "lose", wording)
    return Answer(
        "that they talk this turn",
        Questioning(turn, _toll(ask.opp, method)),
        notes=only((toll, f"The subject loses {toll} each turn.")),
        chart=Chart("Methods", columns, ROWS, list(METHODS).index(method)),
    )
