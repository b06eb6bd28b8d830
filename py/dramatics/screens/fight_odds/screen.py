"""A fight's calculator. Its odds are worked out between taps, and then what would help."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from dramatics.attempts.fight import WholeFight
from dramatics.attempts.slices import Work
from dramatics.calculator.combat.sides import SIZES
from dramatics.chronicle import fights, settings
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Action, Buttons
from dramatics.screens.calculators.screen import CalculatorScreen
from dramatics.screens.calculators.views.form import Form
from dramatics.screens.calculators.views.page import calculator_page, tools
from dramatics.screens.fight_odds.advice import Advice, advice
from dramatics.screens.fight_odds.arranging import Arranging
from dramatics.screens.fight_odds.lineup import Entrant, Matchup
from dramatics.screens.fight_odds.views import answer
from dramatics.screens.fight_odds.views.sides import SidesForm
from dramatics.screens.memory import OddsMemory
from dramatics.screens.widgets.html import Child, Html, h, join
from dramatics.screens.widgets.merits import story_chips

NEED_THE_ODDS = ("roll", "share", "apply", "apply_to")
SLOW = 2.0  # seconds. After odds that took longer, advice waits to be asked for


class FightOdds(CalculatorScreen):
    remembers = OddsMemory
    memory: OddsMemory

    def opened(self) -> None:
        super().opened()
        self.arranging = Arranging(self.setup, self.memory)
        self.shown: answer.ShownOdds | None = None  # the last odds, dimmed until there are new ones
        self._waiting: tuple[WholeFight, Callable[[], None]] | None = None
        self._advice: tuple[WholeFight, Work[list[Advice]]] | None = None

    @property
    def fight(self) -> WholeFight | None:
        attempt = self.solution.attempt
        return attempt if isinstance(attempt, WholeFight) else None

    @property
    def answered(self) -> bool:
        return not (self.fight and self.app.in_slices) or self.fight.work.done

    def once_answered(self, step: Callable[[], None]) -> None:
        if self.fight and not self.answered:
            self._waiting = self.fight, step
        else:
            step()

    def finished(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting and waiting[0] is self.fight:  # or else the inputs have changed since
            waiting[1]()

    def advice(self, *, asked: bool = False) -> Work[list[Advice]] | None:
        if not ((fight := self.fight) and self.answered):
            return None
        if not (self._advice and self._advice[0] is fight):
            if fight.work.seconds > SLOW and not asked:
                return None
            work = Work(
                advice(
                    self.solution, self.arranging.lineup, self.arranging.shared(self.setup.texts)
                )
            )
            self._advice = fight, work
        return self._advice[1]

    def unfinished(self) -> Work[Any] | None:
        work = self.advice() if self.answered or not self.fight else self.fight.work
        return work if work and not work.done else None

    def buttons(self) -> Buttons:
        usual = super().buttons()

        def patient(action: Action) -> Action:
            return lambda argument: self.once_answered(lambda: action(argument))

        return {
            **usual,
            **{name: patient(usual[name]) for name in NEED_THE_ODDS},
            **self.arranging.buttons(),
            "advise": self.do_advise,
            "start_fight": self.do_start,
        }

    def do_advise(self, _: str) -> None:
        self.advice(asked=True)

    def do_start(self, _: str) -> None:
        from dramatics.screens.fight.starting import start_from  # noqa: PLC0415

        start_from(self.app, self.solution, self.setup.cast.ids, self.memory.models)

    def _under_way(self) -> Html | None:
        """The way back to the fight that these odds are of, which must not be started twice."""
        journal, cast = self.app.journal, self.setup.cast.ids
        if self.solution.problems or not (cast and fights.unfinished(journal)):
            return None
        from dramatics.screens.fight.starting import under_way  # noqa: PLC0415

        fight = under_way(journal, self.solution, cast)
        return answer.back_to_fight(self.app.root + fights.link_to(fight.id)) if fight else None

    def do_reset(self, _: str) -> None:
        arranging, before = self.arranging, self.arranging.lineup
        shared, rules = (
            arranging.shared(self.setup.typed),
            {rule.name for rule in self.setup.game.house_rules},
        )

        def undo() -> None:
            self.setup.update(shared)
            arranging.arrange(before)

        self.setup.blank.clear()
        self.setup.update(dict.fromkeys(shared.keys() - rules, ""))
        arranging.arrange(Matchup({side: [Entrant()] for side in SIZES}))
        self.app.tell("Back to the usual inputs.", undo)

    def change(self, name: str, value: str) -> None:
        for side, size in SIZES.items():
            if name == size.name:
                with suppress(Refusal):  # the field will say what is wrong
                    self.arranging.resize(side, size.read(value))
                    return
        super().change(name, value)

    def _form(self) -> SidesForm:
        setup, app = self.setup, self.app
        unfolded = self.unfolded if self.answered else self.unfolded - {"working"}
        form = Form(self.solution, app.root, setup.playing, {}, unfolded, app.pre_rendering)
        return SidesForm(form, self.memory.arrangement)

    def reveal(self, name: str) -> None:
        self.unfolded.add(self._form().fold_of(name))

    def announcement(self) -> str:
        if not self.answered:
            return "Working it out."
        result = self.solution.result
        return result.verdict.text if result else super().announcement()

    def later(self) -> Html:
        return Html()

    def _example(self) -> Child:
        """Offer a fight worth weighing, to an address that describes none."""
        example = self.app.root + str(self.calculator.link(self.calculator.example))
        return not self.link.pairs and h("a.button", "Example", href=example, data_carry="all")

    def view(self) -> Html:
        solution, form, fight = self.solution, self._form(), self.fight
        if fight and self.answered:
            figures = solution.figures()
            self.shown = answer.ShownOdds(
                solution, dict(figures), self.memory.arrangement, fresh=True
            )
        elif self.shown:
            self.shown = self.shown._replace(fresh=False) if fight else None
        if self.shown and self.shown.fresh and solution.result:
            dock = self.rolling.dock(solution.figures())
        else:
            dock = answer.answer_dock(
                solution,
                self.shown,
                self._under_way(),
                story_chips(solution, self.setup.playing),
                folded=self.app.chart_is_folded,
            )
        work = self.advice()
        if work and not self.app.in_slices:
            work.advance(float("inf"))
        pinned = self.calculator.path in settings.listed(self.app.journal, "pinned")
        page = calculator_page(
            form.form,
            tools=[self._example(), tools(None, pinned=pinned)],
            inputs=form.view(self.shown, everyone=bool(self.arranging.absent())),
            dock=dock,
            odds=answer.odds(solution, self.shown, work),
        )
        return join(self.way_back(), page)
