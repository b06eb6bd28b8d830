"""An evening's play, through the screens' own actions."""

import json
from random import Random

import pytest

from dramatics.calculator.link import Link
from dramatics.play import characters
from dramatics.screens.app import App
from dramatics.screens.host import Host
from dramatics.solve import solve
from dramatics.views import chat

AWKWARD = "<b>O'Hara & @everyone</b>"
TRAITS = {"strength": 4, "athletics": 3, "potence": 1, "willpower": 2, "blood": 6}


@pytest.fixture
def table(app):
    mira = {"id": "m", "name": AWKWARD, "game": "vampire", "traits": TRAITS, "health": "hurt"}
    app.store.put("characters", mira, {"id": "t", "name": "Theo", "game": "vampire", "traits": {}})
    return app


def mira(app):
    return characters.find(app.store, "m")


def as_mira(app, link):
    app.go(link)
    app.act("cast", "main m")
    return app.screen


def stranger(address):
    app = App(Host(random=Random(2)), "/")
    app.open(str(address))
    return app


def test_a_character_fills_in_wounds_and_potence_and_the_link_carries_them(table):
    screen = as_mira(table, "vampire/jumping?running=1")
    values = screen.solution.values()
    assert (values["pool"], values["autos"]) == (6, 1)
    assert "Hurt −1" in table.view()
    assert stranger(screen.link).screen.solution.values() == values


def test_a_change_in_a_calculator_leaves_the_sheet_alone(table):
    as_mira(table, "vampire/jumping").change("strength", "1")
    assert mira(table).traits["strength"] == 4


def test_opening_a_link_takes_nothing_from_the_reader_and_stores_nothing(table):
    table.store.choose({"main:vampire": "m", "rule:edition": "v20"})
    before = dict(table.host.storage)
    table.open("vampire/jumping")
    assert table.screen.solution.values() == solve("vampire/jumping").values()
    assert table.host.storage == before
    table.go("vampire/jumping", carry="all")
    assert {("strength", "4"), ("edition", "v20")} <= set(table.screen.link.pairs)


def test_a_wound_taken_meanwhile_applies_on_coming_back(table):
    screen = as_mira(table, "vampire/jumping")
    screen.change("strength", "5")
    table.open("characters?id=m")
    table.screen.change("health", "wounded")
    table.open(str(screen.link), json.loads(json.dumps(screen.memory)))
    assert table.screen.solution.values()["pool"] == 3


def test_willpower_comes_off_the_sheet_with_undo_until_it_runs_out(table):
    as_mira(table, "vampire/jumping?spend_willpower=1")
    table.act("roll")
    assert mira(table).left("Willpower") == 1
    table.act("undo")
    assert mira(table).left("Willpower") == 2
    for _ in range(3):
        table.act("roll")
    assert "has 0 Willpower left" in table.toast
    assert len(table.store.records("log")) == 3


def test_blood_is_spent_with_or_without_a_roll(table):
    as_mira(table, "vampire/blood?heal=2")
    table.act("spend")
    assert mira(table).left("Blood") == table.screen.solution.ask.given["blood"] == 4
    table.screen.change("acting", "1")
    table.act("roll")
    assert mira(table).left("Blood") == 2


def test_who_should_try_puts_the_best_first(table):
    table.go("vampire/jumping")
    table.act("rank")
    assert 0 < table.dialog.index("O'Hara") < table.dialog.index("Theo")


def test_a_rolled_result_travels_in_the_link(table):
    table.go("vampire/credibility?marks=3")
    table.act("roll")
    result = table.screen.solution.result
    assert len(result.throws) == 4
    assert stranger(table.screen.link).screen.solution.result.verdict == result.verdict


def test_real_dice_wait_for_the_other_side_and_are_logged_once(table):
    table.go("vampire/resisted?pool=2&opp_pool=1")
    table.screen.change("dice", "7 8")
    assert table.screen.solution.result.verdict.text == "100% that it is enough."
    table.screen.change("opp_dice", "9")
    table.act("log")
    table.act("log")
    assert [entry["text"] for entry in table.store.records("log").values()] == ["Wins by 1."]


def test_bad_dice_for_a_side_that_does_not_roll_are_still_told(table):
    table.open("vampire/tracking?opp_dice=11")
    assert "faces from 1 to 10" in table.view()


def test_metric_typing_is_metric_in_the_link(table):
    table.store.choose({"units": "metric"})
    table.go("vampire/jumping")
    assert 'value="3.05"' in table.view()
    table.screen.change("gap", "3")
    assert str(table.screen.link) == "vampire/jumping/?gap=3m"
    assert table.screen.solution.headline().endswith("3\xa0m")


def enter(app, faces):
    app.screen.change("faces", faces)
    app.act("log")


