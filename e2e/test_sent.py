"""What a page shows before Python starts: the sender's answer, or the last screen."""

import threading
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.chronicle.journal.host import Host
from dramatics.screens.results.sent import LONGEST_FRAGMENT, shared_link
from dramatics.screens.routes import new_app
from dramatics.solve import solve
from e2e.hosting import move_to, wait_ready
from e2e.player import rows_on, store_on, tap

JUMP = "vampire/jumping/?strength=3&running=1&gap=12"
FALL = "vampire/falling/?height=40&name=Mira&rolled=999911"
KEPT = """async ([which, words]) => {
    for (let waited = 0; waited < 150; waited++) {
        const kept = await caches.match(`${dramatics.site}screens/${which}`);
        if (kept && (await kept.json()).markup.includes(words)) return;
        await new Promise((done) => setTimeout(done, 100));
    }
    throw new Error(`No ${which} screen was kept`);
}"""


@contextmanager
def engine_held(host, *, then_fails=False):
    """The host keeps the runtime back until the block ends."""
    released = threading.Event()
    host.unreachable = lambda path: path.endswith(".wasm") and released.wait(60) and then_fails
    try:
        yield
    finally:
        released.set()


@pytest.fixture(autouse=True)
def _whole_host(host):
    yield
    host.unreachable = lambda _path: False


def opened(phones, address, page=None):
    page = page or phones.blank()
    page.route("**/*.wasm", lambda route: route.continue_())  # which turns the HTTP cache off
    page.goto(phones.host.url + address)
    return page


def with_party(phones):
    app = new_app(Host(), "/")
    traits = {"strength": 3, "stamina": 2, "blood": 7, "willpower": 5}
    characters.add(app.journal, [Character("m", "Mira", "vampire", traits)])
    page = phones.blank()
    store_on(page, app)
    return page


def test_a_shared_roll_shows_at_once_and_the_engine_then_agrees(phones):
    sender = phones.open(JUMP)
    tap(sender, "Roll")
    verdict = sender.locator(".verdict").inner_text().replace("\u00a0", " ")
    faces = " ".join(sender.locator(".die").all_inner_texts()[:5])
    tap(sender, "Share")
    link = sender.get_by_label("The link", exact=True).input_value()
    with engine_held(phones.host):
        page = opened(phones, link.removeprefix(phones.host.url))
        sent = page.locator("[data-sent]")
        for words in ("sender", "Not yet checked", verdict, faces, "53% to clear 12 ft"):
            expect(sent).to_contain_text(words)
        expect(sent).to_be_in_viewport()
        expect(page.locator("[data-key]")).to_have_count(0)
    wait_ready(page)
    expect(sent).to_have_count(0)
    expect(page.locator(".verdict")).to_have_text(verdict)
    expect(page.locator("#toast")).to_be_empty()
    assert (page.url, rows_on(page)) == (link, [])
    page.locator("[name=gap]").fill("13")
    page.wait_for_url(lambda url: "gap=13" in url and "#" not in url)


def test_the_senders_answer_is_on_the_page_before_the_rest_is_parsed(phones):
    page = phones.blank()
    page.add_init_script(
        """document.addEventListener("readystatechange", () => {
            window.early ??= document.querySelector("#answer > [data-sent]")?.textContent ?? "";
        });"""
    )
    with engine_held(phones.host):
        opened(phones, shared_link(solve(JUMP)), page)
        assert "53% to clear 12 ft" in page.evaluate("early")


