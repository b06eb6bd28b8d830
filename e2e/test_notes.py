"""Writing notes and states on a phone, and a power's result."""

from playwright.sync_api import expect

from dramatics.calculator.character import Character
from e2e.hosting import wait_ready
from e2e.player import MIRA, THEO, at_the_table, choose, home, load_dice, reload, tap

MARKUP = "<b>Owes</b> a boon"


def test_a_note_outlives_back_a_reload_and_a_second_tab(phones):
    page = at_the_table(phones, MIRA, THEO, address="characters/?id=mira")
    tap(page, "Add a note", "link")
    box = page.get_by_role("textbox", name="The note")
    expect(box).to_be_focused()
    page.keyboard.type(MARKUP)
    page.go_back()
    tap(page, MARKUP, "link")

    box.fill("x" * 5001)
    tap(page, "Done")
    expect(page.get_by_role("alert")).to_contain_text("A note holds 5,000 characters")
    reload(page)
    expect(box).to_have_value("x" * 5001)

    other = page.context.new_page()
    other.goto(page.url)
    wait_ready(other)
    box.fill(f"{MARKUP}\nto the Prince")
    other.get_by_role("textbox", name="The note").fill(f"{MARKUP}\nsince May")
    tap(other, "Done")
    tap(page, "Done")
    home(page)
    page.fill("[name=q]", "boon prince may")
    tap(page, MARKUP, "link")
    assert set(box.input_value().split("\n")) == {MARKUP, "to the Prince", "since May"}


def test_a_state_in_her_own_words_and_a_foes_secret_mark(phones):
    rask = Character("rask", "Rask", "vampire", {"appearance": 4, "empathy": 2, "presence": 3})
    page = at_the_table(phones, MIRA, rask, address="characters/?edit=rask")
    tap(page, "The Storyteller’s")
    page.goto(f"{phones.host.url}vampire/power/?power=entrancement")
    wait_ready(page)
    choose(page, "Choose a character", "Rask")
    choose(page, "Choose an opponent", "Mira")
    expect(page.locator(".dock .plot")).to_contain_text("Lasts a year")
    load_dice(page, "999999")
    tap(page, "Roll")
    expect(page.locator(".verdict")).to_have_text("Entrancement works. Lasts a year.")
    tap(page, "Apply to Mira")

    home(page)
    tap(page, "Mira", "link")
    tap(page, "Add a state")
    page.keyboard.type("Blinded")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="End Blinded")).to_be_visible()
    tap(page, "Secret Rask’s Entrancement: lasts a year")
    tap(page, "Show it")
    expect(page.get_by_role("button", name="End Rask’s Entrancement")).to_be_visible()
