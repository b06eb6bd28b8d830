"""The characters in a calculator, and the one way into one."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.inputs.common import PARTY, POOL
from dramatics.inputs.kinds import OPP
from dramatics.inputs.link import Link
from dramatics.inputs.lists import Traits
from dramatics.inputs.places import MEMBERS, OTHER_SIDE, prefix_of
from dramatics.inputs.question import Question
from dramatics.journal.journal import Journal

Texts = Mapping[str, str]


class Cast:
    """Sheets as they are now, by place: "self", "p2" to "p8", and "opp"."""

    def __init__(self, journal: Journal, calculator: Calculator, ids: Texts) -> None:
        self.journal = journal
        self.calculator = calculator
        places = list(MEMBERS[:1] if calculator.together == "alone" else MEMBERS)
        if calculator.has_opponent:
            places.append(OTHER_SIDE)
        self.playing: dict[str, Character] = {}
        for who in places:
            found = characters.find(journal, ids.get(who, ""))
            if found and found.game == calculator.game_id and found.id not in self.ids.values():
                self.playing[who] = found

    @property
    def ids(self) -> dict[str, str]:
        return {who: character.id for who, character in self.playing.items()}

    @property
    def ours(self) -> list[str]:
        return [key for who, key in self.ids.items() if who != OTHER_SIDE]

    def fill(self, texts: Texts) -> dict[str, str]:
        """What their sheets put into the calculator, which has `texts` so far."""
        if not self.playing:
            return {}
        known = {**settings.house_rules(self.journal, self.calculator.game_id), **texts}
        return {
            name: text
            for who, character in self.playing.items()
            for name, text in character.fill(self.calculator, prefix_of(who), known).items()
        }

    def setting(self, texts: Texts) -> dict[str, str]:
        """What having them there means: the size of the party, and traits in place of a pool."""
        setting = {PARTY.name: str(len(self.ours))} if len(self.ours) > 1 else {}
        for prefix in {OPP if who == OTHER_SIDE else "" for who in self.playing}:
            traits = self.calculator.inputs.get(f"{prefix}traits")
            bare = texts.get(prefix + POOL.name)
            if isinstance(traits, Traits) and not (bare or texts.get(traits.name)):
                setting[traits.name] = traits.write(tuple(traits.usual))
        return setting


def seated(ours: list[str], theirs: str = "") -> dict[str, str]:
    ids = dict(zip(MEMBERS, ours, strict=False))
    return ids | {OTHER_SIDE: theirs} if theirs else ids


class Opening(NamedTuple):
    link: Link
    cast: dict[str, str]
    filled: dict[str, str]  # what their sheets gave


def way_in(
    journal: Journal,
    calculator: Calculator,
    given: Texts | None = None,
    *,
    cast: Texts | None = None,
    start: Texts | None = None,
) -> Opening:
    """Every way into a calculator: `start`, the table's rules, the sheets, and then `given`.

    Each outranks the one before. With no `cast`, it is whoever was last chosen.
    """
    game_id, given = calculator.game_id, given or {}
    ids = settings.cast(journal, game_id) if cast is None else cast
    found = Cast(journal, calculator, ids)
    if cast is None:
        ours = found.ours  # which closes up behind anyone who has been deleted
        if len(ours) > 1 and not calculator.rule(Question(calculator.inputs, {})).attempt:
            ours = ours[:1]  # with nothing to roll, it is one person's business
        found = Cast(journal, calculator, seated(ours, ids.get(OTHER_SIDE, "")))
    rules = {name: text for name, text in settings.house_rules(journal, game_id).items() if text}
    texts = {**(start or {}), **rules}
    texts |= found.setting({**texts, **given})
    filled = found.fill({**texts, **given})
    link = calculator.link({**texts, **filled, **given})
    return Opening(link, found.ids, filled)


def by_hand(
    journal: Journal, calculator: Calculator, texts: Texts, filled: Texts
) -> dict[str, str]:
    """The inputs that came neither from a sheet nor from the table's rules."""
    usual = {**settings.house_rules(journal, calculator.game_id), **filled}
    theirs, ours = dict(calculator.link(usual).pairs), dict(calculator.link(texts).pairs)
    own = {name: text for name, text in ours.items() if theirs.get(name) != text}
    for name in theirs.keys() - ours.keys():
        if field := calculator.field(name):
            own[name] = "" if field.looked_up else field.write(field.default)
    return own
