"""A stake or a hold, on a sheet."""

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Track
from dramatics.calculator.states import BY, FALL, HAND, Doer, SheetState

STAKED, HELD = "staked", "held"
HOLD, CLINCH = 1, 2  # how tightly she is held: a clinch may do damage
HELD_BY_NOBODY = HELD + BY  # as the Storyteller sets it by hand
_LONGEST_TYPE = 60


def is_staked(character: Character) -> bool:
    return STAKED in character.lasting


def holds_on(character: Character) -> dict[str, int]:
    """Give how tightly she is held, by each hold's stored name."""
    return {name: grip for name, grip in character.lasting.items() if name.startswith(HELD + BY)}


def _unnamed(hold: str) -> str:
    """Leave out the holder's name, which can change."""
    return hold.partition(" ")[0]


class Restraint(Track):
    """An effect's type is the state's stored name, and an amount of 0 ends it."""

    name = "restraint"
    types = (STAKED,)

    def takes(self, effect: Effect) -> bool:
        is_hold = effect.type.startswith(HELD + BY) and len(effect.type) <= _LONGEST_TYPE
        return is_hold or effect.type == STAKED

    def after(self, character: Character, effect: Effect) -> Character:
        if effect.type == STAKED:
            return character.under(STAKED, min(effect.amount, 1))
        grip = min(effect.amount, CLINCH)
        for hold, earlier_grip in holds_on(character).items():
            if _unnamed(hold) == _unnamed(effect.type):
                character, grip = character.under(hold, 0), grip and max(grip, earlier_grip)
        return character.under(effect.type, grip)

    def said(self, effect: Effect) -> str:
        state = STAKED if effect.type == STAKED else HELD
        return f"is {state}" if effect.amount else f"is no longer {state}"

    def down(self, character: Character) -> str:
        return "is staked" if is_staked(character) else ""

    def states(self, character: Character) -> list[SheetState]:
        states = []
        if is_staked(character):
            states.append(SheetState("Staked", HAND, Effect(self.name, STAKED, 0)))
        for hold in holds_on(character):
            holder = Doer.read(hold)
            label = f"Held by {holder.name}" if holder else "Held"
            states.append(SheetState(label, FALL, Effect(self.name, hold, 0), holder, grapple=True))
        return states


def stake_in(place: str) -> Effect:
    return Effect(Restraint.name, STAKED, 1, place)


def hold_on(place: str, holder: Character, grip: int) -> Effect:
    """Give the effect on whoever is in `place` of being held by `holder`."""
    return Effect(Restraint.name, Doer.of(holder.id, holder.name).sign(HELD), grip, place)
