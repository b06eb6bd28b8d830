"""What a dot would buy, held to the calculators themselves."""

from itertools import chain

from pytest import approx

from dramatics.attempts.effects import Effect
from dramatics.attempts.slices import Work
from dramatics.chronicle import dot_advice, experience
from dramatics.chronicle.characters import CHARACTERS, effects_on
from dramatics.inputs.words import percent
from dramatics.solve import solve
from tests.experience.test_buying import opened
from tests.live_table.room import Room
from tests.tabs import Tab, sheet, table

CLIMB = "vampire/roll?traits=dexterity,athletics&difficulty=8"


def roll(tab, link, times, *names, against=""):
    tab.play(link, *(names or ["Mira"]), against=against)
    for _ in range(times):
        tab.app.act("roll")
    return tab


def advice(tab, key="m"):
    her = tab.sheet(key)
    on_sale = list(chain(*experience.next_dots(tab.journal, her).values()))
    return Work(dot_advice.advise(tab.journal, her, on_sale)).result


def by_label(found):
    return {purchase.dot.label: purchase for purchase in found.best}


def chance(link):
    return solve(link).values()["chance"]


def test_it_lists_the_best_for_their_price_in_words():
    tab = roll(roll(table(), CLIMB, 9), "vampire/roll?traits=wits,brawl", 1)
    before, after = (chance(f"{CLIMB}&dexterity=2&athletics={dots}") for dots in (3, 4))
    said = f"Athletics 4, 6 points: 9 of Mira’s rolls, {percent(before)} becomes {percent(after)}"
    assert said in opened(tab).text
    assert list(by_label(advice(tab)))[:2] == ["Athletics 4", "Dexterity 3"]
    tab.press(said)
    assert "Buy Athletics 4" in tab.text


def test_a_roll_keeps_its_wounds_and_takes_her_dots_as_they_are_now_without_a_boost():
    tab = table()
    hurt = tab.journal.change(CHARACTERS.change("mark", "m", {"lethal": 2}))
    roll(tab, CLIMB, 10).journal.undo(hurt.id)
    boost = effects_on("m", [Effect("lasting", "boost_dexterity", 2)])
    tab.journal.change(CHARACTERS.change("edit", "m", {"athletics": "1"}), boost)
    expected = [chance(f"{CLIMB}&dexterity=2&athletics={n}&health=hurt") for n in (1, 2)]
    assert by_label(advice(tab))["Athletics 2"].chances == approx(expected)


def test_a_rating_typed_over_for_the_roll_stays_as_typed():
    tab = table()
    for _ in range(10):
        tab.play(CLIMB, "Mira")
        tab.set(athletics=1)
        tab.press("Roll")
    assert list(by_label(advice(tab))) == ["Dexterity 3"]


def test_in_a_party_and_on_the_other_side_it_is_her_own_chance():
    tab = roll(table(), CLIMB, 10, "Mira", "Theo")
    assert by_label(advice(tab, "t"))["Athletics 1"].chances[0] == approx(
        chance(f"{CLIMB}&dexterity=2&athletics=0")
    )
    tab = roll(table(), "vampire/sneaking", 10, "Mira", against="Theo")
    assert "Perception 3" in by_label(advice(tab, "t"))


def test_it_says_when_there_are_too_few_and_weighs_at_most_the_last_hundred():
    tab = roll(table(), "vampire/roll?traits=wits,brawl", 9)
    assert "Too few rolls to say: the log has 9 rolls to weigh" in opened(tab).text
    roll(tab, CLIMB, 100)
    found = advice(tab)
    assert (found.weighed, set(by_label(found))) == (100, {"Athletics 4", "Dexterity 3"})


def test_a_novas_mega_counts():
    tab = Tab().put(sheet("u", "Updraft", "nova", strength=2))
    roll(tab, "nova/roll?traits=strength,athletics", 10, "Updraft")
    assert by_label(advice(tab, "u"))["Mega-Strength 1"].chances[1] == 1


def test_a_players_phone_leaves_out_the_rolls_that_had_a_foes_dots():
    room = Room().open()
    mira = room.join("Mira")
    roll(room.storyteller, "vampire/sneaking", 10, "Mira", against="Rask")
    room.settle()
    assert advice(room.storyteller).weighed == 10
    assert advice(mira) == (0, 10, [])
    assert "Left out: 10 rolls whose inputs this phone may not see." in opened(mira).text


def test_it_follows_the_first_paint_a_roll_at_a_time(monkeypatch):
    tab, weighed = roll(table(), CLIMB, 10), []
    weigh = dot_advice.PastRoll.chance
    monkeypatch.setattr(dot_advice.PastRoll, "chance", lambda *a: weighed.append(a) or weigh(*a))
    tab.app.in_slices = True
    assert opened(tab).buttons("Athletics 4, 6 points")
    assert not weighed
    while work := tab.screen.unfinished():
        so_far = len(weighed)
        work.advance(0)
        assert len(weighed) <= so_far + 1
    tab.screen.finished()
    assert "10 of Mira’s rolls" in tab.text
    tab.journal.change(CHARACTERS.change("move", "m", {"blood": -1}))
    assert not tab.screen.unfinished()
