"""Long odds in the browser: the page stays live, and is ready only with this link's answer."""

from playwright.sync_api import expect
from pytest import approx

from dramatics.solve import solve
from e2e.hosting import move_to, wait_ready
from e2e.player import unfold, values
from tests.fights import four_a_side, largest_fights


def test_a_change_cancels_odds_that_would_take_a_minute(phones):
    link = largest_fights()["Nova, 60 boxes each"]
    page = phones.blank()
    page.goto(phones.host.url + link)
    bar = page.locator("#answer progress")
    expect(bar).not_to_have_attribute("value", "0.00", timeout=60_000)
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    assert values(page) == {}

    page.fill("[name=rounds]", "2")
    wait_ready(page)
    shown = {key: float(value) for key, value in values(page).items()}
    assert shown == approx(solve(link.replace("rounds=20", "rounds=2")).values(), abs=1e-9)

    # The figure in a fold's heading is brought up to date even while that has the focus.
    move_to(page, four_a_side())
    unfold(page, "Foe 4")
    page.select_option("[name=opp4_weapon]", "axe")
    wait_ready(page)
    assert "opp_down_4" in values(page)
    page.locator("#odds").get_by_role("button", name="Without Foe 4").click()
    expect(page.locator("summary", has_text="Foe 4")).to_have_count(0)
