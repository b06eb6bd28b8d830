"""What is asked before a step that cannot be undone."""

from collections.abc import Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle.live_table.table import LiveTable, code_of
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, row

_KEPT = "Everything stays on each phone, and relays may keep their encrypted copies."
# By the button that says yes: the question, what follows, and that button's words.
_QUESTIONS = {
    "remove": (
        "Remove this phone?",
        "Nothing that it does from now on will count, and it will see nothing new. The table gets "
        "a new link, which the other players must open to carry on.",
        "Remove",
    ),
    "start_move": (
        "Move to a new phone?",
        "The table waits while you take a file to the new phone, or to the installed app. "
        "You can cancel until you open it there. Your players need do nothing.",
        "Move",
    ),
    "close_table": (
        "Close the table?",
        "Its link will no longer lead to a game. What a player has done offline, and not yet "
        f"sent, will stay on her phone alone. {_KEPT}",
        "Close it",
    ),
    "leave": ("Leave the table?", _KEPT, "Leave"),
    "stop": (
        "Stop on this phone?",
        "This phone forgets the table’s keys, and whatever it has not sent will never be sent.",
        "Stop",
    ),
}


def _phone(table: LiveTable, phone: str, party: Sequence[Character]) -> Html:
    def choice(character: Character) -> Html:
        player = table.seating.player_of(character.id)
        if player == phone:
            return choice_card(
                f"Take back {character.name}",
                "This phone has this character",
                "take_back",
                character.id,
            )
        taken = (
            f"Phone {code_of(player)} has this character now"
            if player
            else "Nobody has this character"
        )
        return choice_card(f"Give {character.name}", taken, "give", f"{phone} {character.id}")

    return dialog(
        f"Phone {code_of(phone)}",
        cards(map(choice, party)),
        row(button("Remove from the table", "question", f"remove {phone}")),
    )


def without_a_backup(root: str) -> Html:
    return dialog(
        "Restore your backup first?",
        h(
            "p",
            "This phone has nothing of that chronicle. The spare key brings back what your players "
            "have: the party, the house rules and the open rolls. Foes, plans, fights and secret "
            "notes are only in a backup.",
        ),
        row(
            h("a.button.primary", "Restore a backup", href=f"{root}settings/"),
            button("Take over without one", "take_over", data_once=True),
        ),
    )


def question(table: LiveTable, about: str, phone: str = "", *, party: Sequence[Character]) -> Html:
    if about == "phone":
        return _phone(table, phone, party)
    title, follows, yes = _QUESTIONS[about]
    answers = button(yes, about, phone, kind="primary", data_once=True), button("Cancel", "close")
    return dialog(title, h("p", follows), row(answers))
