"""Between a page's first answer and the arrival of the rest of the bytecode."""

import re

import pytest
from playwright.sync_api import expect

from e2e.hosting import hosted, in_pyodide, wait_answer, wait_ready
from e2e.player import chance, tap, values

LINK = "vampire/jumping/?strength=3&athletics=2&running=1&gap=12"
REST = "**/rest.pack"
NOTE_PACKS = """
const [realFetch, asked] = [fetch, (window.askedEarly = [])];
window.fetch = (url, options) => {
  if (document.documentElement.dataset.engine !== "ready") asked.push(String(url));
  return realFetch(url, options);
};"""


def without_the_rest(phones, address):
    """The page with its answer on show, and what lets the rest through."""
    page, held = phones.blank(), []

    def hold(route):
        held.append(route)

    def let_through():
        held[0].continue_()

    page.route(REST, hold)
    with page.expect_request(REST, timeout=90_000):
        page.goto(phones.host.url + address)
    wait_answer(page)
    return page, let_through


@pytest.mark.parametrize("address", [f"{LINK}#answer=53%25", "", "nova/fight/"])
def test_a_first_answer_waits_only_for_its_own_packs(phones, address):
    page = phones.blank()
    page.add_init_script(NOTE_PACKS)
    page.goto(phones.host.url + address)
    wait_ready(page)
    early = re.findall(r"engine-\w+/(\w+)\.pack", " ".join(page.evaluate("askedEarly")))
    assert sorted(early) == page.get_attribute("script[data-packs]", "data-packs").split()
    assert not {"rest", "table"} & set(early)


def test_inputs_are_answered_at_once_and_a_tap_waits_its_turn(phones):
    page, let_through = without_the_rest(phones, LINK)
    page.fill("[name=strength]", "5")
    assert values(page)["pool"] == "7"
    tap(page, "Roll")
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    page.wait_for_timeout(500)
    tap(page, "Roll")
    let_through()
    wait_ready(page)
    expect(page.locator(".verdict")).to_be_visible()
    rolls = "import dramatics.browser.handlers as h; str(len([*h.app.journal.newest('throws')]))"
    assert in_pyodide(page, rolls) == 1


def test_of_two_links_that_wait_the_later_is_followed(phones):
    page, let_through = without_the_rest(phones, "vampire/")
    for feat in ("jumping", "lifting"):
        page.locator(f"main a[href*='vampire/{feat}/']").first.click()
    let_through()
    expect(page.locator("h1")).to_have_text("Lifting")


def test_a_first_answer_that_needs_more_than_its_pages_packs_gets_it(phones):
    page = phones.blank()
    page.add_init_script(NOTE_PACKS)
    page.goto(f"{phones.host.url}{LINK}&dice=10,3,2,4,7")
    wait_ready(page)
    expect(page.locator(".throws .die")).to_have_count(5)
    early = [url.rpartition("/")[2] for url in page.evaluate("askedEarly")]
    own = page.get_attribute("script[data-packs]", "data-packs").split()
    assert len([name for name in early if re.fullmatch(r"\w+\.pack", name)]) > len(own)
    assert "table.pack" not in early


@pytest.mark.parametrize("trouble", ["could not be downloaded", "arrived damaged"])
def test_if_the_rest_fails_the_page_says_so_answers_on_and_recovers(phones, site, trouble):
    with hosted(site, max_age=0) as host:
        if "damaged" in trouble:
            host.tampered = lambda file: b"<h1>Sign in</h1>" if file.name == "rest.pack" else None
        else:
            host.unreachable = lambda path: path.endswith("rest.pack")
        page = phones.blank()
        page.goto(host.url + LINK)
        expect(page.get_by_role("alert")).to_contain_text(trouble, timeout=90_000)
        tap(page, "Roll")
        page.fill("[name=gap]", "8")
        expect(chance(page)).not_to_have_text("53%")
        wait_answer(page)
        host.tampered, host.unreachable = lambda _: None, lambda _: False
        with page.expect_event("load"):
            tap(page, "Try again")
        wait_ready(page)
        expect(page.locator("[name=gap]")).to_have_value("8")
        tap(page, "Roll")
        expect(page.locator(".verdict")).to_be_visible()
    phones.complaints.clear()
