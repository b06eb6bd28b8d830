"""The fight screen. With no fight named, it lists them."""

from functools import cached_property, partial

from dramatics import catalog
from dramatics.attempts.fight import Prospects
from dramatics.attempts.slices import Work
from dramatics.calculator.combat.fighters import Fighter, Intent
from dramatics.chronicle import rolls, settings
from dramatics.chronicle.fighting import keeping, lineup, odds, rounds
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import RELIED_ON, Fight
from dramatics.chronicle.fights import FIGHTS, link_to
from dramatics.chronicle.throws import Seen
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Action, Buttons, Screen
from dramatics.screens.fight.choosing import Choosing
from dramatics.screens.fight.correcting import Correcting
from dramatics.screens.fight.open_fight import OpenFight
from dramatics.screens.fight.overruling import Overruling
from dramatics.screens.fight.states import FightersStates
from dramatics.screens.fight.turns import Turns
from dramatics.screens.fight.views import dialogs, dock, history, page
from dramatics.screens.fight.views.correction import BOX
from dramatics.screens.fight.views.dock import FACES
from dramatics.screens.fight.views.rows import Rows, fled, order
from dramatics.screens.sheets.resting import SCENE, rest_together, shared_rests
from dramatics.screens.widgets.html import Child, Html, h, join

MISSING = "That fight is not in this chronicle. It may be in the bin, or on another device."


