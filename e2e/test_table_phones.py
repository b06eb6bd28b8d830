"""A live table in the whole app, on phones that go offline or have another release."""

import pytest
from playwright.sync_api import expect

from e2e import released
from e2e.hosting import hosted, in_pyodide, move_to, wait_offline_copy
from e2e.player import MIRA, at_the_table, load_dice, reload, tap
from e2e.seating import (
    CUT_STORAGE,
    agreed,
    answer,
    ask_for_perception,
    is_,
    join,
    open_table,
    take_seat,
)
from e2e.stand_in import StandIn

SHEET = "Name: Mira\nStrength 3\nPerception 3\nAlertness 2"
TO_THE_FOOT = "scrollTo(0, document.body.scrollHeight)"
# In words that both releases have.
HER_SHEET = """
import json
from dramatics.browser.handlers import app
from dramatics.chronicle.characters import CHARACTERS
app.catch_up()
json.dumps([[sheet.id, sheet.wounds.bashing] for sheet in CHARACTERS.all(app.journal)])
"""
needs_the_release = pytest.mark.skipif(not released.in_history(), reason=released.ABSENT)


@pytest.fixture
def relay():
    with StandIn() as relay:
        yield relay


@pytest.fixture
def old(site):
    """A host with the last release. `update(page)` gives it this one, and reloads the page."""

    def update(page):
        host.site = site
        reload(page)

    with hosted(released.released_site(released.LATEST), max_age=0) as host:
        host.update = update
        yield host


def wound(page):
    ((key, box),) = in_pyodide(page, HER_SHEET)
    move_to(page, f"characters/?id={key}")
    page.click(f"#box-{box}")


def has_wounds(page, boxes):
    for _ in range(100):
        if (found := [wounds for _, wounds in in_pyodide(page, HER_SHEET)]) == [boxes]:
            return
        page.wait_for_timeout(200)
    raise AssertionError(found)


def test_a_roll_tapped_after_a_reload_with_no_network_is_kept_and_sent(phones, site, relay):
    storyteller = at_the_table(phones, MIRA)
    link = open_table(storyteller, relay)
    with hosted(site, max_age=0) as host:
        # She has the offline copy and has never seen a table, when a new release replaces the site.
        mira = phones.open(host.url, service_workers="allow")
        wait_offline_copy(mira)
        host.unreachable = lambda _: True
        join(mira, link.replace(phones.host.url, host.url))
        take_seat(mira, storyteller, "Mira")
        mira.evaluate(CUT_STORAGE)
        ask_for_perception(storyteller)
        expect(mira.locator(".called")).to_contain_text("roll Perception")

        mira.context.set_offline(True)
        reload(mira)
        answer(mira)
        for _ in range(2):
            expect(mira.locator(".called")).to_contain_text("this phone is offline")
            is_(mira, "offline")
            reload(mira)
        mira.context.set_offline(False)
        expect(storyteller.locator(".call")).to_contain_text("1 of 1 rolled")
        agreed([storyteller, mira], lambda shown: len(shown["rolls"]) == 1)


def test_a_dodge_tapped_after_a_reload_with_no_network_is_kept_and_sent(phones, relay):
    storyteller = at_the_table(phones, MIRA)
    link = open_table(storyteller, relay)
    mira = phones.open(phones.host.url, service_workers="allow")
    wait_offline_copy(mira)
    join(mira, link)
    take_seat(mira, storyteller, "Mira")
    move_to(storyteller, "fight/")
    for name in ("New Vampire fight", "Add foes", "Ghoul"):
        tap(storyteller, name)
    load_dice(storyteller, "1 0" + "9" * 40)  # the ghoul acts first
    tap(storyteller, "Roll initiative")
    tap(storyteller, "Roll")
    expect(mira.locator(".called")).to_contain_text("Ghoul 1 attacks Mira")

    mira.context.set_offline(True)
    reload(mira)
    tap(mira, "Dodges")
    for _ in range(2):
        expect(mira.locator(".called")).to_contain_text("this phone is offline")
        reload(mira)
    expect(storyteller.locator(".last")).not_to_contain_text("Mira dodges")
    mira.context.set_offline(False)
    expect(storyteller.locator(".last")).to_contain_text("(Mira dodges)")
    expect(mira.locator(".called")).to_have_count(0)


