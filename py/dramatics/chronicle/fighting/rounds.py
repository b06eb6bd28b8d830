"""Beginning a round, the order of acting, and the end."""

from collections.abc import Iterable, Mapping, Sequence

from dramatics.calculator.combat.fighters import ACTED, DEFENDED, EXTRA_USED, SIDES, Fighter
from dramatics.calculator.combat.rules import Combat
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fighting.moves import FightMove, Rank
from dramatics.chronicle.fighting.state import Fight, by_initiative
from dramatics.chronicle.fighting.summary import summary
from dramatics.chronicle.journal.journal import Journal
from dramatics.dice.roll import D10
from dramatics.inputs.refusal import Refusal


def ranked(
    rules: Combat, fighters: Iterable[Fighter], d10: D10, faces: Mapping[str, int] | None = None
) -> dict[str, Rank]:
    """Each one's initiative. `faces` are the real dice of those who rolled their own."""
    ranks = {}
    for each in fighters:
        rating = rules.rating(each)
        ranks[each.id] = ((faces or {}).get(each.id) or d10()) + rating, rating
    return ranks


def rolling(fight: Fight) -> list[Fighter]:
    """Those who roll initiative for the next round."""
    if fight.round and fight.rules.ruled(fight.rules.initiative_once):
        return []
    return [each for each in fight.fighters.values() if each.id in fight.standing]


def announce(fight: Fight, number: int, ranks: Mapping[str, Rank]) -> str:
    """Say that a round begins, and in what order."""
    people = fight.fighters | fight.fled
    order = by_initiative(ranks, {who: people[who].side for who in fight.joined if who in people})
    totals = ", ".join(f"{people[who].name} ({ranks[who][0]})" for who in order)
    return f"Round {number} begins." + (f" Initiative: {totals}." if totals else "")


def begin(
    journal: Journal, fight: Fight, d10: D10, faces: Mapping[str, int] | None = None
) -> FightMove:
    """The next round."""
    if not fight.round and not all(fight.standing & {e.id for e in fight.side(s)} for s in SIDES):
        raise Refusal("Each side needs someone who can fight.")
    ranks = ranked(fight.rules, rolling(fight), d10, faces)
    text = announce(fight, fight.round + 1, ranks)
    move = keeping.new_move(journal, fight, text)
    return keeping.make(journal, fight, move._replace(round=fight.round + 1, ranks=ranks))


def begin_in_order(journal: Journal, fight: Fight, order: Sequence[str]) -> None:
    """The first round, where the order has been settled already."""
    text = f"Round 1 begins. Order: {', '.join(fight.fighters[who].name for who in order)}."
    move = keeping.new_move(journal, fight, text)
    keeping.make(journal, fight, move._replace(round=1, order=order))


def shift(journal: Journal, fight: Fight, fighter: Fighter, by: int) -> None:
    """So many places later in the order, or earlier."""
    order = list(fight.fighters)
    place = min(max(order.index(fighter.id) + by, 0), len(order) - 1)
    if order[place] != fighter.id:
        word = "after" if by > 0 else "before"
        text = f"{fighter.name} now acts {word} {fight.fighters[order[place]].name}."
        order.remove(fighter.id)
        order.insert(place, fighter.id)
        keeping.make(journal, fight, keeping.new_move(journal, fight, text)._replace(order=order))


def give_action(journal: Journal, fight: Fight, fighter: Fighter) -> None:
    """One that she has used this round."""
    if used := next((name for name in (EXTRA_USED, ACTED, DEFENDED) if fighter.has(name) > 0), ""):
        move = keeping.new_move(journal, fight, f"{fighter.name} gets an action back.")
        keeping.make(journal, fight, move._replace(marks=[fighter.mark(used, -1)]))


def end(journal: Journal, fight: Fight) -> FightMove:
    """The summary is kept with it, because the sheets go on changing."""
    verdict, fates = summary(fight)
    move = keeping.new_move(journal, fight, verdict)
    return keeping.make(journal, fight, move._replace(ends=True, fates=fates))
