"""Characters who are being made, and the budgets that a chronicle gives them."""

from dramatics.calculator.character import Character
from dramatics.calculator.making import Making, Rules
from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS, MAKING
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_changes import controls, made
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.inputs.kinds import AnyInput


def budget_fields(making: Making) -> dict[str, AnyInput]:
    return {field.name: field for group in making.budgets.values() for field in group}


def rules_for(journal: Journal, making: Making, game_id: str) -> Rules:
    """Give the house rules and the budgets. They are kept alike, so players get both."""
    keys = {name: settings.rule_key(game_id, name) for name in budget_fields(making)}
    budgets = {name: settings.get(journal, key) for name, key in keys.items()}
    return settings.house_rules(journal, game_id) | budgets


def keep_budget(journal: Journal, game_id: str, field: AnyInput, text: str) -> None:
    value = field.read(text)
    kept = "" if value == field.default else field.write(value)
    what = f"A new character’s budget changes: {field.label} {field.write(value)}."
    settings.choose(journal, {settings.rule_key(game_id, field.name): kept}, what)


def mark(journal: Journal, character: Character, *, being_made: bool) -> Entry:
    what = f"{character.name} is {'being made' if being_made else 'ready to play'}."
    return journal.change(CHARACTERS.set(character.id, **{MAKING: being_made or None}), what=what)


def following(journal: Journal, making: Making, before: Character, edit: Change) -> list[Change]:
    """List the changes that follow an edit by themselves. They are relative, as points are."""
    after = made(before, edit)
    now, wanted = controls(after), making.following(before, after, journal.host.d10)
    amounts = {name: dots - now[name][1] for name, dots in wanted.items() if name in now}
    return [CHARACTERS.change("move", before.id, amounts)] if any(amounts.values()) else []


def fill_in(journal: Journal, making: Making, character: Character) -> Entry | None:
    """Place all that she has left, as one entry. None if there was nothing."""
    rules = rules_for(journal, making, character.game)
    changes = changes_between(character, making.filled(character, rules, journal.host.random))
    what = f"The rest of {character.name}’s sheet is filled in."
    return journal.change(*changes, what=what) if changes else None
