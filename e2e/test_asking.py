"""Asking for a roll, between two phones."""

import json
import re

import pytest
from playwright.sync_api import expect

from dramatics.calculator.character import Character
from dramatics.chronicle.asking import steps
from dramatics.chronicle.asking.messages import Settlement, carried
from dramatics.inputs.codec import decode
from dramatics.inputs.link import Link
from e2e.hosting import in_pyodide, move_to, wait_ready
from e2e.player import rows_on, tap, unfold
from e2e.test_accessibility import FAULTS, with_axe

MIRA = Character("m", "Mira", "vampire", {"dexterity": 4, "stealth": 2, "willpower": 5})
SNEAK = "vampire/sneaking/?difficulty=9&opp_perception=7&opp_name=Brand"


def give_mira(page):
    code = f"""
from dramatics.browser.handlers import app
from dramatics.chronicle.characters import CHARACTERS
app.journal.change(CHARACTERS.put("m", {MIRA.record() | {"party": True}!r}))
"0"
"""
    in_pyodide(page, code)


def press(page, name):
    """These buttons shield the page for a moment against a double tap."""
    expect(page.locator("#shield")).to_be_hidden()
    page.get_by_role("button", name=name, exact=True).click()


def sent(page):
    """The link and the Discord text in the Share dialog, which is then closed."""
    link, chat = page.input_value("dialog .address"), page.inner_text("dialog .chat")
    assert chat.endswith(link)
    press(page, "Close")
    return link, chat


def visit(page, link):
    move_to(page, link[link.index("ask/") :])


def test_ask_reply_settle_verify(phones):
    teller, player = phones.open(SNEAK), phones.open()
    give_mira(player)
    tap(teller, "Ask for this roll")
    teller.fill("[name=note]", "past the kennels")
    teller.fill("[name=names]", "Mira, Theo")
    press(teller, "Ask")
    press(teller, "Send to Mira")
    request, chat = sent(teller)

    before = rows_on(player)
    player.goto(request)
    wait_ready(player)
    expect(player.locator("main")).to_contain_text("past the kennels")
    assert rows_on(player) == before
    record = carried(Link.read(request), "request")
    assert record["shown"] == {"note": "past the kennels"}
    assert "#" not in request
    told = chat.replace(request, "") + player.inner_text("main") + json.dumps(record | {"lock": ""})
    assert not re.search("[79%]|Brand", told)
    assert "Brand" not in player.content()

    player.check("[name=spend_willpower]")
    press(player, "Roll")
    reply, _ = sent(player)
    player.goto(request)
    wait_ready(player)
    press(player, "Send your reply")
    assert sent(player)[0] == reply
    for page, state in ((teller, "Waiting for Mira"), (player, "Mira is waiting")):
        move_to(page, "")
        expect(page.locator("#requests")).to_contain_text(state)

    tap(teller, "Paste a link", "link")
    teller.fill("[name=pasted]", f"Mira replies: {reply}.")
    expect(teller.locator("#claims")).to_contain_text(re.compile("Dexterity4.*Willpower"))
    expect(teller.locator(".die")).to_have_count(0)
    press(teller, "Settle")
    expect(teller.locator("#check")).to_contain_text("Verified")
    press(teller, "Send the result")
    result, _ = sent(teller)

    real = decode(Settlement, carried(Link.read(result), "result"))
    assert steps.replay(real).settlement == real  # CPython throws what Pyodide threw
    before = rows_on(player)
    for forged in (
        real._replace(dice=str((int(real.dice[0]) + 1) % 10) + real.dice[1:]).link(),
        real._replace(hidden={**real.hidden, "difficulty": "8"}).link(),
        real._replace(secret="0" * 64).link(),
        result[:-40],
    ):
        visit(player, str(forged))
        expect(player.locator("h1")).to_have_text("This result does not check out")
    visit(player, result)
    expect(player.locator("#check")).to_contain_text("Verified")
    expect(player.locator("#hidden")).to_contain_text("Difficulty9")
    assert player.locator(".die").all_inner_texts() == teller.locator(".die").all_inner_texts()
    assert rows_on(player) == before
    press(player, "Log it")
    expect(player.locator(".effects")).to_contain_text("Now: Willpower 4/5")

    visit(teller, str(real.reply._replace(number="1" * 64).link()))
    expect(teller.get_by_role("alert")).to_contain_text("A request is settled once")
    expect(teller.get_by_role("button", name="Settle")).to_have_count(0)
    visit(teller, request)
    press(teller, "Stop asking")
    for page in (teller, player):
        move_to(page, "")
        expect(page.locator("#requests")).to_have_count(0)
        move_to(page, "log/")
        expect(page.locator(".log > li", has_text="Sneaking (past the kennels):")).to_have_count(1)


@pytest.mark.parametrize(("scheme", "width"), [("dark", 320), ("light", 1280)])
def test_every_step_is_accessible(phones, scheme, width):
    teller, player = (with_axe(phones, scheme, width) for _ in range(2))
    give_mira(player)

    def check(page, *addresses):
        for address in addresses or [None]:
            if address is not None:
                move_to(page, address[max(0, address.find("ask/")) :])
            assert page.evaluate(FAULTS) == [], page.inner_text("h1")

    move_to(teller, SNEAK)
    tap(teller, "Ask for this roll")
    check(teller)
    press(teller, "Hide nothing")
    press(teller, "Ask")
    check(player, sent(teller)[0])
    expect(player.locator("[data-key=chance]")).to_be_visible()
    tap(teller, "Ask another player")
    press(teller, "Hide the difficulty")
    press(teller, "Ask")
    request, _ = sent(teller)
    unfold(teller, "Hidden until a result")
    expect(teller.locator("main")).to_contain_text("Brand")
    check(teller)
    check(player, request)
    press(player, "Roll")
    reply, _ = sent(player)
    check(player, reply, "", "ask/", reply[:-9])
    check(teller, reply)
    press(teller, "Settle")
    check(teller)
    press(teller, "Send the result")
    result, _ = sent(teller)
    check(player, result)
    move_to(player, "chronicles/")
    press(player, "Delete")
    press(player, "Delete for good")
    check(player, reply, result)
    expect(player.locator("#check")).to_contain_text("The dice match")
