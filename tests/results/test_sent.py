"""The answer that a shared link carries, the check of it, and the Discord message."""

import re
from html import unescape
from random import Random
from urllib.parse import urlencode

import pytest

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.playing import Line
from dramatics.chronicle import characters, rolling, settings
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.report import Report
from dramatics.command.text import answer_record
from dramatics.inputs.link import Link, answer_in
from dramatics.screens.calculators.checking import DIFFERS, NO_DICE, check
from dramatics.screens.results import chat
from dramatics.screens.results.sent import LONGEST_FRAGMENT, SendersAnswer
from dramatics.screens.routes import new_app
from dramatics.screens.scenes.screen import MOVED_ON
from dramatics.solve import solve
from tests.tabs import logged

JUMP = "vampire/jumping/?strength=3&running=1&gap=12"
CHASE = "vampire/pursuit/?name=Mira&opp_name=Guard"


def shared(app, address=None, *actions, entry=""):
    """The link and the message that Share offers."""
    if address:
        app.open(address)
    for action in actions:
        app.act(action)
    app.act("share", entry)
    link, message = (unescape(text) for text in re.findall('data-copy="([^"]*)"', app.dialog))
    return link.removeprefix(app.site), message


def told(link, reader=None, memory=None):
    reader = reader or new_app(Host(random=Random(2)), "/")
    reader.open(link, memory)
    check(reader, link.partition("#")[2])
    return reader.toast


def sent_in(link):
    return SendersAnswer.read(link.partition("#")[2])


def test_the_command_gives_the_link_that_share_does(app):
    link = answer_record(solve(JUMP))["share"]
    assert link == shared(app, JUMP)[0] == f"{JUMP}#answer=53%25+to+clear+12+ft"


@pytest.mark.parametrize("calculator", catalog.with_plans(), ids=lambda each: each.path)
def test_a_reader_in_other_units_agrees_with_every_calculator(app, calculator):
    settings.choose(app.device.own, {"units": "metric"})
    for actions in ((),) if calculator.id == catalog.PLAN else ((), ("roll",)):
        link, message = shared(app, str(calculator.link(calculator.example)), *actions)
        assert sent_in(link).units == "metric"
        assert bool(sent_in(link).result) == bool(app.screen.solution.result)
        assert told(link) == ""
        assert message.rpartition("\n")[2].partition("#")[0].endswith(link.partition("#")[0])


def test_a_fall_tells_who_the_outcome_the_dice_and_the_wounds(app):
    link, message = shared(app, "vampire/falling/?height=40&name=Mira&rolled=999911")
    sent = sent_in(link)
    assert sent.result.startswith("Mira: Falls 40 ft")
    assert sent.result.endswith("Mira takes 2 bashing.")
    assert sent.dice.startswith("Damage, bashing, difficulty 6: 9 9 9 9 = 4 successes\nSoak")
    outcome, damage, soak, wounds, _, address = message.split("\n")
    assert outcome.startswith("**Mira**: Falls 40 ft")
    assert damage.endswith("difficulty 6: **9** **9** **9** **9** → 4 successes")
    assert soak.startswith("Soak, difficulty 6: 1 1")
    assert (wounds, address) == ("Mira takes 2 bashing.", app.site + link)


def test_a_party_carries_the_party_s_chance(app):
    link, message = shared(app, "vampire/jumping/?gap=4&party=3")
    assert sent_in(link).answer == "26% that all make it, 95% that someone does"
    assert sent_in(link).answer in message


@pytest.mark.parametrize(
    ("old", "new"),
    [("answer=53", "answer=99"), ("gap=12", "gap=13"), ("gap=12", "gap=x"), ("+9+9+=", "+9+10+=")],
)
def test_an_edited_link_is_told_and_the_fragment_is_never_an_input(app, old, new):
    link, _ = shared(app, f"{JUMP}&rolled=99999")
    assert told(f"{link}&strength=5&gap=1") == told(f"{link}.") == ""
    assert told(link.replace(old, new)) == DIFFERS


@pytest.mark.parametrize("fragment", ["top", "answer=", "%", "answer=" + "9" * LONGEST_FRAGMENT])
def test_what_the_page_does_not_show_is_not_checked(fragment):
    assert told(f"{JUMP}#{fragment}") == ""


