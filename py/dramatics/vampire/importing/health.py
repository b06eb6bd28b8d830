"""Wounds: a level by name, counts of each kind of damage, or a track of marked boxes."""

import re

from dramatics.calculator.character import Wounds
from dramatics.importing.reading.findings import Findings, is_sure
from dramatics.importing.reading.vocabulary import words_in
from dramatics.vampire.importing.words import DAMAGE, LEVELS

_MOST_EXTRA = 5  # boxes at one level


def settle_health(found: Findings) -> None:
    found.take("health")  # a number there is the length of the track
    marked: list[str] = []
    for level in LEVELS:
        entries = found.take(level)
        for entry in found.part(entries, "boxes"):
            if entry.value > 1:
                found.extra_boxes[level] = min(entry.value - 1, _MOST_EXTRA)
        ratings = [rating for entry in found.part(entries, "") for rating in entry.ratings]
        # In an export a number may be a mark or a penalty, but only marks start at Bruised.
        in_turn = found.transcript.exported and len(marked) == LEVELS.index(level)
        if any(rating.value and (rating.form == "boxes" or in_turn) for rating in ratings):
            marked.append(level)
    counts = [_damage(found, kind) for kind in DAMAGE]
    for label in ("health", "healthlevel", "woundlevel", "currenthealth", "wounds"):
        marked += _level_in(found, found.facts.get(label, ""))
    if len(marked) == len(LEVELS):  # a list of the levels, with a box for a bullet
        marked = []
    room = _boxes_to(found, LEVELS[-1])
    if marked and not any(counts):
        worst = max(marked, key=LEVELS.index)
        counts = [0, _boxes_to(found, worst) - found.extra_boxes.get(worst, 0), 0]
    aggravated = min(counts[2], room)
    lethal = min(counts[1], room - aggravated)
    found.wounds = Wounds(min(counts[0], room - aggravated - lethal), lethal, aggravated)


def _level_in(found: Findings, text: str) -> list[str]:
    """The level that she is at, if that is what the text says. Most list the whole track."""
    spoken = [word for word in words_in(text) if word not in ("currently", "now", "is", "at")]
    named = [word for word in spoken if word in LEVELS]
    penalties = re.findall(r"-\d|\b0\b|\bok\b", text.lower())
    if len(named) != 1 or len(penalties) > 1:
        return []
    if spoken[0] == named[0]:
        return named
    found.unread.append(f"Health: {text}")
    return []


def _damage(found: Findings, kind: str) -> int:
    """Damage taken, and not `Armor: Bashing 3`."""
    for entry in filter(is_sure, found.take(kind)):
        lead = words_in(entry.lead)
        if lead in ([], ["damage"]) or found.words.heading(entry.lead) == "health":
            return max(0, entry.value)
    return 0


def _boxes_to(found: Findings, level: str) -> int:
    return sum(1 + found.extra_boxes.get(each, 0) for each in LEVELS[: LEVELS.index(level) + 1])
