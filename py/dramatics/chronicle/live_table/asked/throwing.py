"""Making a call, and throwing each one's roll from the Storyteller's own sheets."""

from collections.abc import Iterable, Mapping, Sequence

from dramatics.calculator.solution import Solution
from dramatics.chronicle import characters
from dramatics.chronicle.asking.draft import Draft, is_opposed, name_pool, name_roll
from dramatics.chronicle.journal.entries import OUTCOME, STORYTELLER, TABLE, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import choices
from dramatics.chronicle.live_table.asked import calls
from dramatics.chronicle.live_table.asked.calls import ALL, CALLS, DIFFICULTY, NOTHING, Call, Terms
from dramatics.chronicle.live_table.messages import Message, played_by, told_to
from dramatics.chronicle.rolling import Prepared, commit
from dramatics.chronicle.sources import UNKNOWN
from dramatics.inputs.codec import decode, encode
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import listed

MESSAGE = "asked roll"
WITHDRAWN = "The Storyteller no longer asks for that roll."
ROLLED_ALREADY = "That has been rolled already."
_AUDIENCES = {NOTHING: TABLE, DIFFICULTY: OUTCOME}


def _terms(prepared: Prepared, hiding: str) -> Terms:
    solution = prepared.solution
    pool = name_pool(solution)
    told = [] if name_roll(solution).startswith(pool) else [pool]
    if hiding == DIFFICULTY:
        told.append("The difficulty is hidden")
    elif hiding != NOTHING:
        told.append("Only the Storyteller sees the result")
    elif solution.attempt and solution.attempt.pool.difficulty:
        told.append(f"Difficulty {solution.attempt.pool.roll.difficulty}")
    offered = choices.offered(solution.calculator, solution.ask)
    offered |= choices.merits_offered(prepared.cast.playing[SELF], solution.merits[SELF].kinds)
    return Terms(" ".join(f"{sentence}." for sentence in told), offered)


def hidden_anyway(hiding: str, everyone: Iterable[Solution]) -> str:
    return DIFFICULTY if hiding == NOTHING and any(map(is_opposed, everyone)) else hiding


def call_for(journal: Journal, draft: Draft, people: Sequence[str], hiding: str) -> Call:
    if not people:
        raise Refusal("Choose who rolls.")
    prepared = {who: draft.ready(journal, who) for who in people}
    everyone = {who: hers.solution for who, hers in prepared.items()}
    hiding = hidden_anyway(hiding, everyone.values())
    key, title = journal.host.new_id(), name_roll(everyone[people[0]])
    terms = {who: _terms(hers, hiding) for who, hers in prepared.items()}
    call = Call(key, title, draft, hiding, terms)
    record = encode(call) | {"table": calls.table_of(journal), "asked": journal.next_clock()}
    names = listed([hers.members[0].title for hers in everyone.values()])
    what = "" if hiding == ALL else f"The Storyteller asks {names} to roll {title}."
    journal.change(CALLS.put(key, record), what=what, kind="note")
    return call


def thrown(journal: Journal, call: Call, who: str, chosen: Mapping[str, str]) -> list[Entry]:
    """The entries of her roll, with what it costs and does. Its words never give the odds."""
    prepared = call.draft.ready(journal, who, chosen).throw(journal.host.d10)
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
    call = open_calls.get(decode(str, data.get("call")))
    if not call or call.hiding == ALL or who not in call.who:
        raise Refusal(WITHDRAWN)
    if who in call.rolled or data.get("about") != calls.next_roll(journal, call, who):
        raise Refusal(ROLLED_ALREADY)
    try:
        chosen = choices.read_choices(
            call.draft.calculator, data.get("choices"), characters.find(journal, who)
        )
        return thrown(journal, call, who, chosen)
    except Refusal as refusal:
        raise told_to(who, refusal) from None
