"""Words for a result that the endings alone would tell badly."""

from collections.abc import Sequence

from dramatics.attempts.effects import summed
from dramatics.attempts.ending import Aftermath
from dramatics.attempts.rounds import Staged, Standing
from dramatics.attempts.table import Throw
from dramatics.calculator.party import Member
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.words import listed


def blows_told(members: Sequence[Member], aftermaths: Sequence[Aftermath], hits: int) -> str:
    """A party's attack, with the harm first."""
    dealt, peril = [each for each in aftermaths if each.levels], members[0].answer.peril
    landed = f"{hits} of {len(members)} {'hits' if hits == 1 else 'hit'}."
    if not (dealt and peril):
        return f"No harm done. {landed}" if hits else "Nobody hits."
    levels = summed(effect for each in dealt for effect in each.effects)
    fates = [f"{peril.fates[key][0]}." for key in dealt[-1].fates if key in peril.fates]
    harm = listed([f"{each.amount} {each.type}" for each in levels])
    return " ".join([f"{harm} in all.", *fates[-1:], landed])


def after_any_mishap(member: Member, state: object, throws: Sequence[Throw], text: str) -> str:
    """A botch that leads somewhere, such as to a crash, is told first. The dice still go on."""
    attempt, mishaps = member.answer.attempt, []
    if not (isinstance(attempt, Staged) and isinstance(state, Standing)):
        return text
    rounds = range(attempt.start.rounds + 1, state.rounds + 1)
    for role, lead in member.answer.on_botch.items():
        roller = member.who if role == "main" else OTHER_SIDE
        hers = [thrown for pool, thrown, _ in throws if (pool.role, pool.roller) == (role, roller)]
        mishaps += [(n, lead.label) for n, each in zip(rounds, hers, strict=False) if each.botched]
    if not mishaps:
        return text
    number, what = min(mishaps)
    if state.end and state.rounds == number:
        return f"{what}. {text}"
    return f"{what} in round {number}. By the dice alone: {text[0].lower()}{text[1:]}"
