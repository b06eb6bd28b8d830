"""Her powers, from home, her sheet, the search box and an asked roll."""

from pytest import mark

from dramatics.command.main import main
from dramatics.solve import solve
from tests.powers.coterie import MIRA, RASK, coterie, her_phone, tiles
from tests.tabs import Tab, sheet

HERS = ["Heightened Senses", "Aura Perception", "Command", "Eyes of the Beast", "Feral Claws"]


def test_home_shows_the_powers_that_her_dots_reach():
    shown = tiles(coterie())
    assert (shown[:5], len(shown)) == (HERS, 9)
    assert not tiles(Tab().put(MIRA, RASK).open(""))


def test_a_phone_with_one_character_plays_as_her_until_told_otherwise():
    tab = her_phone()
    assert tiles(tab)[:5] == HERS
    tab.press("Sneaking")
    assert tab.screen.setup.cast.ids == {"self": "m"}
    tab.press("Mira", "Nobody")
    tab.open("").press("Sneaking")
    assert tab.screen.setup.cast.ids == {}


def test_two_taps_roll_it():
    tab = her_phone()
    tab.press("Aura Perception")
    assert (tab.values["pool"], tab.values["difficulty"]) == (5, 8)
    tab.roll("9 9 2 2 2")
    assert "Aura Perception works. Reveals its brightness and main color." in tab.text


@mark.parametrize(("edition", "difficulty"), [("revised", 7), ("v20", 4)])
def test_a_third_tap_is_the_target_whose_sheet_gives_the_difficulty(edition, difficulty):
    tab = coterie()
    tab.open("settings").set(edition=edition)
    tab.open("").press("Command")
    assert "0% Elder" in tab.text
    tab.tap(next(each for each in tab.buttons("") if "Rask" in each.text))
    assert (tab.values["pool"], tab.values["difficulty"]) == (5, difficulty)


def test_a_power_with_no_roll_pays_lasts_and_can_be_ended():
    tab = her_phone()
    tab.press("Feral Claws", "Apply to Mira")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").offers()["weapon"]) == (5, "claws")
    tab.open("").press("End Feral Claws")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").lasting) == (5, {})
    tab.press("Undo", "Horrid Form", "Apply to Mira")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").offers()["strength"]) == (3, 5)
    tab.open("").press("End the scene")
    assert tab.sheet("m").lasting == {}


def test_what_she_cannot_pay_for_changes_nothing():
    tab = her_phone(MIRA | {"traits": MIRA["traits"] | {"blood": 1}})
    tab.press("Horrid Form", "Apply to Mira")
    assert "has 1 blood left, and this takes 2" in tab.text
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").lasting) == (1, {})


def test_someone_who_is_down_or_deleted_uses_none():
    tab = her_phone(MIRA | {"wounds": {"lethal": 7}})
    assert "Mira is incapacitated" in tab.text
    assert not tiles(tab)
    tab = coterie()
    tab.another().open("characters?edit=m").press("Delete")
    tab.app.act("power", "?who=m&what=command")
    assert "has been deleted" in tab.text


def test_the_menu_offers_only_hers_and_says_what_she_lacks():
    tab = her_phone()
    tab.play("vampire/power?power=telepathy", "Mira")
    options = [each["value"] for each in tab.page.elements if each.tag == "option"]
    assert ("command" in options, "telepathy" in options, "awe" in options) == (True, True, False)
    assert "It takes Auspex 4, which is beyond Mira." in tab.text


def found(tab, query):
    tab.open("").set(q=query)
    strong = [e for e in tab.page.elements if e.tag == "strong"]
    return [e.text for e in strong if any(up.get("id") == "found" for up in e.inside)]


@mark.parametrize(
    ("query", "first"),
    [
        ("aura", ["Aura Perception Mira", "Mira rolls 5 dice at difficulty 8 for Aura Perception"]),
        ("dominate", ["Command Mira", "Mesmerize"]),
        ("Auspex", ["Heightened Senses Mira", "Aura Perception Mira", "The Spirit’s Touch"]),
        ("Mira protean", ["Eyes of the Beast Mira", "Feral Claws Mira"]),
        ("dread gaze", ["Dread Gaze"]),
        ("shadow", ["Shadowing Vampire"]),
        ("dominate 6", ["Mira rolls 1 die at difficulty 6"]),
    ],
)
def test_search_finds_a_power_by_its_name_or_its_disciplines(query, first):
    assert found(coterie(), query)[: len(first)] == first


