from dramatics.attempts.simple import reaching
from dramatics.calculator.answer import Answer, Chance, Chart, Figure
from dramatics.calculator.calculator import Reading, as_printed, calculator
from dramatics.calculator.outclassed import head_start, outclassed
from dramatics.inputs.common import ROUNDS
from dramatics.inputs.kinds import AnyInput, Choice, Count, Measure
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET, MINUTES, MPH
from dramatics.inputs.words import count
from dramatics.nova.chase import NovaChase
from dramatics.nova.feats.driving import DRIVER, at_the_wheel
from dramatics.nova.rolling import FOLDED_DIFFICULTY, ROLLING, opposing, pool, second_roll
from dramatics.nova.speeds import PACES
from dramatics.nova.traits import COMPOSURE, MEGA, SPEED, STAMINA, WITS, with_megas

MODE = Choice("mode", "Travelling", {"foot": "On foot", "vehicle": "In a vehicle"})
DISTANCE = Measure("distance", "Head start", 10, FEET, 10_000)
FEET_A_SUCCESS = 10
TOP_SPEED = Measure("top_speed", "Top speed", 100, MPH, 100_000)
EXTRA_ACTIONS = Count(
    "extra_actions", "Extra actions", 0, (0, 10), hint="From Celerity, Rage or Time."
).but(section="modifiers", personal=True)
# Each place's name, and the lead that loses a pursuer there.
PLACES = {
    "suburbs": ("Suburbs", 7),
    "city": ("A bustling city", 2),
    "darkness": ("Darkness", 3),
    "warehouse": ("A warehouse", 5),
    "forest": ("Dense forest", 7),
    "field": ("An empty field", 15),
    "void": ("An endless void", 20),
}
ENVIRONMENT = Choice("environment", "Where", {key: name for key, (name, _) in PLACES.items()})
ROWS = [(name, str(lead)) for name, lead in PLACES.values()]
MINUTES_A_DOT = {
    "baseline": 5,
    "mage": 5,
    "paramorph": 6,
    "psychomorph": 6,
    "garou": 7,
    "lupus": 60,
}
RACE = Choice(
    "race",
    "Race, for endurance",
    {race: race.title() for race in (*MINUTES_A_DOT, "eximorph", "vampire")},
    section="modifiers",
).but(personal=True)
LUNGS: list[AnyInput] = [RACE, *(trait.but(section="modifiers") for trait in with_megas(STAMINA))]
EYES = [trait.but(section="modifiers") for trait in with_megas(WITS, COMPOSURE)]


def _endurance(ask: Question, key: str, label: str) -> Figure:
    race = ask[RACE]
    if race == "vampire":
        return Figure(key, label, None, text="Never", how="Vampires never tire.")
    minutes, trait = MINUTES_A_DOT.get(race, 5), STAMINA
    if race == "eximorph" and ask[MEGA[STAMINA]]:
        minutes, trait = 60, MEGA[STAMINA]
    how = f"{minutes} minutes × {ask.dots(trait)}."
    return Figure(key, label, minutes * ask[trait], MINUTES, how=how)


def _mph(ask: Question, *, on_foot: bool) -> float:
    if not on_foot:
        return ask[TOP_SPEED]
    return PACES["nova" if ask[RACE].endswith("morph") else "baseline"][ask[SPEED]].mph


@calculator(
    "Pursuit",
    "A chase on foot, on wheels, or one of each.",
    inputs=[
        MODE,
        SPEED,
        *(field for field in DRIVER if field not in with_megas(WITS)),
        TOP_SPEED,
        DISTANCE,
        ENVIRONMENT,
        EXTRA_ACTIONS,
        ROUNDS,
        FOLDED_DIFFICULTY,
        *ROLLING,
        *EYES,
        *LUNGS,
        *opposing(MODE.but(looked_up=True), SPEED, *DRIVER, TOP_SPEED, EXTRA_ACTIONS, *LUNGS),
    ],
    metric_example={"distance": "5m"},
    keywords="chase flee escape run catch pursue getaway quarry",
    opponent="The quarry",
    together="race",
    text=[
        "Both sides roll each round: Speed on foot, or the Driving pool in a vehicle. Each full 10 "
        "feet of head start is a success of lead. The quarry’s successes add to it and the "
        "pursuer’s take from it. Then, below 0 the quarry is caught, and at the chart’s figure "
        "the quarry is gone.",
        "Several pursuers each keep a lead of their own, against the quarry’s one roll a round, "
        "and the first to catch the quarry ends it.",
        "Anyone more than one and a half times as fast wins in the end. Runners compare Speed; "
        "against a vehicle’s top speed, a runner has the mph from Movement. To spot the "
        "quarry at all, the Storyteller may ask for Wits + Composure, with both Megas, at "
        "Difficulty 1.",
        "Runners tire after 5 minutes for each dot of Stamina: 6 for paramorphs and psychomorphs, "
        "7 for Garou, 60 in Lupus form. Eximorphs last an hour for each dot of Mega-Stamina, and "
        "vampires never tire.",
        as_printed(
            "A runner rolls bare Speed, with no Mega, though a later line mentions Athletics."
        ),
        Reading(
            "Each extra action repeats that side’s roll, unless both are in vehicles. An eximorph "
            "with no Mega-Stamina tires like a baseline."
        ),
    ],
)
def pursuit(ask: Question) -> Answer:
    on_foot, rounds = ask[MODE] == "foot", ask[ROUNDS]
    they_run = ask.opp.get(MODE, ask[MODE]) == "foot"
    extra = (ask[EXTRA_ACTIONS], ask.opp[EXTRA_ACTIONS]) if on_foot or they_run else (0, 0)
    place, escape_lead = PLACES[ask[ENVIRONMENT]]
    chase = NovaChase(
        pool(ask, SPEED, name="Pursuer") if on_foot else at_the_wheel(ask, "Pursuer"),
        pool(ask.opp, SPEED, name="Quarry") if they_run else at_the_wheel(ask.opp, "Quarry"),
        full_steps(ask[DISTANCE], FEET_A_SUCCESS),
        rounds,
        actions=(1 + extra[0], 1 + extra[1]),
        escape_lead=escape_lead,
    )
    sighting = second_roll(ask, "To spot the quarry", WITS, COMPOSURE, difficulty=1)
    spots = f"{ask.dots(WITS, COMPOSURE)}, with their Megas, at Difficulty 1. {reaching(sighting)}"
    figures = [
        Figure(
            "escape_lead",
            "Lead to escape",
            escape_lead,
            how=f"{place}: {escape_lead}, by the chart.",
        ),
        Chance("sighting", "Spots the quarry", sighting.odds.chance(), how=spots),
        _endurance(ask, "endurance", "Pursuer tires after"),
        _endurance(ask.opp, "opp_endurance", "Quarry tires after"),
        head_start(ask, ask[DISTANCE], FEET_A_SUCCESS, FEET),
    ]
    answer = Answer(
        f"to catch them within {count(rounds, 'round')}",
        chase,
        figures,
        chart=Chart("Getting away", ("Where", "Lead"), ROWS, list(PLACES).index(ask[ENVIRONMENT])),
    )
    if on_foot and they_run:
        return outclassed(answer, ask[SPEED], ask.opp[SPEED], lambda speed: f"Speed {speed}")
    ours, theirs = _mph(ask, on_foot=on_foot), _mph(ask.opp, on_foot=they_run)
    return outclassed(answer, ours, theirs, lambda mph: ask.say(mph, MPH))
