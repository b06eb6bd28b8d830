"""What the general calculators roll: a bare pool, or traits by name."""

from dramatics.inputs.common import POOL
from dramatics.inputs.kinds import Count
from dramatics.inputs.lists import Traits
from dramatics.inputs.question import Question

BARE_POOL = POOL.but(resets=["traits"])


def named_or_bare(ask: Question, traits: Traits) -> list[Count]:
    if not (named := ask[traits]):
        return [POOL]
    if ask.was_given(POOL):
        raise ask.refusal(
            traits, "cannot be given together with a dice pool: leave one of them out"
        )
    return [traits.traits[name] for name in named]
