"""A sheet's entries as a Vampire character."""

from dramatics.importing.reading.findings import Findings, Imported, is_sure
from dramatics.importing.reading.sheet import READABLE, Transcript
from dramatics.importing.reading.vocabulary import words_in
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal
from dramatics.vampire.game import GAME
from dramatics.vampire.importing.blood import settle_blood, settle_generation, settle_kind
from dramatics.vampire.importing.health import settle_health
from dramatics.vampire.importing.identity import with_identity
from dramatics.vampire.importing.morality import settle_morality
from dramatics.vampire.importing.words import WORDS
from dramatics.vampire.traits import APPEARANCE, ARMOR, BLOOD, GENERATION, HUMANITY, WILLPOWER

V5 = f"a 5th edition (V5) character, whose dice are different. {READABLE}"
_HIDEOUS = {"nosferatu", "samedi", "gargoyle"}


def claim(transcript: Transcript) -> int:
    """Vampire takes any sheet that no other game has a sign of."""
    rated = [
        entry for entry in transcript.entries if entry.ratings and entry.value and is_sure(entry)
    ]
    labels = {squeezed(word) for entry in rated for word in words_in(entry.label)[:1]}
    keys = {WORDS.key(entry.label) for entry in rated}
    newer = labels & {"composure", "resolve"} or labels >= {"com", "res"}
    if "charisma" in keys and newer and "appearance" not in keys:
        raise Refusal(f"With Charisma beside Composure or Resolve, that looks like {V5}")
    if labels & {"constitution", "con"} and not keys & {"wits", "manipulation"}:
        raise Refusal(f"With Constitution and no Wits, that is from another game. {READABLE}")
    # Composure beside Appearance is a house rule or an unused line.
    return 2 if keys >= {"charisma", "appearance"} else 0


def read_sheet(transcript: Transcript) -> Imported:
    found = Findings(GAME, WORDS, transcript)
    found.settle_with_points(WILLPOWER)
    settle_generation(found)
    settle_blood(found)
    settle_health(found)
    found.settle(ARMOR, found.take(ARMOR.name))
    humanity = found.take(HUMANITY.name)
    # Struck out, it is left to `_appearance`.
    looks = found.take(APPEARANCE.name)
    found.settle(APPEARANCE, [entry for entry in looks if entry.ratings[0].form != "none"])
    found.settle_all()
    found.rated[HUMANITY.name] = humanity
    path = settle_morality(found)
    if found.traits:
        settle_kind(found)
        _appearance(found)
        _merge_security(found)
    usual = [*GAME.traits["Attributes"], HUMANITY, WILLPOWER]
    imported = found.imported(usual if found.kind else [*usual, GENERATION], [BLOOD, ARMOR])
    return imported._replace(character=with_identity(imported.character, found, path))


def _appearance(found: Findings) -> None:
    """The hideous clans strike it out."""
    clan = {*words_in(found.facts.get("clan", "") or found.transcript.title)}
    named = [e for e in found.transcript.entries if WORDS.key(e.label) == APPEARANCE.name]
    struck_out = any(entry.ratings[0].form == "none" for entry in named if entry.ratings)
    if APPEARANCE.name in found.traits:
        return
    if clan & _HIDEOUS:
        found.rate(APPEARANCE, 0)
        found.notes.append("There is no Appearance, and this clan’s is 0.")
    elif struck_out or (named and WORDS.attributes - found.traits.keys() == {APPEARANCE.name}):
        found.ask(APPEARANCE, "One Attribute has no dots.", [0, APPEARANCE.default])


def _merge_security(found: Findings) -> None:
    """V20 folded Security into Larceny."""
    traits = found.traits
    for has, lacks in (("larceny", "security"), ("security", "larceny")):
        if traits.get(has) and not traits.get(lacks):
            traits[lacks] = traits[has]
            found.notes.append(f"There is no {lacks.title()}, so {has.title()} serves for it.")
