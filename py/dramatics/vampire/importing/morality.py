"""Humanity, or the Path in its place. Blood magic has paths too."""

import re

from dramatics.importing.reading.findings import Findings, is_sure, surest
from dramatics.importing.reading.others import as_a_title
from dramatics.importing.reading.sheet import Item
from dramatics.importing.reading.vocabulary import words_in
from dramatics.vampire.own_traits import MORALITIES
from dramatics.vampire.traits import HUMANITY

_MAGICS = {
    *(
        "conjuring",
        "conjuration",
        "corruption",
        "mars",
        "vengeance",
        "flames",
        "curses",
        "levinbolt",
    ),
    *(
        "transmutation",
        "technomancy",
        "warding",
        "shadowcrafting",
        "spirit",
        "fire",
        "water",
        "earth",
    ),
    *("wind", "alchemy", "duat", "sepulchre", "bone", "ash", "cenotaph", "humors", "mercury"),
}
SORCERIES = ("thaumaturgy", "necromancy")
_HIGHEST_MAGIC = 5


def settle_morality(found: Findings) -> str:
    """Rate Humanity, and give the name of any Path that takes its place."""
    words, named, doubted = found.words, [], []
    _rate_sorceries(found)
    sorcerer = any(found.traits.get(name) for name in SORCERIES)
    humanity = found.take("humanity")
    for entry in (*found.take("path"), *found.take("morality"), *_named_after_a_lead(found)):
        spoken, lead = {*words_in(entry.label)}, words.key(entry.lead)
        introduced = words.key(entry.label) == "morality" or lead in ("morality", "humanity")
        among_powers = lead in SORCERIES or "powers" in entry.section
        if words.key(entry.label) == "morality" and {*words_in(entry.aside)} & _MAGICS:
            found.add("", entry._replace(label=entry.aside))
        elif introduced or spoken & MORALITIES or entry.value > _HIGHEST_MAGIC:
            named.append(entry)
        elif spoken & _MAGICS or lead in SORCERIES or (among_powers and sorcerer):
            found.add("", entry)
        else:
            doubted.append(entry)
    if found.transcript.exported or any(entry.value for entry in (*humanity, *named)):
        humanity, named = ([entry for entry in each if entry.value] for each in (humanity, named))
    candidates, path = surest([*humanity, *named]), ""
    if candidates and (is_sure(candidates[0]) or not doubted):
        found.settle(HUMANITY, candidates)
        path = _path_called(candidates[0], found)
        if candidates[0] in named and words.key(candidates[0].label) != "morality":
            found.notes.append(f"{candidates[0].label} serves as Humanity.")
    elif doubted:
        last = doubted.pop()  # morality comes after any blood magic
        why = f"“{last.written}” may be a morality or blood magic."
        found.ask(HUMANITY, why, [None, last.value] if sorcerer else [last.value, None])
        path = "" if sorcerer else last.label
    for entry in doubted:
        found.add("", entry)
    return as_a_title(path)


def _path_called(entry: Item, found: Findings) -> str:
    """Name a Path from `Path of Night 5`, `Road: Heaven 6`, or a form's box for its name."""
    words, name, kind = found.words, entry.label, entry.lead
    if words.key(name) in ("humanity", "morality"):
        aside = entry.aside if words.key(name) == "morality" else ""
        said = (found.facts.get(label, "") for label in ("path", "road", "morality"))
        # Beside Humanity itself, a path may be blood magic.
        sure = (
            text for text in said if words.key(name) == "morality" or {*words_in(text)} & MORALITIES
        )
        name, kind = aside or found.facts.get("pathname") or next(filter(None, sure), ""), name
    if words.key(name) == "morality" or not name[:1].isalpha() or re.search(r"\d", name):
        return ""
    if {*words_in(name)} & {"path", "road", "via"}:
        return name
    return f"{'Road' if 'road' in kind.lower() else 'Path'} of {name}"


def _rate_sorceries(found: Findings) -> None:
    """`Thaumaturgy: Path of Blood 3` rates the Discipline only by its primary path."""
    for name in SORCERIES:
        paths = [e for e in found.rated.get("path", ()) if found.words.key(e.lead) == name]
        trait = found.game.sheet[name]
        if paths and name not in found.traits and found.rate(trait, paths[0].value):
            found.notes.append(f"{trait.label} is taken from its first path, {paths[0].label}.")


def _named_after_a_lead(found: Findings) -> list[Item]:
    """`Road: Heaven 6` in a form that names the Road in one place and rates it in another."""
    unknown = found.take("")
    led = [found.words.key(entry.lead) == "morality" for entry in unknown]
    found.rated[""] = [entry for entry, is_led in zip(unknown, led, strict=True) if not is_led]
    return [entry for entry, is_led in zip(unknown, led, strict=True) if is_led]
