"""Both sides as people and not as places, so that what is hers moves with her."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dramatics.calculator.combat.sides import ORDER, SIZES, Sides, by_place
from dramatics.calculator.solution import Solution
from dramatics.inputs.common import NAME
from dramatics.inputs.places import FOES, LARGEST_PARTY, MEMBERS, PLACES, prefix_of
from dramatics.inputs.refusal import Refusal

Texts = Mapping[str, str]
Side = tuple[str, ...]  # its places
NO_TEXTS: Texts = {}
LAST = len(PLACES)


class Entrant(NamedTuple):
    inputs: Texts = NO_TEXTS  # all of hers, under their plain names
    typed: Texts = NO_TEXTS  # those that did not come from her sheet
    sheet: str = ""  # the id of her own
    model: str = ""  # the id of the sheet that she was copied from
    turn: int = LAST  # in an order of acting that was set by hand

    @property
    def name(self) -> str:
        return self.inputs.get(NAME.name, "")


class Matchup(NamedTuple):
    sides: Mapping[Side, Sequence[Entrant]]

    @classmethod
    def of(cls, solution: Solution, typed: Texts, sheets: Texts, models: Texts) -> Matchup:
        calculator, given = solution.calculator, solution.ask.given
        assert isinstance(calculator, Sides)
        inputs, own = by_place(solution.texts), by_place(typed)
        order, here = given.get(ORDER.name, ()), calculator.places(given)

        def entrant(who: str) -> Entrant:
            hers, by_hand = (
                {name: text for name, text in each[who].items() if name in calculator.personal}
                for each in (inputs, own)
            )
            turn = order.index(who) if who in order else LAST
            return Entrant(
                hers,
                by_hand if who in sheets else hers,
                sheets.get(who, ""),
                models.get(who, ""),
                turn,
            )

        return cls({side: [entrant(who) for who in side if who in here] for side in SIZES})

    @property
    def placed(self) -> dict[str, Entrant]:
        pairs = (zip(side, people, strict=False) for side, people in self.sides.items())
        return {who: entrant for side in pairs for who, entrant in side}

    def texts(self, *, only_typed: bool = False) -> dict[str, str]:
        """Their inputs, how many they are, and any order of acting. Newcomers act last."""
        placed = self.placed
        texts = {
            prefix_of(who) + name: text
            for who, each in placed.items()
            for name, text in (each.typed if only_typed else each.inputs).items()
        }
        texts |= {SIZES[side].name: str(len(people)) for side, people in self.sides.items()}
        ordered = any(each.turn < LAST for each in placed.values())
        order = sorted(placed, key=lambda who: placed[who].turn) if ordered else []
        return texts | {ORDER.name: ",".join(order)}

    def with_side(self, side: Side, people: Sequence[Entrant]) -> Matchup:
        if len(people) > LARGEST_PARTY:
            raise Refusal(f"A side is at most {LARGEST_PARTY}.")
        return Matchup({**self.sides, side: people or [Entrant()]})

    def _around(self, who: str) -> tuple[Side, list[Entrant], Entrant, list[Entrant]]:
        side = side_of(who)
        people, at = list(self.sides[side]), side.index(who)
        return side, people[:at], people[at], people[at + 1 :]

    def without(self, who: str) -> Matchup:
        side, before, _, after = self._around(who)
        return self.with_side(side, before + after)

    def led_by(self, who: str) -> Matchup:
        side, before, her, after = self._around(who)
        return self.with_side(side, [her, *before, *after])

    def copy(self, model: Entrant) -> Entrant:
        """Numbered, so that she is never taken for the one whose name she has."""
        taken, name = {each.name for each in self.placed.values()}, model.name
        if name:
            stem = re.sub(r" \d+$", "", name)[: NAME.longest - 3]
            numbers = range(1 + (stem in taken), LAST + 2)
            name = next(f"{stem} {n}" for n in numbers if f"{stem} {n}" not in taken)
        inputs = {**model.inputs, NAME.name: name}
        return Entrant(inputs, inputs, model=model.sheet or model.model, turn=model.turn)


def side_of(who: str) -> Side:
    return MEMBERS if who in MEMBERS else FOES
