"""Telling a Background, a path or a Merit by its name alone. This is part of the stored format."""

import re
from functools import lru_cache

from dramatics.calculator.character import Slot
from dramatics.inputs.numbers import squeezed
from dramatics.vampire.merits import MERIT_CHART
from dramatics.vampire.paths import paths

# Fame, Generation and Herd are Backgrounds too, but feats take them as inputs, so they are traits.
USUAL_BACKGROUNDS = (
    "Allies",
    "Contacts",
    "Influence",
    "Mentor",
    "Resources",
    "Retainers",
    "Status",
)
V20_BACKGROUNDS = ("Alternate Identity", "Black Hand Membership", "Domain", "Rituals")
# One telling word from each name. The Path of Blood is both a morality and a magic.
MORALITIES = {
    *("humanity", "accord", "caine", "cathari", "feral", "lilith", "metamorphosis", "night"),
    *("paradox", "voice", "typhon", "bones", "soul", "harmony", "revelations", "ecstasy", "orion"),
    *("redemption", "scorched", "sutekh", "warrior", "beast", "heaven", "kings", "sin", "hive"),
    *("focus", "entelechy", "asakku", "enlightenment", "honor", "honour", "road", "via"),
}
# These touch no roll, so the charts leave them out.
_OTHER_PATHS = "Elemental Mastery, Neptune's Might, Spirit Manipulation, Weather Control"
_OTHER_MERITS = (
    "Ambidextrous, Blush of Health, Common Sense, Concentration, Danger Sense, Daredevil, "
    "Deceptive Aura, Early Riser, Eat Food, Efficient Digestion, Eidetic Memory, Former Ghoul, "
    "Healing Touch, Hidden Diablerie, Inoffensive to Animals, Lucky, Magic Resistance, Medium, "
    "Natural Linguist, Nine Lives, Oracular Ability, Prestigious Sire, Spirit Mentor, Time Sense, "
    "True Love, Unbondable"
)
_OTHER_FLAWS = (
    "Addiction, Amnesia, Cast No Reflection, Conspicuous Consumption, Cursed, Dark Fate, "
    "Dark Secret, Deaf, Deformity, Disease Carrier, Eerie Presence, Enemy, Haunted, Hunted, "
    "Impatient, Infamous Sire, Lame, Light-Sensitive, Lunacy, Mistaken Identity, Monstrous, Mute, "
    "Nightmares, Permanent Fangs, Permanent Wound, Phobia, Prey Exclusion, Slow Healing, "
    "Soft-Hearted, Territorial, Thin Blood, Touch of Frost, Vengeful, Weak-Willed"
)


def _stem(name: str) -> str:
    """Reduce a name to what its spellings share: "Acute Senses (hearing)" is "Acute Sense"."""
    word = squeezed(re.sub(r"(?i)^the |[(:].*", "", name))
    return word.replace("honour", "honor").replace("ies", "y").removesuffix("s")


_BACKGROUNDS = {*map(_stem, (*USUAL_BACKGROUNDS, *V20_BACKGROUNDS))}
_CHARTED = {_stem(merit.name): merit for merit in MERIT_CHART.values() if merit.points}
_CHARTED |= dict.fromkeys(("acutehearing", "acutesight", "acutesmell"), MERIT_CHART["acute-sense"])
_SIGNS = {_stem(name): 1 for name in _OTHER_MERITS.split(", ")}
_SIGNS |= {_stem(name): -1 for name in _OTHER_FLAWS.split(", ")}


@lru_cache(maxsize=512)
def home_of(label: str) -> Slot | None:
    stem, words = _stem(label), set(label.lower().split())
    if stem in _BACKGROUNDS:
        return Slot("backgrounds", label)
    if merit := _CHARTED.get(stem):
        return Slot("merits", merit.id, merit.points)
    if stem in _SIGNS:
        return Slot("merits", label, _SIGNS[stem])
    is_known = stem in map(_stem, (*paths(), *_OTHER_PATHS.split(", ")))
    if is_known or ("path" in words and words != {"path"} and not words & MORALITIES):
        return Slot("paths", label)
    return None
