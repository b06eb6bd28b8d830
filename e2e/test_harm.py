"""What follows a roll reaches the sheet, once, and can be taken back."""

import pytest
from playwright.sync_api import expect

from e2e.hosting import move_to, wait_ready
from e2e.player import (
    MIRA,
    UPDRAFT,
    at_the_table,
    choose,
    find,
    home,
    load_dice,
    reload,
    settled_address,
    tap,
    unfold,
    values,
)

with_and_without_reloads = pytest.mark.parametrize(
    "between", [lambda _: None, reload], ids=["", "reloading"]
)


def status(page, side="self"):
    return page.locator(f"#cast-{side} a")


@with_and_without_reloads
def test_a_fall_a_penalty_a_healing_and_undoing_each(phones, between):
    page = at_the_table(phones, MIRA)
    tap(page, "Jumping", "link")
    expect(page.locator("[name=drop]")).to_have_value("40")
    load_dice(page, "32222 22222 7777 22")
    tap(page, "Roll")
    expect(page.locator(".result")).to_contain_text("Mira takes 2 bashing")
    expect(status(page)).not_to_contain_text("Hurt")
    between(page)
    tap(page, "Apply to Mira")
    between(page)
    expect(status(page)).to_contain_text("Hurt (−1)")
    expect(page.locator("#apply")).to_have_count(0)

    find(page, "climb")
    unfold(page, "How this is worked out")
    expect(page.locator("#working")).to_contain_text("Hurt −1")
    load_dice(page, "7777" * 3)
    tap(page, "Roll")
    expect(page.locator(".throws li").first.locator(".die")).to_have_count(4)

    home(page)
    tap(page, "Heal Mira")
    tap(page, "Apply to Mira")
    between(page)
    expect(status(page)).to_have_text("Bruised · Willpower 5/5 · Blood 6/10")
    tap(page, "Undo")
    expect(status(page)).to_have_text("Hurt (−1) · Willpower 5/5 · Blood 7/10")

    tap(page, "Log", "link")
    between(page)
    page.locator(".log > li", has_text="Jumping").get_by_role("button", name="Undo").click()
    home(page)
    expect(page.locator("#level")).to_have_text("Unhurt")


@with_and_without_reloads
def test_a_ghoul_is_shot_and_a_nova_falls_from_a_tower(phones, between):
    page = at_the_table(phones, MIRA, UPDRAFT)
    tap(page, "Attack", "link")
    choose(page, "Choose an opponent", "Ghoul")
    load_dice(page, "77222 777722 722")
    tap(page, "Roll")
    tap(page, "Apply to Ghoul")
    between(page)
    assert values(page)["levels"] == "3"
    expect(status(page, "opp")).to_contain_text("Injured (−1)")
    tap(page, "Characters", "link")
    expect(page.locator("section", has_text="The party")).not_to_contain_text("Ghoul")

    move_to(page, "nova/")
    tap(page, "Falling", "link")
    page.fill("[name=height]", "325")
    load_dice(page, "88" + "2" * 10)
    tap(page, "Roll")
    tap(page, "Apply to Updraft")
    between(page)
    status(page).click()
    expect(page.locator(".boxes [data-mark=bashing]")).to_have_count(7)
    expect(page.locator(".boxes [data-mark=lethal]")).to_have_count(1)
    expect(page.locator("#level")).to_have_text("Hurt (−2)")


def test_someones_link_changes_nothing_until_asked_and_then_once_in_any_tab(phones):
    link = "vampire/falling/?height=40&name=Mira&rolled=777722"
    page = at_the_table(phones, MIRA)
    stored = page.evaluate("JSON.stringify(localStorage)")
    page.goto(phones.host.url + link)
    wait_ready(page)
    assert page.evaluate("JSON.stringify(localStorage)") == stored
    other = page.context.new_page()
    other.goto(settled_address(page))
    wait_ready(other)
    tap(page, "Apply to Mira")
    expect(other.locator("#apply")).to_have_count(0)
    expect(other.locator(".effects")).to_contain_text("Now: Hurt")


def test_a_box_is_marked_with_each_kind_of_wound(phones):
    page = at_the_table(phones, MIRA, address="characters/?id=mira")
    tap(page, "Unhurt")
    for mark in ("bashing", "lethal", "aggravated"):
        page.click(f"#more-{mark}")
        expect(page.locator("#box-0")).to_have_accessible_name(f"Bruised: {mark}")