def test_an_edited_fragment_is_only_text_and_the_engine_says_that_it_differs(phones):
    forged = '<img src="x"><data data-key="chance">99%</data>'
    with engine_held(phones.host):
        page = opened(phones, f"{JUMP}#{urlencode({'answer': forged + 'W' * 500, 'gap': 1})}")
        expect(page.locator("[data-sent]")).to_contain_text(forged)
        expect(page.locator("img, [data-key]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    wait_ready(page)
    expect(page.locator("[data-key=chance]")).to_have_text("53%")
    expect(page.locator("#toast")).to_contain_text("differs")
    toast, dock = (page.locator(part).bounding_box() for part in ("#toast", "#answer"))
    assert toast["y"] + toast["height"] <= dock["y"]


def test_the_senders_answer_stays_unchecked_if_the_engine_fails(phones):
    with engine_held(phones.host, then_fails=True):
        page = opened(phones, shared_link(solve(JUMP)))
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.locator("[data-sent]")).to_be_visible()
    expect(page.locator("[data-sent]")).to_contain_text("Not yet checked.53% to clear 12 ft")
    expect(page.locator("#roll")).to_be_hidden()


def test_an_input_changed_before_the_engine_is_ready_drops_the_senders_answer(phones):
    with engine_held(phones.host):
        page = opened(phones, shared_link(solve(JUMP)))
        expect(page.locator("[data-sent]")).to_be_visible()
        page.locator("[name=gap]").fill("8")
        expect(page.locator("[data-sent]")).to_have_count(0)
        assert "#" not in page.url
    wait_ready(page)
    expect(page.locator(".headline").last).to_contain_text("to clear 8")
    expect(page.locator("#toast")).to_be_empty()


def test_a_fragment_is_shown_up_to_its_limit_and_no_further(phones):
    longest = "answer=".ljust(LONGEST_FRAGMENT, "9")
    with engine_held(phones.host):
        expect(opened(phones, f"{JUMP}#{longest}").locator("[data-sent]")).to_be_visible()
        page = opened(phones, f"{JUMP}#{longest}9")
        expect(page.get_by_text("Working it out")).to_be_visible()
        expect(page.locator("[data-sent]")).to_have_count(0)


def test_a_return_shows_the_last_screen_but_never_for_another_link(phones):
    page = opened(phones, JUMP)
    wait_ready(page)
    page.evaluate(KEPT, ["last", "53%"])
    assert not rows_on(page)
    with engine_held(phones.host):
        other = opened(phones, JUMP.replace("12", "20"), page.context.new_page())
        page.reload()
        expect(page.locator("#answer")).to_contain_text("Not yet checked")
        expect(page.locator("#verdict")).to_contain_text("53% to clear 12", use_inner_text=True)
        expect(page.locator("[data-key]")).to_have_count(0)
        expect(other.get_by_text("Working it out")).to_be_visible()
        expect(other.locator("#verdict")).to_be_empty()
        other.close()
        page.locator("[name=gap]").fill("8")
        expect(page.locator("#verdict")).to_be_empty()
    wait_ready(page)
    expect(page.locator("#verdict")).to_contain_text("to clear 8")
    expect(page.locator("[data-last-screen], .provisional")).to_have_count(0)


def test_a_return_shows_the_party_as_it_now_stands_or_not_at_all(phones):
    page = opened(phones, "", with_party(phones))
    wait_ready(page)
    before = page.locator("#condition").inner_html()
    page.evaluate(KEPT, ["home", "Mira"])
    move_to(page, FALL)
    tap(page, "Apply to Mira")
    page.evaluate(KEPT, ["last", "Undo"])
    with engine_held(phones.host):
        opened(phones, "", page)
        expect(page.locator("[data-last-screen]")).to_be_in_viewport()
        early = page.locator("#condition").inner_html()
    wait_ready(page)
    assert before != early == page.locator("#condition").inner_html()

    page.evaluate("localStorage.setItem('dramatics:characters', '[]')")
    with engine_held(phones.host):
        page.reload()
        page.wait_for_timeout(500)
        expect(page.locator("#condition, [data-last-screen]")).to_have_count(0)


def test_a_sheet_shown_on_return_cannot_be_changed_until_the_engine_is_ready(phones):
    page = opened(phones, "characters/?edit=m", with_party(phones))
    wait_ready(page)
    page.evaluate(KEPT, ["last", "Mira"])
    box = page.locator("#main input").first
    with engine_held(phones.host):
        page.reload()
        expect(page.locator("[data-last-screen]")).to_be_in_viewport()
        expect(box).to_be_disabled()
    wait_ready(page)
    expect(box).to_be_enabled()
