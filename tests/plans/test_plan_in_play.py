"""A plan that is being played: what a played step keeps, and how its result gets back."""

import pytest
from pytest import approx

from dramatics.chronicle import characters, plans
from dramatics.chronicle.plans import PLANS
from dramatics.inputs.words import percent
from dramatics.solve import solve
from tests.plans.test_plan_advice import offer, planned
from tests.plans.test_plan_pages import rate, shown
from tests.tabs import Tab, sheet, table

LONG = "vampire/extended?pool=1&needed=2&rolls=2"
LAST_POINT = "vampire/roll?pool=1&needed=2&spend_willpower=1"


def plan_of(tab):
    tab.app.catch_up()
    return PLANS.all(tab.journal)[0]


def results(tab):
    plan = plan_of(tab)
    return [plan.played[step.id].made if step.id in plan.played else None for step in plan.steps]


def to_plan(tab):
    return tab.open(f"vampire/plan?id={plan_of(tab).id}")


@pytest.fixture
def last_point():
    """Only Mira's last point of Willpower makes the step possible, and she has spent it."""
    tab = table()
    rate(tab, "m", willpower=1)
    planned(tab, (LAST_POINT, "Mira")).press("Play it")
    tab.roll("9")
    tab.press("Back to the plan")
    return tab


def test_a_played_step_keeps_the_chance_that_it_was_rolled_at(last_point):
    tab = last_point
    assert tab.sheet("m").left("Willpower") == 0
    assert shown(tab) == approx({"step_1": 0.5, "chance": 0.5})
    assert solve(tab.link).values()["chance"] == approx(0.5)
    tab.press("1")
    tab.type("step_name", "The leap")
    assert (tab.screen.hand.rows[0].title, tab.values["chance"]) == ("The leap", approx(0.5))
    tab.press("Start again")
    assert tab.values["chance"] == 0


def test_a_step_that_an_earlier_release_played_takes_its_chance_from_its_roll(last_point):
    tab, plan = last_point, plan_of(last_point)
    [(key, played)] = plan.played.items()
    old = {"roll": played.roll, "made": True, "text": played.text}
    tab.journal.change(PLANS.set_in(plan.id, "played", key, old))
    assert shown(to_plan(tab))["step_1"] == approx(0.5)


def test_a_step_ruled_on_keeps_its_chance_too():
    tab = planned(table(), ("vampire/jumping?gap=9", "Mira"))
    before = tab.values["chance"]
    tab.press("1", "It worked")
    rate(tab, "m", strength=1)
    assert tab.values["chance"] == before


def test_the_weak_link_is_among_the_steps_to_come():
    tab = planned(table(), *((f"vampire/roll?pool={pool}",) for pool in (1, 6, 3)))
    assert "Weak link: 1." in tab.text
    tab.press("1", "It worked")
    marked = [e.text[0] for e in tab.page.elements if e.get("class") == "step weakest"]
    assert ("Weak link: 3." in tab.text, "▲3" in tab.text, marked) == (True, True, ["3"])
    tab.press("2", "It failed", "End it here")
    assert "Weak link" not in tab.page.having("data-answer")[0].text
    assert "▲" not in tab.text


def test_a_plan_that_worked_never_says_that_it_cannot():
    tab = planned(table(), ("vampire/roll?pool=1&needed=9&specialty=0",))
    assert "0% that it works" in tab.text
    tab.press("1", "It worked")
    dock = next(e.text for e in tab.page.elements if e.get("id") == "answer")
    assert ("It worked." in dock, "0%" in dock) == (True, False)
    assert tab.screen.announcement() == "It worked."


@pytest.fixture
def under_way():
    """A step's scene, with one of its two successes."""
    tab = planned(table(), (LONG, "Mira"))
    tab.press("Play it", "Round by round")
    tab.roll("9")
    return tab


RESUMING = {
    "home": lambda tab: tab.open("").press("Extended action: Mira"),
    "the log": lambda tab: tab.open("log").press("Open the scene"),
    "its link": lambda tab: tab.open(tab.shared()),
    "a reload": lambda tab: tab.reload(),
    "the plan": lambda tab: to_plan(tab).press("Play it"),
}


