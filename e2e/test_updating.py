"""From the released site to this one, with its offline copy, snapshot and storage in place."""

import pytest
from playwright.sync_api import expect

from e2e import released
from e2e.hosting import hosted, in_pyodide, move_to, wait_ready, wait_snapshot
from e2e.player import tap, unfold

SHEET = "Name: Odile Marchetti\nStrength ●●●●○\nDexterity ●●●○○\nAthletics ●●○○○"
RESTORED = "import json, sys; json.dumps('everything' in sys.modules)"


def release_of(page):
    return page.locator("script[src$='main.js']").get_attribute("src").split("/")[-2]


def sees_her_things(page, rolled):
    move_to(page, "characters/")
    page.locator("main").get_by_role("link", name="Odile Marchetti").first.click()
    expect(page.locator("h1")).to_have_text("Odile Marchetti")
    for edit in page.locator("main").get_by_role("link", name="Edit", exact=True).all():
        edit.click()  # an earlier release has only the form
    expect(page.locator("[name=name]")).to_be_visible()
    if not page.locator("[name=strength]").is_visible():
        unfold(page, "Attributes")
    if not page.locator("[name=athletics]").is_visible():
        unfold(page, "Talents")
    for trait, dots in (("strength", "4"), ("dexterity", "3"), ("athletics", "2")):
        expect(page.locator(f"[name={trait}]")).to_have_value(dots)
    move_to(page, "log/")
    expect(page.locator("main")).to_contain_text("over the wall")
    assert page.locator("main .die").all_text_contents() == rolled


@pytest.mark.skipif(not released.in_history(), reason=released.ABSENT)
@pytest.mark.parametrize("release", [released.FIRST, released.LATEST])
def test_the_released_site_offers_this_one_and_nothing_is_lost(phones, site, release):
    with hosted(released.released_site(release)) as host:
        page = phones.open(host.url + "import/", service_workers="allow")
        page.fill("[name=sheet]", SHEET)
        tap(page, "Save to my roster")
        move_to(page, "")
        page.fill("[name=q]", "7 6 # over the wall")
        page.keyboard.press("Enter")
        expect(page.locator(".die")).to_have_count(7)
        rolled = page.locator(".die").all_text_contents()
        wait_snapshot(page)
        old = release_of(page)

        # She comes back after the update: the old release still runs, and offers the new one.
        host.site = site
        page.goto(host.url + "vampire/jumping/?strength=3")
        wait_ready(page)
        assert (release_of(page), in_pyodide(page, RESTORED)) == (old, True)
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.get_by_text("A new version is ready")).to_be_visible(timeout=60_000)
        page.fill("[name=gap]", "17")
        with page.expect_event("load"):
            tap(page, "Reload")
        wait_ready(page)
        assert release_of(page) != old
        assert not in_pyodide(page, RESTORED)
        expect(page.get_by_text("A new version is ready")).to_be_hidden()
        expect(page.locator("[name=gap]")).to_have_value("17")
        sees_her_things(page, rolled)

        # And again with no network, from the new release's own snapshot.
        wait_snapshot(page)
        host.unreachable = lambda _: True
        page.goto(host.url)
        wait_ready(page)
        assert in_pyodide(page, RESTORED)
        sees_her_things(page, rolled)
