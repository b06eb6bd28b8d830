"""Text sheets. All are made up, in shapes that players have published."""

import pytest
from pytest import mark

from dramatics.importing import read_character, read_characters
from dramatics.inputs.refusal import Refusal


def traits_in(text):
    """`strength 3, wits 2` as a dictionary."""
    return {name: int(dots) for name, dots in map(str.split, text.split(", "))}


@mark.parametrize(
    ("text", "traits"),
    [
        ("Dexterity3, STRENGTH: 4 Wits - 2", {"dexterity": 3, "strength": 4, "wits": 2}),
        ("**Strength:** *** **Wits** ●●○○○", {"strength": 3, "wits": 2}),
        ("Strength **  Dexterity ***", {"strength": 2, "dexterity": 3}),
        ("Strength XXOOO\nDrive OOOOO", {"strength": 2, "drive": 0}),
        (
            "Brawl 1, Animal\nKen 2, Occult\n3, Law 1",
            {"brawl": 1, "animal_ken": 2, "occult": 3, "law": 1},
        ),
        ("9th generation Ventrue, Path of Night 6", {"generation": 9, "humanity": 6}),
        ("Thaumaturgy 3 (Path of Blood 3)\nPath of Honor 5", {"thaumaturgy": 3, "humanity": 5}),
        ("Backgrounds: Generation 4, Herd 2", {"generation": 9, "herd": 2}),
        ("Kindred Law 3, Computer Science 2, Wits 2", {"wits": 2}),
        ("Security 2", {"security": 2, "larceny": 2}),
        ("Strength 3, Mega-Strength 2", {"strength": 3, "mega_strength": 2}),
        ("Strength ●●   Wits ●\n              Mega ●●", {"strength": 2, "wits": 1, "mega_wits": 2}),
        ("Strength 14, Wits 2, Wits 3, Drive 2.5", {"wits": 2}),
        ("| Strength | 3 |\n| Wits | 4 |", {"strength": 3, "wits": 4}),
        ("Strength [X][X][ ][ ] Wits (•)(•)(•)( )", {"strength": 2, "wits": 3}),
        ("Strength * * *, Wits X X O O", {"strength": 3, "wits": 2}),
        ("Strength OOOoo\nWits Ooooo\nDrive ooooo", {"strength": 3, "wits": 1, "drive": 0}),
        ("Strength Ooo\nWits Oo", {"strength": 3, "wits": 2}),
        ("Strength.....●●○○○  Brawl_____●○○○○", {"strength": 2, "brawl": 1}),
        ("Humanity    Willpower\n●●●●●●●○○○  ●●●●○○○○○○\n□□□□", {"humanity": 7, "willpower": 4}),
        (
            "Str 3, DEX: 2, Man 1, WP 5",
            {"strength": 3, "dexterity": 2, "manipulation": 1, "willpower": 5},
        ),
        ("Wits 2\nMet an old man 3 nights ago", {"wits": 2}),
        ("Strength 3\nM-Str 1", {"strength": 3, "mega_strength": 1}),
        ("Physical: 3 Strength 2 Dexterity", {"strength": 3, "dexterity": 2}),
        ('"Strength","3"\nWits;2;Drive;1', {"strength": 3, "wits": 2, "drive": 1}),
        ("Strength 3, Drive: -1, Wits 2-3, Melee 000, Law ooOOO", {"strength": 3}),
        ('"Str","Dex","Sta"\n"**","*","*"', {"strength": 2, "dexterity": 1, "stamina": 1}),
        ('"Strength";"**";"Wits";"**"', {"strength": 2, "wits": 2}),
        ("Strength -3, Wits -2", {"strength": 3, "wits": 2}),
    ],
)
def test_pasted(text, traits):
    assert read_character(text).character.traits == traits


