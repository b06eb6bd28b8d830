from dramatics.calculator.answer import Answer, Verdict, Wording
from dramatics.calculator.calculator import calculator
from dramatics.calculator.common import MORE_NEEDED, NEEDED
from dramatics.calculator.inputs import Flag
from dramatics.calculator.pool import Pool, Term
from dramatics.calculator.question import Question
from dramatics.calculator.simple import Scale, Simple
from dramatics.calculator.table import Table
from dramatics.dice.roll import Thrown
from dramatics.dice.spread import hedged
from dramatics.vampire.rolling import opposing, pool, raised, rolling
from dramatics.vampire.traits import PERCEPTION, SURVIVAL, WITS

COVERED = Flag("covered", "The quarry covered the trail")
WORDING = Wording(
    success="The trail leads on.",
    failure="The trail goes cold.",
    botch="The trail is lost, and trampled for good.",
)


class CoveredTrail(Simple):
    """The quarry rolls first, and each success raises the tracker's difficulty."""

    against: Pool

    def __init__(self, tracker: Pool, needed: int, quarry: Pool) -> None:
        super().__init__(tracker, needed, WORDING, scale=Scale("Successes, if uncovered", float))
        self.against = quarry
        chances = [(self._after(n).odds.chance(needed), odds) for n, odds in quarry.odds.counted]
        self.chance = hedged(
            sum(chance * odds for chance, odds in chances),
            possible=any(chance for chance, _ in chances),
            certain=all(chance == 1 for chance, _ in chances),
        )

    def _after(self, covering: int) -> Pool:
        return raised(self.pool, Term("Covered trail", covering))

    def pools(self) -> list[Pool]:
        return [self.pool, self.against]

    def play(self, table: Table) -> Verdict:
        covering = table.throw(self.against).successes
        return self.judge(table.throw(self._after(covering)), table)

    def so_far(self, thrown: Thrown) -> str:
        return f"On an uncovered trail: {super().so_far(thrown)}"


@calculator(
    "Tracking",
    "Following a trail, even one that was covered.",
    inputs=[
        PERCEPTION,
        SURVIVAL,
        COVERED,
        MORE_NEEDED,
        *rolling(6, {"Clear trail": 6, "Faint trail": 7, "City streets": 9}),
        *opposing(WITS, SURVIVAL),
    ],
    keywords="track trail footprints follow spoor",
    opponent="The quarry",
    text=[
        "Roll Perception + Survival at difficulty 6 or 7, and higher on ground that keeps no "
        "marks. A quarry who covers the trail rolls Wits + Survival first, and each success adds "
        "1 to the tracker’s difficulty."
    ],
)
def tracking(ask: Question) -> Answer:
    tracker, needed = pool(ask, PERCEPTION, SURVIVAL), ask[NEEDED]
    if not ask[COVERED]:
        return Answer("to follow the trail", Simple(tracker, needed, WORDING))
    return Answer(
        "to follow a covered trail",
        CoveredTrail(tracker, needed, pool(ask.opp, WITS, SURVIVAL, name="Covering the trail")),
        notes=["The chance allows for the covering. The other figures are for an uncovered trail."],
    )
