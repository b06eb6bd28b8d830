"""Blows and falls: against brute force, against icepool, and on the sheet."""

from itertools import product

from icepool import Die
from pytest import approx, mark

from dramatics import catalog
from dramatics.attempts.table import Table
from dramatics.calculator.character import Character, Wounds
from dramatics.solve import Solution, solve
from tests.brute_force import every_throw

TRACKS = [Wounds(), Wounds(3), Wounds(1, 2, 2), Wounds(8), Wounds(0, 7, 1), Wounds(0, 1, 7)]


def sheet_with(wounds):
    return Character("a", "A", "nova", {"mega_stamina": 1, "soak": 1}, wounds=wounds)


def level_by_level(wounds, boxes, blow):
    """The rule as it is written, on a list of boxes: 1 is bashing, 2 lethal and 3 aggravated."""
    marks = [weight for weight, n in enumerate(wounds, 1) for _ in range(n)]
    for weight in sorted(blow, reverse=True):
        if len(marks) < boxes:
            marks.append(weight)
        else:
            marks.sort()
            marks[0] = 3 if weight == 3 else min(marks[0] + 1, 3)
    return Wounds(*(marks.count(weight) for weight in (1, 2, 3)))


@mark.parametrize(("weight", "damage"), list(enumerate(Wounds._fields, 1)))
def test_the_odds_foretell_what_the_sheet_does(weight, damage):
    calculator = catalog.at("nova/damage")
    for wounds, dealt in product(TRACKS, range(28)):
        sheet = sheet_with(wounds)
        texts = sheet.fill(calculator) | {"auto_levels": dealt, "damage_type": damage}
        solution = Solution(calculator, calculator.link(texts).pairs)
        after, values = sheet.after(solution.throw(Table()).effects), solution.values()
        assert after.wounds == level_by_level(wounds, 8, [weight] * max(0, dealt - 2))
        assert values["down"] == (after.left("health") == 0)
        assert (values["dying"], values["dead"]) == (
            after.health == "dying",
            after.health == "dead",
        )


@mark.parametrize("wounds", TRACKS)
@mark.parametrize("height", ["30ft", "100m", "2000ft"])
def test_a_fall_against_icepool(wounds, height):
    falling, sheet = catalog.at("nova/falling"), sheet_with(wounds)
    texts = sheet.fill(falling) | {"height": height, "again": "none"}
    values = Solution(falling, list(texts.items())).values()

    def track(hits):
        blow = [1] * (hits + values["auto_bashing"]) + [2] * values["auto_lethal"]
        return level_by_level(wounds, 8, blow[2:])

    hits = values["damage_dice"] @ Die({0: 7, 1: 3})
    tracks = [(track(n), float(hits.probability(n))) for n in hits.outcomes()]
    full = [(each, chance) for each, chance in tracks if sum(each) == 8]
    assert values["down"] == approx(sum(p for _, p in full))
    assert values["dying"] == approx(sum(p for each, p in full if each.lethal and not each.bashing))
    assert values["dead"] == approx(sum(p for each, p in full if each.aggravated == 8))


@mark.parametrize(
    "inputs",
    [
        "jumping?strength=1&athletics=1&gap=5&drop=15&soak=2",
        "climbing?dexterity=1&athletics=0&height=30&rolls=3",
        "throwing?purpose=attack&distance=5&opp_soak=1",
    ],
)
def test_every_way_that_a_few_dice_fall(inputs):
    solution = solve(f"nova/{inputs}&again=none")
    ways = every_throw(lambda d10: solution.play(d10=d10).levels, [[1], range(2, 8), [8, 9, 10]])
    values = solution.values()
    assert 0 < values["unharmed"] == approx(ways[0], abs=1e-12)
    assert 0 < values["mean_levels"] == approx(sum(n * p for n, p in ways.items()), abs=1e-12)
