"""What blood buys in a fight: Celerity, healing and boosts, within a turn's limit."""

from collections.abc import Sequence

from dramatics.attempts.effects import Effect
from dramatics.calculator.combat.fighters import EXTRA, Fighter, Intent
from dramatics.calculator.combat.rules import Deed, Option, State
from dramatics.inputs.kinds import Trait
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count
from dramatics.vampire.feats.blood import ACTING, HEAL
from dramatics.vampire.restraint import is_staked
from dramatics.vampire.tracks import (
    A_POINT,
    BLOOD_LIMITS,
    MOST_DOTS,
    RISING,
    Blood,
    Lasting,
    cannot_rise,
    kind_of,
    lasting_boost,
)
from dramatics.vampire.traits import CELERITY, GENERATION, PHYSICAL
from dramatics.vampire.wounds import DEAD, TORPOR

SPENT = "blood"  # this turn
QUICKENED = "celerity"  # the dots that V20 has turned into actions this round
HEALS, HEALS_ACTING, BOOST, RISE = "heal", "heal-acting", "boost/", "rise"
SURGE_TURNS = 3
_SURGES = {f"surge_{trait.name}": trait for trait in PHYSICAL}


def _generation(fighter: Fighter) -> int:
    return min(max(fighter.sheet.ratings()[GENERATION.name], 4), 13)


def a_turn(fighter: Fighter) -> int:
    return BLOOD_LIMITS[_generation(fighter)][1]


def _counted(fighter: Fighter) -> int:
    """V20's Celerity may pass the limit, so it does not count towards it."""
    return fighter.has(SPENT) - fighter.has(QUICKENED)


def points_in(effects: Sequence[Effect]) -> int:
    return sum(each.amount for each in effects if (each.track, each.type) == (Blood.name, "spent"))


def past_the_limit(fighter: Fighter, points: int) -> str:
    if not points or _counted(fighter) + points <= a_turn(fighter):
        return ""
    total = _counted(fighter) + points
    return f"That is {total} blood this turn, and {fighter.name}’s limit is {a_turn(fighter)}."


def dots(fighter: Fighter, trait: Trait) -> int:
    """With every boost."""
    return int(fighter.sheet.offers()[trait.name]) + fighter.has(f"surge_{trait.name}")


def _celerity(fighter: Fighter) -> int:
    return fighter.sheet.traits.get(CELERITY.name, 0)


def inputs(fighter: Fighter) -> dict[str, str]:
    surging = (trait for name, trait in _SURGES.items() if fighter.has(name))
    given = {trait.name: str(min(dots(fighter, trait), MOST_DOTS)) for trait in surging}
    if used := fighter.has(QUICKENED):
        given[CELERITY.name] = str(max(0, _celerity(fighter) - used))
    return given


def states(fighter: Fighter) -> list[State]:
    found = []
    if coming := fighter.coming(EXTRA):
        found.append(State("Celerity", f"{count(coming, 'extra action')} next round", minor=True))
    if spent := fighter.has(SPENT):
        limit = f"the limit is {a_turn(fighter)} blood a turn"
        found.append(State(f"{spent} spent this turn", limit, minor=True))
    for mark in fighter.marks:
        if trait := _SURGES.get(mark.name):
            left = count(mark.starts + mark.lasts, "turn")
            found.append(State(f"{trait.label} +1", f"for {left}, counting this one"))
    return found


def _can_quicken(fighter: Fighter, *, v20: bool) -> bool:
    rating = _celerity(fighter)
    return fighter.has(QUICKENED) < rating if v20 else rating > 0 and not fighter.coming(EXTRA)


