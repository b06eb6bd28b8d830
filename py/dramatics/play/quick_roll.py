"""The dice commands that players already type into chat bots, read as links."""

import re
from collections.abc import Sequence

from dramatics import catalog
from dramatics.calculator.link import Link
from dramatics.calculator.numbers import plain, squeezed
from dramatics.calculator.refusal import Refusal, quoted
from dramatics.play.characters import SHORT_NAMES, Character

LONGEST = 200
EXAMPLES = "Try 7 6, 7 6 wp, 4cod9 or dex+athletics 7."
_WILLPOWER = r"\b(?:wp|willpower)\b"


def read(text: str, characters: Sequence[Character] = ()) -> Link | None:
    """None if this is not a dice command. `characters` are the current ones, latest first."""
    command, *comment = re.split(r"[#!]", plain(text[:LONGEST]).lstrip("!"), maxsplit=1)
    note = "".join(comment).strip()
    command = re.sub(r"(?i)^/?(?:roll|r|mm)\b ?", "", command.strip())
    command, spends = re.subn(r"(?i)^/?mw\b ?", "", command)
    if bot := re.fullmatch(r"(?i)(\d+) ?wod ?(\d*)", command):
        return _link("vampire", note, pool=bot[1], difficulty=bot[2], tens="plain")
    if bot := re.fullmatch(r"(?i)(\d+) ?cod ?(r?)(10|9|8|)(r?)", command):
        rote = int(bool(bot[2] or bot[4]))
        return _link("nova", note, pool=bot[1], again=bot[3] or 10, rote=rote, **_CHRONICLES)
    pool = r"(\d+|[^\W\d][\w -]*?(?: ?\+ ?[\w -]+?)+?)"
    match = re.fullmatch(pool + r"(?:(?: ?[@,] ?| )(-?\d+)(?: ([^\W\d].*))?|( (?i:wp)))?", command)
    if not match:
        if re.match(r"[/\d]", command) or "+" in command:
            raise Refusal(f"{quoted(command)} is not a dice command that we know. {EXAMPLES}")
        return None
    specialty, flags = re.subn(f"(?i){_WILLPOWER}", "", match[3] or match[4] or "")
    specialty = specialty.strip()
    inputs = {
        "difficulty": match[2] or "",
        "spend_willpower": int(bool(spends or flags)),
        "specialty": int(bool(specialty)),
    }
    note = ": ".join(filter(None, (specialty, note)))
    if match[1].isdecimal():
        return _link("vampire", note, pool=match[1], **inputs)
    return _from_sheet(match[1], characters, note, inputs)


_CHRONICLES = {"target": 8, "difficulty_rule": "dice"}


def _link(game: str, note: str, **inputs: object) -> Link:
    return Link.to(f"{game}/roll", inputs | {"note": note})


def _from_sheet(
    pool: str, characters: Sequence[Character], note: str, inputs: dict[str, int | str]
) -> Link:
    if not characters:
        raise Refusal("Choose a character first, and then traits can be rolled by name.")
    character = characters[0]
    ratings, sheet = character.ratings(), catalog.game(character.game).sheet
    parts = [part.strip() for part in pool.split("+")]
    names = [_trait(part, ratings) for part in parts if not part.isdecimal()]
    labels = [sheet[name].label if name in sheet else name.title() for name in names]
    return _link(
        character.game,
        ": ".join(filter(None, (" + ".join(labels), note))),
        pool=sum(ratings[name] for name in names) + sum(int(p) for p in parts if p.isdecimal()),
        mega=sum(ratings.get(f"mega_{name}", 0) for name in names),
        potence=ratings.get("potence", 0) * ("strength" in names),
        health="" if {"willpower", "humanity"} & set(names) else character.health,
        **inputs,
    )


def _trait(typed: str, ratings: dict[str, int]) -> str:
    word = squeezed(typed)
    if SHORT_NAMES.get(word) in ratings:
        return SHORT_NAMES[word]
    fits = [name for name in ratings if squeezed(name) == word]
    fits = fits or [name for name in ratings if squeezed(name).startswith(word)]
    if len(fits) != 1:
        why = f"could be {' or '.join(fits[:3])}" if fits else "is not on this character’s sheet"
        raise Refusal(f"{quoted(typed)} {why}.")
    return fits[0]
