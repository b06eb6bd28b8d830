"""WebKitGTK, our stand-in for Safari."""

import os
import shutil
import subprocess
from glob import glob

import pytest
from playwright.sync_api import expect
from selenium.common import WebDriverException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from e2e import seating
from e2e.hosting import move_to, wait_ready
from e2e.player import MIRA, at_the_table, tap
from e2e.relays import SdkRelay


@pytest.fixture
def webkit():
    driver, browsers = shutil.which("WebKitWebDriver"), glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")  # noqa: PTH207
    if not (driver and browsers and shutil.which("Xvfb")):
        give_up = pytest.fail if os.environ.get("DRAMATICS_NEED_WEBKIT") else pytest.skip
        give_up("WebKit is absent: install the webkit2gtk-driver and xvfb packages to run this.")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            options = WebKitGTKOptions()
            options.binary_location = browsers[0]
            options.add_argument("--automation")
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            with WebKitGTK(options, WebKitGTKService(driver, env=os.environ | display)) as browser:
                yield browser
        finally:
            screen.terminate()


def test_start_answer_change_and_roll(webkit, host):
    def find(selector):
        return webkit.find_element(By.CSS_SELECTOR, selector)

    wait = WebDriverWait(webkit, 120)
    webkit.get(host.url + "vampire/jumping/?strength=3&athletics=2&running=1&gap=12")
    wait.until(lambda _: find("html").get_attribute("data-engine") != "loading")
    assert find("[data-key=chance]").text == "53%"
    find("[name=gap]").send_keys("0")
    wait.until(lambda _: find("[data-key=needed]").text == "31")
    find("#roll").click()
    assert len(find(".throws li").find_elements(By.CSS_SELECTOR, ".die")) == 5


def test_a_roll_an_apply_and_a_reload(webkit, host):
    def find(selector):
        return wait.until(lambda _: webkit.find_element(By.CSS_SELECTOR, selector))

    def press(selector):
        wait.until(lambda _: not find("#shield").is_displayed())
        find(selector).click()

    def ready():
        wait.until(lambda _: find("html").get_attribute("data-engine") == "ready")

    wait = WebDriverWait(webkit, 120)
    webkit.get(host.url + "vampire/damage/?damage=1&auto_levels=2&damage_type=aggravated")
    ready()
    press("[data-do=pick]")
    press("dialog [data-with$=guard]")
    press("#roll")
    press("#apply")
    wounds = find("#cast-self a").text
    assert wounds.startswith(("Hurt", "Injured"))
    webkit.refresh()
    ready()
    assert find("#cast-self a").text == wounds
    press("#undo")
    assert find("#cast-self a").text == "Willpower 4/4"


class Safari:
    def __init__(self, driver):
        self.driver = driver
        # A control may be drawn again, or be behind the guard against double taps.
        self.wait = WebDriverWait(driver, 90, 0.2, ignored_exceptions=[WebDriverException])

    def find(self, selector):
        return self.wait.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def open(self, url=""):
        self.driver.get(url) if url else self.driver.refresh()
        self.find("html[data-engine=ready]:not([data-partial])")

    def tap(self, words):
        path = f"//*[self::button or self::a][normalize-space()='{words}' or strong='{words}']"
        self.wait.until(lambda _: not self.find("#shield").is_displayed())
        self.wait.until(lambda driver: driver.find_element(By.XPATH, path).click() or True)

    def shows(self, words):
        self.wait.until(lambda _: words in self.find("body").text, f"“{words}” never showed")

    def is_live(self):
        self.find("html[data-table=live]")


def test_a_player_at_a_live_table(webkit, phones):
    with SdkRelay() as relay:
        storyteller, mira = at_the_table(phones, MIRA), Safari(webkit)
        mira.open(seating.open_table(storyteller, relay))
        mira.tap("Join")
        mira.tap("Mira")
        tap(storyteller, "Accept")
        mira.tap("Go to the game")
        webkit.execute_script(f"({seating.CUT_STORAGE})()")
        seating.ask_for_perception(storyteller)
        mira.shows("Mira, roll Perception")
        webkit.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
        mira.is_live()
        mira.open()
        mira.find(".called [data-do=answer_call]").click()
        expect(storyteller.locator(".call")).to_contain_text("1 of 1 rolled")
        mira.shows("on the Storyteller’s phone")
        mira.is_live()


def test_the_referee_of_a_live_table(webkit, phones):
    with SdkRelay() as relay:
        storyteller, mira = Safari(webkit), at_the_table(phones, MIRA)
        storyteller.open(f"{phones.host.url}table/")
        storyteller.find("[name=relays]").clear()
        storyteller.find("[name=relays]").send_keys(relay.url)
        storyteller.tap("Open the table")
        storyteller.is_live()
        link = storyteller.find("[data-invite]").get_attribute("data-invite")
        seating.join(mira, link)
        tap(mira, "Bring Mira")
        storyteller.tap("Accept")
        expect(mira.get_by_role("heading", name="You play")).to_be_visible()
        storyteller.open()
        for words in ("Ask for a roll", "Perception", "Ask"):
            storyteller.tap(words)
        move_to(mira, "")
        wait_ready(mira)
        seating.answer(mira)
        storyteller.shows("1 of 1 rolled")
        assert len(seating.agreed([mira], lambda shown: shown["rolls"])["rolls"]) == 1
        # She has tapped since the reload, so the screen stays on or she is told that it cannot.
        assert "Tap to stay awake" not in storyteller.find("#strip").text
        if not webkit.execute_script("return 'wakeLock' in navigator"):
            storyteller.shows("Screen may sleep")