class FightScreen(Screen):
    description = page.LEDE
    personal = True
    brisk = ("tap", "roll", "defence")
    remembers = Choosing
    memory: Choosing

    def opened(self) -> None:
        self.current = OpenFight(self.app, self.link.get("id"))
        self.turns, self.overruling = Turns(self.current, self.memory), Overruling(self.current)
        self.correcting = Correcting(self.current)
        self.states = FightersStates(self.current, lambda: self.overruling.opened)
        self.rows, self.from_here = Rows(), odds.FromHere()
        self.refresh()

    def refresh(self) -> None:
        fight = self.current.found
        self.title, self.game = (fight.name, fight.rules.game_id) if fight else ("Fights", "")
        if fight:
            self.turns.show_awaited(fight)
        self.current.show_again()

    def _do(self, action: Action, argument: str) -> None:
        action(argument)
        if self.app.screen is self:
            self.refresh()

    def buttons(self) -> Buttons:
        return self._buttons

    @cached_property
    def _buttons(self) -> Buttons:
        actions = {
            **self.turns.buttons(),
            **self.overruling.buttons(),
            **self.correcting.buttons(),
            **self.states.buttons(),
            "new": lambda game: self.app.go(link_to(lineup.create(self.app.journal, game).id)),
            "tap": self.tap,
            "fighter": self.open_fighter,
            "move": lambda key: self.current.show(lambda: self._move_dialog(key)),
            "undo": self.undo,
            "rest": lambda key: rest_together(self.app, self.game, key),
            "odds": self.open_odds,
        }
        return {name: partial(self._do, action) for name, action in actions.items()}

    def change(self, name: str, value: str) -> None:
        self.app.guarded(lambda: self._change(name, value))
        self.refresh()

    def _change(self, name: str, value: str) -> None:
        if self.states.has_control(name):
            self.states.change(name, value)
        elif not (self.correcting.change(name, value) or self.overruling.change(name, value)):
            self.turns.change(name, value)

    def settle(self, name: str) -> None:
        if name.startswith(dialogs.OF_THE_SHEET):
            self.overruling.settle()
            self.refresh()

    def submit(self, name: str) -> None:
        if name == FACES.name:
            self.turns.use(self.current.version)
        elif self.states.has_control(name):
            self.states.submit(name)
        elif name.startswith(BOX):
            self.correcting.finish("")
        elif name.startswith("die_"):
            self.overruling.round(self.current.version)
        elif name.startswith(dialogs.OF_THE_SHEET):
            self.overruling.settle()
        else:
            self.app.close()
        self.refresh()

    def _aims_at(self, fighter: Fighter, intent: Intent | None) -> bool:
        return bool(intent and self.current.fighter(intent.who).side != fighter.side)

    def tap(self, who: str) -> None:
        turn = self.turns.turn
        if self._aims_at(self.current.fighter(who), turn and turn.intent):
            self.turns.target(who)
        else:
            self.open_fighter(who)

    def open_fighter(self, who: str) -> None:
        def dialog() -> Html:
            turn, fighter = self.turns.turn, self.current.fighter(who)
            other = bool(turn and turn.intent.who != who)
            fight, typing = self.current.fight, self.overruling.typing
            states = self.states.view(fighter.sheet)
            return dialogs.fighter(fight, fighter, self.app.root, typing, states, can_target=other)

        self.overruling.opened, self.overruling.typing = who, ("", "", "")
        self.current.show(dialog)

    def _throws(self, move: FightMove) -> list[Seen]:
        roll = rolls.find(self.app.journal, move.id) if move.title else None
        return list(roll.report.throws) if roll else []

    def _move_dialog(self, key: str) -> Html:
        if not (move := next((each for each in self.current.fight.moves if each.id == key), None)):
            raise Refusal("That has been undone.")
        return history.one_move(self.current.fight, move, self._throws(move))

    def undo(self, key: str) -> None:
        """Taking back the last roll sets it up again, so that one thing about it can be changed."""
        if key in self.current.fight.relied_on:
            raise Refusal(RELIED_ON)
        before = self.current.fight.moves
        keeping.undo(self.app.journal, key)
        self.app.close()
        fight, last = self.current.fight, before[-1] if before else None
        if last and last.id == key and last.title and last.intent and last.round == fight.round:
            self.memory.forget()
            self.memory.choose(fight, last.intent)
        # Only the last move is in the dock, where its going can be seen.
        if older := next((move for move in before[:-1] if move.id == key), None):
            self.app.tell(f"Undone: {older.title or older.text}")

    def _ending(self, fight: Fight) -> Html:
        everyone = (*fight.fighters.values(), *fight.fled.values())
        going = [each for each in everyone if lineup.belongs(self.app.journal, each)]
        going.sort(key=lambda each: each.name)
        offered = shared_rests(self.app.journal, self.game).values()
        rests = [rest for rest in offered if rest.id == SCENE]
        body = history.ending(fight, going, rests), history.by_rounds(fight, self.unfolded)
        return h("main.page.fight", page.heading(fight, None), body, id="main")

    def _order(self, fight: Fight, intent: Intent | None) -> Child:
        who, target = (intent.who, intent.target) if intent else ("", "")
        rows = {key: self.rows.row(fight, her, who, target) for key, her in fight.fighters.items()}
        if not fight.round:
            return page.sides(fight, rows, lineup.not_tonights(self.app.journal, fight))
        return order(rows.values())

    def _listing(self) -> Html:
        played = self.link.get("game") or settings.game(self.app.journal)
        games = sorted(catalog.games(), key=lambda game: game.id != played)
        why = MISSING if self.current.id else ""
        return page.listing(FIGHTS.all(self.app.journal), games, self.app.root, why)

    def view(self) -> Html:
        if not (fight := self.current.found):
            return self._listing()
        if fight.ended:
            return self._ending(fight)
        turn, real_dice = self.turns.turn, self.memory.entering
        table = self.app.presence.in_a_fight(fight.id, turn and turn.intent, real_dice=real_dice)
        if turn:
            next_up = self.turns.view(turn, table.roll)
        else:
            next_up = dock.between_rounds(
                fight, self.current.version, rolling=bool(rounds.rolling(fight))
            )
        work = self.from_here.work(fight)
        return page.whole(
            page.heading(fight, page.win(work, self.from_here.last)),
            self._order(fight, turn and turn.intent),
            [fled(fight), table.under_the_order, history.by_rounds(fight, self.unfolded)],
            dock.dock(dock.last_move(fight), next_up, table.in_the_dock),
        )

    def unfinished(self) -> Work[Prospects | None] | None:
        work = self.from_here.work(self.current.found) if self.current.found else None
        return work if work and not work.done else None

    def ahead(self) -> Work[None] | None:
        return self.turns.ahead() if self.current.found else None

    def open_odds(self, _: str) -> None:
        fight = self.current.fight
        cast = {place: fighter.id for place, fighter in odds.placed(fight).items()}
        self.app.enter(odds.calculator_of(fight), odds.typed(fight), cast=cast)

    def later(self) -> Html:
        fight = self.current.found
        last = next((each for each in fight.moves[::-1] if each.title), None) if fight else None
        return join(last and history.last_dice(last, self._throws(last)))

    def announcement(self) -> str:
        if not (fight := self.current.found) or not fight.round:
            return ""
        last, turn = fight.moves[-1], self.turns.turn
        up = f"{fight.fighters[turn.intent.who].name} is up." if turn else ""
        return " ".join(filter(None, (last.title and f"{last.title}.", last.text, up)))
