"""A settled roll's business with this device's sheets and log."""

from collections.abc import Mapping

from dramatics.asking import kept
from dramatics.asking.steps import Played
from dramatics.attempts.table import LONGEST_SHARED_ROLL, NO_DICE
from dramatics.chronicle import characters
from dramatics.chronicle import rolls as log
from dramatics.chronicle.cast import Cast, by_hand
from dramatics.chronicle.receipt import Bill
from dramatics.chronicle.report import Report
from dramatics.inputs.common import POOL, ROLLED
from dramatics.inputs.link import Link
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.journal.shelves import Shelves, Stored
from dramatics.journal.store import Store


def namesake(stored: Stored, game_id: str, name: str) -> characters.Character | None:
    same = [each for each in characters.roster(stored, game_id) if each.name == name]
    return same[0] if len(same) == 1 else None


def _chosen(stored: Stored, played: Played) -> dict[str, str]:
    """The sheets that were picked on this device, to ask or to reply."""
    commitment = played.settlement.reply.commitment
    sides = (kept.asked(stored, commitment), kept.replied(stored, commitment))
    return {who: key for side in sides if side for who, key in side.cast.items()}


def places(stored: Stored, played: Played) -> tuple[str, ...]:
    """Whose sheets this device may have. A Storyteller often keeps the players' too."""
    storyteller = kept.asked(stored, played.settlement.reply.commitment)
    return (OTHER_SIDE, SELF) if storyteller else (SELF,)


def bill_of(stored: Stored, played: Played, more: Mapping[str, str] | None = None) -> Bill:
    """Its id comes from the request, so it goes on a sheet once however often it is opened."""
    settlement, solution, result = played
    key, report = f"asked-{settlement.reply.commitment[:24]}", Report.of(solution, result)
    entry = stored.one("log", log.Entry.read, key)
    cast = {**_chosen(stored, played), **(entry.cast if entry else {}), **(more or {})}
    twin = namesake(stored, solution.game.id, report.names.get(SELF, ""))
    if twin and twin.id not in cast.values():
        cast.setdefault(SELF, twin.id)
    return Bill(key, report, cast)


def as_rolled(played: Played) -> Link:
    """The ordinary link to the same inputs and dice. It proves nothing."""
    _, solution, result = played
    linked = solution.rolls and len(result.rolled) <= LONGEST_SHARED_ROLL
    dice = {ROLLED.name: result.rolled or NO_DICE} if linked else {}
    return solution.calculator.link(solution.texts | dice)


def what(played: Played) -> str:
    return f"{played.settlement.request.title}: {played.solution.headline()}"


def record(store: Store, played: Played, bill: Bill, now: int) -> None:
    """Mark it settled, take its cost off the sheets that were picked here, and log it."""
    calculator, texts = played.solution.calculator, played.solution.texts

    def operation(shelves: Shelves) -> None:
        first_time = not kept.settled(shelves, played.settlement.reply.commitment)
        paying = bill._replace(cast=_chosen(shelves, played))
        kept.settle(shelves, played.settlement, now)
        if first_time:
            paying.pay(shelves)

    own = by_hand(store, calculator, texts, Cast(store, calculator, bill.cast).fill(texts))
    if POOL.name in (used := played.solution.ask.used):  # or her sheet would bring traits
        own[POOL.name] = str(used[POOL.name])
    store.change(operation)
    link, report = str(as_rolled(played)), bill.report
    entry = log.Entry(bill.id, now, report.who, what(played), link, report, bill.cast, own)
    log.add(store, entry.record())
