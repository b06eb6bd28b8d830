"""Whether a character is in the party or one of the Storyteller's, and whether she is here."""

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, row

SURE = "sure"


def belongs(app: App, choice: str) -> None:
    """The `belong` button: "1 id" puts her in the party, and "0 id" makes her the Storyteller's."""
    joins, _, key = choice.partition(" ")
    if not (character := characters.find(app.journal, key)):
        raise Refusal("That character has been deleted.")
    if joins == "1" and app.journal.seat and not characters.in_the_party(app.journal, key):
        app.dialog = _showing(character)
        return
    app.close()
    if entry := characters.belong(app.journal, character, party=joins in ("1", SURE)):
        app.tell_of(entry.what, entry.id)


def _showing(character: Character) -> Html:
    """At a live table, where one slip of a finger would give away a foe."""
    return dialog(
        f"Put {character.name} in the party?",
        h("p", "Every phone at the table gets the whole sheet, and Undo cannot unsend it."),
        row(
            button("Show the table", "belong", f"{SURE} {character.id}"),
            button("Keep it secret", "close", kind="primary"),
        ),
    )


def whose(name: str, action: str, key: object, *more: Child, party: bool) -> Html:
    """Each button gives its action "1" for the party or "0", and then the key."""
    sides = [
        button(
            label,
            action,
            f"{int(side)} {key}",
            id=f"{action}-{int(side)}-{key}",
            aria_pressed=str(side == party).lower(),
        )
        for label, side in (("In the party", True), ("The Storyteller’s", False))
    ]
    return h("div.chips.whose", sides, more, role="group", aria_label=f"Whose {name} is")


def belonging(journal: Journal, character: Character) -> Child:
    """The controls on her sheet."""
    party, away = (
        is_so(journal, character.id) for is_so in (characters.in_the_party, characters.is_away)
    )
    if journal.is_players:
        bring = button(
            f"Bring {character.name} to the table", "bring", character.id, data_once=True
        )
        return not party and row(bring)
    tonight = button(
        "Away tonight", "away", int(not away), id="away", aria_pressed=str(away).lower()
    )
    return whose(character.name, "belong", character.id, party and tonight, party=party)
