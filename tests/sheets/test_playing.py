"""The sheet for play: its dock, its points, its saved rolls, and as a player's home."""

from pathlib import Path

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import notes, settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.screens.sheets import playing
from dramatics.solve import solve
from tests.live_table.room import Room, told
from tests.sheets.marcus import LANTERN, MARCUS, add_the_elder, sheets
from tests.tabs import Tab, sheet, stored, table


@pytest.fixture
def tab():
    return sheets().open("characters?id=k")


def shown(tab):
    return {each["data-key"]: each["value"] for each in tab.page.having("data-key")}


def lit(tab):
    traits = (each for each in tab.page.having("data-do") if each["data-do"] == "trait")
    return {each["data-with"] for each in traits if each["aria-pressed"] == "true"}


def edit(tab, **dots):
    tab.another().journal.change(CHARACTERS.change("edit", "k", {n: str(dots[n]) for n in dots}))


def test_the_dock_is_the_general_roll(tab):
    before = stored(tab.app)
    tab.press("Dexterity", "Brawl", "Harder", "Specialty: Boxing", "Willpower")
    odds = shown(tab)
    tab.press("Dexterity + Brawl")
    tab.unfold()
    assert "Dexterity 3 · Brawl +4 · Hurt −1" in tab.text
    link = tab.shared()
    values = solve(link).values()
    assert link.startswith("vampire/roll/?")
    assert (values["pool"], values["difficulty"], values["autos"]) == (6, 7, 1)
    assert float(odds["chance"]) == values["chance"]
    assert stored(tab.app) == before
    tab.press("Open the calculator")
    assert tab.values == values
    tab.roll("7 2 2 2 2 2")
    assert tab.sheet("k").left("Willpower") == 3


def test_a_roll_is_logged_and_paid_for_and_the_next_starts_afresh(tab):
    tab.press("Dexterity", "Brawl", "Harder", "Willpower")
    tab.roll("7 2 2 2 2 2")
    (roll,) = tab.rolls()
    assert (roll.cast, "3/6" in tab.text) == ({"self": "k"}, True)
    tab.press("Dexterity", "Firearms")
    assert lit(tab) == {"dexterity", "firearms"}
    tab.roll("6 2 2 2")
    assert "1 success" in tab.text
    assert tab.sheet("k").left("Willpower") == 3


def test_real_dice_are_entered_there(tab):
    tab.press("Wits", "Alertness", "Enter dice")
    tab.set(dice="9 8 1 3")
    tab.press("Log it")
    assert "dice=9,8,1,3" in tab.rolls()[0].link
    assert tab.buttons("Again Wits + Alertness")


@pytest.mark.parametrize(
    ("taps", "pool"),
    [
        ("Dexterity Brawl Melee", "dexterity melee"),
        ("Dexterity Brawl Strength", "strength brawl"),
        ("Wits Dexterity Perception", "dexterity perception"),
        ("Dexterity Brawl Dexterity", "brawl"),
        ("Courage Courage", ""),
    ],
)
def test_a_third_trait_replaces_one_of_its_kind(tab, taps, pool):
    for name in taps.split():
        tab.tap(next(e for e in tab.buttons(name) if e.get("data-do") == "trait"))
    assert lit(tab) == set(pool.split())
    assert bool(shown(tab)) == bool(pool)


@pytest.mark.parametrize("key", ["k", "l", "extra-vampire-guard"])
def test_every_trait_rolls_with_an_attribute_as_a_quick_roll_does(key):
    tab = sheets().open(f"characters?id={key}")
    offered = tab.sheet(key).offers()
    names = {e["data-with"] for e in tab.page.having("data-do") if e["data-do"] == "trait"}
    lost = tab.sheet(key).rules.health.dice_lost(tab.sheet(key), ["wits"])
    for name in sorted(names - {"wits"}):
        for action, argument in (("put_away", ""), ("trait", "wits"), ("trait", name)):
            tab.app.act(action, argument)
        assert tab.screen.pool.solution.values()["pool"] == offered["wits"] + offered[name] - lost


def test_a_mega_attribute_counts_once():
    tab = sheets().open("characters?id=l")
    tab.press("Strength", "Mega-Strength")
    assert "7 dice + 2 auto" in tab.text


@pytest.mark.parametrize(("trait", "name"), [("Brawl", "brawl"), ("Contacts", "own_contacts")])
def test_the_pool_follows_her_sheet_even_when_rolled_again(tab, trait, name):
    tab.press("Charisma", trait)
    edit(tab, **{name: 1})
    tab.app.refresh()
    assert shown(tab)["pool"] == "3"
    tab.press("Injured")
    tab.press("Wounded")
    assert shown(tab)["pool"] == "2"
    tab.roll("6 6")
    edit(tab, **{name: 2})
    tab.roll("6 6 6")


