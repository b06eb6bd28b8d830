"""Generation, the blood pool, and whether the character is a vampire at all."""

import re

from dramatics.importing.reading.findings import Doubt, Findings, surest
from dramatics.importing.reading.sheet import Item
from dramatics.importing.reading.vocabulary import words_in
from dramatics.inputs.numbers import squeezed
from dramatics.vampire.traits import BLOOD, GENERATION, KIND

_MOST_DOTS = 5  # in the Generation Background
_A_TURN = {20: 4, 30: 6, 40: 8, 50: 10, 15: 3, 14: 2}  # most blood a turn, by pool; else 1
_KINDS = {
    **dict.fromkeys(("ghoul", "revenant"), "ghoul"),
    **dict.fromkeys(
        ("mortal", "mortals", "human", "kine", "hunter", "kinfolk", "sorcerer"), "mortal"
    ),
    **dict.fromkeys(("werewolf", "garou", "mage", "changeling"), "mortal"),
    **dict.fromkeys(("vampire", "kindred", "cainite"), "vampire"),
}
_ANOTHERS = re.compile(r"(?i)\b(has|keeps|his|her|their|was|former|with)\b.*(ghoul|mortal|human)")
_SAYS_KIND = (
    *("variant", "type", "kind", "charactertype", "creature", "creaturetype", "splat", "template"),
    *("race", "species", "lineage", "layout", "clan", "generation"),
)


def settle_generation(found: Findings) -> None:
    """The Background's dots count down from the 13th, or from the 12th in the Dark Ages."""
    stated, dots, unclear = [], [], []
    for entry in found.take("generation"):
        ordinals = tuple(rating for rating in entry.ratings if rating.form == "ordinal")
        if entry.ratings[0].form == "none" or re.search(r"(?i)\b(sire|childe|domitor)", entry.lead):
            continue
        if ordinals:
            stated.append(entry._replace(ratings=ordinals[:1], section=frozenset()))
        elif _MOST_DOTS < entry.value < 10 and entry.section == {"backgrounds"}:
            unclear.append(entry)  # an elder's dots, or the generation in their place
        elif entry.value > _MOST_DOTS:
            stated.append(entry)
        elif _is_background(entry):
            dots.append(entry)
        else:
            unclear.append(entry)
    dark_ages = "road" in found.facts or any(
        words_in(entry.label)[:1] == ["road"] for entry in found.transcript.entries
    )
    highest = 12 if dark_ages else 13
    dots = [entry for entry in dots if entry.value or not found.transcript.exported]
    if any(not entry.doubtful for entry in stated):
        found.settle(GENERATION, stated)
        given = found.traits.get(GENERATION.name, 0)
        if dots and dots[0].value and given + dots[0].value not in (12, 13):
            why = f"The sheet has {given}th generation, but {dots[0].value} in the Background."
            found.ask(GENERATION, why, [given, highest - dots[0].value])
    elif unclear and dots:
        found.settle(GENERATION, unclear)
    elif dots:
        rating = surest(dots)[0].value
        if dark_ages:
            why = f"Generation {rating} is the Background, and Dark Ages counts from the 12th."
            found.ask(GENERATION, why, [12 - rating, 13 - rating])
        elif found.rate(GENERATION, 13 - rating):
            found.notes.append(f"Generation {rating} is the Background: the {13 - rating}th.")
    elif unclear:
        rating, first = unclear[0].value, unclear[0]
        traits = (
            e.line for e in found.transcript.entries if found.words.key(e.label) == "strength"
        )
        as_given = first.line <= next(traits, first.line) or rating > _MOST_DOTS
        readings = [rating, highest - rating] if as_given else [highest - rating, rating]
        found.ask(GENERATION, f"“{first.written}” may be the Background’s dots.", readings)
    else:
        found.settle(GENERATION, stated)


def _is_background(entry: Item) -> bool:
    as_dots = entry.ratings[0].form in ("dots", "boxes")
    return as_dots or "backgrounds" in entry.section or entry.value < GENERATION.limits[0]


