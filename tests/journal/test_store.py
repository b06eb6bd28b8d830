"""Storage that is shared, full, blocked or damaged."""

import json

from pytest import mark

from dramatics.backup import export as backup
from dramatics.chronicle import characters
from dramatics.chronicle import rolls as log
from dramatics.journal.store import Store, key_of
from tests.tabs import Storage, Tab, sheet, table

MIRA = sheet("m", "Mira", strength=3)
TABLE = key_of("table")


def names(storage):
    return [each.name for each in characters.roster(Store(storage))]


def test_full_storage_is_reported_and_what_was_held_is_written_once_there_is_room():
    tab = Tab()
    tab.storage.full = True
    tab.store.put("characters", MIRA)
    assert "full or blocked" in tab.open("vampire/roll").text
    assert "Mira" in backup.export(tab.store)
    tab.storage.full = False
    assert "full or blocked" not in tab.open("").text
    assert names(tab.storage) == ["Mira"]


def test_a_held_change_is_made_to_what_another_tab_has_written_since():
    tab = table()
    tab.play("vampire/roll?spend_willpower=1", "Theo")
    tab.storage.full = True
    tab.press("Roll")
    tab.storage.full = False
    other = tab.another()
    other.play("vampire/roll?spend_willpower=1", "Theo")
    other.press("Roll")
    tab.app.refresh()
    assert (other.sheet("t").left("Willpower"), len(other.rolls())) == (3, 2)


def test_what_cannot_be_read_just_now_is_not_written_over():
    class Blocked(Storage):
        blocked = False

        def get(self, key):
            if self.blocked:
                raise OSError
            return super().get(key)

    tab = Tab(Blocked())
    tab.store.put("characters", MIRA)
    tab.storage.blocked = True
    tab.open("characters").press("New for Nova")
    assert "full or blocked" in tab.text
    tab.storage.blocked = False
    assert "full or blocked" not in tab.open("").text
    assert names(tab.storage) == ["Mira", "New character"]


@mark.parametrize(
    ("text", "said"),
    [('{"version": 2, "cha', "damaged"), ('{"version": 3, "rows": []}', "newer release")],
)
def test_unreadable_data_is_kept_and_offered(text, said):
    tab = Tab(Storage({TABLE: text}))
    tab.open("characters").press("New for Vampire")
    assert said in tab.text
    assert tab.storage[TABLE] == text
    tab.press("Download it")
    assert tab.app.download.text == text
    tab.press("Set it aside")
    assert [tab.storage[key] for key in tab.store.kept()] == [text]
    assert names(tab.storage) == ["New character"]


@mark.parametrize("damaged", [{"id": "x", "traits": 7}, {"name": "No id"}, {"id": ""}, 7])
@mark.parametrize("version", [1, 2])
def test_one_damaged_item_is_kept_while_the_rest_work(damaged, version):
    key, shelf = ("dramatics:characters", "items") if version == 1 else (TABLE, "characters")
    tab = Tab(Storage({key: json.dumps({"version": version, shelf: [damaged, MIRA]})}))
    assert "kept, but not shown" in tab.open("characters").text
    tab.press("New for Nova")
    assert names(tab.storage) == ["Mira", "New character"]
    later = tab.another().open("characters")
    later.press("Download them")
    assert json.loads(later.app.download.text) in (
        [damaged],
        [{"shelf": "characters", "item": damaged}],
    )
    later.press("Dismiss")
    assert "kept, but not shown" not in later.text


def test_the_log_keeps_the_newest_thousand(app):
    log.add(app.store, *({"id": str(time), "time": time} for time in range(1005)))
    log.add(app.store, {"id": "old", "time": 1})
    assert sorted(map(int, app.store.records("log"))) == list(range(5, 1005))