@mark.parametrize("name", ["Name: Mara", "Name\tMara", "name,Mara", '"Name";"Mara"', "**Mara**"])
def test_name_wounds_and_spent_willpower(name):
    character, unread, _, _ = read_character(f"{name}\nWillpower: 8 (current 6)\nHealth: Hurt")
    assert (character.name, character.health, character.left("Willpower")) == ("Mara", "hurt", 6)
    assert unread == []


@mark.parametrize(
    ("text", "game", "unread"),
    [
        ("M. Strand\nStrength 3", "vampire", []),
        ("M. Strand\nStr 3, Cha 2, Res 3", "vampire", ["Res 3"]),
        ("M. Strand\nStr 3, Com 2", "vampire", ["Com 2"]),
        ("M. Strand\nStr 3, Res 2, Com 3", "nova", []),
    ],
)
def test_only_a_sure_short_form_makes_a_nova(text, game, unread):
    read = read_character(text)
    assert (read.character.name, read.character.game, read.unread) == ("M. Strand", game, unread)


def test_what_was_not_read_is_told():
    character, unread, notes, _ = read_character(
        "Jo O’Hara\nAthletics (Parkour) 4, Basket Weaving 2, Strength 14\nWillpower 4/7, Larceny 1"
    )
    assert (character.name, character.specialties) == ("Jo O'Hara", {"athletics": "Parkour"})
    assert (character.traits["willpower"], character.left("Willpower")) == (7, 4)
    assert unread == ["Strength 14 (it takes a whole number from 0 to 10)"]
    assert character.others == {"Basket Weaving": 2}
    assert "Larceny serves" in notes[0]
    assert character.ratings()["stealth"] == 0


