"""Every figure can be traced, and every calculator opens on something worth seeing."""

import re

from pytest import mark

from dramatics import catalog
from dramatics.inputs.units import SYSTEMS
from dramatics.solve import Solution, solve
from tests import cases
from tests.modest import LINKS

TRACED_BY_THEIR_TERMS = ("pool", "autos", "difficulty", "opp_pool")
AS_SET = "As set."
every_calculator = mark.parametrize("calculator", catalog.with_plans(), ids=lambda each: each.path)


@every_calculator
def test_every_figure_has_its_working_in_numbers(calculator):
    links = [*LINKS, *(case["link"] for case in cases.load() if case["values"])]
    own = [link for link in links if link.partition("?")[0].strip("/") == calculator.path]
    for link in own if calculator.id == catalog.PLAN else (calculator.path, *own):
        solution = solve(link)
        for key, figure in solution.figures().items():
            if key in TRACED_BY_THEIR_TERMS:
                continue
            assert figure.how, (link, key)
            if figure.how == AS_SET:
                assert key in solution.ask.used, (link, key)
            elif not isinstance(figure.value, bool | None) and figure.value not in (0, 1):
                assert re.search(r"\d", figure.how), (link, key, figure.how)


@mark.parametrize(
    ("link", "key", "how"),
    [
        ("vampire/movement?dexterity=3", "run", "20 + 3 × Dexterity 3 yards."),
        ("vampire/pursuit?opp_health=mauled", "opp_run", "and at most 3 when mauled."),
        ("vampire/pursuit?distance=7", "lead", "7 yd, at 1 for each full 2 yd."),
        ("vampire/jumping?gap=12", "needed", "12 ft ÷ 4 ft, rounded down, + 1 to go past."),
        (
            "vampire/driving?dexterity=1&drive=0",
            "crash",
            "10% to botch, plus 40% for no successes × 50% to fail again.",
        ),
        (
            "vampire/damage?kind=mortal&boxes_left=2&bashing=1",
            "dead",
            "More than 3 levels of lethal or aggravated, or 5 of bashing.",
        ),
        (
            "nova/throwing?mega_strength=1&size=4",
            "base",
            "Mega-Strength 1 − Size 4 leaves a margin of 3. Each point is 10 ft.",
        ),
        (
            "vampire/damage?damage=3&rolled=77722",
            "levels",
            "3 got past the soak, halved and rounded down.",
        ),
        ("nova/falling?soak=1&rolled=88222", "levels", "4 dealt, less a soak of 1."),
        ("nova/jumping?quantum_leap=1", "feet_per_success", "4 ft across × 32 for Quantum Leap."),
    ],
)
def test_the_working_says(link, key, how):
    assert solve(link).figures()[key].how.replace("\u00a0", " ").endswith(how)


@every_calculator
@mark.parametrize("units", SYSTEMS)
def test_the_example_is_neither_hopeless_nor_certain(calculator, units):
    solution = Solution(calculator, list(calculator.example_in(units).items()), units)
    assert (solution.problems, solution.warnings()) == ([], [])
    values = solution.values()
    if solution.attempt and "chance" in values:
        assert 0.25 < values["chance"] < 0.9
    elif "mean_levels" in values:
        assert values["mean_levels"] > 1


@every_calculator
def test_players_are_not_told_that_their_character_is_she(calculator):
    solution = Solution(calculator, list(calculator.example.items()))
    said = [
        calculator.summary,
        *map(str, calculator.text),
        *(f"{field.label} {field.hint}" for field in calculator.inputs.values()),
        *(f"{figure.label} {figure.how}" for figure in solution.figures().values()),
    ]
    assert not re.search(r"(?i)\b(she|hers?|herself)\b", " ".join(said))
