"""Who a Vampire character is, and which traits each edition puts on her sheet."""

from collections.abc import Mapping, Sequence
from typing import Any

from dramatics.calculator.character import Character, Persona, Rated, Slot
from dramatics.calculator.stats import LONGEST_FACT, LONGEST_LABEL, other_trait
from dramatics.inputs.kinds import AnyInput, Choice, Text
from dramatics.inputs.numbers import squeezed
from dramatics.vampire.clans import clan_called, clan_name, clans
from dramatics.vampire.merits import MERIT_CHART
from dramatics.vampire.own_traits import USUAL_BACKGROUNDS, V20_BACKGROUNDS, home_of
from dramatics.vampire.paths import paths
from dramatics.vampire.rolling import EDITION
from dramatics.vampire.tracks import kind_of
from dramatics.vampire.traits import (
    CONSCIENCE,
    GENERATION,
    HUMANITY,
    KIND,
    LARCENY,
    SECURITY,
    SELF_CONTROL,
)

CLAN = Text("clan", "Clan", LONGEST_LABEL)
ABOUT = [
    Text(label.lower(), label, LONGEST_FACT) for label in ("Sire", "Nature", "Demeanor", "Concept")
]
ARCHETYPES = (
    *("Architect", "Autocrat", "Bon Vivant", "Bravo", "Caregiver", "Celebrant", "Child"),
    *("Competitor", "Conformist", "Conniver", "Curmudgeon", "Deviant", "Director", "Fanatic"),
    *("Gallant", "Judge", "Loner", "Martyr", "Masochist", "Monster", "Pedagogue", "Penitent"),
    *("Perfectionist", "Rebel", "Rogue", "Survivor", "Thrill-Seeker", "Traditionalist"),
    *("Trickster", "Visionary"),
)
_PATHS_OF = (
    *("Blood", "the Bones", "Caine", "Cathari", "the Feral Heart", "Honorable Accord", "Lilith"),
    *("Metamorphosis", "Night", "Paradox", "Power and the Inner Voice", "Typhon"),
)
CONVICTION, INSTINCT = "Conviction", "Instinct"
# By trait: what sets her own name for it.
RENAMING: dict[str, AnyInput] = {
    HUMANITY.name: Text("path_name", "A Path, in place of Humanity", LONGEST_LABEL),
    CONSCIENCE.name: Choice(
        "conscience_name", "First Virtue", {"": CONSCIENCE.label, CONVICTION: CONVICTION}
    ),
    SELF_CONTROL.name: Choice(
        "self_control_name", "Second Virtue", {"": SELF_CONTROL.label, INSTINCT: INSTINCT}
    ),
}

BACKGROUNDS, PATHS = "Backgrounds", "Paths"
_ONLY_IN_V20 = ("awareness", "larceny", "technology")
_NOT_IN_V20 = ("dodge", "security", "linguistics")


def is_v20(rules: Mapping[str, str]) -> bool:
    return EDITION.or_default(rules.get(EDITION.name, "")) == "v20"


def has_instinct(character: Character) -> bool:
    return character.labels.get(SELF_CONTROL.name) == INSTINCT


def clan_disciplines(character: Character) -> list[str]:
    """List her clan's, or her master's. A Caitiff or another bloodline has none here."""
    return clans()[character.clan].disciplines if character.clan in clans() else []


def _by_label(ratings: Mapping[str, int]) -> list[Rated]:
    return [Rated(other_trait(label), dots) for label, dots in ratings.items()]


