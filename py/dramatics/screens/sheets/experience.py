"""Experience, at the foot of a sheet: awards, each next dot's price, and advice."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain
from typing import Any

from dramatics.attempts.slices import Work
from dramatics.calculator.advancement import NextDot
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, experience, rolls
from dramatics.chronicle.dot_advice import DotAdvice, advise
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App, Buttons
from dramatics.screens.sheets import experience_views as views
from dramatics.screens.sheets.experience_views import FOLD, LEDGER, POINTS, PRICE, REASON
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html
from dramatics.screens.widgets.parts import fold_on_demand


class ExperienceSection(SheetSection):
    def __init__(self, app: App, current: Callable[[], Character], unfolded: set[str]) -> None:
        super().__init__(app, current, unfolded)
        self.dot: NextDot | None = None  # that the dialog offers. With none, it offers an award
        self.texts: dict[str, str] = {}  # typed in the dialog
        self.advice: Work[DotAdvice] | None = None
        self.advised_on: object = None
        self.heard = -1  # how many entries had arrived when that was last checked
        with suppress(Refusal):
            if experience.was_just_awarded(app.journal, current()):
                unfolded.add(FOLD)

    def buttons(self) -> Buttons:
        return {
            "xp_award": self.do_offer_award,
            "xp_dot": self.do_offer_dot,
            "xp_confirm": self.submit,
            "xp_undo": self.app.journal.undo,
        }

    # The dialog.

    def do_offer_award(self, _: str) -> None:
        self.dot, self.texts = None, {POINTS.name: str(POINTS.default)}
        self._show_dialog()

    def do_offer_dot(self, choice: str) -> None:
        rating, _, trait = choice.partition(" ")
        self.dot = experience.next_dot(self.app.journal, self.current(), trait, int(rating))
        self.texts = {PRICE.name: "" if self.dot.price is None else str(self.dot.price)}
        self._show_dialog()

    def has_control(self, name: str) -> bool:
        return name in (POINTS.name, PRICE.name, REASON.name)

    def change(self, name: str, value: str) -> None:
        if self.app.dialog:
            self.texts[name] = value
            self._show_dialog()

    def _read(self, field: AnyInput) -> Any:
        text = self.texts.get(field.name, "")
        if field is not REASON and not text.strip():
            raise field.refusal("needs a number")
        value = field.read(text)
        if field is PRICE:
            experience.check_price(self.current(), value)
        if field is POINTS and not value:
            raise field.refusal("cannot be 0")
        return value

    def _control(self, field: AnyInput) -> Html:
        problem = ""
        try:
            self._read(field)
        except Refusal as refusal:
            problem = refusal.shown
        return control(field, self.texts.get(field.name, ""), problem)

    def _show_dialog(self) -> None:
        character, reason = self.current(), self._control(REASON)
        if self.dot:
            self.app.dialog = views.buying(character, self.dot, self._control(PRICE), reason)
        else:
            self.app.dialog = views.awarding(character, self._control(POINTS), reason)

    def submit(self, name: str) -> None:  # noqa: ARG002
        """Make the award or the purchase. A second tap finds the dialog closed."""
        if not self.app.dialog:
            return
        journal, character = self.app.journal, self.current()
        try:
            amount, reason = self._read(PRICE if self.dot else POINTS), self._read(REASON)
        except Refusal:
            self._show_dialog()  # which says why
            return
        self.app.close()
        if self.dot:
            dot = experience.next_dot(journal, character, self.dot.trait.name, self.dot.rating)
            entry = experience.buy(journal, character, dot, amount, reason)
        else:
            entry = experience.awarding(journal, character, amount, reason)
            journal.write(entry)
        self.app.tell_of(entry.what, entry.id)

    # The fold.

    def _keep_advice_fresh(self) -> None:
        """Start again if her dots or her rolls have changed. This is asked before every slice."""
        journal = self.app.journal
        if self.heard == (arrived := journal.storage.arrived(journal.id)):
            return
        character, self.heard = self.current(), arrived
        on_sale = list(chain(*experience.next_dots(journal, character).values()))
        dots = [(dot.label, dot.price) for dot in on_sale]
        if self.advised_on != (grounds := (dots, next(rolls.naming(journal, character.id), None))):
            self.advice, self.advised_on = Work(advise(journal, character, on_sale)), grounds

    def unfinished(self) -> Work[DotAdvice] | None:
        if FOLD not in self.unfolded:
            return None
        with suppress(Refusal):  # she has been deleted
            self._keep_advice_fresh()
        if self.advice and not self.app.in_slices:
            self.advice.advance(float("inf"))
        return self.advice if self.advice and not self.advice.done else None

    def _body(self, character: Character) -> Child:
        journal, waiting = self.app.journal, self.unfinished()
        advice = self.advice.result if self.advice and not waiting else None
        entries = list(experience.ledger(journal, character)) if LEDGER in self.unfolded else None
        return [
            views.standing(character, may_award=experience.may_award(journal)),
            views.ledger(entries, journal.undone, self.app.presence.may_undo),
            views.advice(character, advice),
            views.prices(character, experience.next_dots(journal, character)),
        ]

    def view(self, character: Character) -> Child:
        if characters.is_extra(character.id):
            return None
        opened = FOLD in self.unfolded
        body = opened and self._body(character)
        return fold_on_demand(FOLD, views.title(character), body, 0, opened)
