"""The calculator of a whole fight: two sides of up to eight, each fighter with her own inputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar

from dramatics.attempts.fight import WholeFight
from dramatics.attempts.fighter import Contender, Lineup
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer
from dramatics.calculator.calculator import Calculator, Parsed, Reading
from dramatics.calculator.combat.combatant import Combatant, title_of
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Play, Result
from dramatics.calculator.solution import Composite
from dramatics.inputs.common import NAME, NOTE, PARTY, RESULT_ID, ROLLED, ROUNDS, SCENE
from dramatics.inputs.kinds import AnyInput, Count
from dramatics.inputs.link import Link
from dramatics.inputs.lists import Places
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.places import FOES, MEMBERS, PLACES, SELF, owner_of, prefix_of
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.words import count, listed

T = TypeVar("T")
IN_THE_PARTY = Count(PARTY.name, "In the party", 1, PARTY.limits)
HOW_MANY_FOES = Count("foes", "Foes", 1, PARTY.limits)
SIZES = {MEMBERS: IN_THE_PARTY, FOES: HOW_MANY_FOES}
MOST_ROUNDS = ROUNDS.but(label="Rounds, at most", default=5, limits=(1, 20), section="main")
ORDER = Places(
    "order",
    "Order of acting",
    hint="By initiative rating, unless you list their places: self, p2, opp, opp2.",
)
_BESIDE_THE_POINT = (ROLLED.name, NOTE.name, SCENE.name, RESULT_ID.name)
TACTICS = (
    "Everyone stands and attacks, with no defence, specialty or Willpower. Each side gangs up on "
    "the first of the other who is still standing."
)
THE_TACTICS = [
    Reading(
        f"A forecast needs tactics. {TACTICS} That is the worst case for whoever stands first, so "
        "choose who does. Someone with no health boxes left is down, and the fight ends when a "
        "whole side is."
    ),
    Reading(
        "They act in the same order every round: by initiative rating at the start, with no die. "
        "Ties go to the party, and then to whoever stands nearer the front."
    ),
]


def by_place(named: Mapping[str, T]) -> dict[str, dict[str, T]]:
    """Each one's inputs, under their plain names. The shared ones are with the first's."""
    placed: dict[str, dict[str, T]] = {who: {} for who in PLACES}
    for name, value in named.items():
        who, own = owner_of(name)
        placed[who][own] = value
    return placed


def _blamed(refusal: Refusal, who: str, name: str) -> Refusal:
    return refusal.within(f"{title_of(who, name)}:", refusal.name)


class Sides(Composite):
    """`own` are the inputs that each fighter has, and `shared` those of the whole fight."""

    has_sides = True

    def __init__(
        self,
        attack: Calculator,
        combatant: type[Combatant],
        *,
        own: Sequence[AnyInput],
        shared: Sequence[AnyInput] = (),
        text: Sequence[str | Reading],
        example: Mapping[str, object],
    ) -> None:
        rules = [field for field in attack.inputs.values() if field.section == "house"]
        personal = [field.but(personal=True) for field in own]
        super().__init__(
            f"{attack.game_id}/fight",
            "Fight odds",
            "Is it too deadly? The exact odds of a whole fight, up to eight a side.",
            [*SIZES.values(), MOST_ROUNDS, *shared, ORDER, NAME, *personal, *rules, ROLLED],
            self._answer,
            keywords="combat battle encounter deadly balance sides foes enemies ambush skirmish",
            text=[*THE_TACTICS, *text],
            example=example,
        )
        self.attack, self.combatant = attack, combatant

    def field(self, name: str) -> AnyInput | None:
        who, own = owner_of(name)
        if who == SELF or name in self._twins:
            return self.inputs.get(name) or self._twins.get(name)
        if own not in self.personal:
            return None
        first = self.inputs[own]
        resets = [prefix_of(who) + each for each in first.resets]
        return self._twins.setdefault(name, first.but(name=name, resets=resets))

    def _meant(self, typed: str) -> AnyInput | None:
        if found := self.field(typed):
            return found
        word = squeezed(typed)
        splits = [(SELF, word), *((who, word.removeprefix(who)) for who in PLACES[1:])]
        names = (prefix_of(who) + self._names[own] for who, own in splits if own in self._names)
        return self.field(next(names, ""))

    def parse(self, pairs: Sequence[tuple[str, str]], units: str = "printed") -> Parsed:
        parsed = super().parse(pairs, units)
        for number, problem in enumerate(parsed.problems):
            who, own = owner_of(problem.name)
            if own in self.personal:
                name = parsed.values.get(prefix_of(who) + NAME.name, "")
                parsed.problems[number] = _blamed(problem, who, name)
        return parsed

    def link(self, texts: Mapping[str, object]) -> Link:
        """The fight's own inputs and the first fighter's, and then each other one's in turn."""
        pairs = []
        for who, hers in by_place(texts).items():
            pairs += [
                (prefix_of(who) + own, text)
                for own, text in super().link(hers).pairs
                if who == SELF or own in self.personal
            ]
        return Link(self.path, tuple(pairs))

    def places(self, given: Mapping[str, Any]) -> list[str]:
        """Of those who are in the fight: the party's, and then the foes'."""
        return [who for side, size in SIZES.items() for who in side[: given.get(size.name, 1)]]

    def asking(self, who: str, ask: Question) -> Question:
        """One fighter's inputs and the shared ones, under their plain names."""
        prefix, given = prefix_of(who), ask.given
        shared = {n: given[n] for n, f in self.inputs.items() if n in given and not f.personal}
        hers = {name: given[prefix + name] for name in self.personal if prefix + name in given}
        return Question(self.inputs, shared | hers, ask.units)

    def names(self, ask: Question) -> dict[str, str]:
        given = ask.given
        return {w: title_of(w, given.get(prefix_of(w) + NAME.name, "")) for w in self.places(given)}

    def warnings(self, ask: Question) -> list[str]:
        here = self.places(ask.given)
        strays = [name for name in ask.given if owner_of(name)[0] not in here]
        return [f"{quoted(n)} was ignored, because that side is not so large." for n in strays[:1]]

    def explain_ignored(self, _ask: Question, name: str) -> str:
        from difflib import get_close_matches  # noqa: PLC0415

        who, own = owner_of(name.lower()[:40])
        if who != SELF and own in self.inputs:
            return f"{quoted(name)} was ignored: the whole fight shares “{own}”."
        if who != SELF and (near := get_close_matches(own, self.personal, n=1, cutoff=0.75)):
            return f"{quoted(name)} was ignored. Did you mean “{who}_{near[0]}”?"
        return ""

    def throw(self, ask: Question, table: Table) -> Result:
        return Play([Member(SELF, ask, self._answer(ask))], self.together, table).run()

    def kinds(self, ask: Question) -> dict[str, set[str]]:
        with suppress(Refusal):  # which is told as a problem
            return {
                who: self.combatant(who, self.asking(who, ask), self.attack).kinds()
                for who in self.places(ask.given)
            }
        return {}

    def _answer(self, ask: Question) -> Answer:
        for field in self.inputs.values():
            if not field.personal and field.section != "link":
                ask[field]
        given = tuple(sorted(i for i in ask.given.items() if i[0] not in _BESIDE_THE_POINT))
        fight = _fight(self, given)
        fighters = [each for each in fight.lineup.order if isinstance(each, Combatant)]
        return Answer(
            f"to win within {count(ask[MOST_ROUNDS], 'round')}",
            fight,
            notes=[TACTICS, *dict.fromkeys(note for each in fighters for note in each.notes())],
        )


