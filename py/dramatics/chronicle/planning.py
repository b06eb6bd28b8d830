"""From a calculator's inputs to a step that can be kept, and back again on another night."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.chronicle import cast, characters
from dramatics.chronicle.cast import Opening, way_in
from dramatics.chronicle.plans import Person, Planned
from dramatics.inputs.common import NAME, PARTY, RESULT, RESULT_ID, SCENE, WILLPOWER_LEFT
from dramatics.inputs.link import Link
from dramatics.inputs.places import MEMBERS, prefix_of
from dramatics.inputs.refusal import Refusal
from dramatics.journal.journal import Journal

_NOT_KEPT = {field.name for field in (*RESULT, RESULT_ID, SCENE)}


def planned(
    key: str,
    calculator: Calculator,
    own: Mapping[str, str],
    sheets: Mapping[str, Character],
    size: int,
) -> Planned:
    """`own` is what no sheet gave, and `size` is how many try."""
    texts = {name: text for name, text in own.items() if name not in _NOT_KEPT}
    people = []
    for who in MEMBERS[:size]:
        prefix, sheet = prefix_of(who), sheets.get(who)
        hers = {n: texts.pop(prefix + n) for n in calculator.personal if prefix + n in texts}
        name = sheet.name if sheet else hers.get(NAME.name, "")
        people.append(Person(sheet.id if sheet else "", name, hers))
    if calculator.together != "alone":  # the party is whoever can come on the night
        texts = {n: text for n, text in texts.items() if n in calculator.inputs and n != PARTY.name}
    others = {who: Person(e.id, e.name) for who, e in sheets.items() if who not in MEMBERS[:size]}
    return Planned(key, calculator.id, texts, people, others)


def calculator_of(game_id: str, step: Planned) -> Calculator:
    return catalog.find(Link.to(f"{game_id}/{step.feat}", step.texts))


class StepTonight(NamedTuple):
    """A step as it stands tonight."""

    calculator: Calculator
    opening: Opening
    people: Sequence[Person]  # those who take it, by place
    missing: Sequence[Person]  # those who cannot
    notes: Sequence[str]  # why not


def why_not(journal: Journal, calculator: Calculator, person: Person) -> str:
    """What keeps her from a step tonight, as a sentence without its end."""
    if not person.id:
        return ""
    if not (sheet := characters.find(journal, person.id)):
        return f"{person.name} has been deleted"
    why = cast.why_not(journal, calculator, sheet)
    return why and f"{sheet.name} {why}"


def seating(journal: Journal, game_id: str, step: Planned) -> StepTonight:
    """A party goes on without whoever cannot come. If nobody can, the step keeps its people."""
    calculator = calculator_of(game_id, step)
    reasons = [why_not(journal, calculator, each) for each in step.people]
    here = [each for each, why in zip(step.people, reasons, strict=True) if not why]
    missing = [each for each, why in zip(step.people, reasons, strict=True) if why]
    then = ", and is left out." if here else ". The step needs someone else."
    notes = [why + then for why in reasons if why]
    notes += [
        f"{each.name} has been deleted, and no longer counts here."
        for each in step.others.values()
        if not characters.find(journal, each.id)
    ]
    people = here or step.people
    given = dict(step.texts) | ({PARTY.name: str(len(people))} if len(people) > 1 else {})
    ids = {who: each.id for who, each in step.others.items()}
    for who, person in zip(MEMBERS, people, strict=False):
        hers = _within_her_means(person.texts, characters.find(journal, person.id))
        given |= {prefix_of(who) + name: text for name, text in hers.items()}
        ids[who] = person.id
    opening = way_in(journal, calculator, given, cast=ids)
    return StepTonight(calculator, opening, people, missing, notes)


def _within_her_means(texts: Mapping[str, str], sheet: Character | None) -> Mapping[str, str]:
    """Willpower set aside for a step is never more than she has tonight."""
    name = WILLPOWER_LEFT.name
    with suppress(Refusal):
        if sheet and name in texts and WILLPOWER_LEFT.read(texts[name]) > int(sheet.offers()[name]):
            return {each: text for each, text in texts.items() if each != name}
    return texts
