"""What home shows, and what it leaves out."""

from dramatics import catalog
from dramatics.chronicle import settings
from tests.fight.ring import ring
from tests.tabs import MIRA, Tab, sheet, table


def vampires():
    return Tab().put(sheet("m", "Mira", **MIRA), sheet("t", "Theo")).open("")


def visit(tab, *feats):
    for feat in feats:
        tab.app.enter(catalog.at(f"vampire/{feat}"))


def test_a_chronicle_of_one_game_stays_on_it_with_the_other_a_tap_away():
    tab = vampires()
    assert not tab.buttons("Vampire")
    tab.press("Nova", "Jumping")
    assert tab.link.startswith("nova/jumping")
    assert "Mira" in tab.open("").text
    assert table().open("").buttons("Vampire")
    folds = [e["id"] for e in tab.open("settings").page.elements if e.tag == "details"]
    assert ("rules-nova" in folds, "rules-vampire" in folds) == (True, False)


def test_most_used_follows_the_table_and_keeps_the_latest():
    tab = vampires()
    assert settings.most_used(tab.journal, "vampire") == catalog.game("vampire").favourites
    others = catalog.game("vampire").groups["Physical"][:9]
    visit(tab, *["frenzy"] * 3, *others, *others, "hacking")
    used = settings.most_used(tab.journal, "vampire")
    assert (used[0], used[-1], len(used)) == ("frenzy", "hacking", 8)
    text = tab.open("").text
    assert text.index("Most used") < text.index("Frenzy") < text.index("General")


def test_a_new_habit_overtakes_an_old_one():
    tab = vampires()
    visit(tab, *["frenzy"] * 60, *["hacking"] * 16)
    assert settings.most_used(tab.journal, "vampire")[:2] == ["hacking", "frenzy"]


def test_the_chart_stays_folded_on_this_device():
    def charts(tab, address):
        return [each for each in tab.open(address).page.elements if each.tag == "figure"]

    tab = Tab()
    assert charts(tab, "vampire/jumping")
    tab.press("The chart")
    assert not charts(tab.another(), "nova/jumping")
    assert not charts(tab, "vampire/fight")
    tab.press("The chart")
    assert charts(tab, "vampire/jumping")


def test_an_edition_is_no_house_rule():
    assert "in use" not in Tab().open("vampire/jumping?edition=v20").text
    assert "1 in use" in Tab().open("vampire/jumping?edition=v20&tens=plain").text


def test_no_chance_says_why():
    jump = Tab().open("vampire/jumping?strength=3&athletics=2&running=1&gap=20")
    assert "The best jump is 20 ft, and it must go further than the gap." in jump.text
    assert "no more than 3" in Tab().open("vampire/roll?pool=3&needed=4").text
    assert "no more than" not in Tab().open("vampire/roll?pool=3&needed=3").text


def test_fights_have_one_way_in_which_leads_to_a_real_example():
    tab = Tab()
    assert len({each["href"] for each in tab.buttons("Fight")}) == 1
    tab.press("Fights", "Is it too deadly?")
    example = tab.link
    assert 0.3 < tab.values["win"] < 0.8
    tab.open("vampire/fight").press("Example")
    assert tab.link == example


def test_an_undecided_fight_leads_with_that_and_with_who_may_drop():
    text = Tab().open("vampire/fight?weapon=sword&melee=3&rounds=3&opp_name=Rask").text
    assert "still fighting after 3 rounds" in text
    assert "Likeliest to drop: Rask" in text
    assert "Nobody is likely to drop" in Tab().open("vampire/fight").text


def test_each_extra_can_join_a_fight_with_her_weapon():
    for name, weapon in [("Police officer", "heavy-pistol"), ("Dog", "bite"), ("Elder", "sword")]:
        tab = ring(ghouls=0, begun=False)
        tab.press("Add foes", name)
        (joined,) = (f for f in tab.fight.fighters.values() if f.name.startswith(name))
        assert joined.sheet.in_hand == weapon
