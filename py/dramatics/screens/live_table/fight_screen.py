"""A player follows a fight, and takes her turns."""

from __future__ import annotations

from itertools import islice

from dramatics.calculator.combat.fighters import ATTACK, Intent
from dramatics.calculator.combat.rules import POWER
from dramatics.chronicle import rolls
from dramatics.chronicle.journal.entries import Entry, text_of
from dramatics.chronicle.live_table.fighting import turns
from dramatics.chronicle.live_table.fighting.seen import SEEN, Face, SeenFight
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.fight.views import dialogs, dock
from dramatics.screens.fight.views import page as frame
from dramatics.screens.live_table.fighting import players_views as views
from dramatics.screens.live_table.fighting.playing import Playing
from dramatics.screens.live_table.live import live_of
from dramatics.screens.live_table.views import tonight
from dramatics.screens.memory import Memory
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import page, row

GONE = "That fight is not going on at this table."
ROLLS_SHOWN = 6


class Aiming(Memory):
    def __init__(self) -> None:
        self.who = ""  # whose choices these are
        self.target = self.weapon = ""
        self.deed = ""  # a power, for the turn that it was chosen in
        self.turn = ""


class PlayersFightScreen(Screen):
    title = "The fight"
    personal = True
    remembers = Aiming
    memory: Aiming

    def opened(self) -> None:
        self.game = fight.game if (fight := self.fight) else ""

    @property
    def fight(self) -> SeenFight | None:
        seated = live_of(self.app).referee.outbox
        return SEEN.get(self.app.journal, self.link.get("fight")) if seated else None

    def _playing(self) -> Playing | None:
        outbox, fight = live_of(self.app).referee.outbox, self.fight
        return next(iter(Playing.everyone(outbox, fight)), None) if outbox and fight else None

    @property
    def playing(self) -> Playing:
        if not (playing := self._playing()):
            raise Refusal("You have nobody in that fight now.")
        return playing

    def _aiming(self, playing: Playing) -> Aiming:
        her = playing.her
        if self.memory.who != her.id:
            self.memory = Aiming()
        turn = f"{playing.fight.round} {her.used} {her.extra_left}"
        if self.memory.turn != turn:
            self.memory.who, self.memory.turn, self.memory.deed = her.id, turn, ""
        return self.memory

    def _targets(self, playing: Playing, deed: str) -> list[Face]:
        her = playing.her
        others = [each for each in playing.fight.order if each.id != her.id]
        if deed == ATTACK:
            return [each for each in others if each.side != her.side]
        return others if playing.rules.aims(Intent(her.id, deed), her) else []

    def _intent(self, playing: Playing) -> Intent:
        """Her usual attack, but for what she has chosen."""
        aiming, own, her = self._aiming(playing), playing.own, playing.her
        known = [POWER + each.key for each in playing.rules.powers_of(her.sheet)]
        deed = aiming.deed if aiming.deed in known else ATTACK
        targets = [each.id for each in self._targets(playing, deed)]
        target = next((each for each in (aiming.target, own.target) if each in targets), "")
        hers = turns.weapons_of(playing.rules, her)
        weapon = next(each for each in (aiming.weapon, own.weapon, *hers) if each in hers)
        return Intent(her.id, deed, target, weapon if deed == ATTACK else "")

    def refresh(self) -> None:
        """Whom she was aiming at may have fallen since."""
        fight, memory = self.fight, self.memory
        if fight and (face := fight.face(memory.target)) and not face.standing:
            memory.target = ""

    def _choose(self, **chosen: str) -> None:
        vars(self._aiming(self.playing)).update(chosen)
        self.app.close()

    def _show(self, dialog: Html) -> None:
        self.app.dialog = dialog

    def _weapons(self, playing: Playing) -> Html:
        hers = {"On the sheet": turns.weapons_of(playing.rules, playing.her)}
        return dialogs.weapons(playing.her, hers, self._intent(playing).weapon)

    def buttons(self) -> Buttons:
        return {
            "target": lambda key: self._choose(target=key),
            "weapon": lambda key: self._choose(weapon=key, deed=""),
            "power": lambda deed: self._choose(deed=deed),
            "weapons": lambda _: self._show(self._weapons(self.playing)),
            "powers": lambda _: self._show(dialogs.powers(self.playing.rules, self.playing.her)),
            "more": lambda _: self._show(views.more(self.playing)),
        }

    def _rolls(self, fight: SeenFight) -> list[Entry]:
        journal = self.app.journal
        its = journal.newest(text_of({"of": fight.id})[1:-1], '"roll":{')
        return list(islice((each for each in its if not journal.undone(each.id)), ROLLS_SHOWN))

    def _last(self, fight: SeenFight) -> tuple[str, str]:
        """Who did what, and what came of it."""
        rolled = (rolls.roll_in(self.app.journal, each) for each in self._rolls(fight))
        if not fight.said and (roll := next(filter(None, rolled), None)):
            return roll.what, roll.report.text
        return "", fight.said

    def _dock(self, fight: SeenFight, playing: Playing | None) -> Html:
        title, text = self._last(fight)
        body: Child = h("p.headline", views.standing(fight, None))
        if playing and playing.threat:
            body = views.defending(playing, playing.threat)
        elif playing:
            body = views.turn(playing, self._intent(playing))
        last = bool(text) and h("p.just-now", dock.what_happened(title, text))
        return dock.dock(last, body)

    def view(self) -> Html:
        app, fight, outbox = self.app, self.fight, live_of(self.app).referee.outbox
        back = row(h("a.button.primary", "Go to the game", href=app.root))
        if not (fight and outbox):
            return page(self.title, GONE, back)
        history = tonight.last_rolls(outbox.table, self._rolls(fight))
        if fight.verdict:
            return page(self.title, fight.verdict, back, history)
        playing = self._playing()
        intent = self._intent(playing) if playing else Intent("")
        targets = self._targets(playing, intent.deed) if playing else []
        known = playing.known if playing else fight.as_a_fight(app.journal)
        order = views.order(fight, known, targets, intent.target)
        heading = frame.headed(self.title, f"Round {fight.round}")
        return frame.whole(heading, order, history, self._dock(fight, playing), played=True)

    def announcement(self) -> str:
        if not (fight := self.fight):
            return ""
        title, text = self._last(fight)
        up = fight.verdict or f"{views.standing(fight, self._playing())}."
        return " ".join(filter(None, (title and f"{title}.", text, up)))
