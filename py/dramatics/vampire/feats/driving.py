from dramatics.attempts.pool import Pool, Term
from dramatics.attempts.simple import Steps
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer, Ending, Figure, Lead, Risk
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.common import MORE_NEEDED, NEEDED
from dramatics.inputs.kinds import Measure, Pick
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import MPH
from dramatics.inputs.words import percent
from dramatics.vampire.harm import CRASHES, FALLS, SOAKING, Faller, fall_inputs
from dramatics.vampire.house_rules import MANEUVER
from dramatics.vampire.rolling import DIFFICULTY, pool, rolling
from dramatics.vampire.traits import DEXTERITY, DRIVE, WITS
from dramatics.vampire.vehicles import VEHICLE, VEHICLES, vehicle_chart

ATTRIBUTE = Pick("attribute", DEXTERITY, WITS)
SPEED = Measure("speed", "Speed", 70, MPH, 1000)
EXOTIC_TOP_MPH = 240


def _how_it_crashes(wheel: Pool, recovery: Pool) -> str:
    botch, skid = percent(wheel.odds.botch), percent(wheel.odds.successes.under(1))
    lost = percent(1 - recovery.odds.chance())
    return f"{botch} to botch, plus {skid} for no successes × {lost} to fail again."


def _from_the_chart(ask: Question, key: str, label: str, mph: int) -> Figure:
    how = f"The chart gives the {VEHICLES[ask[VEHICLE]].name} {mph} mph."
    return Figure(key, label, mph, MPH, ask.say_limit(mph, MPH), how)


@calculator(
    "Driving",
    "A risky manoeuvre at speed, and the chance of a crash.",
    inputs=[
        VEHICLE,
        SPEED,
        ATTRIBUTE,
        DEXTERITY,
        WITS,
        DRIVE,
        MANEUVER,
        MORE_NEEDED,
        DIFFICULTY.but(looked_up=True),
        *fall_inputs(),
        *rolling(),
    ],
    example={"speed": 90, "dexterity": 3},
    metric_example={"speed": "150km/h"},
    keywords="car vehicle crash swerve speeding truck drive maneuver",
    text=[
        "With a dot of Drive, everyday driving needs no roll. For anything riskier, roll Dexterity "
        "or Wits + Drive, at +1 difficulty for each 10 mph over the vehicle’s safe speed. After a "
        "failure, roll to avoid a crash. A botch is a crash outright.",
        Reading(
            "The chart’s last column comes with no rule. Better cars score higher, so we take it "
            "as the most dice that a driver can use.",
            MANEUVER,
        ),
        Reading(
            "Only a full 10 mph counts. The roll to avoid a crash is the same roll over again."
        ),
        Reading("The exotic car’s top speed is printed as 190 or more. We allow up to 240 mph."),
        CRASHES,
        FALLS,
        *SOAKING,
    ],
)
def driving(ask: Question) -> Answer:
    vehicle, speed = VEHICLES[ask[VEHICLE]], ask[SPEED]
    top = EXOTIC_TOP_MPH if ask[VEHICLE] == "exotic-car" else vehicle.max_mph
    if speed > top:
        raise ask.refusal(SPEED, f"can be at most {ask.say_limit(top, MPH)} in the {vehicle.name}")
    caps = ask[MANEUVER] == "cap"
    wheel = pool(
        ask,
        ask.picked(ATTRIBUTE),
        DRIVE,
        base=None if caps else vehicle.cap,
        harder=[Term("Over the safe speed", full_steps(speed - vehicle.safe_mph, 10))],
        cap=vehicle.cap if caps else None,
    )
    recovery = wheel.nth(1)._replace(name="To avoid a crash", role="other")
    needed, driver = ask[NEEDED], Faller(ask)
    at_speed = f"crash at {ask.say(speed, MPH)}"
    crash = driver.harmful_fall(speed, f"A {at_speed}")

    def manoeuvre(table: Table) -> Ending:
        rolled = table.throw(wheel)
        if rolled.successes >= needed:
            return Ending("success", "The car does just what it is told.")
        if rolled.botched:
            return Ending("botch", f"A {at_speed}.", event="crash", sequel=crash)
        fails = Ending("failure", "The manoeuvre fails.")
        if rolled.successes:
            return fails
        if table.passes(recovery):
            return fails.followed_by("It skids, but stays on the road.")
        return fails.followed_by(f"It ends in a {at_speed}.")._replace(event="crash", sequel=crash)

    return Answer(
        f"to pull it off at {ask.say(speed, MPH)}",
        Steps(manoeuvre, wheel, needed, also=[recovery]),
        [
            Risk("crash", "A crash", "crash", _how_it_crashes(wheel, recovery)),
            _from_the_chart(ask, "safe_mph", "Safe speed", vehicle.safe_mph),
            _from_the_chart(ask, "max_mph", "Top speed", vehicle.max_mph),
        ],
        chart=vehicle_chart(ask),
        leads=[Lead("Give chase", "pursuit", {"mode": "vehicle", "vehicle": ask[VEHICLE]})],
        peril=driver.peril(crash),
    )
