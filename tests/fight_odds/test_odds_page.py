"""Setting up a fight's two sides, and odds that come in slices."""

from pytest import approx, fixture

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.fighting import keeping
from dramatics.screens.calculators.checking import check
from dramatics.solve import solve
from tests.fights import four_a_side
from tests.tabs import sheet, table


@fixture
def tab():
    tab = table()
    tab.put(sheet("r", "Rask", strength=4, brawl=4, dodge=3) | {"party": False})
    return tab.open("vampire/fight")


def names(tab):
    return list(tab.screen.calculator.names(tab.screen.solution.ask).values())


def keys(tab):
    return {
        each["data-key"]: float(each["value"]) for each in tab.page.elements if "data-key" in each
    }


def work(tab):
    """As the browser does."""
    while unfinished := tab.screen.unfinished():
        unfinished.advance(float("inf"))
        tab.screen.finished()


def test_the_party_against_three_ghouls_with_shotguns(tab):
    tab.press("Everyone", "Add to foes", "Ghoul", "Done")
    tab.set(opp_weapon="shotgun")
    tab.press("+1: one more like Ghoul", "+1: one more like Ghoul")
    assert names(tab) == ["Mira", "Theo", "Ghoul 1", "Ghoul 2", "Ghoul 3"]
    assert tab.link.count("weapon=shotgun") == 3
    assert keys(tab) == solve(tab.link).values()
    assert "gangs up" in tab.text


def test_what_is_hers_moves_with_her_and_her_sheet_is_still_followed(tab):
    tab.press("Everyone")
    tab.set(p2_weapon="axe", strength=2)
    tab.app.act("first", "p2")
    tab.reload()
    texts = tab.screen.solution.texts
    assert (texts["name"], texts["weapon"], texts["p2_name"]) == ("Theo", "axe", "Mira")
    assert not {"p2_weapon=axe", "p2_strength=4"} & set(tab.link.split("&"))
    tab.journal.change(
        characters.effects_on("m", solve("vampire/damage").play(d10=lambda: 9).effects)
    )
    tab.app.refresh()
    assert "p2_boxes_left=6" in tab.link


def test_leaving_someone_out_is_undone_and_a_set_order_follows_the_people(tab):
    tab.open("vampire/fight?foes=2&opp_name=Ana&opp2_name=Bo&opp2_weapon=axe&order=opp2,self,opp")
    before = tab.values
    tab.app.act("remove", "opp")
    assert tab.screen.solution.texts["order"] == "opp,self"
    assert names(tab) == ["Fighter 1", "Bo"]
    tab.press("Undo")
    assert tab.values == before
    tab.set(party=2)
    tab.unfold()
    tab.press("Earlier: Fighter 2")
    assert tab.screen.solution.texts["order"] == "opp2,self,p2,opp"


def test_advice_gives_the_odds_that_its_button_does(tab):
    for label in ("Without Foe 4", "Fighter 4 stands first"):
        tab.open(four_a_side())
        [advice] = [each for each in tab.screen.advice().result if each.label == label]
        tab.tap(next(each for each in tab.buttons("") if label in each.text))
        assert tab.values["win"] == approx(advice.chance)
        assert tab.values["win"] > solve(four_a_side()).values()["win"]


def test_a_full_side_refuses_a_ninth(tab):
    tab.press("Add to foes", *["Ghoul"] * 9)
    assert len(names(tab)) == 9
    assert tab.app.toast == "A side is at most 8."


def test_nothing_is_worked_out_in_a_tap_and_no_old_value_is_passed_off_as_new(tab):
    tab.app.in_slices = True
    tab.open(f"{four_a_side()}&distance=11&fbclid=x")
    assert (tab.screen.answered, keys(tab)) == (False, {})
    work(tab)
    assert keys(tab) == solve(tab.link).values()
    tab.set(distance=12)
    tab.unfold()
    tab.press("+1: one more like Foe 1")
    tab.html(), tab.screen.announcement()
    assert (tab.screen.unfinished().progress, keys(tab)) == (0, {})
    assert "Working it out" in tab.text


