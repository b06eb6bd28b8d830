"""Checking the answer that a link says its sender saw."""

from dramatics.screens.app import App
from dramatics.screens.results.sent import SendersAnswer
from dramatics.solve import Solution

DIFFERS = "The sender’s answer differs from this one, which is what the link really gives."
NO_DICE = "The sender’s dice are not in this link, so their result could not be checked."


def check(app: App, fragment: str) -> None:
    """Tell of it if the link just opened does not give what its fragment says that it does."""
    app.screen.once_answered(lambda: _compare(app, fragment))


def _compare(app: App, fragment: str) -> None:
    screen, sent = app.screen, SendersAnswer.read(fragment)
    if not (sent and (solution := screen.linked_solution())):
        return
    # The link's own answer, in the sender's units: a sheet or a later round may have changed ours.
    if screen.link != screen.opened_at or sent.units != app.units:
        solution = Solution(solution.calculator, screen.opened_at.pairs, sent.units)
    ours = [] if solution.problems else SendersAnswer.of(solution).forms()
    if sent not in ours:
        unrolled = sent._replace(result="", dice="") in ours and not ours[0].result
        app.tell(f"{NO_DICE if unrolled else DIFFERS} {app.toast}".strip())
