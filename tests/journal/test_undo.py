"""Undo is exact, whatever has happened since."""

from tests.tabs import Tab

FIVE_LETHAL = "vampire/damage?damage=5&damage_type=lethal"
TWO_LETHAL = "vampire/damage?damage=2&damage_type=lethal"
GUARD = "extra-vampire-guard"


def wound(tab, name="Mira", link=FIVE_LETHAL, dice=5):
    tab.play(link, name)
    tab.app.host.loaded = [8] * dice + [2] * 9
    tab.press("Roll")
    tab.app.host.loaded = []
    tab.press("Apply to")


def undo_oldest(tab):
    tab.tap(tab.open("log").buttons("Undo")[-1])


def test_without_the_first_of_two_blows_she_is_not_in_torpor(tab):
    wound(tab)
    wound(tab)
    assert tab.sheet("m").lasting == {"torpor": 1}
    undo_oldest(tab)
    assert (tab.sheet("m").wounds, tab.sheet("m").lasting) == ((0, 5, 0), {})


def test_a_wound_and_its_healing_undone_oldest_first_leave_nothing(tab):
    start = tab.sheet("m")
    wound(tab)
    tab.open("").press("Heal Mira", "Apply to Mira")
    undo_oldest(tab)
    undo_oldest(tab)
    assert tab.sheet("m") == start


def test_undoing_a_boost_that_has_ended_leaves_the_present_one(tab):
    for _ in range(2):
        for button in tab.open("characters?id=m").buttons("End the scene"):
            tab.tap(button)
        tab.play("vampire/blood?heal=0&boost=1", "Mira")
        tab.press("Apply to Mira")
    undo_oldest(tab)
    assert (tab.sheet("m").lasting, tab.sheet("m").left("Blood")) == ({"boost_strength": 1}, 5)


def test_undoing_the_last_guards_wound_does_not_heal_this_one(tab):
    wound(tab, "Guard")
    tab.open(f"characters?edit={GUARD}").press("Start with a fresh one")
    wound(tab, "Guard", TWO_LETHAL, 2)
    undo_oldest(tab)
    assert tab.sheet(GUARD).wounds == (0, 2, 0)


def test_a_hand_edit_and_a_nights_sleep_are_in_the_log_and_can_be_undone(tab):
    start = tab.sheet("m"), tab.sheet("t")
    tab.open("characters?edit=m").type("name", "M", "Mi", "Mia")
    tab.set(strength=5)
    tab.open("").press("Next night")
    text = tab.open("log").text
    assert "Mia: Strength goes from 4 to 5." in text
    assert "Next night: Mia and Theo." in text
    assert text.count("is now called") == 1
    for undo in tab.buttons("Undo"):
        tab.tap(undo)
    assert (tab.sheet("m"), tab.sheet("t")) == start


def test_blood_follows_a_change_of_generation_and_its_undoing(tab):
    tab.open("characters?edit=m").set(generation=8, blood=15)
    tab.set(generation=13)
    assert tab.sheet("m").left("Blood") == 10
    tab.tap(tab.open("log").buttons("Undo")[0])
    assert tab.sheet("m").left("Blood") == 15


def test_points_spent_on_two_phones_both_count_and_a_rating_is_the_later_one(tab):
    other = Tab(seed=2)
    other.restore(tab.export())
    tab.open("characters?edit=m").set(blood=5, wits=3)
    other.app.host.time += 10**6
    other.open("characters?edit=m").set(blood=4, wits=4)
    tab.restore(other.export())
    assert (tab.sheet("m").left("Blood"), tab.sheet("m").traits["wits"]) == (3, 4)


def test_one_roll_is_one_roll_on_two_phones(tab):
    other = Tab(seed=2)
    other.restore(tab.export())
    wound(tab, link=TWO_LETHAL, dice=2)
    other.open(tab.shared()).press("Apply to Mira")
    tab.restore(other.export())
    assert (tab.sheet("m").wounds, len(tab.rolls())) == ((0, 2, 0), 1)


def test_a_link_whose_dice_were_altered_is_another_roll(tab):
    tab.open("vampire/roll?pool=2").roll("2 3")
    assert tab.screen.rolling.known()
    tab.open(tab.link.replace("rolled=23", "rolled=88"))
    assert not tab.screen.rolling.known()


def test_mistyped_real_dice_are_corrected_and_paid_for_once(tab):
    tab.play("vampire/roll?pool=3&spend_willpower=1", "Theo")
    tab.press("Enter dice")
    tab.set(dice="7 1 3")
    tab.press("Log it", "Correct the dice")
    tab.set(dice="7 7 3")
    tab.reload()
    tab.press("Log it")
    (roll,) = tab.rolls()
    assert (roll.report.throws[0].thrown.successes, tab.sheet("t").left("Willpower")) == (3, 4)


def test_correcting_real_dice_takes_off_the_wound_that_they_gave(tab):
    tab.play("vampire/damage?damage=2&damage_type=aggravated", "Theo")
    tab.press("Enter dice")
    tab.set(dice="8 8")
    tab.press("Apply to Theo", "Correct the dice")
    tab.set(dice="8 3")
    tab.press("Apply to Theo")
    assert (tab.sheet("t").wounds, len(tab.rolls())) == ((0, 0, 1), 1)
