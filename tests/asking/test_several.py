"""Asking several players by link, and what their sheets allow."""

import json
from pathlib import Path

import pytest

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle.asking.messages import Request, Settlement, carried
from dramatics.inputs.codec import decode
from dramatics.inputs.link import Link
from tests.live_table.room import Room
from tests.tabs import SITE, Tab, sheet

MIRA = sheet("m", "Mira", dexterity=4, stealth=2, willpower=1, dominate=1, blood=5)
THEO = sheet("t", "Theo", dexterity=2, stealth=1, willpower=5)
RASK = sheet("r", "Rask", perception=4, willpower=1) | {"party": False}
SNEAK = "vampire/sneaking?difficulty=9"
RELEASED = Path(__file__).parents[1] / "released/asked_9b3c349.json"


def phone(seed, *sheets):
    tab = Tab(seed=seed)
    return tab.put(*sheets) if sheets else tab


def links_sent(teller):
    """Tap each Send in turn, and give the links by name."""
    if teller.app.dialog:
        teller.press("Close")
    links = {}
    for send in teller.buttons("Send to"):
        teller.tap(send)
        name = send["aria-label"].removeprefix("Send to ")
        links[name] = teller.page.having("data-copy")[0]["data-copy"].removeprefix(SITE)
        teller.press("Close")
    return links


def ask(teller, address=SNEAK, *taps, against="", **typed):
    teller.play(address, against=against)
    teller.press("Ask for this roll", *taps)
    teller.set(**typed)
    teller.press("Ask")
    return links_sent(teller)


def reply(player, request, **typed):
    player.open(request).set(**typed)
    player.press("Roll")
    return player.link


def settle(teller, sent):
    teller.open(sent).press("Settle")
    return teller.link


def settlement_in(link):
    return decode(Settlement, carried(Link.read(link), "result"))


def test_each_player_has_a_link_and_a_secret_of_her_own():
    teller = phone(1, MIRA, THEO, RASK)
    links = ask(teller, names=" Odile,mira; , Odile")
    assert list(links) == ["Mira", "Theo", "Odile"]
    (message,) = teller.page.having("data-copy")
    secrets = set()
    for seed, (name, sheets) in enumerate({"Mira": [MIRA], "Theo": [THEO], "Odile": []}.items(), 2):
        assert f"**{name}**: {SITE}{links[name]}" in message["data-copy"]
        player = phone(seed, *sheets)
        assert f"{name} is asked for a roll" in player.open(links[name]).text
        result = settle(teller, reply(player, links[name]))
        assert "Verified" in player.open(result).text
        assert settlement_in(result).reply.who == name
        secrets.add(settlement_in(result).secret)
    assert len(secrets) == 3
    assert len(teller.open(links["Mira"]).buttons("See the result")) == 3


def test_whom_it_is_for_cannot_be_changed():
    teller = phone(1, MIRA)
    request = decode(Request, carried(Link.read(ask(teller)["Mira"]), "request"))
    teller.open(reply(phone(2, THEO), str(request._replace(to="Theo").link())))
    assert not teller.buttons("Settle")


def test_the_form_offers_only_what_a_link_can_hide_and_says_when_it_is_revealed():
    teller = phone(1, MIRA, THEO)
    teller.open("vampire/jumping?gap=12").press("Ask for this roll")
    assert [chip.text for chip in teller.buttons("Hide")] == ["Nothing", "The difficulty"]
    assert not teller.buttons("Roll it in secret")
    assert "The first result that you send reveals the difficulty." in teller.text
    teller.press("Hide nothing")
    assert "reveals" not in teller.text
    links = ask(teller, SNEAK, "Hide the other side")
    teller.open(reply(phone(2, MIRA), links["Mira"]))
    assert "The result reveals the other side. Still to settle: Theo." in teller.text


def test_traits_can_be_tapped_and_a_reload_keeps_the_form():
    teller = phone(1, MIRA, THEO)
    teller.open("ask").press("Ask for a roll", "Dexterity", "Stealth", "Theo")
    teller.set(difficulty=8, names="Odile")
    teller.reload()
    teller.press("Ask")
    links = links_sent(teller)
    assert list(links) == ["Mira", "Odile"]
    settle(teller, reply(phone(2, MIRA), links["Mira"]))
    (throw,) = teller.rolls()[0].report.throws
    assert (len(throw.thrown.dice), throw.difficulty) == (6, 8)


def test_someone_whose_request_another_answered_is_told_so():
    teller, mira, theo = phone(1, MIRA), phone(2, MIRA), phone(3, THEO)
    request = ask(teller)["Mira"]
    assert "This link is for Mira, and you are replying as Theo" in theo.open(request).text
    hers = reply(mira, request, spend_willpower=1)
    teller.open(his := reply(theo, request, spend_willpower=1))
    assert "This was asked of Mira, and Theo has answered it" in teller.text
    result = settle(teller, his)
    assert teller.sheet("m").willpower_spent == 0
    assert "Theo has answered this request already" in teller.open(hers).text

    mira.open(result)
    assert "Theo answered this request first" in mira.text
    assert "does not check out" not in mira.text
    assert not mira.buttons("Log it")
    mira.press("Stop waiting")
    assert mira.sheet("m").willpower_spent == 0
    assert "is waiting" not in mira.text


