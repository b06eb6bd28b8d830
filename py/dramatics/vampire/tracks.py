"""What changes on a Vampire sheet in play."""

from collections.abc import Sequence
from typing import Any

from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.in_use import InUse, marks, none_in_use
from dramatics.calculator.states import (
    HAND,
    SCENE,
    WITH_THE_NIGHT,
    SheetState,
    endings,
)
from dramatics.calculator.tracks import Box, Gauge, Health, Track
from dramatics.inputs.kinds import Allowance, AnyInput, Choice, Count, Flag
from dramatics.inputs.words import count
from dramatics.vampire.clans import clans
from dramatics.vampire.merits import HUGE_SIZE, LIGHT_SLEEPER, MERITS
from dramatics.vampire.power_results import blood_rage, kept_up
from dramatics.vampire.restraint import is_staked
from dramatics.vampire.rolling import BURDEN, DAYTIME, FRENZIED, OF_THE_MIND
from dramatics.vampire.traits import BLOOD, GENERATION, HEALTH, KIND, PHYSICAL, SELF_CONTROL, WOUNDS
from dramatics.vampire.wounds import (
    A_BODYFUL,
    DEAD,
    TORPOR,
    drinking_harms,
    healed,
    is_hungry,
    struck,
)

MOST_BOXES = 20
MOST_DOTS = 10
LEVELS = list(HEALTH.options)[1:]
# Generation: the most blood held, and the most spent in a turn.
BLOOD_LIMITS = {13: (10, 1), 12: (11, 1), 11: (12, 1), 10: (13, 1), 9: (14, 2)}
BLOOD_LIMITS |= {8: (15, 3), 7: (20, 4), 6: (30, 6), 5: (40, 8), 4: (50, 10)}
FATE = Choice("fate", "State", {"active": "Active", TORPOR: "Torpor", DEAD: "Dead"})
HEALABLE = Allowance("healable", "Bashing and lethal levels marked", MOST_BOXES).but(personal=True)
HEALABLE_AGGRAVATED = HEALABLE.but(name="healable_aggravated", label="Aggravated levels marked")
BLOOD_TO_LOSE = Count("blood_to_lose", "Blood to lose", A_BODYFUL, (0, 60)).but(personal=True)
PASSING = Flag("passing_states", "In a state that ends with the night", section="modifiers").but(
    personal=True
)
DRAINED = "drained"
_BOOSTS = {f"boost_{trait.name}": trait for trait in PHYSICAL}
_BOOST_ENDS = {f"{name}_ends": name for name in _BOOSTS}
FERAL_CLAWS, HORRID_FORM = "feral-claws", "horrid-form"
HORRID_DOTS = 3  # in each Physical Attribute
FRENZY, ROTSCHRECK = "frenzy", "rotschreck"
THE_BEAST = {FRENZY: "frenzy", ROTSCHRECK: "Rötschreck"}
_FOR_THE_SCENE = {*_BOOSTS, DAYTIME.name, *THE_BEAST}


def lasting_boost(generation: int) -> int:
    """The most dots that a boost holds for the scene: one over the generation's limit."""
    return min(max(5, 13 - generation) + 1, MOST_DOTS)


def kind_of(character: Character) -> str:
    return character.kind if character.kind in KIND.options else KIND.default


def weaknesses(character: Character) -> list[str]:
    """Give her clan's Flaw, and any that a power lays on her. A ghoul's clan is her master's."""
    clan = character.clan and kind_of(character) == "vampire" and clans().get(character.clan)
    born_to = [clan.flaw] if clan and clan.flaw else []
    return born_to + [flaw.code for flaw in blood_rage(character)]


def _has(character: Character, merit_id: str) -> bool:
    return any(MERITS.on_a_sheet(text).id == merit_id for text in character.merits)


def fate_of(character: Character) -> str:
    return next((fate for fate in (DEAD, TORPOR) if fate in character.lasting), "")


def _with_marked(character: Character, boxes: int) -> Character:
    """With so many boxes marked: more as lethal, or fewer from the lightest up."""
    more = boxes - sum(character.wounds)
    wounds = character.wounds.plus(lethal=more) if more > 0 else healed(character.wounds, -more)
    return character._replace(wounds=wounds.plus(aggravated=boxes - sum(wounds)))


