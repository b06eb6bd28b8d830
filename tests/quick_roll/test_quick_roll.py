import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx, mark

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, quick_roll, settings
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.quick_roll.names import traits_input
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.home.quick_roll import preview
from dramatics.screens.routes import new_app
from tests.tabs import logged

DOTS = {"strength": 3, "dexterity": 4, "athletics": 2, "potence": 1, "courage": 3, "willpower": 6}
MIRA = Character("m", "Mira", "vampire", DOTS | {"resources": 3}).at_level("hurt")
PIET = Character("p", "Piet de Wit", "vampire", {"dexterity": 1, "brawl": 4})
UPDRAFT = Character("u", "Updraft", "nova", {"strength": 4, "mega_strength": 2, "brawl": 1})


def table(*people):
    """The first is the current character."""
    app = new_app(Host(random=Random(1)), "/")
    characters.add(app.journal, people)
    for each in people[:1]:
        settings.keep_cast(app.journal, each.game, [each.id])
    return app


def solution(text, app=None):
    journal = (app or table(MIRA, PIET, UPDRAFT)).journal
    command = quick_roll.read(text, journal, settings.game(journal))
    return command and quick_roll.set_up(command, journal).solution


def link(text, app=None):
    """Less what every sheet puts in."""
    found = solution(text, app)
    pairs = tuple((n, t) for n, t in found.texts.items() if n not in ("name", "willpower_left"))
    return str(Link(found.calculator.game_id, pairs)).replace("/", "")


def typed(app, text):
    app.open("")
    app.change("q", text)
    return app.view()


SPELLINGS = {
    "vampire?pool=7": ["7", "7 6", "7@6", "/mm 7 6", "/mm syntax:7 6", "/cmm syntax: 7", "!m 7"],
    "vampire?pool=7&difficulty=8": [
        " 7 @ 8 ",
        "7,8",
        "7 diff 8",
        "7 dice at difficulty 8",
        "r 7 8",
    ],
    "vampire?pool=7&spend_willpower=1": [
        *(
            "/mw 7 6",
            "7 6 WP",
            "7 6 wp.",
            "7 wp",
            "7 6 w",
            "7 6 willpower",
            "/cmw 7",
            "7 6wp",
            "7 6 +wp",
        ),
        *("7 6 with Willpower", "7 wp diff 6", "7 6 (wp)", "/roll /mw 7 6"),
    ],
    "vampire?pool=7&specialty=1&note=Climbing": ["/mm 7 Climbing", "7 6 Climbing"],
    "vampire?pool=7&specialty=1&note=Climbing%3A%20up": ["7 6 Climbing # up", "!7 6 Climbing! up"],
    "vampire?pool=7&spend_willpower=1&specialty=1&note=Climbing": [
        *("7 6 Climbing wp", "7 6 w Climbing", "7 6 willpower Climbing", "7 6 Climbing, willpower")
    ],
    "vampire?pool=7&specialty=1&note=Iron%20Willpower": ["7 6 Iron Willpower"],
    "vampire?pool=7&specialty=1&note=Damage%20Control": ["7 6 Damage Control"],
    "vampire?pool=7&extra_autos=2": ["7 6 2", "7 diff 6 2", "`7 6 2`", "7 6 +2", "7@6+2"],
    "vampire?pool=7&specialty=1&extra_autos=2&note=Climbing": [
        *("/mm 7 6 +2 Climbing", "7 6 Climbing +2")
    ],
    "vampire?pool=7&no_botch=1": [
        "7 6 soak",
        "7 6 Damage",
        "7 soak",
        "/zmm 7 6",
        "7 lethal damage",
    ],
    "vampire?pool=7&spend_willpower=1&no_botch=1": ["/czmw 7", "!mwcz 7", "7 6 soak willpower"],
    "vampire?pool=4&difficulty=8&tens=plain": ["4wod8", "4 WOD 8"],
    "vampire?pool=4&difficulty=8&extra_autos=2&tens=plain&cancel_autos=1": ["4wod8+2", "4wod8 + 2"],
    "nova?pool=4": ["4cod", "/roll dice:4cod", "4cod10"],
    "nova?pool=4&again=9": ["4COD9", "4cod 9", "4cod 9-again"],
    "nova?pool=4&rote=1": ["4codr", "4cod rote"],
    "nova?pool=4&mega=2": ["4cod+2"],
    "nova?pool=4&difficulty=1&difficulty_rule=successes": ["4cod−1"],
    "nova?pool=4&again=8&note=%22go%22-now": ["4cod8 ! “go”—now"],
    "nova?pool=0": ["/chance"],
    "vampire?traits=dexterity,athletics&dexterity=4&difficulty=7&health=hurt": [
        *("dex+athletics 7", "DEX + Ath@7", "Mira dex+ath diff 7")
    ],
    "vampire?traits=strength,brawl&strength=3&brawl=0&health=hurt&potence=1": ["str + brawl"],
    "vampire?traits=dexterity,athletics&dexterity=4&difficulty=7&spend_willpower=1&health=hurt"
    "&dice_mod=-1": ["dex+ath-1 diff 7 wp", "/mw dex+ath -1 7", "dex + ath − 2 + 1 w diff 7"],
    "vampire?traits=willpower&willpower=6&health=hurt": ["willpower 6", "wp"],
    "vampire?traits=courage&courage=3&health=hurt": ["courage", "/mm cour"],
    "vampire?traits=self_control&difficulty=8&health=hurt": ["self-control 8", "self control 8"],
    "vampire?traits=dexterity,brawl&dexterity=1&brawl=4": [
        *("Piet dex+brawl", "piet de wit dex + brawl", "Piet: dex+brawl", "Piet’s dex+brawl")
    ],
    "vampire?traits=stamina,fortitude&no_botch=1": ["sta+fort soak"],
    "nova?traits=strength,brawl&strength=4&mega_strength=2&brawl=1&difficulty=-1": [
        "Updraft str+brawl -1"
    ],
}


