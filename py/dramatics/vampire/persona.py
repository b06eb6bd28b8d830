"""Who a Vampire character is, and which traits each edition puts on her sheet."""

from collections.abc import Mapping
from typing import Any

from dramatics.calculator.character import Character, Persona, Rated
from dramatics.calculator.stats import LONGEST_FACT, LONGEST_LABEL, other_trait
from dramatics.inputs.kinds import AnyInput, Choice, Text
from dramatics.inputs.numbers import squeezed
from dramatics.vampire.clans import clan_called, clan_name, clans
from dramatics.vampire.rolling import EDITION
from dramatics.vampire.tracks import kind_of
from dramatics.vampire.traits import CONSCIENCE, GENERATION, HUMANITY, KIND, SELF_CONTROL

CLAN = Text("clan", "Clan", LONGEST_LABEL)
ABOUT = [
    Text(label.lower(), label, LONGEST_FACT) for label in ("Sire", "Nature", "Demeanor", "Concept")
]
INSTINCT = "Instinct"
# By trait: what sets her own name for it.
RENAMING: dict[str, AnyInput] = {
    HUMANITY.name: Text("path_name", "Path", LONGEST_LABEL).but(hint="In place of Humanity."),
    CONSCIENCE.name: Choice(
        "conscience_name", "First Virtue", {"": CONSCIENCE.label, "Conviction": "Conviction"}
    ),
    SELF_CONTROL.name: Choice(
        "self_control_name", "Second Virtue", {"": SELF_CONTROL.label, INSTINCT: INSTINCT}
    ),
}

BACKGROUNDS, PATHS = "Backgrounds", "Paths"
# Fame, Generation and Herd are Backgrounds too, but feats take them as inputs, so they are traits.
USUAL_BACKGROUNDS = (
    "Allies",
    "Contacts",
    "Influence",
    "Mentor",
    "Resources",
    "Retainers",
    "Status",
)
V20_BACKGROUNDS = ("Alternate Identity", "Black Hand Membership", "Domain", "Rituals")
_ONLY_IN_V20 = ("awareness", "larceny", "technology")
_NOT_IN_V20 = ("dodge", "security", "linguistics")


def is_v20(rules: Mapping[str, str]) -> bool:
    return EDITION.or_default(rules.get(EDITION.name, "")) == "v20"


def has_instinct(character: Character) -> bool:
    return character.labels.get(SELF_CONTROL.name) == INSTINCT


def _by_label(ratings: Mapping[str, int]) -> list[Rated]:
    return [Rated(other_trait(label), dots) for label, dots in ratings.items()]


class VampirePersona(Persona):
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

    def groups(self, character: Character, rules: Mapping[str, str]) -> dict[str, list[Rated]]:
        v20 = is_v20(rules)
        absent = _NOT_IN_V20 if v20 else _ONLY_IN_V20
        hers = {squeezed(label) for label in character.backgrounds}
        offered = (*USUAL_BACKGROUNDS, *(V20_BACKGROUNDS if v20 else ()))
        lacking = {label: 0 for label in offered if squeezed(label) not in hers}
        groups = {}
        for heading, group in super().groups(character, rules).items():
            if heading == BACKGROUNDS:
                groups[PATHS] = _by_label(character.paths)
                everything = [*group, *_by_label(lacking | dict(character.backgrounds))]
                groups[heading] = sorted(everything, key=lambda rated: rated.trait.label.lower())
            else:
                groups[heading] = [
                    rated for rated in group if rated.dots or rated.trait.name not in absent
                ]
        return {heading: group for heading, group in groups.items() if group}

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
