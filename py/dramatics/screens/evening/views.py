"""The page that ends an evening, before and after."""

from collections.abc import Callable, Sequence

from dramatics.calculator.advancement import advancement_of
from dramatics.chronicle.recap import BULLET
from dramatics.inputs.kinds import AnyInput, Choice, Text
from dramatics.inputs.words import listed
from dramatics.screens.results.chat import as_text, in_messages
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, page, row, section

ALL, RECAP = "all", "recap"
_A_LINE = 34  # characters, on a phone
EVERYONE = Choice("everyone", "Experience for everyone", {str(n): str(n) for n in range(6)}).but(
    default="2"
)
WILLPOWER_BACK = Choice(
    "willpower_back", "Willpower back", {"0": "None", "1": "1", "2": "2", "3": "3", ALL: "All"}
).but(default="1")
REASON = Text("reason", "Reason, if any", 200)


def for_a_player(title: str, why: str) -> Html:
    return page(title, why)


def ending_page(
    title: str,
    game_id: str,
    control: Callable[[AnyInput], Html],
    party: Sequence[Html],
    fights: Sequence[str],
) -> Html:
    awards = [
        control(EVERYONE),
        h("div.exceptions", party, role="group", aria_label="Each one’s experience"),
        control(WILLPOWER_BACK),
        control(REASON),
    ]
    return page(
        title,
        "What lasted the scene ends too. Then comes a recap.",
        h(
            "div.ending",
            awards
            if party
            else h("p.note", "Nobody is in the party, so there is nothing to award."),
            bool(fights)
            and h("p.note", f"Still under way, and left open: {listed(list(fights))}."),
            row(
                button("End the evening", "end", kind="primary", data_once=True),
                button("Only the recap", "recap", data_once=True),
            ),
            bool(party) and h("p.hint", advancement_of(game_id).advice),
        ),
    )


def _for_discord(line: str) -> str:
    """A line that ends in a colon, and is no item, is a heading."""
    is_heading = line.rstrip().endswith(":") and not line.startswith(BULLET)
    return f"**{as_text(line)}**" if is_heading else as_text(line)


def _sharing(text: str) -> Child:
    messages = in_messages([_for_discord(line) for line in text.split("\n")])
    labels = ["Copy for Discord"] if len(messages) == 1 else []
    labels = labels or [
        f"Copy for Discord, {n + 1} of {len(messages)}" for n in range(len(messages))
    ]
    return bool(text.strip()) and row(
        [
            h("button.primary", label, type="button", data_copy=message)
            for label, message in zip(labels, messages, strict=True)
        ],
        h("button", "Send…", type="button", data_share=text, data_text=True, data_title="Recap"),
        h("button", "Copy", type="button", data_copy=text),
    )


def recap_page(text: str | None, *, ended: bool, edited: bool) -> Html:
    """With no text, it is still being written."""
    # All of it is in view above the buttons, so that it is read before it is sent.
    rows = 1 + sum(1 + len(line) // _A_LINE for line in (text or "").split("\n"))
    box = h("textarea", text, id=f"in-{RECAP}", name=RECAP, rows=rows, aria_label="The recap")
    waiting = h("div.weighing", h("progress", value=0, aria_label="Writing the recap"))
    return page(
        "The evening is over" if ended else "The recap",
        "This has only what a live table shows to players. Read it before you share it.",
        h(
            "div.ending",
            waiting if text is None else [box, _sharing(text)],
            section(
                "Keep it safe",
                h("p.hint", "Everything is on this phone alone. A backup has your secrets too."),
                row(button("Save a backup", "export", data_once=True)),
            ),
            row(
                button(
                    "Undo the ending" if ended else "Back", "go_back", kind="bare", data_once=True
                ),
                edited and button("Write the recap afresh", "rewrite", kind="bare"),
            ),
        ),
    )