class VampirePersona(Persona):
    lists: Mapping[str, str] = {BACKGROUNDS: "backgrounds", PATHS: "paths"}
    heading = "Clan, Nature and Path"
    subheadings: Mapping[str, str] = {
        "strength": "Physical",
        "charisma": "Social",
        "perception": "Mental",
    }
    out_of_ten = (*Persona.out_of_ten, HUMANITY.name)
    has_budgets = True

    def tagline(self, character: Character) -> str:
        clan, kind = clan_name(character.clan), kind_of(character)
        if kind == "vampire":
            return f"{clan or KIND.options[kind]} · {character.ratings()[GENERATION.name]}th"
        return f"{clan} ghoul" if clan and kind == "ghoul" else KIND.options[kind]

    def facts(self, character: Character) -> dict[str, str]:
        clan = clans().get(character.clan)
        cursed = clan and kind_of(character) == "vampire" and clan.weakness != "None"
        facts = {
            CLAN.label: clan_name(character.clan),
            **{field.label: character.about.get(field.name, "") for field in ABOUT},
            "Weakness": clan.weakness if clan and cursed else "",
        }
        return {label: text for label, text in facts.items() if text}

    def feats(self, character: Character) -> dict[str, tuple[str, str]]:
        kind = kind_of(character)
        beast = {} if kind == "mortal" else {"frenzy": ("Resist frenzy", "Or Rötschreck")}
        return beast | ({"hunting": ("Feed", "Hunting")} if kind == "vampire" else {})

    def groups(self, character: Character, rules: Mapping[str, str]) -> dict[str, list[Rated]]:
        v20 = is_v20(rules)
        absent = _NOT_IN_V20 if v20 else _ONLY_IN_V20
        # An import gives her both of these, from either.
        twins = character.traits.get(SECURITY.name) == character.traits.get(LARCENY.name)
        copied = twins and (SECURITY if v20 else LARCENY).name
        hers = {squeezed(label) for label in character.backgrounds}
        offered = (*USUAL_BACKGROUNDS, *(V20_BACKGROUNDS if v20 else ()))
        lacking = {label: 0 for label in offered if squeezed(label) not in hers}
        groups = {}
        for heading, group in super().groups(character, rules).items():
            if heading == BACKGROUNDS:
                groups[PATHS] = _by_label(character.paths)
                everything = [*group, *_by_label(lacking | dict(character.backgrounds))]
                groups[heading] = sorted(everything, key=lambda rated: rated.trait.label.lower())
            elif heading == "Disciplines":
                own = clan_disciplines(character)
                groups[heading] = sorted(group, key=lambda rated: rated.trait.name not in own)
            else:
                groups[heading] = [
                    rated
                    for rated in group
                    if rated.trait.name not in absent or (rated.dots and rated.trait.name != copied)
                ]
        if kind_of(character) != "vampire":
            groups["Advantages"] = [r for r in groups["Advantages"] if r.trait is not GENERATION]
        return {heading: group for heading, group in groups.items() if group}

    def hint(self, character: Character, heading: str) -> str:
        own, is_vampire = clan_disciplines(character), kind_of(character) == "vampire"
        if heading == "Disciplines" and own:
            return f"{clan_name(character.clan)}: {', '.join(own).title()}."
        if heading == BACKGROUNDS and is_vampire:
            return "Generation is under Advantages: each below the 13th counts as a dot."
        return ""

    def suggestions(self, name: str) -> Sequence[str]:
        if name == CLAN.name:
            return [clan.name for clan in clans().values()]
        if name == "merits":
            return sorted(merit.name for merit in MERIT_CHART.values() if merit.points)
        if name == RENAMING[HUMANITY.name].name:
            return [f"Path of {words}" for words in _PATHS_OF]
        if name == "paths":
            return list(paths())
        return ARCHETYPES if name in ("nature", "demeanor") else ()

    def home_of(self, label: str) -> Slot | None:
        return home_of(label)

    def offers(self, character: Character) -> dict[str, int]:
        """Let Security and Larceny serve for each other."""
        security, larceny = (character.traits.get(t.name, 0) for t in (SECURITY, LARCENY))
        return {SECURITY.name: security or larceny, LARCENY.name: larceny or security}

    def controls(self, character: Character) -> list[tuple[AnyInput, Any]]:
        return [
            (CLAN, clan_name(character.clan)),
            *((field, character.about.get(field.name, "")) for field in ABOUT),
            *((field, character.labels.get(trait, "")) for trait, field in RENAMING.items()),
        ]

    def edited(self, character: Character, name: str, value: Any) -> Character:
        if name == CLAN.name:
            return character._replace(clan=clan_called(value))
        for trait, field in RENAMING.items():
            if name == field.name:
                return character._replace(labels=_with(character.labels, trait, value))
        return character._replace(about=_with(character.about, name, value))


def _with(texts: Mapping[str, str], key: str, text: str) -> dict[str, str]:
    return {name: said for name, said in {**texts, key: text}.items() if said}
