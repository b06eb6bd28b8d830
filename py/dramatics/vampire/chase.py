"""The two ways to run a Vampire chase."""

from dramatics.calculator.pool import Pool, Term
from dramatics.calculator.staged import Chase, Standing
from dramatics.calculator.table import Table
from dramatics.dice.chase import Leg
from dramatics.vampire.rolling import raised


class PrintedChase(Chase):
    """The summary's: the lead raises the pursuer's difficulty."""

    def __init__(self, pursuer: Pool, quarry: Pool, lead: int, rounds: int) -> None:
        self.pursuer = pursuer
        self._legs: dict[int, Leg] = {}
        super().__init__(self._behind_by(lead), quarry, lead, rounds)

    def _behind_by(self, lead: int) -> Pool:
        return raised(self.pursuer, Term("The quarry’s lead", lead))

    def leg(self, lead: int) -> Leg:
        # No modifier can offset a lead past this, so all such rounds are alike.
        roll = self._behind_by(min(lead, 30)).roll
        if roll.difficulty not in self._legs:
            ours, theirs = roll.odds().counted, self.against.odds
            stalled, gaining = ours.below(1), ours.from_(1)
            self._legs[roll.difficulty] = Leg(
                (theirs.successes + -gaining) | (theirs.counted.below(1) + stalled),
                caught=theirs.botch * gaining.total,
                escaped=stalled.total * theirs.successes.at_least(1),
            )
        return self._legs[roll.difficulty]

    def slips_away(self, lead: int) -> float:  # noqa: ARG002
        return 0

    def advance(self, standing: Standing, table: Table) -> Standing:
        ours, theirs = table.throw(self._behind_by(standing.score)), table.throw(self.against)
        after = Standing(standing.rounds + 1, standing.score + theirs.successes - ours.successes)
        if theirs.successes and not ours.successes:
            return after._replace(end="escaped")
        dead_end = theirs.botched and ours.successes
        return after._replace(end="caught") if dead_end or after.score < 0 else after


class BookChase(Chase):
    """The book's: the lead makes it harder to keep the quarry in sight."""

    def __init__(self, pursuer: Pool, quarry: Pool, lead: int, rounds: int, sight: Pool) -> None:
        self.sight = sight
        self._leg = Leg(quarry.odds.successes + -pursuer.odds.counted, caught=quarry.odds.botch)
        super().__init__(pursuer, quarry, lead, rounds)

    def _sight_at(self, lead: int) -> Pool:
        return raised(self.sight, Term("The quarry’s lead", lead))

    def pools(self) -> list[Pool]:
        return [*super().pools(), self.sight]

    def leg(self, lead: int) -> Leg:  # noqa: ARG002
        return self._leg

    def slips_away(self, lead: int) -> float:
        return self._sight_at(lead).odds.counted.exactly(0) if lead else 0

    def advance(self, standing: Standing, table: Table) -> Standing:
        ours, theirs = table.throw(self.pool), table.throw(self.against)
        after = Standing(standing.rounds + 1, standing.score + theirs.successes - ours.successes)
        if theirs.botched or after.score < 0:
            return after._replace(end="caught")
        if after.score and not table.throw(self._sight_at(after.score)).successes:
            return after._replace(end="escaped")
        return after
