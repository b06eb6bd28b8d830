"""What a sheet offers between rolls: ending a state, the scene or the night, and healing."""

from collections.abc import Sequence

from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Lead
from dramatics.calculator.character import Character
from dramatics.calculator.states import (
    WITH_THE_NIGHT,
    WITH_THE_SCENE,
    endings,
)
from dramatics.calculator.tracks import Rest
from dramatics.vampire.restraint import STAKED, Restraint, holds_on, is_staked
from dramatics.vampire.rolling import BURDEN
from dramatics.vampire.tracks import (
    A_POINT,
    RISING,
    SCENE_ENDS,
    THE_BEAST,
    WAKES,
    Blood,
    Lasting,
    cannot_rise,
    fate_of,
    kind_of,
)
from dramatics.vampire.wounds import (
    DEAD,
    TORPOR,
)

_WAKING = "A new night. Waking costs a vampire 1 blood, and boosts are over."


def _own_rests(character: Character) -> list[Rest]:
    """List what ends one state of hers."""
    offered = []

    def offer(key: str, label: str, effects: Sequence[Effect], told: str, why: str = "") -> None:
        offered.append(Rest(key, label, effects, told, everyone=False, obstacle=why))

    if BURDEN.name in character.lasting:
        put_down = Effect(Lasting.name, BURDEN.name, 0)
        offer("unburden", "Put the burden down", [put_down], "The burden is put down.")
    for name, beast in THE_BEAST.items():
        if name in character.lasting:
            offer(
                name, f"End the {beast}", [Effect(Lasting.name, name, 0)], f"The {beast} is over."
            )
    if is_staked(character):
        pulled = Effect(Restraint.name, STAKED, 0)
        offer("unstake", "Pull the stake out", [pulled], "The stake is out.")
    if holds := holds_on(character):
        let_go = [Effect(Restraint.name, hold, 0) for hold in holds]
        offer("let-go", "End the hold", let_go, "The hold is over.")
    if fate_of(character) == TORPOR:
        told = "Risen from torpor, for a point of blood."
        offer("rise", "Rise from torpor", [A_POINT, RISING], told, cannot_rise(character))
    return offered


def _sleep(character: Character) -> Rest:
    lies_still = fate_of(character) or is_staked(character)
    hungers = kind_of(character) == "vampire" and not lies_still
    told = f"{character.name} {character.down}, and does not wake." if lies_still else _WAKING
    if hungers and not character.left(Blood.name):
        wounded = character.after([WAKES])
        price = "falls into torpor" if fate_of(wounded) else "takes a lethal level"
        told = f"{character.name} has no blood to wake with, and {price}."
    effects = [*[WAKES] * hungers, *endings(character.states(), WITH_THE_NIGHT), SCENE_ENDS]
    return Rest(
        "sleep",
        "Next night",
        effects,
        told,
        ends=WITH_THE_NIGHT,
        several=Lead("Several nights", "nights"),
    )


def rests(character: Character) -> list[Rest]:
    offered = []
    if effects := endings(character.states(), WITH_THE_SCENE):
        told = "The scene is over, and so are its boosts."
        offered.append(Rest("scene", "End the scene", effects, told, ends=WITH_THE_SCENE))
    return [*offered, *_own_rests(character), _sleep(character)]


def shortcuts(character: Character) -> list[Lead]:
    if kind_of(character) == "mortal" or fate_of(character) == DEAD:
        return []
    if character.wounds.bashing or character.wounds.lethal:
        return [Lead("Heal", "blood", {"heal": 1})]
    if character.wounds.aggravated:
        return [Lead("Heal", "blood", {"heal": 0, "heal_aggravated": 1})]
    return []
