"""A player with one character, and her powers."""

from playwright.sync_api import expect

from dramatics.calculator.character import Character
from e2e.player import at_the_table, home, load_dice, tap

DOTS = {"manipulation": 3, "intimidation": 2, "dominate": 1, "protean": 2, "blood": 7}


def test_two_taps_or_three_with_a_target(phones):
    page = at_the_table(phones, Character("mira", "Mira", "vampire", DOTS))
    tap(page, "Feral Claws")
    tap(page, "Apply to Mira")
    expect(page.locator(".effects")).to_contain_text("Blood 6/10")

    home(page)
    expect(page.get_by_role("button", name="End Feral Claws")).to_be_visible()
    tap(page, "Command")
    page.locator("dialog").get_by_role("button", name="Average mortal").click()
    load_dice(page, "99222")
    tap(page, "Roll")
    expect(page.locator(".verdict")).to_have_text("Command works. A moderate success.")
