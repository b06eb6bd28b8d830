"""A Nova chase: the lead swings until it is gone or too large."""

from dramatics.attempts.chase import Chase
from dramatics.attempts.pool import Pool
from dramatics.attempts.rounds import Course, Standing
from dramatics.attempts.table import Table


class NovaChase(Chase):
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
        self.far = self.escape_lead = escape_lead
        super().__init__(pursuer, quarry, lead, rounds)

    def gets_away(self, lead: int, table: Table) -> bool:  # noqa: ARG002
        return lead >= self.escape_lead

    def position(self, standing: Standing) -> str:
        position = super().position(standing)
        return position if standing.end else f"{position}, and escapes at {self.escape_lead}"

    def course_of(self, standing: Standing) -> Course:
        return Course(-1, self.escape_lead, "Caught", "Escaped", standing.score)
