"""Who acts first: one die and a rating each."""

from collections.abc import Sequence

from dramatics.attempts.attempt import share
from dramatics.attempts.ending import Ending, Lead
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.plots import Bar, Bars, Plot, Tone
from dramatics.attempts.pool import Pool, Term, role_of, terms_in_words, total
from dramatics.attempts.simple import Steps
from dramatics.attempts.table import Table
from dramatics.dice.roll import OneDie
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.words import percent

ORDERS: dict[str, tuple[str, Tone]] = {
    "win": ("Goes first", "success"),
    "tie": ("Together", "even"),
    "lose": ("Goes after", "failure"),
}


def reflexes(ask: Question, name: str, rating: Sequence[Term]) -> Pool:
    return Pool(name, role_of(ask), OneDie(total(rating)), [Term("One die", 1)], [], rating)


class Initiative(Steps):
    against: Pool

    def __init__(self, ours: Pool, theirs: Pool, fight: Lead | None = None) -> None:
        """`fight` is where to go on to, with the order that is rolled."""
        self.fight = fight
        super().__init__(self._roll, ours, against=theirs)

    def _roll(self, table: Table) -> Ending:
        ours, theirs = (
            (table.throw(side).successes, side.roll.autos) for side in (self.pool, self.against)
        )
        order = "win" if ours > theirs else "tie" if ours == theirs else "lose"
        text = f"{ORDERS[order][0]}: {ours[0]} against {theirs[0]}."
        places = (OTHER_SIDE, SELF) if order == "lose" else (SELF, OTHER_SIDE)
        fight = self.fight
        lead = fight and fight._replace(values={**fight.values, "order": ",".join(places)})
        return Ending(
            "success" if ours > theirs else "failure", text, lead, event=order, rank=(ours, theirs)
        )

    def how(self) -> str:
        return self._how_often("win")

    def _how_often(self, order: str) -> str:
        ways = round(100 * share(self.endings, event=order))
        ours, theirs = self.pool.roll.autos, self.against.roll.autos
        return f"A die + {ours} against a die + {theirs}: {ways} of the 100 ways that they fall."

    def figures(self) -> list[Figure]:
        return [
            *(
                Chance(key, label, share(self.endings, event=key), how=self._how_often(key))
                for key, (label, _) in ORDERS.items()
            ),
            *(
                Figure(key, label, side.roll.autos, how=terms_in_words(side.autos))
                for key, label, side in (
                    ("rating", "Rating", self.pool),
                    ("opp_rating", "Their rating", self.against),
                )
            ),
        ]

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        chances = {key: share(self.endings, event=key) for key in ORDERS}
        bars = [
            Bar(label, chances[k], percent(chances[k]), tone) for k, (label, tone) in ORDERS.items()
        ]
        return Bars("Who acts first", bars)
