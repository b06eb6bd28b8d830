from dramatics.attempts.effects import Effect
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Aftermath, Answer, Chart, Figure, Wording, only
from dramatics.calculator.calculator import book, calculator
from dramatics.inputs.common import SPEND_WILLPOWER
from dramatics.inputs.kinds import Trait
from dramatics.inputs.question import Question
from dramatics.vampire.fitness import while_aware
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import CONSCIENCE, HUMANITY

LOST = {"success": (), "failure": (HUMANITY,), "botch": (HUMANITY, CONSCIENCE)}
SINS = {
    10: "a selfish thought",
    9: "a petty selfish act",
    8: "hurting anyone",
    7: "theft",
    6: "killing by accident",
    5: "wilful damage",
    4: "killing in passion",
    3: "planned murder",
    2: "casual killing",
    1: "utter depravity",
}
ROWS = [(str(humanity), sin.capitalize()) for humanity, sin in SINS.items()]


def _falls(ask: Question, trait: Trait) -> str:
    dots = ask[trait]
    return f"{trait.label} falls from {dots} to {dots - 1}" if dots else f"{trait.label} stays at 0"


def _wording(ask: Question) -> Wording:
    return Wording(
        success=f"Remorse wins: Humanity stays at {ask[HUMANITY]}.",
        failure=f"It sits too easily: {_falls(ask, HUMANITY)}.",
        botch=f"Something breaks: {_falls(ask, HUMANITY)}, and {_falls(ask, CONSCIENCE)}.",
        sequel=lambda outcome, _: Aftermath(
            effects=[Effect("morality", trait.name, 1) for trait in LOST[outcome]]
        ),
    )


@calculator(
    "Degeneration",
    "Whether a sin costs Humanity.",
    inputs=[CONSCIENCE, HUMANITY, *rolling(8)],
    unfit=while_aware,
    keywords="humanity conscience sin sins remorse morality guilt hierarchy",
    example={"conscience": 3},
    text=[
        book(
            "For a sin at or below the character’s Humanity on the chart, roll Conscience at "
            "difficulty 8, with no help from Willpower and no more dots than Humanity. A failure "
            "costs a dot of Humanity, and a botch one of Conscience as well."
        )
    ],
)
def degeneration(ask: Question) -> Answer:
    remorse = Simple(pool(ask, CONSCIENCE, willpower=False), 1, _wording(ask))
    wished = ask.given.get(SPEND_WILLPOWER.name)
    notes = only((wished, "Willpower cannot be spent on this roll, so none is."))
    needed = Figure("needed", "Successes needed", 1, how="1 is enough to feel remorse.")
    sin = SINS.get(ask[HUMANITY])
    rolled_for = f"Roll for {sin}, or worse." if sin else "No sin is left to roll for."
    detail = f"{rolled_for} On a failure, {_falls(ask, HUMANITY)}."
    row = len(SINS) - ask[HUMANITY] if sin else None
    chart = Chart("The sins", ("Humanity", "Rolls for this, or worse"), ROWS, row)
    return Answer("to keep Humanity", remorse, [needed], detail=detail, notes=notes, chart=chart)
