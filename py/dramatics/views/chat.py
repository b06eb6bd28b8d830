"""An answer or a roll as a Discord message."""

import re
from collections.abc import Sequence

from dramatics.dice.roll import Die
from dramatics.play.throws import Seen
from dramatics.views.dice import tally

LONGEST = 2000


def as_text(words: str) -> str:
    """Words that cannot format, link or ping."""
    escaped = re.sub(r"([\\*_~`|<>#\[\]()-])", r"\\\1", " ".join(words.split()))
    return escaped.replace("@", "@\u200b").replace("://", ":\u200b//")


def _face(die: Die) -> str:
    mark = {"hit": "**", "double": "**", "cancelled": "~~", "rethrown": "~~"}.get(die.mark, "")
    return f"{'+' * die.extra}{mark}{die.face}{mark}"


def message(who: str, what: str, outcome: str, throws: Sequence[Seen], links: Sequence[str]) -> str:
    """Ends with the first of `links` that fits. The earliest dice give way to make room."""
    heading = f"**{as_text(who)}**: " * bool(who) + as_text(what)
    dice = [
        f"{as_text(name)}: {' '.join(map(_face, thrown.dice))} ({tally(thrown)})"
        for name, thrown, _ in throws
    ]
    ending = as_text(outcome)

    def length(*lines: str) -> int:
        return len("\n".join(lines).encode("utf-16-le")) // 2  # as Discord counts

    link = next((link for link in links if length(heading, "…", ending, link) <= LONGEST), "")
    while length(heading, *dice, ending, link) > LONGEST and dice not in ([], ["…"]):
        dice = ["…", *dice[1 + (dice[0] == "…") :]]
    return "\n".join(filter(None, (heading, *dice, ending, link)))
