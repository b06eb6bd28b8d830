"""Every calculator, in the built site."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dramatics import catalog
from dramatics.solve import solve
from e2e.hosting import in_pyodide, move_to, wait_ready
from e2e.phones import Phones
from e2e.player import MIRA, at_the_table, chance, settled_address, tap, values

TESTS = Path(__file__).parent.parent / "tests"


def test_the_main_job(phones):
    page = phones.open("vampire/jumping/?strength=3&athletics=2&running=1&gap=12")
    expect(page.locator("#answer")).to_contain_text("53% to clear 12 ft")
    assert float(values(page)["chance"]) == pytest.approx(0.53248, abs=1e-9)
    tap(page, "Roll")
    expect(page.locator(".verdict")).to_be_in_viewport()
    assert page.locator(".throws li").first.locator(".die").count() == 5


def test_every_case_passes_in_pyodide(phones):
    files = [TESTS / "cases.py", *(TESTS / "cases").iterdir()]
    code = """
import json, sys
sys.path.insert(0, "/tests")
import cases
json.dumps([sys.platform, [[case["link"], cases.faults(case)] for case in cases.load()]])
"""
    texts = {
        f"/tests/{file.relative_to(TESTS).as_posix()}": file.read_text("utf-8") for file in files
    }
    platform, results = in_pyodide(phones.open(), code, texts)
    assert (platform, len(results)) == (
        "emscripten",
        sum(t.count('{"link"') + t.count('{"why"') for t in texts.values()),
    )
    assert [result for result in results if result[1]] == []


@pytest.fixture(scope="module")
def table(browser, host):
    """Two running apps for all the calculators: a sender's and a reader's."""
    phones = Phones(browser, host)
    yield phones.open(), phones.open()
    phones.close()


# Starting Python is slow, so the reader starts afresh for only some of them.
STARTED_AFRESH = catalog.calculators()[::6]


def change_something(page):
    before = values(page)
    for box in page.locator("#inputs :is([data-most], .measure input):visible").all():
        box.fill("7")
        wait_ready(page)
        if values(page) not in (before, {}):
            return True
    return False


@pytest.mark.parametrize("calculator", catalog.calculators(), ids=lambda each: each.path)
def test_change_roll_and_pass_on(table, phones, calculator):
    sender, reader = table
    move_to(sender, calculator.game_id)
    feats = sender.locator(f"#game-{calculator.game_id}")
    if calculator.has_sides:
        feats.get_by_role("link", name="Fights").click()
        sender.get_by_role("link", name="Is it too deadly?").click()
    else:
        feats.locator(f"a[href*='/{calculator.path}/']").last.click()
    expect(sender.locator("h1")).to_have_text(solve(calculator.path).title)
    wait_ready(sender)
    assert change_something(sender) or calculator.id == "starting-car"
    if sender.get_by_role("button", name="Enter dice").count():
        sender.click("#roll")
        expect(sender.locator(".verdict")).not_to_be_empty()

    address = settled_address(sender)
    if calculator in STARTED_AFRESH:
        reader = phones.open(address)
    else:
        move_to(reader, address.removeprefix(phones.host.url))
        wait_ready(reader)
    assert values(reader) == values(sender)
    assert reader.inner_text("#verdict") == sender.inner_text("#verdict")
    shown = {
        key: text if text.isalpha() and text not in ("true", "false", "null") else json.loads(text)
        for key, text in values(reader).items()
    }
    assert shown == pytest.approx(solve(address).values(), abs=1e-9)


def test_bad_input_is_told_beside_the_field_and_leaves_no_answer(phones):
    page = phones.open("vampire/jumping/?strength=4&strenght=5")
    expect(page.locator("#title")).to_contain_text("Did you mean “strength”?")
    page.fill("[name=gap]", "far")
    expect(page.locator("#field-gap").get_by_role("alert")).to_contain_text("0 to 1,000 ft")
    assert values(page) == {}
    expect(page.locator("[name=strength]")).to_have_value("4")
    expect(page.locator("#roll")).to_be_disabled()
    page.fill("[name=gap]", "")
    expect(page.locator("#field-gap").get_by_role("alert")).to_contain_text("is empty")
    assert values(page) == {}
    page.locator("[name=gap]").press_sequentially("2,5 m")
    expect(page.locator("[name=gap]")).to_have_value("2,5 m")
    assert values(page)["needed"] == "3"

    move_to(page, "vampire/jumping/?health=dead")
    expect(page.get_by_role("alert")).to_be_visible()


def test_dots_steppers_chips_and_help(phones):
    page = phones.open("nova/driving/")
    page.locator("#field-drive .dots i").nth(4).click()
    tap(page, "Handling: more")
    page.check("[name=conditions][value=blizzard]")
    page.check("[name=conditions][value=wet-road]")
    assert (values(page)["pool"], values(page)["difficulty"]) == ("4", "4")
    help_ = page.locator("#later:not([inert])").get_by_role("button", name="One more die")
    promised = help_.locator("b").inner_text()
    help_.click()
    expect(chance(page)).to_have_text(promised)
    tap(page, "Reset")
    expect(page.locator("[name=conditions]:checked")).to_have_count(0)
    expect(page.locator("[name=drive]")).to_have_value("2")


def test_real_dice(phones):
    page = phones.open("vampire/jumping/?strength=3&gap=6")
    tap(page, "Enter dice")
    page.keyboard.type("7 8")
    expect(page.get_by_role("alert")).to_contain_text("wants 3 faces")
    page.keyboard.type(" 0")
    expect(page.locator(".verdict")).to_have_text("Clears it by 6 ft.")
    assert values(page)["successes"] == "3"


def test_real_dice_for_every_roll_in_order(phones):
    page = phones.open("vampire/jumping/?gap=12&drop=30&kind=mortal")
    tap(page, "Enter dice")
    for faces, following in (("2 2", "To catch"), ("2 2 3 4", "Damage"), ("7 7 7", "Soak")):
        page.keyboard.type(f"{faces}\n")
        expect(page.get_by_label(following)).to_be_focused()
    page.keyboard.type("2 6\n")
    assert values(page)["levels"] == "2"


def test_a_choice_stays_under_the_finger_and_its_trait_takes_the_same_row(phones):
    page = phones.open("nova/pursuit/?mode=vehicle")

    def rows():
        return page.eval_on_selector_all("#ours .field", "all => all.map((each) => each.id)")

    wits, before = page.locator("[name=attribute][value=wits]"), rows()
    wits.scroll_into_view_if_needed()
    top = wits.bounding_box()["y"]
    wits.check()
    assert wits.bounding_box()["y"] == pytest.approx(top, abs=1)
    assert rows().index("field-wits") == before.index("field-dexterity")


def test_any_traits(phones):
    page = phones.open("vampire/roll/")
    for number, trait in enumerate(("strength", "brawl")):
        page.select_option(f"#in-traits-{number}", trait)
    page.fill("[name=brawl]", "4")
    assert (values(page)["pool"], page.locator("[name=pool]").count()) == ("6", 0)
    assert settled_address(page).endswith("?traits=strength,brawl&brawl=4")


@pytest.mark.parametrize("path", ["vampire/jumping", "vampire/climbing", "vampire/hunting"])
def test_the_first_screen_holds_the_situation_and_the_picture(phones, path):
    page = at_the_table(phones, MIRA, viewport={"width": 360, "height": 640})
    page.locator(f"a[href*='/{path}/']").first.click()
    expect(page.get_by_role("button", name="Mira").first).to_be_visible()  # the only character
    expect(page.locator(".dock .plot")).to_be_in_viewport(ratio=1)
    situation = page.locator("#ours > .field:not(#field-difficulty)").all()
    lowest = max(
        box["y"] + box["height"] for box in (each.bounding_box() for each in situation[:4])
    )
    assert lowest <= page.locator("#answer").bounding_box()["y"]


def test_back_and_forward_do_not_restart_python(phones):
    page = phones.open()
    page.evaluate("window.marker = 1")
    page.fill("[name=q]", "lockpick")
    page.keyboard.press("Enter")
    page.fill("[name=security]", "5")
    tap(page, "Settings", "link")
    page.check("[name=units][value=metric]")
    tap(page, "Aberrant")
    page.go_back()
    expect(page.locator("[name=security]")).to_have_value("5")
    page.go_back()
    expect(page.locator("[name=q]")).to_have_value("lockpick")
    page.go_forward()
    expect(page).to_have_title("Intrusion · Vampire · Dramatics")
    tap(page, "Dramatics", "link")
    tap(page, "Nova", "link")
    tap(page, "Jumping", "link")
    expect(page.locator("#answer")).to_contain_text(re.compile(r"to jump \d+\sm"))
    expect(page.locator("#answer")).to_contain_text("Aberrant")
    assert "difficulty_rule=successes" in page.url
    tap(page, "Safe drop", "link")
    expect(page.locator("[name=on_feet]")).to_be_checked()
    assert page.evaluate("window.marker") == 1


def test_a_wrong_address_at_any_depth_offers_the_way_back(phones):
    page = phones.open("old/links/vampire/jumpng/?strength=5")
    expect(page.locator("h1")).to_have_text("Page not found")
    tap(page, "Jumping", "link")
    expect(page.locator("[name=strength]")).to_have_value("5")
    expect(chance(phones.open("Vampire/Fast%20Talk?manipulation=5"))).to_be_visible()


def test_a_fault_of_our_own_shows_no_traceback(phones):
    page = phones.open("vampire/roll/")
    in_pyodide(
        page, "from dramatics.browser.handlers import app; app.host.d10 = lambda: 1 / 0; '0'"
    )
    tap(page, "Roll")
    expect(page.get_by_role("alert")).to_contain_text("Something went wrong")
    assert "Traceback" not in page.inner_text("body")
    assert "ZeroDivisionError" in phones.complaints.pop()
