"""Before Python is up, and when it cannot come up."""

import re
import time

import pytest
from playwright.sync_api import expect

from e2e.hosting import WatchedHandler, chromium_path, hosted, wait_offline_copy, wait_ready
from e2e.player import chance, tap, unfold, values

LINK = "vampire/jumping/?strength=3&running=yes&gap=12"
BLOCK_STORAGE = """
const blocked = { configurable: true, get() { throw new DOMException("", "SecurityError"); } };
for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
  Object.defineProperty(window, name, blocked);
}
Object.defineProperty(navigator, "serviceWorker", blocked);
"""


def held_back(page, host):
    """Open the link with Python's download held up. Returns what lets it through."""
    held = []

    def hold(route):
        held.append(route)

    page.route("**/*.wasm", hold)
    page.goto(host.url + LINK)
    expect(page.locator("#loading")).to_contain_text(re.compile(r"Downloading: [1-9]"))
    page.wait_for_timeout(500)
    return held[0].continue_


def test_the_form_works_while_python_loads_and_nothing_typed_is_lost(phones):
    page = phones.blank()
    let_through = held_back(page, phones.host)
    assert values(page) == {}
    expect(page.locator("[name=strength]")).to_have_value("3")
    expect(page.locator("[name=running][value='1']")).to_be_checked()
    page.locator("#field-athletics .dots i").nth(3).click()
    tap(page, "Roll")
    page.fill("[name=gap]", "2")
    let_through()
    wait_ready(page)
    expect(page.locator(".verdict")).to_be_visible()
    page.keyboard.type("0")
    assert (values(page)["pool"], values(page)["needed"]) == ("7", "6")


@pytest.mark.parametrize(
    "file", ["*.wasm", "app.pack", "python_stdlib*", "core-*.js", "pyodide.asm.mjs"]
)
def test_a_failed_download_says_so_and_a_retry_keeps_the_inputs(phones, file):
    page = phones.blank()
    page.route(f"**/{file}", lambda route: route.abort())
    page.goto(phones.host.url + LINK)
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.get_by_role("alert")).to_contain_text("could not be downloaded")
    page.fill("[name=gap]", "8")
    unfold(page, "The rule")
    expect(page.get_by_text("after a run-up")).to_be_visible()
    page.unroute_all()
    with page.expect_event("load"):
        tap(page, "Try again")
    wait_ready(page)
    assert (values(page)["pool"], values(page)["needed"]) == ("5", "3")
    phones.complaints.clear()


class PausingHandler(WatchedHandler):
    """Stops for a second in the middle of the progress bar's markup."""

    def send_file(self, status, file):
        del self.headers["Accept-Encoding"]
        super().send_file(status, file)

    def send_body(self, body):
        before, mark, after = body.partition(b"<progress")
        self.wfile.write(before)
        if mark:
            time.sleep(1)
        self.wfile.write(mark + after)


def test_downloads_may_arrive_while_the_page_is_half_parsed(phones, site):
    with hosted(site, handler=PausingHandler) as host:
        assert values(phones.open(host.url + LINK))["pool"] == "5"


def sign_in_page(_):
    return b"<!doctype html><h1>Welcome to the hotel</h1>"


def one_bit_wrong(body):
    return body[:-100] + bytes([body[-100] ^ 1]) + body[-99:]


@pytest.mark.parametrize(
    ("files", "damage", "retry"),
    [
        ("*.wasm", sign_in_page, "button"),
        ("*.wasm", one_bit_wrong, "reload"),
        ("python_stdlib*", one_bit_wrong, "button"),
        ("app.pack", lambda body: body[:1000], "reload"),
        ("main.py", sign_in_page, "button"),
        ("pyodide.asm.mjs", sign_in_page, "reload"),
        ("assets/py*/*", sign_in_page, "button"),
    ],
)
def test_a_damaged_download_says_so_at_once_and_is_not_kept(phones, site, files, damage, retry):
    with hosted(site) as host:
        host.tampered = lambda file: damage(file.read_bytes()) if file.match(files) else None
        page = phones.blank(service_workers="allow")
        page.goto(host.url + LINK)
        expect(page.get_by_role("alert")).to_contain_text("arrived damaged")
        expect(page.locator("html")).to_have_attribute("data-engine", "failed")
        page.wait_for_load_state("networkidle")
        host.tampered = lambda _: None
        with page.expect_event("load"):
            tap(page, "Try again") if retry == "button" else page.reload()
        wait_ready(page)
        expect(page.locator("[name=gap]")).to_have_value("12")
    phones.complaints.clear()


