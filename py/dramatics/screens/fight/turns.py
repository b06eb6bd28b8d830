"""The buttons of a turn: choosing, rolling, and real dice."""

import json
from collections.abc import Iterator

from dramatics.attempts.slices import Slices, Work
from dramatics.attempts.table import entered
from dramatics.calculator.combat.fighters import ATTACK, Fighter, Intent
from dramatics.calculator.combat.rules import STATE
from dramatics.calculator.merits import MERITS
from dramatics.chronicle.fighting import acting
from dramatics.chronicle.fighting.prospect import Outcome, Prospect, Unfinished
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.codec import decode
from dramatics.inputs.kinds import OPP
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.fight.choosing import Choosing
from dramatics.screens.fight.open_fight import OpenFight
from dramatics.screens.fight.views import dialogs, dock
from dramatics.screens.fight.views.dock import FACES
from dramatics.screens.widgets.fields import in_shown_units
from dramatics.screens.widgets.html import Child, Html

DROPPED = "The fight has changed, so the dice so far no longer count. Enter them again."


def _aimed_at(fight: Fight, intent: Intent, who: str) -> Intent:
    """Another target has chosen no defence, unless she is defending all round."""
    inputs = {name: text for name, text in intent.inputs.items() if name != OPP + MERITS}
    return fight.defended(intent._replace(target=who, defence="", inputs=inputs))


def _likely_after(fight: Fight, now: Intent) -> Iterator[Intent]:
    """A target if there is none yet. Otherwise the next one's attack, or a defence."""
    if now.deed == ATTACK and not now.target:
        yield from (_aimed_at(fight, now, e.id) for e in fight.enemies(fight.fighters[now.who]))
        return
    if following := fight.first_of(each for who, each in fight.fighters.items() if who != now.who):
        yield fight.defended(fight.ready(following))
    yield from (now._replace(defence=key) for key in fight.defences(now))


