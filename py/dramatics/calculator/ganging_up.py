"""What a whole party's blows come to, on one target."""

from collections.abc import Sequence

from dramatics.attempts.attempt import Endings, weigh
from dramatics.attempts.ending import Aftermath
from dramatics.attempts.figures import Figure
from dramatics.attempts.harm import Harm, Peril, harm_figures, harm_of, levels_in
from dramatics.calculator.party import Member
from dramatics.dice.roll import Thrown
from dramatics.dice.spread import NOTHING, Spread
from dramatics.inputs.places import OTHER_SIDE


def harm_between(members: Sequence[Member]) -> Harm:
    """Empty unless they strike the other side. Levels of one type add up, in any order."""
    peril = members[0].answer.peril
    attempts = [each.answer.attempt for each in members if each.answer.attempt]
    if not (peril and peril.spared.on_top_of and attempts):
        return []
    alone = [harm_of(attempt.endings, peril.spared) for attempt in attempts]
    blows = {e._replace(amount=0) for harm in alone for each, _ in harm for e in each.effects}
    if len(blows) != 1 or (blow := blows.pop()).who != OTHER_SIDE:
        return []
    if not attempts[0].against:
        total = sum(map(levels_in, alone), Spread.always(0))
    else:  # one defence stands against them all
        total = NOTHING
        for score, chance in attempts[0].opposition.pruned():
            faced = [Thrown((), score)]
            dealt = (_levels(weigh(a, a.ahead(a.start, (), faced=faced))) for a in attempts)
            total |= sum(dealt, Spread([chance])).pruned()
    return [
        (peril.spared.on_top_of([blow._replace(amount=levels)])._replace(levels=levels), chance)
        for levels, chance in total.outcomes()
    ]


def figures_between(harm: Harm, peril: Peril) -> list[Figure]:
    """The values of harm for all the blows together, less the fates that cannot come about."""
    return [
        each._replace(key=f"total_{each.key}", label=f"{each.label}, from all the blows")
        for each in harm_figures(harm, peril)
        if each.value or each.key in ("down", "mean_levels")
    ]


def _levels(endings: Endings) -> Spread:
    return levels_in(harm_of(endings, Aftermath()))
