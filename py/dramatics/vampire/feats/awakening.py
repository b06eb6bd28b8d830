from dramatics.attempts.effects import Effect
from dramatics.attempts.simple import Scale, Steps, reaching
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Aftermath, Answer, Chance, Ending, Figure
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.question import Question
from dramatics.inputs.words import count, percent
from dramatics.vampire.fitness import vampires_only
from dramatics.vampire.merits import AWAKENING, MERITS
from dramatics.vampire.rolling import pool, rolling, second_roll
from dramatics.vampire.traits import AUSPEX, HUMANITY, PERCEPTION

WIDE_AWAKE = 5
ASLEEP = "Sleeps on, though there may be another try."
UNTIL_SUNDOWN = "Dead to the world until sundown."
UP_BY_DAY = Aftermath(effects=[Effect("lasting", "daytime", 1)])


@calculator(
    "Awakening",
    "Waking by day, when something disturbs the haven.",
    inputs=[PERCEPTION, AUSPEX, HUMANITY, *rolling(8)],
    example={"perception": 3, "auspex": 2},
    unfit=vampires_only,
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
    notice, merits = (
        pool(ask, PERCEPTION, AUSPEX, kinds=[AWAKENING]),
        MERITS.fitting(ask, AWAKENING),
    )
    wake = second_roll(ask, "Humanity, to wake", HUMANITY, difficulty=8, merits=merits)

    def stir(table: Table) -> Ending:
        noticed = table.throw(notice)
        if noticed.botched:
            return Ending("botch", UNTIL_SUNDOWN)
        if not noticed.successes:
            return Ending("failure", f"Notices nothing. {ASLEEP}")
        woken = table.throw(wake)
        if woken.botched:
            return Ending("botch", UNTIL_SUNDOWN)
        if not woken.successes:
            return Ending("failure", f"Senses it, but cannot rise. {ASLEEP}")
        wide_awake = woken.successes >= WIDE_AWAKE
        span = "the whole scene" if wide_awake else count(woken.successes, "turn")
        return Ending("success", f"Awake for {span}.", sequel=UP_BY_DAY)

    notices, stirs, wakes = notice.odds.chance(), wake.odds.chance(), wake.odds.chance(WIDE_AWAKE)
    how = f"{percent(notices)} to notice × {percent(stirs)} to stir."
    return Answer(
        "to notice and stir",
        Steps(stir, notice, also=[wake], scale=Scale("Successes to notice"), how=how),
        [
            Chance("notice", "Notices", notices, how=reaching(notice)),
            Chance("stir", "Then stirs", stirs, how=reaching(wake)),
            Chance("awake", "Then wakes for the scene", wakes, how=reaching(wake, WIDE_AWAKE)),
            Figure("needed", "Successes needed", 1, how="1 to notice, and then 1 to stir."),
        ],
    )
