"""The recap of an evening. It is written only from what a live table would have sent to players."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache, partial

from dramatics import catalog
from dramatics.attempts.effects import Effect
from dramatics.attempts.slices import Slices
from dramatics.calculator.character import Character
from dramatics.calculator.stats import Wounds
from dramatics.chronicle import evening, rolls
from dramatics.chronicle.characters import CHARACTERS, FIGHT, PARTY
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import Change, Entry, Subject
from dramatics.chronicle.journal.folding import BINNED
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_changes import EXPERIENCE
from dramatics.chronicle.journal.shelves import outside_the_bin
from dramatics.chronicle.live_table import shown, shown_notes, telling
from dramatics.chronicle.live_table.fighting import showing
from dramatics.chronicle.live_table.seat import is_a_tag
from dramatics.chronicle.log import evening_of
from dramatics.chronicle.notes import SEEN_NOTES
from dramatics.chronicle.quick_roll.names import ROLL
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.link import Link
from dramatics.inputs.words import count, listed

BULLET = "• "
MOST_ROLLS = 6
A_TRIUMPH = 5  # successes
Since = Callable[[Subject], int]


def _seats_or_unseats(change: Change) -> bool:
    return change.do == "put" or bool(change.data.keys() & {PARTY, BINNED, FIGHT})


def _shared_since(journal: Journal, entries: Sequence[Entry], subject: Subject) -> int:
    """Give the clock from which players would have had a record without a break, or else 0."""
    if subject[0] != CHARACTERS.name or not shown.is_shared(journal, subject):
        return 0
    for entry in reversed(entries):
        if subject not in entry.subjects:
            continue
        causes = [entry, *filter(None, map(journal.find, entry.undoes))]
        changes = (change for cause in causes for change in cause.changes)
        if any(change.subject == subject and _seats_or_unseats(change) for change in changes):
            before = journal.as_of(subject, entry.clock - 1)
            # What was undone is no longer in her past, so there is no telling how she stood.
            if entry.undoes or not (before and before.get(PARTY) and outside_the_bin(before)):
                return entry.clock
    return entries[0].clock - 1


def _how_much_it_mattered(roll: LoggedRoll, *, in_a_fight: bool) -> int:
    report = roll.report
    botch = "botch" in (report.outcome, *(line.outcome for line in report.lines))
    triumph = report.outcome == "success" and any(
        seen.thrown.successes >= A_TRIUMPH for seen in report.throws[:1]
    )
    remarkable = 4 * botch + 3 * triumph
    if in_a_fight:  # where every roll has effects
        return remarkable
    if not (report.outcome or report.lines or report.effects) or (
        roll.scene and not report.outcome
    ):
        return 0
    return 1 + remarkable + 2 * bool(report.effects) + bool(report.cost) + bool(roll.scene)


def _in_words(roll: LoggedRoll) -> str:
    report, calculator = roll.report, catalog.at(Link.read(roll.link).path)
    tried = roll.what.partition(": ")[0] or (calculator.title if calculator else "")
    if calculator and calculator.id == ROLL and tried == calculator.title and report.throws:
        pool = report.throws[0].name
        tried = pool if " + " in pool and not report.lines else tried
    who = "" if all(name in tried for name in report.names.values()) else report.who
    lines = [f"{line.name}: {line.text}" for line in report.lines]
    came_of_it = " ".join(lines) or report.text or f"{(report.outcome or 'rolled').title()}."
    return f"{', '.join(filter(None, (who, tried)))}: {came_of_it}"


def _rolls(journal: Journal, told: Sequence[tuple[Entry, LoggedRoll]]) -> list[str]:
    fights = journal.records(FIGHTS.name)
    weights = [_how_much_it_mattered(roll, in_a_fight=entry.of in fights) for entry, roll in told]
    best = sorted(range(len(told)), key=lambda n: (weights[n], n), reverse=True)[:MOST_ROLLS]
    return [_in_words(told[n][1]) for n in sorted(best) if weights[n]]


def _fights(journal: Journal, told: Sequence[tuple[Entry, LoggedRoll]]) -> Iterator[str]:
    """Name each by who was seen in it. Its own name is the Storyteller's."""
    seen = defaultdict[str, dict[str, bool]](dict)
    for entry, roll in told:
        for place, name in roll.report.names.items():
            seen[entry.of][name] = place in roll.cast
    for key, ours in seen.items():
        if (saved := FIGHTS.get(journal, key)) and saved.moves:
            sides = (
                listed([name for name in ours if ours[name] is side]) for side in (True, False)
            )
            over = saved.moves[-1].get("ends")
            verdict = showing.as_it_ended(saved)["verdict"] if over else "Not over yet."
            yield f"{' against '.join(filter(None, sides))}: {verdict}"


