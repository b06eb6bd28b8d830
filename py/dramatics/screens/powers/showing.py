"""What a screen needs in order to show a character's powers."""

from dramatics.calculator.character import Character
from dramatics.chronicle.powers import powers_of
from dramatics.screens.app import App, Buttons
from dramatics.screens.powers.views import her_powers
from dramatics.screens.widgets.html import Child


def at_home(app: App, character: Character) -> Child:
    powers = powers_of(app.journal, character)
    return her_powers(character, powers, f"{character.name}’s powers")


def power_buttons(app: App) -> Buttons:
    """Add these to the screen's own."""
    from dramatics.screens.powers.using import PowerButtons  # noqa: PLC0415

    return PowerButtons(app).buttons()
