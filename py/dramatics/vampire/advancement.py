"""What a dot costs in Vampire."""

from dramatics.calculator.advancement import Advancement, NextDot, Tariff, priced, unpriced
from dramatics.calculator.character import Character, Rated
from dramatics.calculator.stats import other_trait
from dramatics.inputs.numbers import squeezed
from dramatics.vampire.clans import CAITIFF, NOSFERATU, clans
from dramatics.vampire.paths import paths
from dramatics.vampire.tracks import kind_of
from dramatics.vampire.traits import APPEARANCE, GENERATION, HUMANITY, SHEET, WILLPOWER

PATH = "path"  # a second path of blood magic, in place of a trait's name
NO_BACKGROUNDS = "A Background is won in play, and not bought with experience."

TARIFFS = (
    ATTRIBUTE := Tariff("Attribute", 4, 4),
    ABILITY := Tariff("Ability", 3, 2),
    VIRTUE := Tariff("Virtue or Humanity", 2, 2),
    WILL := Tariff("Willpower", 1, 1),
    IN_CLAN := Tariff("A clan Discipline", 10, 5),
    CLANLESS := Tariff("A Caitiff’s Discipline", 10, 6),
    OUT_OF_CLAN := Tariff("Any other Discipline", 10, 7),
    SECOND_PATH := Tariff("A second path", 7, 4),
    MASTERS := Tariff("A ghoul’s path, or the master’s Discipline", 20, 15),
    GHOULS_OTHER := Tariff("A ghoul’s other Discipline", 20, 25),
)
_BY_HEADING = {"Attributes": ATTRIBUTE, "Virtues": VIRTUE}
_BY_HEADING |= dict.fromkeys(("Talents", "Skills", "Knowledges"), ABILITY)
_THE_SAME_FOR_ALL = {
    **{trait.name: tariff for heading, tariff in _BY_HEADING.items() for trait in SHEET[heading]},
    HUMANITY.name: VIRTUE,
    WILLPOWER.name: WILL,
}
_OF_THE_BLOOD = {PATH, *(trait.name for trait in SHEET["Disciplines"])}
FOR_SALE = {*_THE_SAME_FOR_ALL, *_OF_THE_BLOOD}


def why_not(trait: str, clan: str, kind: str) -> str:
    """Say why one of `FOR_SALE` is not for her. Empty if it is."""
    if kind == "mortal" and trait in _OF_THE_BLOOD:
        return "A mortal cannot learn a Discipline or a path."
    if (trait, clan, kind) == (APPEARANCE.name, NOSFERATU, "vampire"):
        return "A Nosferatu’s Appearance stays at 0."
    return ""


def tariff_for(trait: str, clan: str, kind: str) -> Tariff:
    """Look up one of `FOR_SALE`. A ghoul's clan is her master's."""
    if trait in _THE_SAME_FOR_ALL:
        return _THE_SAME_FOR_ALL[trait]
    in_clan = clan in clans() and trait in clans()[clan].disciplines
    if kind == "ghoul":
        return MASTERS if in_clan or trait == PATH else GHOULS_OTHER
    if trait == PATH:
        return SECOND_PATH
    if clan == CAITIFF:
        return CLANLESS
    return IN_CLAN if in_clan else OUT_OF_CLAN


def most_dots(trait: str, generation: int) -> int:
    if trait in (HUMANITY.name, WILLPOWER.name):
        return 10
    if trait == PATH or _THE_SAME_FOR_ALL.get(trait) is VIRTUE:
        return 5
    return max(5, 13 - generation)


class VampireAdvancement(Advancement):
    advice = (
        "An evening is worth 1 to 5: one for being there, and more for learning, roleplaying and "
        "heroism. The end of a story is worth up to 3 more, and refills Willpower. Playing one’s "
        "Nature gives back 1 to 3 Willpower."
    )

    def next_dot(self, character: Character, rated: Rated) -> NextDot:
        trait, clan, kind = rated.trait.name, character.clan, kind_of(character)
        if any(other_trait(label).name == trait for label in character.paths):
            trait = PATH
        if trait not in FOR_SALE:
            is_background = rated.trait.label not in character.others
            return unpriced(rated, NO_BACKGROUNDS) if is_background else unpriced(rated)
        if why := why_not(trait, clan, kind):
            return unpriced(rated, why)
        generation = character.ratings()[GENERATION.name]
        most = most_dots(trait, generation if kind == "vampire" else GENERATION.default)
        return priced(rated, tariff_for(trait, clan, kind), most)

    def with_new_traits(self, character: Character) -> Character:
        """Add the paths of whatever blood magic she has."""
        ratings, hers = character.ratings(), set(map(squeezed, character.labelled()))
        new = {
            path: 0
            for path, discipline in paths().items()
            if ratings[discipline] and squeezed(path) not in hers
        }
        return character._replace(paths={**character.paths, **new})


ADVANCEMENT = VampireAdvancement()