def test_a_trait_that_is_removed_takes_its_roll_with_it(tab):
    tab.press("Charisma", "Contacts", "Save", "Save the roll")
    tab.journal.change(CHARACTERS.set_in("k", "backgrounds", "Contacts", None))
    assert not shown(tab)
    tab.press("Charisma + Contacts")
    assert "not on Marcus Kane’s sheet" in tab.text
    assert not tab.rolls()


def test_the_dock_outlasts_a_reload_and_back_and_is_in_the_address(tab):
    tab.press("Charisma", "Contacts", "Harder")
    odds = shown(tab)
    assert shown(tab.another().open(tab.link)) == odds
    tab.roll("7 7 2 2")
    here, text = tab.here(), tab.text
    tab.press("Log")
    tab.back_to(here)
    assert tab.text == text
    tab.reload()
    assert (tab.text, len(tab.rolls())) == (text, 1)


@pytest.mark.parametrize("query", ["traits=nope", "traits=name", "traits=wits&difficulty=hard"])
def test_an_address_that_is_no_roll_says_why(tab, query):
    tab.open(f"characters?id=k&{query}")
    assert "not on Marcus" in tab.text or "Difficulty takes a whole number" in tab.text


def test_a_story_merit_is_one_tap_and_is_for_that_pool_only(tab):
    tab.press("Perception", "Alertness", "That sense is used")
    assert "diff. 4" in tab.text
    tab.press("Investigation")
    assert "diff. 6" in tab.text


def test_someone_who_is_down_or_deleted_does_not_roll(tab):
    tab.press("Wits")
    edit(tab, health="incapacitated")
    tab.press("Roll")
    assert "Marcus Kane is incapacitated" in tab.app.toast
    the_bin.delete(tab.another().journal, CHARACTERS.name, "k")
    tab.app.act("roll")
    assert "No such character" in tab.text
    assert not tab.rolls()


@pytest.mark.parametrize(
    ("key", "unit"), [("k", "blood"), ("k", "Willpower"), ("l", "Willpower"), ("l", "Quantum")]
)
def test_a_point_is_one_tap_and_two_tabs_both_count(key, unit):
    tab = sheets().open(f"characters?id={key}")
    other, left = tab.another().open(tab.link), tab.sheet(key).left(unit)
    tab.press(f"Spend {unit}")
    other.press(f"Spend {unit}")
    tab.press(f"Regain {unit}")
    assert tab.sheet(key).left(unit) == left - 1
    for _ in range(30):  # taps on a page that is out of date
        tab.app.act("point", f"{unit.lower()} -1")
    assert tab.sheet(key).left(unit) == 0
    assert sum("spends" in what for what in told(tab)) == 2 + left - 1


def test_a_saved_roll_is_one_tap_and_spends_nothing(tab):
    tab.press("Dexterity", "Brawl", "Harder", "Specialty", "Willpower", "Save")
    tab.set(roll_name="x" * 61)
    tab.press("Save the roll")
    assert tab.control("roll_name")["aria-invalid"]
    tab.set(roll_name="<b>Jab")
    tab.press("Save the roll", "Put the roll away")
    edit(tab, brawl=1)
    tab.roll("10 6 2  7", "<b>Jab")
    assert "2 successes" in tab.text
    assert tab.sheet("k").left("Willpower") == 4
    tab.press("Change the saved rolls", "Remove <b>Jab")
    assert list(tab.sheet("k").saved_rolls) == ["Spot an ambush"]
    tab.press("Undo")
    assert "<b>Jab" in tab.sheet("k").saved_rolls


def test_her_last_roll_is_one_tap_on_another_day(tab):
    tab.press("Charisma", "Contacts", "Easier")
    tab.roll("5 2 2 2")
    later = tab.another().open("characters?id=k")
    later.roll("5 5 2 2", "Again")
    assert "2 successes" in later.text


def test_saved_rolls_travel_in_her_link_and_a_backup_and_outlast_an_import(tab):
    linked, restored = Tab(seed=2), Tab(seed=3)
    linked.open(tab.open("characters?edit=k").shared()).press("Save to my roster")
    restored.restore(tab.export())
    tab.open("import").set(sheet="Name: Marcus Kane\nStrength 5, Dexterity 3, Brawl 2")
    tab.press("Update my Marcus")
    for phone in (linked, restored, tab):
        assert phone.sheet("k").saved_rolls == MARCUS["saved_rolls"]


def test_a_weapon_opens_her_attack_with_it(tab):
    tab.press("Heavy pistol")
    assert (tab.screen.calculator.id, tab.values["pool"]) == ("attack", 4)
    tab.open("characters?id=k").press("Punch")
    assert tab.values["pool"] == 6
    tab.open("characters?id=l").press("Fists")
    assert "style=brawl" in tab.link or tab.values["pool"] == 9


def test_a_tap_on_a_trait_builds_only_the_dock(tab, monkeypatch):
    assert tab.html()
    monkeypatch.setattr(playing, "dots_of", None)
    tab.app.act("trait", "dexterity")
    tab.app.act("set", "difficulty=7")
    assert lit(tab) == {"dexterity"}


