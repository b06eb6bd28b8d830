"""A Nova fight at the table: one action a round, which she may give up to double her Defense."""

from collections.abc import Mapping

from dramatics.calculator.character import Character, Wounds
from dramatics.calculator.combat.fighters import DEFENDED, Fighter, Intent, Mark
from dramatics.calculator.combat.rules import Combat, Deed, Option, State
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.nova.arms import WEAPONS
from dramatics.nova.attacking import DEFENSE, FIREARMS, SHARP, STYLE, WEAPON_DICE
from dramatics.nova.harm import NovaVictim
from dramatics.nova.house_rules import ONE_INITIATIVE

DODGE = "dodge"


def _dodging(fighter: Fighter) -> list[Mark]:
    return [fighter.mark(DEFENDED), fighter.mark(DODGE)]


def _defense(fighter: Fighter) -> int:
    return fighter.sheet.ratings()[DEFENSE.name]


def _no_use(fighter: Fighter) -> str:
    wasted = f"A dodge doubles Defense, and {fighter.name}’s sheet has none."
    return "" if _defense(fighter) else wasted


def _inputs_of(weapon: str) -> dict[str, str]:
    return {name: str(value) for name, value in WEAPONS[weapon].inputs().items()}


class NovaCombat(Combat):
    game_id = "nova"
    initiative_once = ONE_INITIATIVE
    kept = (STYLE.name, WEAPON_DICE.name, SHARP.name)

    def forecast_inputs(self, fighter: Fighter) -> dict[str, str]:
        weapon, inputs = self.kept_by(fighter)
        return _inputs_of(weapon) | inputs

    def armed_as(self, ask: Question) -> tuple[str, dict[str, str]]:
        """The nearest that there is, and what it takes to make that exact."""
        style, dice, sharp = ask[STYLE], ask[WEAPON_DICE], ask[SHARP]
        alike = {key: each for key, each in WEAPONS.items() if each.style == style}
        weapon = min(alike, key=lambda k: (alike[k].sharp != sharp, abs(alike[k].dice - dice)))
        wanted = {WEAPON_DICE.name: str(dice), SHARP.name: SHARP.write(sharp)}
        return weapon, dict(wanted.items() - _inputs_of(weapon).items())

    def made_from(self, sheet: Character, ask: Question) -> Character:
        track = NovaVictim(ask).track
        sheet = super().made_from(sheet, ask)._replace(wounds=Wounds(*track.wounds), extra_boxes={})
        more = track.boxes - self.game.health.boxes(sheet)
        if more > 0:
            return self.game.health.edited(sheet, "extra_boxes", more)
        return sheet._replace(wounds=sheet.wounds.plus(lethal=-more))

    def attack_name(self, fighter: Fighter, weapon: str, inputs: Mapping[str, str]) -> str:
        style = inputs.get(STYLE.name, "")
        if weapon in WEAPONS and style in STYLE.options.keys() - {WEAPONS[weapon].style}:
            return STYLE.options[style]
        return super().attack_name(fighter, weapon, inputs)

    def defences(self, target: Fighter, weapon: str) -> dict[str, str]:
        useless = weapon in WEAPONS and WEAPONS[weapon].style == FIREARMS.name
        return {} if useless or target.has(DODGE) or self.out(target) else {DODGE: "Dodges"}

    def attack(self, intent: Intent, fighter: Fighter, target: Fighter) -> Deed:
        name, given = (
            self.attack_name(fighter, intent.weapon, intent.inputs),
            _inputs_of(intent.weapon),
        )
        marks, warning = [fighter.acting()], self.spent(fighter)
        if intent.defence:
            marks += _dodging(target)
            warning = warning or self.spent(target) or _no_use(target)
        if intent.defence or target.has(DODGE):
            given[DEFENSE.opposing().name] = str(min(2 * _defense(target), DEFENSE.limits[1]))
        cast = {SELF: fighter, OTHER_SIDE: target}
        return Deed(name, cast, "attack", given, marks=marks, warning=warning)

    def options(self, fighter: Fighter) -> list[Option]:
        dodge = Option("Dodge all round", Intent(fighter.id, DODGE), near=True)
        return [*([] if fighter.has(DODGE) else [dodge]), *super().options(fighter)]

    def states(self, fighter: Fighter) -> list[State]:
        doubled = State("Dodging", f"Defense {2 * _defense(fighter)} until the round ends")
        return [doubled] if fighter.has(DODGE) else []

    def own_deed(self, intent: Intent, fighter: Fighter, target: Fighter | None) -> Deed:
        if intent.deed != DODGE:
            return super().own_deed(intent, fighter, target)
        self.check_able(fighter)
        return Deed(
            "Dodge",
            {SELF: fighter},
            text=f"{fighter.name} gives up the action to dodge.",
            marks=_dodging(fighter),
            warning=self.spent(fighter) or _no_use(fighter),
        )


RULES = NovaCombat
