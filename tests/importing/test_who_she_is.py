"""A sheet's clan, Merits, paths, experience and notes, in every shape that has them."""

import json
from pathlib import Path

from pytest import mark

from dramatics.chronicle import notes
from dramatics.command.importing import record_of
from dramatics.importing import read_character, read_characters
from tests.importing.test_samples import SAVED_AS
from tests.tabs import Tab

CORVIN = (Path(__file__).parent / "samples/sheets/whole-character.txt").read_text("utf-8")
DOTS = "Name: Bram\nStrength 3, Dexterity 2, Charisma 2, Appearance 2\n"


def read(lines):
    return read_character(DOTS + lines).character


def test_the_whole_character():
    found = read_character(CORVIN)
    her, record = found.character, record_of(found)
    assert her.about == {
        "sire": "Hedwig Lorne",
        "nature": "Architect",
        "demeanor": "Loner",
        "concept": "Disgraced archivist",
    }
    assert (her.clan, her.experience, her.others) == ("tremere", 12, {})
    assert her.backgrounds == {"Resources": 2, "Mentor": 1}
    assert her.paths == {"Path of Blood": 3, "Lure of Flames": 2}
    assert her.merits == {
        "acute-sense": 1,
        "code-of-honor": 2,
        "Eidetic Memory": 2,
        "short-fuse": -2,
    }
    names = [her.labels[trait] for trait in ("conscience", "self_control", "humanity")]
    assert names == ["Conviction", "Instinct", "Path of Night"]
    assert (found.writing, found.unread) == ("Owes the Harpy a minor boon.", [])
    assert record["merits"] == ["acute-sense", "code-of-honor", "Eidetic Memory", "short-fuse"]
    # As the release before gave them.
    assert record["others"] == {
        "Lure of Flames": 2,
        "Path of Blood": 3,
        "Resources": 2,
        "Mentor": 1,
        "Acute Senses": 1,
        "Code of Honor": 2,
        "Eidetic Memory": 2,
        "Short Fuse": 2,
    }
    assert record["notes"] == [
        "Path of Night serves as Humanity.",
        "There is no Security, so Larceny serves for it.",
    ]


@mark.parametrize("saved", SAVED_AS)
def test_however_it_was_saved(saved):
    def facts(found):
        her = found.character
        kept = (her.clan, her.about, her.labels, her.backgrounds, her.paths, her.merits)
        return json.dumps([*kept, her.experience, found.writing], sort_keys=True).lower()

    assert facts(read_character(SAVED_AS[saved](CORVIN))) == facts(read_character(CORVIN))


@mark.parametrize(
    ("line", "clan"),
    [
        ("Clan: Followers Of Set", "setite"),
        ("Clan: setite", "setite"),
        ("Clan: Ventrue (Camarilla)", "ventrue"),
        ("Clan: Brujah antitribu", "Brujah antitribu"),
        ("Clan: Cappadocian\nBloodline: Lamia", "Lamia"),
        ("Clan: none", ""),
        ("Sire: a Ventrue", ""),
    ],
)
def test_a_clan(line, clan):
    assert read(line).clan == clan


def test_a_clan_in_the_title():
    assert read_character("Bram, 10th generation Brujah\nStrength 3").character.clan == "brujah"


@mark.parametrize(
    "lines",
    [
        "Merits: Iron Will, Gall (2)\nFlaws: Shy, Bloody Tears (3)",
        "Merits: Iron Will 3, Gall 2    Flaws: Shy 1, Bloody Tears 3",
        "Merits & Flaws: Iron Will (+3), Gall (+2), Shy (-1), Bloody Tears (-3)",
        "Merits/Flaws: Iron Will (3-pt. Merit), Gall (2pt Merit),\nShy, Bloody Tears (3 pt. Flaw)",
        "## Merits\n- Iron Will (3): she is hard to sway, and knows it\n- Gall ●●\n"
        "## Flaws\n- Shy\n- Bloody Tears - 3 points\nWillpower 6",
        "Merits           Flaws\nIron Will 3      Shy 1\nGall 2           Bloody Tears 3",
        "| Merits | Flaws |\n|---|---|\n| Iron Will 3 | Shy 1 |\n| Gall 2 | Bloody Tears 3 |",
        "merits:\n  - Iron Will: 3\n  - Gall: 2\nflaws:\n  - Shy: 1\n  - Bloody Tears: 3",
        "Merits & Flaws\nName | Type | Cost\nIron Will | Merit | 3\nGall | Merit | 2\n"
        "Shy | Flaw | 1\nBloody Tears | Flaw | 3",
        "merits: [Iron Will, Gall 2]\nflaws:\n  - name: Shy\n  - name: Bloody Tears\n    cost: 3",
        "Merits\nIron Will\nShe is hard to sway.\nGall 2\nFlaws: Shy, Bloody Tears 3",
        "MERITS\nMental\nIRON WILL 3\nGALL 2\nFLAWS\nSHY 1\nBLOODY TEARS 3\nRITUALS\nWard 2",
    ],
)
def test_merits_and_flaws(lines):
    assert read(lines).merits == {"iron-will": 3, "Gall": 2, "shy": -1, "Bloody Tears": -3}


