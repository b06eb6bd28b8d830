"""Nothing secret is in anything that a player's phone can decrypt."""

import json

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import STORYTELLER, Change
from dramatics.chronicle.live_table import shown
from dramatics.chronicle.sending import character_link
from tests.live_table.room import Room, told, wound

ATTACK = "vampire/attack/"


def test_the_past_and_the_foes_are_not_sent():
    room = Room()
    room.storyteller.play("vampire/jumping/?gap=13", "Mira")
    room.storyteller.press("Roll")
    wound(room.storyteller, "m", 2)
    room.seat_everyone()
    wound(room.storyteller, "r")
    room.storyteller.play("vampire/jumping/?gap=14", "Rask")
    room.storyteller.press("Roll")
    room.storyteller.journal.change(Change("put", "plots", "x", {"name": "Ambush"}), what="Ambush")
    room.agree()
    assert room.mira.sheet("m").wounds.bashing == 2
    for secret in ("Rask", "jumping", "is hurt", "Ambush", '"r"'):
        assert secret not in room.readable()


def test_a_character_added_at_the_table_is_secret_until_put_in_the_party(room):
    journal, spy = (
        room.storyteller.journal,
        room.storyteller.sheet("r")._replace(id="s", name="Spy"),
    )
    characters.add(journal, [spy])
    wound(room.storyteller, "s")
    assert "Spy" not in room.settle().readable()
    characters.attend(journal, spy, here=True)
    room.agree()
    assert room.mira.sheet("s").wounds.bashing == 1
    assert "s is hurt" not in room.readable()


def test_someone_who_leaves_the_party_is_secret_from_then_on(room):
    journal = room.storyteller.journal
    journal.change(CHARACTERS.set("o", party=None))
    journal.change(CHARACTERS.set("o", name="Traitor"), what="Odile is the Traitor.")
    room.agree()
    assert "Traitor" not in room.readable()
    assert room.mira.sheet("o") is None
    the_bin.delete(journal, CHARACTERS.name, "t")
    room.agree()
    the_bin.restore(journal, CHARACTERS.name, "t")
    room.agree()


def test_of_a_foes_attack_players_get_the_outcome_and_the_wound_and_dice_only_if_shown(room):
    storyteller = room.storyteller
    storyteller.play(ATTACK, "Rask", against="Theo")
    storyteller.app.host.d10 = iter([9] * 16 + [2] * 50).__next__
    storyteller.press("Roll", "Apply")
    room.agree()
    (hers,), (theirs,) = storyteller.rolls(), room.theo.rolls()
    assert room.theo.sheet("t").wounds.bashing > 0
    assert (theirs.report.text, theirs.report.throws) == (hers.report.text, [])
    for secret in ('"dice"', "brawl=", "strength=", "% ", '"r"'):
        assert secret not in room.readable()

    storyteller.open("table/").press("Show the dice")
    room.agree()
    assert [each.report.throws for each in room.theo.rolls()] == [hers.report.throws]
    assert [each for each in ("brawl=", "% ") if each in room.readable()] == []
    assert not storyteller.buttons("Show the dice")
    storyteller.open("log/").press("Undo")
    room.agree()
    assert room.theo.sheet("t").wounds.bashing == 0


def test_a_secret_roll_shows_only_what_it_does_even_after_a_reload(room):
    storyteller = room.storyteller
    storyteller.open("table/").set(secret=1)
    storyteller.play("vampire/jumping/?gap=10&spend_willpower=1", "Mira")
    assert "Rolling in secret" in storyteller.text
    storyteller.press("Roll")
    storyteller.open("table/").set(secret=0)
    room.settle()
    storyteller.reload()
    room.agree()
    assert room.mira.sheet("m").willpower_spent == 1
    assert "jumping" not in room.readable().lower()


def test_an_entry_about_a_foe_and_a_player_loses_its_words_and_the_foe(room):
    journal = room.storyteller.journal
    both = [CHARACTERS.change("mark", key, {"lethal": 1}) for key in "mr"]
    entry = journal.change(*both, what="Rask and Mira burn.")
    journal.write(journal.draft(both[0], what="A curse.", audience=STORYTELLER))
    room.agree()
    assert told(room.mira) == []
    journal.undo(entry.id)
    room.agree()
    assert room.mira.sheet("m").wounds.lethal == 1
    assert [word for word in ("Rask", "curse", '"r"') if word in room.readable()] == []


def test_undoing_something_older_shares_a_correction_and_all_since_still_counts():
    room = Room()
    older = wound(room.storyteller, "m", 2)
    room.seat_everyone().mira.online = False
    later = wound(room.mira, "m")
    room.storyteller.journal.undo(older.id)
    room.settle().mira.online = True
    room.agree()
    assert room.theo.sheet("m").wounds.bashing == 1
    room.mira.journal.undo(later.id)
    room.agree()
    assert room.theo.sheet("m").wounds.bashing == 0
    assert older.id not in room.readable()


def test_an_export_has_no_key(room):
    for phone in (room.storyteller, room.mira):
        seat, exported = phone.table.seat, phone.export().decode()
        assert json.loads(exported)
        assert [key for key in (seat.secret, *seat.keys) if key in exported] == []


def test_a_view_shows_a_part_of_something_secret_and_follows_an_undo(room, monkeypatch):
    def looks(journal):
        rask = CHARACTERS.get(journal, "r")
        return {"foe": {"hurt": True}} if rask.wounds.bashing else {}

    monkeypatch.setitem(shown.VIEWS, "looks", looks)
    entry = wound(room.storyteller, "r")
    room.settle()
    assert room.mira.journal.records("looks")["foe"]["hurt"]
    room.storyteller.journal.undo(entry.id)
    room.settle()
    assert "binned" in room.mira.journal.records("looks")["foe"]


def test_a_deleted_foes_link_does_not_update_his_namesake_in_the_party(room):
    storyteller = room.storyteller
    link = character_link(storyteller.journal, storyteller.sheet("r"))
    the_bin.delete(storyteller.journal, "characters", "r")
    storyteller.journal.change(CHARACTERS.change("edit", "t", {"name": "Rask"}))
    assert not storyteller.open(str(link)).buttons("Update")
    assert storyteller.buttons("Restore from the bin")