def test_a_roll_waits_for_the_odds_and_a_change_cancels_it(tab):
    tab.app.in_slices = True
    tab.open("vampire/fight?distance=21").press("Roll")
    tab.set(distance=22)
    work(tab)
    assert not tab.rolls()
    tab.set(distance=23)
    tab.press("Roll")
    assert not tab.rolls()
    work(tab)
    assert len(tab.rolls()) == 1


def test_the_senders_answer_is_checked_once_there_is_one(tab):
    tab.app.in_slices = True
    check(tab.open("vampire/fight?distance=31").app, "answer=99%25+to+win")
    assert not tab.app.toast
    work(tab)
    assert "differs" in tab.app.toast


def test_a_rolled_fight_of_sixteen_is_logged_and_applied(tab):
    tab.press("Everyone")
    tab.set(party=8, foes=8, opp8_weapon="axe", opp8_strength=9, opp8_melee=9, rounds=2)
    tab.press("Roll")
    tab.app.act("apply")
    assert any(tab.sheet("m").wounds)
    assert "Foe 8" in tab.open("log").text


def test_one_tap_starts_it_with_their_sheets_and_copies(tab):
    tab.press("Everyone", "Add to foes", "Rask", "Rask", "Done", "Start this fight")
    fight = keeping.find(tab.journal, tab.screen.link.get("id"))
    people = {each.name: each for each in fight.fighters.values()}
    assert people.keys() == {"Mira", "Theo", "Rask", "Rask 2"}
    assert (people["Rask"].id, people["Rask 2"].sheet.traits["dodge"]) == ("r", 3)


def test_a_bad_input_is_shown_beside_its_fighter(tab):
    tab.open("vampire/fight?foes=2&opp2_name=Bo&opp2_wits=x&opp5_wits=y")
    alerts = [each.text for each in tab.page.having("role") if each["role"] == "alert"]
    assert [text.partition(" takes")[0] for text in alerts] == ["Bo: Wits", "Foe 5: Wits"]


def test_initiative_leads_to_the_fight_with_the_same_people(tab):
    tab.play("vampire/initiative", "Mira", "Theo", against="Rask")
    tab.roll("1 5 9")
    tab.press("On to the fight")
    assert tab.screen.setup.cast.ids == {"self": "m", "p2": "t", "opp": "r"}
    assert tab.screen.solution.texts["order"] == "p2,opp,self"


def test_swapping_sides_strikes_back_and_nothing_passes_to_the_other(tab):
    tab.play("vampire/attack", "Mira", against="Rask")
    tab.set(weapon="shotgun", head=1, distance=9, defense="dodge", opp_armor=2)
    tab.press("Swap sides")
    texts = tab.screen.solution.texts
    assert (texts["name"], texts["opp_name"], texts["armor"], texts["distance"]) == (
        "Rask",
        "Mira",
        "2",
        "9",
    )
    assert tab.screen.solution.ask.used["weapon"] == "punch"
    assert not texts.keys() & {"head", "defense"}
    tab.press("Swap sides")
    assert {"weapon=shotgun", "opp_armor=2"} <= set(tab.link.partition("?")[2].split("&"))
    tab.press("Swap sides", "Mira", "Theo", "Swap sides")
    assert tab.screen.solution.texts["name"] == "Theo"
    assert "shotgun" not in tab.link


def test_its_card_opens_on_the_party_with_their_own_weapons(tab):
    tab.play("vampire/jumping", "Mira", "Theo")
    tab.open("?q=deadly")
    tab.tap(next(each for each in tab.buttons("Fight") if "vampire/fight" in each["href"]))
    assert names(tab) == ["Mira", "Theo", "Foe 1", "Foe 2"]
    assert "sword" not in tab.link


def test_someone_deleted_keeps_her_dots_and_her_place(tab):
    tab.press("Everyone")
    before = tab.values
    the_bin.delete(tab.journal, characters.CHARACTERS.name, "m")
    tab.app.refresh()
    assert tab.values == before
    tab.app.act("first", "p2")
    assert names(tab) == ["Theo", "Mira", "Foe 1"]
    assert "p2_strength=4" in tab.link
