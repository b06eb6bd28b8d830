"""An asked roll and some turns of a fight, on a Storyteller's phone and three players'."""

import pytest
from playwright.sync_api import expect

from dramatics.site.sources import node_modules
from e2e.hosting import move_to
from e2e.player import load_dice, reload, tap
from e2e.relays import SdkRelay
from e2e.seating import agreed
from e2e.test_accessibility import FAULTS
from e2e.test_live_table import Table, roll

COUNT_TAPS = """() => {
  window.taps = 0;
  addEventListener("pointerdown", () => window.taps++, true);
}"""
UNDER_THUMB = """() => {
  const low = (control) => control.getBoundingClientRect().top > innerHeight * 0.6;
  const controls = [...document.querySelectorAll("main :is(a, button)")];
  if (!window.held?.isConnected) {
    window.held = controls.find(low);
    const { top } = held.getBoundingClientRect(); // at home, the last rolls fill the screen
    if (top > innerHeight) scrollBy(0, top - innerHeight * 0.7);
  }
  return held.getBoundingClientRect().top;
}"""
CUT_SHORT = """() => [...document.querySelectorAll(".fighters *, .who-acts *")]
  .filter((part) => part.scrollWidth > part.clientWidth && !part.matches(".unseen, .token"))
  .map((part) => part.textContent)"""


@pytest.fixture
def table(phones):
    with SdkRelay() as relay:
        yield Table(phones, [relay])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def faults(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate((node_modules() / "axe-core/axe.min.js").read_text("utf-8"))
    return page.evaluate(FAULTS)


def everyone_rolls_perception(table):
    storyteller = table.storyteller
    for page, address in zip(table.everyone, ("", "", "log/", "vampire/jumping/"), strict=True):
        move_to(page, address)
        page.evaluate(COUNT_TAPS)
    tap(storyteller, "Ask for a roll", "link")
    press(storyteller, "Perception")
    press(storyteller, "Hide the difficulty")
    assert faults(storyteller) == []
    press(storyteller, "Ask")
    expect(table.mira.locator(".called")).to_contain_text("Mira, roll Perception")
    assert faults(table.mira) == []
    for number, page in enumerate(table.players, 1):
        page.locator(".called").get_by_role("button", name="Roll").click()
        expect(page.locator("#happenings .verdict")).to_be_visible()
        expect(page.locator(".called, #happenings .die")).to_have_count(0)
        expect(storyteller.locator(".call")).to_contain_text(f"{number} of 3 rolled")
        if number == 1:
            assert faults(storyteller) == faults(page) == []
    assert [page.evaluate("taps") for page in table.everyone] == [4, 1, 1, 1]
    expect(table.mira.locator("#happenings .verdict")).to_be_hidden(timeout=15_000)


def a_players_roll_moves_nothing_under_the_storytellers_thumb(table):
    storyteller = table.storyteller
    storyteller.set_viewport_size({"width": 360, "height": 740})
    storyteller.evaluate("document.body.style.overflowAnchor = 'none'")  # as in Safari
    for address in ("log/", "", "vampire/jumping/"):
        move_to(storyteller, address)
        storyteller.evaluate("scrollTo(0, 150)")
        before = storyteller.evaluate(UNDER_THUMB)
        roll(table.theo)
        expect(storyteller.locator("#happenings li")).to_contain_text("Theo")
        expect(storyteller.locator("#happenings li")).to_be_in_viewport()
        assert storyteller.evaluate(UNDER_THUMB) == pytest.approx(before, abs=1.5)


def they_fight_a_ghoul(table):
    storyteller, mira, theo = table.storyteller, table.mira, table.theo
    move_to(storyteller, "fight/")
    for name in ("New Vampire fight", "Add foes", "Ghoul"):
        tap(storyteller, name)
    load_dice(storyteller, "0 3 1 5")  # Mira, then the ghoul, Odile and Theo
    tap(storyteller, "Roll initiative")
    load_dice(storyteller, "999 99" + "2" * 20)
    tap(mira, "Mira, you are up", "link")
    expect(mira.get_by_role("button", name="Attack Ghoul 1")).to_be_visible()
    assert faults(mira) == []
    mira.set_viewport_size({"width": 360, "height": 740})
    assert mira.evaluate(CUT_SHORT) == storyteller.evaluate(CUT_SHORT) == []

    storyteller.context.set_offline(offline=True)
    tap(mira, "Attack Ghoul 1")
    expect(mira.locator(".dock")).to_contain_text("Waiting for the Storyteller’s phone")
    assert faults(mira) == []
    storyteller.context.set_offline(offline=False)
    expect(mira.locator(".foe")).to_contain_text("Hurt")
    expect(mira.locator(".dock")).to_contain_text("Ghoul 1 is up")
    assert faults(mira) == []

    storyteller.locator(".fighter", has_text="Theo").click()
    assert faults(storyteller) == []
    load_dice(storyteller, "9" * 40)
    press(storyteller, "Roll")
    expect(theo.locator(".called")).to_contain_text("Ghoul 1 attacks Theo")
    storyteller.locator(".fighter", has_text="Odile").click()
    expect(theo.locator(".called")).to_have_count(0)
    storyteller.locator(".fighter", has_text="Theo").click()
    press(storyteller, "Roll")
    reload(theo)
    expect(theo.locator(".called")).to_contain_text("Ghoul 1 attacks Theo")
    assert faults(theo) == []
    press(theo, "Dodges")
    expect(mira.locator(".dock")).to_contain_text("Odile is up")
    expect(mira.locator(".just-now")).to_contain_text("(Theo dodges)")
    expect(mira.locator("#last-rolls > li").first.locator(".die")).to_have_count(0)
    press(storyteller, "Undo")
    expect(mira.locator(".dock")).to_contain_text("Ghoul 1 is up")


def test_an_asked_roll_in_four_taps_and_one_each_and_then_a_fight(table):
    everyone_rolls_perception(table)
    a_players_roll_moves_nothing_under_the_storytellers_thumb(table)
    they_fight_a_ghoul(table)
    assert len(agreed(table.everyone)["rolls"]) == 8
