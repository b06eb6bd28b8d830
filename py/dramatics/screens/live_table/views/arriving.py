"""Before there is a table: opening one, or agreeing to join one."""

from collections.abc import Mapping, Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle.journal.device import LONGEST_NAME
from dramatics.chronicle.live_table.invite import Invite
from dramatics.inputs.words import listed
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button, file_button, fold, page, row, section

Texts = Mapping[str, str]

WHAT_RELAYS_SEE = (
    "A relay is a server that passes messages between phones. It gets them encrypted: it can see "
    "each phone’s IP address, and when it sends, but no names, sheets or rolls."
)


def _problem(name: str, problems: Texts) -> tuple[dict[str, object], Child]:
    if name not in problems:
        return {}, None
    said = {"aria_invalid": "true", "aria_describedby": f"why-{name}"}
    return dict(said), alert(problems[name], f"why-{name}")


def _text_box(name: str, label: str, typed: Texts, problems: Texts, **more: object) -> Html:
    marks, why = _problem(name, problems)
    key, marks = f"in-{name}", marks | more
    box = h("input", type="text", name=name, id=key, value=typed[name], autocomplete="off", **marks)
    return h("div.field.wide", h("label", label, for_=key), box, why)


def link_box(typed: Texts, problems: Texts) -> Html:
    return _text_box("link", "Or paste the link here", typed, problems)


def _relays_box(typed: Texts, problems: Texts) -> Html:
    marks, why = _problem("relays", problems)
    box = h(
        "textarea",
        typed["relays"],
        name="relays",
        id="in-relays",
        rows=min(max(2, typed["relays"].count("\n") + 1), 8),
        autocapitalize="none",
        spellcheck="false",
        **marks,
    )
    label = h("label", "Relays, one on each line", for_="in-relays")
    return h("div.field.wide", label, box, why, h("p.hint", WHAT_RELAYS_SEE))


def opening(
    root: str,
    party: Sequence[Character],
    typed: Texts,
    problems: Texts,
    note: str,
    *,
    busy: bool,
    named: bool,
) -> Html:
    names = listed([each.name for each in party])
    sheets = f"the party’s sheets ({names})" if party else "the party’s sheets"
    return page(
        "Live table",
        "Your players scan a code, and every phone keeps up. Nobody needs an account.",
        bool(note) and h("p.note", note),
        h(
            "p",
            f"Players will see {sheets}, the house rules, and open rolls from now on. "
            "Other characters, plans and everything before now stay on this phone. ",
            h("a", "Choose who is in the party", href=f"{root}characters/"),
            ".",
        ),
        not named
        and _text_box("name", "The chronicle’s name", typed, problems, maxlength=LONGEST_NAME),
        _relays_box(typed, problems),
        row(button("Open the table", "open_table", kind="primary", disabled=busy)),
        section(
            "Are you a player?",
            h("p", "Scan the Storyteller’s code with your camera."),
            link_box(typed, problems),
        ),
        fold(
            "take-over",
            "Take over from your old phone",
            h(
                "p",
                "Choose the file from “Move to a new phone”. If the old phone is lost or erased, "
                "restore your backup in Settings, and then choose your spare key.",
            ),
            row(file_button("Choose the file", "move")),
        ),
    )


def joining(invite: Invite, link: str, trouble: str, *, busy: bool, again: bool) -> Html:
    keeps = (
        "You have been at this table before, and keep your place."
        if again
        else "The table gets a chronicle of its own here. Nothing else on this phone is shared."
    )
    return page(
        "You are invited to a table",
        "You will see the party’s sheets and open rolls, and play your own character.",
        bool(trouble) and alert(trouble),
        h("p", "This phone will connect to:"),
        h("ul.relays", [h("li", relay) for relay in invite.relays]),
        h("p.hint", WHAT_RELAYS_SEE),
        row(button("Join", "join", kind="primary.big", disabled=busy)),
        h("p.hint", keeps),
        h(
            "section.part.in-browser",
            h("h2", "Are your characters in the installed app?"),
            h(
                "p",
                "A scanned code opens in the browser, and Safari does not have the app’s things. "
                "Join there instead: copy the link, open Dramatics from your Home Screen, "
                "tap Live table, and paste it.",
            ),
            row(h("button", "Copy link", type="button", data_copy=link)),
        ),
    )


def broken(why: str, typed: Texts, problems: Texts) -> Html:
    return page("That link does not work", "", alert(why), link_box(typed, problems))
