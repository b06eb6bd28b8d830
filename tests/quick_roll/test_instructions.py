"""Words about the roll are obeyed or asked about. Only other words are a specialty."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import mark

from dramatics.chronicle import settings
from dramatics.chronicle.quick_roll import Unclear
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from tests.quick_roll.test_quick_roll import MIRA, PIET, link, solution, table, typed
from tests.tabs import logged

SAID = {
    "": [
        *("no wp", "without Willpower", "don’t spend wp", "willpower:false", "no spec"),
        *("ignore wounds", "+1 dice -1 die"),
    ],
    "spend_willpower=1": ["spend 1 wp", "willpower:true", "1wp", "w/ wp", "burning a willpower"],
    "difficulty_mod=1": ["+1 diff", "diff +1", "at +1 difficulty", "plus 1 to the difficulty"],
    "difficulty_mod=-2": ["-2 diff", "difficulty −2"],
    "dice_mod=2": ["+2 dice", "+2d", "2 extra dice", "add 2 dice"],
    "dice_mod=-1": ["-1 die", "minus 1 die", "1 fewer dice"],
    "dice_mod=-2&difficulty_mod=1&spend_willpower=1": ["+1 diff -2 dice wp", "w -2 dice, +1 diff"],
    "extra_autos=2": ["2 autos", "+2 successes", "2 automatic successes", "autos:2"],
    "needed=3": ["need 3", "needs 3 successes", "3 successes needed"],
    "potence=2": ["potence 2", "+2 Potence", "with Potence 2"],
    "no_botch=1": ["to soak", "soak lethal", "for damage", "can’t botch"],
    "health=wounded": ["wounded", "while wounded"],
    "tens=reroll": ["10s explode", "10 again", "ie10 f1"],
    "tens=double": ["ds10 f1"],
    "note=3 guards": ["// 3 guards", "notes:3 guards"],
    "specialty=1&note=Climbing": ["Climbing no wp", "specialty:Climbing", "“Climbing”"],
    "specialty=1&note=no dice": ['"no dice"'],
}


def inputs(text):
    return dict(Link.read(link(text)).pairs)


@mark.parametrize(("expected", "words"), [(k, t) for k, texts in SAID.items() for t in texts])
def test_an_instruction_is_obeyed(expected, words):
    assert inputs(f"7 8 {words}") == dict(Link.read(f"v?pool=7&difficulty=8&{expected}").pairs)


@mark.parametrize(
    ("text", "same"),
    [
        *((text, "7 8") for text in ("7d10>=8", "7d10 t8 f1", "/r 7d10cs>=8", "7 v 8", "7v8")),
        *((text, "7 8") for text in ("7 against 8", "7 8 diff", "/roll pool:7 difficulty:8")),
        ("/roll difficulty:8 pool:7 willpower:true comment:up", "7 8 wp # up"),
        ("7d10>8f1", "7 8 # >8 is taken as 8 or more"),
        ("7d10cs>7", "7 8 # >7 is taken as 8 or more"),
        *((text, "7 8") for text in ("7d diff 8", "7d 8", "7 tn 8", "+roll 7 vs 8")),
        ("7d10>=8+2 Climbing", "7 8 2 Climbing"),
        ("7 diff +2", "7 6 +2 diff"),
        ("7+2 dice", "7 6 +2 dice"),
        ("dex+ath +1 diff", "dex+ath 6 +1 diff"),
        ("dex+ath+1 7 +2 dice", "dex+ath+3 7"),
        ("dex+ath +2 successes", "dex+ath 6 2"),
        ("4cod 9 again", "4cod9"),
        ("Updraft str+brawl 9 again", "Updraft str+brawl 9-again"),
        ("Updraft str+brawl -1 dice", "Updraft str+brawl-1"),
    ],
)
def test_two_ways_to_say_it(text, same):
    assert inputs(text) == inputs(same)


@mark.parametrize(
    "name",
    [
        *("Parkour", "No Quarter", "AK-47", "Iron Willpower", "Full Auto", "Dice Games", "Pool"),
        *("Gunshot Wounds", "Against the Odds", "Never Again", "Colt 45", "Hand-to-Hand", "Blood"),
        *("Auto Repair", "Wounded Prey", "Double Tap", "One on One", "Half Truths", "K9", "F1"),
        *("Mega Yachts", "Will to Live", "Chance Meetings"),
    ],
)
@mark.parametrize("around", ["7 6 {}", "7 6 2 {} wp"])
def test_other_words_are_a_specialty(name, around):
    found = inputs(around.format(name))
    assert (found["specialty"], found["note"]) == ("1", name)


@mark.parametrize(
    ("text", "first"),
    [
        ("7 6 maybe wp", "7 6 wp"),
        ("7 6 wp later", "7 6 wp"),
        ("7 6 2 dice # up", "7 6 +2 dice # up"),
        ("7 6 two more dice", "7 6 +2 dice"),
        ("7 6 +2 for aiming", "7 6 +2 dice"),
        ("7 6 -1", "7 6 -1 dice"),
        ("7 6 -2 wounds", "7 6 -2 dice"),
        ("7 6 harder", "7 6 +1 diff"),
        ("7 6 3 successes", "7 6 need 3"),
        ("7 6 celerity 2", "7 6 +2 dice"),
        ("7 6 vs 5", "7 6 need 5"),
        ("7 8 9 again", "7 8"),
        ("7 diff 6+2", "7 diff 6 +2 dice"),
        *((f"7 6 {words}", "7 6 wp") for words in ("wilpower", "willpwer", "spend will", "will")),
        *((f"7 6 {words}", "7 6") for words in ("e10", "r1", "b1", "kh3", "mega", "spend blood")),
        *((f"7 6 {words}", "7 6 +2 dice") for words in ("hunger 2", "and 2 6")),
        *((f"7 6 {words}", "7 6") for words in ("half dice", "badly hurt", "resisted", "potence")),
        ("man+intimidation vs willpower", "man+intimidation diff 5"),
        ("man+intimidation vs wp", "man+intimidation diff 5"),
        ("man+int against Piet’s willpower", "man+int diff 5"),
        ("man+int vs willpower 7", "man+int diff 7"),
    ],
)
def test_what_is_unclear_is_asked(text, first):
    with pytest.raises(Unclear) as asked:
        solution(text)
    assert asked.value.choices[0].words == first
    assert f"Try “{first}”" in asked.value.message
    assert all(solution(choice.words) for choice in asked.value.choices)


@mark.parametrize(
    ("text", "said"),
    [
        ("/mw 7 6 no wp", "goes against"),
        ("7 6 wp no wp", "goes against"),
        ("7 8 9 again", "not part of a Vampire roll"),
        ("dex+ath 6 potence 2", "only to Strength"),
        ("7d10>6f2", "counts dice in a way"),
        *((text, "exploding dice") for text in ("7d10!>8", "!r 7d10>8!", "7d10>8f1!10")),
        *((text, "several rolls") for text in ("3#7d10>8", "/r 2#4cod")),
        ("dex+brawl vs dex+dodge", "one pool"),
    ],
)
def test_refused(text, said):
    with pytest.raises(Refusal, match=said):
        solution(text)


@given(
    st.sampled_from(["", "no ", "+1 ", "-2 ", "3 ", "half ", "ignore ", "vs ", "extra "]),
    st.sampled_from(["dice", "diff", "difficulty", "successes", "wounds", "penalty", "botch"]),
    st.sampled_from(["", " 2", " +1", " for her", " wp"]),
    st.sampled_from([str, str.upper, str.title]),
)
def test_words_about_the_roll_never_give_a_specialty(before, word, after, case):
    try:
        found = solution(f"7 6 {case(before + word + after)}")
    except Refusal:
        return
    assert not found or "specialty" not in found.texts


@mark.parametrize(
    ("edition", "text", "dice", "autos"),
    [
        ("revised", "str+ath+potence", 5, 2),
        ("v20", "str+ath+potence", 7, 0),
        ("v20", "str+ath+ath+potence", 9, 0),
        ("v20", "dex+ath+celerity", 9, 0),
        ("revised", "dex+ath+celerity", 9, 0),
        ("revised", "ath+potence", 4, 0),
    ],
)
def test_a_discipline_that_is_named_counts_once(edition, text, dice, autos):
    app = table(MIRA.at_level("unhurt").rated("potence", 2).rated("celerity", 3))
    settings.keep_rules(app.journal, "vampire", {"edition": edition})
    values = solution(text, app).values()
    assert (values["pool"], values["autos"]) == (dice, autos)


def test_the_search_box_offers_the_choices_and_enter_takes_none():
    app = table(MIRA, PIET)
    shown = typed(app, "man+intimidation vs willpower")
    assert "Against Piet de Wit’s Willpower, 5" in shown
    assert "difficulty 5" in shown
    app.act("submit", "q")
    assert not logged(app)
    app.act("quick_roll", "Against Piet de Wit’s Willpower, 5")
    assert len(logged(app)) == 1
    assert app.screen.solution.values()["difficulty"] == 5


def test_a_choice_that_cannot_be_rolled_is_not_offered():
    shown = typed(table(MIRA._replace(willpower_spent=6)), "7 6 maybe wp")
    assert "Leave it out" in shown
    assert "Spend Willpower" not in shown
