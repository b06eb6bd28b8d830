"""What would help a plan: who should take each step, and where Willpower does most."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dramatics.attempts.effects import Effect
from dramatics.calculator.moves import WILLPOWER
from dramatics.calculator.plans.steps import in_a_row
from dramatics.calculator.solution import Composite
from dramatics.chronicle import characters, plan_helpers
from dramatics.chronicle.plan_odds import willpower
from dramatics.chronicle.plan_odds.tonight import Tonight, TonightsStep
from dramatics.chronicle.plan_odds.willpower import Spend
from dramatics.chronicle.planning import why_not
from dramatics.chronicle.plans import Person, Planned
from dramatics.chronicle.readiness import cannot_pay, cost_to, lacks
from dramatics.inputs.common import NAME, POOL, SPEND_WILLPOWER, WILLPOWER_LEFT
from dramatics.inputs.kinds import OPP
from dramatics.inputs.places import HELPING, MEMBERS, SELF


class Swap(NamedTuple):
    """Someone else takes a step. If she was a helper, she and the leader change places."""

    before: TonightsStep
    after: TonightsStep
    total: float

    @property
    def key(self) -> str:
        return f"who {self.after.planned.id} {self.after.people[0].id}"

    @property
    def leader_helps(self) -> bool:
        before, after = self.before.planned.others.values(), self.after.planned.others.values()
        return not self.before.vacant and any(person not in before for person in after)


class Spending(NamedTuple):
    """The best use of one person's Willpower, with everyone else's as it is."""

    key: str
    name: str
    left: int | None  # None if nothing says how much she has
    spends: Sequence[tuple[Planned, Spend]]  # each of her steps, as it would be
    total: float


class Purse(NamedTuple):
    """One person, and her place in each of her steps."""

    key: str
    name: str
    places: Sequence[tuple[TonightsStep, int]]
    left: int | None
    planned: int  # the most that those steps spend as they are

    @property
    def overspent(self) -> bool:
        return self.left is not None and self.planned > self.left


def total_with(rows: Sequence[TonightsStep], chances: Mapping[str, float]) -> float:
    """With other chances for some of the steps, by id."""
    return in_a_row([chances.get(row.planned.id, row.chance) for row in rows])


def together(rows: Sequence[TonightsStep], made: Sequence[Swap]) -> float:
    return total_with(rows, {each.after.planned.id: each.after.chance for each in made})


def swaps(tonight: Tonight, rows: Sequence[TonightsStep]) -> Iterator[Swap]:
    """For each step that one person takes, the best of tonight's party, if she is better."""
    party = characters.party(tonight.journal, tonight.game.id)
    for row in rows:
        if not row.step or not (len(row.planned.people) == 1 or row.vacant):
            continue
        solution, now = row.step.solution, row.planned.people[0]
        if POOL.name in solution.ask.used:  # a bare pool is the same whoever rolls it
            continue
        if isinstance(calculator := solution.calculator, Composite):  # a fight has its own page
            continue
        anyones = {n: t for n, t in now.texts.items() if _anyones(n, row)}
        leader = now._replace(id=now.id or tonight.id_of(now.name))
        busy = {other.id for who, other in row.planned.others.items() if who not in HELPING}
        busy |= {now.id, tonight.id_of(row.planned.texts.get(OPP + NAME.name, ""))}
        rivals = [
            Person(each.id, each.name, anyones)
            for each in party
            if each.id not in busy
            and not lacks(each, solution)
            and not cannot_pay(each, _price(row, 0))
        ]
        tried = [
            tonight.row(plan_helpers.handed_over(calculator, row.planned, leader, each))
            for each in rivals
            if not why_not(tonight.journal, calculator, each)
        ]
        able = [each for each in tried if each.step and not each.step.solution.barred]
        best = max(able, key=lambda each: each.chance, default=None)
        if best and (row.vacant or best.chance > row.chance * willpower.BETTER):
            yield Swap(row, best, total_with(rows, {best.planned.id: best.chance}))


def _price(row: TonightsStep, index: int) -> list[Effect]:
    """What a step costs one of its people, but for Willpower, which has its own advice."""
    cost = cost_to(MEMBERS[index], row.step.solution) if row.step else []
    return [each._replace(who=SELF) for each in cost if each.track != WILLPOWER]


def shortfalls(tonight: Tonight, rows: Sequence[TonightsStep]) -> Iterator[str]:
    """Who cannot pay for all of her steps, and why."""
    for purse in purses(tonight, rows):
        cost = [each for row, index in purse.places for each in _price(row, index)]
        sheet = characters.find(tonight.journal, purse.key)
        if sheet and (why := cannot_pay(sheet, cost)):
            yield f"{sheet.name} {why}"


def _anyones(name: str, row: TonightsStep) -> bool:
    """Whether an input of hers would hold for whoever took the step."""
    field = row.step and row.step.solution.calculator.field(name)
    return name == SPEND_WILLPOWER.name or bool(field and field.granted)


def purses(tonight: Tonight, rows: Sequence[TonightsStep]) -> Iterator[Purse]:
    """With no sheet, a name tells who is who, and failing that her place."""
    places = defaultdict[str, list[tuple[TonightsStep, int]]](list)
    for row in rows:
        if not row.step or row.vacant or isinstance(row.step.solution.calculator, Composite):
            continue
        for index, person in enumerate(row.people):
            places[person.id or f"{person.name or index}."].append((row, index))
    for key, hers in places.items():
        members = [row.step.solution.members[index] for row, index in hers if row.step]
        planned = sum(map(willpower.price, members))
        given = [m.ask.given[name] for m in members if (name := WILLPOWER_LEFT.name) in m.ask.given]
        # In a link, each step's figure may be all that she has, or only that step's share.
        left = max(*given, planned) if given else None
        if sheet := characters.find(tonight.journal, key):
            left = int(sheet.offers()[WILLPOWER_LEFT.name])
        several = any(len(row.people) > 1 for row, _ in hers)
        name = members[0].title if several else members[0].name
        yield Purse(key, name, hers, left, planned)


def spendings(tonight: Tonight, rows: Sequence[TonightsStep]) -> Iterator[Spending]:
    for purse in purses(tonight, rows):
        left = max(1, purse.planned) if purse.left is None else purse.left
        left = min(left, WILLPOWER_LEFT.limits[1])
        choices = [willpower.ways(row.step, i, left) for row, i in purse.places if row.step]
        chosen = willpower.best(choices, left)
        now = [Spend(0, row.chance, {}) for row, _ in purse.places]
        if chosen and (purse.overspent or willpower.beats(chosen, now)):
            spends = [
                (_spending(row, index, spend, left), spend)
                for (row, index), spend in zip(purse.places, chosen, strict=True)
            ]
            after = total_with(rows, {step.id: spend.chance for step, spend in spends})
            if after or purse.overspent:  # no use while another step cannot work
                yield Spending(f"willpower {purse.key}", purse.name, purse.left, spends, after)


def _spending(row: TonightsStep, index: int, spend: Spend, left: int) -> Planned:
    person = row.people[index]
    texts = dict(person.texts)
    texts |= {switch.name: switch.write(on) for switch, on in spend.switches.items()}
    if spend.limit or (spend.points and not person.id):
        texts[WILLPOWER_LEFT.name] = str(spend.limit or left)
    elif person.id:
        texts.pop(WILLPOWER_LEFT.name, None)  # her sheet says
    changed = person._replace(texts=texts)
    people = [changed if each is person else each for each in row.planned.people]
    return row.planned._replace(people=people)
