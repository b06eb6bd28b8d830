"""The Storyteller sees what her players do, and who they are."""

from dramatics.chronicle import experience
from dramatics.chronicle.characters import CHARACTERS
from tests.live_table.room import Room


def happened(phone):
    return next(e.text for e in phone.page.elements if e.get("id") == "happenings")


def test_a_players_roll_dots_and_undo_are_shown_on_any_page_and_on_no_later_one(room):
    tabs = [room.storyteller.open("settings/"), room.storyteller.another().open("log/")]
    room.settle().mira.play("vampire/jumping/?gap=2", "Mira")
    room.mira.press("Roll")
    change = CHARACTERS.change("edit", "t", {"strength": "5"})
    entry = room.theo.journal.change(change, what="Theo: Strength 5.")
    room.settle().theo.journal.undo(entry.id)
    room.settle()
    for tab in tabs:
        for words in ("Clears it", "Mira", "Undone: Theo: Strength 5."):
            assert words in happened(tab)
    assert happened(room.odile) == happened(room.storyteller.open("")) == ""
    assert "thrown on Mira’s phone" in room.storyteller.text
    room.storyteller.reload()
    assert happened(room.settle().storyteller) == ""


def test_a_purchase_is_shown_as_it_happens(room):
    journal = room.storyteller.journal
    journal.write(experience.awarding(journal, room.storyteller.sheet("m"), 20))
    hers, mira = room.settle().mira.journal, room.mira.sheet("m")
    experience.buy(hers, mira, experience.next_dot(hers, mira, "athletics", 3), 6)
    assert "Athletics 4" in happened(room.settle().storyteller)


def test_a_roll_for_nobody_says_whose_phone_made_it(room):
    room.theo.open("vampire/jumping/?gap=2").press("Roll")
    assert "On Theo’s phone · Jumping" in happened(room.settle().storyteller)


def test_the_table_leads_with_its_people_and_shows_the_code_while_it_is_needed():
    room = Room().open()
    storyteller = room.storyteller
    assert storyteller.page.having("data-invite")
    mira, theo = room.join("Mira"), room.join("Theo")
    assert not storyteller.page.having("data-invite")
    assert storyteller.text.index("Mira") < storyteller.text.index("The code to join")
    assert "No phone has Odile" in storyteller.text
    storyteller.table.remove(theo.table.seat.me)
    assert room.settle().storyteller.page.having("data-invite")
    room.join(phone=mira)
    assert not storyteller.page.having("data-invite")


def test_a_reload_never_says_that_nobody_has_joined(room):
    storyteller = room.storyteller
    storyteller.reload()
    storyteller.open("table/")
    assert "Catching up with the table" in storyteller.text
    assert "Nobody has joined" not in storyteller.text
    assert not storyteller.page.having("data-invite")
    room.settle()
    assert "Mira" in storyteller.text
    assert "Catching up with the table" not in storyteller.text


def test_a_reload_is_offline_only_once_the_wire_has_failed_to_come(room):
    storyteller = room.storyteller
    storyteller.reload()
    assert storyteller.open("table/").state == "waiting"
    storyteller.app.presence.hear("unfetched")
    assert storyteller.open("table/").state == "offline"
    assert "Close the table" in storyteller.text
    assert room.settle().storyteller.state == "live"


def test_the_table_has_the_chronicles_name_and_follows_it():
    room = Room()
    storyteller = room.storyteller.open("table/")
    storyteller.set(name="  Chicago by  Night ")
    storyteller.press("Open the table")
    player = room.settle().join("Mira")
    for phone in room.phones:
        assert [e.text for e in phone.page.elements if e.tag == "h1"] == ["Chicago by Night"]
    storyteller.app.device.rename(storyteller.journal.id, "Milwaukee")
    storyteller.open("")
    room.settle()
    assert player.app.chronicle_name == "Milwaukee"


def test_a_player_is_told_what_the_storyteller_does_to_her_and_to_nobody_else(room):
    journal = room.storyteller.journal
    journal.write(experience.awarding(journal, room.storyteller.sheet("m"), 3))
    journal.change(CHARACTERS.change("edit", "r", {"strength": "1"}), what="Rask: Strength 1.")
    assert happened(room.settle().mira) == "Mira gains 3 experience."
    assert happened(room.theo) == ""
    room.mira.reload()
    assert happened(room.settle().mira) == ""


def test_players_are_told_of_a_note_when_it_is_shown_but_its_writer_is_not(room):
    writer = room.mira.open("notes/?note=new")
    writer.set(text="Meet at the docks.")
    assert happened(room.settle().theo) == ""
    writer.set(shown=True)
    assert happened(room.settle().theo) == "A note from MiraMeet at the docks."
    assert happened(writer) == ""