@pytest.mark.parametrize("address", [SNEAK, "vampire/lifting?weight=900", "vampire/climbing"])
def test_one_point_of_willpower_buys_one_success(address):
    teller, player = phone(1), phone(2, MIRA)
    requests = [ask(teller, address)["Any player"] for _ in range(3)]
    replies = [reply(player, request, spend_willpower=1) for request in requests]
    assert player.sheet("m").willpower_spent == 1
    for sent in replies:
        if "reply=" in sent:
            player.open(settle(teller, sent)).press("Log it")
    assert sum(cost.amount for roll in player.rolls() for cost in roll.report.cost) <= 1


def test_what_a_long_attempt_does_not_spend_comes_back():
    teller, player = phone(1), phone(2, THEO)
    request = ask(teller, "vampire/climbing?height=5&extra_autos=15")["Any player"]
    sent = reply(player, request, spend_willpower=1)
    assert player.sheet("t").willpower_spent == 5
    for _ in range(2):
        player.open(settle(teller, sent) if not teller.rolls() else teller.link)
        player.app.act("log")
        assert player.sheet("t").willpower_spent == 1


def test_the_storytellers_copy_pays_once_too():
    """A player with no sheet on her phone can claim the same point in every reply."""
    teller, player = phone(1, MIRA), phone(2)
    replies = [reply(player, ask(teller)["Mira"], spend_willpower=1) for _ in range(2)]
    settle(teller, replies[0])
    assert teller.sheet("m").willpower_spent == 1
    settle(teller, replies[1])
    assert "Mira has 0 Willpower left" in teller.text
    assert len(teller.rolls()) == 1


def test_one_device_that_takes_both_parts_pays_once():
    both = phone(1, MIRA)
    ask(both)
    both.press("Reply here")
    both.set(spend_willpower=1)
    both.press("Roll", "Close", "Settle")
    assert "Verified" in both.text
    assert both.sheet("m").willpower_spent == 1


def test_a_power_that_she_lacks_cannot_be_asked_for_or_replied_with():
    teller, command = phone(1, MIRA, THEO), "vampire/power?power=command"
    assert list(ask(teller, command)) == ["Mira"]
    teller.open(command).press("Ask for this roll", "Theo")
    assert "Theo does not have Command" in teller.text
    assert not [button for button in teller.buttons("Ask") if button.get("data-do") == "ask"]

    player = phone(2, THEO)
    reply(player, ask(phone(3), command)["Any player"])
    assert "Theo does not have Command" in player.app.toast
    assert not player.journal.records("requests")


def test_a_foes_sheet_is_never_taken_unasked():
    request = ask(phone(1), names="Rask")["Rask"]
    player = phone(2, RASK)
    assert player.open(request).buttons("Choose a character")
    player.play(SNEAK, "Rask")
    assert player.open(request).buttons("Choose a character")

    teller = phone(3, RASK)
    settle(teller, reply(phone(4), ask(teller, names="Rask")["Rask"], spend_willpower=1))
    assert not teller.rolls()[0].cast


def test_the_sheet_that_is_named_is_the_one_that_replies():
    player = phone(2, MIRA, THEO)
    player.play(SNEAK, "Mira")
    teller = phone(1)
    teller.open(reply(player, ask(teller, names="theo")["theo"]))
    assert "Theo claims" in teller.text


def test_a_request_against_a_deleted_foe_is_not_settled():
    teller = phone(1, RASK)
    sent = reply(phone(2, MIRA), ask(teller, against="Rask")["Any player"])
    the_bin.delete(teller.journal, "characters", "r")
    settle(teller, sent)
    assert "deleted" in teller.text
    assert not teller.rolls()


def test_a_reply_by_link_is_paid_for_once_at_a_live_table():
    room = Room().seat_everyone()
    room.storyteller.play(SNEAK, against="Rask")
    room.storyteller.press("Ask for this roll", "Ask by link instead", "Ask")
    sent = reply(room.mira, links_sent(room.storyteller)["Mira"], spend_willpower=1)
    room.settle()
    result = settle(room.storyteller, sent)
    assert "difficulty=9" not in room.settle().readable()
    room.mira.open(result).app.act("log")
    room.settle()
    assert [tab.sheet("m").willpower_spent for tab in (room.storyteller, room.mira)] == [1, 1]


def test_links_and_stored_requests_from_release_9b3c349_still_work():
    released = json.loads(RELEASED.read_text(encoding="utf-8"))
    teller, player = phone(5), phone(6)
    teller.restore(released["storyteller"].encode())
    player.restore(released["player"].encode())
    assert settlement_in(released["result"]).link() == Link.read(released["result"])
    assert "The dice match" in phone(7).open(released["result"]).text
    assert "Verified" in teller.open(released["result"]).text
    assert links_sent(teller.open(released["unanswered"])) == {"Any player": released["unanswered"]}
    later = [released["reply"], reply(player, released["unanswered"])]
    for result in (released["result"], *(settle(teller, sent) for sent in later)):
        assert "Verified" in player.open(result).text
        player.press("Log it")
    assert player.sheet("m").willpower_spent == 2


def test_the_form_offers_the_abilities_of_the_chronicles_edition(tab):
    def offered():
        tab.open("ask?new=1")
        return [name for name in ("Dodge", "Larceny") if tab.buttons(name)]

    assert offered() == ["Dodge"]
    tab.open("settings").set(edition="v20")
    assert offered() == ["Larceny"]


def test_a_general_roll_is_asked_for_by_its_traits():
    (request,) = ask(phone(1), "vampire/roll?traits=perception,alertness").values()
    assert "Perception + Alertness" in phone(2, MIRA).open(request).text.partition("Roll")[0]
    assert "Simple roll" not in phone(2, MIRA).open(request).text
