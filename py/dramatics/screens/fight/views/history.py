"""What has happened, by rounds, and how it ended."""

from collections.abc import Collection, Sequence
from itertools import groupby

from dramatics.calculator.combat.fighters import Fighter
from dramatics.calculator.tracks import Rest
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import RELIED_ON, Fight
from dramatics.chronicle.fighting.summary import Summary
from dramatics.chronicle.throws import Seen
from dramatics.screens.results import dice
from dramatics.screens.results.chat import LONGEST, as_text
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, fold_on_demand, row, section

FOLD = "rounds"


def _move(fight: Fight, move: FightMove) -> Html:
    told = [bool(move.title) and h("small", move.title), h("span", move.text)]
    return h(
        "li.last.harm" if move.harm else "li.last",
        button(told, "move", move.id, kind="bare"),
        move.id not in fight.relied_on
        and button(
            "Undo", "undo", move.id, data_once=True, aria_label=f"Undo: {move.title} {move.text}"
        ),
    )


def by_rounds(fight: Fight, unfolded: Collection[str]) -> Html:
    """The newest first."""
    opened = FOLD in unfolded
    newest = sorted(fight.moves, key=lambda move: move.round)[::-1] if opened else []
    rounds = [
        [
            h("h3", f"Round {number}" if number else "Setting up"),
            h("ol.moves", [_move(fight, each) for each in moves]),
        ]
        for number, moves in groupby(newest, lambda move: move.round)
    ]
    return fold_on_demand(FOLD, "Round by round", rounds, 0, opened)


def one_move(fight: Fight, move: FightMove, throws: Sequence[Seen]) -> Html:
    relied_on = move.id in fight.relied_on
    return dialog(
        move.title or f"Round {move.round}",
        h("p.verdict", move.text),
        dice.throws(throws),
        row(
            bool(throws or move.ranks) and button("Correct the dice", "correct", move.id),
            not relied_on and button("Undo", "undo", move.id, data_once=True),
        ),
        relied_on and h("p.hint", RELIED_ON),
    )


def last_dice(move: FightMove, throws: Sequence[Seen]) -> Child:
    return bool(throws) and [h("h2.minor", move.title), dice.throws(throws)]


def ending(fight: Fight, going: Sequence[Fighter], rests: Sequence[Rest]) -> Child:
    end = next(move for move in fight.moves if move.ends)
    told = Summary(end.text, end.fates)
    text = told.text(fight.name)
    keep = [button(f"Keep {each.name}", "keep", each.id, data_once=True) for each in going]
    return [
        h(
            "section.glance",
            h("h2", told.verdict),
            h("dl.fates", [h("div", h("dt", name), h("dd", fate)) for name, fate in told.lines]),
            id="summary",
        ),
        row(
            h(
                "button.primary",
                "Send…",
                type="button",
                data_share=text,
                data_text=True,
                data_title=fight.name,
            ),
            h("button", "Copy the summary", type="button", data_copy=text),
            h("button", "Copy for Discord", type="button", data_copy=_for_chat(told, fight.name)),
        ),
        h("p.hint", "The summary shows nothing of any foe’s sheet."),
        row(
            [button(each.label, "rest", each.id, data_once=True) for each in rests],
            button("Go on fighting", "undo", end.id, data_once=True),
            button("Delete the fight", "delete", data_once=True),
        ),
        bool(keep)
        and section(
            "Keep anyone?",
            h("p.hint", "These go with the fight, unless you add them to your characters."),
            h("div.chips", keep),
        ),
    ]


def _for_chat(summary: Summary, title: str) -> str:
    pairs = ((title, summary.verdict), *summary.lines)
    lines = [f"**{as_text(name)}**: {as_text(fate)}" for name, fate in pairs]
    while len("\n".join(lines).encode("utf-16-le", "replace")) // 2 > LONGEST:
        lines.pop()
    return "\n".join(lines)