@mark.parametrize(
    ("text", "traits"),
    [
        # Marks
        ("Strength [b]OOO[/b]OO\nWits [b]OOOOO[/b]\nDrive OOOOO", "strength 3, wits 5, drive 0"),
        ("Strength **OO**OOO\nWits **O**OOOO", "strength 2, wits 1"),
        (
            "<p>Brawl <span class=a>●●</span><span class=b>●●●</span><br>"
            "Law <span class=b>●●●●●</span></p>",
            "brawl 2, law 0",
        ),
        ("Brawl [color=red]●[/color]●●\nLaw ●●", "brawl 3, law 2"),
        ("Strength 🔴🔴⚫⚫⚫\nBrawl ⚫⚫⚫⚫⚫", "strength 2, brawl 0"),
        (
            "Strength 000\nDexterity 00\nStamina 0000\nWits 0",
            "strength 3, dexterity 2, stamina 4, wits 1",
        ),
        ("Strength XXX00\nBrawl 00000\nDrive X", "strength 3, brawl 0, drive 1"),
        ("Strength \\*\\*\\*, Wits \\*", "strength 3, wits 1"),
        ("Strength 3 • Wits 2 • Drive 1*", "strength 3, wits 2, drive 1"),
        ("Strength ●●●○○ 3, Wits ●● (2), Law ○○○○○ 4", "strength 3, wits 2, law 4"),
        ("Strength: three\nWits x2\nLaw: -\nDrive (1)", "strength 3, wits 2, law 0, drive 1"),
        ("Strength 1 + 3 = 4", "strength 4"),
        ("Strength III, Wits :red_circle::white_circle:", "strength 3, wits 1"),
        ("<p>Wits <img alt=●><img alt=●><img alt=○></p>", "wits 2"),
        # Layouts
        ("Strength\n3\nAlertness\nAthletics\n2", "strength 3, athletics 2"),
        ("Strength\nDexterity\nStamina\n●●●○○\n●●○○○\n●○○○○", "strength 3, dexterity 2, stamina 1"),
        ("Str Dex Sta\n3 2 4", "strength 3, dexterity 2, stamina 4"),
        ("Attributes\n3\nStrength\n2\nDexterity\n4\nStamina", "strength 3, dexterity 2, stamina 4"),
        ("●●● Strength\n● Wits\nWillpower ●●●●", "strength 3, wits 1, willpower 4"),
        ("• Strength 3 - Wiry\n* Wits: 2\n1. Law 4", "strength 3, wits 2, law 4"),
        ("Brawl,,,Drive,2,,Law,\nWits,3", "drive 2, wits 3"),
        ("| Trait | Base | XP | Total |\n|-|-|-|-|\n| Wits | 2 | 8 | 3 |", "wits 3"),
        ("{{Box\n|wits = 2\n|disc1 = Auspex\n|disc1dots = 3\n}}", "wits 2, auspex 3"),
        ("{|\n| '''Wits''' || 2 || Drive || {{dots|3}}\n|}", "wits 2, drive 3"),
        ("- name: Potence\n  level: 2", "potence 2"),
        ("Intimida-\ntion 4, Athletics (Free\nrunning) 2", "intimidation 4, athletics 2"),
        ("Willpower 5 XP: 3", "willpower 5"),
        ("Humanity/Willpower: 7/5", "humanity 7, willpower 5"),
        (
            "Name: Vic Clan: Ventrue Generation: 9 Talents Alertness Brawl 1",
            "generation 9, brawl 1",
        ),
        # What only mentions a trait
        ("Wits 2\nDexterity + Brawl: 7\nDodge: 6 dice", "wits 2"),
        (
            "Perception 2\nAuspex ●●\n● Heightened Senses\n●● Aura Perception",
            "perception 2, auspex 2",
        ),
        ("Auspex 1 - Heightened Senses\nAuspex 2 - Aura Perception", "auspex 2"),
        ("Wits 2\n# History\n## Youth\nLaw 3: Say less than you know.", "wits 2"),
        ("Wits 2\nWillpower 6\nFreebies\nWillpower 2\nWits 1", "wits 2, willpower 6"),
        ("Attributes (7/5/3)\nPhysical: 7/5/3\nWits 2", "wits 2"),
        ("Appearance: 6 feet tall\nAppearance 3", "appearance 3"),
        ("Conscience 0, Conviction 3, Instinct 2", "conscience 3, self_control 2"),
        # Generation, morality and blood
        ("Sire: Odo (8th generation)\nGeneration: Ninth", "generation 9"),
        ("Sire: Odo, 8th generation\nGeneration ●●", "generation 11"),
        ("Generation: 7th\nBackgrounds: Generation 6", "generation 7"),
        ("Morality: Path of Blood 4", "humanity 4"),
        ("Path: Path of Night\nRating: 5", "humanity 5"),
        ("Necromancy 3\nPaths: Bone Path 3, Path of Ash 1", "necromancy 3"),
        ("Thaumaturgy: Path of Blood 3, Path of Mars 1", "thaumaturgy 3"),
        ("Blood Pool: 13/1", "blood 13"),
        ("Blood Pool: 8/13\nBlood per turn: 1", "blood 8"),
        ("Clan: Nosferatu\nWits 2", "wits 2, appearance 0"),
        # Megas
        ("Strength 5\nMega-Attributes:\nStrength 2", "strength 5, mega_strength 2"),
        ("Str 5 (Mega 3), Sta 4 (M2)", "strength 5, stamina 4, mega_strength 3, mega_stamina 2"),
        (
            "Quantum 2\nDexterity 3 (Athletics 2, Drive 1)",
            "dexterity 3, athletics 2, drive 1, quantum 2",
        ),
        (
            "Strength ●● Wits ● Mega Mega ● Might Gunnery Drive ●● Stamina ●●● Intelligence ● "
            "Mega ●● Mega Endurance ●",
            "strength 2, wits 1, mega_wits 1, drive 2, stamina 3, intelligence 1, mega_stamina 2",
        ),
    ],
)
def test_read_with_no_question(text, traits):
    (found,) = read_characters(text)
    assert (found.character.traits, found.questions) == (traits_in(traits), [])


