"""Attacks by the down and by a party, turn order, frenzy, torpor, boosts and crashes."""

from random import Random

from pytest import approx, mark, raises

from dramatics.attempts.fighter import Contender
from dramatics.attempts.harm import levels_in
from dramatics.calculator.character import Character, Wounds
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.solve import Solution, solve
from tests.fights import four_a_side
from tests.tabs import Tab

MIRA = Character("m", "Mira", "vampire", {"dexterity": 3, "brawl": 3, "humanity": 7})


def answer_for(sheet, feat, **more):
    calculator = sheet.rules.calculator(feat)
    return Solution(calculator, list((sheet.fill(calculator) | more).items()))


def page(link):
    tab = Tab()
    tab.open(link)
    return tab


@mark.parametrize("link", ["vampire/attack?health=incapacitated", "nova/attack?boxes_left=0"])
def test_someone_down_cannot_roll_an_attack_but_her_party_can(link):
    assert "chance" in solve(link).values()
    assert "cannot act" in page(link).text
    with raises(Refusal, match="cannot act"):
        solve(link).play(d10=lambda: 9)
    result = solve(f"{link}&party=2").play(d10=lambda: 9)
    assert [line.text.split(".")[0] for line in result.lines] == ["Cannot act", "A hit"]
    assert "levels in all" in page(f"{link}&party=2").text


def test_a_partys_attack_leads_with_the_harm():
    link = "vampire/attack?party=3&weapon=axe&opp_kind=mortal"
    values, one = solve(link).values(), solve(link.replace("party=3&", "")).values()
    assert values["total_mean_levels"] == approx(3 * one["mean_levels"])
    assert "make it" not in page(link).text + solve(link).headline()
    told = solve(f"{link}&rolled={'9222' * 2}2222{'99992' * 2}").result.verdict.text
    assert told == "8 lethal in all. Dead. 2 of 3 hit."


@mark.parametrize("edition", ["v20", "revised&damage_tens=1&tens=reroll"])
def test_a_fights_quick_weighing_is_the_attack_rules(edition):
    lineup = solve(four_a_side().replace("v20", edition)).attempt.lineup
    for her, target in zip(lineup.party + lineup.foes, lineup.foes + lineup.party, strict=True):
        for left in (7, 3, 1):
            stance = her.stance(1, left)
            quick, plain = (
                levels_in(her.harm(stance, target)),
                levels_in(Contender.harm(her, stance, target)),
            )
            assert [quick.exactly(n) for n in range(20)] == approx(
                [plain.exactly(n) for n in range(20)]
            )


def test_potence_is_paid_for_once_in_a_clinch():
    link = "vampire/attack?weapon=clinch&edition=v20&potence=1&potence_blood=1"
    assert [each.amount for each in solve(link).play(d10=lambda: 9).cost] == [1]


PARTY = "vampire/initiative?party=3&name=Ana&p2_name=Bo&p2_wits=4&p3_name=Cy"


@mark.parametrize("rolled", ["359", "3159"])
def test_a_partys_initiative_is_an_order_with_no_other_side(rolled):
    tab = page(f"{PARTY}&rolled={rolled}")
    assert "Turn order: Cy, then Bo, then Ana." in tab.text
    assert "Second, with 11." in tab.text
    assert "Goes first" not in tab.text
    tab.screen.unfolded.add("working")
    assert "The other side" not in tab.text


def test_a_turn_order_has_odds_a_word_on_modifiers_and_a_way_to_the_fight():
    solution = solve(f"{PARTY}&dice_mod=2")
    assert solution.headline() == "By rating: Bo, then Ana and Cy"
    assert "“dice_mod” was ignored" in solution.warnings()[0]
    assert solve("nova/initiative?party=2").values()["first_2"] == approx(0.55)
    contested = solve(f"{PARTY}&opp_name=Rask&rolled=3059")
    assert contested.result.verdict.text == "Turn order: Rask, then Cy, then Bo, then Ana."
    fight = contested.link_to(contested.result.leads[0])
    assert [each.name for each in solve(str(fight)).attempt.lineup.order] == [
        "Rask",
        "Cy",
        "Bo",
        "Ana",
    ]


def test_a_turn_order_that_the_app_threw_replays():
    random = Random(3)
    result = solve(PARTY).play(d10=lambda: random.randint(1, 10))
    assert solve(f"{PARTY}&rolled={result.rolled}").result.verdict == result.verdict


def test_frenzy_reaches_the_sheet_and_lifts_the_wound_penalty_until_it_ends():
    mauled = MIRA._replace(wounds=Wounds(lethal=5))
    raging = mauled.after(solve("vampire/frenzy?rolled=22").result.effects)
    assert "In frenzy" in [gauge.text for gauge in raging.gauges()]
    pools = [answer_for(each, "attack").values() for each in (mauled, raging)]
    assert [(each["pool"], each["damage_dice"]) for each in pools] == [(4, 0), (6, 2)]
    calms = next(rest for rest in raging.rules.rests(raging) if rest.id == "frenzy")
    assert raging.after(calms.effects) == mauled
    assert not solve("vampire/frenzy?self_control=5&rolled=99999").result.effects


def test_degeneration_tells_humanity_before_and_after():
    told = solve("vampire/degeneration?humanity=6&rolled=12").result.verdict.text
    assert "Humanity falls from 6 to 5, and Conscience falls from 2 to 1" in told


def test_healing_in_torpor_says_how_she_rises_and_she_can():
    asleep = MIRA._replace(wounds=Wounds(lethal=7), lasting={"torpor": 1})
    assert "At Humanity 7 it lasts two weeks" in answer_for(asleep, "blood").outline.detail
    assert "torpor" not in answer_for(MIRA._replace(wounds=Wounds(1)), "blood").outline.detail
    risen = asleep.after(next(r for r in asleep.rules.rests(asleep) if r.id == "rise").effects)
    assert (risen.health, risen.left("Blood"), risen.down) == ("crippled", 9, "")


@mark.parametrize(
    ("inputs", "ruling"),
    [
        ("strength=5&boost=1", ""),
        ("strength=5&boost=2", "Strength above 6 lasts only three turns."),
        ("strength=5&boost=2&generation=7", ""),
        (
            "dexterity=9&boosted=dexterity&boost=3",
            "Dexterity cannot pass 10: 2 blood would be wasted.",
        ),
        ("fate=torpor&boost=1", "A boost is wasted in torpor."),
    ],
)
def test_a_wasted_boost_is_warned_of(inputs, ruling):
    assert solve(f"vampire/blood?heal=0&{inputs}").outline.ruling == ruling


def test_the_dead_cannot_boost():
    assert answer_for(MIRA._replace(lasting={"dead": 1}), "blood", boost="1").barred


def test_a_crash_is_told_as_one_at_its_speed():
    assert solve("vampire/driving?rolled=1222").result.verdict.text == "A crash at 70\xa0mph."
    chase = solve("vampire/pursuit?mode=vehicle&distance=0&chase=book&rolled=1222222299992222")
    assert chase.result.verdict.text == (
        "The pursuer crashes in round 1. By the dice alone: the quarry is caught in round 2."
    )
    crash = chase.link_to(chase.result.leads[0])
    mph = crash.get("speed") or 70
    assert (
        solve(str(crash)).play(d10=lambda: 2).verdict.text.startswith(f"Crashes at {mph}\xa0mph.")
    )
    assert (
        solve(str(crash)).values()
        == solve(str(Link.to("vampire/falling", {"height": str(mph)}))).values()
    )
