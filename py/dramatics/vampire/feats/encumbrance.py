from dramatics.attempts.effects import Effect
from dramatics.calculator.answer import Aftermath, Answer, Figure, Lead
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.kinds import Measure
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.question import Question
from dramatics.inputs.units import POUNDS
from dramatics.vampire.rolling import BURDEN
from dramatics.vampire.traits import POTENCE, STRENGTH

LOAD = Measure("load", "Load", 50, POUNDS, 100_000)
POUNDS_A_DOT = 25


@calculator(
    "Encumbrance",
    "How much can be carried before it gets in the way.",
    inputs=[STRENGTH, POTENCE, LOAD],
    example={"strength": 3, "load": 150},
    keywords="carry carrying load weight burden haul",
    text=[
        "Each dot of Strength or Potence carries 25 lb with ease. Beyond that, the Storyteller may "
        "add 1 to the difficulty of every action for each 25 lb more. Just to budge something "
        "over the limit, roll Strength at difficulty 7.",
        Reading("Only a full 25 lb counts."),
    ],
)
def encumbrance(ask: Question) -> Answer:
    limit, load = POUNDS_A_DOT * (ask[STRENGTH] + ask[POTENCE]), ask[LOAD]
    penalty = full_steps(load - limit, POUNDS_A_DOT)
    budge = {"barrier": "restraints", "strength": ask[STRENGTH], "potence": ask[POTENCE]}
    carried, most = ask.say(load, POUNDS), ask.say_limit(limit, POUNDS)
    step, over = ask.say(POUNDS_A_DOT, POUNDS), ask.say(max(0, load - limit), POUNDS)
    return Answer(
        f"+{penalty} difficulty under {carried}" if penalty else f"Carries {carried} unhindered",
        figures=[
            Figure(
                "limit",
                "Carried with ease",
                limit,
                POUNDS,
                most,
                f"{step} × ({ask.dots(STRENGTH, POTENCE)}).",
            ),
            Figure(
                "penalty",
                "Added difficulty",
                penalty,
                how=f"{over} over, at 1 for each full {step}.",
            ),
        ],
        detail=f"The limit is {most}.",
        leads=[Lead("Budge it", "opening", budge)] if load > limit else [],
        aftermath=Aftermath(
            effects=[Effect("lasting", BURDEN.name, min(penalty, BURDEN.limits[1]))]
        ),
    )
