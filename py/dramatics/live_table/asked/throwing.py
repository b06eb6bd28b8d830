"""Making a call, and throwing each one's roll from the Storyteller's own sheets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.solution import Solution
from dramatics.chronicle.rolling import Prepared, commit, prepare
from dramatics.chronicle.sources import UNKNOWN
from dramatics.inputs.common import NOTE, PARTY
from dramatics.inputs.kinds import OPP
from dramatics.inputs.link import Link
from dramatics.inputs.places import SELF
from dramatics.inputs.records import typed
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, listed
from dramatics.journal.entries import OUTCOME, STORYTELLER, TABLE, Entry
from dramatics.journal.journal import Journal
from dramatics.live_table import choices
from dramatics.live_table.asked import calls
from dramatics.live_table.asked.calls import ALL, CALLS, DIFFICULTY, NOTHING, Call, Draft, Terms
from dramatics.live_table.messages import Message, played_by, told_to

MESSAGE = "asked roll"
WITHDRAWN = "The Storyteller no longer asks for that roll."
ROLLED_ALREADY = "That has been rolled already."
_AUDIENCES = {NOTHING: TABLE, DIFFICULTY: OUTCOME}


def calculator_of(draft: Draft) -> Calculator:
    return catalog.find(Link.to(draft.path, draft.typed))


class Ready(NamedTuple):
    """One character's roll, before the dice."""

    prepared: Prepared
    solution: Solution

    @property
    def opposed(self) -> bool:
        """The other side's dots may be in her pool or her difficulty."""
        attempt, texts = self.solution.attempt, self.solution.texts
        return bool(attempt and attempt.against) or any(name.startswith(OPP) for name in texts)

    @property
    def rolled(self) -> str:
        attempt = self.solution.attempt
        if not attempt:
            return ""
        pool = attempt.pool
        bare = not pool.traits and self.solution.calculator.id == "roll"
        return count(pool.roll.dice, "die", "dice") if bare else pool.name

    @property
    def title(self) -> str:
        solution = self.solution
        title = (solution.calculator.id == "roll" and self.rolled) or solution.title
        note = solution.ask.given.get(NOTE.name)
        return f"{title} ({note})" if note else title

    def terms(self, hiding: str) -> Terms:
        solution = self.solution
        told = [] if self.title.startswith(self.rolled) else [self.rolled]
        if hiding == DIFFICULTY:
            told.append("The difficulty is hidden")
        elif hiding != NOTHING:
            told.append("Only the Storyteller sees the result")
        elif solution.attempt and solution.attempt.pool.difficulty:
            told.append(f"Difficulty {solution.attempt.pool.roll.difficulty}")
        offered = choices.offered(solution.calculator, solution.ask)
        return Terms(" ".join(f"{each}." for each in told), offered)


def ready(journal: Journal, draft: Draft, who: str, chosen: Mapping[str, str]) -> Ready:
    """Her sheet outranks any dots on the Storyteller's calculator, which were someone else's."""
    calculator = calculator_of(draft)
    unasked = {PARTY.name, *choices.hers(calculator)}
    texts = {n: t for n, t in draft.typed.items() if n in calculator.inputs and n not in unasked}
    start = {n: t for n, t in texts.items() if n in calculator.personal}
    given = {n: t for n, t in texts.items() if n not in start} | dict(chosen)
    prepared = prepare(journal, calculator, given, {SELF: who, **draft.others}, start=start)
    prepared.check()
    return Ready(prepared, prepared.solution)


def hidden_anyway(hiding: str, everyone: Sequence[Ready]) -> str:
    return DIFFICULTY if hiding == NOTHING and any(each.opposed for each in everyone) else hiding


def call_for(journal: Journal, draft: Draft, people: Sequence[str], hiding: str) -> Call:
    if not people:
        raise Refusal("Choose who rolls.")
    everyone = {who: ready(journal, draft, who, {}) for who in people}
    hiding = hidden_anyway(hiding, [*everyone.values()])
    key, title = journal.host.new_id(), everyone[people[0]].title
    record = draft._asdict() | {
        "title": title,
        "hiding": hiding,
        "who": {who: each.terms(hiding)._asdict() for who, each in everyone.items()},
        "table": calls.table_of(journal),
        "asked": journal.next_clock(),
    }
    names = listed([each.solution.members[0].title for each in everyone.values()])
    what = "" if hiding == ALL else f"The Storyteller asks {names} to roll {title}."
    journal.change(CALLS.put(key, record), what=what, kind="note")
    return Call.read(record | {"id": key})


def thrown(journal: Journal, call: Call, who: str, chosen: Mapping[str, str]) -> list[Entry]:
    """The entries of her roll, with what it costs and does. Its words never give the odds."""
    prepared = ready(journal, call.draft, who, chosen).prepared.throw(journal.host.d10)
    roll = prepared.as_roll(calls.next_roll(journal, call, who), what=call.title)
    if call.hiding != NOTHING:  # and so it stays hidden when it is rolled again
        roll = roll._replace(owners={name: [UNKNOWN] for name in call.draft.typed})
    done = CALLS.set_in(call.id, "rolled", who, roll.id)
    audience = _AUDIENCES.get(call.hiding, STORYTELLER)
    return commit(journal, roll, done, applied=True, audience=audience)


def roll_for(journal: Journal, call_id: str, people: Sequence[str]) -> None:
    """For those of them who have not rolled. A blow lands before the next is thrown."""
    for who in people:
        if (call := CALLS.get(journal, call_id)) and who in calls.awaited(journal, call):
            journal.write(*thrown(journal, call, who, {}))


def answered(journal: Journal, message: Message) -> list[Entry]:
    data, who = message.data, played_by(message)
    open_calls = {each.id: each for each in calls.current(journal)}
    call = open_calls.get(typed(data.get("call"), str))
    if not call or call.hiding == ALL or who not in call.who:
        raise Refusal(WITHDRAWN)
    if who in call.rolled or data.get("about") != calls.next_roll(journal, call, who):
        raise Refusal(ROLLED_ALREADY)
    try:
        chosen = choices.read_choices(calculator_of(call.draft), data.get("choices"))
        return thrown(journal, call, who, chosen)
    except Refusal as refusal:
        raise told_to(who, refusal) from None
