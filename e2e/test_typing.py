"""Typing while Python starts, and the second tap of a double tap."""

from playwright.sync_api import expect

from e2e.hosting import move_to, wait_ready
from e2e.player import PARTY, at_the_table, values
from e2e.test_sent import KEPT, engine_held

JUMP = "vampire/jumping/?gap=3m"


def test_what_is_typed_before_python_starts_is_kept_and_means_what_it_says(phones):
    page = phones.open("settings/")
    page.check("[name=units][value=metric]")
    move_to(page, JUMP)
    page.evaluate(KEPT, ["last", "to clear 3"])
    with engine_held(phones.host):
        page.reload()
        expect(page.locator("#answer")).to_contain_text("Not yet checked")
        page.fill("[name=gap]", "4")
        page.fill("[name=drop]", "")
    wait_ready(page)
    page.keyboard.type("45")
    expect(page.locator("[name=drop]")).to_have_value("45")
    expect(page.locator("#verdict")).to_contain_text("to clear 4\u00a0m")

    with engine_held(phones.host):
        page.goto(phones.host.url)
        page.fill("[name=q]", "7 6")
        page.keyboard.press("Enter")
    wait_ready(page)
    expect(page.locator(".die")).to_have_count(7)
    assert values(page)["pool"] == "7"


def double_tap(page, locator):
    locator.click(trial=True)
    box = locator.bounding_box()
    page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, delay=40)


def test_the_second_tap_lands_on_no_new_screen_or_dialog(phones):
    page = at_the_table(phones, *PARTY, address="characters/")
    page.evaluate("window.landed = []; addEventListener('click', (e) => landed.push(e.target.id))")
    double_tap(page, page.get_by_role("link", name="Odile"))
    expect(page.locator("h1")).to_have_text("Odile")
    assert page.evaluate("landed")[1:] == ["shield"]
    double_tap(page, page.get_by_role("button", name="Add a state"))
    expect(page.locator("dialog")).to_be_visible()
