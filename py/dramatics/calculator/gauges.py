"""What a track shows of a character, and offers her."""

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Lead


class Box(NamedTuple):
    label: str
    penalty: str
    mark: str  # a kind of wound, or empty


class Gauge(NamedTuple):
    """A track at a glance: in words, and as boxes or as so much out of so much."""

    track: str
    text: str
    boxes: Sequence[Box] = ()
    share: tuple[int, int] | None = None
    usual: bool = False  # nothing worth a mention in passing
    lasting: bool = False  # it changes rolls until something ends it


class Rest(NamedTuple):
    """Something done between rolls, such as ending the scene."""

    id: str
    label: str
    effects: Sequence[Effect]
    told: str
    everyone: bool = True  # the whole party does it together
    ends: Sequence[str] = ()  # the states that are then over for the whole chronicle, by their end
    obstacle: str = ""  # why she cannot take it, to follow her name
    several: Lead | None = None  # the calculator for taking it many times over
