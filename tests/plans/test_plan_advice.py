"""Advice is the best there is, and gives the total that it promised."""

from itertools import product
from math import prod

from pytest import approx, mark

from dramatics.chronicle.plan_odds import advice
from dramatics.inputs.link import Link
from dramatics.inputs.words import percent
from dramatics.solve import solve
from tests.tabs import Tab, sheet, table


def planned(tab, *steps):
    for number, (address, *names) in enumerate(steps):
        tab.play(address, *names)
        tab.press("Add to a plan")
        if number:
            tab.tap(tab.buttons("")[1])
    return tab


def offer(tab, words):
    return next((each for each in tab.buttons("") if words in each.text), None)


def take(tab, words):
    button = offer(tab, words)
    tab.tap(button)
    assert button.text.startswith(percent(tab.values["chance"]))


def test_the_best_person_takes_each_step():
    tab = table().put(sheet("o", "Odile", dexterity=4, security=4))
    planned(tab, ("vampire/jumping?gap=9", "Theo"), ("vampire/intrusion", "Theo"))
    assert offer(tab, "Mira takes step 1")
    assert offer(tab, "Odile takes step 2")
    take(tab, "All of these")
    best = ("jumping?gap=9&strength=4&athletics=3&potence=1", "intrusion?dexterity=4&security=4")
    chances = [solve(f"vampire/{each}").values()["chance"] for each in best]
    assert tab.values["chance"] == approx(prod(chances))
    assert not offer(tab, "takes step")


def test_nobody_is_advised_to_use_a_power_that_she_lacks():
    tab = table().put(
        sheet("d", "Dana", dominate=1), sheet("o", "Odile", manipulation=5, intimidation=5)
    )
    planned(tab, ("vampire/power?power=command", "Dana"))
    assert not offer(tab, "takes step")
    tab.put(sheet("o", "Odile", manipulation=5, intimidation=5, dominate=1)).app.refresh()
    assert offer(tab, "Odile takes step 1")


def by_every_way(game, steps, left, switches):
    """The best total, trying each share of the points with each set of switches."""

    def best(step, points):
        links = (f"{game}/{step}&willpower_left={points}&{each}" for each in switches)
        values = [solve(link).values() for link in links]
        return max(each.get("any", each["chance"]) for each in values)

    chances = [[best(step, points) for points in range(left + 1)] for step in steps]
    shares = (each for each in product(range(left + 1), repeat=len(steps)) if sum(each) <= left)
    return max(prod(step[n] for step, n in zip(chances, share, strict=True)) for share in shares)


SPEND, IGNORE = "spend_willpower=1", "ignore_wounds=1"
PARTY = "sneaking?party=2&p2_name=Bo&enough=any&opp_difficulty=4"


@mark.parametrize("left", [1, 2, 4])
@mark.parametrize(
    ("game", "steps", "switches"),
    [
        ("vampire", ["climbing?height=50&rolls=4", "jumping?gap=9", PARTY], [SPEND]),
        (
            "vampire",
            [
                "jumping?gap=9&strength=5&health=crippled",
                "climbing?height=30&rolls=3&health=wounded",
            ],
            [SPEND, IGNORE, f"{SPEND}&{IGNORE}"],
        ),
        ("nova", ["climbing?height=50&rolls=4", "jumping?gap=9", "roll?pool=2"], [SPEND]),
    ],
)
def test_willpower_goes_where_it_does_most(game, steps, switches, left):
    steps = [f"{each}&name=Ana" for each in steps]
    pairs = tuple(("step", f"{each}&willpower_left={left}") for each in steps)
    tab = Tab().open(str(Link(f"{game}/plan", pairs)))
    take(tab, "Ana spends")
    assert tab.values["chance"] == approx(by_every_way(game, steps, left, switches), rel=1e-8)
    hand = tab.screen.hand
    assert next(advice.purses(hand.tonight, hand.rows)).planned <= left
    assert not offer(tab, "Ana spends")


def test_spending_more_than_she_has_is_told_and_mended():
    jump = ("vampire/jumping?gap=14", "Mira")
    tab = planned(table(), jump, jump, jump)
    for number in "123":
        tab.press(number, "Change")
        tab.set(spend_willpower=1)
        tab.press("Save change")
    assert "Mira has 2 Willpower left, and the plan may spend 3." in tab.text
    take(tab, "Mira spends 2 Willpower")
    assert "may spend" not in tab.text


def test_what_is_set_aside_for_a_step_is_never_more_than_she_has():
    climb = ("vampire/climbing?height=90&rolls=4", "Theo")
    tab = planned(table(), climb, climb)
    take(tab, "Theo spends 5 Willpower")
    tab.put(tab.sheet("t")._replace(willpower_spent=5).record()).app.refresh()
    assert tab.values["step_1"] == solve(f"{climb[0]}&athletics=0").values()["chance"]
