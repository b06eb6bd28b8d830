"""Making a plan, keeping it, and playing it."""

from pytest import approx, fixture

from dramatics import catalog
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, settings
from dramatics.chronicle.cast import seated
from dramatics.chronicle.plans import PLANS
from dramatics.inputs.link import Link
from dramatics.solve import solve
from tests.tabs import Tab, sheet, stored, table

JUMP = "vampire/jumping?gap=9&drop=40"


def add(tab, address, *names, to=""):
    tab.play(address, *names)
    tab.press("Add to a plan", *([to] if to else []))


@fixture
def tab():
    """Mira jumps, both sneak, and Theo picks a lock."""
    tab = table()
    add(tab, JUMP, "Mira")
    tab.press("Rename")
    tab.type("plan_name", "H", "Heist")
    add(tab, "vampire/sneaking", "Mira", "Theo", to="Heist")
    add(tab, "vampire/intrusion", "Theo", to="Heist")
    return tab


def shown(tab):
    return {e["data-key"]: float(e["value"]) for e in tab.page.elements if "data-key" in e}


def titles(tab):
    return [row.title for row in tab.screen.hand.rows]


def rate(tab, key, **traits):
    sheet = tab.sheet(key)
    tab.put(sheet._replace(traits={**sheet.traits, **traits}).record())
    tab.app.refresh()


def test_the_page_shows_what_its_link_gives(tab):
    assert shown(tab) == approx(solve(tab.link).values())
    assert (
        shown(tab)["step_1"] == solve(f"{JUMP}&strength=4&athletics=3&potence=1").values()["chance"]
    )
    assert "Mira and Theo: everyone" in tab.text
    assert f"Weak link: {int(shown(tab)['weakest'])}." in tab.text


def test_a_reader_sees_the_same_and_stores_nothing(tab):
    reader = table(2)
    rate(reader, "m", strength=1)
    settings.keep_rules(reader.journal, "vampire", {"edition": "v20"})
    before = stored(reader.app)
    reader.open(tab.shared())
    assert shown(reader) == shown(tab)
    reader.press("1", "Move down")
    assert titles(reader) == ["Sneaking", "Jumping", "Intrusion"]
    assert shown(reader)["chance"] == approx(shown(tab)["chance"])
    assert stored(reader.app) == before


def test_a_kept_link_follows_the_sheets_here_and_keeps_its_rules(tab):
    reader = table(2)
    rate(reader, "m", strength=1)
    settings.keep_rules(reader.journal, "vampire", {"edition": "v20"})
    reader.open(tab.shared()).press("Keep")
    assert (
        reader.values["step_1"]
        == solve(f"{JUMP}&strength=1&athletics=3&potence=1").values()["chance"]
    )
    assert reader.open("").buttons("Heist")


def test_steps_follow_the_sheets_and_the_rules_but_not_over_what_was_typed(tab):
    tab.press("3", "Change")
    tab.set(security=4)
    tab.press("Save change")
    rate(tab, "t", dexterity=5, security=1)
    settings.keep_rules(tab.journal, "vampire", {"edition": "v20"})
    tab.open("").press("Heist")
    step = Link.read(Link.read(tab.link).pairs[2][1])
    assert [step.get(name) for name in ("dexterity", "security", "edition")] == ["5", "4", "v20"]


def test_steps_are_named_moved_and_removed(tab):
    tab.press("3")
    tab.type("step_name", "T", "The <vault> & co")
    tab.press("Move up", "Move up")
    tab.reload()
    assert titles(tab) == ["The <vault> & co", "Jumping", "Sneaking"]
    assert "The <vault> & co" in tab.text
    tab.press("2", "Remove")
    assert len(titles(tab)) == 2
    tab.press("Undo")
    assert titles(tab)[1] == "Jumping"


def test_anyone_can_be_enough(tab):
    everyone = tab.values["step_2"]
    tab.press("2")
    tab.set(enough="any")
    assert tab.values["step_2"] > everyone
    assert "enough%3Dany" in tab.link


