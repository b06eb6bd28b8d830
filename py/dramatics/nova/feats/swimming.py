from collections import Counter
from math import prod

from dramatics.attempts.plots import Plot
from dramatics.attempts.pool import Pool
from dramatics.attempts.rounds import Course, Staged, Standing
from dramatics.attempts.simple import Simple
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer, Chance, Ending, Figure, Lead, Wording
from dramatics.calculator.calculator import Reading, calculator
from dramatics.dice.roll import Roll
from dramatics.dice.spread import Spread, hedged
from dramatics.inputs.common import MORE_NEEDED, NEEDED, WILLPOWER_LEFT
from dramatics.inputs.kinds import Choice, Measure
from dramatics.inputs.lists import Conditions
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.question import Question
from dramatics.inputs.units import METRES, MINUTES, SECONDS
from dramatics.inputs.words import count, duration, figure, percent
from dramatics.nova.rolling import FOLDED_DIFFICULTY, ROLLING, conditions_of, pool
from dramatics.nova.speeds import PACES, SWIMMING
from dramatics.nova.traits import ATHLETICS, KIND, MEGA, SPEED, STAMINA, with_megas

MODE = Choice("mode", "Aim", {"float": "Stay afloat", "distance": "Swim a distance"})
TIME = Measure("minutes", "Time in the water", 60, MINUTES, 100_000)
MINUTES_A_CHECK = {"float": 60, "distance": 15}
CONDITIONS = Conditions(
    "Conditions",
    dict.fromkeys(("extremely-salty", "life-preserver"), -2)
    | dict.fromkeys(("salt-water", "water-wings"), -1)
    | {"kiddie-pool": 0, "swimming-pool": 1, "low-waves": 1}
    | dict.fromkeys(("frigid-water", "medium-waves", "open-water", "downpour"), 2)
    | {"high-waves": 3, "sub-zero-water": 3, "tsunami": 4},
)
BREATH = (30, 30, 60, 120, 240, 480, 900, 1800)  # seconds, by Stamina
DROWNING = Lead("A turn of drowning", "damage", {"auto_levels": 1, "damage_type": "lethal"})


class Swim(Staged):
    """Every check is made, unless she sinks. The score is those failed; `chance` is one check's."""

    step = "check"
    needed: int

    def __init__(self, stroke: Pool, needed: int, checks: int, minutes: int) -> None:
        self.pool = stroke
        self.needed = needed
        self.checks = checks
        self.rounds = max(1, checks)
        self.seconds = 60 * minutes
        self.start = Standing(0, 0)
        self.check = Simple(stroke, needed, Wording("", "", ""))

    def advance(self, standing: Standing, table: Table) -> Standing:
        thrown = table.throw(self.pool.nth(self.played(standing)))
        if not self.checks:
            return Standing(1, 0)
        failed = standing.score + (thrown.successes < self.needed)
        return Standing(standing.rounds + 1, failed, "botch" if thrown.botched else None)

    def ending(self, standing: Standing) -> Ending | None:
        if standing.end:
            return Ending("botch", "Sinks, and starts to suffocate.", DROWNING)
        if standing.rounds < self.rounds:
            return None
        if not standing.score:
            return Ending("success", "Keeps going, all the way.")
        times = f" at {standing.score} of {self.rounds} checks" if self.rounds > 1 else ""
        return Ending("failure", f"Flounders{times}.")

    def _left(self, rounds: int) -> Counter[Roll]:
        """The rolls of the checks still to come."""
        first, left = self.played(Standing(rounds, 0)), max(0, self.checks - rounds)
        varied = min(left, WILLPOWER_LEFT.limits[1])  # by then any limited Willpower is gone
        rolls = Counter(self.pool.nth(first + n).roll for n in range(varied))
        return rolls + Counter({self.pool.nth(first + varied).roll: left - varied})

    def chance_over(self, rounds: int, scores: Spread) -> float:
        each = [(roll.odds().chance(self.needed), n) for roll, n in self._left(rounds).items()]
        return hedged(
            scores.exactly(0) * prod(chance**n for chance, n in each),
            possible=scores.low == 0 and all(chance for chance, _ in each),
            certain=scores.high == 0 and all(chance == 1 for chance, _ in each),
        )

    def sinks(self) -> float:
        botches = [(roll.odds().botch, n) for roll, n in self._left(0).items()]
        afloat = prod((1 - botch) ** n for botch, n in botches)
        return hedged(1 - afloat, possible=any(botch for botch, _ in botches), certain=False)

    def chance_of_success(self) -> float:
        return self.check.chance

    def position(self, standing: Standing) -> str:
        if standing.end:
            return "Sinks"
        return (
            f"Has floundered {count(standing.score, 'time')}" if standing.score else "Keeps going"
        )

    def course_of(self, standing: Standing) -> Course:
        return Course(0, self.rounds, "Start", "Ashore", standing.rounds)

    def how(self) -> str:
        return self.check.how()

    def plot(self, units: str) -> Plot:
        return self.check.plot(units)


