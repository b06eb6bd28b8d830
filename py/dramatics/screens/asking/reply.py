"""The player picks her character and what she spends."""

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.chronicle.asking import kept, sheets, steps
from dramatics.chronicle.asking.messages import Request
from dramatics.chronicle.asking.terms import players
from dramatics.chronicle.readiness import Obstacle
from dramatics.chronicle.rolling import as_it_is
from dramatics.inputs.common import NAME
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.asking.step import Stage, StepsScreen
from dramatics.screens.asking.views import pages as asking
from dramatics.screens.asking.views.reply import ReplyForm
from dramatics.screens.widgets import pickers
from dramatics.screens.widgets.fields import in_shown_units
from dramatics.screens.widgets.html import Html
from dramatics.solve import Solution


class Replying(Stage):
    def __init__(self, screen: StepsScreen, request: Request) -> None:
        super().__init__(screen)
        steps.check_request(request)
        self.request = request
        self.calculator = request.calculator
        self.game = self.calculator.game_id
        self.mine = kept.replied(self.journal, request.commitment)
        self.done = kept.settled(self.journal, request.commitment)
        # Once she is on the page, it stays hers: nobody else rolls if she is deleted meanwhile.
        self.memory.character = self._character_id() or self.memory.character

    def _character_id(self) -> str:
        """Her choice, or else of the party: whom it names, the last played, or the only one."""
        if self.memory.character is not None:
            return self.memory.character
        named = sheets.namesake(self.journal, self.game, self.request.to)
        party = [member.id for member in characters.whole_party(self.journal, self.game)]
        last = settings.cast(self.journal, self.game).get(SELF, "")
        if named or last in party:
            return named.id if named else last
        return party[0] if len(party) == 1 else ""

    def _character(self) -> Character | None:
        return characters.find(self.journal, self._character_id())

    def _inputs(self) -> dict[str, str]:
        character, hers = self._character(), players(self.calculator)
        known = {**self.request.shown, **self.memory.typed}
        filled = character.fill(self.calculator, "", known) if character else {}
        inputs = {NAME.name: self.request.to} | filled | self.memory.typed
        return {name: text for name, text in inputs.items() if name in hers}

    def _solution(self) -> Solution:
        inputs = self._inputs()
        solution = steps.as_she_sees_it(self.request, inputs, self.app.units)
        if self.request.hiding != "nothing":  # the rest may be the fault of a stand-in
            solution = solution.troubled_only_by(inputs)
        fields = (self.calculator.inputs[name] for name, text in inputs.items() if not text.strip())
        return solution.without(field for field in fields if not field.optional)

    def change(self, name: str, value: str) -> None:
        if name in players(self.calculator):
            text = in_shown_units(self.calculator.inputs[name], value, self.app.units)
            self.memory.typed[name] = text

    def buttons(self) -> Buttons:
        return {
            "set": self.do_set,
            "pick": self.do_pick,
            "cast": self.do_cast,
            "roll": self.do_roll,
            "send": self.do_send,
            "discard": lambda _: self.stop_waiting(self.request),
        }

    def do_set(self, change: str) -> None:
        name, _, value = change.partition("=")
        self.change(name, value)

    def do_pick(self, _: str) -> None:
        roster = pickers.Groups(characters.roster(self.journal, self.game))
        self.app.dialog = pickers.cast(SELF, roster, None, self.app.root)

    def do_cast(self, choice: str) -> None:
        self.memory.character, self.memory.typed = choice.partition(" ")[2], {}
        self.app.close()

    def _obstacle(self, solution: Solution) -> Refusal | None:
        """A reply cannot be taken back, so what would stop it being settled is told now."""
        obstacle = as_it_is(solution, self.journal, {SELF: self._character_id()}).obstacle()
        own = bool(solution.problems) or isinstance(obstacle, Obstacle)
        return obstacle if own or self.request.hiding == "nothing" else None  # or a stand-in's

    def _reply(self) -> None:
        request, solution, character = self.request, self._solution(), self._character()
        obstacle = self._obstacle(solution)
        if obstacle:
            self.app.focus = obstacle.name
            raise obstacle
        reply = steps.reply_to(request, self._inputs(), self.app.host.secret())
        mine = kept.Replied(request, reply, {SELF: character.id} if character else {})
        paying = character and sheets.setting_aside(self.journal, request, solution, character)
        self.journal.write(*kept.replying(self.journal, mine), *(paying or ()))

    def do_roll(self, _: str) -> None:
        request = self.request
        if not kept.replied(self.journal, request.commitment):
            self._reply()
        mine = kept.replied(self.journal, request.commitment)
        if mine:
            self.app.go(mine.reply.link())
            self.send_reply(request, mine.reply)

    def do_send(self, _: str) -> None:
        if self.mine:
            self.send_reply(self.request, self.mine.reply)

    def view(self) -> Html:
        request, root = self.request, self.app.root
        if self.done:
            return asking.answered(request, self.done, root)
        if self.mine:
            seen = steps.as_she_sees_it(request, self.mine.reply.inputs, self.app.units)
            paid = bool(sheets.set_aside(self.journal, request))
            return asking.replied(request, self.mine.reply, seen, paid=paid)
        solution = self._solution()
        obstacle = None if solution.problems else self._obstacle(solution)
        return ReplyForm(request, solution, self._character(), root).view(obstacle)