def test_a_step_is_added_from_the_plan_until_it_is_full(tab):
    for _ in range(9):
        tab.press("Add a step", "Climbing", "Add this step")
    assert len(titles(tab)) == 12
    assert not tab.buttons("Add a step")
    add(tab, JUMP, to="Heist")
    assert "full" in tab.app.toast


def test_a_plan_starts_from_its_empty_page():
    tab = Tab().open("nova/plan")
    tab.press("Add a step", "Jumping", "Add this step")
    assert [plan.name for plan in PLANS.all(tab.journal)] == ["Jumping"]
    assert tab.values["chance"] == tab.values["step_1"]


def test_only_a_calculator_with_a_chance_offers_it():
    assert not Tab().open("vampire/movement").buttons("Add to a plan")


def test_whoever_is_away_is_left_out_and_comes_back(tab):
    together = tab.values["step_2"]
    characters.attend(tab.journal, tab.sheet("t"), here=False)
    tab.app.refresh()
    assert "Theo is away tonight, and is left out." in tab.text
    assert "The step needs someone else." in tab.text
    assert tab.values["step_2"] > together
    tab.press("2", "Change")
    tab.set(watchers=2)
    tab.press("Save change")
    characters.attend(tab.journal, tab.sheet("t"), here=True)
    tab.app.refresh()
    assert "Mira and Theo: everyone" in tab.text


def test_a_deleted_character_is_named_and_can_be_replaced(tab):
    the_bin.delete(tab.journal, "characters", "t")
    tab.app.refresh()
    assert "Theo has been deleted. The step needs someone else." in tab.text
    tab.tap(next(e for e in tab.buttons("") if "Mira takes step 3" in e.text))
    assert "needs someone else" not in tab.text


def test_it_is_played_step_by_step_and_the_storyteller_says_if_it_goes_on(tab):
    tab.press("Play step 1")
    tab.app.host.loaded = [2] * 40  # she falls short, and misses the ledge
    tab.app.host.loaded[tab.values["pool"] + 5 : tab.values["pool"] + 9] = [9] * 4
    tab.press("Roll", "Back to the plan")
    tab.app.host.loaded = []
    assert "Step 1 failed. Does the plan go on?" in tab.text
    assert not any(tab.sheet("m").wounds)
    tab.press("Apply step 1")
    assert any(tab.sheet("m").wounds)
    tab.press("Go on", "Play step 2")
    tab.roll("9 9 2 2 2 9 9")
    tab.press("Back to the plan")
    assert "from here. 2 of 3 played." in tab.text
    tab.press("3", "It worked")
    assert "Played to the end, past 1 failure." in tab.text
    assert len(tab.rolls()) == 2
    tab.press("Start again")
    assert tab.buttons("Play step 1")


def test_it_can_end_at_a_failure(tab):
    tab.press("1", "It failed", "End it here")
    assert "The plan ends there." in tab.text
    assert "Step 1 of 3 failed" in tab.open("").text


def test_undoing_the_roll_unplays_the_step(tab):
    tab.press("Play step 1")
    tab.set(spend_willpower=1)
    tab.roll(" ".join("9" * tab.values["pool"]))
    other = tab.another().open("")
    other.press("Heist")
    assert other.buttons("Play step 2")
    tab.press("Undo", "Back to the plan")
    assert tab.buttons("Play step 1")


def test_a_step_played_round_by_round_counts_when_it_ends():
    tab = table()
    add(tab, "vampire/extended?pool=1&needed=2&rolls=3")
    tab.press("Play it", "Round by round")
    tab.roll("9")
    assert not PLANS.all(tab.journal)[0].played
    tab.roll("9")
    tab.press("Back to the plan")
    assert "It worked." in tab.text


