"""Her clan, her own names, Backgrounds, paths and Merits: on the sheet, and wherever it goes."""

import json

from pytest import mark

from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import FIRST_CLOCK
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.command.importing import record_of
from dramatics.importing import Imported
from dramatics.solve import solve
from tests.importing.test_who_she_is import CORVIN, imported
from tests.tabs import Tab, sheet, table

OTHERS = {
    "Resources": 2,
    "Allies": 1,
    "The Path of Blood": 3,
    "Weather Control": 1,
    "Acute Senses": 1,
    "Short Fuse": 2,
    "Eidetic Memory": 2,
    "Iron Will": 0,
    "Street Cred": 3,
    "Path of Night": 4,
}


def change(do, data):
    return {"changes": [{"do": do, "on": "characters", "id": "c", "with": data}]}


def other(label, dots):
    return change("set_in", {"field": "others", "key": label, "value": dots})


def in_format_3(*later):
    """A tab that has restored Corvin, and then these entries, whose ids count from 1."""
    corvin = sheet("c", "Corvin", manipulation=3) | {"others": OTHERS, "party": True}
    entries = [
        {"v": 3, "id": str(number), "clock": FIRST_CLOCK + 1 + number, "what": "An edit.", **entry}
        for number, entry in enumerate([change("put", corvin), *later])
    ]
    tab = Tab()
    export = {"format": "dramatics", "version": 3, "chronicles": [{"entries": entries}]}
    tab.restore(json.dumps(export).encode())
    return tab


def test_other_traits_move_to_their_places_and_nothing_is_lost():
    her = in_format_3().sheet("c")
    assert her.backgrounds == {"Resources": 2, "Allies": 1}
    assert her.paths == {"The Path of Blood": 3, "Weather Control": 1}
    assert her.merits == {"acute-sense": 1, "short-fuse": -2, "Eidetic Memory": 2}
    assert her.others == {"Iron Will": 0, "Street Cred": 3, "Path of Night": 4}
    assert record_of(Imported(her, [], []))["others"] == OTHERS


OLD_CHANGES = [
    (change("edit", {"own_resources": "4"}), {"Resources": 4}),
    (change("edit", {"own_acute_senses": "2"}), {"Acute Senses": 2}),
    (change("edit", {"own_short_fuse": "0"}), {"Short Fuse": 0}),
    (change("edit", {"own_iron_will": "3"}), {"Iron Will": 3}),
    (other("The Path of Blood", 4), {"The Path of Blood": 4}),
    (other("Short Fuse", 3), {"Short Fuse": 3}),
    (other("Acute Senses", 0), {"Acute Senses": 0}),
    (other("Acute Sense (smell)", 1), {"Acute Sense (smell)": 1}),
    (other("Mentor", 1), {"Mentor": 1}),
    *((other(label, None), {label: None}) for label in OTHERS),
]


@mark.parametrize(("entry", "changed"), OLD_CHANGES)
def test_an_old_change_means_what_it_did_and_can_be_undone(entry, changed):
    tab = in_format_3(entry)
    expected = {label: dots for label, dots in (OTHERS | changed).items() if dots is not None}
    assert tab.sheet("c").labelled() == expected
    assert tab.sheet("c").merits.get("short-fuse", -1) < 0
    tab.open("log").press("Undo")
    assert tab.sheet("c") == in_format_3().sheet("c")
    assert in_format_3(entry, {"kind": "undo", "undoes": ["1"]}).sheet("c") == tab.sheet("c")


def test_a_moved_trait_is_not_brought_back_by_what_was_first_stored():
    tab = in_format_3(*(other(label, None) for label in OTHERS if label != "Resources"))
    tab.open("characters?edit=c").set(own_resources=5, strength=3)
    tab.reload()
    assert tab.sheet("c").labelled() == {"Resources": 5}


@mark.parametrize(("typed", "pool"), [("man+resources", 5), ("man+the path of blood", 6)])
def test_a_moved_trait_is_still_rolled(typed, pool):
    tab = in_format_3()
    tab.open("").set(q=typed)
    tab.app.act("submit", "q")
    assert tab.values["pool"] == pool


@mark.parametrize(("label", "pool"), [("Resources", 5), ("Acute Senses", 4)])
def test_her_own_power_still_rolls_a_moved_trait(label, pool):
    tab = in_format_3()
    power = {"game": "vampire", "name": "Bribe", "owner": "c", "trait": "manipulation"}
    tab.journal.change(SYSTEMS.put("bribe", power | {"second_trait": f"own:{label}"}))
    tab.play(str(SYSTEMS.get(tab.journal, "bribe").link()))
    tab.app.enter(tab.screen.solution.calculator, dict(tab.screen.link.pairs), cast={"self": "c"})
    assert tab.values["pool"] == pool


