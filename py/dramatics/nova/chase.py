"""A Nova chase: the lead swings until it is gone or too large."""

from functools import lru_cache

from dramatics.calculator.pool import Pool
from dramatics.calculator.staged import Chase, Standing
from dramatics.calculator.table import Table
from dramatics.dice.chase import Leg
from dramatics.dice.roll import Roll
from dramatics.dice.spread import Spread


@lru_cache(maxsize=8)
def _in_a_round(roll: Roll, actions: int) -> Spread:
    return roll.odds().counted.times(actions)


class NovaChase(Chase):
    """`actions` is how many times each side rolls in a round."""

    def __init__(
        self,
        pursuer: Pool,
        quarry: Pool,
        lead: int,
        rounds: int,
        *,
        actions: tuple[int, int],
        escape_lead: int,
    ) -> None:
        self.actions = actions
        self.repeats = actions[0]
        self.escape_lead = escape_lead
        ours, theirs = _in_a_round(pursuer.roll, actions[0]), _in_a_round(quarry.roll, actions[1])
        self._leg = Leg(theirs + -ours)
        super().__init__(pursuer, quarry, lead, rounds)

    def leg(self, lead: int) -> Leg:  # noqa: ARG002
        return self._leg

    def slips_away(self, lead: int) -> float:
        return float(lead >= self.escape_lead)

    def advance(self, standing: Standing, table: Table) -> Standing:
        ours, theirs = (
            sum(table.throw(side).successes for _ in range(actions))
            for side, actions in zip((self.pool, self.against), self.actions, strict=True)
        )
        lead = standing.score + theirs - ours
        if lead < 0:
            return Standing(standing.rounds + 1, lead, "caught")
        return Standing(standing.rounds + 1, lead, "escaped" if self.slips_away(lead) else None)

    def position(self, standing: Standing) -> str:
        return super().position(standing) + f", and escapes at {self.escape_lead}" * (
            not standing.end
        )
