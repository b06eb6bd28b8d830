"""A scene as a step of a plan. The plan knows its scenes, so any way into one leads back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dramatics.chronicle import plans
from dramatics.screens.scenes.playing import SceneInPlay

if TYPE_CHECKING:
    from dramatics.screens.calculators.planning import Planning


def find_step(playing: SceneInPlay) -> None:
    """Remember the plan and the step that the scene was begun for, if there are any."""
    setup, scene_id = playing.setup, playing.scene.id
    plan = plans.with_scene(setup.app.journal, scene_id)
    for step in plan.steps if plan else ():
        if plan and scene_id in plan.scenes_of(step.id) and step.feat == setup.calculator.id:
            setup.memory.plan, setup.memory.step = plan.id, step.id


def _planning(playing: SceneInPlay) -> Planning:
    from dramatics.screens.calculators.planning import Planning  # noqa: PLC0415

    return Planning(playing.setup)


def before_a_round(playing: SceneInPlay) -> None:
    if playing.setup.memory.step and not playing.scene.rounds:
        _planning(playing).first_round(playing.scene.id)


def report(playing: SceneInPlay) -> None:
    """Mark the step as played if the scene is over, and as unplayed if it has been reopened."""
    if not (playing.setup.memory.step and playing.attempt):
        return
    scene, play, ending = playing.scene, playing.play(), None
    if scene.rounds and play.over:
        ending = scene.rounds[-1].id, play.result(), playing.state()
    _planning(playing).follow_scene(scene.id, ending)
