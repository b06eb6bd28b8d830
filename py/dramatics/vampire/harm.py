"""Damage and soak: the inputs of the one who is hurt, and the blows that she may take."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from dramatics.attempts.effects import Effect, in_effect
from dramatics.attempts.ending import Aftermath
from dramatics.attempts.harm import Blow, Landed, Peril
from dramatics.attempts.pool import Pool, Term, in_use, total
from dramatics.calculator.calculator import Reading, book
from dramatics.calculator.character import Wounds
from dramatics.inputs.kinds import AnyInput, Count, Flag, Section
from dramatics.inputs.numbers import full_steps
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.units import FEET
from dramatics.inputs.words import count
from dramatics.vampire.house_rules import HARM_ONES
from dramatics.vampire.restraint import STAKED, stake_in
from dramatics.vampire.roll import Roll, Rules
from dramatics.vampire.rolling import EASIEST, HARDEST
from dramatics.vampire.tracks import MOST_BOXES, fate_in_words
from dramatics.vampire.traits import ARMOR, FORTITUDE, HEALTH, KIND, STAMINA
from dramatics.vampire.wounds import DEAD, TORPOR, struck

HARM_DIFFICULTY = 6
SOAK_DIFFICULTY = Count("soak_difficulty", "Soak difficulty", HARM_DIFFICULTY, (EASIEST, HARDEST))
TO_STAKE = 3
BOXES_LEFT = Count("boxes_left", "Empty health boxes", 7, (0, MOST_BOXES)).but(
    personal=True, looked_up=True
)
BASHING = Count("bashing", "Boxes holding bashing", 0, (0, MOST_BOXES)).but(personal=True)
SHARP = Flag("sharp", "Onto something sharp", hint="The damage is lethal.")
DEADLY_FALL = 100  # feet
SOAKING = (
    book(
        "Damage and soak are rolled at difficulty 6, and cannot botch. Vampires and ghouls soak "
        "with Stamina + Fortitude + armor, but not with Stamina against aggravated damage. Mortals "
        "have Stamina only against bashing. A vampire halves the bashing that gets through."
    ),
    Reading(
        "One blow can carry past the last box. That is torpor for a vampire, or Final Death if it "
        "is aggravated. For anyone else each further level turns a bashing box lethal, and kills "
        "if there is none."
    ),
    Reading("Tables disagree on whether 1s cancel damage and soak.", HARM_ONES, "House rule"),
    Reading(
        "In the book, armor 2 or 3 takes a die from any pool with Dexterity in it, armor 4 two and "
        "armor 5 three. Many tables skip that, so it is off unless the house rules turn it on.",
        kind="House rule",
    ),
)
FALLS = book(
    "A fall is a die of bashing for each full 10 feet, and 10 dice at most. Onto something sharp "
    "it is lethal. From 100 feet it is lethal anyway, and armor counts half."
)
CRASHES = Reading("A crash hurts as a fall of one foot for each mph.")


def hurt_inputs(section: Section = "harm") -> list[AnyInput]:
    """The inputs of the one who is hurt. The state of her track is always folded away."""
    body: list[AnyInput] = [KIND, STAMINA, FORTITUDE, ARMOR]
    return [
        *(field.but(section=section) for field in body),
        *(field.but(section="harm") for field in (BOXES_LEFT, BASHING)),
    ]


def fall_inputs() -> list[AnyInput]:
    return [SHARP.but(section="harm"), *hurt_inputs(), HARM_ONES]


def boxes_left(ask: Question) -> int:
    return ask.get(BOXES_LEFT, list(HEALTH.options)[::-1].index(ask[HEALTH]))


def level_with(boxes_left: int) -> str:
    """Give the health level of someone with so many empty boxes."""
    return list(HEALTH.options)[::-1][min(boxes_left, len(HEALTH.options) - 1)]


class VampireLanding(NamedTuple):
    """One type of damage, on someone whose track stands so."""

    who: str
    kind: str
    boxes_left: int
    bashing: int
    damage: str
    staking: bool = False  # a stake, at a vampire
    fate: str = ""  # that earlier blows have brought her to

    def _struck(self, damage: str, levels: int) -> VampireLanding:
        boxes = self.bashing + self.boxes_left
        wounds, fate = struck(self.kind, Wounds(self.bashing), boxes, damage, levels)
        worst = DEAD if self.fate == DEAD else fate or self.fate
        return self._replace(boxes_left=boxes - sum(wounds), bashing=wounds.bashing, fate=worst)

    def after(self, earlier: Sequence[Effect]) -> VampireLanding:
        landing = self
        for effect in earlier:
            if effect.type in Wounds._fields:
                landing = landing._struck(effect.type, effect.amount)
        return landing

    def __call__(self, through: int) -> Aftermath:
        levels, how = through, f"{through} got past the soak."
        if (self.kind, self.damage) == ("vampire", "bashing"):
            levels, how = through // 2, f"{through} got past the soak, halved and rounded down."
        fate = self._struck(self.damage, levels).fate
        down = levels >= self.boxes_left
        text = f"{levels} {self.damage}." if levels else "No harm done."
        if levels and down:
            text += f" {fate_in_words(fate, self.kind) or 'Incapacitated'}."
        fates: tuple[str, ...] = ("down", fate) if down else ()
        effects = in_effect(Effect("health", self.damage, levels, self.who))
        if self.staking and levels >= TO_STAKE:
            text, fates = f"{text} Staked through the heart.", (*fates, STAKED)
            effects += (stake_in(self.who),)
        return Aftermath(text, effects, levels, fates, how, Landed(self, through))


def _pool(
    name: str, dice: Sequence[Term], rules: Rules, difficulty: int, levels: Sequence[Term] = ()
) -> Pool:
    dice = [*dice, *in_use(Term("Never below 0", max(0, -total(dice))))]
    roll = Roll(total(dice), difficulty, rules, certain=total(levels))
    return Pool(name, "other", roll, dice, [Term("Base", difficulty)], levels)


class Victim:
    """Whoever may be hurt: `Victim(ask)`, or `Victim(ask.opp)`."""

    def __init__(self, ask: Question, *, staking: bool = False) -> None:
        self.kind, self.armor = ask[KIND], ask[ARMOR]
        self.stamina = ask[STAMINA]
        self.fortitude = 0 if self.kind == "mortal" else ask[FORTITUDE]
        bashing = 0 if self.kind == "vampire" else ask[BASHING]
        who = OTHER_SIDE if ask.prefix else SELF
        staking = staking and self.kind == "vampire"
        self.track = VampireLanding(who, self.kind, boxes_left(ask), bashing, "bashing", staking)
        self.rules = Rules(ones_cancel=ask[HARM_ONES] == "cancel", can_botch=False)

    def blow(
        self,
        dice: Sequence[Term],
        damage: str,
        *,
        levels: Sequence[Term] = (),
        armor: Term | None = None,
        soak_difficulty: int = HARM_DIFFICULTY,
        tens: Rules | None = None,
    ) -> Blow:
        """`levels` are automatic. `armor` is what is left of hers, if not all of it counts.

        The damage's 10s count as they do in `tens`.
        """
        rules = self.rules
        if tens:
            rules = rules._replace(tens=tens.tens, extra_ones_count=tens.extra_ones_count)
        tough = damage == "bashing" or (damage == "lethal" and self.kind != "mortal")
        soak = in_use(
            Term("Stamina", self.stamina if tough else 0),
            Term("Fortitude", self.fortitude),
            armor or Term("Armor", self.armor),
        )
        return Blow(
            _pool(f"Damage, {damage}", dice, rules, HARM_DIFFICULTY, in_use(*levels)),
            _pool("Soak", soak or [Term("Nothing soaks this", 0)], self.rules, soak_difficulty),
            self.track._replace(damage=damage),
        )

    def peril(self, *typical: Blow | None) -> Peril:
        pools = [pool for blow in typical if blow for pool in blow.pools()]
        halved = ", with bashing halved" if self.kind == "vampire" else ""
        how = f"Damage less soak{halved}, averaged over the whole attempt. No blow counts 0."
        return Peril(self.track(0), self._fates(), pools, how, self.track.who)

    def _fates(self) -> dict[str, tuple[str, str]]:
        left = self.track.boxes_left
        torpor = f"More than {count(left, 'level')} of bashing or lethal."
        dead = f"More than {count(left, 'level')} of aggravated."
        if self.kind != "vampire":
            torpor = f"0 for a {self.kind}: only a vampire falls into torpor."
            dead = (
                f"More than {count(left + self.track.bashing, 'level')} of lethal or aggravated, "
                f"or {2 * left + self.track.bashing} of bashing."
            )
        staked = {STAKED: ("Staked", f"{TO_STAKE} levels or more.")} if self.track.staking else {}
        return {
            **staked,
            "down": ("Down", f"Enough levels to fill {count(left, 'empty box', 'empty boxes')}."),
            TORPOR: ("Torpor", torpor),
            DEAD: ("Dead", dead),
        }


class Faller(Victim):
    def __init__(self, ask: Question) -> None:
        super().__init__(ask)
        self.ask, self.sharp = ask, ask[SHARP]

    def damage_from(self, feet: float) -> str:
        return "lethal" if self.sharp or full_steps(feet, DEADLY_FALL) else "bashing"

    def fall(self, feet: float, label: str = "") -> Blow:
        deadly = full_steps(feet, DEADLY_FALL) > 0
        dice = Term(label or f"A fall of {self.ask.say(feet, FEET)}", min(full_steps(feet, 10), 10))
        return self.blow(
            [dice],
            self.damage_from(feet),
            armor=Term("Half the armor", self.armor // 2) if deadly else None,
        )

    def harmful_fall(self, feet: float, label: str = "") -> Blow | None:
        """None if it is too short for a die of damage."""
        return self.fall(feet, label) if full_steps(feet, 10) else None
