from dramatics.attempts.effects import Effect
from dramatics.attempts.plots import Curves, Plot, Series
from dramatics.attempts.pool import Pool
from dramatics.attempts.rounds import SECONDS_A_TURN, Staged, Standing
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Aftermath, Answer, Ending, Figure
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.kinds import Choice
from dramatics.inputs.question import Question
from dramatics.inputs.words import successes
from dramatics.vampire.fitness import with_a_beast
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.tracks import FRENZY, ROTSCHRECK, Lasting
from dramatics.vampire.traits import COURAGE, SELF_CONTROL

MODE = Choice("mode", "Against", {FRENZY: "Frenzy", ROTSCHRECK: "Rötschreck"})
MASTERED = 5
PROVOCATIONS = {"Smell of blood": 3, "Taunts": 4, "Usual": 6, "Sunlight": 8}


class Struggle(Staged):
    """Every roll gains a success or ends it, so five rolls always settle it."""

    needed = rounds = MASTERED
    step = "turn"
    seconds = SECONDS_A_TURN

    def __init__(self, will: Pool, mode: str) -> None:
        self.pool = will
        self.beast = "frenzy" if mode == FRENZY else "fear"
        self.gives_in = Aftermath(effects=[Effect(Lasting.name, mode, 1)])
        self.start = Standing(0, 0)

    def advance(self, standing: Standing, table: Table) -> Standing:
        thrown = table.throw(self.pool.nth(self.played(standing)))
        gathered = min(standing.score + thrown.successes, MASTERED)
        return Standing(standing.rounds + 1, gathered, None if thrown.successes else thrown.outcome)

    def ending(self, standing: Standing) -> Ending | None:
        if standing.end == "botch":
            return Ending(
                "botch", f"Gives in to the {self.beast}, and it will last.", sequel=self.gives_in
            )
        if standing.end:
            return Ending("failure", f"Gives in to the {self.beast}.", sequel=self.gives_in)
        return Ending("success", "The Beast is mastered.") if standing.score >= MASTERED else None

    def position(self, standing: Standing) -> str:
        return "Gives in" if standing.end else f"{standing.score} of {successes(MASTERED)}"

    def how(self) -> str:
        return f"The chance that {MASTERED} successes add up before any roll has none."

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        standings, mastered, lost = {self.start: 1.0}, [0.0], [0.0]
        for _ in range(MASTERED):
            standings = self.a_round_on(standings)
            mastered.append(sum(p for each, p in standings.items() if each.score >= MASTERED))
            lost.append(sum(p for each, p in standings.items() if each.end))
        series = [Series("Mastered", "success", mastered), Series("Gave in", "failure", lost)]
        return Curves("Chance after each turn", self.step, series)


@calculator(
    "Frenzy",
    "Holding back the Beast, in rage or in the red fear.",
    inputs=[MODE, SELF_CONTROL, COURAGE, *rolling(6, PROVOCATIONS)],
    unfit=with_a_beast,
    keywords="frenzy rotschreck beast rage fear fire sun hunger self-control courage",
    example={"self_control": 4, "courage": 4},
    text=[
        book(
            "Roll Self-Control against frenzy, or Courage against Rötschreck, the fear of fire and "
            "sunlight. Successes add up, roll after roll, and five master it. A roll with none "
            "gives in, and after a botch it lasts. Wounds take no dice from a Virtue, nor from "
            "anyone in frenzy."
        )
    ],
)
def frenzy(ask: Question) -> Answer:
    will = pool(ask, SELF_CONTROL if ask[MODE] == FRENZY else COURAGE)
    needed = Figure("needed", "Successes needed", MASTERED, how=f"{MASTERED} master the Beast.")
    return Answer("to master the Beast", Struggle(will, ask[MODE]), [needed])
