"""The characters in a calculator, and the one way into one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.calculator.helping import (
    dice_of,
    helpers_field,
    traits_to_roll,
    without_example_helpers,
)
from dramatics.calculator.merits import MERITS
from dramatics.chronicle import characters, settings
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.sources import Owners, Sources, Texts
from dramatics.inputs.common import PARTY, POOL
from dramatics.inputs.kinds import OPP
from dramatics.inputs.link import Link
from dramatics.inputs.lists import HELPER_NAMES, Traits
from dramatics.inputs.places import HELPING, MEMBERS, OTHER_SIDE, PLACES, prefix_of
from dramatics.inputs.question import Question

IS_AWAY = "is away tonight"


def why_not(journal: Journal, calculator: Calculator, character: Character) -> str:
    """Why she is left out of a feat, to follow her name. Empty if she is not."""
    return IS_AWAY if characters.is_away(journal, character.id) else calculator.unfit(character)


class Cast:
    """Sheets as they are now. `playing` are by place: "self", "p2" to "p8", and "opp".

    `ids` may also name helpers, by the places in `HELPING`. Nobody has two places.
    """

    def __init__(self, journal: Journal, calculator: Calculator, ids: Texts) -> None:
        self.journal = journal
        self.calculator = calculator
        places = list(MEMBERS[:1] if calculator.together == "alone" else MEMBERS)
        if calculator.has_sides:
            places = list(PLACES)
        if calculator.has_opponent:
            places.append(OTHER_SIDE)
        if helpers_field(calculator):
            places += HELPING
        self.ids: dict[str, str] = {}
        self.deleted: dict[str, str] = {}  # ids by place. Their dots may still be in the inputs
        self.playing: dict[str, Character] = {}
        self.helpers: list[Character] = []  # with those who cannot help just now
        for who in filter(ids.get, places):
            found = characters.find(journal, ids[who])
            if not found:
                self.deleted[who] = ids[who]
            elif found.game == calculator.game_id and found.id not in self.ids.values():
                self.ids[who] = found.id
                if who in HELPING:
                    self.helpers.append(found)
                else:
                    self.playing[who] = found

    @property
    def chosen(self) -> dict[str, str]:
        """The ids by place, with any who have been deleted since."""
        return self.ids | self.deleted

    @property
    def ours(self) -> list[str]:
        return [key for who, key in self.ids.items() if who in MEMBERS]

    def why_not(self, character: Character) -> str:
        return why_not(self.journal, self.calculator, character)

    @cached_property
    def helping(self) -> list[Character]:
        return [each for each in self.helpers if not self.why_not(each)]

    def fill(self, texts: Texts) -> dict[str, str]:
        """What their sheets put into the calculator, which has `texts` so far."""
        if not self.ids:
            return {}
        known = {**settings.house_rules(self.journal, self.calculator.game_id), **texts}
        filled = {
            name: text
            for who, character in self.playing.items()
            for name, text in character.fill(self.calculator, prefix_of(who), known).items()
        }
        if self.helpers and (field := helpers_field(self.calculator)):
            traits = traits_to_roll(self.calculator, filled | known)
            helping = self.helping if traits else []
            filled[field.name] = field.write(tuple(dice_of(e, traits, field) for e in helping))
            filled[HELPER_NAMES.name] = HELPER_NAMES.write(tuple(each.name for each in helping))
        return filled

    def retapped(self, given: Texts) -> dict[str, str]:
        """Keep the story Merits that were tapped for a roll, over her others as they are now."""
        texts = dict(given)
        for who, sheet in self.playing.items():
            name = prefix_of(who) + MERITS
            were = sheet.rules.merits.or_default(given[name]) if given.get(name) else ()
            if tapped := [merit for merit in were if merit.when and merit in sheet.her_merits()]:
                texts[name] = sheet.merits_in_a_roll(tapped)
        return texts

    def setting(self, texts: Texts) -> dict[str, str]:
        """What having them there means: the size of the party, and traits in place of a pool."""
        setting = {PARTY.name: str(len(self.ours))} if len(self.ours) > 1 else {}
        for prefix in {OPP if who == OTHER_SIDE else "" for who in self.ids}:
            setting |= usual_traits(self.calculator, prefix, texts)
        return setting

    def sources(self, given: Texts, start: Texts, owners: Owners) -> Sources:
        """Take `start`, the table's rules, the sheets and `given`, each over the one before."""
        calculator, given = self.calculator, self.retapped(given)
        house_rules = settings.house_rules(self.journal, calculator.game_id)
        rules = {name: text for name, text in house_rules.items() if text}
        start = {name: text for name, text in start.items() if name not in rules}
        if self.ids:
            start = without_example_helpers(calculator, start)
        if calculator.has_sides:  # whoever takes an example's place does not take her weapon
            theirs = {prefix_of(who) + name for who in self.playing for name in calculator.personal}
            start = {name: text for name, text in start.items() if name not in theirs}
        start |= self.setting({**start, **given})
        sheets = self.fill({**start, **rules, **given})
        return Sources(rules, {}, start, {}).following(sheets).typing(given).owned_by(owners)


