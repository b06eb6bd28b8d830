"""What a screen needs in order to show a character's powers."""

from dramatics.calculator.character import Character
from dramatics.chronicle.characters import is_extra
from dramatics.chronicle.powers import powers_of
from dramatics.screens.app import App, Buttons
from dramatics.screens.powers.views import her_powers
from dramatics.screens.widgets.html import Child


def at_home(app: App, character: Character) -> Child:
    powers = powers_of(app.journal, character)
    return her_powers(character, powers, app.root, f"{character.name}’s powers")


def on_her_sheet(app: App, character: Character) -> tuple[Child, Child]:
    """For the top of the sheet, or else, with none to use, for further down."""
    powers = powers_of(app.journal, character)
    shown = her_powers(character, powers, app.root, "Powers", adding=not is_extra(character.id))
    return (shown, None) if powers else (None, shown)


def power_buttons(app: App) -> Buttons:
    """Add these to the screen's own."""
    from dramatics.screens.powers.using import PowerButtons  # noqa: PLC0415

    return PowerButtons(app).buttons()
