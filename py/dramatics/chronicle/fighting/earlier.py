"""The stakes and holds that an earlier release kept as a fight's marks, and not on the sheets."""

from collections.abc import Callable

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import Mark
from dramatics.chronicle import rolls, states
from dramatics.chronicle.characters import effects_on
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.journal import Journal

ON_THE_SHEETS = "states_on_sheets"  # in a fight's record, once they have been put there
Sheets = Callable[[str], Character | None]


def _sheets_with(fight: Fight, effects: dict[Mark, Effect], stored: Sheets) -> Fight:
    def sheet(who: str) -> Character | None:
        found = stored(who)
        return found and found.after(e for mark, e in effects.items() if mark.who == who)

    return Fight(fight.id, fight.name, fight.moves, fight.rules, sheet)


def as_it_stood(journal: Journal, fight: Fight, stored: Sheets) -> Fight:
    """Give the fight with any such states on its fighters' sheets. Nothing is written."""
    if fight.ended or ON_THE_SHEETS in journal.records(FIGHTS.name)[fight.id]:
        return fight
    everyone, effects = fight.fighters | fight.fled, {}
    for mark in (mark for fighter in everyone.values() for mark in fighter.marks):
        other = everyone.get(mark.other)
        effect = fight.rules.as_effect(mark, other.sheet if other else None)
        if effect:
            effects[mark] = effect
    if not effects:
        return fight
    standing = _sheets_with(fight, effects, stored).standing
    lasting = {m: e for m, e in effects.items() if not m.other or {m.who, m.other} <= standing}
    stood = _sheets_with(fight, lasting, stored)
    stood.in_marks = lasting
    return stood


def put_on_the_sheets(journal: Journal, fight: Fight) -> None:
    """Store them, each as a follow-up to the step that caused it, so that it is undone with it."""
    if fight.in_marks is None:
        return
    causes = {(m.who, m.name, m.other): move.id for move in fight.moves for m in move.marks}
    changes: dict[str, list[Change]] = {}
    for mark, effect in fight.in_marks.items():
        step = causes[mark.who, mark.name, mark.other]
        cause = step if journal.has(step) else rolls.key_of(step)
        changes.setdefault(cause, []).append(effects_on(mark.who, [effect]))
    follow_ups = [states.draft_follow_up(journal, *pair) for pair in changes.items()]
    journal.write(*follow_ups, journal.draft(FIGHTS.set(fight.id, **{ON_THE_SHEETS: True})))