@mark.parametrize(("expected", "text"), [(k, t) for k, texts in SPELLINGS.items() for t in texts])
def test_commands(expected, text):
    assert Link.read(link(text)).path == Link.read(expected).path
    assert dict(Link.read(link(text)).pairs) == dict(Link.read(expected).pairs)


@mark.parametrize(
    "text", ["lockpick", "fast talk", "18 wheeler", "stealth kill", "blood", "fire 3", "roll", "st"]
)
def test_searches(text):
    assert solution(text) is None


@mark.parametrize(
    ("text", "said"),
    [
        ("7 6 2 1", "not a dice command"),
        ("/init add", "“/init add” is not a dice command"),
        ("2d6", "adds dice up"),
        ("4wod8c", "10s cancel 1s"),
        ("4wod8-1", "takes successes away"),
        ("4cod Climbing", "A comment goes after"),
        ("7 11", "from 2 to 10"),
        ("7 6 21", "from 0 to 20"),
        ("7+2", "dice or successes"),
        ("7 6 diff 8", "twice"),
        ("7 6 rote", "not part of a Vampire roll"),
        ("/zmm Updraft str+brawl", "not part of a Nova roll"),
        ("dex+s", "could be"),
        ("dex ath stealth 7", "between its traits"),
        ("Piet academics law", "between its traits"),
        ("dex+zz", "not on Mira’s sheet"),
        ("Al dex+brawl", "no character called “Al”"),
        ("7 " * 101, "limit is 200"),
    ],
)
def test_refusals(text, said):
    with pytest.raises(Refusal, match=said):
        solution(text)


@mark.parametrize(
    ("text", "character", "dice", "autos"),
    [
        ("str+dex+ath+courage", MIRA, 11, 1),
        ("dex+dex", MIRA, 7, 0),
        ("wp+wp", MIRA, 12, 0),
        ("dex+resources+1", MIRA, 7, 0),
        ("dex+ath+30", MIRA, 35, 0),
        ("dex+ath", MIRA.rated("dexterity", 12), 13, 0),
        ("STR + brawl + 2", UPDRAFT, 7, 2),
        ("str+exp", UPDRAFT, 4, 2),
        ("str+str", UPDRAFT, 8, 4),
    ],
)
def test_any_traits_add_up(text, character, dice, autos):
    values = solution(text, table(character)).values()
    assert (values["pool"], values["autos"]) == (dice, autos)


def test_dice_maiden_adds_successes_before_ones_are_taken():
    # Only two 1s undo both.
    assert solution("2wod8+2").values()["chance"] == approx(0.99)


def test_two_of_one_name():
    app = table(MIRA, PIET, PIET._replace(id="q", name="Piet Mondriaan"))
    assert solution("Piet Mondriaan wits", app).members[0].name == "Piet Mondriaan"
    with pytest.raises(Refusal, match="Piet de Wit or Piet Mondriaan"):
        solution("Piet wits", app)


def test_a_trait_outranks_a_name():
    app = table(MIRA, PIET._replace(name="Dex"))
    assert solution("dex 7", app).values()["pool"] == 3


def test_the_tables_rules_hold_unless_the_command_has_its_own():
    app = table()
    settings.keep_rules(app.journal, "vampire", {"edition": "v20", "tens": "double"})
    settings.keep_rules(app.journal, "nova", {"target": "7", "again": "none"})
    assert link("7 6", app) == "vampire?pool=7&edition=v20&tens=double"
    assert link("4wod6", app) == "vampire?pool=4&edition=v20&tens=plain"
    assert link("4cod", app) == "nova?pool=4"


def test_the_current_character_pays_for_a_bare_pool_and_does_not_change_it():
    app = table(MIRA.under("burden", 2).under("daytime", 1).rated("humanity", 3))
    typed(app, "7 6 wp")
    app.act("submit", "q")
    app.refresh()
    values = app.screen.solution.values()
    assert (values["pool"], values["difficulty"], values["autos"]) == (7, 6, 1)
    assert characters.find(app.journal, "m").willpower_spent == 1