def _breath(ask: Question) -> Figure:
    if mega := ask[MEGA[STAMINA]]:
        seconds, how = 3600 * mega, f"An hour × {ask.dots(MEGA[STAMINA])}."
    else:
        seconds, how = BREATH[min(ask[STAMINA], len(BREATH) - 1)], f"For {ask.dots(STAMINA)}."
    return Figure("breath", "Breath lasts", seconds, SECONDS, duration(seconds), how)


@calculator(
    "Swimming",
    "Staying afloat or covering distance, from a pool to a tsunami.",
    inputs=[
        MODE,
        *with_megas(STAMINA),
        ATHLETICS,
        TIME,
        CONDITIONS,
        KIND.but(section="modifiers"),
        SPEED.but(section="modifiers"),
        MORE_NEEDED,
        FOLDED_DIFFICULTY,
        *ROLLING,
    ],
    example={
        "mode": "distance",
        "stamina": 3,
        "athletics": 3,
        "conditions": "open-water",
    },
    keywords="swim water float drown waves ocean",
    text=[
        "Roll Stamina + Athletics, with Mega-Stamina: once an hour to float, or every 15 minutes "
        "to swim a distance. A swimmer moves at a quarter of the combat rate. It takes a dot of "
        "Athletics to know how.",
        "Most novas with Mega-Stamina can hold their breath for hours. They will not drown, but "
        "they can still tire and sink.",
        Reading("Conditions add up. Every check is rolled, unless a botch sinks the swimmer."),
        Reading(
            "Breath lasts from 30 seconds at Stamina 1 to half an hour at 7, or an hour for each "
            "dot of Mega-Stamina. After that each success on Stamina buys 30 seconds, and then "
            "it is a lethal level a turn."
        ),
    ],
)
def swimming(ask: Question) -> Answer:
    water = conditions_of(ask, CONDITIONS)
    stroke = pool(ask, STAMINA, ATHLETICS, megas=[MEGA[STAMINA]], harder=water)
    minutes = MINUTES_A_CHECK[ask[MODE]]
    checks = steps_to_cover(ask[TIME], minutes)
    swim = Swim(stroke, ask[NEEDED], checks, minutes)
    every, made = swim.chance_from(swim.start), count(checks, "check")
    pace = PACES[ask[KIND]][ask[SPEED]].m_per_turn
    return Answer(
        "to pass each check",
        swim,
        [
            Chance(
                "chance_all",
                "Passes every check",
                every,
                how=f"The chances of {made} multiplied. The first is {percent(swim.chance)}.",
            ),
            Chance(
                "sinks",
                "Sinks",
                swim.sinks(),
                how=f"A botch on any of {made}. On the first it is {percent(stroke.odds.botch)}.",
            ),
            _breath(ask),
            Figure(
                "checks",
                "Checks",
                checks,
                how=f"{figure(ask[TIME])} minutes ÷ {minutes}, rounded up.",
            ),
            Figure(
                "m_per_turn",
                "Swims, a turn",
                pace * SWIMMING,
                METRES,
                how=f"A quarter of {ask.say(pace, METRES)}, the combat rate at Speed {ask[SPEED]}.",
            ),
        ],
        ruling="" if ask[ATHLETICS] else "Without a dot of Athletics, this character cannot swim.",
        detail=f"{percent(every)} to pass all {checks}." if checks > 1 else "",
        leads=[DROWNING],
    )
