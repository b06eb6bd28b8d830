"""Rolling a rating that her game does not list."""

from collections.abc import Callable

from dramatics.calculator.character import Character
from dramatics.calculator.stats import other_trait
from dramatics.inputs.common import NOTE
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App, Buttons
from dramatics.screens.powers.views import new_move_link
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import h
from dramatics.screens.widgets.parts import button, row


class OtherTraits:
    def __init__(self, app: App, current: Callable[[], Character]) -> None:
        self.app = app
        self.current = current

    def buttons(self) -> Buttons:
        return {"roll_other": self.ask, "roll_with": self.roll}

    def ask(self, label: str) -> None:
        character, name = self.current(), other_trait(label).name
        attributes = next(iter(character.rules.traits.values()))
        beside = [
            *attributes,
            *(other_trait(each) for each in character.labelled() if each != label),
        ]
        chips = [button(each.label, "roll_with", f"{each.name} {name}") for each in beside]
        power = new_move_link(character, self.app.root, other=label)
        self.app.dialog = dialog(
            f"Roll {label}",
            row(button("On its own", "roll_with", name, kind="primary")),
            h("h3", "Or add"),
            h("div.chips", chips),
            row(h("a.button", "Make it a power, with a cost", href=power)),
        )

    def roll(self, names: str) -> None:
        from dramatics.chronicle import quick_roll  # noqa: PLC0415

        character, traits = self.current(), names.split()
        if not character.offers().keys() >= set(traits):
            raise Refusal(f"That is no longer on {character.name}’s sheet.")
        command = quick_roll.Command(character.game, {NOTE.name: ""}, character, traits)
        roll = quick_roll.set_up(command, self.app.journal)
        self.app.enter(roll.solution.calculator, roll.given, cast=roll.cast)
