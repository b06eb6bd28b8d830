"""A character sheet, to edit."""

from collections.abc import Callable

from dramatics import catalog
from dramatics.calculator.inputs import Count, Text
from dramatics.play.characters import LONGEST_SPECIALTY, NAME, Character
from dramatics.views.html import Html, h
from dramatics.views.parts import button, close_button, fold, page, row

SPECIALTY_OF = "specialty_of"
SPECIALTY = Text("specialty", "Specialty", LONGEST_SPECIALTY)
WILLPOWER_LEFT = Count("willpower_left", "Willpower left", 0, (0, 10))


def sheet_page(character: Character, control: Callable[[str], Html]) -> Html:
    game = catalog.game(character.game)
    labels = {name: trait.label for name, trait in game.sheet.items()}
    specialties = [
        h(
            "div.heading",
            h("p", f"{labels.get(name, name)}: {text}"),
            close_button(f"Remove {text}", "remove_specialty", name),
        )
        for name, text in character.specialties.items()
    ]
    groups = [
        fold(f"group-{number}", heading, [control(t.name) for t in traits], opened=not number)
        for number, (heading, traits) in enumerate(game.traits.items())
    ]
    sheet = h(
        "div.sheet",
        row(
            button("Play as", "play", kind="primary"),
            button("Share", "share"),
            button("Delete", "delete"),
        ),
        [control(field.name) for field in (NAME, *game.condition, WILLPOWER_LEFT)],
        groups,
        fold(
            "specialties",
            "Specialties",
            specialties,
            control(SPECIALTY_OF),
            control(SPECIALTY.name),
            row(button("Add the specialty", "submit", SPECIALTY.name)),
            in_use=len(specialties),
        ),
    )
    return page(character.name, "Changes are saved as you make them.", sheet)
