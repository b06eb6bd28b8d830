"""A sheet's entries as a Nova character."""

from dramatics.importing.reading.findings import Findings, Imported, is_sure
from dramatics.importing.reading.sheet import Rating, Transcript
from dramatics.importing.reading.vocabulary import words_in
from dramatics.inputs.kinds import Count
from dramatics.inputs.numbers import squeezed
from dramatics.nova.game import GAME
from dramatics.nova.importing.megas import with_megas_named
from dramatics.nova.importing.words import WORDS
from dramatics.nova.quantum import SPENT, pool_for
from dramatics.nova.traits import ARMOR, ATTRIBUTES, DEFENSE, MEGA, QUANTUM, SOAK, SPEED, WILLPOWER

# Aberrant's Abilities that a table may count as Nova's.
_COUNTERPARTS = {"melee": "weaponry", "intrusion": "larceny"}
_FIGURES = (SPEED, DEFENSE, ARMOR)
_SAYS_KIND = ("type", "kind", "template", "splat", "eruption", "novaname")


def claim(transcript: Transcript) -> int:
    keys = {WORDS.key(entry.label) for entry in transcript.entries if not entry.doubtful}
    rated = [entry for entry in transcript.entries if entry.ratings and entry.value]
    labels = {squeezed(entry.label) for entry in transcript.entries}
    aberrant = (
        any(key.startswith("mega") for key in keys)
        or any("enhanced" in entry.section for entry in rated)
        or "quantum" in keys
        or labels & {"novaname", "eruption"}
        or "aberrant" in words_in(transcript.title)
    )
    if aberrant:
        return 3
    # Alone, Res may be Resources and Com may be Computer.
    spelled = {word for entry in rated for word in words_in(entry.label)[:1] if not entry.doubtful}
    return 1 if spelled & {"resolve", "composure"} or spelled >= {"res", "com"} else -1


def read_sheet(transcript: Transcript) -> Imported:
    entries, unplaced = with_megas_named(transcript.entries)
    found = Findings(GAME, WORDS, transcript._replace(entries=entries))
    found.unread += unplaced
    found.settle_with_points(WILLPOWER)
    _megas_beside(found)
    _quantum(found)
    for figure in _FIGURES:
        _settle_figure(found, figure)
    # Aberrant works Soak out in its own way, so its figure is left for the player to enter.
    found.unread += [e.written for e in entries if e.ratings and squeezed(e.label) == SOAK.name]
    found.settle_all()
    for theirs, ours in _COUNTERPARTS.items():
        entries = [entry for entry in found.rated.get(theirs, ()) if entry.value]
        if entries and ours not in found.traits:
            found.ask(GAME.sheet[ours], f"Nova has no {theirs.title()}.", [None, entries[0].value])
    said = " ".join([transcript.title, *(found.facts.get(label, "") for label in _SAYS_KIND)])
    has_megas = any(dots for name, dots in found.traits.items() if name.startswith("mega"))
    if "baseline" in words_in(said) and not has_megas:
        found.kind = "baseline"
    return found.imported([*ATTRIBUTES, WILLPOWER], _FIGURES)


def _quantum(found: Findings) -> None:
    """`Quantum 3` is the rating. `Quantum Pool 26`, `18/26` or `Quantum 26` is the pool."""
    entries = found.take(QUANTUM.name)
    points = found.part(entries, "current", "most", "spent", "boxes")
    points += [e for e in found.part(entries, "") if e.value >= pool_for(QUANTUM.limits[0])]
    found.settle(QUANTUM, [entry for entry in entries if entry not in points])
    counted = [entry for entry in points if entry.ratings[0].form == "number" and is_sure(entry)]
    spent = [entry.value for entry in found.part(counted, "spent")]
    figures = [n for e in found.part(counted, "", "current", "most") for n in e.ratings[0].numbers]
    most = pool_for(found.traits.get(QUANTUM.name, QUANTUM.default))
    if used := min(most, spent[0]) if spent else most - min([*figures, most]):
        found.lasting[SPENT] = used
    if max(figures, default=0) > most:
        found.unread.append(f"Quantum Pool {max(figures)} (with this Quantum it holds {most})")
    elif points and QUANTUM.name not in found.traits:
        found.unread.append("Quantum (only its pool was found)")


def _settle_figure(found: Findings, figure: Count) -> None:
    """Settle Armor, Defense or Speed. The dots of a power of that name need not be the figure."""
    entries = found.take(figure.name)
    if entries and all("powers" in entry.section and entry.value for entry in entries):
        why = f"“{entries[0].written}” is among the powers."
        found.ask(figure, why, [entries[0].value, None])
    elif figure is ARMOR:  # under Equipment, it may be a coat's and not hers
        found.settle(figure, entries)
    elif entries and all(entry.doubtful for entry in entries):  # `Motorbike (Speed 25)`
        why = f"“{entries[0].written}” is part of a longer line."
        found.ask(figure, why, [None, entries[0].value])
    else:
        found.settle(figure, [e._replace(section=e.section - {"combat"}) for e in entries])


def _megas_beside(found: Findings) -> None:
    """`Strength 5/2` or `Strength 5 [2]`."""
    for attribute in ATTRIBUTES:
        entries, mega = found.rated.get(attribute.name, []), MEGA[attribute]
        if len(entries) != 1 or mega.name in found.rated:
            continue
        figures = [number for rating in entries[0].ratings for number in rating.numbers]
        if len(figures) == 2 and 0 < figures[1] < figures[0]:
            entries[0] = entries[0]._replace(ratings=(Rating((figures[0],)),))
            why = f"The sheet has {figures[1]} beside {entries[0].written}."
            found.ask(mega, why, [figures[1], None])