def test_what_a_merit_is_about_is_kept():
    her = read("Merits: Acute Sense (hearing) 1, Acute Sense (smell) 1\nFlaws: Phobia (fire) 2")
    assert list(her.merit_names().values()) == [
        "Acute Sense (hearing)",
        "Acute Sense (smell)",
        "Phobia (fire)",
    ]


@mark.parametrize("lines", ["Merits: none", "Clan Flaw: no reflection", "Rituals: Ward 2"])
def test_what_is_no_merit(lines):
    assert read(lines).merits == {}


@mark.parametrize(
    ("lines", "unspent", "spent"),
    [
        ("XP 7", 7, 0),
        ("Experience: 7/30", 7, 23),
        ("Experience: 30 total, 23 spent", 7, 23),
        ("Total XP: 30\nXP Spent: 23", 7, 23),
        ("Unspent Experience: 7 (30 earned)", 7, 23),
        ("Experience\nEarned: 30\nRemaining: 7", 7, 23),
        ("Experience\nSession 1: 4 xp\nBrawl 2 to 3: 4 xp", 0, 0),
    ],
)
def test_experience(lines, unspent, spent):
    her = read(lines)
    assert (her.experience, her.experience_spent) == (unspent, spent)


@mark.parametrize(
    ("lines", "path"),
    [
        ("Road: Heaven 6", "Road of Heaven"),
        ("Path of Humanity 6", None),
        ("Humanity 6\nPath: Path of Mars", None),
    ],
)
def test_her_path(lines, path):
    her = read(f"Conscience/Conviction 3\n{lines}")
    assert (her.traits["humanity"], her.labels) == (6, {"humanity": path} if path else {})


def test_backgrounds_and_paths_of_her_own():
    her = read("Thaumaturgy 2\nPaths: Hearth Ways 2\nBackgrounds: Haven 2, Allies 1\nCarousing 1")
    assert (her.paths, her.backgrounds) == ({"Hearth Ways": 2}, {"Haven": 2, "Allies": 1})
    assert her.others == {"Carousing": 1}


def test_paths_beside_their_discipline():
    her = read("Thaumaturgy 3 (Path of Blood, Lure of Flames 1)")
    assert her.paths == {"Path of Blood": 3, "Lure of Flames": 1}


def test_each_of_several_has_her_own():
    text = f"{DOTS}Clan: Brujah\nNotes: Owes money.\nA lot.\n\n{DOTS.replace('Bram', 'Ada')}XP: 3"
    found = [(f.character.clan, f.character.experience, f.writing) for f in read_characters(text)]
    assert found == [("brujah", 0, "Owes money.\nA lot."), ("", 3, "")]


def test_a_spreadsheet():
    rows = (
        'Name,Clan,Strength,Wits,Merits,XP,Notes\nBram,Ravnos,3,2,"Iron Will, Gall 2",4,Owes money'
    )
    found = read_character(rows)
    her = found.character
    assert (her.clan, her.merits, her.experience) == ("ravnos", {"iron-will": 3, "Gall": 2}, 4)
    assert found.writing == "Owes money"


