"""How a scene stands, in words."""

from dramatics.attempts.rounds import Staged, Standing
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Play
from dramatics.chronicle.report import Report
from dramatics.chronicle.scenes import Scene
from dramatics.inputs.words import percent
from dramatics.solve import Solution


def standings_in(scene: Scene, solution: Solution) -> list[Standing]:
    attempts = [member.answer.attempt for member in solution.members]
    return scene.standings([a.start if isinstance(a, Staged) else Standing(0, 0) for a in attempts])


def staged_members(play: Play) -> list[tuple[Member, Staged]]:
    return [(m, m.answer.attempt) for m in play.members if isinstance(m.answer.attempt, Staged)]


def from_here(attempt: Staged) -> str:
    return percent(attempt.chance_from(attempt.start))


def ending_of(scene: Scene, play: Play) -> Report:
    """As the last round told it, unless other inputs have ended it since."""
    result = play.result()
    last = scene.rounds[-1].report if scene.rounds else None
    won = result.verdict.outcome == "success"
    if last and last.outcome and won == (last.outcome == "success"):
        return last
    lines = result.lines if len(result.lines) > 1 else ()
    return Report(
        result.verdict.outcome, result.verdict.text, throws=last.throws if last else (), lines=lines
    )


def state(scene: Scene, play: Play) -> str:
    if play.over:
        return ending_of(scene, play).text
    said = []
    for member, each in staged_members(play):
        whose = f"{member.title}: " if len(play.members) > 1 else ""
        said.append(f"{whose}{each.position(each.start)}. {from_here(each)} from here.")
    return " ".join(said)