def test_what_waits_for_an_answer_is_in_sight_at_the_foot_of_a_page(phones, relay):
    storyteller, mira = at_the_table(phones, MIRA), phones.blank()
    join(mira, open_table(storyteller, relay))
    storyteller.evaluate(TO_THE_FOOT)
    tap(mira, "Mira")
    accept = storyteller.get_by_role("button", name="Accept")
    expect(accept).to_be_in_viewport(ratio=1)
    accept.click()
    tap(mira, "Go to the game", "link")
    expect(mira.get_by_role("heading", name="Mira", exact=True)).to_be_visible()
    mira.evaluate(TO_THE_FOOT)
    ask_for_perception(storyteller)
    expect(mira.locator(".called")).to_be_in_viewport(ratio=1)
    assert mira.evaluate("scrollY > innerHeight")


@needs_the_release
def test_a_storyteller_on_the_last_release_never_referees_from_stale_sheets(phones, old, relay):
    storyteller, mira = phones.open(old.url + "import/"), phones.blank()
    storyteller.fill("[name=sheet]", SHEET)
    tap(storyteller, "Save to my roster")
    join(mira, open_table(storyteller, relay).replace(old.url, phones.host.url))
    take_seat(mira, storyteller, "Mira")
    expect(mira.locator("#strip")).to_contain_text("Storyteller’s phone has an older release")
    wound(storyteller)
    has_wounds(mira, 1)
    ask_for_perception(storyteller)
    answer(mira)
    expect(storyteller.locator(".call")).to_contain_text("1 of 1 rolled")

    # Her wound is in a format that the old phone skips, so her next roll must wait for its update.
    wound(mira)
    expect(storyteller.locator("#strip")).to_contain_text("newer release")
    ask_for_perception(storyteller)
    answer(mira)
    expect(mira.locator(".called")).to_contain_text("Waiting for the Storyteller’s phone")
    is_(mira, "live")
    reload(storyteller)
    is_(storyteller, "live")
    has_wounds(storyteller, 1)
    expect(storyteller.locator(".call").first).to_contain_text("0 of 1 rolled")

    old.update(storyteller)
    agreed([storyteller, mira], lambda shown: len(shown["rolls"]) == 2)
    has_wounds(storyteller, 2)
    for page in (storyteller, mira):
        expect(page.locator("#strip")).not_to_contain_text("release")


@needs_the_release
def test_a_player_on_the_last_release_is_heard_and_catches_up_on_updating(phones, site, old, relay):
    storyteller, mira = phones.open(old.url + "import/"), phones.blank()
    storyteller.fill("[name=sheet]", SHEET)
    tap(storyteller, "Save to my roster")
    with hosted(old.site, max_age=0) as hers:
        link = open_table(storyteller, relay).replace(old.url, hers.url)
        join(mira, link)
        take_seat(mira, storyteller, "Mira")
        ask_for_perception(storyteller)
        expect(mira.locator(".called")).to_contain_text("roll Perception")
        old.update(storyteller)
        late = phones.blank()
        join(late, link)
        wound(mira)
        has_wounds(storyteller, 1)
        answer(mira)
        expect(mira.locator("#strip")).to_contain_text("newer release")
        wound(storyteller)
        hers.site = site
        for page in (mira, late):
            reload(page)
            has_wounds(page, 2)
            expect(page.locator("#strip")).not_to_contain_text("release")
        agreed([storyteller, mira, late], lambda shown: len(shown["rolls"]) == 1)
