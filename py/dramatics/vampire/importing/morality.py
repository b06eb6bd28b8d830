"""Humanity, or the Path in its place. Blood magic has paths too."""

from dramatics.importing.reading.findings import Findings, is_sure, surest
from dramatics.importing.reading.sheet import Item
from dramatics.importing.reading.vocabulary import words_in
from dramatics.vampire.traits import HUMANITY

# One telling word from each name. The Path of Blood is both a morality and a magic.
_MORALITIES = {
    *("humanity", "accord", "caine", "cathari", "feral", "lilith", "metamorphosis", "night"),
    *("paradox", "voice", "typhon", "bones", "soul", "harmony", "revelations", "ecstasy", "orion"),
    *("redemption", "scorched", "sutekh", "warrior", "beast", "heaven", "kings", "sin", "hive"),
    *("focus", "entelechy", "asakku", "enlightenment", "honor", "honour", "road", "via"),
}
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
_SORCERIES = ("thaumaturgy", "necromancy")
_HIGHEST_MAGIC = 5


def settle_morality(found: Findings) -> None:
    words, named, doubted = found.words, [], []
    _rate_sorceries(found)
    sorcerer = any(found.traits.get(name) for name in _SORCERIES)
    humanity = found.take("humanity")
    for entry in (*found.take("path"), *found.take("morality"), *_named_after_a_lead(found)):
        spoken, lead = {*words_in(entry.label)}, words.key(entry.lead)
        introduced = words.key(entry.label) == "morality" or lead in ("morality", "humanity")
        among_powers = lead in _SORCERIES or "powers" in entry.section
        if words.key(entry.label) == "morality" and {*words_in(entry.aside)} & _MAGICS:
            found.add("", entry._replace(label=entry.aside))
        elif introduced or spoken & _MORALITIES or entry.value > _HIGHEST_MAGIC:
            named.append(entry)
        elif spoken & _MAGICS or lead in _SORCERIES or (among_powers and sorcerer):
            found.add("", entry)
        else:
            doubted.append(entry)
    if found.transcript.exported or any(entry.value for entry in (*humanity, *named)):
        humanity, named = ([entry for entry in each if entry.value] for each in (humanity, named))
    candidates = surest([*humanity, *named])
    if candidates and (is_sure(candidates[0]) or not doubted):
        found.settle(HUMANITY, candidates)
        if candidates[0] in named and words.key(candidates[0].label) != "morality":
            found.notes.append(f"{candidates[0].label} serves as Humanity.")
    elif doubted:
        last = doubted.pop()  # morality comes after any blood magic
        why = f"“{last.written}” may be a morality or blood magic."
        found.ask(HUMANITY, why, [None, last.value] if sorcerer else [last.value, None])
    for entry in doubted:
        found.add("", entry)


def _rate_sorceries(found: Findings) -> None:
    """`Thaumaturgy: Path of Blood 3` rates the Discipline only by its primary path."""
    for name in _SORCERIES:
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
