"""What follows the pool in a dice command: the difficulty, switches and a specialty."""

import re
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.commands import dialect_of
from dramatics.inputs.refusal import Refusal, quoted

_BY_NAME = re.compile(r"(?i)(?<![^\W\d])(?:at )?(?:difficulty|diff?|dc)\.? ?[:=]? ?([-+]?\d+)\b")
_BY_PLACE = re.compile(r"(?i)(?: ?[@,] ?| (?:at |vs\.? )?)(-?\d+)\b")
_AUTOS = re.compile(r"(?:,? ?\+ ?|,? )(-?\d+)\b")
_LAST_AUTOS = re.compile(r" \+(\d+)$")


class Tail(NamedTuple):
    inputs: dict[str, object]
    words: str  # all that is left: a specialty, if it is anything
    has_difficulty: bool


def switched(text: str, game_id: str) -> tuple[dict[str, object], str]:
    """What the game's switches in this text set, and the text without them."""
    inputs: dict[str, object] = {}
    before = None
    while text != before:  # taking one out may leave another standing alone
        before = text
        for words, sets in dialect_of(game_id).switches:
            if words.search(text):
                inputs |= sets
                text = words.sub(" ", text)
    return inputs, re.sub(" +", " ", re.sub(r"\( *\)", "", text)).rstrip(" ,;.")


def not_in(game_id: str, words: str) -> Refusal:
    return Refusal(f"{quoted(words)} is not part of a {catalog.game(game_id).title} roll.")


def read_tail(text: str, game_id: str) -> Tail:
    game, dialect = catalog.game(game_id), dialect_of(game_id)
    if (first := _BY_NAME.search(text)) and not text[: first.start()].strip(" ,"):
        text = f" {first[1].lstrip('+')}{text[first.end() :]}"  # in its usual place
    difficulties = _BY_NAME.findall(text)
    inputs, text = switched(_BY_NAME.sub(" ", text), game_id)
    if placed := _BY_PLACE.match(text):
        difficulties.append(placed[1])
        text = text[placed.end() :]
    if len(set(difficulties)) > 1:
        raise Refusal(f"The difficulty is given twice, as {' and '.join(difficulties[:2])}.")
    if difficulties:
        inputs[game.difficulty.name] = difficulties[0]
        if autos := _AUTOS.match(text) or _LAST_AUTOS.search(text):
            if not dialect.autos:
                raise not_in(game_id, autos[0])
            inputs[dialect.autos.name] = autos[1]
            text = text[: autos.start()] + text[autos.end() :]
    return Tail(inputs, text.strip(" ,;"), bool(difficulties))
