"""The weapons on a sheet, one of them in hand."""

from collections.abc import Mapping
from typing import Any, cast

from dramatics.calculator.by_sheet import BySheet
from dramatics.calculator.character import Character, Game, Track
from dramatics.inputs.kinds import AnyInput, Choice

IN_HAND, LEAVE = "in_hand", "leave_weapon"
_in_hand: BySheet[str] = BySheet(lambda character, arms: arms.held(character)[0])


class Arms(Track):
    name = "arms"
    types = ()
    bare: str  # what everyone has

    @property
    def names(self) -> Mapping[str, str]:
        """Every weapon that can be in hand, by id."""
        raise NotImplementedError

    def held(self, character: Character) -> list[str]:
        """Hers, the one in hand first."""
        hers = (character.in_hand, *character.weapons, self.bare)
        return [key for key in dict.fromkeys(hers) if key in self.names]

    def in_hand(self, character: Character) -> str:
        return _in_hand(character, self)

    def wielding(self, character: Character, weapon: str) -> Character:
        """With this in hand. She carries it from now on."""
        carried = dict.fromkeys((*character.weapons, weapon))
        return character._replace(
            weapons=tuple(key for key in carried if key != self.bare), in_hand=weapon
        )

    def carried(self, character: Character) -> str:
        """In words, the one in hand first."""
        return ", ".join(self.names[key] for key in self.held(character) if key != self.bare)

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:
        held = self.held(character)
        carried = {key: self.names[key] for key in held if key != self.bare}
        hint = f"Carries: {self.carried(character).lower()}." if carried else ""
        options = {key: self.names[key] for key in (*held, *self.names)}
        in_hand = Choice(IN_HAND, "In hand", options, hint=hint)
        leave = Choice(LEAVE, "Give up a weapon", {"none": "None", **carried}, section="modifiers")
        return [(in_hand, held[0]), (leave, leave.default)] if carried else [(in_hand, held[0])]

    def edited(self, character: Character, name: str, value: Any) -> Character:
        if name == IN_HAND:
            return self.wielding(character, value)
        kept = tuple(key for key in character.weapons if key != value)
        in_hand = "" if character.in_hand == value else character.in_hand
        return character._replace(weapons=kept, in_hand=in_hand)


def arms_of(game: Game) -> Arms:
    return cast(Arms, game.track(Arms.name))
