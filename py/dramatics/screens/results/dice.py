"""Thrown dice. Shape, not only colour, tells why each one counted."""

from collections.abc import Sequence
from functools import cache

from dramatics.chronicle.throws import Seen
from dramatics.dice.roll import Die, Thrown
from dramatics.inputs import words
from dramatics.screens.widgets.html import Html, h

_SAID = {
    "hit": "a hit",
    "double": "two hits",
    "miss": "a miss",
    "one": "a one",
    "cancelled": "a hit, cancelled",
    "rethrown": "thrown again",
    "plain": "at face value",
}


@cache
def _die(die: Die) -> Html:
    said = f"{die.face}, {'an extra die, ' if die.extra else ''}{_SAID[die.mark]}"
    kind = f"span.die.{die.mark}.extra" if die.extra else f"span.die.{die.mark}"
    return h(kind, str(die.face), role="img", aria_label=said, title=said)


def tally(thrown: Thrown) -> str:
    if thrown.dice and thrown.dice[0].mark == "plain":
        return str(thrown.successes)
    return "botch" if thrown.botched else words.successes(thrown.successes)


def terms(seen: Seen) -> str:
    """What the faces alone do not tell."""
    difficulty = "" if seen.difficulty is None else f", difficulty {seen.difficulty}"
    return f"{difficulty}, {words.signed(seen.autos)} automatic" if seen.autos else difficulty


def throws(seen: Sequence[Seen]) -> Html:
    rows = [
        h(
            "li",
            h("p", f"{each.name}{terms(each)}: ", h("b", tally(each.thrown))),
            h("div.dice", map(_die, each.thrown.dice)),
            bool(each.after) and h("p.after", each.after),
        )
        for each in seen
    ]
    return h("ol.throws", rows)
