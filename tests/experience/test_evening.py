"""Ending the evening."""

from dramatics.attempts.effects import Effect
from dramatics.chronicle import characters, evening
from dramatics.chronicle.log import HOUR
from tests.live_table.room import Room
from tests.tabs import Tab, sheet

NAMES = {"m": "Mira", "t": "Theo", "o": "Odile", "p": "Piet"}
BOOST = [Effect("lasting", "boost_strength", 1)]


def party():
    tired = [sheet(key, name, willpower=6) | {"willpower_spent": 4} for key, name in NAMES.items()]
    tab = Tab().put(*tired, sheet("r", "Rask") | {"party": False})
    tab.journal.change(characters.effects_on("m", BOOST), characters.effects_on("r", BOOST))
    return tab


def points_of(key):
    return f"points-{key.encode().hex()}"


def each_has(tab, field="experience"):
    return [getattr(tab.sheet(key), field) for key in (*NAMES, "r")]


def test_five_taps_end_it_for_a_party_of_four_with_an_exception():
    tab = party().open("")
    taps = [
        lambda: tab.press("End the evening"),
        lambda: tab.set(everyone=3),
        lambda: tab.type(points_of("o"), "4"),  # her +
        lambda: tab.set(willpower_back=2),
        lambda: tab.press("End the evening"),
    ]
    for tap in taps:
        tap()
    assert len(taps) <= 5
    assert each_has(tab) == [3, 3, 4, 3, 0]
    assert each_has(tab, "willpower_spent") == [2, 2, 2, 2, 0]
    assert not any(each_has(tab, "lasting"))
    assert "Odile: 4 points" in tab.control("recap").text
    assert tab.text.index("Copy for Discord") < tab.text.index("Save a backup")
    tab.press("Save a backup")
    assert "Odile gains 4 experience" in tab.app.download.text


def test_an_exception_follows_everyone_and_outlasts_a_reload():
    tab = party().open("evening")
    tab.type(points_of("m"), "3")
    tab.set(everyone=4, willpower_back="all", reason="The prince fell")
    tab.reload()
    tab.press("End the evening")
    assert each_has(tab) == [5, 4, 4, 4, 0]
    assert not any(each_has(tab, "willpower_spent"))
    assert "Mira gains 5 experience: The prince fell." in tab.open("log").text


def test_the_absent_get_nothing_unless_it_is_typed():
    tab = party()
    for key in "op":
        characters.attend(tab.journal, tab.sheet(key), here=False)
    tab.open("evening").type(points_of("p"), "1")
    tab.press("End the evening")
    assert each_has(tab) == [2, 2, 0, 1, 0]
    assert each_has(tab, "willpower_spent") == [3, 3, 4, 4, 0]


def test_points_that_cannot_be_read_end_nothing():
    tab = party().open("evening")
    tab.type(points_of("m"), "lots")
    tab.press("End the evening")
    assert "Mira takes a whole number" in tab.app.toast
    assert not any(each_has(tab))


def test_a_double_tap_a_second_tab_and_a_second_visit_award_once():
    tab = party().open("evening")
    other = tab.another().open("evening")
    tab.press("End the evening")
    tab.app.act("end")
    other.app.act("end")
    assert "The evening is over" in other.text
    assert "The evening is over" in tab.open("evening").text
    assert each_has(tab) == [2, 2, 2, 2, 0]


def test_it_is_undone_as_one_thing():
    tab = party()
    before = [tab.sheet(key) for key in (*NAMES, "r")]
    tab.open("evening").press("End the evening", "Undo the ending")
    assert [tab.sheet(key) for key in (*NAMES, "r")] == before
    tab.press("End the evening")
    assert each_has(tab) == [2, 2, 2, 2, 0]


def test_next_week_is_another_evening_with_the_same_award():
    tab = party()
    tab.play("vampire/frenzy", "Theo")
    tab.press("Roll")
    tab.open("evening").set(everyone=4)
    tab.press("End the evening")
    tab.app.host.time += 7 * 24 * HOUR
    tab.play("vampire/jumping?gap=12", "Mira")
    tab.press("Roll")
    tab.app.host.time += 30 * HOUR  # she ends it a day late
    tab.open("evening").press("End the evening")
    text = tab.control("recap").text
    assert ("Jumping" in text, "Frenzy" in text) == (True, False)
    assert "Mira: 4 points, and 8 to spend." in text


def test_at_a_table_it_is_the_storytellers_to_end_and_players_get_their_share():
    room = Room().open()
    mira = room.join("Mira")
    assert evening.NOT_A_PLAYERS in mira.open("evening").text
    mira.app.act("end")
    room.storyteller.open("evening").press("End the evening")
    room.agree()
    assert mira.sheet("m").experience == 2
    room.storyteller.press("Undo the ending")
    room.agree()
    assert mira.sheet("m").experience == 0


def test_search_finds_the_recap_and_reading_it_changes_nothing():
    tab = party().open("")
    tab.type("q", "recap")
    tab.app.act("submit", "q")
    tab.press("Only the recap")
    assert tab.control("recap").text.startswith("Recap of ")
    assert not any(each_has(tab))
