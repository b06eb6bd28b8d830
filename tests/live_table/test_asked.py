"""The Storyteller asks for a roll, players answer, and her phone throws."""

from urllib.parse import unquote

import pytest

from dramatics import catalog
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.live_table.asked import throwing
from dramatics.chronicle.live_table.asked.calls import ASKED
from dramatics.chronicle.live_table.messages import NOT_AS_THINGS_STAND
from tests.live_table.room import Room
from tests.tabs import sheet

ANSWERS = "table/?ask=answers"


def ask(room, *taps):
    room.storyteller.open("").press("Ask for a roll", "Perception", *taps, "Ask")
    return room.settle()


def ask_from(room, address, *taps, against=""):
    room.storyteller.play(address, against=against)
    room.storyteller.press("Ask for this roll", *taps, "Ask")
    return room.settle()


def asked_of(phone, who):
    return next(each for each in ASKED.all(phone.journal) if each.who == who)


def send(room, phone, asked, **more):
    """As an altered or confused app might. Gives the refusal."""
    data = {"about": asked.id, "call": asked.call, "who": asked.who, "choices": []} | more
    key = phone.table.tell_storyteller(throwing.MESSAGE, data)
    room.settle()
    return phone.table.answer_to(key).refusal


def test_four_taps_ask_everyone_and_one_answers_from_any_page(room):
    storyteller = ask(room, "Hide the difficulty").storyteller
    assert "0 of 3 rolled" in storyteller.text
    storyteller.open("log/")
    for phone, page in ((room.mira, ""), (room.theo, "log/")):
        assert "roll Perception" in phone.open(page).text
        phone.press("Roll")
    room.agree()
    assert "Perception2 of 3 rolled" in storyteller.text
    assert sorted(each.cast["self"] for each in storyteller.rolls()) == ["m", "t"]
    his = next(each for each in storyteller.rolls() if each.cast["self"] == "t")
    assert his.report.text in room.theo.text
    assert "hrown on the Storyteller’s phone" in room.theo.text
    assert "roll Perception" not in room.mira.text
    assert "Odile, roll Perception" in room.odile.open("").text
    assert "verified" not in room.theo.text.lower()


def test_an_open_roll_has_its_difficulty_and_dice_and_her_choices_are_paid_for(room):
    room.storyteller.press("Ask for a roll", "Strength", "Athletics")
    room.storyteller.set(difficulty=8, note="the gate")
    room.storyteller.press("Theo", "Odile", "Ask")
    room.settle()
    assert "roll Strength + Athletics (the gate)Difficulty 8." in room.mira.open("").text
    assert "roll Strength" not in room.theo.open("").text
    room.storyteller.app.host.loaded = [8, 7, 2, 2, 2, 2, 2]
    room.mira.press("Spend Willpower", "Roll")
    room.agree()
    (throw,) = room.theo.rolls()[0].report.throws
    assert (len(throw.thrown.dice), throw.difficulty, throw.thrown.successes) == (7, 8, 3)
    assert room.mira.sheet("m").willpower_spent == 1
    assert "Strength + Athletics (the gate)" in room.theo.text


def test_a_hidden_difficulty_is_in_nothing_that_is_sent_until_she_shows_the_dice(room):
    room.storyteller.press("Ask for a roll", "Perception", "Hide the difficulty")
    room.storyteller.set(difficulty=9)
    room.storyteller.press("Ask")
    room.settle().mira.press("Roll")
    room.settle().storyteller.reload()
    room.settle()
    (roll,) = room.mira.rolls()
    assert (roll.link, roll.what, roll.report.throws) == ("vampire/roll/", "Perception", [])
    for secret in ("difficulty=", '"difficulty"', "ifficulty 9", '"dice"', "%", "by_hand"):
        assert secret not in unquote(room.readable())
    assert not room.storyteller.open("log/").buttons("Roll again")  # which would be in the open
    room.storyteller.open(ANSWERS).press("Show the dice")
    room.settle()
    assert [(r.what, r.report.throws[0].difficulty) for r in room.mira.rolls()] == [
        ("Perception", 9)
    ]


