"""An asked roll's business with this device's sheets and log."""

from collections.abc import Mapping, Sequence

from dramatics.attempts.effects import Effect, done_by, summed
from dramatics.attempts.rounds import Staged
from dramatics.calculator.character import Character
from dramatics.calculator.solution import Solution
from dramatics.calculator.tracks import Willpower, willpower_spent
from dramatics.chronicle import characters, consequences, rolls
from dramatics.chronicle.asking import kept
from dramatics.chronicle.asking.messages import Reply, Request
from dramatics.chronicle.asking.steps import SettledRoll
from dramatics.chronicle.consequences import COST
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.readiness import Obstacle, cost_to
from dramatics.chronicle.report import Report
from dramatics.chronicle.rolling import as_it_is, commit
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.chronicle.sources import UNKNOWN
from dramatics.inputs.common import POOL, SPEND_WILLPOWER
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal


def namesake(journal: Journal, game_id: str, name: str) -> Character | None:
    """Find the one party member who has this name."""
    party = characters.whole_party(journal, game_id)
    same = [member for member in party if member.name.casefold() == name.casefold()]
    return same[0] if len(same) == 1 else None


def cast_of(journal: Journal, reply: Reply) -> dict[str, str]:
    """Find this device's sheets for a reply's roll. A Storyteller often keeps the players' too."""
    asked, mine = kept.asked(journal, reply.commitment), kept.replied(journal, reply.commitment)
    cast = dict(asked.cast) if asked else {}
    if asked and not (SELF in cast and asked.sealed.request.is_for(reply.who)):
        cast.pop(SELF, None)
        copy = namesake(journal, asked.sealed.request.calculator.game_id, reply.who)
        if copy and copy.id not in cast.values():
            cast[SELF] = copy.id
    return cast | dict(mine.cast if mine and mine.reply == reply else {})


def _roll_id(commitment: str) -> str:
    """The same on every device, so the roll goes on a sheet once however often it is opened."""
    return f"asked-{commitment[:24]}"


def _most_it_costs(solution: Solution, character: Character) -> list[Effect]:
    """She spends Willpower on each roll, and what is hidden may call for one or for many."""
    cost = cost_to(SELF, solution)
    if not solution.ask.given.get(SPEND_WILLPOWER.name):
        return cost
    left = Willpower().left(character)
    due = sum(part.amount for part in cost if part.track == Willpower.name)
    most = left if isinstance(solution.outline.attempt, Staged) else min(1, left)
    return [*cost, *done_by(SELF, [willpower_spent(most - due)])] if most > due else cost


def setting_aside(
    journal: Journal, request: Request, solution: Solution, character: Character
) -> list[Entry]:
    """Draft the entry that pays for a reply before its dice, so nothing else spends the same."""
    report = Report(None, "", cost=summed(_most_it_costs(solution, character)))
    unthrown = LoggedRoll(_roll_id(request.commitment), report, {SELF: character.id})
    return consequences.putting_on(journal, unthrown, COST)


def set_aside(journal: Journal, request: Request) -> Sequence[Entry]:
    """Find what this device has paid for a reply that has no result yet."""
    if kept.settled(journal, request.commitment):
        return []
    paid, _ = rolls.turns_at(journal, f"{_roll_id(request.commitment)} {SELF} {COST}")
    return [entry for entry in paid if not journal.undone(entry.id)]


def check(journal: Journal, solution: Solution, reply: Reply) -> None:
    """Refuse to settle what the Storyteller's sheets do not allow."""
    cast, mine = cast_of(journal, reply), kept.replied(journal, reply.commitment)
    if mine and mine.reply == reply and mine.cast:  # checked and paid for when she replied
        del cast[SELF]
    try:
        as_it_is(solution, journal, cast).check()
    except Obstacle as obstacle:
        raise Refusal(f"{obstacle.shown} If that is out of date, mend your copy first.") from None


def roll_of(
    journal: Journal, played: SettledRoll, more: Mapping[str, str] | None = None
) -> LoggedRoll:
    """Make the roll that the log keeps. `more` are sheets that were chosen for its effects."""
    settlement, solution, result = played
    key = _roll_id(settlement.reply.commitment)
    known = rolls.find(journal, key)
    applied = consequences.as_applied(journal, known).cast if known else {}
    cast = {**cast_of(journal, settlement.reply), **applied, **(more or {})}
    what = f"{settlement.request.title}: {solution.headline()}"
    roll = as_it_is(solution, journal, cast).showing(result).as_roll(key, what=what)
    by_hand = dict(roll.by_hand or {})
    if POOL.name in solution.ask.used:  # or on rolling again her sheet would bring traits
        by_hand[POOL.name] = str(solution.ask.used[POOL.name])
    # Only the result's link may reveal these: a live table must not.
    owners = {name: [UNKNOWN] for name in settlement.hidden}
    return roll._replace(cast=cast, by_hand=by_hand, owners=owners)


def record(journal: Journal, played: SettledRoll, roll: LoggedRoll) -> None:
    """Mark it settled, log it, and pay what it did cost in place of what was set aside."""
    settlement = played.settlement
    settling = kept.settling(journal, settlement)
    payers = cast_of(journal, settlement.reply) if settling else {}
    hers = [part for part in roll.report.cost if part.who == SELF]
    due = [characters.effects_on(payers.get(SELF, ""), hers)]
    paid = set_aside(journal, settlement.request)
    journal.undo(*(entry.id for entry in paid if list(entry.changes) != due))
    journal.write(*settling, *commit(journal, roll, payers=payers))
