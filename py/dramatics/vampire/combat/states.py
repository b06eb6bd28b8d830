"""Who is prone, held, staked, dazed or in frenzy, and when each ends."""

from dramatics.attempts.effects import Effect
from dramatics.calculator.combat.fighters import OPEN_ENDED, Fighter, Mark
from dramatics.calculator.combat.rules import Deed, State
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.vampire.harm import STAKED
from dramatics.vampire.torpor import torpor_lasts
from dramatics.vampire.tracks import FRENZY, ROTSCHRECK, Lasting, kind_of
from dramatics.vampire.traits import HUMANITY
from dramatics.vampire.wounds import DEAD, TORPOR

PRONE, HELD, DAZED = "prone", "held", "dazed"
CLINCHED = "clinched"  # held in a way that may do damage
_STATES = {
    PRONE: State("Prone", "until standing up, which takes an action"),
    HELD: State("Held", "until one of the two breaks free or goes down"),
    STAKED: State("Staked", "until it is pulled out"),
    DAZED: State("Dazed", "until this round ends"),
    FRENZY: State("In frenzy", "no wound penalty until it ends, or the scene does"),
    ROTSCHRECK: State("In Rötschreck", "until it ends, or the scene does"),
}
_ON_THE_SHEET = (FRENZY, ROTSCHRECK)
_ONLY_VAMPIRES = (STAKED, *_ON_THE_SHEET)


def put(fighter: Fighter, name: str) -> Mark:
    return fighter.mark(name, lasts=OPEN_ENDED)


def lifted(fighter: Fighter, name: str) -> list[Mark]:
    """A hold ends for both."""
    names = (HELD, CLINCHED) if name == HELD else (name,)
    return [Mark(who, each, 0) for who in (fighter.id, *fighter.tied_to(name)) for each in names]


def holding(one: Fighter, other: Fighter, *, clinch: bool) -> list[Mark]:
    names, pairs = (HELD, CLINCHED) if clinch else (HELD,), ((one, other), (other, one))
    return [put(a, name)._replace(other=b.id) for a, b in pairs for name in names]


def _is(fighter: Fighter, name: str) -> bool:
    return name in fighter.sheet.lasting if name in _ON_THE_SHEET else bool(fighter.has(name))


def states_of(fighter: Fighter) -> list[State]:
    vampire = kind_of(fighter.sheet) == "vampire"
    states = [
        state._replace(name=name, on=_is(fighter, name))
        for name, state in _STATES.items()
        if vampire or name not in _ONLY_VAMPIRES
    ]
    if fighter.coming(DAZED) and not fighter.has(DAZED):
        index = [state.name for state in states].index(DAZED)
        states[index] = State("Dazed next round", "loses all of it", DAZED)
    if fighter.sheet.lasting.keys() & {TORPOR, DEAD} == {TORPOR}:
        length = torpor_lasts(fighter.sheet.ratings()[HUMANITY.name])
        states.append(State("In torpor", f"for {length}, and rising takes a point of blood"))
    return states


def overruled(fighter: Fighter, name: str) -> Deed:
    state = next((each for each in states_of(fighter) if each.name == name), None)
    if not state:
        raise Refusal(f"{fighter.name} cannot be in that state.")
    label = _STATES[name].label
    text = f"{fighter.name} is {'no longer ' if state.on else ''}{label[0].lower()}{label[1:]}."
    deed = Deed(label, {SELF: fighter}, text=text)
    if name in _ON_THE_SHEET:
        return deed._replace(effects=[Effect(Lasting.name, name, int(not state.on))])
    if state.on:
        return deed._replace(marks=lifted(fighter, name))
    return deed._replace(marks=[fighter.mark(name) if name == DAZED else put(fighter, name)])


def dazing(fighter: Fighter, stamina: int, levels: int) -> list[Mark]:
    borne = stamina + (0 if kind_of(fighter.sheet) == "mortal" else 2)
    return [fighter.mark(DAZED, starts=1)] if levels > borne else []
