"""Who a sheet says that she is: her clan, her Virtues' own names, her Backgrounds and paths."""

import re
from collections.abc import Iterator

from dramatics.calculator.character import Character
from dramatics.calculator.stats import LONGEST_FACT, LONGEST_LABEL
from dramatics.importing.reading.findings import Findings, is_sure, tidy
from dramatics.importing.reading.passages import PATHS, listed_in
from dramatics.importing.reading.sheet import Passage
from dramatics.importing.reading.vocabulary import words_in
from dramatics.inputs.numbers import squeezed
from dramatics.vampire.clans import clan_called, clans
from dramatics.vampire.importing.morality import SORCERIES
from dramatics.vampire.own_traits import home_of
from dramatics.vampire.persona import ABOUT, CONVICTION, INSTINCT
from dramatics.vampire.traits import CONSCIENCE, HUMANITY, SELF_CONTROL

_NOTHING = ("", "none", "na", "unknown", "tbd")


def with_identity(character: Character, found: Findings, path: str) -> Character:
    """`path` is the name of what she follows in place of Humanity, if she does."""
    facts = _facts(found)
    about = {field.name: facts[field.name] for field in ABOUT if field.name in facts}
    labels = {**character.labels, **_virtues(found)}
    if path and HUMANITY.name not in path.lower():
        labels[HUMANITY.name] = tidy(path, LONGEST_LABEL)
    character = character._replace(
        clan=_clan(facts, found.transcript.title),
        about=about | dict(character.about),
        labels=labels,
    )
    return _with_paths(_with_backgrounds(character, found), found, path)


def _facts(found: Findings) -> dict[str, str]:
    facts: dict[str, str] = {}
    for label, text in found.facts.items():
        if label.replace("demeanour", "demeanor") == "naturedemeanor" and "/" in text:
            facts |= dict(zip(("nature", "demeanor"), text.split("/", 1), strict=True))
        else:
            facts[{"demeanour": "demeanor", "clanbloodline": "clan"}.get(label, label)] = text
    tidied = {label: tidy(text, LONGEST_FACT) for label, text in facts.items()}
    return {label: text for label, text in tidied.items() if squeezed(text) not in _NOTHING}


def _clan(facts: dict[str, str], title: str) -> str:
    """Read her bloodline or her clan. With neither, a title may say "Bram, a Brujah"."""
    said = facts.get("bloodline") or facts.get("clan", "")
    if not said:
        lines = " ".join(line for line in title.split("\n") if ":" not in line)
        named = {clan_called(word) for word in words_in(lines) if len(word) > len("set")}
        named &= clans().keys()
        return named.pop() if len(named) == 1 else ""
    opening = clan_called(re.split(r"[(,;]| - ", said)[0])
    if opening in clans() and "antitribu" not in said.lower():
        return opening
    return tidy(said, LONGEST_LABEL)


def _virtues(found: Findings) -> dict[str, str]:
    """Find which Virtues she has under their other names. A blank form prints both."""
    rated = {
        squeezed(entry.label).removesuffix("permanent").removesuffix("s")
        for entry in found.transcript.entries
        if entry.ratings and entry.value and is_sure(entry)
    }
    names = {CONSCIENCE.name: CONVICTION, SELF_CONTROL.name: INSTINCT}
    return {trait: name for trait, name in names.items() if name.lower() in rated}


def _with_backgrounds(character: Character, found: Findings) -> Character:
    """Move whatever stood under that heading, though its name is her own."""
    for label, entry in found.others.entries.items():
        if entry.section == {"backgrounds"} and label in character.others:
            backgrounds = {**character.backgrounds, label: entry.value}
            character = character.without_labelled(label)._replace(backgrounds=backgrounds)
    return character


def _paths_in_brackets(found: Findings) -> Iterator[tuple[str, int]]:
    """Read `Thaumaturgy 3 (Path of Blood, Lure of Flames 1)`. The first is rated 3."""
    for entry in found.transcript.entries:
        if entry.ratings and is_sure(entry) and found.words.key(entry.label) in SORCERIES:
            for number, path in enumerate(listed_in([Passage("Paths", entry.aside)], PATHS)):
                if (home := home_of(path.name)) and home.field == "paths":
                    yield path.name, path.points or entry.value * (number == 0)


def _with_paths(character: Character, found: Findings, morality: str) -> Character:
    listed = {path.name: path.points for path in listed_in(found.transcript.passages, PATHS)}
    listed = dict(_paths_in_brackets(found)) | listed
    for label, entry in found.others.entries.items():
        if found.words.key(entry.lead) in SORCERIES:
            listed[label] = entry.value
    labels = {squeezed(label): label for label in character.labelled()}
    for name, dots in listed.items():
        label = labels.get(squeezed(name), tidy(name, LONGEST_LABEL))
        is_her_morality = squeezed(name) == squeezed(morality) and label not in character.others
        if 0 < dots <= 10 and not is_her_morality and found.words.key(name) in ("", "path"):
            character = character.without_labelled(label)
            character = character._replace(paths={**character.paths, label: dots})
    return character
