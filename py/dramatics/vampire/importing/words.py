"""What Vampire sheets call things."""

from dramatics.importing.reading.vocabulary import Vocabulary, spellings, table
from dramatics.vampire.commands import SHORT_NAMES
from dramatics.vampire.game import GAME

LEVELS = ("bruised", "hurt", "injured", "wounded", "mauled", "crippled", "incapacitated")
DAMAGE = ("bashing", "lethal", "aggravated")
ATTRIBUTES = [trait.label for trait in GAME.traits["Attributes"]]

_UNUSED = (
    "Acting, Archery, Bureaucracy, Commerce, Enigmas, Hearth Wisdom, Herbalism, Legerdemain, "
    "Music, Repair, Ride, Seneschal, Theology, Allies, Alternate Identity, Contacts, Domain, "
    "Influence, Mentor, Resources, Retainers, Status"
)
_OTHER_SPELLINGS = {
    **SHORT_NAMES,
    "blood": "blood, blood pool, vitae, bp",
    "humanity": "hum, humanity/path, humanity/road, path/humanity, path of humanity, "
    "road of humanity",
    # Humanity, or what a vampire follows in its place.
    "morality": "morality, path, road, via, path of enlightenment, humanity or path",
    "armor": "armor, armour",
    "health": "health, health level, wound level",
    "aggravated": "agg",
    "": "computer science, blood potency, blood bond, true faith",
}

WORDS = Vocabulary(
    traits={
        **spellings(GAME, _UNUSED),
        **{name: name for name in (*LEVELS, *DAMAGE)},
        **{f"{kind}damage": kind for kind in DAMAGE},
        **table(_OTHER_SPELLINGS),
    },
    attributes=[label.lower() for label in ATTRIBUTES],
    core=["humanity", "path", "willpower", "generation"],
    headings=table(
        {
            "powers": "disciplines, discipline, paths, thaumaturgical paths, thaumaturgy paths, "
            "necromancy paths, necromantic paths, blood magic",
            "virtues": "virtues",
            "merits": "rituals, combination disciplines, combo disciplines",
        }
    ),
    groups={
        "physical": ATTRIBUTES[:3],
        "social": ATTRIBUTES[3:6],
        "mental": ATTRIBUTES[6:],
        "attributes": ATTRIBUTES,
        "virtues": ["Conscience", "Self-Control", "Courage"],
    },
    openers={"path of": "path", "road of": "path", "via": "path"},
    facts=[
        *("clan", "bloodline", "sire", "demeanor", "demeanour", "sect", "domitor", "regnant"),
        *("splat", "template", "race"),
    ],
    titles=[
        *("vampire", "masquerade", "v", "vtm", "kindred", "dark", "ages", "revised", "world", "of"),
        *("darkness", "mortal", "ghoul", "camarilla", "sabbat", "neonate", "ancilla", "elder"),
    ],
    powers=[trait.name for trait in GAME.traits["Disciplines"]],
)
