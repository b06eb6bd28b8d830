"""No name in a link is ignored in silence, except a tracker's."""

import json
from pathlib import Path

from pytest import mark

from dramatics import catalog
from dramatics.calculator.near_misses import explain_ignored, is_noise
from dramatics.command.outright import prepare_link
from dramatics.inputs.link import Link
from dramatics.solve import solve
from tests.tabs import Tab, sheet

TESTS = Path(__file__).parents[1]
LINKS = [
    *("vampire/jumping?gap=9", "nova/jumping?strength=3", "vampire/sneaking?party=2"),
    *("vampire/fight?foes=1", "vampire/plan?step=jumping", "vampire/movement?dexterity=3"),
]


@mark.parametrize("link", LINKS)
@mark.parametrize("name", ["wp", "dc", "wounds", "x", "p2_luck", "opp_luck", "?"])
def test_an_unknown_name_draws_one_warning(link, name):
    (warning,) = solve(f"{link}&{name}=1&{name}=1").warnings()
    assert warning.startswith(f"“{name}” was ignored")


@mark.parametrize(
    ("link", "meant"),
    [
        ("vampire/jumping?wp=1", "spend_willpower"),
        ("nova/jumping?WP=1", "spend_willpower"),
        ("vampire/jumping?dc=9", "difficulty"),
        ("vampire/jumping?wounds=3", "health"),
        ("nova/jumping?wounds=3", "wound_penalty"),
    ],
)
def test_shorthand_is_led_to_its_input(link, meant):
    assert solve(link).warnings()[0].endswith(f"Did you mean “{meant}”?")


@mark.parametrize("link", LINKS)
def test_trackers_draw_none(link):
    trackers = "utm_source=a&UTM_Medium=b&fbclid=c&gclid=d&igshid=e&mc_eid=f&_ga=g&si=h&ref=i"
    assert solve(f"{link}&{trackers}&=&").warnings() == []


def test_the_last_of_many_is_still_named():
    trackers = "&".join(f"utm_{number}=1" for number in range(30))
    unknown = "&".join(f"x{number}=1" for number in range(30))
    warnings = solve(f"vampire/roll?{trackers}&{unknown}").warnings()
    assert len(warnings) < 10
    assert all(f"“x{number}”" in " ".join(warnings) for number in range(30))


@mark.parametrize("link", LINKS)
@mark.parametrize("people", [[], [{"id": "m", "name": "Mira", "game": "vampire", "traits": {}}]])
def test_the_page_warns(link, people):
    tab = Tab().put(*people).open(f"{link}&luck=3&fbclid=x")
    assert "“luck” was ignored" in tab.text
    assert "fbclid" not in tab.text


def test_no_name_in_a_worked_example_or_a_released_link_draws_one():
    paths = [*TESTS.glob("cases/*.jsonl"), *TESTS.glob("released/links*.jsonl")]
    cases = [json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines()]
    links = [Link.read(case["link"]) for case in cases if case.get("values")]
    assert len(links) > 400
    for link in links:
        calculator = catalog.find(link)
        for name in calculator.parse(link.pairs).unknown:
            assert is_noise(name) or not explain_ignored(calculator, name, ()), link


def test_a_plan_that_a_sheet_fills_still_warns():
    journal = Tab().put(sheet("m", "Mira", strength=4)).journal
    link = "vampire/plan?step=jumping%3Fwp%3D1&step=sneaking%3Fparty%3D2%26enough%3Dany&dc=3"
    filled = prepare_link(link, journal, "m").solution
    assert filled.warnings() == solve(link).warnings()
    assert len(filled.warnings()) == 2
    assert all(part in filled.texts["step"] for part in ("strength=4", "enough=any"))
