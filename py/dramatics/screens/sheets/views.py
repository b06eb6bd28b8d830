"""A character sheet, to edit."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.character import LONGEST_SPECIALTY, Character, Rated
from dramatics.calculator.stats import OTHERS
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import AnyInput, Text
from dramatics.inputs.link import Link
from dramatics.inputs.numbers import squeezed
from dramatics.screens.sheets.lists import ADDING, MERITS, lists_of, merit_ratings
from dramatics.screens.sheets.roster_views import glance
from dramatics.screens.widgets.gauges import sheet_link
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, close_button, fold_on_demand, page, row

SPECIALTY_OF = "specialty_of"
SPECIALTY = Text("specialty", "Specialty", LONGEST_SPECIALTY)
MENU = "menu_"  # before a text box's name: the menu that fills it
Control = Callable[[str], Html]


def fold_key(heading: str) -> str:
    return f"group-{squeezed(heading)}"


def done(character: Character, root: str) -> Html:
    return h("a.button.primary", "Done", href=sheet_link(character, root))


def _of_tracks(character: Character, section: str) -> list[AnyInput]:
    fields = (field for track in character.rules.tracks for field, _ in track.controls(character))
    return [field for field in fields if field.section == section]


def _condition(character: Character, control: Control) -> Child:
    return [control(field.name) for field in _of_tracks(character, "main")]


class SheetForm(NamedTuple):
    """The editor's folds. Each tells what is in it, and is not built until it is opened."""

    character: Character
    groups: Mapping[str, Sequence[Rated]]
    control: Control
    texts: Mapping[str, str]  # what each box holds
    unfolded: Collection[str]
    root: str

    def _fold(self, heading: str, held: Iterable[str], body: Callable[[], Child]) -> Html:
        key, summary = fold_key(heading), ", ".join(held)
        title = h("span", heading, bool(summary) and h("span.dots-line", summary))
        return fold_on_demand(key, title, key in self.unfolded and body(), 0, key in self.unfolded)

    def _with_menu(self, field: AnyInput, key: str, *more: Child) -> Html:
        """Draw a box that takes any words, beside a menu of the usual ones."""
        usual = self.character.rules.persona.suggestions(key)
        chosen = self.texts.get(field.name)
        options = [h("option", text, value=text, selected=text == chosen) for text in usual]
        menu = bool(usual) and h(
            "select",
            h("option", "Choose", value="", selected=chosen not in usual),
            options,
            name=MENU + field.name,
            id=f"in-{MENU}{field.name}",
            aria_label=f"{field.label}: choose from a list",
        )
        return h("div.adding", self.control(field.name), menu and h("span.menu", menu), more)

    def _adding(self, heading: str) -> Child:
        if not (field := lists_of(self.character).get(heading)):
            return None
        box = ADDING[field]
        add = button("Add", "submit", box.name, aria_label=f"Add it to {heading}")
        return self._with_menu(box, field, add)

    def _who(self) -> Child:
        persona = self.character.rules.persona
        fields = [field for field, _ in persona.controls(self.character)]
        return bool(fields) and self._fold(
            persona.heading,
            [text for field in fields if (text := self.texts[field.name])],
            lambda: [self._with_menu(field, field.name) for field in fields],
        )

    def _rating(self, heading: str, rated: Rated) -> Child:
        label, control = rated.trait.label, self.control(rated.trait.name)
        remove = close_button(f"Remove {label}", "remove_other", label)
        if heading == OTHERS:
            roll = button("Roll", "roll_other", label, aria_label=f"Roll {label}")
            return h("div.other-trait", control, row(roll, remove))
        if not rated.dots and label in self.character.labelled():
            return [control, row(button(f"Remove {label}", "remove_other", label))]
        subheading = self.character.rules.persona.subheadings.get(rated.trait.name)
        return [subheading and h("p.minor", subheading), control]

    def _group(self, heading: str) -> Html:
        group = self.groups.get(heading, ())

        def body() -> Child:
            hint = self.character.rules.persona.hint(self.character, heading)
            ratings = [self._rating(heading, rated) for rated in group]
            return [bool(hint) and h("p.hint", hint), ratings, self._adding(heading)]

        return self._fold(heading, [f"{trait.label} {dots}" for trait, dots in group if dots], body)

    def _own_merit(self, key: str) -> str:
        return self.root + str(Link.to("characters", {"merit": key, "for": self.character.id}))

    def _what_it_does(self, held: str) -> Html:
        merit = self.character.rules.merits.on_a_sheet(held)
        told = " ".join(f"{words.rstrip('.')}." for words in (merit.summary, merit.note) if words)
        label = "Change what it does" if merit.applies_to else "Say what it does"
        change = not merit.id and h("a.button.link", label, href=self._own_merit(merit.key))
        return h("p.hint", told, " ", change)

    def _merits(self) -> Html:
        def body() -> Child:
            rows = [
                h(
                    "div.merit",
                    self.control(field.name),
                    close_button(f"Remove {field.label}", "remove_merit", key),
                    self._what_it_does(key),
                )
                for field, _, _, key in merit_ratings(self.character)
            ]
            own = h("a.button", "Make your own", href=self._own_merit("new"))
            hint = h("p.hint", "Any name will do. A Flaw’s points are below 0.")
            return [rows, self._adding(MERITS), hint, row(own)]

        return self._fold(MERITS, self.character.merit_names().values(), body)

    def _specialties(self) -> Child:
        labels = {name: trait.label for name, trait in self.character.rules.sheet.items()}
        return [
            [
                h(
                    "div.heading",
                    h("p", f"{labels.get(name, name)}: {text}"),
                    close_button(f"Remove {text}", "remove_specialty", name),
                )
                for name, text in self.character.specialties.items()
            ],
            self.control(SPECIALTY_OF),
            self.control(SPECIALTY.name),
            row(button("Add the specialty", "submit", SPECIALTY.name)),
        ]

    def _deriving(self, field: AnyInput) -> Child:
        """Offer to let her traits give a figure that was set by hand."""
        character = self.character
        if field.name not in character.traits:
            return None
        derived = character.rules.derive(character.ratings()).get(field.name)
        label = f"Let {field.label} follow her traits ({derived})"
        return derived is not None and row(button(label, "derive", field.name))

    def _details(self) -> Child:
        fields = (*self.character.rules.details, *_of_tracks(self.character, "modifiers"))
        return [[self.control(field.name), self._deriving(field)] for field in fields]

    def view(self) -> Child:
        character = self.character
        headings = dict.fromkeys([*self.groups, *character.rules.persona.lists])
        return [
            self.control(NAME.name),
            self._who(),
            [self._group(heading) for heading in headings if heading != OTHERS],
            self._merits(),
            self._fold("Specialties", character.specialties.values(), self._specialties),
            self._group(OTHERS),
            self._fold("Kind, armor and more", (), self._details),
            h("div.condition", _condition(character, self.control)),
        ]


def rare_actions(copying: str, checking: str, *, may_delete: bool) -> Html:
    """`copying` and `checking` are addresses, or empty if they are not on offer."""
    return row(
        bool(checking) and h("a.button", "Check against the budgets", href=checking),
        button("Share", "share"),
        bool(copying)
        and h("a.button", "Copy", href=copying, aria_label="Copy to another chronicle"),
        may_delete and button("Delete", "delete", data_once=True),
    )


def extra_page(character: Character, control: Control, root: str, *, worn: bool) -> Html:
    actions = row(
        button("Copy to my roster", "keep", data_once=True),
        worn and button("Start with a fresh one", "fresh"),
    )
    condition = h("div.sheet", _condition(character, control))
    return page(
        "A ready-made extra",
        "Attributes not shown are 2.",
        row(done(character, root)),
        glance(character, {}),
        condition,
        actions,
    )


def missing_page(root: str) -> Html:
    return page(
        "No such character",
        "She has been deleted, or is kept somewhere else.",
        row(
            h("a.button.primary", "Characters", href=f"{root}characters/"),
            h("a.button", "The bin", href=f"{root}bin/"),
        ),
    )
