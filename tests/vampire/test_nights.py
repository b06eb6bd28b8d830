"""Nights passing: the quick odds against the general ones, and what a roll does to the sheets."""

from random import Random

import pytest
from pytest import approx

from dramatics.attempts.attempt import share, weigh
from dramatics.attempts.table import Table
from dramatics.calculator.character import Character, Wounds
from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve
from tests.tabs import Tab, sheet

SHORT = [
    "nights=3&blood=1&hours=1&healable=3&healable_aggravated=1&self_control=3",
    "nights=3&blood=0&hours=2&healable=5&herd=2&area=patrolled",
    "nights=2&blood=14&generation=8&hours=1&healable_aggravated=2&extra_autos=1",
    "nights=4&blood=1&hours=0&healable=5",
    "nights=3&blood=0&hours=1&healable=8&boxes_left=2&merits=acute-sense",
]


def sheet_for(ask):
    wounds = Wounds(0, ask.used["healable"], ask.used["healable_aggravated"])
    traits = {name: ask.used[name] for name in ("blood", "generation", "self_control")}
    extra = {"bruised": sum(wounds) + ask.used["boxes_left"] - 7}
    return Character("v", "V", "vampire", traits, wounds=wounds, extra_boxes=extra)


@pytest.mark.parametrize("inputs", SHORT)
def test_the_values_are_those_of_every_way_it_can_be_played_onto_a_sheet(inputs):
    solution = solve(f"vampire/nights?{inputs}")
    attempt, before = solution.attempt, sheet_for(solution.ask)
    endings = weigh(attempt, [(attempt.start, 1.0)])
    sheets = [(before.after(ending.sequel.effects), chance) for ending, chance in endings]
    sated = 7 - before.traits["self_control"]
    assert solution.values() == approx(
        {
            "chance": share(endings, outcome="success"),
            "torpor": sum(p for her, p in sheets if "torpor" in her.lasting),
            "healed": sum(p for her, p in sheets if not any(her.wounds)),
            "hungry": sum(p for her, p in sheets if her.left("Blood") < sated),
            "mean_blood": sum(p * her.left("Blood") for her, p in sheets),
        }
    )


def test_the_odds_from_real_dice_are_the_general_evaluators():
    solution = solve(f"vampire/nights?{SHORT[0]}&perception=5&dice=8,2,2")
    attempt = solution.attempt
    ahead = attempt.ahead(attempt.start, [solution.result.main])
    assert solution.result.chance == approx(share(weigh(attempt, ahead), outcome="success"))
    missed = solve(f"vampire/nights?{SHORT[0]}&perception=5&dice=2,2,2")
    assert missed.result.chance == 0


def test_what_is_possible_is_never_certain_not_to_happen():
    values = solve("vampire/nights?nights=60&hours=12&perception=10&herd=10&area=slum").values()
    assert 0 < values["torpor"] < 1e-100
    assert 0.999 < values["chance"] < 1


@pytest.mark.parametrize(
    ("inputs", "name"),
    [
        ("blood=11", "blood"),
        ("healable=5&healable_aggravated=3", "healable"),
        ("healable_aggravated=15&boxes_left=7", "healable_aggravated"),
        ("nights=61", "nights"),
        ("hours=13", "hours"),
    ],
)
def test_more_than_fits_is_refused(inputs, name):
    with pytest.raises(Refusal) as refused:
        solve(f"vampire/nights?{inputs}")
    assert refused.value.name == name


def test_a_roll_tells_the_nights_and_replays_from_its_dice():
    solution = solve("vampire/nights?nights=3&blood=1&hours=1&perception=3")
    assert solution.throw(Table("222" + "222" + "88" + "4")).verdict.text == (
        "Feeds on 1 of 3 nights. Wakes with no blood on night 2. "
        "Ends hungry, with 4 blood and 2 wounds."
    )
    random = Random(3)
    thrown = solution.throw(Table(d10=lambda: random.randint(1, 10)))
    assert solution.throw(Table(thrown.rolled)).effects == thrown.effects


@pytest.fixture
def coterie():
    return Tab().put(
        sheet("m", "Mira", blood=3, perception=3) | {"wounds": {"lethal": 2}},
        sheet("t", "Theo", blood=1, perception=1) | {"lasting": {"frenzy": 1, "burden": 1}},
        sheet("g", "Gus", blood=1) | {"kind": "ghoul"},
        sheet("o", "Odile") | {"away": True},
        sheet("s", "Sleeper") | {"lasting": {"torpor": 1}},
    )


def test_home_leads_the_party_there_and_the_page_says_who_is_left_out(coterie):
    coterie.open("").press("Several nights")
    assert (
        "Left out: Gus is a ghoul, Odile is away tonight and Sleeper is in torpor." in coterie.text
    )
    assert [member.name for member in coterie.screen.solution.members] == ["Mira", "Theo"]
    for words in ("that nobody runs dry", "ends hungry", "ends healed", "By night:"):
        assert words in coterie.text


def test_what_would_help_is_for_the_whole_party(coterie):
    coterie.open("").press("Several nights")
    helps = {help_.label: help_.chance for help_ in coterie.screen.solution.helps()}
    assert list(helps)[:2] == ["4 hours a night", "6 hours a night"]
    assert min(helps.values()) > coterie.values["all"]
    coterie.tap(next(b for b in coterie.buttons("") if "A slum" in b.text))
    assert coterie.values["all"] == approx(helps["A slum, or the Rack"])


def test_apply_is_one_thing_to_undo_and_ends_what_lasted_the_scene(coterie):
    before = [coterie.sheet(key) for key in "mt"]
    coterie.open("").press("Several nights")
    coterie.set(hours=0, nights=3)
    coterie.press("Roll", "Apply to all")
    mira, theo = (coterie.sheet(key) for key in "mt")
    assert (mira.left("Blood"), mira.wounds.lethal) == (0, 2)
    assert (theo.left("Blood"), theo.wounds.lethal, theo.lasting) == (0, 2, {"burden": 1})
    coterie.open("log/").press("Undo")
    assert [coterie.sheet(key) for key in "mt"] == before


def test_it_can_be_a_step_of_a_plan(coterie):
    coterie.open("").press("Several nights")
    everyone = coterie.values["all"]
    coterie.press("Add to a plan")
    assert "Nights passing" in coterie.text
    assert coterie.values["chance"] == approx(everyone)


def test_search_finds_it_as_downtime():
    tab = Tab().open("")
    tab.set(q="downtime")
    tab.press("Nights passing")
    assert tab.link.startswith("vampire/nights/")