class Turns:
    def __init__(self, current: OpenFight, choosing: Choosing) -> None:
        self.current, self.app, self.choosing = current, current.app, choosing
        self.faces = self.faces_problem = ""
        self._part_way = bool(choosing.rolled)  # through real dice, as far as the user knows
        self._turn: tuple[object, dock.Turn | None] | None = None
        self._ahead: Work[None] | None = None

    def buttons(self) -> Buttons:
        show = self.current.show
        return {
            "roll": self.roll,
            "use": self.use,
            "enter": self.enter,
            "option": self.option,
            "insist": lambda choice: self.option(choice, insists=True),
            "cancel": self.cancel,
            "target": self.target,
            "weapon": self.weapon,
            "feat": self.feat,
            "defence": lambda key: self._choose(self.intent._replace(defence=key)),
            "merits": self.merits,
            "act": self.act,
            "weapons": lambda _: show(self._weapons),
            "targets": lambda _: show(lambda: dialogs.targets(self.current.fight, self.intent)),
            "feats": lambda _: show(lambda: dialogs.feats(self.current.fight, self.intent)),
            "powers": lambda _: show(lambda: dialogs.powers(self.current.fight.rules, self._her)),
            "power": self.power,
            "more": self.more,
        }

    @property
    def turn(self) -> dock.Turn | None:
        fight, choosing = self.current.fight, self.choosing
        if not self._turn or self._turn[0] != (fight, choosing.choice, choosing.aside):
            intent = choosing.intent(fight)
            turn = self._turn_for(intent) if intent else None
            self._turn = (fight, choosing.choice, choosing.aside), turn
            self._ahead = Work(self._drawing_ahead(fight, intent)) if intent else None
        return self._turn[1]

    def ahead(self) -> Work[None] | None:
        return self._ahead if self.turn and self._ahead and not self._ahead.done else None

    def _drawing_ahead(self, fight: Fight, now: Intent) -> Slices[None]:
        """Draw what the next tap may show, and throw it away: its odds and markup are kept."""
        for intent in _likely_after(fight, now):
            dock.turn_of(fight, self._turn_for(intent), "", None, None, entering=False)
            yield 0.0

    def _turn_for(self, intent: Intent) -> dock.Turn:
        prospect, problem = None, ""
        try:
            if intent.target or intent.deed != ATTACK:
                prospect = Prospect(self.app.journal, self.current.fight, intent, self.app.units)
        except Refusal as refusal:
            problem = refusal.shown
        return dock.Turn(intent, prospect, problem, aside=intent.deed != ATTACK)

    @property
    def intent(self) -> Intent:
        if not (turn := self.turn):
            raise Refusal("Nobody is up.")
        return turn.intent

    @property
    def prospect(self) -> Prospect:
        turn = self.turn
        if not (turn and turn.prospect):
            raise Refusal((turn and turn.problem) or "Tap a target.")
        return turn.prospect

    @property
    def _her(self) -> Fighter:
        return self.current.fighter(self.intent.who)

    def _weapons(self) -> Html:
        offered = self.current.fight.rules.weapons(self._her)
        return dialogs.weapons(self._her, offered, self.intent.weapon)

    def _choose(self, intent: Intent) -> None:
        self.choosing.choose(self.current.fight, intent)
        if not self.choosing.aside:
            self.app.presence.chosen(self.current.fight, intent)
        self.faces_problem = ""

    def show_awaited(self, fight: Fight) -> None:
        """Set up the attack that a player is being asked about, unless another has been chosen."""
        # Asking for the turn also forgets what was chosen in an earlier one.
        chosen = self.turn and (self.choosing.choice or self.choosing.aside)
        if not (chosen or fight.ended) and (awaited := self.app.presence.awaited(fight)):
            self.choosing.choose(fight, awaited)

    def target(self, who: str) -> None:
        actor = self.intent.who
        if not self.intent.aimed:
            self.choosing.done()
            if not self.turn:
                self.act(actor)
        if who != self.intent.target:
            self._choose(_aimed_at(self.current.fight, self.intent, who))
        self.app.close()
        self._ask_for_faces()

    def merits(self, change: str) -> None:
        name, _, text = change.partition("=")
        self._choose(self.intent._replace(inputs={**self.intent.inputs, name: text}))

    def weapon(self, key: str) -> None:
        if key != self.intent.weapon:
            self._choose(self.current.fight.defended(self.intent._replace(weapon=key, inputs={})))
        self.app.close()

    def feat(self, deed: str) -> None:
        self._choose(Intent(self.intent.who, deed, self.intent.target))
        self.more("")

    def power(self, deed: str) -> None:
        self._choose(Intent(self.intent.who, deed, self.intent.target))
        self.app.close()

    def more(self, _: str) -> None:
        self.current.show(
            lambda: dialogs.more(self.current.fight, self.intent, self.turn and self.turn.prospect)
        )

    def act(self, who: str) -> None:
        self.choosing.forget()
        fight = self.current.fight
        self._choose(fight.defended(fight.ready(self.current.fighter(who))))
        self.app.close()

    def cancel(self, _: str) -> None:
        self.choosing.done()

    def option(self, choice: str, *, insists: bool = False) -> None:
        fight, intent = self.current.fight, decode(Intent, json.loads(choice))
        if intent.aimed and not intent.target and self.turn and self.intent.who == intent.who:
            intent = intent._replace(target=self.intent.target)
        prospect = Prospect(self.app.journal, fight, intent, self.app.units)
        if not prospect.at_once:
            self.choosing.put_first(fight, intent)
            self.app.close()
        elif prospect.warning and not insists:
            self.current.show(lambda: dialogs.confirm(prospect.warning, choice))
        else:
            self._carry_out(prospect, prospect.throw())
            if not intent.deed.startswith(STATE):
                self.app.close()

    def _carry_out(self, prospect: Prospect, outcome: Outcome | Unfinished) -> None:
        assert isinstance(outcome, Outcome)
        acting.record(self.app.journal, prospect, outcome)

    def roll(self, version: str) -> None:
        self.current.check(version)
        prospect = self.prospect
        rolled = self.choosing.rolled if self._so_far() else ""
        self._finish(prospect, prospect.throw(rolled, self.app.host.d10))

    def _finish(self, prospect: Prospect, outcome: Outcome | Unfinished) -> None:
        self._carry_out(prospect, outcome)
        self.choosing.done()
        self.faces = self.faces_problem = ""
        self._part_way = False

    def enter(self, _: str) -> None:
        choosing = self.choosing
        choosing.entering, choosing.rolled = not choosing.entering, ""
        self._part_way = False
        self.faces = self.faces_problem = ""
        self._ask_for_faces()

    def _ask_for_faces(self) -> None:
        if self._so_far():
            self.app.focus = FACES.name

    def _so_far(self) -> Unfinished | None:
        """The real dice thrown, while more are wanted."""
        choosing, turn = self.choosing, self.turn
        if not (choosing.entering and turn and turn.prospect) or turn.prospect.obstacle:
            return None
        if choosing.rolled_at != self.current.version:
            choosing.rolled = ""
        outcome = turn.prospect.throw(choosing.rolled)
        return outcome if isinstance(outcome, Unfinished) else None

    def use(self, version: str) -> None:
        """The faces of whichever pool is next."""
        self.current.check(version)
        if not (so_far := self._so_far()):
            return
        try:
            faces = entered(so_far.next, self.faces, FACES.but(label="This roll"))
        except Refusal as refusal:
            self.faces_problem, self.app.focus = refusal.shown, FACES.name
            return
        prospect, rolled = self.prospect, self.choosing.rolled + faces
        if isinstance(outcome := prospect.throw(rolled), Outcome):
            self._finish(prospect, outcome)
        else:
            if not self.choosing.aside:
                self._choose(prospect.intent)
            self.choosing.rolled, self.choosing.rolled_at, self.faces = rolled, version, ""
            self._part_way = True
        self._ask_for_faces()

    def change(self, name: str, value: str) -> None:
        if name == FACES.name:
            self.faces, self.faces_problem = value, ""
            return
        solution = self.prospect.solution
        if solution and (field := solution.calculator.inputs.get(name)):
            inputs = {n: text for n, text in self.intent.inputs.items() if n not in field.resets}
            inputs[name] = in_shown_units(field, value, self.app.units)
            usual = self.prospect.deed.given.get(name, field.write(field.default))
            if inputs[name] == usual and not field.looked_up:
                del inputs[name]
            self._choose(self.intent._replace(inputs=inputs))

    def view(self, turn: dock.Turn, roll: Child) -> Child:
        so_far = self._so_far()
        if so_far and self._part_way and not self.choosing.rolled:
            self.faces_problem, self._part_way = DROPPED, False
        entry = so_far and dock.DiceInHand(so_far, self.faces, self.faces_problem)
        fight, version = self.current.fight, self.current.version
        return dock.turn_of(fight, turn, version, entry, roll, entering=self.choosing.entering)
