"""A plan as it stands tonight: each step with its people, its link and its chance."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from dramatics import catalog
from dramatics.calculator.plans.plan import STEP, Plan, step_text
from dramatics.calculator.plans.steps import Step, in_a_row, weakest
from dramatics.chronicle import characters, plan_helpers, rolls
from dramatics.chronicle.cast import Cast, sources_of
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.planning import planned, seating
from dramatics.chronicle.plans import KeptPlan, Person, Planned, Played
from dramatics.chronicle.readiness import lacks
from dramatics.inputs.common import NAME, NOTE, RESULT, RESULT_ID
from dramatics.inputs.link import Link
from dramatics.inputs.lists import HELPER_NAMES
from dramatics.inputs.places import HELPING, PLACES, owner_of, prefix_of
from dramatics.inputs.refusal import Refusal


class TonightsStep(NamedTuple):
    planned: Planned
    text: str  # as the plan's link carries it
    step: Step | None  # None if it is refused
    problem: str = ""
    people: Sequence[Person] = ()  # those who take it, by place
    notes: Sequence[str] = ()
    vacant: bool = False  # none of its people can take it

    @property
    def title(self) -> str:
        named = self.planned.texts.get(NOTE.name)
        return self.step.title if self.step else named or self.planned.feat[:30].capitalize()

    @property
    def chance(self) -> float:
        return self.step.chance if self.step else 0

    @property
    def needs_no_roll(self) -> bool:
        return bool(self.step and not self.step.solution.rolls and not self.vacant)


def total(rows: Sequence[TonightsStep]) -> float:
    return in_a_row([row.chance for row in rows])


def weak_link(plan: KeptPlan, rows: Sequence[TonightsStep]) -> int | None:
    """Find the index of the least likely step still to come, in a plan of several."""
    if len(rows) < 2 or not plan.to_come:
        return None
    return plan.to_come[weakest([rows[index].chance for index in plan.to_come])]


class Tonight:
    """Works out steps from the table's rules and the sheets as they are now."""

    def __init__(self, journal: Journal, game_id: str, units: str) -> None:
        self.journal = journal
        self.game = catalog.game(game_id)
        self.calculator = cast(Plan, catalog.plan(game_id))
        self.units = units

    def row(self, step: Planned, played: Played | None = None) -> TonightsStep:
        as_played = played and self._as_played(step, played)
        if as_played and as_played.step:
            return as_played
        text = step_text(Link.to(step.feat, step.texts))
        try:
            _, opening, people, missing, notes = seating(self.journal, self.game.id, step)
            text = step_text(opening.link, anyone=step.anyone and len(people) > 1)
            solved = self.calculator.step(text, self.units)
        except Refusal as refusal:
            return TonightsStep(step, text, None, refusal.shown)
        sheets = filter(None, (characters.find(self.journal, each.id) for each in people))
        notes = [
            *notes,
            *(f"{e.name} {why}." for e in sheets if (why := lacks(e, solved.solution))),
        ]
        return TonightsStep(step, text, solved, "", people, notes, len(missing) == len(step.people))

    def _as_played(self, step: Planned, played: Played) -> TonightsStep:
        """A played step has the inputs that it was rolled with. Only its name can change."""
        roll = None if played.link else rolls.find(self.journal, played.roll)
        link = Link.read(roll.link if roll else played.link)
        left_out = {field.name for field in (*RESULT, RESULT_ID, NOTE)}
        pairs = [pair for pair in link.pairs if pair[0] not in left_out]
        pairs += [(NOTE.name, step.texts[NOTE.name])] if step.texts.get(NOTE.name) else []
        text = step_text(Link(link.path, tuple(pairs)), anyone=bool(roll) and step.anyone)
        return self.linked(step.id, text)._replace(planned=step)

    def linked(self, key: str, text: str) -> TonightsStep:
        """A step of someone's link, which owes nothing to this table's sheets or rules."""
        try:
            step = self.calculator.step(text, self.units)
        except Refusal as refusal:
            return TonightsStep(Planned(key, text.partition("?")[0], {}), text, None, refusal.shown)
        solution, rules = step.solution, self.game.house_rules
        usual = {rule.name: rule.write(rule.default) for rule in rules}
        size = len(solution.members)
        as_sent = planned(key, solution.calculator, usual | solution.texts, {}, size)
        return TonightsStep(as_sent._replace(anyone=step.anyone), text, step, "", as_sent.people)

    def link(self, name: str, rows: Sequence[TonightsStep]) -> Link:
        steps = STEP.write(tuple(row.text for row in rows))
        return self.calculator.link({STEP.name: steps, NOTE.name: name})

    def adopted(self, plan: KeptPlan, rows: Sequence[TonightsStep]) -> KeptPlan:
        """A linked plan as this table's: whoever has a sheet here, by her name, follows it."""
        return plan._replace(steps=[self._adopted(row) for row in rows])

    def _adopted(self, row: TonightsStep) -> Planned:
        if not row.step:
            raise Refusal("Remove the step that cannot be worked out first.")
        calculator, texts = row.step.solution.calculator, row.step.solution.texts
        ids = {who: self.id_of(texts.get(prefix_of(who) + NAME.name, "")) for who in PLACES}
        helpers = plan_helpers.named_in(calculator, texts)
        ids |= zip(HELPING, (self.id_of(name) for name, _ in helpers), strict=False)
        found = Cast(self.journal, calculator, ids)
        theirs = {name: texts.get(name, "") for name in found.fill(texts)}
        own = sources_of(self.journal, calculator, texts, theirs).typed
        own = {**own, **plan_helpers.as_inputs(calculator, helpers)}
        sheets = found.playing | dict(zip(HELPING, found.helpers, strict=False))
        step = planned(row.planned.id, calculator, own, sheets, len(row.people))
        # Someone who has no sheet here may be a foe, and anything in the link may be his.
        strangers = [name for name in own if owner_of(name)[1] == NAME.name]
        unknown = strangers or HELPER_NAMES.name in step.texts
        return step._replace(anyone=row.step.anyone, owners=None if unknown else {})

    def id_of(self, name: str) -> str:
        """Find the one sheet here that has this name. Empty if none has, or several."""
        everyone = characters.everyone(self.journal, self.game.id) if name else []
        same = [sheet.id for sheet in everyone if sheet.name == name]
        return same[0] if len(same) == 1 else ""
