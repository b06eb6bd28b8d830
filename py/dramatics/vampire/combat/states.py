"""Who is prone, held, staked, dazed or in frenzy, and when each ends."""

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import OPEN_ENDED, Fighter, Mark
from dramatics.calculator.combat.rules import Deed, State
from dramatics.calculator.states import FALL, Doer, endings
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.vampire.restraint import (
    CLINCH,
    HELD,
    HELD_BY_NOBODY,
    HOLD,
    STAKED,
    Restraint,
    hold_on,
    holds_on,
    stake_in,
)
from dramatics.vampire.tracks import FRENZY, ROTSCHRECK, Lasting, kind_of
from dramatics.vampire.traits import HUMANITY
from dramatics.vampire.wounds import DEAD, TORPOR, torpor_lasts

PRONE, DAZED = "prone", "dazed"
_STATES = {
    PRONE: State("Prone", "until standing up, which takes an action"),
    HELD: State("Held", "until one of the two breaks free or goes down"),
    STAKED: State("Staked", "until it is pulled out"),
    DAZED: State("Dazed", "until this round ends"),
    FRENZY: State("In frenzy", "no wound penalty until it ends, or the scene does"),
    ROTSCHRECK: State("In Rötschreck", "until it ends, or the scene does"),
}
_ONLY_VAMPIRES = (STAKED, FRENZY, ROTSCHRECK)
_GRIPS = {HELD: HOLD, "clinched": CLINCH}  # by the marks that earlier releases kept


def put(fighter: Fighter, name: str) -> Mark:
    return fighter.mark(name, lasts=OPEN_ENDED)


def holders(fighter: Fighter, grip: int = HOLD) -> list[str]:
    """List the ids of the fighters who hold her at least so tightly."""
    doers = (Doer.read(hold) for hold, tight in holds_on(fighter.sheet).items() if tight >= grip)
    return [fighter.doers[doer.tag] for doer in doers if doer and doer.tag in fighter.doers]


def letting_go(fighter: Fighter) -> list[Effect]:
    """Give the effects that end the holds on her. Her holders' sheets follow."""
    return endings(Restraint().states(fighter.sheet), [FALL])


def as_effect(mark: Mark, holder: Character | None) -> Effect | None:
    if mark.name not in _GRIPS:
        return stake_in(SELF) if mark.name == STAKED else None
    grip = _GRIPS[mark.name]
    return hold_on(SELF, holder, grip) if holder else Effect(Restraint.name, HELD_BY_NOBODY, grip)


def _state(fighter: Fighter, name: str) -> State:
    usual, sheet = _STATES[name], fighter.sheet
    if name == HELD:
        holds = [held.label for held in Restraint().states(sheet) if held.until == FALL]
        return State(holds[0] if holds else usual.label, usual.until, name, bool(holds))
    if name == DAZED and fighter.coming(DAZED) and not fighter.has(DAZED):
        return State("Dazed next round", "loses all of it", DAZED)
    is_on = bool(fighter.has(name)) if name in (PRONE, DAZED) else name in sheet.lasting
    return State(usual.label, usual.until, name, is_on)


def states_of(fighter: Fighter) -> list[State]:
    lasting, vampire = fighter.sheet.lasting, kind_of(fighter.sheet) == "vampire"
    possible = (_state(fighter, name) for name in _STATES)
    states = [s for s in possible if vampire or s.on or s.name not in _ONLY_VAMPIRES]
    if TORPOR in lasting and DEAD not in lasting:
        length = torpor_lasts(fighter.sheet.ratings()[HUMANITY.name])
        states.append(State("In torpor", f"for {length}, and rising takes a point of blood"))
    return states


def overruled(fighter: Fighter, name: str) -> Deed:
    state = next((state for state in states_of(fighter) if state.name == name), None)
    if not state:
        raise Refusal(f"{fighter.name} cannot be in that state.")
    label, amount = _STATES[name].label, int(not state.on)
    text = f"{fighter.name} is {'no longer ' if state.on else ''}{label[0].lower()}{label[1:]}."
    deed = Deed(label, {SELF: fighter}, text=text)
    if name == HELD and state.on:
        return deed._replace(effects=letting_go(fighter))
    if name == HELD:
        if fighter.down:
            raise Refusal(f"{fighter.name} {fighter.down}, so there is no need to hold on.")
        return deed._replace(effects=[Effect(Restraint.name, HELD_BY_NOBODY, HOLD)])
    if name in _ONLY_VAMPIRES:
        track = Restraint.name if name == STAKED else Lasting.name
        return deed._replace(effects=[Effect(track, name, amount)])
    lasts = 1 if name == DAZED else OPEN_ENDED
    return deed._replace(marks=[fighter.mark(name, amount, lasts=lasts)])


def dazing(fighter: Fighter, stamina: int, levels: int) -> list[Mark]:
    borne = stamina + (0 if kind_of(fighter.sheet) == "mortal" else 2)
    return [fighter.mark(DAZED, starts=1)] if levels > borne else []
