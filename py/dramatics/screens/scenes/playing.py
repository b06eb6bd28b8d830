"""A scene on the page: its rounds so far, and the real dice of the round in hand."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from dramatics.attempts.effects import Effect
from dramatics.attempts.rounds import Staged, Standing
from dramatics.attempts.table import Table, digits
from dramatics.calculator.playing import Play, Result, botchers
from dramatics.chronicle.report import Report, names_in
from dramatics.chronicle.scenes import Round, Scene
from dramatics.dice.roll import D10
from dramatics.inputs.common import SCENE
from dramatics.inputs.places import prefix_of
from dramatics.inputs.refusal import Refusal
from dramatics.screens.calculators.setup import Setup
from dramatics.screens.results.scene import standings_in, state


class SceneInPlay:
    def __init__(self, setup: Setup, scene: Scene) -> None:
        self.setup = setup
        self.show(scene)

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self._entered: list[str] | None = None  # each pending throw's faces, once told apart
        self.refit()

    @property
    def attempt(self) -> Staged | None:
        solution = self.setup.solution
        attempt = None if solution.problems else solution.attempt
        return attempt if isinstance(attempt, Staged) else None

    @property
    def standings(self) -> list[Standing]:
        return standings_in(self.scene, self.setup.solution)

    def recast(self, was: Mapping[str, str], now: Mapping[str, str]) -> None:
        self.show(self.scene.recast(was, now, len(self.setup.solution.members)))
        self.setup.note({SCENE.name: self.scene.packed()})

    def play(self, faces: str = "", d10: D10 | None = None) -> Play:
        members = self.setup.solution.resumed(self.standings)
        return Play(members, self.setup.calculator.together, Table(faces, d10))

    def throw(self, faces: str, d10: D10 | None = None) -> Result:
        """One round."""
        return self.play(faces, d10).run(one_round=True)

    def refit(self) -> None:
        """Keep those throws entered so far that the pools, as they are now, still call for."""
        if not (self.scene.pending and self.attempt):  # or an input is being mended
            return
        entered, known = self._entered or [self.scene.pending], self._entered is not None
        for kept in range(len(entered), -1, -1):
            thrown = self._waiting_after("".join(entered[:kept]))
            if thrown == entered[:kept] or (thrown and not known):
                break
        self._entered = thrown or []
        self.scene = self.scene._replace(pending="".join(self._entered))

    def _waiting_after(self, faces: str) -> list[str] | None:
        """The faces by throw, if they make whole throws and leave the round unfinished."""
        with suppress(Refusal):
            if (result := self.throw(faces)).waiting:
                thrown = (each.thrown.dice for each in result.throws)
                return [digits([die.face for die in dice]) for dice in thrown if dice]
        return None

    def round_of(self, round_id: str, result: Result) -> Round:
        report = Report.of(self.setup.solution, result)
        # Whoever had nothing to roll stands at the start.
        standings = [s if isinstance(s, Standing) else Standing(0, 0) for s in result.states]
        if result.decided:  # which also marks it as the last
            report = report._replace(outcome=report.outcome or "failure")
        elif self.attempt and not report.lines:
            report = report._replace(text=self.attempt.after(standings[0]))
        numbers = self.scene.numbers_of(len(standings)) if self.scene.numbers else ()
        return Round(round_id, standings, report, botchers(result.throws), numbers)

    def count_by_hand(self, cost: Sequence[Effect], sign: int) -> None:
        """With no sheet to take it from, what is spent comes off the input that counts it."""
        setup, changes = self.setup, {}
        for effect in cost:
            purse = setup.game.knows(effect) and setup.game.track(effect.track).purse
            if not purse or effect.who in setup.playing:
                continue
            name = prefix_of(effect.who) + purse.name
            with suppress(Refusal):  # it is not counted, or is being mended
                left = purse.read(setup.texts.get(name, "")) + sign * effect.amount
                changes[name] = str(min(max(0, left), purse.limits[1]))
        if changes:
            setup.resolve(changes)

    def report(self) -> Report:
        last = self.scene.rounds[-1].report if self.scene.rounds else Report(None, "")
        return last._replace(names=names_in(self.setup.solution))

    def state(self) -> str:
        return state(self.scene, self.play()) if self.attempt else ""
