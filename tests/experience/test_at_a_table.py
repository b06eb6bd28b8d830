"""Only the Storyteller awards, and she sees each purchase."""

from pytest import fixture, mark

from dramatics.chronicle import characters, sending
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.live_table.letters import ENTRY, id_for
from tests.experience.test_buying import award, buy, opened, standing, undo
from tests.live_table.room import Room
from tests.tabs import MIRA, Tab, sheet


@fixture
def room():
    room = Room().open()
    room.mira = room.join("Mira")
    award(opened(room.storyteller), 7)
    return room.settle()


def test_a_player_buys_and_the_storyteller_sees_it_on_any_page(room):
    room.storyteller.open("vampire/jumping")
    assert not opened(room.mira).buttons("Award")
    assert not [button for button in room.mira.buttons("Undo") if "data-with" in button]
    buy(room.mira, "Strength 5", xp_price=1)
    room.agree()
    assert "Mira buys Strength 5 for 1 point (usually 16)." in room.storyteller.text
    undo(opened(room.storyteller), "Strength 5")
    room.agree()
    assert standing(room.mira, "strength") == (4, 7, 0)


def test_two_phones_that_buy_one_dot_unknown_to_each_other_buy_it_once(room):
    room.mira.online = False
    buy(opened(room.mira), "Athletics 4")
    buy(opened(room.storyteller), "Athletics 4")
    room.settle().mira.online = True
    room.agree()
    assert standing(room.mira) == (4, 1, 6)


@mark.parametrize(
    ("do", "data"),
    [
        ("experience", {"earned": 50}),
        ("experience", {"spent": -50}),
        ("experience", {"earned": 50, "spent": 1}),
        ("set", {"experience": 50}),
        ("set", {"experience_spent": 50}),
        ("set_in", {"field": "experience", "key": "x", "value": 50}),
        ("move", {"experience": 50}),
        ("edit", {"experience": "50"}),
        ("effects", {"effects": [{"track": "experience", "type": "earned", "amount": 50}]}),
        ("put", sheet("m", "Mira", **MIRA) | {"party": True, "experience": 50}),
    ],
)
def test_no_entry_from_a_players_phone_awards_any(room, do, data):
    entry = room.mira.journal.draft(Change(do, "characters", "m", data))
    room.mira.post(ENTRY, id_for(entry.id), entry.record())
    room.settle()
    assert standing(room.storyteller) == (3, 7, 0)


def test_an_update_by_link_on_a_players_phone_can_spend_but_not_award(room):
    at_home = Tab(seed=9).put(room.mira.sheet("m").record())
    buy(award(opened(at_home), 50), "Athletics 4")
    room.mira.open(str(sending.character_link(at_home.journal, at_home.sheet("m"))))
    assert "Experience7 → 1" in room.mira.text
    room.mira.press("Update")
    room.agree()
    assert standing(room.storyteller) == (4, 1, 6)


def test_an_import_on_a_players_phone_awards_nothing(room):
    room.mira.open("import").set(sheet="Name: Mira\nStrength 5, Athletics 3\nExperience: 50")
    room.mira.press("Update my Mira")
    room.agree()
    assert standing(room.storyteller, "strength") == (5, 7, 0)


@mark.parametrize(("answer", "unspent"), [("Accept", 0), ("Accept, and award 12", 12)])
def test_what_a_brought_character_has_unspent_is_the_storytellers_to_award(room, answer, unspent):
    player = room.phone().put(sheet("p", "Piet") | {"experience": 12, "experience_spent": 5})
    room.join(phone=player).press("Bring Piet")
    assert "12 unspent experience" in room.settle().storyteller.text
    room.storyteller.press(answer)
    room.agree()
    (piet,) = [s for s in characters.party(room.storyteller.journal, "vampire") if s.name == "Piet"]
    assert (piet.experience, piet.experience_spent) == (unspent, 5)


def whole_sheet_of_format_3(room):
    """Give what release 9b3c349 writes for an update from a link."""
    record = sheet("m", "Mira", **MIRA | {"strength": 5}) | {"party": True, "others": {"Mentor": 2}}
    return room.mira.journal.draft(Change("put", "characters", "m", record), what="Updated.")


@mark.parametrize("kept_by_her", [False, True])
def test_a_whole_sheet_from_the_last_release_loses_nothing_that_it_lacks(room, kept_by_her):
    newer = {
        "clan": "brujah",
        "about": {"sire": "Ilse"},
        "backgrounds": {"Allies": 3, "Mentor": 1},
        "merits": {"Lucky coin": 1},
        "saved_rolls": {"Look": "traits=perception"},
    }
    room.storyteller.journal.change(CHARACTERS.set("m", **newer, others={"Juggling": 1}))
    buy(opened(room.storyteller), "Athletics 4")
    entry = whole_sheet_of_format_3(room.settle())
    if kept_by_her:
        room.mira.journal.take_in([entry])
    room.mira.post(ENTRY, id_for(entry.id), entry.record())
    room.mira.post_all()
    for phone in room.settle().phones:
        phone.reload()
    room.settle().join()
    room.agree()
    mira = room.storyteller.sheet("m")
    assert (mira.traits["strength"], mira.experience, mira.experience_spent) == (5, 1, 6)
    assert newer | {"backgrounds": {"Allies": 3, "Mentor": 2}} == {
        n: getattr(mira, n) for n in newer
    }
    assert mira.others == {}
    room.storyteller.journal.undo(entry.id)
    room.agree()
    assert room.mira.sheet("m").others == {"Juggling": 1}
