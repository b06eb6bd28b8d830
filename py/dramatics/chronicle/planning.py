"""From a calculator's inputs to a step that can be kept, and back again on another night."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.chronicle import cast, characters, plan_helpers
from dramatics.chronicle.cast import Opening, way_in
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.plans import Person, Planned
from dramatics.chronicle.sources import UNKNOWN, Owners
from dramatics.inputs.common import NAME, NOTE, PARTY, RESULT, RESULT_ID, SCENE, WILLPOWER_LEFT
from dramatics.inputs.link import Link
from dramatics.inputs.places import HELPING, MEMBERS, owner_of, prefix_of
from dramatics.inputs.refusal import Refusal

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
    texts = plan_helpers.without(calculator, texts, [sheet.name for sheet in sheets.values()])
    return Planned(key, calculator.id, texts, people, others)


def owned_by(step: Planned, owners: Owners) -> Planned:
    """Note whose sheets a step's texts came from. Its people may change places later."""
    by_name: dict[str, list[str]] = {}
    for name, ids in owners.items():
        by_name.setdefault(owner_of(name)[1], []).extend(ids)
    return step._replace(owners=by_name)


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
    for who, other in step.others.items():
        if not characters.find(journal, other.id):
            then = ", and does not help." if who in HELPING else ". The step needs someone else."
            notes.append(f"{other.name} has been deleted{then}")
        elif who in HELPING and why_not(journal, calculator, other):
            notes.append(f"{why_not(journal, calculator, other)}, and does not help.")
    people = here or step.people
    given = dict(step.texts) | ({PARTY.name: str(len(people))} if len(people) > 1 else {})
    ids = {who: each.id for who, each in step.others.items()}
    for who, person in zip(MEMBERS, people, strict=False):
        hers = _within_her_means(person.texts, characters.find(journal, person.id))
        given |= {prefix_of(who) + name: text for name, text in hers.items()}
        ids[who] = person.id
    given = _with_every_helper(cast.Cast(journal, calculator, ids), given)
    opening = way_in(journal, calculator, given, cast=ids, owners=_owners(step, given))
    return StepTonight(calculator, opening, people, missing, notes)


def _owners(step: Planned, given: Mapping[str, str]) -> Owners:
    """Say whose sheets a step's texts came from. One that never noted that may have anyone's."""
    if step.owners is None:
        return {name: [UNKNOWN] for name in given if name not in (PARTY.name, NOTE.name)}
    owners = {name: step.owners.get(owner_of(name)[1]) for name in given}
    return {name: sheets for name, sheets in owners.items() if sheets}


def _with_every_helper(found: cast.Cast, given: dict[str, str]) -> dict[str, str]:
    """Put the helpers who are only a name after those who have a sheet. Nobody counts twice."""
    calculator = found.calculator
    names = [sheet.name for sheet in (*found.playing.values(), *found.helpers)]
    given = plan_helpers.without(calculator, given, names)
    only_named = plan_helpers.named_in(calculator, given)
    if not only_named:
        return given
    with_sheets = plan_helpers.named_in(calculator, found.fill(given))
    return given | plan_helpers.as_inputs(calculator, with_sheets + only_named)


def _within_her_means(texts: Mapping[str, str], sheet: Character | None) -> Mapping[str, str]:
    """Willpower set aside for a step is never more than she has tonight."""
    name = WILLPOWER_LEFT.name
    with suppress(Refusal):
        if sheet and name in texts and WILLPOWER_LEFT.read(texts[name]) > int(sheet.offers()[name]):
            return {each: text for each, text in texts.items() if each != name}
    return texts
