"""The Storyteller settles a reply, and anyone checks the result."""

from dramatics.asking import kept, sheets, steps
from dramatics.asking.messages import Reply, Settlement
from dramatics.asking.screens.step import Step
from dramatics.asking.views import result as views
from dramatics.chronicle import characters
from dramatics.chronicle.receipt import Bill
from dramatics.inputs.refusal import Refusal
from dramatics.page import pickers
from dramatics.page.app import Screen
from dramatics.page.html import Html
from dramatics.results import chat


class Settling(Step):
    """No die is thrown until she taps Settle."""

    def __init__(self, screen: Screen, reply: Reply, asked: kept.Asked) -> None:
        super().__init__(screen)
        self.reply, self.sealed = reply, asked.sealed
        self.done = kept.settled(self.store, reply.commitment)
        try:
            self.solution = steps.joined(asked.sealed, reply, self.app.units)
        except Refusal as refusal:
            raise Refusal(f"This reply cannot be settled. {refusal.message}") from None
        self.game = self.solution.game.id

    def do_settle(self, _: str) -> None:
        played = steps.play(self.sealed, self.reply, self.app.units)
        try:
            sheets.record(
                self.store, played, sheets.bill_of(self.store, played), self.app.host.now()
            )
        finally:
            self.screen.refresh()  # another tab may have settled it first
        self.app.go(played.settlement.link())

    def view(self) -> Html:
        request, solution = self.sealed.request, self.solution
        sheet = sheets.namesake(self.store, self.game, self.reply.who)
        known = sheet.fill(solution.calculator, "", request.shown) if sheet else {}
        return views.settling(request, self.reply, solution, known, self.done, self.app.root)


class Settled(Step):
    def __init__(self, screen: Screen, settlement: Settlement) -> None:
        super().__init__(screen)
        self.verified = kept.vouches_for(self.store, settlement)
        self.storyteller = bool(kept.asked(self.store, settlement.request.commitment))
        self.played = steps.replay(settlement, self.app.units)
        self.game = self.played.solution.game.id

    def _bill(self) -> Bill:
        return sheets.bill_of(self.store, self.played, self.memory.get("cast"))

    def do_send(self, _: str) -> None:
        played, link = self.played, self.played.settlement.link()
        urls = [f"{self.app.site}{link}"]
        text = chat.message(played.solution.game, sheets.what(played), self._bill().report, urls)
        self.app.share("the result", link, text)

    def do_log(self, _: str) -> None:
        if not self.verified:
            raise Refusal("This device neither asked for this roll nor replied to it.")
        sheets.record(self.store, self.played, self._bill(), self.app.host.now())

    def do_apply(self, _: str) -> None:
        self.do_log("")
        self._bill().apply(self.store)

    def do_undo(self, _: str) -> None:
        self._bill().undo(self.store)

    def do_whose(self, who: str) -> None:
        taken = self._bill().cast.values()
        here = characters.everyone(self.store, self.game)
        self.app.dialog = pickers.whose(who, [c for c in here if c.id not in taken], self.app.root)

    def do_apply_to(self, choice: str) -> None:
        who, _, key = choice.partition(" ")
        self.memory["cast"] = {**self.memory.get("cast", {}), who: key}
        self.app.do_close("")
        self.do_apply("")

    def announcement(self) -> str:
        return self.played.result.verdict.text

    def view(self) -> Html:
        store, played = self.store, self.played
        if not self.verified:
            return views.witnessed(played, self._bill().report, self.app.root)
        bill, commitment = self._bill(), played.settlement.reply.commitment
        return views.verified(
            played,
            bill.report,
            bill.receipt(store, played.solution.game),
            sheets.places(store, played),
            storyteller=self.storyteller,
            logged=bool(kept.settled(store, commitment)),
        )