def _wounds(sheet: Character, changes: Sequence[Change]) -> str:
    taken = Counter[str]()
    for change in changes:
        if change.do == "mark":
            taken.update(change.data)
        elif change.do == "effects":
            for effect in (Effect(**stored) for stored in change.data["effects"]):
                taken[effect.type] += effect.amount * (effect.track == sheet.rules.health.name)
    kinds = [f"{taken[kind]} {kind}" for kind in Wounds._fields if taken[kind] > 0]
    now = sheet.down or f"is {'now' if any(sheet.wounds) else 'again'} {sheet.health}"
    return f"{sheet.name} took {listed(kinds)}, and {now}." if kinds else ""


def _dots_lost(before: Character, sheet: Character) -> str:
    """Tell of the traits that play can lower, whether a roll did or a hand."""
    was, now = before.ratings(), sheet.ratings()
    at_risk = {kind for track in sheet.rules.tracks for kind in track.types}
    lost = [
        f"{sheet.called(trait).label} fell from {was[name]} to {now[name]}"
        for name, trait in sheet.rules.sheet.items()
        if name in at_risk and now[name] < was[name]
    ]
    return f"{sheet.name}’s {listed(lost)}." if lost else ""


def _earned(sheet: Character, changes: Sequence[Change]) -> str:
    points = sum(change.data.get("earned", 0) for change in changes if change.do == EXPERIENCE)
    unspent = max(0, sheet.experience)
    return f"{sheet.name}: {count(points, 'point')}, and {unspent} to spend." if points > 0 else ""


def _purchases(told: Sequence[Entry]) -> Iterator[str]:
    for entry in told:
        if [change.do for change in entry.changes] == ["move", EXPERIENCE]:
            yield entry.what


def _notes(journal: Journal, began: int) -> Iterator[str]:
    for key, record in reversed(shown_notes.for_players(journal).items()):
        note = SEEN_NOTES.reader(record | {"id": key})
        if note.written >= began:
            yield f"{note.about}: {note.text}" if note.about else note.text


def _as_sent(journal: Journal, subject: Subject, clock: int) -> Character | None:
    record = journal.as_of(subject, clock)
    fields = shown.SHELVES[CHARACTERS.name].fields
    return Character.read(fields(record) | {"id": subject[1]}) if record else None


def _told(journal: Journal, entry: Entry, since: Since, players: Container[str]) -> Entry | None:
    if entry.author in players:  # her own phone sent it to everyone
        return entry
    # At a table each phone signs with a tag. Any other author's entries came in a restore.
    author = entry.author if is_a_tag(entry.author) else journal.storage.note("author")
    return telling.for_players(journal, entry, author=author, since=since, sent=bool)


def write(journal: Journal, players: Container[str] = ()) -> Slices[str]:
    """Write the recap of the evening last played. `players` are those at its table, by tag."""
    found = {}  # by id, since one that arrives meanwhile makes another come twice
    for entry in evening.latest(journal):
        found[entry.id] = entry
        yield 0
    if not (entries := list(reversed(found.values()))):
        return ""
    since, cleared = cache(partial(_shared_since, journal, entries)), rolls.cleared(journal)
    told: list[Entry] = []
    for number, entry in enumerate(entries):
        if not (journal.undone(entry.id) or (entry.roll and entry.id in cleared)):
            told += filter(None, [_told(journal, entry, since, players)])
        yield number / len(entries)

    wounds, lost, earned = [], [], []
    for key in sorted(journal.records(CHARACTERS.name)):
        subject = CHARACTERS.name, key
        if since(subject) and (sheet := _as_sent(journal, subject, entries[-1].clock)):
            changes = [c for entry in told for c in entry.changes if c.subject == subject]
            wounds.append(_wounds(sheet, changes))
            earned.append(_earned(sheet, changes))
            lost.append(_dots_lost(_as_sent(journal, subject, since(subject)) or sheet, sheet))
            yield 1
    thrown = [(entry, roll) for entry in told if (roll := rolls.roll_in(journal, entry))]
    sections = {
        "Rolls that mattered": _rolls(journal, thrown),
        "Fights": _fights(journal, thrown),
        "Wounds": sorted(wounds),
        "Dots lost": sorted(lost),
        "Notes": _notes(journal, min(entry.time for entry in entries)),
        "Experience": [*sorted(earned), *_purchases(told)],
    }
    parts = [f"Recap of {evening_of(thrown[-1][0] if thrown else entries[-1])}:"]
    for heading, lines in sections.items():
        if items := [BULLET + line for line in dict.fromkeys(lines) if line]:
            parts.append("\n".join([f"{heading}:", *items]))
    return "\n\n".join(parts)
