"""A character sheet, to edit."""

from collections.abc import Callable, Collection, Sequence

from dramatics.calculator.character import LONGEST_SPECIALTY, Character
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import AnyInput, Text
from dramatics.screens.powers import other_traits
from dramatics.screens.sheets.roster_views import glance
from dramatics.screens.widgets.gauges import sheet_link
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, close_button, fold_on_demand, page, row

SPECIALTY_OF = "specialty_of"
SPECIALTY = Text("specialty", "Specialty", LONGEST_SPECIALTY)
Control = Callable[[str], Html]


def _of_tracks(character: Character, section: str) -> list[AnyInput]:
    fields = (field for track in character.rules.tracks for field, _ in track.controls(character))
    return [field for field in fields if field.section == section]


def _condition(character: Character, control: Control) -> Child:
    return [control(field.name) for field in _of_tracks(character, "main")]


def _done(character: Character, root: str) -> Html:
    return row(h("a.button.primary", "Done", href=sheet_link(character, root)))


def _specialties(character: Character, control: Control) -> Child:
    labels = {name: trait.label for name, trait in character.rules.sheet.items()}
    return [
        [
            h(
                "div.heading",
                h("p", f"{labels.get(name, name)}: {text}"),
                close_button(f"Remove {text}", "remove_specialty", name),
            )
            for name, text in character.specialties.items()
        ],
        control(SPECIALTY_OF),
        control(SPECIALTY.name),
        row(button("Add the specialty", "submit", SPECIALTY.name)),
    ]


def _deriving(character: Character, field: AnyInput) -> Child:
    """Under a figure that her traits would give, if it had not been set by hand."""
    if field.name not in character.traits:
        return None
    derived = character.rules.derive(character.ratings()).get(field.name)
    label = f"Let {field.label} follow her traits ({derived})"
    return derived is not None and row(button(label, "derive", field.name))


def sheet_page(
    character: Character,
    control: Control,
    unfolded: Collection[str],
    whose: Child,
    root: str,
    copying: str = "",
) -> Html:
    """`copying` is where she can be copied to another chronicle, if there is one."""
    game = character.rules

    def group(key: str, title: str, fields: Sequence[AnyInput]) -> Html:
        body = key in unfolded and [[control(f.name), _deriving(character, f)] for f in fields]
        return fold_on_demand(key, title, body, 0, key in unfolded)

    listing = "specialties" in unfolded
    sheet = h(
        "div.sheet",
        control(NAME.name),
        [group(f"group-{n}", *each) for n, each in enumerate(game.traits.items())],
        other_traits.fold(character, control, opened=other_traits.FOLD in unfolded),
        fold_on_demand(
            "specialties",
            "Specialties",
            listing and _specialties(character, control),
            len(character.specialties),
            listing,
        ),
        _condition(character, control),
        group(
            "details", "Kind, armor and more", [*game.details, *_of_tracks(character, "modifiers")]
        ),
    )
    actions = row(
        button("Share", "share"),
        bool(copying)
        and h("a.button", "Copy", href=copying, aria_label="Copy to another chronicle"),
        button("Delete", "delete", data_once=True),
    )
    lede = "Changes are saved as you make them."
    return page(character.name, lede, _done(character, root), sheet, whose, actions)


def extra_page(character: Character, control: Control, root: str, *, worn: bool) -> Html:
    actions = row(
        button("Copy to my roster", "keep", data_once=True),
        worn and button("Start with a fresh one", "fresh"),
    )
    condition = h("div.sheet", _condition(character, control))
    return page(
        "A ready-made extra",
        "Attributes not shown are 2.",
        _done(character, root),
        glance(character),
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
