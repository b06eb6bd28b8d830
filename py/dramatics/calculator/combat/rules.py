"""What a game supplies to a fight at the table. The fight screen knows a game only through this."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple, TypeVar, cast

from dramatics.attempts.effects import Effect
from dramatics.attempts.table import Table
from dramatics.calculator.character import Character
from dramatics.calculator.combat.arms import arms_of
from dramatics.calculator.combat.fighters import ATTACK, FEAT, WAITED, Fighter, Intent, Mark
from dramatics.calculator.game import game_of
from dramatics.calculator.moves import Power
from dramatics.calculator.playing import Result
from dramatics.inputs.kinds import Flag, Input
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal

T = TypeVar("T")
PASS, WAIT = "pass", "wait"
STATE = "state/"  # starts a deed that is the Storyteller's ruling
POWER = f"{FEAT}power:"  # starts a deed that is one of her powers


class Upshot(NamedTuple):
    """What the dice lead to, beyond what the calculator itself says."""

    text: str = ""
    effects: Sequence[Effect] = ()
    marks: Sequence[Mark] = ()


class Deed(NamedTuple):
    """What a choice comes to, before any dice. Effects name places, and marks name people."""

    title: str
    cast: Mapping[str, Fighter]  # by place
    feat: str = ""  # the calculator that settles it
    given: Mapping[str, str] = {}
    text: str = ""  # what happens, where there are no dice to tell it
    cost: Sequence[Effect] = ()
    effects: Sequence[Effect] = ()
    marks: Sequence[Mark] = ()
    warning: str = ""  # a limit that it passes
    harmless: bool = False  # a hit deals no damage
    then: Callable[[Result, Table], Upshot] | None = None


class Option(NamedTuple):
    label: str
    intent: Intent
    near: bool = False  # it stays in view while she is up


class State(NamedTuple):
    """Something that holds for now. The Storyteller can switch one that has a `name`."""

    label: str
    until: str
    name: str = ""
    on: bool = True
    minor: bool = False  # it is told last, and quietly


class Combat:
    """One game's fights, under one table's house rules."""

    game_id: str
    initiative_once: Flag
    habits: Sequence[str] = ()  # ways to attack that she goes on with, though they are not in hand
    befalling: Sequence[str] = ("damage", "falling")  # calculators that take no action of hers
    kept: Sequence[str] = ()  # inputs that stay with a fighter for as long as her weapon does
    settled: Sequence[str] = ()  # inputs that the fight sets, even by leaving them alone
    attacks_openly = False  # whether a roll to hit is the same whatever the target's sheet says

    def __init__(self, house_rules: Mapping[str, str]) -> None:
        self.house_rules = house_rules
        self.game = game_of(self.game_id)
        self.arms = arms_of(self.game)
        self.powers_of: Callable[[Character], Sequence[Power]] = lambda _: ()  # set by the table

    def ruled(self, rule: Input[T]) -> T:
        text = self.house_rules.get(rule.name)
        return rule.read(text) if text else rule.default

    def asked(self, feat: str, fighter: Fighter) -> Question:
        """A calculator's inputs, with her in it, under the house rules."""
        calculator = self.game.calculator(feat)
        texts = {**self.house_rules, **fighter.sheet.fill(calculator), **self.inputs(fighter)}
        pairs = [pair for pair in texts.items() if pair[0] in calculator.inputs]
        return Question(calculator.inputs, calculator.parse(pairs).values)

    def out(self, fighter: Fighter) -> str:
        """Why she is out of the fight, to follow her name. Empty while she stands."""
        return fighter.down

    def as_effect(self, mark: Mark, other: Character | None) -> Effect | None:  # noqa: ARG002
        """Give the state that an earlier release kept as this mark, if it is one."""
        return None

    def idle(self, fighter: Fighter) -> str:  # noqa: ARG002
        """Why she loses this round, to follow her name."""
        return ""

    def rating(self, fighter: Fighter) -> int:
        """What she adds to her initiative die in the round to come."""
        ask = self.asked("initiative", fighter.next_round())
        attempt = self.game.calculator("initiative").rule(ask).attempt
        assert attempt
        return attempt.pool.roll.autos

    def weapons(self, fighter: Fighter) -> dict[str, dict[str, str]]:
        """What she could attack with, under headings."""
        hers = self.arms.held(fighter.sheet)
        others = {key: name for key, name in self.arms.names.items() if key not in hers}
        return {"Carried": {key: self.arms.names[key] for key in hers}, "Other weapons": others}

    def kept_by(self, fighter: Fighter) -> tuple[str, dict[str, str]]:
        """Her usual weapon, and the inputs that go with it."""
        usual, weapon = fighter.usual, self.arms.in_hand(fighter.sheet)
        if not usual or usual.weapon not in (weapon, *self.habits):
            return weapon, {}
        return usual.weapon, {n: text for n, text in usual.inputs.items() if n in self.kept}

    def forecast_inputs(self, fighter: Fighter) -> dict[str, str]:
        """Her usual attack, as the `fight` calculator takes it."""
        raise NotImplementedError

    def armed_as(self, ask: Question) -> tuple[str, dict[str, str]]:
        """The other way about: a weapon and its inputs, from one fighter's in that calculator."""
        raise NotImplementedError

    def made_from(self, sheet: Character, ask: Question) -> Character:
        """A sheet with one fighter's ratings in that calculator. A game adds her wounds."""
        on_a_sheet = sheet.ratings().keys() & ask.inputs.keys()
        hers = sheet.her_merits()
        more = {merit.code: merit.points for merit in ask[self.game.merits] if merit not in hers}
        return sheet._replace(
            traits={**sheet.traits, **{n: ask[ask.inputs[n]] for n in on_a_sheet}},
            merits={**sheet.merits, **more},
        )

    def weapon_name(self, fighter: Fighter, weapon: str) -> str:
        """Empty if she cannot attack with it."""
        if weapon in self.arms.names:
            return self.arms.names[weapon]
        return next((each[weapon] for each in self.weapons(fighter).values() if weapon in each), "")

    def attack_name(self, fighter: Fighter, weapon: str, inputs: Mapping[str, str]) -> str:  # noqa: ARG002
        """The weapon's, unless `inputs` have made it into something else."""
        return self.weapon_name(fighter, weapon)

    def can_use(self, fighter: Fighter, weapon: str) -> bool:
        return bool(self.weapon_name(fighter, weapon))

    def defences(self, target: Fighter, weapon: str) -> dict[str, str]:
        raise NotImplementedError

    def defending(self, fighter: Fighter) -> bool:  # noqa: ARG002
        """Whether she has given up her turn to defend against every attack this round."""
        return False

    def attack(self, intent: Intent, fighter: Fighter, target: Fighter) -> Deed:
        raise NotImplementedError

    def options(self, fighter: Fighter) -> list[Option]:
        """What she can do besides attacking."""
        options = [Option("Pass", Intent(fighter.id, PASS), near=True)]
        return [*options, Option("Wait", Intent(fighter.id, WAIT))] if fighter.own_left else options

    def reactions(self, target: Fighter) -> list[Option]:  # noqa: ARG002
        """What she may want to settle first, having chosen to defend."""
        return []

    def states(self, fighter: Fighter) -> list[State]:  # noqa: ARG002
        return []

    def inputs(self, fighter: Fighter) -> dict[str, str]:  # noqa: ARG002
        """What the fight puts into any roll of hers, over what her sheet does."""
        return {}

    def action_inputs(self, fighter: Fighter) -> dict[str, str]:  # noqa: ARG002
        """What it puts into the roll of her next action."""
        return {}

    def overspent(self, fighter: Fighter, cost: Sequence[Effect]) -> str:  # noqa: ARG002
        """A warning, if paying this passes a limit. It refuses what cannot be paid at all."""
        return ""

    def following(
        self,
        fighter: Fighter,  # noqa: ARG002
        cost: Sequence[Effect],  # noqa: ARG002
        effects: Sequence[Effect],  # noqa: ARG002
    ) -> Upshot:
        """What follows from any cost that she pays or blow that she takes."""
        return Upshot()

    def own_deed(self, intent: Intent, fighter: Fighter, target: Fighter | None) -> Deed:  # noqa: ARG002
        raise Refusal(f"{fighter.name} cannot do that.")

    def deed(self, intent: Intent, fighter: Fighter, target: Fighter | None) -> Deed:
        alone = {SELF: fighter}
        if intent.deed == PASS:
            return Deed("Pass", alone, text=f"{fighter.name} passes.", marks=[fighter.acting()])
        if intent.deed == WAIT:
            text = f"{fighter.name} waits, and keeps the action."
            return Deed("Wait", alone, text=text, marks=[fighter.mark(WAITED)])
        if intent.deed == ATTACK:
            self.check_able(fighter)
            weapon = intent.weapon or self.arms.in_hand(fighter.sheet)
            return self.attack(intent._replace(weapon=weapon), fighter, needed(target))
        if intent.deed.startswith(POWER):
            return self._her_power(self._power(intent, fighter), fighter, target)
        if intent.deed.startswith(FEAT):
            return self._any_feat(intent.deed.removeprefix(FEAT), fighter, target)
        return self.own_deed(intent, fighter, target)

    def _any_feat(self, feat: str, fighter: Fighter, target: Fighter | None) -> Deed:
        if feat not in self.game.feats:
            raise Refusal("There is no such calculator.")
        calculator = self.game.calculator(feat)
        people = {SELF: fighter}
        if target and calculator.has_opponent:
            people[OTHER_SIDE] = target
        if feat in self.befalling:
            return Deed(calculator.title, people, feat)
        return Deed(
            calculator.title,
            people,
            feat,
            self.action_inputs(fighter),
            marks=[fighter.acting()],
            warning=self.spent(fighter),
        )

    def _power(self, intent: Intent, fighter: Fighter) -> Power | None:
        return next(
            (p for p in self.powers_of(fighter.sheet) if POWER + p.key == intent.deed), None
        )

    def _her_power(self, power: Power | None, fighter: Fighter, target: Fighter | None) -> Deed:
        self.check_able(fighter)
        if not power:
            raise Refusal(f"That is not one of {fighter.name}’s powers.")
        aimed = {OTHER_SIDE: needed(target)} if power.move.has_target else {}
        return Deed(
            power.title,
            {SELF: fighter, **aimed},
            power.link.path.partition("/")[2],
            {**self.action_inputs(fighter), **dict(power.link.pairs)},
            marks=[fighter.acting()],
            warning=self.spent(fighter),
        )

    def aims(self, intent: Intent, fighter: Fighter) -> bool:
        """Whether it has a target."""
        if intent.deed.startswith(POWER):
            power = self._power(intent, fighter)
            return bool(power and power.move.has_target)
        if intent.deed.startswith(FEAT):
            return self.game.calculator(intent.deed.removeprefix(FEAT)).has_opponent
        return intent.deed == ATTACK

    def check_able(self, fighter: Fighter) -> None:
        if why := self.out(fighter):
            raise Refusal(f"{fighter.name} {why}, and cannot act.")

    def spent(self, fighter: Fighter) -> str:
        """A warning, if she has no action to take."""
        if why := self.idle(fighter):
            return f"{fighter.name} {why}."
        left = fighter.own_left or fighter.extra_left
        return "" if left else f"{fighter.name} has no action left this round."


def needed(target: Fighter | None) -> Fighter:
    if not target:
        raise Refusal("Tap a target.")
    return target


def theirs(inputs: Mapping[str, str]) -> dict[str, str]:
    return {f"{OTHER_SIDE}_{name}": text for name, text in inputs.items()}


def combat_of(game_id: str, house_rules: Mapping[str, str]) -> Combat:
    return cast(Combat, import_module(f"dramatics.{game_id}.combat").RULES(house_rules))
