"""What she has ready: her saved rolls, the last one that she made, her weapons and her powers."""

from collections.abc import Mapping
from functools import lru_cache

from dramatics.calculator.by_sheet import BySheet
from dramatics.calculator.character import Character
from dramatics.calculator.combat.arms import arms_of
from dramatics.calculator.moves import Power
from dramatics.calculator.stats import other_trait
from dramatics.chronicle import characters, saved_rolls
from dramatics.chronicle.cast import last_chosen, seated
from dramatics.chronicle.powers import powers_of
from dramatics.chronicle.saved_rolls import ROLL_NAME, Recipe, traits_in, unpacked
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.powers import views as power_views
from dramatics.screens.powers.showing import power_buttons
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button, close_button, icon, row


@lru_cache(maxsize=256)
def _tile(title: str, detail: str, action: str, argument: str, kind: str = "") -> Html:
    face = [h("strong", title), bool(detail) and h("small", f" {detail}")]
    return button(face, action, argument, kind=kind, data_once=True)


@BySheet
def _labels(character: Character) -> dict[str, str]:
    traits = (*character.rules.sheet.values(), *map(other_trait, character.labelled()))
    return {trait.name: character.called(trait).label for trait in traits}


def _in_words(character: Character, recipe: Recipe, labels: Mapping[str, str]) -> str:
    traits = " + ".join(labels.get(name, "?") for name in traits_in(recipe))
    difficulty = recipe.get(character.rules.difficulty.name)
    return f"{traits}, diff. {difficulty}" if difficulty else traits


def _power(character: Character, power: Power) -> Html:
    move = power.move
    short = any(character.rules.track(c.track).obstacle(character, c) for c in move.cost)
    detail = move.cost_in_words or (f"{power.group} {power.dots}" if power.family else "")
    told = f"{detail}, more than is left" if short else detail
    choice = power_views.choice(character.id, power.key)
    return _tile(power.title, told, "power", choice, "short" if short else "")


def _group(title: str, key: str, tiles: Child, tool: Child = None) -> Html:
    heading = h("div.heading", h("h2.ruled", title), tool)
    return region(h("section.ready", heading, h("div.ready-list", tiles), id=key))


class Ready(SheetSection):
    recipe: Recipe | None = None  # that is being saved
    name = problem = ""

    def buttons(self) -> Buttons:
        return {
            "weapon": self.do_weapon,
            "her_feat": self.do_feat,
            "keep_roll": self.submit,
            "drop_roll": self.do_drop,
            **power_buttons(self.app),
        }

    def do_weapon(self, weapon: str) -> None:
        """Open an attack with it, on whoever was last opposed."""
        character = self.current()
        arms, attack = arms_of(character.rules), character.rules.calculator("attack")
        armed = arms.wielding(character, weapon)._replace(weapons=(weapon,))
        given = {name: str(value) for name, value in arms.inputs(armed).items()}
        target = last_chosen(self.app.journal, attack)[0].get(OTHER_SIDE, "")
        self.app.enter(attack, given, cast=seated([character.id], target))

    def do_feat(self, feat: str) -> None:
        character = self.current()
        self.app.enter(character.rules.calculator(feat), cast=seated([character.id], ""))

    def ask(self, recipe: Recipe | None) -> None:
        """List her saved rolls. With a recipe, also ask what to call that one."""
        self.recipe, self.name, self.problem = recipe, "", ""
        self._show()
        self.app.focus = ROLL_NAME.name if recipe else ""

    def _usual_name(self) -> str:
        character = self.current()
        return _in_words(character, self.recipe or {}, _labels(character))[: ROLL_NAME.longest]

    def _show(self) -> None:
        character = self.current()
        labels = _labels(character)
        listed = [
            h(
                "div.heading",
                h("p", name, " ", h("small", _in_words(character, unpacked(text), labels))),
                close_button(f"Remove {name}", "drop_roll", name),
            )
            for name, text in character.saved_rolls.items()
        ]
        hint = f"Or leave it empty, for “{self._usual_name()}”."
        naming = self.recipe and [
            control(ROLL_NAME.but(hint=hint), self.name, self.problem),
            row(button("Save the roll", "keep_roll", kind="primary", data_once=True)),
        ]
        title = "Save this roll" if self.recipe else "Saved rolls"
        self.app.dialog = dialog(title, bool(naming) and naming, listed)

    def has_control(self, name: str) -> bool:
        return name == ROLL_NAME.name

    def change(self, name: str, value: str) -> None:  # noqa: ARG002
        self.name, self.problem = value, ""
        self._show()

    def submit(self, name: str) -> None:  # noqa: ARG002
        if not (self.recipe and self.app.dialog):  # the second of a double tap
            return
        try:
            called = self.name.strip() or self._usual_name()
            entry = saved_rolls.save(self.app.journal, self.current(), called, self.recipe)
        except Refusal as refusal:
            self.problem = refusal.shown
            self._show()
            return
        self.app.close()
        self.app.tell_of(entry.what, entry.id)

    def do_drop(self, name: str) -> None:
        self.app.close()
        if name in (character := self.current()).saved_rolls:
            entry = saved_rolls.remove(self.app.journal, character, name)
            self.app.tell_of(entry.what, entry.id)

    def _rolls(self, character: Character) -> Child:
        last, saved = saved_rolls.last(self.app.journal, character.id), character.saved_rolls
        rolls = [
            *((name, text, "saved") for name, text in saved.items()),
            *([("Again", last, "saved.unprinted")] if last and last not in saved.values() else []),
        ]
        labels = _labels(character) if rolls else {}
        return [
            _tile(name, _in_words(character, unpacked(text), labels), "saved_roll", text, kind)
            for name, text, kind in rolls
        ]

    def view(self, character: Character) -> Child:
        arms, powers = arms_of(character.rules), powers_of(self.app.journal, character)
        weapons = [_tile(arms.names[key], "Attack", "weapon", key) for key in arms.held(character)]
        feats = [
            _tile(title, detail, "her_feat", feat, "unprinted")
            for feat, (title, detail) in character.rules.persona.feats(character).items()
        ]
        change = bool(character.saved_rolls) and button(
            "Change", "saved_rolls", kind="bare", aria_label="Change the saved rolls"
        )
        add = not characters.is_extra(character.id) and h(
            "a.button.bare",
            icon("plus"),
            "Add a power",
            href=power_views.new_move_link(character, self.app.root),
        )
        hint = bool(character.others and not powers) and h("p.hint", power_views.FROM_A_TRAIT)
        return [
            _group(
                "Rolls and weapons", "her-rolls", [self._rolls(character), weapons, feats], change
            ),
            bool(powers or add)
            and _group("Powers", "her-powers", [hint, [_power(character, p) for p in powers]], add),
        ]
