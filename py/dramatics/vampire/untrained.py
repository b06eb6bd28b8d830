"""Rolling a Skill or a Knowledge with no dots in it."""

from collections.abc import Sequence

from dramatics.attempts.pool import Pool, Term
from dramatics.calculator.answer import Caution
from dramatics.inputs.kinds import Count, Flag
from dramatics.inputs.question import Question
from dramatics.vampire.traits import SHEET

UNTRAINED = Flag(
    "untrained",
    "Untrained rolls suffer",
    hint="With no dots, a Skill is +1 difficulty and a Knowledge cannot be rolled.",
    section="house",
)
_SKILLS, _KNOWLEDGES = ({t.name: t for t in SHEET[group]} for group in ("Skills", "Knowledges"))


def _lacking(ask: Question, names: Sequence[str], group: dict[str, Count]) -> str:
    """The first of the group that is rolled with no dots. The other side's rolls are free."""
    rolled = [] if ask.prefix else [group[name] for name in names if name in group]
    return next((trait.label for trait in rolled if not ask[trait]), "")


def harder_untrained(ask: Question, names: Sequence[str]) -> list[Term]:
    skill = _lacking(ask, names, _SKILLS)
    return [Term(f"No dots in {skill}", 1)] if skill and ask[UNTRAINED] else []


def forbidden(ask: Question, names: Sequence[str]) -> str:
    """Why the roll cannot be made, if it cannot."""
    knowledge = _lacking(ask, names, _KNOWLEDGES)
    return f"No dots in {knowledge}" if knowledge and ask[UNTRAINED] else ""


def caution(ask: Question, pool: Pool) -> Caution | None:
    if lacking := _lacking(ask, pool.traits, _KNOWLEDGES):
        ruling = "there is no roll" if ask[UNTRAINED] else "many tables allow no roll"
    elif lacking := _lacking(ask, pool.traits, _SKILLS):
        ruling = "+1 difficulty" if ask[UNTRAINED] else "many tables rule +1 difficulty"
    else:
        return None
    return Caution(f"Untrained in {lacking}: {ruling}.", UNTRAINED)
