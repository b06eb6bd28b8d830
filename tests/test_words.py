"""What the page says is in a player's words."""

import re
from random import Random

from pytest import mark, raises

from dramatics import catalog
from dramatics.inputs.kinds import Choice
from dramatics.inputs.records import json_in
from dramatics.inputs.refusal import Refusal
from dramatics.screens.results.chat import as_text
from dramatics.screens.widgets.html import h
from dramatics.solve import solve

MIRA = "מירה בן-דוד"


def test_a_right_to_left_name_is_set_apart_from_what_follows():
    apart = f'<p><bdi dir="ltr"><bdi>{MIRA}</bdi>: 3 &amp; <bdi>ليلى</bdi> 2</bdi></p>'
    assert h("p", f"{MIRA}: 3 & ليلى 2") == apart
    assert as_text("ליה 3") == "\u2068ליה\u2069 3"


def test_a_name_cannot_turn_the_line_around():
    assert h("p", "Mira\u202e takes 12") == "<p>Mira takes 12</p>"


def test_a_box_holds_just_what_was_typed():
    assert h("textarea", f"{MIRA} <3") == f"<textarea>{MIRA} &lt;3</textarea>"


def test_a_page_names_an_input_by_its_label_and_the_command_as_links_do(tab):
    link = "vampire/jumping?across_rate=0&extra_autos=99"
    tab.open(link)
    assert "Successes granted takes" in tab.text
    assert "Distance a success jumps takes" in tab.text
    assert "_" not in tab.text
    with raises(Refusal, match="across_rate"):
        solve(link)


@mark.parametrize(
    ("text", "said"),
    [
        ('{"name": ', "it stops before its end"),
        ('{"name": "Mi', "it stops before its end"),
        ('{"a": 1,\n "b" 2}', "something is wrong in line 2, at character 6."),
        ("[" + "1" * 5000 + "]", "a number in it is too long"),
    ],
)
def test_broken_json_is_described_in_plain_words(text, said):
    with raises(Refusal, match=said):
        json_in(text)


def test_a_house_rule_in_force_reads_as_a_phrase():
    solution = solve("vampire/roll?ones=ignore&tens=double")
    said = "Revised, a 10 is always two hits, 1s do not cancel hits"
    assert solution.game.in_force(solution.ask) == said
    for game in catalog.games():
        for rule in game.house_rules:
            if isinstance(rule, Choice) and rule.name != "edition":
                assert set(rule.said) == set(rule.options) - {rule.default}, rule.name


def test_a_chance_die_is_explained_beside_the_odds(tab):
    assert "(one chance die: a 10 succeeds, a 1 botches)" in tab.open("nova/roll?pool=0").text
    assert "chance die:" not in tab.open("nova/roll?pool=1").text


@mark.parametrize(("gap", "said"), [(9, "catches the ledge"), (56, "finds a hold on the way down")])
def test_only_a_near_miss_catches_the_ledge(gap, said):
    jump = solve(f"vampire/jumping?strength=2&gap={gap}")
    assert jump.play("7777777"[:6]).verdict.text.endswith(f"ft. A hand {said}.")


def test_what_is_sure_is_said_before_the_last_dice():
    assert solve("vampire/jumping?gap=9&dice=7,7").result.verdict.text == "Short by 1\xa0ft."
    skid = solve("vampire/driving").attempt.pool.roll.dice * "2"
    assert solve("vampire/driving").play(skid).verdict.text == "The manoeuvre fails."


@mark.parametrize("problem", ["dice=0", "rolled=x", "p2_dice_mod=lots"])
@mark.parametrize("feat", ["vampire/carousing", "vampire/jumping", "nova/pursuit"])
def test_a_partys_page_shows_values_or_a_problem_and_never_both(tab, feat, problem):
    assert "data-key" in tab.open(f"{feat}?party=2").html()
    page = tab.open(f"{feat}?party=2&{problem}").html()
    assert 'role="alert"' in page
    assert "data-key" not in page


ENDLESS = "nova/swimming?mode=distance&minutes=100000"
HUGE_POOL = "&stamina=30&athletics=10&rote=1&dice_mod=19&again=8"


def test_throwing_stops_at_the_limit_on_dice():
    dice, thrown = Random(1), []

    def d10():
        thrown.append(dice.randint(1, 10))
        return thrown[-1]

    with raises(Refusal, match="too much to roll"):
        solve(ENDLESS + HUGE_POOL).play(d10=d10)
    assert len(thrown) == 40_000


def test_a_thrown_chance_die_is_explained(tab):
    tab.open("nova/roll?pool=0").press("Roll")
    assert "a 10 succeeds, a 1 botches" in tab.rolls()[0].report.throws[0].name


@mark.parametrize("more", [HUGE_POOL, "&dice_mod=-9&party=2&p2_dice_mod=-9"])
def test_the_page_refuses_an_endless_roll_before_any_die_is_thrown(tab, more):
    assert "data-key" in tab.open(ENDLESS + more).html()
    tab.app.host.d10 = None
    tab.app.act("roll")
    assert "too much to roll" in tab.app.toast
    assert not tab.rolls()


def test_nobody_has_odds_once_one_pursuer_has_ended_the_chase(tab):
    def odds():
        courses = re.findall(r'<div class="course"><p>(.*?)</p>', tab.html())
        assert len(courses) == 2
        return [each for each in courses if "%" in each]

    tab.open("vampire/pursuit?party=2&distance=10&extra_autos=20&p2_extra_autos=1")
    tab.press("Round by round")
    assert len(odds()) == 2
    tab.press("Roll")
    assert "caught in round 1" in tab.text
    assert "The quarry leads by" in tab.text
    assert odds() == []
