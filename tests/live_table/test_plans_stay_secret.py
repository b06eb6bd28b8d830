"""Playing a plan at a live table sends its rolls, but neither the plan nor a foe's dots."""

import pytest

from dramatics.chronicle.plans import PLANS
from dramatics.chronicle.saved_scenes import SCENES
from dramatics.inputs.codec import encode
from tests.live_table.test_foes_dots import JUMP, LONG_JOB, assert_secret, delete


def against(room, name):
    phone = room.storyteller
    phone.open("").set(q="Mira str+athletics vs willpower")
    phone.press(f"Against {name}’s Willpower", "Add to a plan")
    return phone


@pytest.mark.parametrize("stored_by", ["this release", "an earlier release"])
def test_a_foes_willpower_as_a_steps_difficulty(room, stored_by):
    phone = against(room, "Rask")
    if stored_by == "an earlier release":
        [plan] = PLANS.all(phone.journal)
        step = {name: value for name, value in encode(plan.steps[0]).items() if name != "owners"}
        phone.journal.change(PLANS.set(plan.id, steps=[step]))
    phone.press("Play it")
    phone.set(dice_mod=1)
    phone.press("Roll", "Back to the plan", "Start again", "Play it", "Roll")
    assert_secret(room)
    assert len(room.theo.rolls()) == 3


def test_a_step_that_came_by_link_with_a_stranger_in_it(room):
    phone = room.storyteller
    phone.play(JUMP, "Rask")
    phone.press("Add to a plan")
    link = phone.shared()
    delete(phone, "r")
    phone.open(link).press("Play it")
    phone.app.act("cast", "self m")
    phone.press("Roll")
    assert_secret(room)


def test_the_partys_own_step_is_open_and_its_plan_is_not(room):
    phone = against(room, "Theo")
    phone.press("Rename")
    phone.type("plan_name", "Betrayal")
    phone.press("Play it")
    phone.set(dice_mod=1)
    phone.press("Roll")
    sent = room.settle().readable()
    assert room.theo.rolls()[-1].link == phone.rolls()[-1].link
    assert ("Betrayal" in sent, '"plans"' in sent) == (False, False)


def test_a_scene_that_an_earlier_release_stored_may_have_anyones_dots(room):
    phone = room.storyteller
    phone.play(f"{LONG_JOB}&difficulty=8", "Mira")
    phone.press("Round by round", "Roll")
    phone.journal.change(SCENES.set(phone.screen.scene.id, owners=None))
    phone.open("").press("Extended", "Roll")
    room.settle()
    assert [bool(roll.report.throws) for roll in room.theo.rolls()] == [True, False]
