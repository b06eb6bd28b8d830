"""What a fighter may do in Vampire, and what each choice comes to."""

from collections.abc import Sequence
from functools import cached_property

from dramatics.attempts.effects import Effect
from dramatics.attempts.table import Table
from dramatics.calculator.character import Character, Wounds
from dramatics.calculator.combat.fighters import SPLIT, Fighter, Intent, Mark
from dramatics.calculator.combat.rules import (
    STATE,
    Combat,
    Deed,
    Option,
    State,
    Upshot,
    needed,
    theirs,
)
from dramatics.calculator.playing import Result
from dramatics.inputs.common import INITIATIVE_ONCE
from dramatics.inputs.kinds import OPP
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.vampire import restraint
from dramatics.vampire.arms import MOVES
from dramatics.vampire.attacking import COVER, DEFENSE, DISTANCE, FIRE
from dramatics.vampire.combat import actions, blood, grappling, states
from dramatics.vampire.combat.grappling import BITE, BREAK_FREE, CRUSH, DRINK, HARMLESS
from dramatics.vampire.combat.states import DAZED, PRONE
from dramatics.vampire.feats.attack import attack
from dramatics.vampire.feats.blood import HEAL
from dramatics.vampire.harm import BASHING, boxes_left
from dramatics.vampire.house_rules import ABORT_WILLPOWER, DAZING
from dramatics.vampire.rolling import ACTION, ACTIONS, EDITION
from dramatics.vampire.tracks import LEVELS, kind_of
from dramatics.vampire.traits import KIND, MELEE, STAMINA
from dramatics.vampire.weapons import WEAPON, WEAPONS

STAND = "stand"
_DEFENCES = {"dodge": "Dodges", "block": "Blocks", "parry": "Parries"}
_MOVES = {key: WEAPONS[key].name for key in MOVES} | {k: name for k, (name, _) in HARMLESS.items()}


def _charted(weapon: str) -> str:
    return HARMLESS[weapon][1] if weapon in HARMLESS else weapon


