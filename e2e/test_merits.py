"""Merits, the Beast and nights passing, on a narrow phone."""

from playwright.sync_api import expect

from dramatics.calculator.character import Character, Wounds
from e2e.hosting import move_to
from e2e.player import find, home, reload, settled_address, tap, unfold, values
from e2e.test_accessibility import FAULTS, with_axe

MARCUS = Character(
    "marcus",
    "Marcus",
    "vampire",
    {"blood": 3, "self_control": 3},
    wounds=Wounds(lethal=2),
    clan="brujah",
    merits={"acute-sense": 1, "one-eye": -2},
)
THEO = Character("theo", "Theo", "vampire", {"blood": 2})
GUS = Character("gus", "Gus", "vampire", {"blood": 1}, kind="ghoul")


def difficulty(page):
    return page.locator("[data-key=difficulty]")


def test_a_weakness_a_story_merit_and_one_of_the_tables_own(phones):
    page = with_axe(phones, "dark", 320, MARCUS)
    find(page, "frenzy")
    tap(page, "Public shame")
    expect(difficulty(page)).to_have_text("10")
    assert page.evaluate(FAULTS) == []

    find(page, "investigation")
    tap(page, "That sense is used")
    expect(difficulty(page)).to_have_text("4")
    assert "acute-sense" in settled_address(page)
    assert page.evaluate(FAULTS) == []

    move_to(page, "characters/?merit=new&for=marcus")
    page.fill("[name=name]", "Eye for <b>detail</b>, 100%")
    page.select_option("[name=applies_to]", "investigation")
    tap(page, "Dice added or lost: more")
    assert page.evaluate(FAULTS) == []
    tap(page, "Save")
    find(page, "investigation")
    reload(page)
    expect(page.locator(".merit-notes")).to_have_text("Eye for <b>detail</b>, 100%: +1 die.")


def test_merits_are_added_and_removed_by_hand(phones):
    page = with_axe(phones, "light", 320)
    move_to(page, "vampire/frenzy/?merits=short-fuse")
    unfold(page, "Modifiers")
    page.locator("[name=merits]").last.select_option("calm-heart")
    expect(page.locator("[name=merits]")).to_have_count(3)
    page.locator("[name=merits]").first.select_option("")
    expect(page.locator("[name=merits]")).to_have_count(2)
    expect(page.locator("[name=merits]").first).to_have_value("calm-heart")
    assert settled_address(page).endswith("?merits=calm-heart")


def test_a_week_passes_for_the_party_and_is_undone(phones):
    page = with_axe(phones, "light", 320, MARCUS, THEO, GUS)
    expect(page.locator("#party")).to_contain_text("Blood 2/10, hungry")
    before = page.locator("#party").inner_text()
    tap(page, "Several nights")
    expect(page.locator("#left-out")).to_have_text("Left out: Gus is a ghoul.")
    usual = values(page)["all"]
    tap(page, "6 hours a night")
    expect(page.locator("[name=hours]")).to_have_value("6")
    assert float(values(page)["all"]) > float(usual)
    assert page.evaluate(FAULTS) == []
    tap(page, "Roll")
    expect(page.locator(".lines")).to_contain_text("Theo: Feeds on")
    tap(page, "Apply to")
    expect(page.locator(".effects .done").first).to_be_visible()
    tap(page, "Undo")
    home(page)
    expect(page.locator("#party")).to_have_text(before, use_inner_text=True)