def settle_blood(found: Findings) -> None:
    """What is in the pool now: `9`, `9/13`, or a full one with its limit a turn, `20/4`."""
    entries = [entry for entry in surest(found.take("blood")) if _is_filled_in(entry)]
    found.tell_of_other_figures(entries)
    for part in ("current", "", "permanent", "most"):
        if chosen := found.part(entries, part):
            break
    else:
        return
    entry = chosen[0]
    figures = [number for rating in entry.ratings for number in rating.numbers]
    if entry.ratings[0].form in ("boxes", "dots"):
        found.rate(BLOOD, sum(figures))
    elif len(figures) > 1 and figures[0] > figures[1] > _A_TURN.get(figures[0], 1):
        why = f"The sheet’s blood pool is {figures[0]}/{figures[1]}."
        found.ask(BLOOD, why, [figures[1], figures[0]])
    else:
        spent = [each.value for each in found.part(entries, "spent") if part != "current"]
        found.rate(BLOOD, figures[0] - (sum(spent[:1]) if len(figures) == 1 else 0))


def _is_filled_in(entry: Item) -> bool:
    return bool(entry.value) or entry.ratings[0].form == "number"


def settle_kind(found: Findings) -> None:
    traits, facts = found.traits, found.facts
    disciplines = [t.name for t in found.game.traits["Disciplines"] if traits.get(t.name)]
    said = [
        _KINDS[word]
        for label in _SAYS_KIND
        for word in sorted(words_in(facts.get(label, ""))[:4], key=lambda word: word != "ghoul")
        if word in _KINDS and not (word == "hunter" and label == "clan")
    ]
    if not said and GENERATION.name not in traits:
        hints = f"{found.transcript.title} {found.transcript.name} {facts.get('concept', '')}"
        spoken = {*words_in(hints)}
        if spoken & {"ghoul", "revenant"} or facts.keys() & {"domitor", "regnant"}:
            said = ["ghoul"]
        elif spoken & {"mortal", "human"} and not disciplines and "clan" not in facts:
            said = ["mortal"]
    if said[:1] == ["mortal"] and "ghoul" in said:
        said = ["ghoul"]
    undead = disciplines or traits.get("blood") or "generation" in traits or "clan" in facts
    whole = found.words.attributes <= traits.keys() and "willpower" in traits
    if said:
        found.kind = "" if said[0] == "vampire" else said[0]
        if found.kind and _may_be_anothers(found):
            kinds = ("vampire", said[0]) if GENERATION.name in traits else (said[0], "vampire")
            found.kind = "" if kinds[0] == "vampire" else said[0]
            why = f"The sheet says “{said[0]}”, maybe of someone else. What is this character?"
            found.notes.append(Doubt.of(why, KIND.name, {kind: kind.title() for kind in kinds}))
    elif whole and not undead and "vampire" not in words_in(found.transcript.title):
        found.kind = "mortal"
        why = "The sheet has no clan, generation, Disciplines or blood. What is this character?"
        answers = {kind: kind.title() for kind in ("mortal", "ghoul", "vampire")}
        found.notes.append(Doubt.of(why, KIND.name, answers))
    if found.kind:
        traits.pop(GENERATION.name, None)
    if found.kind == "mortal" and said:
        traits[BLOOD.name] = 0


def _may_be_anothers(found: Findings) -> bool:
    """A type given below her Attributes may be a retainer's, and so may a word in a sentence."""
    transcript, words = found.transcript, found.words
    entries = transcript.entries
    attributes = [entry.line for entry in entries if words.key(entry.label) in words.attributes]
    says = [
        entry.line
        for entry in entries
        if squeezed(entry.label) in _SAYS_KIND and {*words_in(entry.text)} & _KINDS.keys()
    ]
    if says:
        return min(says) > max(attributes, default=min(says))
    bound = found.facts.keys() & {"domitor", "regnant"}
    return not bound and bool(_ANOTHERS.search(transcript.title))