def test_writing_who_she_is():
    tab = table().open("characters?edit=m")
    tab.type("clan", "b", "bru", "brujah")
    tab.set(sire="Old <b>Tom", menu_nature="Rebel", path_name="Path of Night")
    tab.set(self_control_name="Instinct", own_resources=3)
    for box, typed in {"new_background": "Haven 2", "new_path": "Bone Path"}.items():
        tab.set(**{box: typed})
        tab.app.act("submit", box)
    for typed in ("short fuse", "Gall (2)", "Bloody Tears −3"):
        tab.set(new_merit=typed)
        tab.press("Add it to Merits")
    her = tab.sheet("m")
    assert (her.clan, her.about) == ("brujah", {"sire": "Old <b>Tom", "nature": "Rebel"})
    assert (her.backgrounds, her.paths) == ({"Resources": 3, "Haven": 2}, {"Bone Path": 1})
    assert her.merits == {"short-fuse": -2, "Gall": 2, "Bloody Tears": -3}
    assert "Path of Night" in tab.text and "Old <b>Tom" in tab.text
    tab.set(new_merit="Short Fuse")
    tab.press("Add it to Merits")
    assert "on the sheet already" in tab.app.toast
    tab.set(sire="", clan="Daughters of Cacophony", self_control_name="")
    tab.press("Remove Gall")
    her = tab.sheet("m")
    assert (her.clan, her.about) == ("Daughters of Cacophony", {"nature": "Rebel"})
    assert "Gall" not in her.merits and "self_control" not in her.labels


def test_the_editor_is_short_and_ends_on_delete():
    tab = Tab()
    tab.open(f"characters?edit={imported(tab, CORVIN, 'Save to my roster').id}")
    assert len(tab.page.having("name")) == 1 + 9 + 4  # her name, Attributes and condition
    assert tab.page.having("data-do")[-1].text == "Delete"


def abilities(tab):
    tab.open("characters?edit=m").unfold()
    named = {control["name"] for control in tab.page.having("name")}
    return named & {"awareness", "larceny", "technology", "dodge", "security", "own_domain"}


def test_each_edition_shows_its_own_and_a_change_loses_nothing():
    tab = table()
    assert abilities(tab) == {"dodge", "security"}
    tab.set(dodge=2)
    settings.keep_rules(tab.journal, "vampire", {"edition": "v20"})
    assert abilities(tab) == {"awareness", "larceny", "technology", "own_domain", "dodge"}


@mark.parametrize("edition", ["v20", "revised"])
@mark.parametrize("skill", ["larceny", "security"])
def test_either_skill_picks_a_lock(edition, skill):
    tab = Tab().put(sheet("l", "Lark", dexterity=3, **{skill: 4}))
    settings.keep_rules(tab.journal, "vampire", {"edition": edition})
    tab.open("vampire").press("Intrusion")
    assert tab.values["pool"] == 7 and "Untrained" not in tab.text


@mark.parametrize(
    ("inputs", "dots"),
    [
        ("larceny=4", 4),
        ("edition=v20&security=3", 3),
        ("security=2&larceny=4", 2),
        ("security=0&larceny=4", 4),
        ("edition=v20&security=4&larceny=2", 2),
        ("edition=v20&security=2&larceny=0", 2),
        ("larceny=0", 0),
    ],
)
def test_with_both_the_editions_own_counts_unless_it_is_0(inputs, dots):
    solution = solve(f"vampire/intrusion?{inputs}")
    shortest = solve(str(solution.calculator.link(solution.texts)))
    assert solution.values()["pool"] == shortest.values()["pool"] == 2 + dots


def test_she_travels_whole_in_a_link_an_update_and_an_export():
    sender, reader, restorer = Tab(), Tab(seed=2), Tab(seed=3)
    key = imported(sender, CORVIN, "Save to my roster").id
    reader.open(sender.open(f"characters?edit={key}").shared())
    assert "Which edition" in reader.text and "minor boon" not in reader.text
    reader.press("Save to my roster")
    assert reader.sheet(key) == sender.sheet(key)
    sender.set(clan="Ventrue", sire="", own_mentor=3, conscience_name="")
    sender.press("Remove Short Fuse")
    reader.open(sender.shared())
    for said in ("ClanTremere → Ventrue", "Lorne → none", "Mentor1 → 3", "Short FuseFlaw 2 → none"):
        assert said in reader.text
    reader.press("Update my")
    restorer.restore(sender.export())
    assert reader.sheet(key) == restorer.sheet(key) == sender.sheet(key)
    assert CHARACTERS.record(reader.journal, key).get("others") is None
