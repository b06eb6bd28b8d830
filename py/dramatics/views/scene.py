"""A scene in play."""

from dramatics.calculator.lists import Faces
from dramatics.calculator.pool import Pool
from dramatics.calculator.staged import Staged
from dramatics.calculator.words import count, percent
from dramatics.calculator.words import dice as so_many_dice
from dramatics.play.scenes import Scene
from dramatics.solve import Solution
from dramatics.views import dice
from dramatics.views.answer import dock, lead_link
from dramatics.views.fields import control
from dramatics.views.html import Child, Html, h
from dramatics.views.parts import button, close_button, fold

FACES = Faces("faces", "Faces")


def state(scene: Scene, attempt: Staged) -> str:
    standing = scene.standing(attempt)
    if verdict := attempt.verdict(standing):
        return verdict.text
    return f"{attempt.position(standing)}. {percent(attempt.chance_from(standing))} from here."


def faces_entry(pool: Pool, typed: str, problem: str) -> Html:
    field = FACES.but(label=f"{pool.name}: the faces of {so_many_dice(max(1, pool.roll.dice))}")
    return h("div.entry", control(field, typed, problem), id="entry")


def scene_dock(solution: Solution, scene: Scene, attempt: Staged, root: str, entry: Child) -> Html:
    standing = scene.standing(attempt)
    verdict = attempt.verdict(standing)
    last = scene.rounds and dice.throws(scene.rounds[-1].throws)
    title = verdict.text if verdict else f"{attempt.position(standing)}."
    chance = percent(attempt.chance_from(standing))
    left = attempt.rounds - standing.rounds
    body = h(
        f"div.result.{verdict.outcome if verdict else 'waiting'}",
        h("div.heading", h("p.verdict", title), close_button("Leave the scene", "leave_scene")),
        bool(last) and h("div.scroll", last or None, tabindex="0", role="group", aria_label="Dice"),
        verdict and verdict.lead and lead_link(solution, verdict.lead, root),
        not verdict
        and h("p.headline", h("strong", chance), f" from here, {count(left, attempt.step)} left"),
        bool(standing.rounds) and h("p.summary", f"So far: {attempt.elapsed(standing.rounds)}."),
        id="result",
    )
    label, action = ("Use", "log") if entry else ("Roll", "roll")
    buttons = h(
        "div.actions",
        not verdict and button(label, action, kind="primary", id="roll"),
        not verdict
        and button("Enter dice", "enter", aria_pressed=str(bool(entry)).lower(), id="enter"),
        button("Undo", "undo_round", id="undo-round", disabled=not (scene.rounds or scene.pending)),
        button("Share", "share", id="share"),
    )
    return dock(h("div", body, data_answer=True, id="verdict"), entry, buttons)


def rounds_so_far(scene: Scene, attempt: Staged) -> Child:
    rounds = [
        [
            h("h3", attempt.after(standing)),
            dice.throws(throws),
        ]
        for standing, throws, _ in scene.rounds[-10:][::-1]
    ]
    earlier = [h("p", attempt.after(standing)) for standing, _, _ in scene.rounds[:-10][::-1]]
    hint = h("p.hint", "Change any input between rounds: it applies from the next one.")
    return fold("rounds", "The scene so far", hint, rounds, earlier)