class VampireHealth(Health):
    types = (*Health.types, "healed", "healed_aggravated", "risen", "rises")

    def _levels(self, character: Character) -> list[str]:
        """Each box's health level."""
        extra = character.extra_boxes
        # A sheet that was imported or kept by hand may have her extra box already.
        huge = LEVELS[:1] if _has(character, HUGE_SIZE) and not extra.get(LEVELS[0]) else []
        return huge + [level for level in LEVELS for _ in range(1 + extra.get(level, 0))]

    def boxes(self, character: Character) -> int:
        return len(self._levels(character))

    def level(self, character: Character) -> str:
        levels = [HEALTH.default, *self._levels(character)]
        return levels[-1 if fate_of(character) else min(sum(character.wounds), len(levels) - 1)]

    def down(self, character: Character) -> str:
        return {TORPOR: "is in torpor", DEAD: "is dead"}.get(fate_of(character)) or super().down(
            character
        )

    def dead(self, character: Character) -> bool:
        return fate_of(character) == DEAD

    def dice_lost(self, character: Character, traits: Sequence[str]) -> int:
        unfelt = FRENZY in character.lasting or set(traits) <= OF_THE_MIND
        return 0 if unfelt else WOUNDS.get(self.level(character), 0)

    def boxes_to(self, character: Character, level: str) -> int:
        levels = self._levels(character)
        return levels.index(level) + 1 if level in levels else 0

    def after(self, character: Character, effect: Effect) -> Character:
        wounds, amount = character.wounds, effect.amount
        if effect.type == "risen":
            wounds = wounds if self.left(character) else healed(wounds, 1)
            return character._replace(wounds=wounds).under(TORPOR, 0)
        if effect.type == "rises":  # as earlier releases stored it
            crippled = min(sum(wounds), self.boxes(character) - 1)
            return _with_marked(character, crippled).under(TORPOR, 0)
        if effect.type == "healed":
            return character._replace(wounds=healed(wounds, amount))
        if effect.type == "healed_aggravated":
            return character._replace(wounds=wounds.plus(aggravated=-amount))
        wounds, fate = struck(
            kind_of(character), wounds, self.boxes(character), effect.type, amount
        )
        character = character._replace(wounds=wounds)
        return character.under(fate, 1) if fate else character

    def said(self, effect: Effect) -> str:
        if effect.type in ("risen", "rises"):
            return "rises from torpor"
        if effect.type == "healed":
            return f"heals {count(effect.amount, 'level')}"
        if effect.type == "healed_aggravated":
            return f"heals {effect.amount} aggravated"
        return super().said(effect)

    def inputs(self, character: Character) -> dict[str, int | str]:
        return {
            KIND.name: kind_of(character),
            HEALTH.name: self.level(character),
            FATE.name: fate_of(character) or FATE.default,
            "boxes_left": 0 if fate_of(character) else self.left(character),
            "bashing": character.wounds.bashing,
            HEALABLE.name: character.wounds.bashing + character.wounds.lethal,
            HEALABLE_AGGRAVATED.name: character.wounds.aggravated,
        }

    def gauges(self, character: Character) -> list[Gauge]:
        levels, fate = self._levels(character), fate_of(character)
        boxes = [
            Box(level.title(), f"−{WOUNDS[level]}" if WOUNDS.get(level) else "", mark)
            for level, mark in zip(levels, character.wounds.marks(len(levels)), strict=True)
        ]
        text = fate_in_words(fate, kind_of(character)) or HEALTH.options[self.level(character)]
        return [Gauge(self.name, text, boxes, usual=not (fate or any(character.wounds)))]

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:
        extra = character.extra_boxes
        room = max(0, MOST_BOXES - self.boxes(character))
        more: list[tuple[AnyInput, Any]] = [
            (
                Count(
                    f"extra_{level}",
                    f"Extra {level.title()} boxes",
                    0,
                    (0, extra.get(level, 0) + room),
                    section="modifiers",
                ),
                extra.get(level, 0),
            )
            for level in LEVELS
        ]
        return [
            (HEALTH.but(section="main"), self.level(character)),
            (FATE.but(section="modifiers"), fate_of(character) or FATE.default),
            (KIND.but(label="Kind", section="modifiers"), kind_of(character)),
            *more,
        ]

    def edited(self, character: Character, name: str, value: Any) -> Character:
        if name == KIND.name:
            return character._replace(kind=value)
        if name == FATE.name:
            return character.under(TORPOR, value == TORPOR).under(DEAD, value == DEAD)
        if name == HEALTH.name:
            marked = _with_marked(character, self.boxes_to(character, value))
            return self.edited(marked, FATE.name, FATE.default)
        extra = {**character.extra_boxes, name.removeprefix("extra_"): value}
        return self.within_limits(character._replace(extra_boxes=extra))


