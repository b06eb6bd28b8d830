"""An export shows any damage to it, and a good copy then mends what was restored."""

import json
from random import Random

import pytest

from dramatics.chronicle.backup.restore import FILE_DAMAGED
from dramatics.chronicle.journal.storage import Row
from dramatics.command.main import main
from tests.live_table.room import Room
from tests.tabs import Tab, sheet

ATTACK = "vampire/attack/"


def small_export():
    tab = Tab().put(sheet("m", "Mirá", strength=3, blood=6))
    tab.app.device.rename(tab.journal.id, "Chicago")
    tab.open("settings").set(units="metric", edition="v20")
    tab.open("characters?edit=m").set(blood=4)
    tab.play("vampire/roll?spend_willpower=1", "Mirá")
    tab.press("Roll")
    return tab.export()


def contents(tab):
    device = tab.app.device
    texts = {name: device.journal(key).texts() for key, name in device.names().items()}
    return tab.app.units, texts


def restored(*files):
    tab = Tab(seed=2)
    for data in files:
        tab.restore(data)
    return tab


def try_damage(good, damaged, expected):
    """Give what came of restoring it, and whether the good file then put everything right."""
    tab = restored(damaged)
    said, found = tab.app.toast, contents(tab)
    refused = not any(found[1].values()) and "Nothing" not in said
    if refused or "damaged" in said:
        outcome = "told"
    else:
        outcome = "harmless" if found == expected else "silently wrong"
    tab.restore(good)
    return outcome, contents(tab) == expected and not tab.another().journal.skipped()


def test_no_changed_byte_is_silent_and_the_good_file_mends_each():
    good, random = small_export(), Random(1)
    expected = contents(restored(good))
    places = [at for at, byte in enumerate(good) if chr(byte).isalnum()]
    for at in [good.index(b"3"), good.index(b"Chicago"), *random.sample(places, 80)]:
        damaged = good[:at] + bytes([good[at] ^ 1]) + good[at + 1 :]
        outcome, mended = try_damage(good, damaged, expected)
        assert (outcome != "silently wrong", mended) == (True, True), damaged[: at + 20][-60:]


def test_damage_is_told_beforehand_and_the_rest_is_restored(capsys, tmp_path):
    good = small_export()
    damaged = good.replace(b'"blood":-2', b'"blood":-5')
    tab = Tab(seed=2)
    tab.open("settings").screen.receive(damaged)
    assert FILE_DAMAGED in tab.text
    tab.press("Restore")
    assert (tab.sheet("m").left("Blood"), len(tab.rolls())) == (6, 1)
    assert "kept, but not shown" in tab.another().text
    tab = restored(tab.export())
    tab.open("settings").screen.receive(good)
    assert all(words in tab.text for words in ("It mends 1 damaged item.", "6 → 4"))
    tab.press("Restore")
    assert "Mended 1 damaged item." in tab.app.toast
    assert tab.restore(damaged) == FILE_DAMAGED
    assert (tab.sheet("m").left("Blood"), tab.another().journal.skipped()) == (4, [])
    (path := tmp_path / "damaged.json").write_bytes(damaged)
    assert main(["sheets", str(path)]) == 0
    assert FILE_DAMAGED in capsys.readouterr().err


def test_a_missing_entry_is_told():
    document = json.loads(small_export())
    del document["chronicles"][0]["entries"][1]
    assert FILE_DAMAGED in restored(json.dumps(document).encode()).app.toast


@pytest.mark.parametrize(
    "save",
    [
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True).encode(),
        lambda text: json.dumps(json.loads(text), ensure_ascii=False).encode(),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(":1.0", ":1").encode(),
    ],
    ids=["indented", "unescaped", "CRLF and a BOM", "UTF-16", "by JavaScript"],
)
def test_a_file_that_was_only_saved_again_is_not_damaged(save):
    tab = restored(small_export())
    tab.journal.write(tab.journal.draft(roll={"chance": 1.0}))
    assert Tab(seed=3).restore(save(tab.export().decode())) == "Restored 1 character and 2 rolls."


def test_a_record_that_cannot_be_read_is_mended_though_its_file_had_no_checks(tab):
    tab.open("vampire/extended?needed=50&rolls=9").press("Round by round", "Roll")
    good = tab.export()
    document = json.loads(good.replace(b'"inputs":', b'"inpuds":'))
    del document["chronicles"][0]["checks"]
    other = restored(json.dumps(document).encode())
    assert "Extended action: " not in other.open("").text
    assert other.journal.skipped()
    assert "Mended" in other.restore(good)
    assert (contents(other), other.journal.skipped()) == (contents(tab), [])


@pytest.fixture
def room():
    """Theo's phone has the outcome of a foe's attack, and only the Storyteller's has its dice."""
    room = Room().seat_everyone()
    room.storyteller.play(ATTACK, "Rask", against="Theo")
    room.storyteller.press("Roll")
    room.agree()
    assert room.storyteller.rolls()[0].report.throws != room.theo.rolls()[0].report.throws
    return room


def cut_short(tab, length):
    """Damage its only roll, where it is stored."""
    entry = tab.journal.find(f"roll {tab.rolls()[0].id}")
    text = tab.storage.one(tab.journal.id, entry.id)
    tab.storage.add(tab.journal.id, [Row(entry.id, entry.clock, text[:length])])
    tab.reload()


@pytest.mark.parametrize("damage", ["in the file", "in its id", "in storage", "after the copy"])
def test_a_players_cut_down_copy_mends_nothing_and_does_not_stop_the_whole_one(room, damage):
    good, players = room.storyteller.export(), room.theo.export()
    was, now = (b'"id":"roll ', b'"id":"rokl ') if "id" in damage else (b"brawl=4", b"brawl=5")
    if damage == "in storage":
        tab = restored(good)
        cut_short(tab, 60)
    elif damage == "after the copy":
        tab = restored(players, good.replace(was, now))
    else:
        tab = restored(good.replace(was, now))
    assert "Mended" not in tab.restore(players)
    assert len(tab.rolls()) == (damage == "after the copy")
    assert tab.journal.skipped()
    assert "Mended 1 damaged item" in tab.restore(good)
    assert (tab.rolls(), tab.another().journal.skipped()) == (room.storyteller.rolls(), [])


def test_a_players_own_export_mends_her_own_phone(room):
    good = room.theo.export()
    tab = restored(good.replace(b'"kind":"roll"', b'"kind":"rold"'))
    assert "Mended 1 damaged item" in tab.restore(good)
    assert tab.rolls() == room.theo.rolls()


def test_what_she_sent_to_the_table_does_not_take_the_place_of_her_damaged_entry(room):
    storyteller = room.storyteller
    good, rolls = storyteller.export(), storyteller.rolls()
    cut_short(storyteller, -1)
    room.settle()
    assert not storyteller.rolls()
    storyteller.restore(good)
    room.agree()
    assert storyteller.rolls() == rolls
    assert "brawl=" not in room.readable()
