"""A reader's units hold for examples, limits, charts and errors alike."""

import re

import pytest
from pytest import mark

from dramatics import catalog
from dramatics.inputs.kinds import Measure
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.units import SYSTEMS, shown_in
from dramatics.solve import Solution, solve
from dramatics.vampire.vehicles import VEHICLES
from dramatics.vampire.weapons import WEAPONS

every_calculator = mark.parametrize("calculator", catalog.with_plans(), ids=lambda each: each.path)


def measures(calculator):
    return [field for field in calculator.inputs.values() if isinstance(field, Measure)]


def metric(link):
    return solve(link, "metric")


@every_calculator
@mark.parametrize("units", SYSTEMS)
def test_a_limit_is_told_in_the_readers_units_and_is_accepted_as_told(calculator, units):
    for field in (each for each in measures(calculator) if not each.own_unit):
        message = Solution(calculator, [(field.name, "-1")], units).problems[0].message
        least, most, symbol = re.search(r"from (\S+) to (\S+) (\S+), not", message).groups()
        assert symbol == shown_in(field.unit, units).symbol
        assert field.least <= field.read(least + symbol) < field.read(most + symbol) <= field.most
        assert field.read(most + symbol) > 0.9 * field.most


@every_calculator
def test_a_metric_example_has_round_figures(calculator):
    example = calculator.example_in("metric")
    for field in measures(calculator):
        amount = field.read(example.get(field.name, field.write(field.default)))
        if amount and field.section != "reading" and shown_in(field.unit, "metric") != field.unit:
            assert amount.unit == shown_in(field.unit, "metric")
            assert amount.number == float(f"{amount.number:.2g}")


@mark.parametrize(("units", "fall"), [("printed", "60\u00a0ft"), ("metric", "20\u00a0m")])
def test_a_nova_falls_in_feet_among_feet(units, fall):
    falling = catalog.at("nova/falling")
    assert fall in Solution(falling, list(falling.example_in(units).items()), units).answer.detail


def test_a_bus_has_one_round_top_speed_everywhere():
    bus = metric("vampire/driving?vehicle=bus")
    assert bus.figures()["max_mph"].text == "160\u00a0km/h"
    assert bus.answer.chart.rows[bus.answer.chart.marked][1:3] == ("95\u00a0km/h", "160\u00a0km/h")
    with pytest.raises(Refusal, match=r"at most 160\skm/h in the Bus"):
        metric("vampire/driving?vehicle=bus&speed=170km/h")


@mark.parametrize("vehicle", VEHICLES)
def test_a_vehicle_can_be_driven_at_the_speeds_shown(vehicle):
    link = f"vampire/driving?vehicle={vehicle}&speed="
    shown = metric(link + "1").figures()
    assert metric(link + shown["safe_mph"].text).values()["difficulty"] == 6
    assert metric(link + shown["max_mph"].text).attempt


@mark.parametrize("weapon", [key for key, each in WEAPONS.items() if each.range_yards])
def test_a_weapon_reaches_the_range_shown(weapon):
    link = f"vampire/attack?weapon={weapon}&distance="
    chart = metric(link + "1").answer.chart
    assert metric(link + chart.rows[chart.marked][-1]).values()["difficulty"] == 6


@mark.parametrize("strength", range(2, 11))
@mark.parametrize(
    ("path", "figure", "typed_as", "key", "within"),
    [
        ("vampire/throwing?", "range", "distance", "in_range", True),
        ("vampire/lifting?", "lift", "weight", "needed", 0),
        ("nova/lifting?", "lift", "weight", "can_lift", True),
        ("nova/lifting?", "carry", "weight", "encumbered", False),
        ("nova/throwing?", "base", "distance", "needed", 0),
        ("nova/throwing?purpose=attack&", "medium", "distance", "band", "medium"),
    ],
)
def test_a_figure_shown_as_the_most_is_within_reach(path, figure, typed_as, key, within, strength):
    link = f"{path}strength={strength}"
    most = metric(link).figures()[figure].text.partition(" (")[0]
    assert metric(f"{link}&{typed_as}={most}").values()[key] == within


def test_a_height_on_the_chart_of_falls_finds_its_own_row():
    for height, dice, _ in metric("vampire/falling").answer.chart.rows:
        assert metric(f"vampire/falling?height={height}").values()["damage_dice"] == int(dice)


def test_a_pace_on_the_chart_finds_its_own_speed():
    for speed, _, kph, _ in metric("nova/movement").answer.chart.rows[1:]:
        assert metric(f"nova/movement?pace={kph}km/h").values()["speed_needed"] == int(speed)


def test_a_rule_gives_the_readers_units_beside_the_sources():
    climbing = catalog.at("vampire/climbing")
    assert "is 10 feet (3\u00a0m)." in climbing.text_in("metric")[0]
    assert climbing.text_in("printed") == list(climbing.text)
