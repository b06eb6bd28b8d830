"""Putting a value right in the preview, before the character is saved."""

from typing import Any

from dramatics.calculator.character import LONGEST_SPECIALTY, Character
from dramatics.calculator.stats import OTHERS, other_trait
from dramatics.importing.reading.findings import LEFT_OUT
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import AnyInput, Text

_SPECIALTY = "specialty_"
Field = tuple[AnyInput, Any]  # an input, and its value now


def fields_of(character: Character) -> dict[str, list[Field]]:
    """Everything that can be corrected, by heading."""
    game, ratings = character.rules, character.ratings()
    state = [field for track in game.tracks for field in track.controls(character)]
    details = [(field, ratings[field.name]) for field in game.details if field.name in ratings]
    specialties: list[Field] = [
        (Text(_SPECIALTY + name, game.sheet[name].label, LONGEST_SPECIALTY), text)
        for name, text in character.specialties.items()
    ]
    return {
        "": [(NAME, character.name)],
        "Who this is": game.persona.controls(character),
        **{
            heading: [(character.called(t), ratings[t.name]) for t in group]
            for heading, group in game.traits.items()
        },
        OTHERS: [(other_trait(label), dots) for label, dots in character.labelled().items()],
        "Condition": [*state, *details],
        "Specialties": specialties,
    }


def values_of(character: Character) -> dict[str, Field]:
    groups = fields_of(character).values()
    return {field.name: (field, value) for group in groups for field, value in group}


def corrected(character: Character, name: str, text: str) -> Character:
    """Raises a Refusal if the text does not suit the field."""
    field, _ = values_of(character).get(name, (None, None))
    if not field:
        return character
    if name.startswith(_SPECIALTY):
        specialties = {**character.specialties, name.removeprefix(_SPECIALTY): field.read(text)}
        return character._replace(specialties=specialties)
    if name == other_trait(field.label).name:
        return character.with_labelled(field.label, field.read(text) if text.strip() else 0)
    if any(field is fact for fact, _ in character.rules.persona.controls(character)):
        return character.rules.persona.edited(character, name, field.read(text))
    if not text.strip():
        return character._replace(traits={k: n for k, n in character.traits.items() if k != name})
    value = field.read(text)
    if name == NAME.name:
        return character._replace(name=value)
    for track in character.rules.tracks:
        if any(own.name == name for own, _ in track.controls(character)):
            return track.edited(character, name, value)
    return character.rated(name, int(value))


def answer_in(character: Character, about: str) -> str:
    """Which of a question's answers the character now has."""
    field, value = values_of(character).get(about, (None, None))
    if not field or (about in character.rules.sheet and about not in character.traits):
        return LEFT_OUT
    return field.write(value)


def finished(character: Character) -> Character:
    """As it will be saved. An emptied specialty kept its box until now."""
    for track in character.rules.tracks:
        character = track.within_limits(character)
    for label, dots in character.labelled().items():
        character = character if dots else character.without_labelled(label)
    return character._replace(specialties={k: t for k, t in character.specialties.items() if t})
