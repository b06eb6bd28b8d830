from itertools import product

from icepool import Die, Vector
from pytest import approx, mark

from dramatics.solve import solve
from dramatics.vampire.roll import Roll, Rules
from tests.brute_force import disagreement

EVERY_RULE = [Rules(*each) for each in product(("plain", "double", "reroll"), *[(False, True)] * 4)]


@mark.parametrize("rules", EVERY_RULE, ids=str)
def test_odds_are_what_scoring_every_throw_gives(rules):
    pools = [(0, 6), (1, 10), (2, 2), (2, 7)] + [(3, 6), (4, 2)] * (rules.tens != "reroll")
    for (dice, difficulty), (potence, willpower) in product(pools, [(0, 0), (2, 0), (1, 1)]):
        alike = [[1], range(2, difficulty), range(difficulty, 10), [10]]
        assert disagreement(Roll(dice, difficulty, rules, potence, willpower), alike) < 1e-9


@mark.parametrize(
    "rules", [rules for rules in EVERY_RULE if not rules.ones_cancel_potence], ids=str
)
def test_larger_pools_agree_with_icepool(rules):
    dice, difficulty = 7, 8

    def die(depth):
        ten = Vector((1 + (rules.tens == "double"), 0))
        if rules.tens == "reroll" and depth < 10:
            ten = die(depth + 1) + Vector((1, 0))
        one = Vector((0, int(not depth or rules.extra_ones_count)))
        return Die([one, *(Vector((int(face >= difficulty), 0)) for face in range(2, 10)), ten])

    def score(counts):
        hits, ones = counts
        botch = ones > hits if rules.botch_on_more_ones else ones and not hits
        return -1 if botch else max(0, hits - ones * rules.ones_cancel)

    expected, odds = (dice @ die(0)).map(score, star=False), Roll(dice, difficulty, rules).odds()
    assert odds.botch == approx(float(expected.probability(-1)), abs=1e-9)
    for successes in range(15):
        assert odds.successes.exactly(successes) == approx(
            float(expected.probability(successes)), abs=1e-9
        )


def test_forty_dice_agree_with_icepool():
    net = 40 @ Die({-1: 1, 0: 4, 1: 5})
    assert Roll(40, 6).odds().chance(17) == approx(float(net.probability(">=", 17)), abs=1e-12)


@mark.parametrize("difficulty", [2, 6, 10])
def test_the_largest_exploding_pool_is_the_plain_sum_of_its_dice(difficulty):
    extra = Die([0])
    for _ in range(14):
        extra = Die([*(int(face >= difficulty) for face in range(1, 10)), extra + 1])
    net = 130 @ Die([-1, *(int(face >= difficulty) for face in range(2, 10)), extra + 1])
    for successes, chance in Roll(130, difficulty, Rules("reroll")).odds().successes.from_(1):
        assert chance == approx(float(net.probability(successes)), abs=1e-11)


def test_each_die_says_why_it_counted():
    dice = solve("vampire/roll?pool=4&specialty=1&dice=10,7,1,3,1").result.main.dice
    assert [(die.mark, die.extra) for die in dice] == [
        *[(mark, False) for mark in ("hit", "cancelled", "one", "miss")],
        ("miss", True),
    ]


@mark.parametrize(
    ("inputs", "pool", "autos"),
    [
        ("pool=7&actions=3&action=2", 3, 0),
        ("pool=7&actions=3&action=1&edition=v20", 3, 0),
        ("pool=7&actions=3&action=2&edition=second", 2, 0),
        ("pool=4&potence=2&edition=v20", 6, 0),
        ("pool=4&potence=2&edition=v20&potence_blood=1", 4, 2),
        ("pool=4&potence=2&spend_willpower=1&health=incapacitated", 0, 0),
    ],
)
def test_pools(inputs, pool, autos):
    values = solve(f"vampire/roll?{inputs}").values()
    assert (values["pool"], values["autos"]) == (pool, autos)


def test_a_link_that_names_potence_rolls_it_as_it_always_has():
    values = solve("vampire/roll?traits=strength,potence&strength=3&potence=2").values()
    assert (values["pool"], values["autos"]) == (5, 2)
