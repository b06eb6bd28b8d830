"""Ratings that her game does not list: showing them, adding and removing one, and rolling it."""

from collections.abc import Callable

from dramatics.calculator.character import Character
from dramatics.calculator.stats import LONGEST_LABEL, MOST_OTHERS, OTHERS, other_trait
from dramatics.chronicle.characters import CHARACTERS
from dramatics.inputs.common import NOTE
from dramatics.inputs.kinds import Text
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.screens.app import App, Buttons
from dramatics.screens.powers.views import new_move_link
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, close_button, fold_on_demand, row

FOLD = "others"
NEW_TRAIT = Text("new_trait", "Another trait", LONGEST_LABEL).but(
    hint="A Background, a path, a nova’s power…"
)


def fold(character: Character, control: Callable[[str], Html], *, opened: bool) -> Html:
    def body() -> Child:
        rated = [
            h(
                "div.other-trait",
                control(other_trait(label).name),
                row(
                    button("Roll", "roll_other", label, aria_label=f"Roll {label}"),
                    close_button(f"Remove {label}", "remove_other", label),
                ),
            )
            for label in character.others
        ]
        return [rated, control(NEW_TRAIT.name), row(button("Add it", "submit", NEW_TRAIT.name))]

    listed = ", ".join(f"{label} {dots}" for label, dots in character.others.items())
    title = h("span", OTHERS, bool(listed) and h("span.dots-line", listed))
    return fold_on_demand(FOLD, title, opened and body(), 0, opened)


class OtherTraits:
    def __init__(self, app: App, current: Callable[[], Character]) -> None:
        self.app = app
        self.current = current

    def buttons(self) -> Buttons:
        return {"roll_other": self.ask, "roll_with": self.roll, "remove_other": self.remove}

    def _write(self, label: str, dots: int | None, what: str) -> str:
        change = CHARACTERS.set_in(self.current().id, "others", label, dots)
        return self.app.journal.change(change, what=what).id

    def add(self, typed: str) -> None:
        """A rating may follow the name: `Resources 3`."""
        character, words = self.current(), NEW_TRAIT.read(typed).split()
        rated = len(words) > 1 and words[-1].isdecimal()
        label = " ".join(words[:-1] if rated else words)
        if not any(map(str.isalpha, label)):
            raise Refusal("Type the trait’s name first.")
        field = other_trait(label)
        named = (*character.others, *character.rules.sheet)
        if squeezed(label) in map(squeezed, named) or field.name in character.offers():
            raise Refusal(f"{quoted(label)} is on the sheet already.")
        if len(character.others) >= MOST_OTHERS:
            raise Refusal(f"A sheet has room for {MOST_OTHERS} other traits.")
        dots = field.read(words[-1]) if rated else 1
        self._write(label, dots, f"{character.name} gains {label} {dots}.")

    def remove(self, label: str) -> None:
        if label in (character := self.current()).others:
            entry = self._write(label, None, f"{character.name} loses {label}.")
            self.app.tell_of(f"{label} is removed.", entry)

    def ask(self, label: str) -> None:
        character, name = self.current(), other_trait(label).name
        attributes = next(iter(character.rules.traits.values()))
        beside = [*attributes, *(other_trait(each) for each in character.others if each != label)]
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