def usual_traits(calculator: Calculator, prefix: str, texts: Texts) -> dict[str, str]:
    """Something for a sheet to fill, where a side has named neither a pool nor traits."""
    traits = calculator.inputs.get(f"{prefix}traits")
    if not isinstance(traits, Traits) or texts.get(prefix + POOL.name) or texts.get(traits.name):
        return {}
    return {traits.name: traits.write(tuple(traits.usual))}


def seated(ours: Sequence[str], theirs: str = "", helpers: Sequence[str] = ()) -> dict[str, str]:
    ids = dict(zip(MEMBERS, ours, strict=False)) | dict(zip(HELPING, helpers, strict=False))
    return ids | {OTHER_SIDE: theirs} if theirs else ids


class Sifted(NamedTuple):
    """The ids of those who were chosen for a feat."""

    trying: list[str]
    left_out: list[str]


def sifted(journal: Journal, calculator: Calculator, chosen: Sequence[str]) -> Sifted:
    """Leave out of a party whoever cannot try. Someone alone stays, and is told why not."""
    found = filter(None, (characters.find(journal, key) for key in dict.fromkeys(chosen)))
    people = [each for each in found if each.game == calculator.game_id]
    out = [e.id for e in people if len(people) > 1 and why_not(journal, calculator, e)]
    return Sifted([each.id for each in people if each.id not in out][: len(MEMBERS)], out)


def last_chosen(journal: Journal, calculator: Calculator) -> tuple[dict[str, str], list[str]]:
    """Whom a calculator opens with, by place, and whom it leaves out."""
    last = settings.cast(journal, calculator.game_id)
    chosen = [key for who, key in last.items() if who in MEMBERS]
    # Whoever of the Storyteller's joined the party for one feat does not follow it to the next.
    chosen = [key for key in chosen if characters.in_the_party(journal, key)] or chosen
    trying, left_out = sifted(journal, calculator, chosen)
    if len(trying) == 1 and characters.is_away(journal, trying[0]):
        trying, left_out = [], trying
    rival = characters.find(journal, last.get(OTHER_SIDE, ""))
    if not (left_out or trying[1:] or rival):
        return seated(trying), []
    usual = calculator.rule(Question(calculator.inputs, {}))
    alone = calculator.together == "alone" and not calculator.has_sides
    if trying and (alone or not usual.attempt):
        trying, left_out = trying[:1], []  # it is one person's business
    # Someone who is down can still be hurt, but opposes nobody.
    gone = rival and (rival.rules.health.dead(rival) or (rival.down and not usual.peril))
    theirs = rival.id if rival and not (gone or characters.is_away(journal, rival.id)) else ""
    return seated(trying, theirs), left_out


def sources_of(journal: Journal, calculator: Calculator, texts: Texts, sheets: Texts) -> Sources:
    """Of a link's inputs, given what its people's sheets put there."""
    rules = settings.house_rules(journal, calculator.game_id)
    return Sources(rules, sheets, {}, {}).showing(calculator, texts)


class Opening(NamedTuple):
    link: Link
    cast: dict[str, str]
    sources: Sources
    left_out: list[str]


def way_in(
    journal: Journal,
    calculator: Calculator,
    given: Texts | None = None,
    *,
    cast: Texts | None = None,
    start: Texts | None = None,
    owners: Owners | None = None,
) -> Opening:
    """Open a calculator. With no `cast`, it is for whoever was last chosen."""
    ids, left_out = last_chosen(journal, calculator) if cast is None else (cast, [])
    people = Cast(journal, calculator, ids)
    sources = people.sources(given or {}, start or {}, owners or {})
    return Opening(calculator.link(sources.texts()), people.chosen, sources, left_out)