@pytest.mark.parametrize("way", RESUMING)
def test_a_scene_reports_to_its_plan_however_it_is_resumed(under_way, way):
    tab = under_way
    RESUMING[way](tab)
    tab.roll("9")
    tab.press("Back to the plan")
    assert "It worked." in tab.text
    assert tab.values["chance"] == approx(solve(LONG).values()["chance"])


def test_a_scene_reports_on_another_phone_after_a_restore(under_way):
    other = Tab(seed=4)
    other.restore(under_way.export())
    RESUMING["home"](other)
    other.roll("9")
    assert results(other) == [True]


def test_a_scene_that_a_player_plays_from_its_start_reports_when_it_is_kept():
    tab = planned(table(), (LONG,))
    tab.press("Play it", "Round by round")
    player = Tab(seed=2).open(tab.shared())
    player.roll("9")
    player.roll("9")
    tab.open(player.shared())
    assert results(tab) == [None]
    tab.press("Keep them")
    assert results(tab) == [True]


def test_a_scene_played_two_ways_reports_by_either(under_way):
    tab = under_way
    tab.set(rolls=5)
    player = Tab(seed=2).open(tab.shared())
    player.roll("2")
    tab.roll("3")
    tab.open(player.shared()).press("Keep them")
    RESUMING["home"](tab)
    tab.roll("9")
    assert results(tab) == [True]


def test_the_plan_follows_a_scene_that_is_reopened_or_ended_without_a_roll(under_way):
    tab = under_way
    tab.roll("2")
    assert results(tab) == [False]
    ran_out = tab.screen.state()
    tab.set(rolls=3)
    assert results(tab) == [None]
    tab.set(needed=1)
    assert results(tab) == [True]
    assert tab.screen.state() != ran_out
    tab.press("Undo round", "Undo round")
    assert results(tab) == [None]


def test_starting_again_lets_go_of_an_open_scene():
    tab = planned(table(), (LONG, "Mira"), ("vampire/roll",))
    tab.press("Play step 1", "Round by round")
    tab.roll("9")
    to_plan(tab).press("2", "It worked", "Start again")
    RESUMING["home"](tab)
    tab.roll("9")
    assert results(tab) == [None, None]


def test_a_scene_left_open_does_not_overrule_a_later_result(under_way):
    tab = under_way
    to_plan(tab).press("1", "It failed")
    RESUMING["home"](tab)
    tab.roll("9")
    assert results(tab) == [False]


@pytest.mark.parametrize("link", ["starting-car", "lifting?strength=5&weight=10"])
def test_a_step_with_no_roll_is_passed_from_its_button(link):
    tab = Tab().open(f"vampire/{link}")
    tab.press("Add to a plan", "Pass it")
    assert "It worked." in tab.text
    tab.press("Start again", "1", "Change", "Pass it")
    assert "It worked." in tab.text


def test_an_impossible_step_fails_from_its_button():
    tab = planned(table(), ("vampire/unseen", "Mira"))
    tab.press("Play it")
    assert "Step 1 failed." in tab.text


def test_passing_a_step_pays_for_it_once_and_only_if_she_can():
    tab = table()
    tab.play("vampire/blood", "Mira")
    tab.set(boost=1)
    tab.press("Add to a plan")
    button = tab.buttons("Pass it")[0]
    tab.tap(button)
    tab.tap(button)
    assert (results(tab), tab.sheet("m").left("Blood")) == ([True], 5)
    tab.press("Start again")
    rate(tab, "m", blood=0)
    tab.app.act("play", plan_of(tab).steps[0].id)
    assert results(tab) == [None]


@pytest.mark.parametrize("way", ["Roll", "real dice", "corrected dice", "Round by round"])
def test_a_change_that_is_rolled_is_saved(way):
    tab = planned(table(), ("vampire/extended?pool=2&needed=2&rolls=2", "Mira"))
    tab.press("Play it")
    tab.set(difficulty=9)
    chance = tab.values["chance"]
    if "dice" in way:
        tab.press("Enter dice")
        for faces in ("9 9", "9 10")[: 1 + (way == "corrected dice")]:
            tab.app.change("dice", faces)
            tab.press("Log it")
    else:
        tab.press(*[way] * (way != "Roll"))
        tab.roll("9 9")
    tab.press("Back to the plan")
    assert (results(tab), tab.values["chance"]) == ([True], chance)
    tab.press("Start again")
    assert tab.values["chance"] == chance


