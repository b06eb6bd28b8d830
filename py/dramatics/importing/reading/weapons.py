"""The weapons that a sheet lists. One in her history, or in a specialty, is not hers."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from dramatics.importing.reading.vocabulary import Vocabulary, words_in
from dramatics.inputs.numbers import squeezed

_WEAPONS = {"weapon", "weapons", "armed", "armament", "armaments", "wields", "attacks"}
_GEAR = {"equipment", "gear", "inventory", "possessions", "carries", "carried", "combat", "items"}
_COLUMNS = {"damage", "dmg", "diff", "difficulty", "dice", "pool", "range", "type"}  # of a table
_LONGEST_LINE, _WORDS_IN_AN_ITEM = 400, 6
_HEAVY = r"(?:heavy|hvy|large)\b"


def _sized(gun: str) -> str:
    return rf"{_HEAVY}\.? (?:{gun})|(?:{gun})s?[ ,(]+{_HEAVY}"


# What a sheet may call one: the ids that a game may know it by. The more exact come first.
_NAMES = {
    r"assault rifle|rifle,? \(?assault|ak-?47|m-?16": "assault-rifle",
    r"sub-?machine ?gun|smg|machine pistol|uzi|mac-?10|mp-?5": "smg",
    _sized("revolver") + r"|(?:\.?(?:357|44) )?magnum(?: revolver)?": "heavy-revolver heavy-pistol",
    _sized("pistol|handgun") + r"|desert eagle(?: pistol)?": "heavy-pistol",
    r"(?:light |lt\.? )?revolver": "light-revolver light-pistol",
    r"(?:light |lt\.? |glock |beretta )?(?:pistol|handgun)|glock|beretta": "light-pistol",
    r"shotgun": "shotgun",
    r"rifle": "rifle",
    r"crossbow": "crossbow",
    r"\w*sword|katana|sab(?:er|re)|rapier|machete": "sword",
    r"axe?|hatchet": "axe",
    r"knife|knives|dagger|switchblade|stiletto": "knife",
    r"club|baseball bat|crowbar|baton|nightstick|tire iron": "club",
    r"sap|blackjack": "sap",
    r"stake": "stake",
    r"brass knuckles": "knuckles",
}
_NOT_THE_WEAPON = r"(?! (?:ammo|ammunition|shells|rounds|bullets|holster|clips?|magazines?|case))"
_EVERYONE_HAS = {"none", "unarmed", "fist", "fists", "punch", "kick", "bite", "fangs", "grapple"}


class Armed(NamedTuple):
    weapons: list[str]
    notes: list[str]
    unread: list[str]


def _listings(lines: Iterable[str], words: Vocabulary) -> Iterator[tuple[str, bool]]:
    """What stands beside or under a heading for gear, and whether it can only be weapons."""
    under = False
    for line in lines:
        label, *rest = re.split(r"[:=|\t]", line[:_LONGEST_LINE].strip(" |\t"), maxsplit=1)
        said, text = set(words_in(label)), "".join(rest).strip(" *_")
        if said & (_WEAPONS | _GEAR) and len(said) <= 3 and not re.search(r"\d\s*$", label):
            under = not text or bool(_COLUMNS & set(words_in(text)[:1]))
            yield "" if under else text, bool(said & _WEAPONS) and not said & {"attacks", *_GEAR}
        elif under and said:
            # A heading, a trait or a line of her story ends the list. A weapon's figures do not.
            ends = words.heading(label) not in ("", "combat") or words.key(
                label.rstrip(" 0123456789")
            )
            under = not ends or squeezed(label) in ("soak", "defense")
            item = text if squeezed(label) in ("name", "type") else label
            parts = re.split("[,;]", re.sub(r"\(.*?\)", "", item))
            if under and all(len(words_in(part)) <= _WORDS_IN_AN_ITEM for part in parts):
                yield item, False


def weapons_in(lines: Iterable[str], words: Vocabulary, names: Mapping[str, str]) -> Armed:
    """`names` are the game's weapons, by id."""
    armed = Armed([], [], [])
    for text, only_weapons in _listings(lines, words):
        found, rest = [], text
        for pattern, ids in _NAMES.items() if text else ():
            key = next((each for each in ids.split() if each in names), "")
            for match in re.finditer(rf"(?i)(?<!\w)(?:{pattern})s?\b{_NOT_THE_WEAPON}", rest):
                if key:
                    found.append((match.start(), key, match[0]))
                    rest = rest[: match.start()] + "\0" * len(match[0]) + rest[match.end() :]
        for _, key, written in sorted(found):
            if key not in armed.weapons:
                armed.weapons.append(key)
                if not squeezed(written).startswith(squeezed(names[key])):
                    armed.notes.append(f"“{written}” is read as: {names[key].lower()}.")
        for item in re.split("[,;]", re.sub(r"\([^\0]*?\)", "", rest)) if only_weapons else ():
            said = set(words_in(item))
            if said and "\0" not in item and not said & {*_EVERYONE_HAS, "lt", "light"}:
                armed.unread.append(f"{item.strip(' .*_')} (not one of the game’s weapons)")
    return armed