CREATOR = {
    "info": {"name": "Bram", "clan": {"name": "Tremere"}, "nature": "Judge", "notes": "Owes."},
    "attributes": {"strength": 3, "wits": 2},
    "virtues": {"conviction": 3, "conscience": 0},
    "morality": {"name": "Path of Night", "value": 5},
    "paths": [{"name": "Path of Blood", "dots": 2}],
    "merits": [{"name": "Iron Will", "cost": 3}],
    "flaws": ["Bloody Tears (2)"],
    "experience": {"total": 30, "spent": 23},
    "weapons": [{"name": "Axe", "notes": "Rusty"}],
}
WORLD_OF_DARKNESS = {
    "name": "Bram",
    "system": {
        "attributes": {"strength": {"value": 3}},
        "clan": "wod.bio.vampire.tremere",
        "nature": "Judge",
        "notes": "<p>Owes.</p>",
        "advantages": {
            "path": {"permanent": 5, "label": "wod.advantages.path.night"},
            "virtues": {
                "conscience": {"permanent": 3, "label": "wod.advantages.virtue.conviction"}
            },
        },
    },
    "items": [
        {"name": name, "type": kind, "system": {"type": f"wod.types.{of}", **fields}}
        for name, kind, of, fields in (
            ("Iron Will", "Feature", "merit", {"level": "3"}),
            ("Bloody Tears", "Feature", "flaw", {"level": 2}),
            ("Path of Blood", "Power", "disciplinepath", {"value": 2}),
            ("Evenings", "Experience", "expgained", {"amount": 30}),
            ("Brawl", "Experience", "expspent", {"amount": 23, "isspent": True}),
            ("Planned", "Experience", "expspent", {"amount": 5, "isspent": False}),
        )
    ],
}
VTM_V20 = {
    "name": "Bram",
    "system": {
        "attributes": {"strength": 3},
        "clan": "Tremere",
        "nature": "Judge",
        "notes": "Owes.",
        "pathName": "Path of Night",
        "virtues": {"conviction": 3},
        "humanity": 5,
        "experience": {"current": 7, "total": 30},
    },
    "items": [
        {"name": "Iron Will", "type": "merit", "system": {"cost": 3}},
        {"name": "Bloody Tears", "type": "merit", "system": {"cost": -2}},
        {"name": "Path of Blood", "type": "path", "system": {"level": 2}},
    ],
}


@mark.parametrize("export", [CREATOR, WORLD_OF_DARKNESS, VTM_V20])
def test_json(export):
    found = read_character(json.dumps(export))
    her = found.character
    assert (her.clan, her.about, found.writing) == ("tremere", {"nature": "Judge"}, "Owes.")
    assert her.labels == {"conscience": "Conviction", "humanity": "Path of Night"}
    assert (her.merits, her.paths) == ({"iron-will": 3, "Bloody Tears": -2}, {"Path of Blood": 2})
    assert (her.experience, her.experience_spent, her.others) == (7, 23, {})


def imported(tab, text, button):
    tab.open("import").set(sheet=text)
    tab.press(button)
    return tab.sheet(tab.screen.link.get("id"))


@mark.parametrize(
    "note",
    [
        "Owes a boon.\n\nHer haven: https://example.org/maps/brawl_4?z=2 (upstairs)",
        "https://example.org/her-story",
        "Owes a boon.\nMap: https://example.org/ghent\nShe hates it there.",
        "Born in Ghent.\nhttps://example.org/ghent",
    ],
)
def test_a_note_keeps_its_paragraphs_and_web_addresses(note):
    found = read_character(f"{DOTS}Notes: {note}\n\n-----\n")
    assert (found.writing, found.character.traits.get("brawl")) == (note, None)


def test_saving_keeps_her_notes_unshown_and_importing_again_doubles_nothing():
    tab = Tab()
    tab.open("import").set(sheet=CORVIN)
    for said in (
        "Hedwig Lorne",
        "FlawsShort Fuse 2",
        "Path of Night 5",
        "minor boon",
        "Which edition",
    ):
        assert said in tab.text
    her = imported(tab, CORVIN, "Save to my roster")
    again = (
        CORVIN.replace("Clan: Tremere", "")
        .replace("Experience: 12", "")
        .replace("Fuse (2)", "Fuse (2), Shy")
    )
    updated = imported(tab, again, "Update my Corvin")
    assert updated == her._replace(merits={**her.merits, "shy": -1})
    assert [(note.text, note.shown) for note in notes.every(tab.journal, her.id)] == [
        ("Owes the Harpy a minor boon.", False)
    ]
