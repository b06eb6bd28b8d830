from dramatics.attempts.pool import Pool
from dramatics.attempts.simple import Scale, Steps, reaching
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer, Chance, Ending, Figure, Risk
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.kinds import Choice, Flag, Measure
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET
from dramatics.inputs.words import figure, percent
from dramatics.vampire.harm import FALLS, SOAKING, Faller, fall_inputs
from dramatics.vampire.house_rules import ACROSS_RATE
from dramatics.vampire.rolling import pool, rolling, second_roll
from dramatics.vampire.traits import ATHLETICS, DEXTERITY, POTENCE, STRENGTH

RUNNING = Flag("running", "Start", sides=("Standing", "Running"))
DIRECTION = Choice("direction", "Direction", {"across": "Across", "up": "Up"})
GAP = Measure("gap", "Gap", 10, FEET, 1000)
DROP = Measure("drop", "Drop below", 0, FEET, 100_000).but(opens="harm")
UP_RATE = 2
REACH = 6  # feet short, past which it cannot be the ledge that she catches


def _how_it_falls(leap: Pool, needed: int, grab: Pool) -> str:
    botch, short = percent(leap.odds.botch), percent(leap.odds.successes.under(needed))
    missed = percent(1 - grab.odds.chance())
    return f"{botch} to botch, plus {short} to be short × {missed} to miss the ledge."


@calculator(
    "Jumping",
    "Across a gap or up to a ledge, and what happens if it falls short.",
    inputs=[
        STRENGTH,
        ATHLETICS,
        RUNNING,
        DIRECTION,
        GAP,
        DROP,
        POTENCE,
        ACROSS_RATE,
        DEXTERITY.but(hint="To catch the ledge."),
        *fall_inputs(),
        *rolling(3, {"Usual": 3, "Poor footing": 5, "Treacherous": 7}),
    ],
    keywords="jump leap gap rooftop vault ledge",
    text=[
        "Roll Strength at difficulty 3, adding Athletics after a run-up. Each success is 4 feet "
        "across or 2 feet up, and the jump must go further than the gap.",
        "A jumper who falls short may roll Dexterity + Athletics at difficulty 6 to catch a ledge, "
        "or a hold on the way down.",
        Reading("A botch is a wall or a deadly drop, with no chance to catch anything."),
        Reading("Some tables give only 3 feet across for a success.", ACROSS_RATE, "House rule"),
        FALLS,
        *SOAKING,
    ],
    example={"strength": 3, "running": 1, "gap": 12, "drop": 40},
)
def jumping(ask: Question) -> Answer:
    gap, drop, jumper = ask[GAP], ask[DROP], Faller(ask)
    rate = ask[ACROSS_RATE] if ask[DIRECTION] == "across" else UP_RATE
    needed = full_steps(gap, rate) + 1
    leap = pool(ask, STRENGTH, ATHLETICS) if ask[RUNNING] else pool(ask, STRENGTH)
    grab = second_roll(ask, "To catch the ledge", DEXTERITY, ATHLETICS, difficulty=6)
    fall = jumper.harmful_fall(drop)
    falls = f"a fall of {ask.say(drop, FEET)}" if drop else "a fall"

    def jump(table: Table) -> Ending:
        rolled = table.throw(leap)
        by = abs(rolled.successes * rate - gap)
        margin = ask.say(by, FEET) if by > 1e-6 else "a hair"
        if rolled.successes >= needed:
            return Ending("success", f"Clears it by {margin}.")
        if rolled.botched:
            return Ending("botch", f"Straight over the edge: {falls}.", event="fall", sequel=fall)
        short = Ending("failure", f"Short by {margin}.")
        if table.passes(grab):
            hold = "catches the ledge" if by <= REACH else "finds a hold on the way down"
            return short.followed_by(f"A hand {hold}.")
        return short.followed_by(f"No grip: {falls}.")._replace(event="fall", sequel=fall)

    wide, each, mean = ask.say(gap, FEET), ask.say(rate, FEET), leap.odds.successes.mean
    best = leap.odds.successes.high * rate
    too_far = best and leap.odds.successes.high < needed
    why = f"The best jump is {ask.say(best, FEET)}, and it must go further than the gap."
    return Answer(
        f"to clear {wide}",
        Steps(jump, leap, needed, also=[grab], scale=Scale("The jump", lambda n: n * rate, FEET)),
        [
            Risk("fall", "A fall", "fall", _how_it_falls(leap, needed, grab)),
            Chance("ledge", "Catch the ledge, if short", grab.odds.chance(), how=reaching(grab)),
            Figure(
                "mean_feet",
                "Average jump",
                mean * rate,
                FEET,
                how=f"{figure(mean)} successes × {each}.",
            ),
            Figure("feet_per_success", "Each success", rate, FEET, how=f"{each} {ask[DIRECTION]}."),
            Figure(
                "needed",
                "Successes needed",
                needed,
                how=f"{wide} ÷ {each}, rounded down, + 1 to go past.",
            ),
        ],
        detail=why if too_far else "",
        peril=jumper.peril(fall),
    )