@mark.parametrize(
    ("text", "about", "answers"),
    [
        ("Strength 3 (5)", "strength", ["3", "5"]),
        ("Strength 2 -> 3", "strength", ["3", "2"]),
        ("Strength 1+2", "strength", ["3", "1"]),
        ("Wits 2\nLaw 1\nLaw 3", "law", ["1", "3"]),
        ("Generation: 4\nStrength 2", "generation", ["4", "9"]),
        ("Strength 2\nGeneration 4", "generation", ["9", "4"]),
        ("Generation: 13th\nBackgrounds: Generation 3", "generation", ["13", "10"]),
        ("Backgrounds: Generation 3\nRoad of Kings 5", "generation", ["9", "10"]),
        ("Name: Ana\nWits 2\nSire\nName: Odo\nGeneration: 7th", "generation", ["7", ""]),
        ("Willpower 6/10", "willpower", ["6", "10"]),
        ("Willpower ●●●●●○○○○○\n■■□□□□□□□□", "willpower_left", ["2", "3"]),
        ("Blood Pool 13/8", "blood", ["8", "13"]),
        ("Thaumaturgy 3\nPath of Blood 3", "humanity", ["", "3"]),
        ("Wits 2\nPath of Blood 3", "humanity", ["3", ""]),
        ("Wits 2\nSubtefuge 3", "subterfuge", ["3", ""]),
        ("Wits 2\nCombat\nBrawl 7", "brawl", ["", "7"]),
        ("Wits 2\nRequires: Celerity 3", "celerity", ["", "3"]),
        ("Quantum 1\nStrength 5/2", "mega_strength", ["2", ""]),
        ("Quantum 1\nWits 2\nMelee 3", "weaponry", ["", "3"]),
        (
            "Str 2 Dex 2 Sta 2 Cha 2 Man 2 App 2 Per 2 Int 2 Wits 2 WP 3",
            "kind",
            ["mortal", "ghoul", "vampire"],
        ),
    ],
)
def test_what_could_mean_two_things_is_asked(text, about, answers):
    found = read_character(text)
    (question,) = found.questions
    assert (question.about, list(question.answers)) == (about, answers)
    assert question in found.notes
    if about in found.character.rules.sheet:
        assert str(found.character.traits.get(about, "")) == answers[0]


@mark.parametrize(
    ("text", "names"),
    [
        ("Name: Ana\nWits 2\nName: Bo\nWits 3", ["Ana", "Bo"]),
        ("Ana: Str 2, Wits 2\nBo: Str 1, Wits 3", ["Ana", "Bo"]),
        (
            "## Ana\n9th generation\nStr 2, Wits 2\nShe is older than she looks, and knows it.\n"
            "## Bo\n8th generation\nStr 1, Wits 3",
            ["Ana", "Bo"],
        ),
        ('Name,Wits\n"Ana\nLee",2\nBo,3\nTotal,5', ["Ana Lee", "Bo"]),
        ("Ana: Wits 2, Law 1\nBo: Drive 1, Law 2, Wits 3", ["Ana", "Bo"]),
        ("Ana\nStr 2, Dex 2, Wits 2\nBo\nPotence 1\nSta 1, Str 3, Wits 3, Dex 1", ["Ana", "Bo"]),
        ("Name: Ana\nWits 2\nName: Bo\nPotence 1\nWits 3", ["Ana", "Bo"]),
        ("Trait,Ana,Bo\nStrength,2,1\nWits,2,3", ["Ana", "Bo"]),
        ("Name|Str|Dex\nAna|2|1\nBo|1|1\nName|Wits|Law\nAna|2|1\nBo|3|1", ["Ana", "Bo"]),
        ("Name: Ana\nWits 2\n> Name: Ana\n> Wits 2\nName: Bo\nWits 3", ["Ana", "Bo"]),
    ],
)
def test_several_characters(text, names):
    found = [each.character for each in read_characters(text)]
    assert [(each.name, each.traits["wits"]) for each in found] == list(
        zip(names, (2, 3), strict=True)
    )


