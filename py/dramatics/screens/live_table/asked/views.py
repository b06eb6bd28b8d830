"""Who has answered the Storyteller's calls for a roll."""

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, rolls
from dramatics.chronicle.live_table.asked import calls
from dramatics.chronicle.live_table.asked.calls import ALL, DIFFICULTY, NOTHING, RESULT, Call
from dramatics.chronicle.live_table.invite import PATH
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.inputs.link import Link
from dramatics.screens.results import dice
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import button, page, row

NEW, ANSWERS = Link.to(PATH, {"ask": "new"}), Link.to(PATH, {"ask": "answers"})
TOLD = {
    NOTHING: "Players see the difficulty and the dice.",
    DIFFICULTY: "Players see only the outcome.",
    RESULT: "Players are asked, and only you see the result.",
    ALL: "Rolled in secret.",
}


def _answer(table: StorytellersTable, call: Call, her: Character) -> Html:
    journal = table.journal
    entry = journal.find(rolls.key_of(call.rolled[her.id])) if her.id in call.rolled else None
    if not (entry and (roll := rolls.roll_in(journal, entry))):
        state = "Waiting" if table.seating.player_of(her.id) else "No phone has this character"
        roll_for = button(f"Roll for {her.name}", "roll_for", f"{call.id} {her.id}", data_once=True)
        return h("li", h("div.heading", h("p", h("b", her.name), h("small", state)), roll_for))
    undo = button("Undo", "undo", roll.id, data_once=True, aria_label=f"Undo {her.name}’s roll")
    return h(
        f"li.result.{roll.report.outcome or 'open'}",
        h("div.heading", h("div", h("b", her.name), h("p.verdict", roll.report.text)), undo),
        dice.throws(roll.report.throws[-2:]),
        table.has_unseen_dice(entry)
        and button("Show the dice", "show_to_table", entry.id, kind="link", data_once=True),
    )


def progress(table: StorytellersTable, call: Call) -> str:
    rolled = len(call.rolled)
    return f"{rolled} of {rolled + len(calls.awaited(table.journal, call))} rolled"


def _call(table: StorytellersTable, call: Call) -> Html:
    journal, awaited = table.journal, calls.awaited(table.journal, call)
    people = (characters.find(journal, key) for key in call.who if key in (*call.rolled, *awaited))
    return h(
        "section.part.call",
        h("h2", call.title),
        h("p.hint", f"{progress(table, call)}. {TOLD.get(call.hiding, '')}"),
        h("ol.log", [_answer(table, call, each) for each in people if each]),
        bool(awaited)
        and row(
            len(awaited) > 1 and button("Roll for the rest", "roll_for", call.id, data_once=True),
            button("Stop asking", "withdraw", call.id, data_once=True),
        ),
        id=f"call-{call.id}",
    )


def answers(table: StorytellersTable) -> Html:
    listed = [_call(table, each) for each in calls.current(table.journal)]
    return page("Asked rolls", "", listed or h("p.note", "Nothing is being asked for."))


def unanswered(table: StorytellersTable) -> Call | None:
    """Find the newest call that someone has yet to answer."""
    current = calls.current(table.journal, finished=0)
    return next((call for call in current if calls.awaited(table.journal, call)), None)


def in_the_strip(table: StorytellersTable, call: Call, root: str) -> Html:
    told = [h("strong", call.title), h("span", progress(table, call))]
    return h("a.notice.request.brief", told, href=f"{root}{ANSWERS}")