@lru_cache(maxsize=32)
def _fight(calculator: Sides, given: tuple[tuple[str, Any], ...]) -> WholeFight:
    """Kept, so that a roll or a change undone finds its odds worked out, or partly so."""
    ask, fighters = Question(calculator.inputs, dict(given)), []
    for who in calculator.places(ask.given):
        hers = calculator.asking(who, ask)
        try:
            fighters.append(calculator.combatant(who, hers, calculator.attack))
        except Refusal as refusal:
            renamed = refusal.of(prefix_of(who) + refusal.name)
            raise _blamed(renamed, who, hers[NAME]) from None
    for side in SIZES:
        _check_standing([each for each in fighters if each.who in side])
    _check_order(ask[ORDER], fighters)
    return WholeFight(Lineup(fighters, ask[ORDER], ask[MOST_ROUNDS]))


def _check_standing(side: Sequence[Contender]) -> None:
    if not any(each.hurt.left for each in side):
        name = f"{prefix_of(side[0].who)}boxes_left"
        down, alone = f"{side[0].name} has no empty health boxes", "nobody on that side is standing"
        raise Refusal(f"{down} ({name}), and {alone}.", name, f"{down}, and {alone}.")


def _check_order(order: Sequence[str], fighters: Sequence[Contender]) -> None:
    names = {each.who: each.name for each in fighters}
    for who in order:
        if who not in names:
            raise ORDER.refusal(f"names {who}, and nobody in this fight has that place")
        if order.count(who) > 1:
            raise ORDER.refusal(f"names {names[who]} ({who}) twice")
    missing = [f"{f.name} ({f.who})" for f in fighters if f.hurt.left and f.who not in order]
    if order and missing:
        raise ORDER.refusal(f"must name everyone who is standing, and leaves out {listed(missing)}")