def fate_in_words(fate: str, kind: str) -> str:
    dead = "Final Death" if kind == "vampire" else "Dead"
    return {TORPOR: "In torpor", DEAD: dead}.get(fate, "")


def most_blood(generation: int) -> int:
    return BLOOD_LIMITS[min(max(generation, 4), 13)][0]


class Blood(Track):
    """A vampire's blood, in her or in a ghoul. The living also have their own to lose."""

    name = BLOOD.name
    types = ("spent", "gained", "lost", "recovered", "wakes")
    purse = BLOOD
    unit = "blood"

    def _most(self, character: Character) -> int:
        return most_blood(character.ratings()[GENERATION.name])

    def left(self, character: Character) -> int:
        return 0 if kind_of(character) == "mortal" else character.ratings()[self.name]

    def to_lose(self, character: Character) -> int:
        """Give all that can be taken from her."""
        own = 0 if kind_of(character) == "vampire" else A_BODYFUL
        return self.left(character) + max(0, own - character.lasting.get(DRAINED, 0))

    def within_limits(self, character: Character) -> Character:
        most = self._most(character)
        return character.rated(self.name, most) if self.left(character) > most else character

    def inputs(self, character: Character) -> dict[str, int | str]:
        return {self.name: self.left(character), BLOOD_TO_LOSE.name: self.to_lose(character)}

    def after(self, character: Character, effect: Effect) -> Character:
        held, kind = self.left(character), kind_of(character)
        if effect.type == "recovered":
            return character.under(DRAINED, 0)
        if effect.type == "wakes" and not held:
            return character.after([Effect(Health.name, "lethal", 1)])
        if effect.type == "lost" and kind != "vampire" and effect.amount > held:
            character = _drained(character, effect.amount - held)
        if kind == "mortal":
            return character
        if effect.type == "gained":
            return character.rated(
                self.name, max(held, min(held + effect.amount, self._most(character)))
            )
        return character.rated(self.name, max(0, held - effect.amount))

    def said(self, effect: Effect) -> str:
        verb = {"gained": "gains", "lost": "loses"}.get(effect.type, "spends")
        others = {"recovered": "recovers from the loss of blood", "wakes": "wakes for the night"}
        return others.get(effect.type, f"{verb} {effect.amount} blood")

    def states(self, character: Character) -> list[SheetState]:
        lost = character.lasting.get(DRAINED)
        recovering = Effect(self.name, "recovered", 1)
        return [SheetState(f"Drained of {lost} blood", HAND, recovering)] if lost else []

    def obstacle(self, character: Character, effect: Effect) -> str:
        if effect.type == "spent" and effect.amount and is_staked(character):
            return "is staked, and cannot spend blood"
        if effect.type == "spent" and (left := self.left(character)) < effect.amount:
            return f"has {left} blood left, and this takes {effect.amount}"
        return ""

    def gauges(self, character: Character) -> list[Gauge]:
        kind, drained = kind_of(character), super().gauges(character)
        if kind == "mortal":
            return drained
        held, most = self.left(character), self._most(character)
        hungry = kind == "vampire" and is_hungry(held, character.ratings()[SELF_CONTROL.name])
        text = f"Blood {held}/{most}{', hungry' if hungry and not fate_of(character) else ''}"
        return [Gauge(self.name, text, share=(held, most)), *drained]

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:
        if kind_of(character) == "mortal":
            return []
        return [(BLOOD.but(limits=(0, self._most(character))), self.left(character))]


def _drained(character: Character, points: int) -> Character:
    """Take so much of a mortal's or a ghoul's own blood."""
    before = character.lasting.get(DRAINED, 0)
    harm = Effect(Health.name, "lethal", drinking_harms(before, points))
    character = character.after([harm]).under(DRAINED, min(before + points, A_BODYFUL))
    return character.under(DEAD, 1) if before + points >= A_BODYFUL else character


class Morality(Track):
    """Dots lost to degeneration. The effect's type is the trait."""

    name = "morality"
    types = ("humanity", "conscience")

    def after(self, character: Character, effect: Effect) -> Character:
        return character.rated(
            effect.type, max(0, character.ratings()[effect.type] - effect.amount)
        )

    def said(self, effect: Effect) -> str:
        return f"loses {count(effect.amount, 'dot')} of {effect.type.title()}"