def test_the_benchmarks_sheet_is_as_full_as_it_says():
    tab = Tab()
    add_the_elder(tab.journal)
    buttons = tab.open("characters?id=elder").page.having("data-do")
    rated = [e for e in buttons if e["data-do"] == "trait" and "class" not in e]
    assert len(rated) >= 60
    assert sum(e["data-do"] == "power" for e in buttons) >= 20


@pytest.mark.parametrize("record", [MARCUS, LANTERN])
def test_a_phone_with_one_character_has_her_sheet_for_home(record):
    tab = Tab().put(record).open("")
    tab.press("Dexterity", "Athletics", "Roll")
    assert tab.link == "?traits=dexterity,athletics"
    tab.press("Jumping")
    assert record["name"] in tab.text
    tab.open("").set(q="climb")
    assert tab.link == "?q=climb"
    tab.reload()
    tab.set(q="")
    assert tab.buttons("Spend Willpower")
    tab.set(q="str+brawl")
    tab.app.act("submit", "q")
    assert len(tab.rolls()) == 2


def test_a_storytellers_home_is_the_table_until_she_plays_as_someone(tab):
    settings.keep_cast(tab.journal, "vampire", ["k"])
    assert "Tonight’s table" in tab.open("").text
    tab.press("Marcus Kane", "Play as")
    assert (tab.link, tab.app.title) == ("", "Marcus Kane · Vampire · Dramatics")
    tab.press("Show the whole table")
    assert "Tonight’s table" in tab.text


def test_home_stops_being_her_sheet_when_she_is_deleted():
    tab = Tab().put(MARCUS).open("")
    tab.another().open("characters?edit=k").press("Delete")
    tab.app.refresh()
    assert "Can she make that jump?" in tab.text


def test_at_a_live_table_her_home_is_her_sheet_and_all_that_she_does_is_shared():
    room = Room().seat_everyone()
    room.mira.open("").press("Strength", "Athletics", "Save", "Save the roll", "Spend blood")
    room.mira.roll("6 2 2 2 2 2 2")
    room.settle()
    hers = room.storyteller.sheet("m")
    assert (hers.left("Blood"), list(hers.saved_rolls)) == (5, ["Strength + Athletics"])
    assert "thrown on Mira’s phone" in room.theo.open("").text
    assert "Tonight’s table" in room.storyteller.open("").text


def test_a_roll_from_a_foes_sheet_tells_players_none_of_his_dots():
    room = Room().seat_everyone()
    room.storyteller.put(MARCUS | {"party": False}).open("characters?id=k")
    room.storyteller.press("Charisma", "Contacts", "Roll")
    room.settle()
    assert "Contacts" not in "".join(room.mira.journal.texts())


def test_a_players_printed_sheet_has_no_unshown_note_unless_this_phone_plays_her():
    def printed(key):
        tab.open(f"characters?id={key}")
        return next(part.text for part in tab.page.elements if part.get("class") == "printed")

    tab = table().put(sheet("r", "Rask") | {"party": False})
    for on, text, show in (("m", "SECRET", False), ("m", "A boon", True), ("r", "Sabbat", False)):
        blank = notes.Note(tab.app.host.new_id(), on=on)
        tab.journal.change(*notes.saving(tab.journal, blank, text, show=show))
    assert printed("m").endswith("Notes A boon")
    assert "Sabbat" in printed("r")
    tab.open("characters?id=m").press("Play as")
    assert "SECRET" in printed("m")


def test_frenzy_and_feeding_are_one_tap_from_the_sheet_of_whoever_has_them():
    tab = table().put(sheet("g", "Gus") | {"kind": "ghoul"}, sheet("p", "Pat") | {"kind": "mortal"})
    for label, feat in (("Resist frenzy", "frenzy"), ("Feed", "hunting")):
        tab.open("characters?id=t").press(label)
        assert (tab.screen.calculator.id, tab.screen.setup.cast.ids) == (feat, {"self": "t"})
    for key, feats in {"g": ["frenzy"], "p": [], "u": []}.items():
        buttons = tab.open(f"characters?id={key}").page.having("data-do")
        assert [b["data-with"] for b in buttons if b["data-do"] == "her_feat"] == feats


def test_a_merit_says_which_rolls_it_changes():
    merits = {"short-fuse": -2, "huge-size": 4, "acute-sense": 1}
    text = Tab().put(sheet("m", "Mira") | {"merits": merits}).open("characters?id=m").text
    assert "Short Fuse −2 (Frenzy: +2 difficulty)" in text
    assert "Huge Size +4 (One more Bruised box)" in text
    assert "Acute Sense +1 (That sense is used: −2 difficulty)" in text


def test_a_long_weakness_counts_towards_the_size_of_type_that_fits_one_page():
    """In 10 points he takes 750 of the 729 that Letter has."""
    sample = Path(__file__).parents[1] / "importing/samples/sheets/whole-character.txt"
    tab = Tab().open("import")
    tab.set(sheet=sample.read_text())
    tab.press("V20", "Save")
    assert [part["data-points"] for part in tab.page.having("data-points")] == ["9"]
