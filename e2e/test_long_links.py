"""Long inputs travel in the fragment, which the host never sees."""

from playwright.sync_api import expect

from dramatics.inputs.link import LONGEST_QUERY, Link
from e2e.hosting import wait_ready
from e2e.player import tap
from tests.results.test_long_links import long_scene
from tests.tabs import table


def test_a_long_scene_is_opened_played_on_and_reloaded(phones):
    tab = long_scene(table())
    page = phones.blank()
    page.goto(f"{phones.host.url}{tab.shared()}&other=kept")
    wait_ready(page)
    standing = page.locator("#result .verdict")
    before = standing.inner_text()
    assert "left" in before
    assert "&answer=" in page.url
    expect(page.locator("#toast")).to_be_empty()

    page.locator("#roll").click()
    expect(standing).not_to_have_text(before)
    after = standing.inner_text()
    page.wait_for_url(lambda url: "answer=" not in url)
    query, _, fragment = page.url.partition("#")
    assert len(query) < LONGEST_QUERY
    assert [part.partition("=")[0] for part in fragment.split("&")] == ["in.scene", "other"]
    page.reload()
    wait_ready(page)
    expect(standing).to_have_text(after)

    tap(page, "Share")
    shared = page.get_by_label("The link", exact=True).input_value()
    assert Link.read(shared).get("scene") == Link.read(page.url).get("scene")
    assert all("scene=" not in path for path, _ in phones.host.sent)
