"""Four impatient players: few taps, double taps, Back, and a second tab."""

from playwright.sync_api import expect

from e2e.hosting import move_to, wait_ready
from e2e.player import MIRA, PARTY, at_the_table, choose, home, load_dice, tap, unfold, values


def counting_taps(phones):
    page = at_the_table(phones, *PARTY)
    page.evaluate("window.taps = 0; addEventListener('click', () => taps++, true)")
    return page


def test_four_hunts_take_four_taps(phones):
    page = counting_taps(phones)
    load_dice(page, "77 77 77 7 1230")
    tap(page, "Hunting", "link")
    tap(page, "Everyone")
    tap(page, "Roll")
    tap(page, "Apply to all")
    assert page.evaluate("taps") == 4
    home(page)
    expect(page.locator("[data-track=blood]")).to_have_text(
        [f"Blood {held}/10" for held in (8, 9, 10, 10)]
    )


def test_four_sneak_past_one_roll_of_a_guard_in_five_taps(phones):
    page = counting_taps(phones)
    tap(page, "Sneaking", "link")
    tap(page, "Everyone")
    choose(page, "Choose an opponent", "Guard")
    assert values(page).keys() >= {"chance_1", "chance_4", "all", "any"}
    tap(page, "Roll")
    assert page.evaluate("taps") == 5
    expect(page.locator(".lines li")).to_have_count(4)
    expect(page.locator(".throws li", has_text="Guard")).to_have_count(1)


def test_healing_a_wound_takes_two_taps(phones):
    page = counting_taps(phones)
    tap(page, "Heal Theo")
    tap(page, "Apply to Theo")
    assert page.evaluate("taps") == 2
    expect(page.locator("#cast-self")).to_contain_text("Bruised")


def test_a_newcomer_is_one_tap_from_an_example(phones):
    page = phones.open()
    tap(page, "Try a jump", "link")
    expect(page.locator("#answer")).to_contain_text("53% to clear 12 ft")


def double_tap(page, selector):
    box = page.locator(selector).bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=40)


def test_a_double_tap_rolls_once_and_deletes_into_the_bin(phones):
    page = at_the_table(phones, MIRA)
    tap(page, "Simple roll", "link")
    unfold(page, "Modifiers")
    page.check("[name=spend_willpower]")
    double_tap(page, "#roll")
    expect(page.locator("#cast-self")).to_contain_text("Willpower 4/5")
    page.click("#cast-self a")
    tap(page, "Edit", "link")
    page.locator("[data-do=delete]").click(trial=True)  # which scrolls to it
    double_tap(page, "[data-do=delete]")
    expect(page.locator("h1")).to_have_text("Characters")
    tap(page, "The bin", "link")
    tap(page, "Restore Mira")
    tap(page, "Characters", "link")
    expect(page.locator(".roster")).to_contain_text("Willpower 4/5")


def test_a_card_tapped_while_python_loads_brings_the_tables_rules(phones):
    page = at_the_table(phones, MIRA, address="settings/")
    page.check("[name=edition][value=v20]")
    move_to(page, "characters/?id=mira")
    tap(page, "Play as")
    # Python's start is held back on the home page alone.
    page.route("**/main.py", lambda route: route.continue_() if "jump" in page.url else None)
    page.goto(phones.host.url, wait_until="domcontentloaded")
    tap(page, "Jumping", "link")
    page.wait_for_url("**/jumping/**")
    wait_ready(page)
    expect(page.locator("#cast-self")).to_contain_text("Mira")
    assert "edition=v20" in page.url

    page.goto(phones.host.url + "vampire/jumping/")
    wait_ready(page)
    assert values(page)["pool"] == "2"
    tap(page, "Use Mira and our house rules")
    assert (values(page)["pool"], "edition=v20" in page.url) == ("3", True)


def test_typing_on_a_sheet(phones):
    page = phones.open("characters/")
    tap(page, "New for Vampire")
    tap(page, "Revised")
    tap(page, "Type in a finished sheet instead")
    page.keyboard.type("Anna")
    expect(page.locator("h1")).to_have_text("Anna")
    page.click("[name=strength]")
    page.keyboard.type("12")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 10")
    page.reload()
    wait_ready(page)
    expect(page.locator("[name=strength]")).to_have_value("2")


def test_two_tabs_follow_each_other_even_in_a_focused_control(phones):
    one = at_the_table(phones, MIRA, address="characters/?edit=mira")
    other = one.context.new_page()
    other.goto(one.url)
    wait_ready(other)
    one.fill("[name=blood]", "6")
    expect(other.locator("[name=blood]")).to_have_value("6")
    other.fill("[name=blood]", "3")
    expect(one.locator("[name=blood]")).to_have_value("3")
    one.keyboard.press("ArrowUp")
    expect(other.locator("[name=blood]")).to_have_value("4")


def test_an_older_link_to_a_scene_catches_up(phones):
    page = phones.open("vampire/extended/?needed=99&rolls=9&on_botch=ignore")
    tap(page, "Play it round by round")
    tap(page, "Roll")
    first = page.url
    for _ in range(2):
        tap(page, "Roll")
    page.goto(first)
    wait_ready(page)
    tap(page, "Roll")
    expect(page.locator(".result")).to_contain_text("So far: 4 rolls")


def test_a_reminder_to_export_where_the_browser_will_not_promise(phones):
    for granted in ("true", "false"):
        page = phones.blank()
        page.add_init_script(
            f"navigator.storage.persist = async () => (window.asked = true, {granted})"
        )
        page.goto(phones.host.url + "characters/")
        wait_ready(page)
        assert not page.evaluate("window.asked")
        tap(page, "New for Nova")
        home(page)
        assert page.evaluate("window.asked")
        expect(page.get_by_role("link", name="Export a copy")).to_be_visible(
            visible=granted == "false"
        )