def test_what_players_are_sent_is_the_same_whatever_is_hidden():
    def sent(difficulty):
        room = Room().seat_everyone()
        ask_from(room, f"vampire/roll/?traits=wits&difficulty={difficulty}", "Hide the difficulty")
        room.storyteller.app.host.d10 = lambda: 10
        room.mira.press("Roll")
        assert room.settle().mira.rolls()
        return room.readable()

    assert sent(3) == sent(9)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_any_calculator_can_be_asked_for_and_hides_its_inputs(game):
    room = Room()
    if game == "nova":
        room.storyteller.put(sheet("u", "Updraft", "nova", strength=4, willpower=4))
    room.storyteller.put(
        *(room.storyteller.sheet(key).rated("dominate", 1).record() for key in "mto")
    )
    player = room.open().join("Updraft" if game == "nova" else "Mira")
    storyteller, asked = room.storyteller, []
    for calculator in map(catalog.game(game).calculator, catalog.game(game).feats):
        storyteller.app.enter(calculator, start=calculator.example, cast={})
        if calculator.has_sides or not storyteller.buttons("Ask for this roll"):
            continue
        storyteller.press("Ask for this roll", "Hide the difficulty", "Ask")
        room.settle()
        player.open("").press("Roll")
        room.settle()
        roll = player.rolls()[-1]
        assert (roll.link, roll.report.throws) == (f"{calculator.path}/", [])
        assert roll.report.text == storyteller.rolls()[-1].report.text != ""
        assert "difficult" not in (roll.report.text + roll.what).lower()
        storyteller.press("Undo", "Stop asking")  # or a fall would leave her unfit for the next
        asked.append(calculator.id)
    assert len(asked) > 15
    readable = unquote(room.settle().readable())
    assert [word for word in ("/?", "%", '"dice"') if word in readable] == []


def test_a_power_against_a_foe_keeps_his_dots_even_if_she_hides_nothing(room):
    room.storyteller.journal.change(CHARACTERS.change("edit", "m", {"dominate": "2"}))
    room.storyteller.journal.change(CHARACTERS.change("edit", "r", {"willpower": "9"}))
    ask_from(room, "vampire/power/?power=mesmerize", against="Rask")
    assert "roll Mesmerize" not in room.theo.open("").text
    assert "roll Mesmerize" in room.mira.open("").text
    assert "The difficulty is hidden" in room.mira.text
    room.mira.press("Roll")
    room.agree()
    assert room.storyteller.rolls()[0].report.throws[0].difficulty == 9
    assert room.mira.rolls()[0].what == "Mesmerize"
    assert [word for word in ('"r"', "opp_", '"dice"', "ty 9") if word in room.readable()] == []


def test_her_own_sheet_outranks_the_one_on_the_calculator(room):
    room.storyteller.play("vampire/roll/?traits=strength", "Mira")
    room.storyteller.set(strength=9, dice_mod=1, spend_willpower=1)
    room.storyteller.press("Ask for this roll", "Ask")
    room.settle().theo.press("Roll")
    room.agree()
    assert len(room.theo.rolls()[0].report.throws[0].thrown.dice) == 3
    assert room.theo.sheet("t").willpower_spent == 0


def test_asking_by_link_is_still_there(room):
    room.storyteller.open("vampire/jumping/?gap=9").press("Ask for this roll", "Ask by link")
    assert room.storyteller.link == "ask/?new=1"
    room.mira.open("vampire/jumping/?gap=9").press("Ask for this roll")
    assert room.mira.link == "ask/?new=1"
    assert "Only the Storyteller’s phone" in room.mira.open("table/?ask=new").text


def test_a_hidden_result_and_a_roll_in_secret(room):
    ask(room, "Hide the result").mira.press("Roll")
    room.agree()
    assert "Rolled. Only the Storyteller sees the result." in room.mira.text
    room.storyteller.press("Ask for a roll", "Empathy", "Roll it in secret")
    room.settle().storyteller.press("Undo")
    room.agree()
    assert len(room.storyteller.rolls()) == 4
    assert room.mira.rolls() == []
    assert "mpathy" not in room.readable()