def test_a_scene_with_real_dice_changing_modifiers_and_undo(table):
    as_mira(table, "vampire/extended?pool=3&needed=9&rolls=4")
    table.act("start_scene")
    enter(table, "7")
    assert "wants 2 faces" in table.view()
    enter(table, "7 8")
    table.screen.change("spend_willpower", "1")
    enter(table, "2 2")
    assert table.screen.outcome()[0].startswith("5 of 9 successes")
    assert mira(table).left("Willpower") == 1
    assert stranger(table.screen.link).screen.outcome() == table.screen.outcome()
    table.act("undo_round")
    assert (table.screen.scene.rounds[-1].standing.score, mira(table).left("Willpower")) == (3, 2)


def test_the_odds_from_here_are_those_of_what_is_left(table):
    table.go("nova/pursuit?speed=2&opp_speed=2")
    table.act("start_scene")
    enter(table, "2 2")
    assert "Quarry: the faces of 2 dice" in table.view()
    enter(table, "8 9")
    screen, rest = table.screen, solve("nova/pursuit?speed=2&opp_speed=2&distance=30&rounds=9")
    assert (
        screen.staged.chance_from(screen.scene.standing(screen.staged)) == rest.values()["caught"]
    )


def test_a_whole_attempt_is_told_round_by_round(table):
    table.open("vampire/climbing?dexterity=1&athletics=0&height=20&rolled=727")
    told = [throw.after.replace("\xa0", " ") for throw in table.screen.solution.result.throws]
    assert told == [f"Roll {n}: {feet} ft up, of 20 ft." for n, feet in ((1, 10), (2, 10), (3, 20))]


def test_roll_again_from_the_log(table):
    table.go("vampire/roll?pool=9")
    table.act("roll")
    table.go("log")
    table.act("again", next(iter(table.store.records("log"))))
    assert [entry["link"] for entry in table.store.records("log").values()] == [
        "vampire/roll/?pool=9"
    ] * 2


def test_a_received_character_is_saved_only_when_asked(table):
    table.go("characters?id=m")
    table.act("share")
    link = table.dialog.partition('data-copy="https://example.org/')[2].partition('"')[0]
    other = stranger(link)
    assert "Strength 4" in other.view()
    assert not other.host.storage
    other.act("keep")
    assert [each[1:] for each in characters.roster(other.store)] == [mira(table)[1:]]


def test_a_sheet_takes_specialties_and_refuses_bad_dots(table):
    table.go("characters?id=m")
    for name, value in (("wits", "lots"), ("specialty_of", "athletics"), ("specialty", "Parkour")):
        table.change(name, value)
    table.act("submit", "specialty")
    assert "Wits takes a whole number" in table.view()
    assert (mira(table).specialties, mira(table).traits) == ({"athletics": "Parkour"}, TRAITS)
    table.act("remove_specialty", "athletics")
    table.act("undo")
    as_mira(table, "vampire/climbing")
    assert "Specialty: Parkour" in table.view()


def test_deleting_can_be_undone(table):
    table.go("characters?id=m")
    table.act("delete")
    assert not mira(table)
    table.act("undo")
    assert mira(table).traits == TRAITS


@pytest.mark.parametrize(
    ("game", "kind", "twin"),
    [
        ("vampire", "simple", "vampire/roll?pool=4&difficulty=7"),
        ("vampire", "extended", "vampire/extended?pool=4&difficulty=7"),
        ("nova", "resisted", "nova/resisted?pool=4&difficulty=7"),
    ],
)
def test_a_tables_own_system_is_a_calculator_like_any_other(table, game, kind, twin):
    table.go(f"{game}/custom")
    table.act("save")
    assert "cannot be empty" in table.view()
    form = {
        "name": AWKWARD,
        "kind": kind,
        "trait": "wits",
        "second_trait": "occult",
        "difficulty": "7",
    }
    for name, value in form.items():
        table.screen.change(name, value)
    table.act("save")
    assert solve(str(table.screen.link)).values().items() >= solve(twin).values().items()
    other = stranger(table.screen.link)
    assert "<b>O" not in other.view()
    assert not other.host.storage
    other.act("save_system")
    other.open("")
    assert "&lt;b&gt;O'Hara" in other.view()


def test_a_name_stays_text_everywhere(table):
    as_mira(table, str(Link.to("vampire/climbing", {"note": AWKWARD, "spend_willpower": 1})))
    shown = []
    for action, argument in (
        ("roll", ""),
        ("pick", "main"),
        ("rank", ""),
        ("start_scene", ""),
        ("share", ""),
    ):
        table.act(action, argument)
        shown += [table.view(), table.dialog]
    assert r"\<b\>O'Hara & @" + "\u200b" + r"everyone\</b\>" in chat.as_text(AWKWARD)
    assert "@everyone" not in table.dialog
    for page in ("", "log", "characters", "characters?id=m"):
        table.open(page)
        shown.append(table.view())
    assert not any("<b>O" in page for page in shown)


def test_a_chat_message_fits_in_discord(table):
    table.go("vampire/extended?pool=30&needed=200&rolls=50&difficulty=9")
    table.act("roll")
    outcome, throws = table.screen.outcome()
    text = chat.message(
        "Mira", "Ritual", outcome, throws, ["https://a/" + "7" * 2000, "https://b/"]
    )
    assert len(text) <= chat.LONGEST
    assert text.endswith(f"{outcome}\nhttps://b/")