ROT = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("precache"));
    const copy = await caches.open(name);
    const wasm = (await copy.keys()).find(({ url }) => url.endsWith(".wasm"));
    const { headers } = await copy.match(wasm);
    await copy.put(wasm, new Response("rot", { headers }));
}"""


def empty_the_http_cache(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def test_a_file_that_rots_in_the_offline_copy_is_replaced(phones):
    page = phones.open(LINK, service_workers="allow")
    wait_offline_copy(page)
    page.evaluate(ROT)
    empty_the_http_cache(page)
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("arrived damaged")
    with page.expect_event("load"):
        tap(page, "Try again")
    wait_ready(page)


@pytest.fixture
def visited(browser, site, tmp_path):
    """With a profile on disk, because a private window's HTTP cache takes nothing large."""
    launch = browser.browser_type.launch_persistent_context
    with (
        hosted(site, max_age=0) as host,
        launch(tmp_path, executable_path=chromium_path()) as phone,
    ):
        page = phone.new_page()
        page.goto(host.url + LINK)
        wait_offline_copy(page)
        yield page, host


@pytest.mark.parametrize("lose", [empty_the_http_cache, lambda page: page.evaluate(ROT)])
def test_a_return_starts_from_either_copy_of_python_without_the_host(visited, lose):
    page, host = visited
    lose(page)
    host.unreachable = lambda _: True
    page.reload()
    wait_ready(page)
    expect(chance(page)).to_have_text("53%")


def test_a_wrong_python_in_the_http_cache_is_replaced(visited, site):
    page, host = visited
    (wasm,) = site.rglob("*.wasm")
    host.tampered = lambda file: b"rot" if file == wasm else None
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.setBypassServiceWorker", {"bypass": True})
    fetch = "async (url) => (await fetch(url, { cache: 'reload' })).text()"
    assert page.evaluate(fetch, host.url + wasm.relative_to(site).as_posix()) == "rot"
    session.send("Network.setBypassServiceWorker", {"bypass": False})
    host.tampered = lambda _: None
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("arrived damaged")
    with page.expect_event("load"):
        tap(page, "Try again")
    wait_ready(page)


def test_a_stalled_download_says_so_and_may_still_finish(phones):
    page = phones.blank()
    page.clock.install()
    let_through = held_back(page, phones.host)
    page.clock.fast_forward(25_000)
    expect(page.get_by_role("alert")).to_contain_text("stalled")
    let_through()
    expect(page.locator("html")).to_have_attribute("data-engine", "ready", timeout=60_000)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_browser_that_is_too_old_is_told(phones):
    page = phones.blank()
    page.add_init_script("delete window.WebAssembly")
    page.goto(phones.host.url + LINK)
    expect(page.get_by_role("alert")).to_contain_text("too old")


def test_the_rule_and_its_chart_need_no_javascript(phones):
    page = phones.blank(java_script_enabled=False)
    page.goto(phones.host.url + "vampire/driving/")
    unfold(page, "The rule, and its chart")
    expect(page.get_by_role("row", name="Formula One Racer")).to_be_visible()
    expect(chance(page)).to_be_visible()


def test_with_storage_blocked_the_calculators_carry_on(phones):
    page = phones.blank(service_workers="allow")
    page.add_init_script(BLOCK_STORAGE)
    page.goto(phones.host.url + LINK)
    wait_ready(page)
    tap(page, "Roll")
    expect(page.locator(".verdict")).to_be_visible()
    expect(page.get_by_role("alert")).to_contain_text("storage is blocked")


def test_the_policy_forbids_other_origins(phones):
    page = phones.open()
    blocked = page.evaluate(
        """() => new Promise((done) => {
            addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
            const sameHostOtherOrigin = location.href.replace("127.0.0.1", "localhost");
            fetch(sameHostOtherOrigin).then(() => done("fetched"), () => {});
        })"""
    )
    assert blocked == "connect-src"
    phones.complaints.clear()
