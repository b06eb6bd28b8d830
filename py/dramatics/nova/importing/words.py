"""What Aberrant and Chronicles of Darkness sheets call things."""

from dramatics.importing.reading.vocabulary import Vocabulary, spellings, table
from dramatics.nova.commands import ATTRIBUTE_NAMES, SHORT_NAMES
from dramatics.nova.game import GAME

_ATTRIBUTES = table(ATTRIBUTE_NAMES)
_UNUSED = (
    "Might, Legerdemain, Martial Arts, Melee, Pilot, Endurance, Resistance, Awareness, Gunnery, "
    "Bureaucracy, Engineering, Intrusion, Linguistics, Strategy, Art, Arts, Biz, Business, "
    "Rapport, Style, Interrogation, Command, Etiquette, Perform, Taint"
)

WORDS = Vocabulary(
    traits={
        **spellings(GAME, _UNUSED),
        **_ATTRIBUTES,
        **{
            mega + word: f"mega_{key}"
            for word, key in _ATTRIBUTES.items()
            for mega in ("mega", "m")
        },
        **table(SHORT_NAMES),
        "mega": "mega",
        **table(
            {"armor": "armor, armour", "defense": "defense, defence, def", "speed": "speed, spd"}
        ),
        **table({"": "quantum leap, quantum powers, vast speed, exponential speed, top speed"}),
    },
    # Presence is also a Discipline, so seeing it twice says nothing.
    attributes={*_ATTRIBUTES.values()} - {"presence"},
    core=["willpower"],
    headings=table(
        {
            "enhanced": "mega-attributes, mega-attribute, megas, mega-attributes and enhancements",
            "merits": "enhancements, mega-enhancements, aberrations",
            "powers": "powers, quantum powers",
        }
    ),
    groups={"physical": ["Strength", "Dexterity", "Stamina"]},
    openers={},
    names=["novaname"],
    facts=["eruption", "allegiance", "series"],
    titles=["aberrant", "nova", "baseline"],
)