class Lasting(Track):
    """Boosts, daytime and frenzy, which last the scene, and a burden until it is put down."""

    name = "lasting"
    types = (*_FOR_THE_SCENE, BURDEN.name, "scene_ends", "night_ends", *_BOOST_ENDS)

    def after(self, character: Character, effect: Effect) -> Character:
        lasting = character.lasting
        if effect.type == "night_ends":
            return character.after(endings(character.states(), WITH_THE_NIGHT))
        if effect.type == "scene_ends":
            kept = {name: n for name, n in lasting.items() if name not in _FOR_THE_SCENE}
            return none_in_use(character._replace(lasting=kept))
        if effect.type in _BOOST_ENDS:
            return character.under(_BOOST_ENDS[effect.type], 0)
        earlier = lasting.get(effect.type, 0) if effect.type in _BOOSTS else 0
        return character.under(effect.type, min(earlier + effect.amount, BURDEN.limits[1]))

    def said(self, effect: Effect) -> str:
        if trait := _BOOSTS.get(effect.type):
            return f"gains {effect.amount} {trait.label} for the scene"
        if effect.type in _BOOST_ENDS:
            return f"loses the boost to {_BOOSTS[_BOOST_ENDS[effect.type]].label}"
        if beast := THE_BEAST.get(effect.type):
            return f"is in {beast}" if effect.amount else f"comes out of {beast}"
        burden = f"takes on a burden of +{effect.amount}" if effect.amount else "carries no burden"
        others = {DAYTIME.name: "is up by day for the scene", BURDEN.name: burden}
        others["night_ends"] = "is rid of what lasted a scene or a night"
        return others.get(effect.type, "is done with the scene")

    def inputs(self, character: Character) -> dict[str, int | str]:
        lasting, ratings = character.lasting, character.ratings()
        horrid = HORRID_DOTS if HORRID_FORM in marks(character) else 0
        boosted = {
            trait.name: ratings[trait.name] + lasting.get(name, 0) + horrid
            for name, trait in _BOOSTS.items()
        }
        states = {name: lasting.get(name, 0) for name in (DAYTIME.name, BURDEN.name)}
        if _has(character, LIGHT_SLEEPER):
            states[DAYTIME.name] = 0
        passing = any(state.until in WITH_THE_NIGHT for state in character.states())
        return {**boosted, **states, FRENZIED.name: lasting.get(FRENZY, 0), PASSING.name: passing}

    def states(self, character: Character) -> list[SheetState]:
        labels = {name: f"{trait.label} +{{}} for the scene" for name, trait in _BOOSTS.items()}
        labels |= {DAYTIME.name: "Up by day", BURDEN.name: "Burden +{}"}
        labels |= {name: f"In {beast}" for name, beast in THE_BEAST.items()}
        return [
            SheetState(
                labels[name].format(amount),
                SCENE if name in _FOR_THE_SCENE else HAND,
                Effect(self.name, f"{name}_ends" if name in _BOOSTS else name, 0),
            )
            for name, amount in character.lasting.items()
            if name in labels
        ]


SCENE_ENDS = Effect(Lasting.name, "scene_ends", 1)
NIGHT_ENDS, WAKES = Effect(Lasting.name, "night_ends", 1), Effect(Blood.name, "wakes", 1)
A_POINT, RISING = Effect(Blood.name, "spent", 1), Effect(Health.name, "risen", 1)


def _power_called(mark: str) -> str:
    from dramatics.vampire.disciplines import powers  # noqa: PLC0415

    return powers()[mark].title if mark in powers() else mark


def has_claws(character: Character) -> bool:
    return FERAL_CLAWS in marks(character)


class Disciplines(InUse):
    def __init__(self) -> None:
        super().__init__(_power_called, kept_up)

    def inputs(self, character: Character) -> dict[str, int | str]:
        return {"claws": 1} if has_claws(character) else {}


def cannot_rise(character: Character) -> str:
    """Say why she cannot rise from torpor, to follow her name. Empty if she can."""
    if fate_of(character) != TORPOR:
        return "is not in torpor"
    if character.wounds.aggravated >= VampireHealth().boxes(character):
        return "has an aggravated wound in every box, and must heal one before rising"
    return Blood().obstacle(character, A_POINT)
