from dramatics.calculator.answer import Answer, Chance, Verdict, Wording
from dramatics.calculator.calculator import book, calculator
from dramatics.calculator.pool import Pool
from dramatics.calculator.question import Question
from dramatics.calculator.simple import Scale, Simple
from dramatics.calculator.table import Table
from dramatics.calculator.words import count
from dramatics.dice.roll import Thrown
from dramatics.vampire.rolling import pool, rolling, second_roll
from dramatics.vampire.traits import AUSPEX, HUMANITY, PERCEPTION

WIDE_AWAKE = 5
ASLEEP = "Sleeps on, though there may be another try."
UNTIL_SUNDOWN = "Dead to the world until sundown."
WAKING = Wording(
    success=lambda rolled: (
        "Awake for the whole scene."
        if rolled >= WIDE_AWAKE
        else f"Awake for {count(rolled, 'turn')}."
    ),
    failure=f"Senses it, but cannot rise. {ASLEEP}",
    botch=UNTIL_SUNDOWN,
)


class Awakening(Simple):
    """Notice the disturbance, and then struggle awake."""

    def __init__(self, notice: Pool, wake: Pool) -> None:
        wording = Wording(
            "Notices it. Now for Humanity.", f"Notices nothing. {ASLEEP}", UNTIL_SUNDOWN
        )
        super().__init__(notice, 1, wording, scale=Scale("Successes to notice", float))
        self.wake = wake
        self.chance *= wake.odds.chance()

    def pools(self) -> list[Pool]:
        return [self.pool, self.wake]

    def judge(self, thrown: Thrown, table: Table) -> Verdict:
        if not thrown.successes:
            return super().judge(thrown, table)
        woken = table.throw(self.wake)
        return WAKING.verdict(woken.outcome, woken.successes)


@calculator(
    "Awakening",
    "Waking by day, when something disturbs the haven.",
    inputs=[PERCEPTION, AUSPEX, HUMANITY, *rolling(8)],
    keywords="wake waking day daytime sleep slumber haven",
    text=[
        "Roll Perception + Auspex at difficulty 8 to notice the disturbance, then Humanity at 8 to "
        "wake. Five successes keep the vampire up for the scene. A failure allows another try; "
        "after a botch, nothing wakes the sleeper before sundown.",
        book(
            "One to four successes buy that many turns awake. By day, no pool can be larger than "
            "Humanity."
        ),
    ],
)
def awakening(ask: Question) -> Answer:
    notice = pool(ask, PERCEPTION, AUSPEX)
    wake = second_roll(ask, "Humanity, to wake", HUMANITY, difficulty=8)
    return Answer(
        "to notice and stir",
        Awakening(notice, wake),
        [
            Chance("notice", "Notices", notice.odds.chance()),
            Chance("stir", "Then stirs", wake.odds.chance()),
            Chance("awake", "Then wakes for the scene", wake.odds.chance(WIDE_AWAKE)),
        ],
    )