def test_a_roll_too_long_for_its_link_is_not_taken_for_checked(app, monkeypatch):
    monkeypatch.setattr(rolling, "LONGEST_SHARED_ROLL", 2)
    link, _ = shared(app, JUMP, "roll")
    assert sent_in(link).dice
    assert told(link) == NO_DICE


def test_a_scene_that_has_moved_on_here_is_told_as_that(app):
    link, message = shared(app, CHASE, "start_scene", "roll")
    assert sent_in(link).answer == app.screen.state()
    assert message.startswith("**Mira against Guard**: Round 1")
    assert told(link) == ""
    app.act("roll")
    assert told(link, app) == MOVED_ON
    assert told(link.replace("answer=", "answer=Caught."), app) == f"{DIFFERS} {MOVED_ON}"


def test_a_sheet_that_fills_in_is_no_difference(app):
    link, _ = shared(app, JUMP)
    characters.add(app.journal, [Character("m", "Mira", "vampire", {"strength": 5})])
    assert told(link, app, {"cast": {"self": "m"}, "filled": {}}) == ""
    assert app.screen.link.get("strength") == "5"


def test_the_log_shares_a_roll_as_its_calculator_did(app):
    link, _ = shared(app, JUMP, "roll")
    entry = logged(app)[0].id
    assert shared(app, "log", entry=entry)[0] == link


@pytest.mark.parametrize("name", ["Mira", "_*" * 29, "🦇" * 58], ids=["plain", "marks", "emoji"])
@pytest.mark.parametrize("party", [1, 3, 8])
@pytest.mark.parametrize(
    "feat", ["jumping?gap=20&drop=90", "extended?pool=9&needed=60&rolls=12", "sneaking?x"]
)
def test_a_message_and_a_link_always_fit(app, feat, party, name):
    names = {"name": name} | {f"p{n}_name": f"{name}{n}" for n in range(2, party + 1)}
    link, message = shared(app, f"vampire/{feat}&party={party}&{urlencode(names)}", "roll")
    assert len(message.encode("utf-16-le")) <= 2 * chat.LONGEST
    address, _, fragment = f"{app.site}{link}".partition("#")
    assert len(answer_in(fragment)) <= LONGEST_FRAGMENT
    assert len(app.site + link) <= chat.LONGEST or len(address) > chat.LONGEST
    assert told(link) == ""
    last = message.rpartition("\n")[2]
    if name == "Mira":
        assert Link.read(last).get("rolled") == Link.read(link).get("rolled") != ""
        assert sent_in(last).result
    assert told(last.removeprefix(app.site)) == ""


def test_words_that_cannot_fit_are_cut_at_a_line():
    lines = [Line("self", "_" * 60, None, "*" * 100)] * 8
    report = Report(None, "Nobody makes it.", lines=lines)
    text = chat.message(catalog.game("vampire"), "Jumping", report, ["https://example.org/"])
    assert len(text) <= chat.LONGEST
    assert text.startswith("Nobody makes it.\n")
    assert text.endswith("\\*\n… (cut short to fit Discord)")


@pytest.mark.parametrize("end", ".,")
def test_a_link_never_ends_in_what_discord_would_drop(end):
    link = str(Link.to("vampire/jumping", {"note": f"Go{end}"}))
    sent = chat.message(catalog.game("vampire"), "Jumping", Report(None, ""), [link]).split()[-1]
    assert sent[-1].isalnum()
    assert Link.read(sent) == Link.read(link)
    fragment = SendersAnswer(f"Go{end}").fragment()
    assert fragment[-1].isalnum()
    assert SendersAnswer.read(fragment).answer == f"Go{end}"


@pytest.mark.parametrize(
    "words", ["discord.gg/abc", "discord.com/invite/a", ":skull:", ":+1:", "https://a", "@everyone"]
)
def test_users_text_stays_text(words):
    text = chat.as_text(words)
    assert not re.search(r"\w\.[a-z]|:[\w+/]|@\w", text)
    assert text.replace("\u200b", "") == words


def test_figures_are_left_alone_but_cannot_start_a_list():
    assert chat.as_text("1. Leads by 5. 1.6% from here") == r"1\. Leads by 5. 1.6% from here"
