"""Writing a note, finding it, and never losing its words."""

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import notes
from dramatics.chronicle.sending import character_link
from tests.tabs import Tab, stored, table


def write(tab, text, on="", *, show=False):
    tab.open(f"characters?id={on}" if on else "vampire/").press("Add a note")
    tab.set(text=text)
    if show:
        tab.set(shown=1)
    tab.press("Done")
    return tab


def texts(tab, on=None):
    tab.app.catch_up()
    return [note.text for note in notes.every(tab.journal, on)]


def edit(tab, opening):
    tab.open("notes/").press(opening)
    return tab


def box(tab):
    return tab.control("text").text


def test_a_note_is_on_her_sheet_or_the_chronicle_and_search_finds_it():
    tab = write(write(table(), "Owes the Prince\na boon", "m"), "The docks burned")
    assert (texts(tab, "m"), texts(tab, "")) == (["Owes the Prince\na boon"], ["The docks burned"])
    assert "Owes the Prince" in tab.open("characters?id=m").text
    assert "docks" not in tab.text
    for query, found in (("BOON prin", "Owes"), ("mira", "Owes"), ("docks", "The docks")):
        tab.open("").type("q", query)
        assert tab.buttons(found)
        assert "No feat goes" not in tab.text
    tab.screen.submit("q")
    assert box(tab) == "The docks burned"


def test_search_shows_the_words_around_a_match_deep_in_a_note():
    tab = write(table(), f"{'la ' * 900}Zebedee was there")
    tab.open("").type("q", "zebedee")
    assert "Zebedee was there" in tab.text


def test_a_note_stays_text():
    markup = '</textarea><script>alert(1)</script> <b>&amp; "x"'
    tab = write(table(), markup, "m")
    for address in ("characters?id=m", "notes/", "?q=alert"):
        assert markup in tab.open(address).text
    assert box(edit(tab, "</textarea>")) == markup
    assert not [element for element in tab.page.elements if element.tag == "script"]


def test_opening_a_new_note_stores_nothing():
    tab = table()
    before = stored(tab.app)
    tab.open("notes/?note=new").press("Done")
    assert stored(tab.app) == before


def test_past_the_length_it_is_refused_and_nothing_is_lost():
    tab = edit(write(table(), "Short"), "Short")
    assert "5 of 5,000 characters" in tab.text
    long = "x" * 5001
    tab.set(text=long)
    tab.press("Done")
    assert "A note holds 5,000 characters, and this has 5,001." in tab.text
    tab.reload()
    assert (box(tab), texts(tab)) == (long, ["Short"])
    tab.set(text=long[1:])
    assert texts(tab) == [long[1:]]


def test_words_are_kept_if_the_page_is_left_or_reloaded_while_typing():
    tab = table().open("notes/?note=new")
    tab.app.change("text", "Half a thou")
    tab.reload()
    tab.app.change("text", f"{box(tab)}ght")
    tab.open("")
    assert texts(tab) == ["Half a thought"]


def test_two_tabs_that_edit_one_note_lose_neithers_words():
    first = edit(write(table(), "Met Rask"), "Met Rask")
    second = edit(first.another(), "Met Rask")
    first.set(text="Met Rask\nHe lied")
    second.app.refresh()
    assert "changed somewhere else" in second.text
    second.set(text="Met Rask\nHe is armed")
    second.set(text="Met Rask\nHe is well armed")
    first.set(text="Met Rask\nHe lied twice")
    assert texts(first) == ["Met Rask\nHe is well armed\nHe lied twice"]
    second.app.refresh()
    second.press("Done")
    assert box(second) == "Met Rask\nHe is well armed\nHe lied twice"
    second.set(text="A liar")
    assert texts(first) == ["A liar"]


def test_words_added_in_one_tab_are_not_shown_by_another():
    first = edit(write(table(), "Met Rask"), "Met Rask")
    second = edit(first.another(), "Met Rask")
    first.set(text="Met Rask\nHe is the killer")
    second.set(shown=1)
    assert notes.shown(second.journal) == []