def test_someone_else_who_rolls_a_step_has_taken_it():
    tab = planned(table(), ("vampire/sneaking", "Mira"))
    tab.press("Play it")
    tab.app.act("cast", "self t")
    tab.press("Roll")
    assert [person.id for person in plan_of(tab).steps[0].people] == ["t"]


def test_a_party_that_is_all_away_stays_in_a_step_that_is_saved():
    tab = planned(table(), ("vampire/sneaking", "Mira", "Theo"))
    for key in "mt":
        characters.attend(tab.journal, tab.sheet(key), here=False)
    tab.press("1", "Change")
    tab.set(watchers=2)
    tab.press("Save change")
    assert [person.id for person in plan_of(tab).steps[0].people] == ["m", "t"]


TEAM = "teamwork?traits=strength&needed=3&strength=2&name=Theo"


def team(names, pools, tab=None):
    tab = tab or table()
    step = f"{TEAM}&helpers={pools}&helper_names={names}"
    return tab.open(f"vampire/plan?step={step.replace('&', '%26').replace('?', '%3F')}")


def helping(tab):
    given = tab.screen.hand.rows[0].step.solution.ask.given
    names, pools = given.get("helper_names", ()), given.get("helpers", ())
    return given["name"], dict(zip(names, pools, strict=True))


def test_helpers_stay_people_in_a_plan_that_came_by_link():
    tab = team("Mira", "2")
    assert helping(tab) == ("Theo", {"Mira": 2})
    tab.press("Keep")
    assert helping(tab) == ("Theo", {"Mira": 4})
    tab.put(tab.sheet("m")._replace(name="Myra").record())
    rate(tab, "m", strength=5)
    assert helping(tab) == ("Theo", {"Myra": 5})
    characters.attend(tab.journal, tab.sheet("m"), here=False)
    tab.app.refresh()
    assert helping(tab) == ("Theo", {})
    assert "Myra is away tonight, and does not help." in tab.text


def test_a_helper_with_no_sheet_keeps_her_pool_beside_one_who_follows_hers():
    tab = team("Ana|Mira", "3,2")
    tab.press("Keep", "1", "Change")
    tab.set(needed=4)
    tab.press("Save change")
    rate(tab, "m", strength=5)
    assert helping(tab) == ("Theo", {"Mira": 5, "Ana": 3})


def test_nobody_helps_herself():
    tab = team("Theo|Mira", "2,2")
    tab.press("Keep")
    assert helping(tab) == ("Theo", {"Mira": 4})
    # An earlier release kept a link's helpers as names and pools.
    plan = plan_of(tab)
    texts = {**plan.steps[0].texts, "helpers": "2,3", "helper_names": "Theo|Ana"}
    tab.journal.change(plans.editing(plan.with_steps(plan.steps[0]._replace(texts=texts))))
    assert helping(to_plan(tab)) == ("Theo", {"Mira": 4, "Ana": 3})


@pytest.mark.parametrize("kept", [True, False])
def test_advice_may_swap_the_leader_with_a_helper(kept):
    tab = table()
    rate(tab, "t", strength=2, willpower=1)
    rate(tab, "m", strength=2, willpower=9)
    step = "lifting%3Fweight=400%26name=Theo%26willpower=1%26helpers=2%26helper_names=Mira"
    tab.open(f"vampire/plan?step={step}").press(*["Keep"] * kept)
    before, button = tab.values["chance"], offer(tab, "Mira takes step 1, and Theo helps")
    tab.tap(button)
    assert helping(tab) == ("Mira", {"Theo": 2})
    assert button.text.startswith(percent(tab.values["chance"]))
    assert tab.values["chance"] > before


def test_a_helper_who_takes_over_from_someone_with_no_sheet_stops_helping():
    tab = team("Mira|Ana", "1,1", Tab().put(sheet("m", "Mira", strength=5)))
    tab.tap(offer(tab, "Mira takes step 1"))
    assert helping(tab) == ("Mira", {"Ana": 1})


def test_a_helper_named_in_a_link_stops_helping_when_she_is_chosen_to_lead():
    tab = table()
    tab.play(f"vampire/{TEAM}&helpers=3,2&helper_names=Ana|Mira", "Mira")
    given = tab.screen.solution.ask.given
    assert (given["name"], given["helper_names"], given["helpers"]) == ("Mira", ("Ana",), (3,))
