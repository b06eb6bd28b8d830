"""Passing an answer or a result to the table."""

from collections.abc import Mapping
from contextlib import suppress

from dramatics import catalog
from dramatics.calculator.merits import MERITS
from dramatics.chronicle import consequences, foes_merits
from dramatics.chronicle.report import Report, names_in
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.common import NOTE, RESULT, RESULT_ID, SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import App
from dramatics.screens.calculators.setup import ButtonGroup
from dramatics.screens.results import chat
from dramatics.screens.results.sent import SendersAnswer
from dramatics.solve import Solution, solve


class Sharing(ButtonGroup):
    def do_share(self, _: str) -> None:
        solution = self.setup.solution
        unrolled = Report(None, "", names=names_in(solution))
        self.share(Report.of(solution, solution.result) if solution.result else unrolled)

    def share(self, report: Report, state: str = "") -> None:
        setup, site = self.setup, self.app.site
        urls = _addresses(self.app, setup.solution)
        text = chat.message(setup.game, setup.prepared.heading(state), report, urls)
        caution = _caution(self.app, report, setup.cast.chosen)
        self.app.share(setup.solution.title, urls[0].removeprefix(site), text, caution)


def _caution(app: App, report: Report, cast: Mapping[str, str]) -> str:
    secret = consequences.keeps_a_secret(app.journal, report, cast)
    return "This roll leaves a secret mark. Whoever gets it will know of that." if secret else ""


def _addresses(app: App, solution: Solution) -> list[str]:
    """Ever shorter: with the answer, without it, without the dice, and without the inputs."""
    site, link = app.site, foes_merits.for_players(app.journal, solution)
    plumbing = {field.name for field in (*RESULT, RESULT_ID, SCENE)}
    inputs = link._replace(pairs=tuple(pair for pair in link.pairs if pair[0] not in plumbing))
    return [
        *SendersAnswer.of(solution).on(f"{site}{link}"),
        f"{site}{link}",
        *SendersAnswer.unrolled(solution).on(f"{site}{inputs}"),
        f"{site}{Link(link.path)}",
    ]


def share_answer(app: App, solution: Solution) -> None:
    """From a page that has no setup, as a plan's has not."""
    title = solution.ask.given.get(NOTE.name) or solution.title
    report = Report.of(solution, solution.result) if solution.result else Report(None, "")
    urls = _addresses(app, solution)
    text = chat.message(solution.game, f"{title}: {solution.headline()}", report, urls)
    app.share(title, urls[0].removeprefix(app.site), text)


def share_roll(app: App, roll: LoggedRoll, address: str) -> None:
    """A roll in the log. `address` is its own, or that of its scene as it stands now."""
    link = Link.read(address)
    plain = link._replace(pairs=tuple(pair for pair in link.pairs if not pair[0].endswith(MERITS)))
    urls = [f"{app.site}{each}" for each in (plain, Link(link.path))]
    # A live table sends some rolls without their inputs, and any odds would be another roll's.
    if any(name != RESULT_ID.name for name, _ in link.pairs):
        with suppress(Refusal):  # the link says why, to whoever opens it
            urls = _addresses(app, solve(address, app.units))
    text = chat.message(catalog.game(roll.game), roll.what, roll.report, urls)
    caution = _caution(app, roll.report, roll.cast)
    app.share("this roll", urls[0].removeprefix(app.site), text, caution)