def test_a_note_that_cannot_be_saved_can_still_stop_being_shown():
    tab = edit(write(table(), "Open", show=True), "Open")
    tab.set(text="x" * 6000, shown=0)
    assert (texts(tab), notes.shown(tab.journal)) == (["Open"], [])


def test_an_edit_outlives_a_deletion_in_another_tab():
    first = edit(write(table(), "Met Rask"), "Met Rask")
    edit(first.another(), "Met Rask").press("Delete")
    first.set(text="Met Rask again")
    assert texts(first) == ["Met Rask again"]
    other = edit(first.another(), "Met Rask")
    other.press("Delete")
    other.open("bin/").press("Empty the bin", "Delete for good")
    first.set(text="And again")
    assert texts(first) == ["And again"]


def test_a_deleted_note_comes_back_and_goes_for_good_with_its_character():
    tab = write(table(), "Hunted by Zebedee", "m")
    edit(tab, "Hunted").press("Delete")
    assert texts(tab) == []
    tab.press("Undo")
    the_bin.delete(tab.journal, "characters", "m")
    assert texts(tab) == []
    the_bin.restore(tab.journal, "characters", "m")
    assert texts(tab, "m") == ["Hunted by Zebedee"]
    the_bin.delete(tab.journal, "characters", "m")
    tab.open("bin/").press("Empty the bin", "Delete for good")
    assert b"Zebedee" not in tab.export()


def test_an_export_has_it_and_a_restore_joins_edits_from_two_phones():
    here, there = write(table(), "Met Rask", "m"), Tab(seed=2)
    assert "1 note" in there.restore(here.export())
    edit(here, "Met").set(text="Met Rask\nHere")
    edit(there, "Met").set(text="Met Rask\nThere")
    here.restore(there.export())
    assert set(texts(here)[0].split("\n")) == {"Met Rask", "Here", "There"}


def link_to(tab, key):
    return str(character_link(tab.journal, tab.sheet(key)))


def test_a_shown_note_goes_in_her_link_and_an_update_keeps_the_readers_own():
    sender, reader = write(table(), "Lives in Soho", "m", show=True), Tab(seed=2)
    first = link_to(sender, "m")
    reader.open(first).press("Save to my roster")
    write(reader, "My own", "m")
    edit(sender, "Lives").set(text="Lives in Bow")
    reader.open(link_to(sender, "m")).press("Update my Mira")
    assert set(texts(reader, "m")) == {"Lives in Bow", "My own"}
    assert "just like this" in reader.open(first).text


def test_a_link_cannot_show_what_its_reader_has_added_in_private():
    sender, reader = write(table(), "Lives in Soho", "m", show=True), Tab(seed=2)
    reader.open(link_to(sender, "m")).press("Save to my roster")
    edit(reader, "Lives").set(shown=0, text="Lives in Soho\nwith a hunter")
    edit(sender, "Lives").set(text="Lives in Bow")
    reader.open(link_to(sender, "m")).press("Update my Mira")
    assert texts(reader) == ["Lives in Soho\nwith a hunter\nLives in Bow"]
    assert notes.shown(reader.journal) == []


def test_an_imported_text_of_any_length_is_kept_once():
    tab, text = table(), "\n".join(f"Line {number}" for number in range(1500))
    for _ in range(2):
        tab.journal.change(*notes.adding(tab.journal, "m", text))
    assert "\n".join(texts(tab, "m")) == text


def test_a_copy_in_another_chronicle_has_her_notes_unshown():
    tab = write(table(), "Lives in Soho", "m", show=True)
    there = tab.app.device.journal(tab.app.device.add("Paris"))
    tab.open("chronicles/?copy=m").press("Paris")
    assert [(note.text, note.shown) for note in notes.every(there)] == [("Lives in Soho", False)]
