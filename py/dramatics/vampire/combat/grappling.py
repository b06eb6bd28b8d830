"""What a clinch, a hold, a tackle, a bite or a stake leads to."""

from collections.abc import Callable, Mapping

from dramatics.attempts.effects import Effect
from dramatics.attempts.table import Table
from dramatics.calculator.combat.fighters import Fighter
from dramatics.calculator.combat.rules import Deed, Upshot, theirs
from dramatics.calculator.playing import Result
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.words import listed
from dramatics.vampire import restraint
from dramatics.vampire.attacking import blows_of
from dramatics.vampire.combat.states import PRONE, holders, letting_go, put
from dramatics.vampire.feats.damage import AUTO_LEVELS, DAMAGE
from dramatics.vampire.general import TRAITS
from dramatics.vampire.harm import Victim
from dramatics.vampire.rolling import second_roll
from dramatics.vampire.tracks import Blood
from dramatics.vampire.traits import ATHLETICS, BRAWL, DEXTERITY, STRENGTH
from dramatics.vampire.weapons import WEAPON
from dramatics.vampire.wounds import DEAD

CLINCH, HOLD, TACKLE, BITE, DRINK = "clinch", "hold", "tackle", "bite", "drink"
CRUSH, BREAK_FREE = "crush", "break-free"
# Each is the chart's attack with no damage.
HARMLESS = {HOLD: ("Hold", CLINCH), DRINK: ("Bite and drink", BITE)}
MOST_DRUNK, FOOTING = 3, 7
DRUNK = "drunk"  # this turn
Asked = Callable[[str, Fighter], Question]  # a calculator, with her in it


def within_reach(fighter: Fighter, target: Fighter) -> bool:
    """Of a bite."""
    held = target.id in holders(fighter) or restraint.HELD_BY_NOBODY in target.sheet.lasting
    return bool(held or target.has(PRONE) or target.down)


def hindrance(weapon: str, fighter: Fighter, target: Fighter) -> str:
    """A warning, if the grappling so far does not allow this attack."""
    if holders(fighter) and target.id not in holders(fighter):
        return f"{fighter.name} is held, and must break free to attack anyone else."
    if weapon in (BITE, DRINK) and not within_reach(fighter, target):
        return "A bite needs a clinch, hold or tackle first."
    if weapon == DRINK and fighter.has(DRUNK) >= MOST_DRUNK:
        return f"{fighter.name} has drunk {MOST_DRUNK} blood this turn, which is the most."
    return ""


def upshot(
    weapon: str, fighter: Fighter, target: Fighter, asked: Asked, result: Result, table: Table
) -> Upshot:
    if result.verdict.outcome != "success":
        return Upshot()
    if weapon in (CLINCH, HOLD):
        if target.sheet.after([each for each in result.effects if each.who == OTHER_SIDE]).down:
            return Upshot()
        grip = restraint.CLINCH if weapon == CLINCH else restraint.HOLD
        holds = [
            restraint.hold_on(SELF, target.sheet, grip),
            restraint.hold_on(OTHER_SIDE, fighter.sheet, grip),
        ]
        return Upshot(f"{target.name} is held.", holds)
    if weapon == TACKLE:
        return _footing(fighter, target, asked, table)
    return _drink(fighter, target) if weapon == DRINK else Upshot()


def _footing(fighter: Fighter, target: Fighter, asked: Asked, table: Table) -> Upshot:
    fallen = []
    for each in (fighter, target):
        name, hers = f"{each.name} · Footing", asked("getting-up", each)
        if not table.passes(second_roll(hers, name, DEXTERITY, ATHLETICS, difficulty=FOOTING)):
            fallen.append(each)
    names = listed([each.name for each in fallen])
    text = f"{names} {'is' if len(fallen) == 1 else 'are'} prone." if fallen else "Neither falls."
    return Upshot(text, marks=[put(each, PRONE) for each in fallen])


def _drink(fighter: Fighter, target: Fighter) -> Upshot:
    # Once she is at the limit she has been warned, and going on is the Storyteller's ruling.
    thirst = MOST_DRUNK - fighter.has(DRUNK) % MOST_DRUNK
    offered = min(thirst, Blood().to_lose(target.sheet))
    fed = fighter.sheet.after([Effect(Blood.name, "gained", offered)])
    drunk = fed.left(Blood.name) - fighter.sheet.left(Blood.name)
    if not drunk:
        full, dry = f"{fighter.name} is full", f"{target.name} has no blood left"
        return Upshot(f"{full if offered else dry}, so none is drunk.")
    lost = Effect(Blood.name, "lost", drunk, OTHER_SIDE)
    text = f"{fighter.name} drinks {drunk} blood.{_toll(target, lost)}"
    return Upshot(text, [Effect(Blood.name, "gained", drunk), lost], [fighter.mark(DRUNK, drunk)])


def _toll(vessel: Fighter, lost: Effect) -> str:
    before, after = vessel.sheet, vessel.sheet.after([lost])
    if DEAD in after.lasting:
        return "" if DEAD in before.lasting else f" {vessel.name} dies."
    levels = after.wounds.lethal - before.wounds.lethal
    return f" {vessel.name} takes {levels} lethal." if levels else ""


def crush(fighter: Fighter, target: Fighter, ask: Question) -> Deed:
    """A clinch's own damage, with no roll to hit."""
    ask = ask.but({WEAPON.name: CLINCH})
    roll = blows_of(ask, Victim(ask.opp))(1).damage.roll
    given = {DAMAGE.name: str(roll.dice), AUTO_LEVELS.name: str(roll.autos)}
    return Deed("Crush", {SELF: target}, "damage", given, marks=[fighter.acting()])


def break_free(fighter: Fighter, target: Fighter, share: Mapping[str, str]) -> Deed:
    def then(result: Result, _: Table) -> Upshot:
        if result.verdict.outcome != "success":
            return Upshot(f"{fighter.name} is still held.")
        return Upshot(f"{fighter.name} is free.", letting_go(fighter))

    wrestling = {TRAITS.name: f"{STRENGTH.name},{BRAWL.name}"}
    return Deed(
        "Break free",
        {SELF: fighter, OTHER_SIDE: target},
        "resisted",
        {**wrestling, **theirs(wrestling), **share},
        marks=[fighter.acting()],
        then=then,
    )
