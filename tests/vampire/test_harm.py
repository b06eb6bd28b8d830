"""Attack, damage and soak together: against brute force, against icepool, and on the sheet."""

from itertools import product

from icepool import Die
from pytest import approx, mark

from dramatics import catalog
from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Wounds
from dramatics.inputs.kinds import OPP
from dramatics.solve import Solution, solve
from tests.brute_force import every_throw

AT_SIX = [[1], [2, 3, 4, 5], [6, 7, 8, 9, 10]]


@mark.parametrize(
    "inputs",
    [
        "attack?dexterity=2&brawl=0&strength=1&opp_stamina=2&opp_kind=mortal&opp_boxes_left=1",
        "attack?weapon=claws&dexterity=1&brawl=1&strength=0&potence=1&opp_fortitude=1"
        "&defense=block&opp_dexterity=1&opp_brawl=0&opp_boxes_left=2",
        "attack?weapon=knife&dexterity=4&melee=0&strength=0&health=wounded&potence=2&opp_stamina=2"
        "&harm_ones=ignore&opp_boxes_left=1",
        "damage?damage=4&auto_levels=1&stamina=2&boxes_left=1",
        "falling?height=40&kind=ghoul&stamina=1&armor=1&boxes_left=1&bashing=1",
    ],
)
def test_every_way_that_a_few_dice_fall(inputs):
    solution = solve(f"vampire/{inputs}")
    ways = every_throw(lambda d10: solution.play(d10=d10).levels, AT_SIX)
    values, left = solution.values(), int(inputs.partition("boxes_left=")[2][0])
    assert values["unharmed"] == approx(ways[0], abs=1e-12)
    assert values["mean_levels"] == approx(sum(n * p for n, p in ways.items()), abs=1e-12)
    assert values["down"] == approx(sum(p for n, p in ways.items() if n >= left), abs=1e-12)


def successes(dice, difficulty=6, ones=-1, tens=1):
    die = Die([ones, *[0] * (difficulty - 2), *[1] * (10 - difficulty), tens])
    return (max(0, dice) @ die).map(lambda net: max(0, net))


