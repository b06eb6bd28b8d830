"""Throwing an attempt for everyone who tries it, and what comes of that."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Annotated, NamedTuple, get_args

from dramatics.attempts.attempt import State, told
from dramatics.attempts.effects import Effect, Told, done_by, summed
from dramatics.attempts.ending import Aftermath, Ending, Lead, Verdict
from dramatics.attempts.pool import Pool
from dramatics.attempts.rounds import Staged, Standing
from dramatics.attempts.table import TYPED, Table, Throw, Waiting, score
from dramatics.calculator.calculator import Together
from dramatics.calculator.party import Member, strikes_one_target
from dramatics.calculator.telling import after_any_mishap, blows_told
from dramatics.dice.roll import Outcome, Thrown
from dramatics.inputs.codec import custom, stored_in_full
from dramatics.inputs.places import OTHER_SIDE, SELF


def _known_outcome(value: object) -> object:
    return value if value in get_args(Outcome) else None


KnownOutcome = Annotated[Outcome | None, custom(_known_outcome)]


@stored_in_full
class Line(NamedTuple):
    """What became of one member. The outcome is None while it is open."""

    who: Told
    name: Told
    outcome: KnownOutcome
    text: Told


class Result(NamedTuple):
    """Dice on the table. Until it is `decided`, the verdict says how things stand."""

    verdict: Verdict
    throws: Sequence[Throw]
    main: Thrown | None
    rolled: str
    waiting: Pool | None = None
    decided: bool = True
    lines: Sequence[Line] = ()
    cost: Sequence[Effect] = ()  # paid to make the attempt
    effects: Sequence[Effect] = ()  # what comes of it
    leads: Sequence[Lead] = ()
    levels: int | None = None  # of harm to the first member or her target, once that is known
    states: Sequence[State] = ()
    chance: float | None = None  # from here, while dice of the attempt itself are waited for
    how_levels: str = ""


class MemberTable(Table):
    """The table as one member sees it. The other side rolls once a step, for everyone."""

    def __init__(self, table: Table, who: str, shared: list[Thrown]) -> None:
        super().__init__()
        self.table = table
        self.who = who
        self.known: list[Thrown] = []
        self._shared = shared
        self._faced = 0

    @property
    def still_to_face(self) -> Sequence[Thrown]:
        """What the other side has thrown already, for those who went before her."""
        return self._shared[self._faced :]

    def throw(self, pool: Pool) -> Thrown:
        if pool.role != "opp":
            thrown = self.table.throw(pool._replace(who=self.who))
        else:
            if self._faced == len(self._shared):
                self._shared.append(self.table.throw(pool))
            thrown = self._shared[self._faced]
            self._faced += 1
        self.known.append(thrown)
        return thrown

    def remark(self, text: str) -> None:
        self.table.remark(text)


class Play:
    """Everyone takes each step in turn. What follows the endings is thrown last."""

    def __init__(self, members: Sequence[Member], together: Together, table: Table) -> None:
        self.members = members
        self.together = together
        self.table = table
        self.states = {member.who: _start(member) for member in members}
        self.aftermaths: dict[str, Aftermath] = {}
        self.last = SELF  # who reached an ending last
        self.stopped: tuple[Member, MemberTable] | None = None
        self.waiting: Pool | None = None

    def ending(self, member: Member) -> Ending | None:
        state, attempt = self.states[member.who], member.answer.attempt
        if isinstance(attempt, Staged) and isinstance(state, Standing):
            return attempt.ending(state)
        return state if isinstance(state, Ending) else None

    @property
    def winner(self) -> Member | None:
        """Who has ended it for everyone, where the first success does."""
        if self.together not in ("until one", "race"):
            return None
        won = (m for m in self.members if (end := self.ending(m)) and end.outcome == "success")
        return next(won, None)

    @property
    def over(self) -> bool:
        return not self.stopped and bool(self.winner or all(map(self.ending, self.members)))

    def run(self, *, one_round: bool = False) -> Result:
        try:
            self.throw(one_round=one_round)
            self.table.finish()
        except Waiting as stop:
            self.waiting = stop.pool
        return self.result()

    def throw(self, *, one_round: bool = False) -> None:
        """The one throwing loop. It raises `Waiting` if the dice run out."""
        while not self.over:
            self._step()
            if one_round:
                break
        if self.over:
            self._follow()

    def _step(self) -> None:
        shared: list[Thrown] = []
        for member in self.members:
            if not (attempt := member.answer.attempt) or self.ending(member):
                continue
            hers = MemberTable(self.table, member.who, shared)
            self.stopped = member, hers
            state = self.states[member.who] = attempt.move(self.states[member.who], hers)
            self.stopped, self.last = None, member.who
            if isinstance(attempt, Staged) and isinstance(state, Standing) and attempt.rounds > 1:
                self.table.remark(attempt.after(state))

    def _follow(self) -> None:
        # Several who work on one subject take one toll between them.
        only = self.together == "until one" and (self.winner.who if self.winner else self.last)
        on_the_target: list[Effect] = []
        for member in self.members:
            ending = self.ending(member)
            if not (ending and ending.sequel and only in (False, member.who)):
                continue
            aftermath = ending.sequel.play(MemberTable(self.table, member.who, []))
            dealt = [effect for effect in aftermath.effects if effect.who == OTHER_SIDE]
            if dealt and aftermath.on_top_of:
                aftermath = aftermath.on_top_of(on_the_target)
                on_the_target += dealt
            self.aftermaths[member.who] = aftermath

    def _line(self, member: Member) -> tuple[Line, float | None]:
        attempt, state = member.answer.attempt, self.states[member.who]
        if ending := self.ending(member):
            text = told(ending, self.aftermaths.get(member.who, Aftermath()).text)
            return Line(
                member.who,
                member.title,
                ending.outcome,
                after_any_mishap(member, state, self.table.throws, text),
            ), None
        if attempt and self.stopped and self.stopped[0] is member:
            typed = self.table.typed if member.who == SELF else {}
            fixed = {role: partial(score, faces=typed[role], field=TYPED[role]) for role in typed}
            hers = self.stopped[1]
            ahead = attempt.ahead(state, hers.known, fixed, hers.still_to_face)
            line = Line(member.who, member.title, None, attempt.outlook(ahead))
            return line, attempt.chance_among(ahead)
        if isinstance(attempt, Staged) and isinstance(state, Standing):
            text = after_any_mishap(member, state, self.table.throws, f"{attempt.position(state)}.")
            return Line(member.who, member.title, None, text), None
        return Line(member.who, member.title, None, "Still to roll."), None

    def _verdict(self, lines: Sequence[Line], main: Thrown | None) -> Verdict:
        first = lines[0]
        outcome = first.outcome or (main.outcome if main else "failure")
        if len(lines) == 1:
            ending = self.ending(self.members[0])
            return Verdict(outcome, first.text, ending.lead if ending else None)
        if not self.over:
            return Verdict(outcome, "Still in play.")
        if winner := self.winner:
            return Verdict("success", f"{winner.title}: {lines[self.members.index(winner)].text}")
        made = sum(line.outcome == "success" for line in lines)
        if strikes_one_target(self.members):
            return Verdict(outcome, blows_told(self.members, [*self.aftermaths.values()], made))
        tally = {0: "Nobody makes it.", len(lines): "Everyone makes it."}
        return Verdict(
            outcome,
            tally.get(made, f"{made} of {len(lines)} {'makes' if made == 1 else 'make'} it."),
        )

    def leads(self, botched: Collection[str]) -> list[Lead]:
        """Where to go from here. `botched` are the places of those who botched a roll."""
        leads = []
        for member in self.members:
            ending, on_botch = self.ending(member), member.answer.on_botch
            offered = [on_botch.get("main")] if member.who in botched else []
            if OTHER_SIDE in botched and member.who == SELF:
                offered.append(on_botch.get("opp"))
            # Harm that follows the ending is dealt here. To go on to it would deal it twice.
            dealt = ending and ending.sequel and member.answer.peril
            for lead in filter(None, (ending.lead if ending and not dealt else None, *offered)):
                leads.append(lead._replace(who=member.who) if lead.who == SELF else lead)
        return leads

    def result(self) -> Result:
        throws, first = self.table.throws, self.members[0].answer
        main = next((t for pool, t, _ in throws if pool.role == "main" and pool.who == SELF), None)
        if not main and first.attempt and (faces := self.table.typed.get("main")):
            main = score(first.attempt.pool, faces)
            throws = [*throws, Throw(first.attempt.pool, main)]
        lines, chances = zip(*map(self._line, self.members), strict=True)
        cost = [each for m in self.members for each in done_by(m.who, m.answer.cost)]
        cost += [each for pool, *_ in self.table.throws for each in done_by(pool.roller, pool.cost)]
        effects = (e for who, each in self.aftermaths.items() for e in done_by(who, each.effects))
        known = self.over and not self.waiting and first.peril
        harm = self.aftermaths.get(SELF, Aftermath())
        return Result(
            self._verdict(lines, main),
            throws,
            main,
            self.table.rolled,
            self.waiting,
            self.over,
            lines,
            summed(cost),
            tuple(effects),
            self.leads(botchers(self.table.throws)),
            harm.levels if known else None,
            tuple(self.states.values()),
            chances[0],
            harm.how,
        )


def botchers(throws: Sequence[Throw]) -> list[str]:
    return sorted(
        {pool.roller for pool, each, _ in throws if each.botched and pool.role != "other"}
    )


def _start(member: Member) -> State | Ending:
    answer = member.answer
    if answer.attempt:
        return answer.attempt.start
    outcome: Outcome = "failure" if answer.chance == 0 else "success"
    text = "" if answer.aftermath and answer.aftermath.text else f"{answer.headline}."
    return Ending(outcome, text, sequel=answer.aftermath)
