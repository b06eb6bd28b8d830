from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Yield
from dramatics.attempts.extended import Extended
from dramatics.attempts.pool import Pool, Term, in_use
from dramatics.calculator.answer import Aftermath, Answer, Chart, Figure, Wording
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.dice.roll import OneDie
from dramatics.inputs.kinds import Choice, Count
from dramatics.inputs.question import Question
from dramatics.inputs.words import count
from dramatics.vampire.fitness import vampires_only
from dramatics.vampire.rolling import DIFFICULTY, looked_up_difficulty, pool, rolling
from dramatics.vampire.traits import FAME, HERD, KIND, PERCEPTION

# Each area's name and difficulty.
AREAS = {
    "downtown": ("Downtown", 6),
    "slum": ("A slum, or the Rack", 4),
    "bohemian": ("Lower-income or bohemian", 5),
    "warehouse": ("Warehouse district", 6),
    "suburb": ("Suburb", 7),
    "patrolled": ("Heavily patrolled", 8),
}
AREA = Choice("area", "Hunting ground", {key: name for key, (name, _) in AREAS.items()}).but(
    resets=["difficulty"]
)
HOURS_SPENT = Count("hours", "Hours", 1, (1, 50))
HUNTER = KIND.but(label="The hunter", section="modifiers")
ROWS = [(name, str(difficulty)) for name, difficulty in AREAS.values()]
FEEDING = Yield(
    Pool("Blood taken", "other", OneDie(), [Term("One die", 1)], []),
    lambda blood: Aftermath(f"Drinks {blood} blood.", [Effect("blood", "gained", blood)]),
)
WORDING = Wording(
    success="Prey is found and subdued.",
    failure="Nobody suitable. The hunger stays.",
    botch="The hour is lost.",
    sequel=lambda outcome, _: FEEDING if outcome == "success" else None,
)

WITHOUT_FEEDING = WORDING._replace(failure="Nobody is found.", sequel=None)


def search_of(ask: Question) -> Pool:
    area = Term(*AREAS[ask[AREA]])
    fame = min(ask[FAME], max(0, ask.get(DIFFICULTY, area.amount) - 3))
    herd = in_use(Term("Herd", ask[HERD]))
    return pool(ask, PERCEPTION, *herd, base=area, harder=[Term("Fame", -fame)])


def grounds_chart(ask: Question) -> Chart:
    return Chart("Hunting grounds", ("Area", "Difficulty"), ROWS, list(AREAS).index(ask[AREA]))


@calculator(
    "Hunting",
    "Finding someone to feed on, hour by hour.",
    inputs=[AREA, HOURS_SPENT, PERCEPTION, HERD, FAME, HUNTER, looked_up_difficulty(), *rolling()],
    unfit=vampires_only,
    keywords="hunt feed feeding blood prey vessel rack herd",
    text=[
        "Roll Perception once an hour, at a difficulty set by the area. One success finds and "
        "subdues a victim; a real fight is played out. A mortal hunting a vampire rolls the same, "
        "but only a vampire feeds.",
        book(
            "Herd adds dice. Fame lowers the difficulty, though not below 3. A catch is worth one "
            "die of blood, up to what the pool can hold."
        ),
        Reading("A botch wastes its hour, and nothing worse."),
    ],
)
def hunting(ask: Question) -> Answer:
    search, hours = search_of(ask), ask[HOURS_SPENT]
    feeds = ask[HUNTER] == "vampire"
    hunt = Extended(
        search,
        1,
        hours,
        "ignore",
        WORDING if feeds else WITHOUT_FEEDING,
        step="hour",
        tell=lambda found: "Prey found" if found else "No prey yet",
    )
    needed = Figure("needed", "Successes needed", 1, how="1 finds and subdues a victim.")
    goal = "to feed" if feeds else "to find the prey"
    return Answer(f"{goal} within {count(hours, 'hour')}", hunt, [needed], chart=grounds_chart(ask))