def test_she_asks_those_who_are_here_and_rolls_for_one_or_for_the_rest(room):
    storyteller = room.storyteller
    characters.attend(storyteller.journal, storyteller.sheet("o"), here=False)
    ask(room)
    assert "0 of 2 rolled" in storyteller.text
    storyteller.press("Stop asking")
    characters.attend(storyteller.journal, storyteller.sheet("o"), here=True)
    ask(room)
    storyteller.press("Roll for Odile")
    assert "1 of 3 rolled" in storyteller.text
    storyteller.press("Roll for the rest")
    room.agree()
    assert len(room.mira.rolls()) == 3
    assert not room.mira.open("log/").buttons("Spend Willpower")


def test_a_player_sees_that_she_waits_and_the_referee_throws_when_it_is_back(room):
    ask(room).storyteller.online = False
    roll = room.mira.buttons("Roll")[0]
    room.mira.tap(roll), room.mira.tap(roll)
    room.settle().mira.tap(roll)
    room.settle().mira.reload()
    room.settle()
    assert "Waiting for the Storyteller’s phone" in room.mira.text
    assert len(room.mira.table.unanswered()) == 1
    room.storyteller.online = True
    room.storyteller.open("settings/").reload()
    room.agree()
    assert len(room.mira.rolls()) == 1
    assert "Waiting for" not in room.mira.text


def test_a_repeated_stale_or_borrowed_message_throws_nothing(room):
    ask(room)
    miras, theos = asked_of(room.mira, "m"), asked_of(room.mira, "t")
    assert send(room, room.mira, theos) == "That is not your character."
    assert send(room, room.mira, miras, about=theos.id) == throwing.ROLLED_ALREADY
    assert send(room, room.mira, miras, call=7)
    assert room.storyteller.rolls() == []
    assert send(room, room.mira, miras, choices=["perception", "extra_autos", "rolled"]) == ""
    assert "extra_autos" not in room.storyteller.rolls()[0].link
    assert send(room, room.mira, miras) == throwing.ROLLED_ALREADY
    room.storyteller.press("Undo")
    assert send(room, room.mira, miras) == throwing.ROLLED_ALREADY
    room.storyteller.press("Stop asking")
    assert send(room, room.theo, theos) == throwing.WITHDRAWN
    assert len(room.storyteller.rolls()) == 1


def test_an_undo_refunds_her_and_asks_her_again(room):
    ask(room).mira.press("Spend Willpower", "Roll")
    room.settle().storyteller.press("Undo")
    room.agree()
    assert room.mira.sheet("m").willpower_spent == 0
    room.mira.press("Roll")
    room.agree()
    assert "1 of 3 rolled" in room.storyteller.text
    assert len({each.id for each in room.theo.rolls()}) == 2


def test_two_tabs_and_the_storyteller_herself_make_one_throw(room):
    other = room.storyteller.another().open(ANSWERS)
    ask(room)
    other.app.refresh()
    stale = other.buttons("Roll for Theo")[0]
    room.mira.press("Roll"), room.theo.press("Spend Willpower", "Roll")
    room.storyteller.press("Roll for Theo")
    other.tap(stale)
    room.agree()
    assert sorted(each.cast["self"] for each in other.rolls()) == ["m", "t"]
    assert len(room.odile.rolls()) == 2
    assert room.theo.sheet("t").willpower_spent == 0
    assert throwing.ROLLED_ALREADY in room.theo.text


def test_someone_deleted_is_no_longer_awaited_and_the_reason_for_a_refusal_is_not_told(room):
    ask_from(room, "vampire/resisted/", against="Rask")
    the_bin.delete(room.storyteller.journal, CHARACTERS.name, "o")
    the_bin.delete(room.storyteller.journal, CHARACTERS.name, "r")
    room.settle().mira.press("Roll")
    room.agree()
    assert NOT_AS_THINGS_STAND in room.mira.text
    assert "0 of 2 rolled" in room.storyteller.text
    assert "Rask" not in room.readable()


def test_a_call_from_an_earlier_table_is_not_sent_to_the_next(room):
    ask(room).storyteller.table.close()
    room.settle().events.clear()
    assert "Perception" not in room.open().readable()


def test_a_difficulty_from_a_foes_sheet_is_hidden_at_least(room):
    storyteller = room.storyteller
    storyteller.open("").set(q="Mira str+athletics vs willpower")
    storyteller.press("Against Rask’s Willpower", "Ask for this roll")
    assert not storyteller.buttons("Hide nothing")
    storyteller.press("Ask")
    room.settle()
    assert "The difficulty is hidden" in room.mira.open("").text