class VampireCombat(Combat):
    game_id = "vampire"
    initiative_once = INITIATIVE_ONCE
    befalling = (*Combat.befalling, "frenzy", "degeneration")
    attacks_openly = True
    habits = ("kick", BITE, DRINK)
    kept = (DISTANCE.name, COVER.name, FIRE.name)
    settled = (DEFENSE.name, *(p + f.name for p in ("", OPP) for f in (ACTIONS, ACTION)))

    @cached_property
    def v20(self) -> bool:
        return self.ruled(EDITION) == "v20"

    def as_effect(self, mark: Mark, other: Character | None) -> Effect | None:
        return states.as_effect(mark, other)

    def idle(self, fighter: Fighter) -> str:
        return "is dazed, and loses this round" if fighter.has(DAZED) else ""

    def forecast_inputs(self, fighter: Fighter) -> dict[str, str]:
        weapon, inputs = self.kept_by(fighter)
        return {**inputs, WEAPON.name: _charted(weapon)}

    def armed_as(self, ask: Question) -> tuple[str, dict[str, str]]:
        far = WEAPONS[ask[WEAPON]].range_yards and ask.was_given(DISTANCE)
        return ask[WEAPON], {DISTANCE.name: DISTANCE.write(ask[DISTANCE])} if far else {}

    def made_from(self, sheet: Character, ask: Question) -> Character:
        sheet = super().made_from(sheet, ask)._replace(kind=ask[KIND], extra_boxes={}, lasting={})
        marked = self.game.health.boxes(sheet) - boxes_left(ask)
        if marked < 0:
            return self.game.health.edited(
                sheet._replace(wounds=Wounds()), "extra_bruised", boxes_left(ask) - len(LEVELS)
            )
        bashing = min(ask[BASHING], marked)
        return sheet._replace(wounds=Wounds(bashing, marked - bashing))

    def weapons(self, fighter: Fighter) -> dict[str, dict[str, str]]:
        carried, others = super().weapons(fighter).items()
        fangs = kind_of(fighter.sheet) == "vampire"
        moves = {key: name for key, name in _MOVES.items() if fangs or key != DRINK}
        return dict([carried, ("Close in", moves), others])

    def defences(self, target: Fighter, weapon: str) -> dict[str, str]:
        if self.out(target):
            return {}
        if WEAPONS[_charted(weapon)].range_yards:
            return {"dodge": _DEFENCES["dodge"]}
        armed = WEAPONS[self.arms.in_hand(target.sheet)].ability is MELEE
        likeliest = ("dodge", "parry", "block") if armed else ("dodge", "block", "parry")
        return {key: _DEFENCES[key] for key in likeliest}

    def defending(self, fighter: Fighter) -> bool:
        return actions.defending(fighter)

    def attack(self, intent: Intent, fighter: Fighter, target: Fighter) -> Deed:
        weapon = intent.weapon
        given = {WEAPON.name: _charted(weapon), **actions.share(fighter)}
        marks, warnings = [fighter.acting()], [self.spent(fighter)]
        if intent.defence:
            guard = actions.guard(target, takes_willpower=self.ruled(ABORT_WILLPOWER))
            given |= {DEFENSE.name: intent.defence, **theirs(guard.given)}
            marks.append(guard.mark)
            warnings += [self.idle(target) and self.spent(target), guard.warning]
        warnings.append(grappling.hindrance(weapon, fighter, target))

        def then(result: Result, table: Table) -> Upshot:
            return grappling.upshot(weapon, fighter, target, self.asked, result, table)

        return Deed(
            _MOVES.get(weapon) or WEAPONS[weapon].name,
            {SELF: fighter, OTHER_SIDE: target},
            attack.id,
            given,
            marks=marks,
            warning=next(filter(None, warnings), ""),
            harmless=weapon in HARMLESS,
            then=then,
        )

    def options(self, fighter: Fighter) -> list[Option]:
        standing = not self.out(fighter)
        bought = blood.options(fighter, v20=self.v20, standing=standing)
        if not standing:
            return bought
        found = []
        if fighter.has(PRONE):
            found.append(Option("Stand up", Intent(fighter.id, STAND), near=True))
        for other in states.holders(fighter, restraint.CLINCH)[-1:]:
            found.append(Option("Crush", Intent(fighter.id, CRUSH, other), near=True))
        for other in states.holders(fighter)[-1:]:
            found.append(Option("Break free", Intent(fighter.id, BREAK_FREE, other), near=True))
        label = "Split" if fighter.actions == 1 else f"Split in {fighter.actions + 1}"
        found.append(Option(label, Intent(fighter.id, SPLIT), near=not fighter.used))
        return [*found, *bought, *super().options(fighter)]

    def reactions(self, target: Fighter) -> list[Option]:
        if not actions.gives_up_action(target) or target.extra_left:
            return []
        split = Option("Splits, to act too", Intent(target.id, SPLIT))
        return [split, *(actions.abort_options(target) if self.ruled(ABORT_WILLPOWER) else ())]

    def states(self, fighter: Fighter) -> list[State]:
        return [*states.states_of(fighter), *actions.states(fighter), *blood.states(fighter)]

    def inputs(self, fighter: Fighter) -> dict[str, str]:
        return blood.inputs(fighter)

    def action_inputs(self, fighter: Fighter) -> dict[str, str]:
        return actions.share(fighter)

    def overspent(self, fighter: Fighter, cost: Sequence[Effect]) -> str:
        return blood.past_the_limit(fighter, blood.points_in(cost))

    def following(
        self, fighter: Fighter, cost: Sequence[Effect], effects: Sequence[Effect]
    ) -> Upshot:
        points = blood.points_in(cost)
        marks = [fighter.mark(blood.SPENT, points)] if points else []
        levels = max((each.amount for each in effects if each.type in Wounds._fields), default=0)
        if levels and self.ruled(DAZING) and not fighter.sheet.after(effects).down:
            dazed = states.dazing(fighter, blood.dots(fighter, STAMINA), levels)
            return Upshot(f"{fighter.name} is dazed." if dazed else "", marks=[*marks, *dazed])
        return Upshot(marks=marks)

    def own_deed(self, intent: Intent, fighter: Fighter, target: Fighter | None) -> Deed:
        deed = intent.deed
        if deed.startswith(STATE):
            return states.overruled(fighter, deed.removeprefix(STATE))
        if deed in (blood.HEALS, blood.HEALS_ACTING):
            levels = intent.inputs.get(HEAL.name, "1")
            return blood.heal(fighter, levels, acting=deed == blood.HEALS_ACTING)
        if deed == blood.RISE:
            return blood.rise(fighter)
        self.check_able(fighter)
        if deed in (STAND, CRUSH, BREAK_FREE):
            return self._action(deed, fighter, target)._replace(warning=self.spent(fighter))
        if deed in (actions.ABORT_ROLL, actions.ABORT_POINT):
            return actions.abort(fighter, by_roll=deed == actions.ABORT_ROLL)
        if deed.startswith(blood.BOOST):
            return blood.boost(fighter, deed.removeprefix(blood.BOOST))
        if deed == blood.QUICKENED:
            return blood.celerity(fighter, v20=self.v20)
        if deed == SPLIT:
            return actions.split(fighter)
        return super().own_deed(intent, fighter, target)

    def _action(self, deed: str, fighter: Fighter, target: Fighter | None) -> Deed:
        if deed == STAND:
            marks = [fighter.acting(), fighter.mark(PRONE, 0)]
            return Deed("Stand up", {SELF: fighter}, text=f"{fighter.name} stands.", marks=marks)
        other = needed(target)
        if deed == CRUSH:
            return grappling.crush(fighter, other, self.asked(attack.id, fighter))
        return grappling.break_free(fighter, other, actions.share(fighter))