def celerity(fighter: Fighter, *, v20: bool) -> Deed:
    if not _can_quicken(fighter, v20=v20):
        raise Refusal(f"{fighter.name} has no more Celerity to use this round.")
    if v20:
        gain, marks = "an extra action", [fighter.mark(EXTRA), fighter.mark(QUICKENED)]
    else:
        extra = _celerity(fighter)
        gain = f"{count(extra, 'extra action')} next round"
        marks = [fighter.mark(EXTRA, extra, starts=1)]
    text = f"{fighter.name} spends 1 blood on Celerity: {gain}."
    # The mark is counted first, so that V20's point is never warned of.
    payer = fighter._replace(marks=(*fighter.marks, *marks))
    return Deed("Celerity", {SELF: payer}, text=text, cost=[A_POINT], marks=marks)


def heal(fighter: Fighter, levels: str, *, acting: bool) -> Deed:
    if not _healable(fighter):
        raise Refusal(f"{fighter.name} has no wound that blood can heal in a turn.")
    given = {HEAL.name: levels, ACTING.name: str(int(acting))}
    if acting:
        return Deed("Heal while acting", {SELF: fighter}, "blood", given)
    busy = f"Healing takes the whole turn, and {fighter.name} has used some of it."
    return Deed(
        "Heal",
        {SELF: fighter},
        "blood",
        given,
        marks=[fighter.acting()] * max(1, fighter.own_left),
        warning=busy if fighter.used else "",
    )


def boost(fighter: Fighter, name: str) -> Deed:
    trait = _SURGES.get(f"surge_{name}")
    if not trait or dots(fighter, trait) >= MOST_DOTS:
        raise Refusal(f"A boost cannot take {fighter.name} past {MOST_DOTS} dots.")
    gain = f"{fighter.name} spends 1 blood: {trait.label} {dots(fighter, trait) + 1}"
    deed = Deed("Boost", {SELF: fighter}, cost=[A_POINT])
    if dots(fighter, trait) < lasting_boost(_generation(fighter)):
        effect = Effect(Lasting.name, f"boost_{name}", 1)
        return deed._replace(text=f"{gain}, for the scene.", effects=[effect])
    mark = fighter.mark(f"surge_{name}", lasts=SURGE_TURNS)
    return deed._replace(text=f"{gain}, for {SURGE_TURNS} turns.", marks=[mark])


def rise(fighter: Fighter) -> Deed:
    if why := cannot_rise(fighter.sheet):
        raise Refusal(f"{fighter.name} {why}.")
    text = f"{fighter.name} spends 1 blood, and rises from torpor."
    return Deed("Rise", {SELF: fighter}, text=text, cost=[A_POINT], effects=[RISING])


def _healable(fighter: Fighter) -> int:
    return fighter.sheet.wounds.bashing + fighter.sheet.wounds.lethal


def options(fighter: Fighter, *, v20: bool, standing: bool) -> list[Option]:
    sheet = fighter.sheet
    held = sheet.left(Blood.name)
    if not held or kind_of(sheet) == "mortal" or DEAD in sheet.lasting or is_staked(sheet):
        return []
    found = [Option("Rise from torpor", Intent(fighter.id, RISE))] * (TORPOR in sheet.lasting)
    if standing and _can_quicken(fighter, v20=v20):
        found.append(Option("Celerity", Intent(fighter.id, QUICKENED), near=True))
    most = min(_healable(fighter), held, max(1, a_turn(fighter) - _counted(fighter)))
    busy = standing and bool(fighter.used or fighter.actions > 1)
    for deed, label in ((HEALS, "Heal {}"), (HEALS_ACTING, "Heal {} while acting"))[: 1 + standing]:
        for levels in range(most, 0, -1):
            intent = Intent(fighter.id, deed, inputs={HEAL.name: str(levels)})
            near = levels == most and busy == (deed == HEALS_ACTING)
            found.append(Option(label.format(levels), intent, near))
    return found + [
        Option(f"{trait.label} +1", Intent(fighter.id, BOOST + trait.name))
        for trait in PHYSICAL
        if standing and dots(fighter, trait) < MOST_DOTS
    ]
