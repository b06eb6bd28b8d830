"""Passing an answer or a result to the table, and checking one that was passed here."""

from contextlib import suppress

from dramatics import catalog
from dramatics.calculating.desk import Part
from dramatics.calculating.screen import CalculatorScreen
from dramatics.chronicle.report import Report, names_in
from dramatics.chronicle.rolls import Entry
from dramatics.inputs.common import RESULT, SCENE
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.page.app import App
from dramatics.results import chat
from dramatics.results.sent import Sent
from dramatics.solve import Solution, solve

DIFFERS = "The sender’s answer differs from this one, which is what the link really gives."
NO_DICE = "The sender’s dice are not in this link, so their result could not be checked."


class Sharing(Part):
    def do_share(self, _: str) -> None:
        solution = self.desk.solution
        unrolled = Report(None, "", names=names_in(solution))
        self.share(Report.of(solution, solution.result) if solution.result else unrolled)

    def share(self, report: Report, state: str = "") -> None:
        desk, site = self.desk, self.app.site
        link = desk.calculator.link(desk.texts)
        urls = _addresses(site, link, desk.solution)
        text = chat.message(desk.game, desk.what(state), report, urls)
        self.app.share(desk.calculator.title, urls[0].removeprefix(site), text)


def _addresses(site: str, link: Link, solution: Solution) -> list[str]:
    """Ever shorter: with the answer, without it, without the dice, and without the inputs."""
    plumbing = {field.name for field in (*RESULT, SCENE)}
    inputs = link._replace(pairs=tuple(pair for pair in link.pairs if pair[0] not in plumbing))
    return [
        *Sent.of(solution).on(f"{site}{link}"),
        f"{site}{link}",
        *Sent.unrolled(solution).on(f"{site}{inputs}"),
        f"{site}{Link(link.path)}",
    ]


def share_entry(app: App, entry: Entry, address: str) -> None:
    """A roll in the log. `address` is its own, or that of its scene as it stands now."""
    link = Link.read(address)
    urls = [f"{app.site}{each}" for each in (link, Link(link.path))]
    with suppress(Refusal):  # the link says why, to whoever opens it
        urls = _addresses(app.site, link, solve(address, app.units))
    text = chat.message(catalog.game(entry.game), entry.what, entry.report, urls)
    app.share("this roll", urls[0].removeprefix(app.site), text)


def check(app: App, fragment: str) -> None:
    """Tell of it if the link just opened does not give what its fragment says that it does."""
    screen, sent = app.screen, Sent.read(fragment)
    if not (sent and isinstance(screen, CalculatorScreen)):
        return
    # The link's own answer, in the sender's units: a sheet or a later round may have changed ours.
    solution = screen.solution
    if screen.link != screen.opened_at or sent.units != app.units:
        solution = Solution(screen.calculator, screen.opened_at.pairs, sent.units)
    ours = [] if solution.problems else Sent.of(solution).forms()
    if sent not in ours:
        unrolled = sent._replace(result="", dice="") in ours and not ours[0].result
        app.tell(f"{NO_DICE if unrolled else DIFFERS} {app.toast}".strip())
