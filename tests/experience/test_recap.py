"""The recap holds what a live table would have sent to players, and nothing else."""

from pytest import fixture, mark

from dramatics.attempts.effects import Effect
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters, experience, notes
from dramatics.chronicle.live_table import telling
from tests.fight.ring import ring
from tests.live_table.room import Room, wound
from tests.tabs import Tab, sheet, table


def recap(tab):
    tab.open("evening").press("Only the recap")
    return tab.control("recap").text


def botch(tab, name, note, against=""):
    """Make a roll that any recap would tell of."""
    feat = "resisted" if against else "roll"
    tab.play(f"vampire/{feat}?note={note}", name, against=against)
    tab.app.host.loaded = [1] * 30
    tab.press("Roll")
    tab.app.host.loaded = []


def note(tab, text, *, show, on=""):
    blank = notes.Note(tab.app.host.new_id(), on=on)
    tab.journal.change(*notes.saving(tab.journal, blank, text, show=show))


def play_an_evening(tab):
    """Everything that players must not learn has SECRET in it."""
    journal = tab.journal
    tab.put(
        sheet("s", "SECRET sire", humanity=5) | {"party": False},
        sheet("l", "Latecomer", humanity=6) | {"party": False},
        sheet("g", "SECRET ghost") | {"party": False},
    )
    botch(tab, "Mira", "over the wall")
    botch(tab, "SECRET sire", "SECRET ambush")
    botch(tab, "Mira", "SECRET odds", against="Rask")
    botch(tab, "Latecomer", "SECRET past")
    for key in "msl":
        wound(tab, key, 2)
        journal.change(characters.effects_on(key, [Effect("morality", "humanity", 1)]))
    journal.write(experience.awarding(journal, tab.sheet("s"), 9, "SECRET"))
    journal.write(experience.awarding(journal, tab.sheet("l"), 9, "SECRET"))
    characters.belong(journal, tab.sheet("l"), party=True)
    gone = characters.belong(journal, tab.sheet("t"), party=False)
    botch(tab, "Theo", "SECRET treachery")
    journal.undo(gone.id)
    note(tab, "SECRET plot", show=False)
    note(tab, "SECRET grudge", show=False, on="m")
    note(tab, "The prince is dead", show=True)
    the_bin.delete(journal, "characters", "g")
    laptop = Tab(seed=7)
    laptop.restore(tab.export())
    laptop.app.host.time = tab.app.host.time
    botch(laptop, "Mira", "SECRET rehearsal")
    tab.restore(laptop.export())


@fixture(params=["no table", "a table"])
def room(request):
    room = Room()
    if request.param == "a table":
        room.open().join("Mira")
    return room


def test_no_secret_gets_in(room):
    play_an_evening(room.storyteller)
    text = recap(room.settle().storyteller)
    assert "SECRET" not in text + room.readable()
    assert "Latecomer" not in text
    for told in (
        "Mira, Simple roll (over the wall): ",
        "Mira against Rask",
        "Mira took 2 bashing, and is now hurt.",
        "Mira’s Humanity fell from 7 to 6.",
        "The prince is dead",
    ):
        assert told in text


def test_it_is_the_same_with_a_table_as_without():
    with_one, without = Room().open(), Room()
    for room in (with_one, without):
        play_an_evening(room.storyteller)
    assert recap(with_one.storyteller) == recap(without.storyteller)


def test_the_table_and_the_recap_ask_the_same_function(monkeypatch):
    room = Room().open()
    monkeypatch.setattr(telling, "for_players", lambda *_, **__: None)
    botch(room.storyteller, "Mira", "over the wall")
    assert "over the wall" not in room.settle().readable() + recap(room.storyteller)


def test_a_roll_in_secret_is_left_out_and_a_players_is_told_even_after_the_table_closes():
    room = Room().open()
    mira, storyteller = room.join("Mira"), room.storyteller
    botch(mira, "Mira", "at first")
    room.settle().storyteller.app.host.time = mira.app.host.time = mira.app.host.time + 10**6
    storyteller.table.roll_in_secret(secret=True)
    botch(storyteller, "Theo", "SECRET")
    mira.app.host.time = storyteller.app.host.time
    botch(mira, "Mira", "meanwhile")
    text = recap(room.settle().storyteller)
    assert ("at first" in text, "meanwhile" in text, "SECRET" in text) == (True, True, False)
    storyteller.table.close()
    text = recap(room.settle().storyteller)
    assert not storyteller.journal.seat
    assert ("at first" in text, "SECRET" in text) == (True, False)


def test_a_fight_is_told_without_its_name_or_the_foes_sheets():
    tab = ring(ghouls=0)
    tab.journal.change(characters.CHARACTERS.set("b", name="Stranger"))
    name = tab.fight.name
    tab.target("Stranger")
    tab.app.host.loaded = [9] * 12
    tab.press("Roll")
    assert "Mira against Stranger: Not over yet." in recap(tab.another())
    tab.app.act("end")
    text = recap(tab)
    assert "Mira against Stranger: The " in text
    assert name not in text.replace("Fights:", "")
    assert "Stranger took" not in text


def test_what_is_undone_is_left_out():
    tab = table()
    tab.journal.undo(wound(tab, "m").id)
    assert "Wounds" not in recap(tab)


def test_her_edits_outlast_a_reload_and_are_what_is_shared():
    tab = table()
    recap(tab)
    tab.type("recap", "Tonight:\n• *Mira* told @everyone")
    tab.reload()
    discord, plain = (button["data-copy"] for button in tab.page.having("data-copy"))
    assert discord == "**Tonight:**\n• \\*Mira\\* told @\u200beveryone"
    assert plain == "Tonight:\n• *Mira* told @everyone"


@mark.parametrize("text", ["a line\n" * 700, "one_long line " * 400, "😀" * 3000])
def test_a_long_recap_is_several_messages_and_loses_nothing(text):
    tab = table()
    recap(tab)
    tab.type("recap", text)
    *messages, _ = (button["data-copy"] for button in tab.page.having("data-copy"))
    assert all(len(message.encode("utf-16-le")) <= 4000 for message in messages)
    assert "".join("".join(messages).replace("\\", "").split()) == "".join(text.split())


def test_a_roll_from_her_sheet_is_named_by_its_traits():
    tab = table().open("characters?id=m")
    tab.press("Strength", "Athletics")
    tab.roll("9 9 9 9 9 9 9")
    assert "Mira, Strength + Athletics: A phenomenal success." in recap(tab)


def test_a_blow_names_each_fighter_once():
    tab = ring()
    tab.target("Ghoul 1")
    tab.app.host.loaded = [1] * 12
    tab.press("Roll")
    assert "• Mira → Ghoul 1 · Sword: " in recap(tab)
