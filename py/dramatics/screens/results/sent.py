"""An answer as its sender saw it, in plain words, for the fragment of a shared link.

static/js/sent.js shows it until the engine is ready. It is never an input.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from dramatics.attempts.rounds import Staged
from dramatics.attempts.table import Table
from dramatics.calculator.playing import Play
from dramatics.chronicle.report import Report, names_in
from dramatics.chronicle.throws import Seen
from dramatics.inputs.common import SCENE
from dramatics.inputs.link import answer_in
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.units import SYSTEMS
from dramatics.screens.results.chat import LONGEST, unbroken
from dramatics.screens.results.dice import tally, terms
from dramatics.solve import Solution

LONGEST_FRAGMENT = 1200  # as in static/js/sent.js
BRIEF = 120  # characters in each line of the shortest form


class SendersAnswer(NamedTuple):
    """The fragment's names. Each text may have several lines."""

    answer: str
    result: str = ""
    dice: str = ""
    units: str = "printed"

    @classmethod
    def of(cls, solution: Solution) -> SendersAnswer:
        answer, report = _told(solution)
        outcome = ": ".join(filter(None, ("" if report.lines else report.who, report.text)))
        result = [
            outcome if report.text else "",
            *(f"{line.name}: {line.text}" for line in report.lines),
            *report.doings(solution.game, [*report.cost, *report.effects]).values(),
        ]
        dice = _lines(map(_throw, report.throws))
        return cls(_lines(answer), _lines(result), dice, solution.ask.units)

    @classmethod
    def unrolled(cls, solution: Solution) -> SendersAnswer:
        """For the same inputs without their dice or scene."""
        return cls(_lines(_odds(solution)), units=solution.ask.units)

    @classmethod
    def read(cls, fragment: str) -> SendersAnswer | None:
        if len(fragment := answer_in(fragment)) > LONGEST_FRAGMENT:
            return None
        # As written it never ends in a stop or a comma, so those are from a sentence around it.
        pairs = parse_qsl(fragment.rstrip(".,"), keep_blank_values=True)
        texts = dict(reversed(pairs))  # the first of a name counts, as it does on the page
        if not texts.get("answer"):
            return None
        units = texts["units"] if texts.get("units") in SYSTEMS else "printed"
        return cls(texts["answer"], texts.get("result", ""), texts.get("dice", ""), units)

    def fragment(self) -> str:
        usual = self._field_defaults
        pairs = [(name, text) for name, text in self._asdict().items() if text != usual.get(name)]
        return unbroken(urlencode(pairs, safe=",=", errors="replace"))

    def forms(self) -> list[SendersAnswer]:
        """Ever shorter: whole, without the dice, and then only how each part begins."""
        brief = SendersAnswer(_opening(self.answer), _opening(self.result), "", self.units)
        forms = dict.fromkeys((self, self._replace(dice=""), brief))
        return [form for form in forms if form.answer and len(form.fragment()) <= LONGEST_FRAGMENT]

    def on(self, address: str) -> list[str]:
        """The address with each form that a chat message has room for, the fullest first."""
        mark = "&" if "#" in address else "#"
        shared = [f"{address}{mark}{form.fragment()}" for form in self.forms()]
        if len(address) > LONGEST:  # it must travel some other way in any case
            return shared or [address]
        return [each for each in shared if len(each) <= LONGEST] or [unbroken(address)]


def _lines(lines: Iterable[str]) -> str:
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _opening(text: str) -> str:
    line = text.partition("\n")[0]
    return line if len(line) <= BRIEF else f"{line[: BRIEF - 1]}…"


def _throw(seen: Seen) -> str:
    faces = " ".join(str(die.face) for die in seen.thrown.dice)
    return f"{seen.name}{terms(seen)}: {' = '.join(filter(None, (faces, tally(seen.thrown))))}"


def _scene(solution: Solution) -> tuple[list[str], Report]:
    from dramatics.chronicle.scenes import Scene  # noqa: PLC0415
    from dramatics.screens.results.scene import standings_in, state  # noqa: PLC0415

    scene = Scene.unpacked(SCENE.read(solution.texts[SCENE.name]))
    play = Play(
        solution.resumed(standings_in(scene, solution)), solution.calculator.together, Table()
    )
    last = scene.rounds[-1].report if scene.rounds else Report(None, "")
    return [state(scene, play)], last._replace(names=names_in(solution))


def _odds(solution: Solution) -> list[str]:
    outline, odds = solution.outline, solution.headline()
    if not outline.settled:
        return [odds, outline.ruling]
    by_dice = outline.attempt and not outline.own_values_only
    return [outline.ruling, f"Or by the dice: {odds}" if by_dice else odds]


def _told(solution: Solution) -> tuple[list[str], Report]:
    """The lines of the answer, and the roll or the last round of the scene."""
    if solution.texts.get(SCENE.name) and isinstance(solution.attempt, Staged):
        with suppress(Refusal):  # the command line answers without reading the scene
            return _scene(solution)
    result = solution.result
    return _odds(solution), Report.of(solution, result) if result else Report(None, "")


def shared_link(solution: Solution) -> str:
    """From the site's root."""
    link = solution.calculator.link(solution.texts)
    return SendersAnswer.of(solution).on(str(link))[0]
