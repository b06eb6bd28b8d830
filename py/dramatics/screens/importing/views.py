"""The import page, and the preview of what was read."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.combat.arms import arms_of
from dramatics.importing.corrections import Field, answer_in, fields_of, finished, values_of
from dramatics.importing.games import importers
from dramatics.importing.reading.findings import Doubt, Imported
from dramatics.importing.reading.sheet import READABLE
from dramatics.inputs.kinds import Choice, Count
from dramatics.inputs.words import count
from dramatics.screens.importing.updates import Update
from dramatics.screens.sheets.belonging import whose
from dramatics.screens.sheets.roster_views import glance
from dramatics.screens.widgets.differences import listing
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button, file_button, fold, page, row

SHEET = "sheet"


class HalfTyped(NamedTuple):
    """What is typed in a box, where that is not yet a value."""

    text: str
    problem: str


class Saving(NamedTuple):
    """What saving will do with the characters, each by her number."""

    left_out: Collection[int]
    new: Collection[int]  # those who are added to the roster
    storytellers: Collection[int]  # of those
    updates: Mapping[int, Update]  # on offer to those with a namesake, and taken unless `new`
    rules: Mapping[str, Mapping[str, str]]  # the chronicle's house rules, by game
    offers_the_party: bool  # a player brings hers to a live table instead


def import_page(title: str, pasted: str, problem: str, preview: Child) -> Html:
    box = h("textarea", pasted, id=f"in-{SHEET}", name=SHEET, rows=6, spellcheck="false")
    label = h("label", "Paste one sheet, or several", for_=f"in-{SHEET}")
    return page(
        title,
        READABLE,
        h("div.field.wide", label, box),
        row(file_button("Or choose a file", "file")),
        h("div.preview", alert(problem) if problem else preview, id="preview"),
    )


def preview(
    found: Sequence[Imported],
    saving: Saving,
    open_one: int | None,
    drafts: Mapping[str, HalfTyped],
    editions: Child,
) -> Child:
    if not found:
        return None
    several, wanted = len(found) > 1, len(found) - len(saving.left_out)
    cards = [
        _left_out(number, each.character)
        if number in saving.left_out
        else _card(number, each, drafts if number == open_one else None, saving, several=several)
        for number, each in enumerate(found)
    ]
    save = _save_label(saving, wanted, several=several)
    return [
        several and h("p.hint", f"{len(found)} characters were found."),
        cards,
        editions,
        row(button(save, "save", kind="primary", disabled=not wanted)),
    ]


def _save_label(saving: Saving, wanted: int, *, several: bool) -> str:
    updated = [
        update.mine.name
        for number, update in saving.updates.items()
        if update.differences and number not in saving.new
    ]
    if not updated:
        return f"Save {count(wanted, 'character')} to my roster" if several else "Save to my roster"
    who = count(len(updated), "character") if updated[1:] else f"my {updated[0]}"
    return f"Update {who}, and save {len(saving.new)}" if saving.new else f"Update {who}"


def _namesake(number: int, update: Update, *, both: bool) -> Html:
    """Offer to update the one in the roster, or to keep both."""
    name, key = update.mine.name, f"namesake-{number}"
    if update.is_twin:
        return h("p.note", f"{name} is in your roster already, just like this.")
    shown = [] if both else update.differences
    mine = "Update mine" if update.differences else "Keep mine"
    choices = [
        button(
            label,
            "keep_both",
            f"{int(choice)} {number}",
            id=f"{key}-{int(choice)}",
            aria_pressed=str(choice == both).lower(),
        )
        for label, choice in ((mine, False), ("Keep both", True))
    ]
    return h(
        "div.question",
        h("p", f"You have {name} already.", bool(shown) and " An update would change:", id=key),
        bool(shown) and listing(shown),
        h("div.chips", choices),
        role="group",
        aria_labelledby=key,
    )


def _left_out(number: int, character: Character) -> Html:
    back = button("Put back", "leave_out", number, aria_label=f"Put back {character.name}")
    said = h("p.hint", f"{character.name} is left out.")
    return h("div.imported.heading", said, back, id=f"imported-{number}")


def _card(
    number: int,
    found: Imported,
    drafts: Mapping[str, HalfTyped] | None,
    saving: Saving,
    *,
    several: bool,
) -> Html:
    """`drafts` is None unless this character's values are open."""
    character, unread, notes, writing = found
    is_open, is_new = drafts is not None, number in saving.new
    correct = button(
        "Done correcting" if is_open else "Correct a value",
        "correct",
        "" if is_open else number,
        aria_expanded=str(is_open).lower(),
        id=f"correct-{number}",
    )
    return h(
        "div.imported",
        glance(finished(character), saving.rules[character.game]),
        _particulars(character),
        bool(character.weapons)
        and h("p", f"Weapons: {arms_of(character.rules).carried(character)}."),
        bool(writing)
        and h("p", f"Notes, kept on this phone only: {writing[:200]}{'…' * bool(writing[200:])}"),
        [_question(number, place, each, character) for place, each in enumerate(found.questions)],
        [h("p.note", note) for note in notes if not isinstance(note, Doubt)],
        bool(unread) and [h("h3", "Not read"), h("ul.unread", [h("li", text) for text in unread])],
        number in saving.updates and _namesake(number, saving.updates[number], both=is_new),
        is_new
        and saving.offers_the_party
        and whose(character.name, "belong", number, party=number not in saving.storytellers),
        row(correct, several and button("Leave out", "leave_out", number)),
        drafts is not None and _values(character, drafts),
        id=f"imported-{number}",
        data_game=character.game,
    )


def _particulars(character: Character) -> Html:
    """Her kind and figures such as armor: no dots show them, and they change every wound."""
    field, kind = values_of(character)["kind"]
    assert isinstance(field, Choice)
    looked_for = importers()[character.game].words.key
    figures = [
        f"{each.label}: {character.ratings().get(each.name) or 'none'}."
        for each in character.rules.details
        if isinstance(each, Count) and (each.name in character.traits or looked_for(each.label))
    ]
    return h("p", " ".join([f"Kind: {field.options[kind]}.", *figures]))


def _question(number: int, place: int, question: Doubt, character: Character) -> Html:
    key, chosen = f"question-{number}-{place}", answer_in(character, question.about)
    answers = [
        button(
            label,
            "answer",
            f"{number} {question.about} {value}",
            aria_pressed=str(value == chosen).lower(),
        )
        for value, label in question.answers.items()
    ]
    return h(
        "div.question",
        h("p", question, id=key),
        h("div.chips", answers),
        role="group",
        aria_labelledby=key,
    )


def _values(character: Character, drafts: Mapping[str, HalfTyped]) -> Html:
    def controls(fields: Sequence[Field]) -> list[Html]:
        return [
            control(field, *drafts.get(field.name, HalfTyped(field.write(value), "")))
            for field, value in fields
        ]

    groups = [
        fold(f"correcting-{place}", heading, controls(fields)) if heading else controls(fields)
        for place, (heading, fields) in enumerate(fields_of(character).items())
        if fields
    ]
    return h("div.sheet", groups)