def test_a_disciplines_name_alone_is_no_roll_even_with_no_character():
    assert found(Tab(), "dominate")[0] == "Command"
    assert not any("rolls" in each for each in found(coterie(), "dominate"))


@mark.parametrize(
    ("typed", "pool", "difficulty", "blood", "willpower"),
    [
        ("/roll aura", 5, 8, 6, 5),
        ("aura perception 6 wp", 5, 6, 6, 4),
        ("command rask", 5, 7, 6, 5),
        ("Mira dominate command on Rask +1 die", 6, 7, 6, 5),
        ("command 9", 5, 9, 6, 5),
        ("malleable visage # for the guard", 2, 6, 5, 5),
    ],
)
def test_a_quick_roll_uses_it(typed, pool, difficulty, blood, willpower):
    tab = coterie()
    tab.set(q=typed)
    tab.app.act("submit", "q")
    assert (tab.values["pool"], tab.values["difficulty"], len(tab.rolls())) == (pool, difficulty, 1)
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").left("Willpower")) == (blood, willpower)


def test_a_quick_roll_with_no_dice_still_pays():
    tab = coterie()
    tab.set(q="feral claws")
    tab.press("Mira uses Feral Claws")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").offers()["weapon"]) == (5, "claws")


@mark.parametrize(
    ("typed", "why"),
    [
        ("/roll command", "Command needs a target"),
        ("command elder", "cannot touch a vampire of a lower generation"),
        ("/roll majesty", "Mira does not have Majesty"),
        ("feral claws 7", "has no roll"),
    ],
)
def test_a_quick_roll_says_why_not(typed, why):
    tab = coterie()
    tab.set(q=typed)
    assert why in tab.text


def test_the_command_rolls_a_power_from_a_sheet(tmp_path, capsys):
    path = tmp_path / "ana.txt"
    path.write_text("Name: Ana\nStrength 2, Protean 2, Blood 5, Resources 3, Manipulation 2")
    assert main(["roll", "feral claws", "--character", str(path)]) == 0
    assert "Ana spends 1 blood and keeps up Feral Claws" in capsys.readouterr().out
    assert main(["roll", "man+resources", "--character", str(path), "--json"]) == 0
    assert '"pool": 5' in capsys.readouterr().out


def test_a_party_each_pay_for_their_own():
    tab = Tab().put(MIRA, sheet("t", "Theo", protean=2, blood=3))
    tab.play("vampire/power?power=feral-claws", "Mira", "Theo")
    tab.press("Apply to all")
    assert [tab.sheet(key).left("Blood") for key in "mt"] == [5, 2]
    assert solve(tab.link).values()["all"] == 1


def test_reset_keeps_the_power():
    tab = her_phone()
    tab.press("Aura Perception")
    tab.set(difficulty=4)
    tab.press("Reset")
    assert (tab.screen.solution.title, tab.values["difficulty"]) == ("Aura Perception", 8)


def test_undoing_one_use_leaves_the_others():
    tab = her_phone()
    tab.press("Horrid Form", "Apply to Mira")
    horrid = tab.here()
    tab.open("").press("Feral Claws", "Apply to Mira")
    tab.back_to(horrid)
    tab.press("Undo")
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").lasting) == (5, {"power:feral-claws": 1})


def test_changing_the_power_brings_its_traits_from_both_sheets():
    tab = coterie()
    tab.play("vampire/power?power=command", "Mira", against="Rask")
    tab.set(difficulty=3, power="aura-perception")
    assert (tab.values["pool"], tab.values["difficulty"]) == (5, 8)
    assert "opp_willpower=" not in tab.link
    tab.set(power="command")
    assert tab.values["difficulty"] == 7


def test_targets_are_the_other_side_then_her_own_then_the_extras_and_the_absent():
    def targets(user):
        tab.open(f"characters?id={user}").press("Command")
        aims = [b for b in tab.page.having("data-do") if b["data-do"] == "aim_power"]
        return [b["data-with"].partition("target=")[2] for b in aims[:-1]]

    foe = sheet("f", "Prince", dominate=1) | {"party": False}
    tab = Tab().put(MIRA, RASK, foe, sheet("t", "Theo"), sheet("a", "Ada") | {"away": True})
    assert targets("f")[:3] == ["m", "t", "r"]
    assert targets("m")[:3] == ["f", "r", "t"]
    assert targets("m")[-1] == "a"
