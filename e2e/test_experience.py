"""Ending an evening and spending its experience, on a phone."""

import time

from playwright.sync_api import expect

from e2e.hosting import wait_ready
from e2e.player import PARTY, reload, store_on, tap
from tests.tabs import Tab

COUNT_TAPS = "window.taps = 0; addEventListener('pointerup', () => window.taps++, true)"


def after_some_play(phones):
    tab = Tab()
    tab.app.host.time = int(time.time() - 3600) * 1000
    tab.put(*(member._replace(willpower_spent=3).record() for member in PARTY))
    tab.play("vampire/roll?traits=dexterity,athletics", "Mira")
    tab.press("Roll", *["Roll again"] * 11)
    page = phones.blank(permissions=["clipboard-read", "clipboard-write"])
    store_on(page, tab.app)
    page.goto(phones.host.url)
    wait_ready(page)
    return page


def test_five_taps_end_the_evening_and_two_buy_a_dot(phones):
    page = after_some_play(phones)
    page.evaluate(COUNT_TAPS)
    tap(page, "End the evening", "link")
    page.click("[name=everyone][value='3']")
    tap(page, "Mira: more")
    page.click("[name=willpower_back][value=all]")
    tap(page, "End the evening")
    recap = page.get_by_label("The recap", exact=True)
    assert "Mira: 4 points" in recap.input_value()
    assert "Theo: 3 points" in recap.input_value()
    assert "Mira, Dexterity + Athletics" in recap.input_value()
    assert page.evaluate("taps") == 5

    recap.fill("A *quiet* night:")
    reload(page)
    tap(page, "Copy for Discord")
    assert page.evaluate("navigator.clipboard.readText()") == "**A \\*quiet\\* night:**"
    with page.expect_download() as download:
        tap(page, "Save a backup")
    assert "Mira gains 4 experience" in download.value.path().read_text("utf-8")

    tap(page, "Dramatics", "link")
    page.locator("#party a", has_text="Mira").click()
    advice = page.locator(".dot-advice button").first
    expect(advice).to_contain_text("Athletics 3, 4 points: 12 of Mira’s rolls")
    advice.click()
    page.locator("dialog").get_by_role("button", name="Buy").dblclick()
    expect(page.locator("#experience > summary")).to_contain_text("0 unspent of 4 earned")
    expect(advice).to_contain_text("Athletics 4, 6 points")

    advice.click()
    expect(page.locator("dialog [role=alert]")).to_contain_text("this costs 6")
    page.fill("[name=xp_price]", "0")
    page.fill("[name=xp_reason]", "A gift")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Athletics 4 for 0 points (usually 6): A gift.")
