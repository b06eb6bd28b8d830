"""The two ways to run a Vampire chase."""

from dramatics.attempts.chase import Chase, Upset
from dramatics.attempts.pool import Pool, Term
from dramatics.attempts.table import Table
from dramatics.dice.roll import Outcome
from dramatics.vampire.rolling import HARDEST, raised


def _lead_to_hardest(pool: Pool) -> int:
    """The lead that takes a roll to the highest difficulty, past which nothing changes."""
    return max(1, HARDEST - (pool.roll.difficulty - pool.held))


class PrintedChase(Chase):
    """The summary's: the lead raises the pursuer's difficulty."""

    def __init__(self, pool: Pool, against: Pool, lead: int, rounds: int) -> None:
        super().__init__(pool, against, lead, rounds)
        self.far = _lead_to_hardest(pool)

    def behind_by(self, pursuer: Pool, lead: int) -> Pool:
        return raised(pursuer, Term("The quarry’s lead", lead))

    def upset(self, pursuer: Outcome, quarry: Outcome) -> Upset:
        if quarry == "success" and pursuer != "success":
            return "escaped"
        return "caught" if quarry == "botch" and pursuer == "success" else None


class BookChase(Chase):
    """The book's: the lead makes it harder to keep the quarry in sight."""

    def __init__(self, pursuer: Pool, quarry: Pool, lead: int, rounds: int, sight: Pool) -> None:
        super().__init__(pursuer, quarry, lead, rounds)
        self.sight = sight
        self.far = _lead_to_hardest(sight)

    def upset(self, pursuer: Outcome, quarry: Outcome) -> Upset:  # noqa: ARG002
        return "caught" if quarry == "botch" else None

    def gets_away(self, lead: int, table: Table) -> bool:
        return lead > 0 and not table.passes(raised(self.sight, Term("The quarry’s lead", lead)))

    def pools(self) -> list[Pool]:
        return [*super().pools(), self.sight]