def levels(attack, defence, damage, soak, *, autos=0, ones=-1, halved=False):
    def hit(left):
        if left < 1:
            return 0
        net = successes(damage + left - 1, ones=ones) + autos - successes(soak, ones=ones)
        return net.map(lambda through: max(0, through) // (2 if halved else 1))

    return (attack - successes(defence)).map(hit)


@mark.parametrize(
    ("inputs", "taken", "fates"),
    [
        (
            "weapon=sword&dexterity=5&melee=5&strength=4&potence=3&defense=parry&opp_melee=4"
            "&opp_stamina=4&opp_fortitude=2&opp_armor=1",
            lambda: levels(successes(10), 6, 6, 7, autos=3),
            {"down": 7, "torpor": 8},
        ),
        (
            "weapon=shotgun&distance=2&dexterity=4&firearms=4&opp_stamina=3&opp_health=wounded",
            lambda: levels(successes(8, 4), 0, 8, 3, halved=True),
            {"down": 3, "torpor": 4},
        ),
        (
            "weapon=rifle&distance=300&head=1&dexterity=5&firearms=5&spend_willpower=1"
            "&opp_kind=mortal&opp_armor=2&opp_fortitude=5&opp_boxes_left=5&opp_bashing=2",
            lambda: levels(successes(10, 10) + 1, 0, 9, 2),
            {"down": 5, "dead": 8},
        ),
        (
            "edition=v20&weapon=claws&dexterity=4&brawl=4&celerity=2&specialty=1&strength=3"
            "&potence=2&health=hurt&defense=dodge&opp_athletics=3&opp_dodge=9&opp_celerity=1"
            "&opp_stamina=5&opp_fortitude=2&harm_ones=ignore",
            lambda: levels(successes(9, tens=2), 6, 5, 2, ones=0),
            {"down": 7, "dead": 8},
        ),
        (
            "weapon=kick&dexterity=5&brawl=5&strength=5&opp_kind=ghoul&opp_boxes_left=2",
            lambda: levels(successes(10, 7), 0, 6, 2),
            {"down": 2, "dead": 5},
        ),
    ],
)
def test_larger_pools_against_icepool(inputs, taken, fates):
    values, die = solve(f"vampire/attack?{inputs}").values(), taken()
    expected = {"torpor": 0, "dead": 0, "unharmed": die.probability(0), "mean_levels": die.mean()}
    expected |= {fate: die.probability(">=", least) for fate, least in fates.items()}
    assert {key: values[key] for key in expected} == approx(
        {key: float(each) for key, each in expected.items()}, abs=1e-12
    )


def played(link, faces):
    return solve(f"vampire/{link}&rolled={faces}").result


# Mistakes that players have reported in other programs' damage and soak.


@mark.parametrize("edition", ["revised", "v20", "second"])
def test_damage_and_soak_do_not_botch(edition):
    link = f"attack?edition={edition}&dexterity=1&brawl=0&opp_kind=mortal"
    assert not any(each.thrown.botched for each in played(link, "711").throws)
    soaked = played(link, "77711")
    assert not any(each.thrown.botched for each in soaked.throws)
    assert soaked.levels == 2  # a soak of nothing but 1s adds no damage


@mark.parametrize(
    ("rules", "taken"),
    [("", 1), ("ones=ignore", 1), ("harm_ones=ignore", 2), ("tens=double&specialty=1", 1)],
)
def test_only_their_own_house_rule_changes_damage_dice(rules, taken):
    link = f"attack?dexterity=1&brawl=0&strength=3&opp_kind=mortal&opp_stamina=0&{rules}"
    assert played(link, "7071").levels == taken


def test_1s_count_on_soak_as_on_damage_but_never_cancel_potence():
    link = "damage?damage=2&auto_levels=2&damage_type=lethal"
    assert played(link, "1171").levels == 2
    assert played(f"{link}&harm_ones=ignore", "1171").levels == 1


def test_wounds_take_dice_from_a_blow_but_not_from_a_bullet_or_from_soak():
    hurt = "vampire/attack?health=wounded&strength=4&opp_health=crippled&opp_stamina=3&weapon="
    for weapon, dice in (("punch", 2), ("light-pistol", 4)):
        values = solve(hurt + weapon).values()
        assert (values["pool"], values["damage_dice"], values["soak_dice"]) == (2, dice, 3)


def test_the_first_success_adds_no_die_and_no_damage_calls_for_no_soak():
    result = played("attack?dexterity=3&brawl=0", "777" + "2222")
    assert [each.pool.roll.dice for each in result.throws] == [3, 4]
    assert (result.waiting, result.levels) == (None, 0)


def test_bashing_is_halved_after_soak_and_only_for_a_vampire():
    link = "damage?damage=0&auto_levels=6&stamina=1&kind="
    assert [played(link + kind, "7").levels for kind in ("vampire", "ghoul")] == [2, 5]


def test_a_full_track_of_lethal_does_not_wrap_into_aggravated():
    full = Character("a", "A", "vampire", {}, wounds=Wounds(lethal=7))
    after = full.after([Effect("health", "lethal", 9)])
    assert (after.wounds, set(after.lasting)) == (Wounds(lethal=7), {"torpor"})


TRACKS = [Wounds(), Wounds(3), Wounds(1, 2, 2), Wounds(7), Wounds(0, 6, 1), Wounds(2, 5)]


@mark.parametrize(("kind", "damage"), list(product(("vampire", "ghoul", "mortal"), Wounds._fields)))
def test_the_odds_foretell_what_the_sheet_does(kind, damage):
    calculator = catalog.at("vampire/damage")
    for wounds, extra, dealt in product(TRACKS, ({}, {"bruised": 2}), range(21)):
        sheet = Character("a", "A", "vampire", {"stamina": 0}, {}, wounds, 0, kind, extra)
        texts = sheet.fill(calculator) | {"damage": 0, "auto_levels": dealt, "damage_type": damage}
        solution = Solution(calculator, calculator.link(texts).pairs)
        result = solution.play("-")
        after, values = sheet.after(result.effects if result else ()), solution.values()
        assert values["down"] == (after.left("health") == 0)
        assert values["torpor"] == ("torpor" in after.lasting)
        assert values["dead"] == ("dead" in after.lasting)


def test_a_targets_sheet_fills_the_targets_side():
    attack = catalog.at("vampire/attack")
    traits = {"stamina": 3, "fortitude": 1, "armor": 2}
    ghoul = Character("a", "A", "vampire", traits, wounds=Wounds(2, 3), kind="ghoul")
    solution = Solution(attack, list(ghoul.fill(attack, OPP).items()))
    result = solution.play("7777" + "77777" + "222222")
    assert result.effects == (Effect("health", "bashing", 5, "opp"),)
    assert ghoul.after(result.effects).wounds == Wounds(1, 6)
