"""A settled roll's business with this device's sheets and log."""

from collections.abc import Mapping

from dramatics.asking import kept
from dramatics.asking.steps import Played
from dramatics.attempts.table import LONGEST_SHARED_ROLL, NO_DICE
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, consequences, rolls
from dramatics.chronicle.cast import Cast, sources_of
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolls import Roll
from dramatics.inputs.common import POOL, ROLLED
from dramatics.inputs.link import Link
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.journal.journal import Journal


def namesake(journal: Journal, game_id: str, name: str) -> Character | None:
    same = [each for each in characters.roster(journal, game_id) if each.name == name]
    return same[0] if len(same) == 1 else None


def _chosen(journal: Journal, played: Played) -> dict[str, str]:
    """The sheets that were picked on this device, to ask or to reply."""
    commitment = played.settlement.reply.commitment
    sides = (kept.asked(journal, commitment), kept.replied(journal, commitment))
    return {who: key for side in sides if side for who, key in side.cast.items()}


def places(journal: Journal, played: Played) -> tuple[str, ...]:
    """Whose sheets this device may have. A Storyteller often keeps the players' too."""
    storyteller = kept.asked(journal, played.settlement.reply.commitment)
    return (OTHER_SIDE, SELF) if storyteller else (SELF,)


def roll_of(journal: Journal, played: Played, more: Mapping[str, str] | None = None) -> Roll:
    """Its id comes from the request, so it goes on a sheet once however often it is opened."""
    settlement, solution, result = played
    key, report = f"asked-{settlement.reply.commitment[:24]}", Report.of(solution, result)
    known = rolls.find(journal, key)
    applied = consequences.as_applied(journal, known).cast if known else {}
    cast = {**_chosen(journal, played), **applied, **(more or {})}
    twin = namesake(journal, solution.game.id, report.names.get(SELF, ""))
    if twin and twin.id not in cast.values():
        cast.setdefault(SELF, twin.id)
    return Roll(key, report, cast, what(played), str(as_rolled(played)))


def as_rolled(played: Played) -> Link:
    """The ordinary link to the same inputs and dice. It proves nothing."""
    _, solution, result = played
    linked = solution.rolls and len(result.rolled) <= LONGEST_SHARED_ROLL
    dice = {ROLLED.name: result.rolled or NO_DICE} if linked else {}
    return solution.calculator.link(solution.texts | dice)


def what(played: Played) -> str:
    return f"{played.settlement.request.title}: {played.solution.headline()}"


def record(journal: Journal, played: Played, roll: Roll) -> None:
    """Mark it settled, take its cost off the sheets that were picked here, and log it."""
    calculator, texts = played.solution.calculator, played.solution.texts
    sheets = Cast(journal, calculator, roll.cast).fill(texts)
    own = dict(sources_of(journal, calculator, texts, sheets).typed)
    if POOL.name in (used := played.solution.ask.used):  # or her sheet would bring traits
        own[POOL.name] = str(used[POOL.name])
    first_time = not kept.settled(journal, played.settlement.reply.commitment)
    kept.settle(journal, played.settlement)
    paying = roll._replace(cast=_chosen(journal, played) if first_time else {})
    entries = rolls.logging(journal, roll._replace(by_hand=own))
    journal.write(*entries, *consequences.paying(journal, paying))
