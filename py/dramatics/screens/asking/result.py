"""The Storyteller settles a reply, and anyone checks the result."""

from dramatics.chronicle import characters, consequences, rolls
from dramatics.chronicle.asking import kept, sheets, steps
from dramatics.chronicle.asking.messages import Reply, Request, Settlement
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.asking.step import Stage, StepsScreen
from dramatics.screens.asking.views import result as views
from dramatics.screens.results import chat
from dramatics.screens.widgets import pickers
from dramatics.screens.widgets.html import Html


def _awaited(journal: Journal, request: Request) -> list[str]:
    """Name the others who were asked with it, and have not been settled."""
    asked = kept.asked(journal, request.commitment)
    together = [one.sealed.request for one in kept.asked_together(journal, asked)] if asked else []
    unsettled = (other for other in together if not kept.settled(journal, other.commitment))
    return [other.to for other in unsettled if other != request]


class Settling(Stage):
    """No die is thrown until she taps Settle."""

    def __init__(self, screen: StepsScreen, reply: Reply, asked: kept.KeptRequest) -> None:
        super().__init__(screen)
        self.reply, self.sealed = reply, asked.sealed
        self.done = kept.settled(self.journal, reply.commitment)
        try:
            self.solution = steps.joined(asked.sealed, reply, self.app.units)
        except Refusal as refusal:
            raise refusal.within("This reply cannot be settled.") from None
        self.game = self.solution.game.id

    def buttons(self) -> Buttons:
        return {"settle": self.do_settle}

    def do_settle(self, _: str) -> None:
        if not kept.settled(self.journal, self.reply.commitment):
            sheets.check(self.journal, self.solution, self.reply)
        played = steps.play(self.sealed, self.reply, self.app.units)
        try:
            sheets.record(self.journal, played, sheets.roll_of(self.journal, played))
        finally:
            self.screen.refresh()  # another tab may have settled it first
        self.app.go(played.settlement.link())

    def view(self) -> Html:
        request, solution = self.sealed.request, self.solution
        sheet = characters.find(
            self.journal, sheets.cast_of(self.journal, self.reply).get(SELF, "")
        )
        known = sheet.fill(solution.calculator, "", request.shown) if sheet else {}
        awaited, root = _awaited(self.journal, request), self.app.root
        return views.settling(request, self.reply, solution, known, self.done, awaited, root)


class Settled(Stage):
    def __init__(self, screen: StepsScreen, settlement: Settlement) -> None:
        super().__init__(screen)
        self.verified = kept.vouches_for(self.journal, settlement)
        self.passed_over = None if self.verified else kept.passed_over(self.journal, settlement)
        self.storyteller = bool(kept.asked(self.journal, settlement.request.commitment))
        self.played = steps.replay(settlement, self.app.units)
        self.game = self.played.solution.game.id

    def _roll(self) -> LoggedRoll:
        return sheets.roll_of(self.journal, self.played, self.memory.cast)

    def buttons(self) -> Buttons:
        if self.passed_over:
            return {"discard": lambda _: self.stop_waiting(self.played.settlement.request)}
        return {
            "send": self.do_send,
            "log": self.do_log,
            "apply": self.do_apply,
            "undo": self.do_undo,
            "whose": self.do_whose,
            "apply_to": self.do_apply_to,
        }

    def do_send(self, _: str) -> None:
        roll, link = self._roll(), self.played.settlement.link()
        urls = [f"{self.app.site}{link}"]
        text = chat.message(self.played.solution.game, roll.what, roll.report, urls)
        self.app.share("the result", link, text)

    def do_log(self, _: str) -> None:
        if not self.verified:
            raise Refusal("This device neither asked for this roll nor replied to it.")
        sheets.record(self.journal, self.played, self._roll())

    def do_apply(self, _: str) -> None:
        self.do_log("")
        consequences.apply(self.journal, self._roll())

    def do_undo(self, _: str) -> None:
        consequences.undo(self.journal, self._roll())

    def do_whose(self, who: str) -> None:
        taken = self._roll().cast.values()
        here = characters.everyone(self.journal, self.game)
        self.app.dialog = pickers.whose(who, [c for c in here if c.id not in taken], self.app.root)

    def do_apply_to(self, choice: str) -> None:
        who, _, key = choice.partition(" ")
        self.memory.cast[who] = key
        self.app.close()
        self.do_apply("")

    def announcement(self) -> str:
        return self.played.result.verdict.text

    def view(self) -> Html:
        journal, played, roll = self.journal, self.played, self._roll()
        if self.passed_over:
            return views.passed_over(played, roll.report, self.passed_over.reply)
        if not self.verified:
            return views.witnessed(played, roll, self.app.root)
        return views.verified(
            played,
            roll.report,
            Consequences.of(journal, roll, played.solution.game),
            (OTHER_SIDE, SELF) if self.storyteller else (SELF,),
            _awaited(journal, played.settlement.request),
            storyteller=self.storyteller,
            logged=rolls.is_logged(journal, roll.id),
        )
