from dramatics.attempts.chase import Chase
from dramatics.attempts.pool import Pool
from dramatics.calculator.answer import Answer, Lead
from dramatics.calculator.calculator import Reading, calculator
from dramatics.calculator.outclassed import head_start, outclassed
from dramatics.inputs.common import ROUNDS
from dramatics.inputs.kinds import Choice, Measure
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.units import MPH, YARDS
from dramatics.inputs.words import count
from dramatics.vampire.chase import BookChase, PrintedChase
from dramatics.vampire.feats.movement import pace, paces
from dramatics.vampire.house_rules import CHASE, MANEUVER
from dramatics.vampire.rolling import DIFFICULTY, opposing, pool, rolling, second_roll
from dramatics.vampire.traits import ATHLETICS, DEXTERITY, DRIVE, PERCEPTION
from dramatics.vampire.vehicles import VEHICLE, VEHICLES, vehicle_chart

MODE = Choice("mode", "Chase", {"foot": "On foot", "vehicle": "In vehicles"})
DISTANCE = Measure("distance", "Head start", 4, YARDS, 2000)
YARDS_A_SUCCESS = {"foot": 2, "vehicle": 10}
STILL_A_CAP = "In a chase, Maneuver caps the pool. It is the difficulty only in Driving."


def _runner(ask: Question, name: str, *, on_foot: bool) -> Pool:
    if on_foot:
        return pool(ask, DEXTERITY, ATHLETICS, name=name)
    return pool(ask, DEXTERITY, DRIVE, name=name, cap=VEHICLES[ask[VEHICLE]].cap)


def _crash(driver: str, mph: int, who: str) -> Lead:
    return Lead(f"{driver} crashes", "falling", {"crash": 1, "speed": mph}, who)


@calculator(
    "Pursuit",
    "A chase on foot or on wheels: caught, escaped or still running.",
    inputs=[
        MODE,
        DEXTERITY,
        ATHLETICS,
        DRIVE,
        VEHICLE,
        DISTANCE,
        ROUNDS,
        CHASE,
        MANEUVER,
        PERCEPTION.but(hint="To keep the quarry in sight."),
        DIFFICULTY.but(section="modifiers"),
        *rolling(),
        *opposing(DEXTERITY, ATHLETICS, DRIVE, VEHICLE),
    ],
    example={"dexterity": 3, "athletics": 3, "distance": 2},
    keywords="chase flee escape run catch pursue getaway quarry",
    opponent="The quarry",
    together="race",
    text=[
        "Both sides roll each round: Dexterity + Athletics on foot, Dexterity + Drive in vehicles. "
        "The quarry’s successes add to the lead and the pursuer’s take from it. Below 0, the "
        "quarry is caught. A side that is clearly faster simply wins.",
        Reading("Clearly faster is more than one and a half times, at a run or at top speed."),
        "Several pursuers each keep a lead of their own, against the quarry’s one roll a round. "
        "The first to catch the quarry ends it. A driver who botches may crash, at the vehicle’s "
        "safe speed.",
        "By the summary’s rules, the lead adds to the pursuer’s difficulty. A pursuer who rolls no "
        "successes loses a quarry who rolls any. A quarry who botches hits a dead end, and is "
        "caught if the pursuer has a success.",
        Reading(
            "By the book’s rules, the lead leaves the difficulty alone and a quarry who botches is "
            "caught. While there is a lead, the pursuer rolls Perception each round, at 6 plus the "
            "lead, or loses sight of the quarry.",
            CHASE,
            "Book",
        ),
        Reading(
            "Each full 2 yards of head start, or 10 in vehicles, is a success of lead. The source "
            "gives these to the pursuer, which cannot be meant."
        ),
        Reading(
            "A vehicle’s Maneuver caps its driver’s dice, whichever way Driving reads it. A quarry "
            "who merely fails just gains nothing, and the lead never raises the quarry’s own "
            "difficulty.",
            MANEUVER,
        ),
    ],
)
def pursuit(ask: Question) -> Answer:
    on_foot, rounds = ask[MODE] == "foot", ask[ROUNDS]
    lead = full_steps(ask[DISTANCE], YARDS_A_SUCCESS[ask[MODE]])
    pursuer = _runner(ask, "Pursuer", on_foot=on_foot)
    quarry = _runner(ask.opp, "Quarry", on_foot=on_foot)
    chase: Chase
    if ask[CHASE] == "book":
        sight = second_roll(ask, "To keep sight", PERCEPTION, difficulty=6)
        chase = BookChase(pursuer, quarry, lead, rounds, sight)
    else:
        chase = PrintedChase(pursuer, quarry, lead, rounds)
    start = head_start(ask, ask[DISTANCE], YARDS_A_SUCCESS[ask[MODE]], YARDS)
    answer = Answer(f"to catch them within {count(rounds, 'round')}", chase, [start])
    if not on_foot:
        ours, theirs = VEHICLES[ask[VEHICLE]], VEHICLES[ask.opp[VEHICLE]]
        answer = answer._replace(
            chart=vehicle_chart(ask),
            detail=STILL_A_CAP if ask.given.get(MANEUVER.name) == "difficulty" else "",
            on_botch={
                "main": _crash("The pursuer", ours.safe_mph, SELF),
                "opp": _crash("The quarry", theirs.safe_mph, OTHER_SIDE),
            },
        )
        return outclassed(answer, ours.max_mph, theirs.max_mph, lambda mph: ask.say_limit(mph, MPH))
    run, their_run = paces(ask)[-1], paces(ask.opp)[-1]
    figures = [
        pace(ask, "run", "Pursuer’s run, a turn", "run"),
        pace(ask.opp, "opp_run", "Quarry’s run, a turn", "run"),
        start,
    ]
    answer = answer._replace(figures=figures)
    return outclassed(answer, run, their_run, lambda yards: ask.say(yards, YARDS))
