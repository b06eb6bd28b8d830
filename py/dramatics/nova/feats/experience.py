from functools import partial

from dramatics.calculator.advancement import KEYWORDS, RATING, TO, cost_of, her_rating
from dramatics.calculator.answer import Answer
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.kinds import Choice
from dramatics.inputs.question import Question
from dramatics.nova.advancement import BY_TRAIT, TARIFFS
from dramatics.nova.traits import SHEET

TRAIT = Choice(
    "trait", "Trait", {trait.name: trait.label for group in SHEET.values() for trait in group}
).but(resets=[TO.name])


@calculator(
    "Experience",
    "What the next dots cost.",
    inputs=[TRAIT, RATING, TO],
    keywords=KEYWORDS,
    from_sheet=partial(her_rating, TRAIT),
    unfit=lambda _: "",
    text=[
        Reading(
            "The source has no experience, so these prices follow the two games that it crosses. "
            "An Attribute is 5 times the new rating, and a Skill 3 times. A dot of Willpower is 8. "
            "A Mega’s first dot is 6, and then 5 times the present rating. Quantum is 8 times the "
            "present rating."
        ),
        "Each dot is bought in turn. On a sheet, any price can be typed over.",
    ],
)
def experience(ask: Question) -> Answer:
    return cost_of(ask, TRAIT.options[ask[TRAIT]], BY_TRAIT[ask[TRAIT]], TARIFFS)
