"""The player picks her character and what she spends."""

from dramatics.asking import kept, steps
from dramatics.asking.messages import Request
from dramatics.asking.screens.step import AskingScreen, Step
from dramatics.asking.terms import players
from dramatics.asking.views import pages as asking
from dramatics.asking.views.form import ReplyForm
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, consequences, settings
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.page import pickers
from dramatics.page.app import Buttons
from dramatics.page.fields import in_shown_units
from dramatics.page.html import Html
from dramatics.solve import Solution


class Replying(Step):
    def __init__(self, screen: AskingScreen, request: Request) -> None:
        super().__init__(screen)
        steps.check_request(request)
        self.request = request
        self.calculator = request.calculator
        self.game = self.calculator.game_id
        self.mine = kept.replied(self.journal, request.commitment)
        self.done = kept.settled(self.journal, request.commitment)

    def _character(self) -> Character | None:
        """Her choice, or else whom she last played, or else her only character."""
        key = self.memory.character
        if key is None:
            key = settings.cast(self.journal, self.game).get(SELF)
        if key is not None:
            return characters.find(self.journal, key)
        roster = characters.roster(self.journal, self.game)
        return roster[0] if len(roster) == 1 else None

    def _inputs(self) -> dict[str, str]:
        character, hers = self._character(), players(self.calculator)
        known = {**self.request.shown, **self.memory.typed}
        filled = character.fill(self.calculator, "", known) if character else {}
        return {n: t for n, t in (filled | self.memory.typed).items() if n in hers}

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
            "discard": self.do_discard,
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

    def _check(self, solution: Solution, cast: dict[str, str]) -> None:
        """A reply cannot be taken back, so what would stop it being settled is told now."""
        if solution.problems:
            self.app.focus = solution.problems[0].name
            raise solution.problems[0]
        answer = solution.outline
        if answer.barred and self.request.hiding == "nothing":
            raise Refusal(answer.ruling)
        cost = [*answer.cost, *(answer.attempt.pool.cost if answer.attempt else ())]
        consequences.check_cost(self.journal, cast, cost)

    def do_roll(self, _: str) -> None:
        request, host, character = self.request, self.app.host, self._character()
        if not kept.replied(self.journal, request.commitment):
            cast = {SELF: character.id} if character else {}
            self._check(self._solution(), cast)
            fresh = kept.Replied(
                request, steps.reply_to(request, self._inputs(), host.secret()), cast
            )
            kept.reply(self.journal, fresh)
        if mine := kept.replied(self.journal, request.commitment):
            self.app.go(mine.reply.link())
            self.send_reply(request, mine.reply)

    def do_send(self, _: str) -> None:
        if self.mine:
            self.send_reply(self.request, self.mine.reply)

    def do_discard(self, _: str) -> None:
        self.discard(kept.REPLIED + self.request.commitment)

    def view(self) -> Html:
        if mine := self.mine:
            seen = steps.as_she_sees_it(self.request, mine.reply.inputs, self.app.units)
            return asking.replied(self.request, mine.reply, seen, self.done, self.app.root)
        form = ReplyForm(self.request, self._solution(), self._character(), self.app.root)
        return form.view()