def test_nobody_spends_what_she_has_not_got():
    app = table(MIRA._replace(willpower_spent=6))
    assert "Mira has 0 Willpower left" in typed(app, "7 6 wp")
    app.act("submit", "q")
    assert not logged(app)


@mark.parametrize(
    ("text", "said"),
    [
        ("7 6", "Roll 7 dice at difficulty 6. 90%"),
        ("4cod9", "Roll 4 dice at target 8. 9-again."),
        ("/chance", "Roll a chance die at target 10."),
        ("4cod wp", "Updraft spends 1 Willpower."),
        ("7 6 soak", "Cannot botch."),
        ("7 6 Iron Willpower", "With a specialty, a 10 adds a die. “Iron Willpower” 91%"),
        (
            "dex+ath-1 diff 7 wp",
            "Mira rolls 4 dice at difficulty 7. Dexterity 4 · Athletics +2 · Modifier −1 · Hurt −1."
            " 1 automatic success (Willpower). Mira spends 1 Willpower. 100%",
        ),
    ],
)
def test_the_preview(text, said):
    assert said in str(preview(solution(text)))


@mark.parametrize(
    ("word", "feat", "entered"),
    [
        ("courage", "Frenzy", "roll"),
        ("stealth", "Sneaking", "roll"),
        ("drive", "Driving", "roll"),
        ("driving", "Driving", "driving"),
        ("performance", "Performance", "performance"),
    ],
)
def test_a_trait_that_is_also_a_feat_offers_both(word, feat, entered):
    app = table(MIRA)
    found = re.search('id="found".*', typed(app, word), re.DOTALL)[0]
    assert (found.index("Mira rolls") < found.index(f"<strong>{feat} ")) == (entered == "roll")
    app.act("submit", "q")
    assert app.screen.calculator.id == entered


def test_traits_with_no_character():
    app = table()
    assert "Choose a character first" in typed(app, "willpower 6")
    typed(app, "stealth")
    app.act("submit", "q")
    assert app.screen.calculator.id == "sneaking"


@given(st.data(), st.sampled_from([MIRA, UPDRAFT]))
def test_a_pool_is_its_traits_however_it_is_typed(data, character):
    game = catalog.game(character.game)
    not_only_dice = ("potence", "celerity", "willpower", "mega_")
    names = [name for name in traits_input(game.id).traits if not name.startswith(not_only_dice)]
    traits = data.draw(st.lists(st.sampled_from(names), min_size=2, max_size=5))
    dots = {name: data.draw(st.integers(1, 5)) for name in traits}
    more, difficulty = data.draw(st.integers(-1, 3)), data.draw(st.integers(2, 9))
    plus, at, case = (
        data.draw(st.sampled_from(each))
        for each in (["+", " + "], [" ", "@", " diff "], [str.lower, str.upper, str])
    )
    text = plus.join(game.sheet[name].label for name in traits) + f"{more:+d}{at}{difficulty}"
    pool = solution(case(text), table(Character("c", "Cy", game.id, dots))).attempt.pool
    dice = max(0, sum(dots[name] for name in traits) + more - difficulty * (game.id == "nova"))
    assert (pool.roll.dice, pool.roll.difficulty) == (dice, difficulty)


@given(
    st.integers(1, 30),
    st.integers(2, 10),
    st.lists(st.sampled_from(["wp", "soak", "+2"]), unique=True),
    st.sampled_from(["", "/mm ", "/roll dice:", "!"]),
)
def test_switches_come_in_any_order(pool, difficulty, switches, opener):
    roll = solution(f"{opener}{pool} {difficulty} {' '.join(switches)}").attempt.pool.roll
    assert (roll.dice, roll.difficulty) == (pool, difficulty)
    assert (roll.willpower, roll.potence) == ("wp" in switches, 2 * ("+2" in switches))
    assert roll.rules.can_botch == ("soak" not in switches)


PIECES = [
    *"0179@+#! ,-/r²٣_(:'İ",
    *("cod", "wod", "wp", " w", "dex", "str", "/mm", "/zmw ", "/chance", " diff ", " soak", " 6"),
    *("Piet ", "Updraft ", " rote", "willpower", "dice:", " Climbing", "9-again", "7 "),
]
ANYTHING = st.lists(st.sampled_from(PIECES)).map("".join) | st.text()


@given(ANYTHING, st.sampled_from([(), (MIRA, PIET, UPDRAFT), (UPDRAFT, PIET)]))
def test_anything_typed_rolls_what_was_previewed_or_nothing(text, people):
    app, previewed = table(*people), None
    with suppress(Refusal):
        previewed = solution(text[: quick_roll.LONGEST], app)
    assert 'id="found"' in typed(app, text)
    app.act("submit", "q")
    assert "<main" in app.view()
    if logged(app):
        assert app.screen.solution.attempt.pool == previewed.attempt.pool
    else:
        assert not previewed or app.screen.calculator.id != "roll"
