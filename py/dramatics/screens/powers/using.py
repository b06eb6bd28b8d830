"""The buttons of her powers, for any screen that shows them."""

from dramatics import catalog
from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.calculator.in_use import marks
from dramatics.calculator.moves import IN_USE, Power
from dramatics.chronicle import characters, settings
from dramatics.chronicle.cast import seated
from dramatics.chronicle.powers import built_in, powers_of
from dramatics.chronicle.rolling import prepare
from dramatics.inputs.link import Link
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App, Buttons
from dramatics.screens.powers import views


class PowerButtons:
    def __init__(self, app: App) -> None:
        self.app = app
        self.journal = app.journal

    def buttons(self) -> Buttons:
        return {"power": self.do_power, "aim_power": self.do_aim, "end_power": self.do_end}

    def _character(self, key: str) -> Character:
        if not (character := characters.find(self.journal, key)):
            raise Refusal("That character has been deleted.")
        return character

    def _chosen(self, choice: Link) -> tuple[Character, Power]:
        """Someone may be shown a power that her dots do not reach, by searching for it."""
        user = self._character(choice.get("who"))
        known = (*powers_of(self.journal, user), *built_in(self.journal, user.game))
        if power := next((each for each in known if each.key == choice.get("what")), None):
            return user, power
        raise Refusal(f"That is no longer one of {user.name}’s powers.")

    def _chance(self, user: Character, power: Power, target: Character) -> float | None:
        calculator, cast = catalog.find(power.link), seated([user.id], target.id)
        answer = prepare(self.journal, calculator, dict(power.link.pairs), cast).solution.answer
        return answer.odds() if answer else None

    def _targets(self, user: Character) -> list[Character]:
        """List the last one first, then the other side, her own, the extras and the absent."""
        last = settings.cast(self.journal, user.game).get(OTHER_SIDE)
        her_side = characters.in_the_party(self.journal, user.id)
        others = [e for e in characters.everyone(self.journal, user.game) if e.id != user.id]
        living = [each for each in others if not each.rules.health.dead(each)]

        def place(target: Character) -> tuple[bool, ...]:
            return (
                characters.is_away(self.journal, target.id),
                target.id != last,
                characters.is_extra(target.id),
                characters.in_the_party(self.journal, target.id) == her_side,
            )

        return sorted(living, key=place)

    def begin(self, user: Character, power: Power) -> None:
        """Open its calculator, or first ask who the target is."""
        if not power.move.has_target:
            self._open(user, power, "")
            return
        targets = [(each, self._chance(user, power, each)) for each in self._targets(user)]
        self.app.dialog = views.targets(user, power, targets)

    def _open(self, user: Character, power: Power, target: str) -> None:
        if user.down:
            raise Refusal(f"{user.name} {user.down}.")
        given = dict(power.link.pairs)
        self.app.enter(catalog.find(power.link), given, cast=seated([user.id], target))

    def do_power(self, choice: str) -> None:
        self.begin(*self._chosen(Link.read(choice)))

    def do_aim(self, choice: str) -> None:
        chosen = Link.read(choice)
        user, power = self._chosen(chosen)
        if target := chosen.get("target"):
            settings.keep_opponent(self.journal, user.game, self._character(target).id)
        self._open(user, power, target)

    def do_end(self, choice: str) -> None:
        chosen = Link.read(choice)
        user, ended = self._character(chosen.get("who")), Effect(IN_USE, chosen.get("what"), 0)
        if ended.type in marks(user):
            what = f"{user.name} {user.rules.track(IN_USE).said(ended)}."
            entry = self.journal.change(characters.effects_on(user.id, [ended]), what=what)
            self.app.tell_of(what, entry.id)