@mark.parametrize(
    ("line", "kind", "blood"),
    [
        ("Type: Mortal", "mortal", 0),
        ("Officer Kane (mortal)", "mortal", 0),
        ("Domitor: Odile", "ghoul", None),
        ("Clan: Ventrue ghoul", "ghoul", None),
        ("Concept: mortal musician\nClan: Toreador", "", None),
    ],
)
def test_kind(line, kind, blood):
    character = read_character(f"{line}\nWits 2").character
    assert (character.kind, character.traits.get("blood")) == (kind, blood)


@mark.parametrize(
    ("text", "health"),
    [
        ("Bruised [X]\nHurt -1 [X]\nInjured -1 [ ]", "hurt"),
        ("Bruised O\nHurt -1 O\nInjured -1 O", "unhurt"),
        ("Health: Bruised, Hurt, Injured", "unhurt"),
        ("Lethal: 2\nBashing: 1", "injured"),
        ("Merits: MERITS\nHealth: HEALTH\nlethal: 2", "hurt"),
        ("Soak: Bashing 4, Lethal 3", "unhurt"),
    ],
)
def test_wounds(text, health):
    assert read_character(f"Wits 2\n{text}").character.health == health


@mark.parametrize(
    "text",
    [
        "Brawl (Elbows) 4",
        "Brawl 4 (specialty: Elbows)",
        "Brawl 4 - Elbows",
        "Brawl: Elbows 4",
        "Brawl___Elbows___●●●●○",
        "Ability | Rating | Specialty\nBrawl | 4 | Elbows",
        "Brawl 4\nSpecialties: Elbows (Brawl)",
        "Brawl 4\nSpecialties and Qualities\n- Brawl - Elbows",
        "brawl: 4\nspecialty1_origin: Brawl\nspecialty1_name: Elbows",
    ],
)
def test_specialties(text):
    character = read_character(text).character
    assert (character.traits, character.specialties) == ({"brawl": 4}, {"brawl": "Elbows"})


def test_not_read_leaves_out_the_story():
    character, unread, _, _ = read_character(
        "Name: Ana\nClan: Brujah\nAge: 9\nWits 2, Allies 3, Camarilla Lore 1, Drive 2.5\n"
        "She was born in 1901 above a shop in Leeds, and has 2 sisters, who do not write."
    )
    assert (unread, character.labelled()) == (["Drive 2.5"], {"Allies": 3, "Camarilla Lore": 1})


@mark.parametrize(
    ("text", "unread"),
    [
        ("Wits 2\nAlertness\nAthletics\nBrawl\n2\n3", "Brawl (which rating?)"),
        ("Wits 2\nBrawl 2 +1 xp", "Brawl 2 +1"),
        ("Wits 2\nBrawl ###", "Brawl ###"),
        ("Wits 2\nMega Mega ●● Mega", "Mega 2 (of which Attribute?)"),
    ],
)
def test_a_rating_that_cannot_be_placed_is_not_guessed(text, unread):
    found = read_character(text)
    assert found.character.traits == {"wits": 2}
    assert unread in found.unread


@mark.parametrize("row", ["OOOOO", "○○○○○", "ooooooooo"])
def test_printed_circles_are_refused(row):
    with pytest.raises(Refusal, match="choose the PDF file itself"):
        read_character("\n".join(f"{name}\n{row}" for name in ("Wits", "Brawl", "Law", "Drive")))


def test_printed_circles_are_refused_when_copying_has_parted_them_from_their_labels():
    row = "\nOOOOOOOOO"
    with pytest.raises(Refusal, match="choose the PDF file itself"):
        read_character(f"Social{row * 3}\nBrawl___\nLaw___{row * 2}\nWillpower{row}O")
