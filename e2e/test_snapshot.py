"""Return visits, which restore Python's memory instead of starting it."""

import pytest
from playwright.sync_api import expect

from e2e.hosting import in_pyodide, move_to, wait_ready, wait_snapshot
from e2e.player import chance, tap

LINK = "vampire/jumping/?strength=3&athletics=2&running=1&gap=12"
SPOIL = """async (keep) => {
    const shelf = await caches.open(`dramatics-snapshot-${dramatics.site}`);
    const [key] = await shelf.keys();
    const bytes = new Uint8Array(await (await shelf.match(key)).arrayBuffer());
    await shelf.put(key, new Response(bytes.fill(0, keep)));
}"""


def restored(page):
    return in_pyodide(page, "import json, sys; json.dumps('everything' in sys.modules)")


def visit(page, address):
    page.goto(address)
    wait_ready(page)


@pytest.fixture
def returning(phones):
    page = phones.open(service_workers="allow")
    wait_snapshot(page)
    assert not restored(page)
    return page


def test_a_restored_python_has_fresh_dice_and_the_present_time(returning, host):
    page, throws = returning, set()
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Kathmandu"})
    for _ in range(2):
        visit(page, host.url + "vampire/roll/?pool=30")
        assert restored(page)
        tap(page, "Roll")
        expect(page.locator(".throws .die")).to_have_count(30)
        throws.add(tuple(page.locator(".throws .die").all_inner_texts()))
    assert len(throws) == 2
    held = "import pyodide_js; str(pyodide_js._api.config._loadSnapshot.byteLength)"
    assert in_pyodide(page, held) == 0
    clock = "import json, time; json.dumps([time.time(), time.localtime().tm_gmtoff])"
    now, offset = in_pyodide(page, clock)
    assert now == pytest.approx(page.evaluate("Date.now() / 1000"), abs=60)
    assert offset == (5 * 60 + 45) * 60
    move_to(page, "nova/lifting/?strength=3")
    expect(page.locator("[data-key=lift]")).to_have_attribute("value", "250")


@pytest.mark.parametrize("intact_bytes", [0, 100_000])
def test_a_damaged_snapshot_gives_way_to_the_ordinary_start(returning, host, phones, intact_bytes):
    page = returning
    page.evaluate(SPOIL, intact_bytes)
    visit(page, host.url + LINK)
    expect(chance(page)).to_have_text("53%")
    assert not restored(page)
    phones.complaints.clear()
    visit(page, host.url + LINK)  # with no second failure
    assert not restored(page)