def test_a_deleted_plan_is_in_the_bin_and_in_an_export(tab):
    copy = Tab(seed=5)
    copy.restore(tab.export())
    copy.open("").press("Heist")
    place = copy.here()
    copy.press("Delete")
    assert not copy.buttons("Heist")
    copy.back_to(place)
    assert "in the bin" in copy.text
    assert len(titles(copy)) == 3
    copy.open("bin").press("Restore")
    assert copy.open("").buttons("Heist")


def test_a_tap_on_a_step_that_another_tab_removed_changes_nothing(tab):
    tab.press("1")
    remove = tab.buttons("Remove")[0]
    other = tab.another()
    other.press("Heist", "1", "Remove")
    tab.tap(remove)
    assert "no longer in the plan" in tab.app.toast
    assert titles(tab) == ["Sneaking", "Intrusion"]


def test_a_bad_step_is_told_and_can_be_removed():
    tab = Tab().open("vampire/plan?step=sneaking&step=jumping%3Fgap%3Dfar")
    assert shown(tab) == {}
    assert "Step 2: Gap takes" in tab.page.having("role")[-1].text
    tab.press("2", "Remove")
    assert shown(tab)["chance"] == solve("vampire/sneaking").values()["chance"]


def test_someone_down_when_the_step_was_made_joins_it_once_she_is_up():
    tab = table().put(sheet("o", "Odile"))
    well = tab.sheet("o")
    tab.play("vampire/sneaking", "Mira", "Theo", "Odile")
    tab.put(well._replace(wounds=well.wounds.plus(lethal=7)).record())
    tab.open("").press("Sneaking", "Add to a plan")
    assert "Odile is incapacitated, and is left out." in tab.text
    tab.put(well.record()).app.refresh()
    assert "Mira, Theo and Odile: everyone" in tab.text


def test_a_helper_and_a_target_follow_their_sheets():
    tab = table()
    lifting, power = catalog.at("vampire/teamwork"), catalog.at("vampire/power")
    tab.app.enter(lifting, {"traits": "strength", "needed": "3"}, cast=seated(["m"], "", ["t"]))
    tab.press("Add to a plan")
    tab.app.enter(power, cast=seated(["m"], "t"))
    tab.press("Add to a plan", "Teamwork")
    before = tab.values
    rate(tab, "t", strength=5, willpower=9)
    assert tab.values["step_1"] > before["step_1"]
    assert tab.values["step_2"] < before["step_2"]
    assert titles(tab) == ["Teamwork", "Command"]


def test_a_fight_is_a_step_with_all_its_fighters():
    fight = "vampire/fight?party=2&foes=2&rounds=2&p2_strength=5&opp2_stamina=1"
    tab = table().open(fight)
    tab.press("Add to a plan")
    assert tab.values["step_1"] == solve(fight).values()["chance"]
    tab.press("Play it", "Roll", "Back to the plan")
    assert PLANS.all(tab.journal)[0].played


def test_a_fight_is_added_from_the_plan_and_changed_there():
    tab = table().open("vampire/plan")
    tab.press("Add a step", "Fight", "Everyone", "+1", "Add this step")
    before = tab.values["step_1"]
    assert "Mira ·" not in tab.text
    tab.press("Play it")
    assert tab.values["chance"] == before
    assert not tab.buttons("Save change")
    tab.set(rounds=1)
    tab.press("Save change")
    assert tab.values["step_1"] < before


def test_real_dice_play_a_step_and_the_untrained_are_told(tab):
    assert "Untrained in Security" in tab.text
    tab.press("3", "Play it now", "Enter dice")
    tab.set(dice="9 9")
    tab.press("Log it", "Back to the plan")
    assert [each.made for each in PLANS.all(tab.journal)[0].played.values()] == [True]


def test_a_fight_is_worked_out_between_taps():
    tab = Tab()
    tab.app.in_slices = True
    tab.open("vampire/plan?step=roll&step=fight%3Fparty%3D2%26rounds%3D3%26strength%3D5")
    assert (shown(tab), tab.screen.announcement(), tab.screen.answered) == ({}, "", False)
    assert tab.screen.unfinished().advance(60)
    assert shown(tab) == approx(solve(tab.link).values())
