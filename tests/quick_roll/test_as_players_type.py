"""Shorthand does what was meant, or asks. It never buys a specialty or charges someone else."""

import pytest
from pytest import mark

from dramatics.chronicle import characters
from dramatics.chronicle.quick_roll import Unclear
from dramatics.inputs.refusal import Refusal
from tests.quick_roll.test_instructions import inputs
from tests.quick_roll.test_quick_roll import MIRA, PIET, solution, table, typed
from tests.tabs import logged

SAME = {
    "str+brawl 6 wp": [
        *("strength + brawl + wp", "str+brawl+w", "str+wp+brawl", "wp+str+brawl", "str+brawl+1wp"),
        *("str brawl + wp", "str+brawl use_wp:True", "str+brawl (wp)", "str+brawl wp Mira"),
    ],
    "str+brawl+1 7 wp": ["str+brawl+wp+1 7", "str+brawl+1 wp 7"],
    "Updraft str+brawl wp rote": [
        "Updraft strength brawl+wp+rote",
        "str+brawl 1wp, rote as Updraft",
    ],
    "7 6": [
        *("7 6 nowp", "7 6 no_wp", "7 6 noWillpower", "7 6 nospec", "7 6 nowounds", "7 6 0wp"),
        *("7 6 unhurt", "7 6 uninjured", "7 6 use_wp:False", "7 6 specialty:False"),
    ],
    "7 6 wp": [
        *("7 6 usewp", "7 6 wp Mira", "/roll pool:7 difficulty:6 use_wp:True"),
        *("7 6 spend_willpower=1", "/mm syntax:7 6 use_wp: True"),
    ],
    "7 6 no botch, +2 autos": ["7 6 never_botch:True auto_successes:2"],
    "4cod wp rote": ["4cod use_wp:True rote:True", "4codr+1wp"],
    "dex+ath no wounds": ["dex+ath unhurt", "dex+ath at full health", "dex+ath ignore_wounds"],
    "Updraft str+brawl": ["Updraft str+brawl unhurt", "Updraft str+brawl nowp"],
    "Piet 7 6 wp Climbing": ["7 6 as Piet Climbing wp", "7 6 wp Climbing character:Piet"],
    "dex+brawl 7 kindred": [
        *("dex+brawl.kindred 7", "dex.kindred+brawl 7", "dex+brawl(kindred) 7"),
        *("dex+brawl [kindred] diff 7", "dex+brawl 7 (kindred)", "dex brawl.kindred 7"),
    ],
    "6 6 double 10s": ["6d10>=6f1t10", "6d10>=6t10", "/r 6d10>=6 f1 t10", "6d10t6ds10f1"],
    "6 6 10s explode": ["6d10>=6f1ie10"],
    "perception+alertness": [
        *("perception alertness", "per alert", "Perception and Alertness", "per. + alert."),
        *("perception, alertness", "perception/alertness", "per.alertness"),
    ],
    "wits+animal ken 7 wp": ["wits animal ken 7 wp"],
    "str 6 potence 2": ["str potence 2"],
    'wits "for ambushes"': ["/mm wits for ambushes"],
    "courage 6 wp": ["courage wp", "courage willpower"],
}


@mark.parametrize(("same", "text"), [(same, text) for same in SAME for text in SAME[same]])
def test_it_does_what_was_meant(same, text):
    assert inputs(text) == inputs(same)
    assert solution(text).members[0].name == solution(same).members[0].name


def test_a_point_of_willpower_is_a_success_and_no_dice():
    values = solution("strength + brawl + wp", table(PIET)).values()
    assert (values["pool"], values["autos"]) == (6, 1)


@mark.parametrize(
    ("text", "meanings"),
    [
        *(
            (f"7 6 {words}", ["7 6 wp", "7 6 2 wp"])
            for words in ("2wp", "2w", "wp2", "wp x2", "wp:2", "spend 2 wp")
        ),
        ("7 3wp", ["7 6 wp", "7 3 wp", "7 6 3 wp"]),
        ("7 6 -1wp", ["7 6 wp", "7 6 -1 die wp"]),
        ("str+brawl+2wp", ["str+brawl wp", "str+brawl+2 wp", "str+brawl 6 2 wp"]),
        ("str+brawl + 1 wp", ["str+brawl wp", "str+brawl+1 wp"]),
        ("Updraft str+brawl 2wp", ["Updraft str+brawl wp", "Updraft str+brawl 2 wp"]),
        ("7 6 +1 die for aiming", ["7 6 +1 die", '7 6 +1 die "for aiming"']),
        ("sta+wp 7", ["sta 7 wp", "sta+willpower 7"]),
        ("str+brawl+willpower 7", ["str+brawl 7 wp", "str+brawl+6 7"]),
        ("7 6 wp Piet", ["Piet 7 6 wp", "7 6 wp", '7 6 wp "Piet"']),
        ("7 6 Piet's wp", ["Piet 7 6 wp", "7 6 wp", '7 6 wp "Piet\'s"']),
        (
            "/mw 7 Climbing Piet",
            ["Piet 7 6 wp Climbing", "7 6 wp Climbing", '7 wp "Climbing Piet"'],
        ),
        ("dex+brawl for Piet", ["Piet dex+brawl", "dex+brawl", 'dex+brawl "for Piet"']),
        *(
            (f"7 6 {word}", ["7 6", f'7 6 "{word}"'])
            for word in ("nopenalty", "extradice", "healthy", "secret", "no")
        ),
    ],
)
def test_it_asks(text, meanings):
    with pytest.raises(Unclear) as asked:
        solution(text)
    offered = [solution(choice.words).texts for choice in asked.value.choices]
    links = [solution(meaning).texts for meaning in meanings]
    assert offered == links


@mark.parametrize(
    "name", ["Now or Never", "Nowhere", "Secret Societies", "Blind Fighting", "Spec Ops", "Nordic"]
)
def test_a_specialty_may_look_like_shorthand(name):
    assert inputs(f"7 6 {name}") == {"pool": "7", "specialty": "1", "note": name}


@mark.parametrize(
    ("text", "said"),
    [
        ("Piet 7 6 wp as Mira", "goes against"),
        ("4cod wp Updraft", "put “Updraft” first"),
        ("6d10 t6 t10", "two targets"),
        ("7 6 wp use_wp:False", "goes against"),
    ],
)
def test_it_is_refused(text, said):
    with pytest.raises(Refusal, match=said):
        solution(text)


def test_nobody_pays_until_the_roller_is_chosen():
    app = table(PIET, MIRA)
    assert 'data-with="Mira rolls it"' in typed(app, "7 6 wp Mira")
    app.act("submit", "q")
    assert not logged(app)
    app.act("quick_roll", "Mira rolls it")
    spent = [characters.find(app.journal, key).willpower_spent for key in ("p", "m")]
    assert spent == [0, 1]
