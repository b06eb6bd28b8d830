from dramatics.attempts.effects import Effect
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Aftermath, Answer, Chart, Figure, Wording, only
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.common import SPEND_WILLPOWER
from dramatics.inputs.question import Question
from dramatics.inputs.words import listed
from dramatics.vampire.fitness import while_aware
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import CONSCIENCE, HUMANITY

LOST = {"success": (), "failure": (HUMANITY,), "botch": (HUMANITY, CONSCIENCE)}
CHART = Chart(
    "What a sin costs",
    ("Roll", "Dots lost"),
    [
        (outcome.title(), listed([trait.label for trait in lost]) or "None")
        for outcome, lost in LOST.items()
    ],
)
WORDING = Wording(
    success="Remorse wins, and nothing is lost.",
    failure="It sits too easily: a dot of Humanity is lost.",
    botch="Something breaks: a dot of Humanity and one of Conscience are lost.",
    sequel=lambda outcome, _: Aftermath(
        effects=[Effect("morality", trait.name, 1) for trait in LOST[outcome]]
    ),
)


@calculator(
    "Degeneration",
    "Whether a sin costs Humanity.",
    inputs=[CONSCIENCE, *rolling(8)],
    unfit=while_aware,
    keywords="humanity conscience sin remorse morality guilt",
    example={"conscience": 3},
    text=[
        book(
            "Roll Conscience at difficulty 8, with no help from Willpower. A failure costs a dot "
            "of Humanity, and a botch one of Conscience as well."
        )
    ],
)
def degeneration(ask: Question) -> Answer:
    remorse = Simple(pool(ask, CONSCIENCE, willpower=False), 1, WORDING)
    wished = ask.given.get(SPEND_WILLPOWER.name)
    notes = only((wished, "Willpower cannot be spent on this roll, so none is."))
    needed = Figure("needed", "Successes needed", 1, how="1 is enough to feel remorse.")
    return Answer("to keep Humanity", remorse, [needed], notes=notes, chart=CHART)
