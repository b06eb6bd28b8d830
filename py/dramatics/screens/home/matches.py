"""What a search finds: calculators, a table's own systems, powers, and other pages."""

from typing import NamedTuple

from dramatics import catalog, systems
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.calculator.moves import Power
from dramatics.chronicle import characters, quick_roll
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.chronicle.powers import built_in, playing_alone, powers_of
from dramatics.inputs.common import NOTE
from dramatics.inputs.link import Link
from dramatics.inputs.numbers import squeezed
from dramatics.screens.app import App
from dramatics.screens.home.views import own_card
from dramatics.screens.powers import views as powers
from dramatics.screens.widgets.html import Html
from dramatics.screens.widgets.parts import card
from dramatics.search import Destination, Findable, search

MOST_FOUND = 12


DESTINATIONS = [
    Destination(
        "Make a character",
        "A vampire, ghoul or mortal, dot by dot or as a quick foe.",
        "create character creation new build chargen generate npc freebies clan",
        "characters/?new=vampire",
        "vampire",
    ),
    Destination(
        "End the evening",
        "Award experience, give Willpower back, and share a recap.",
        "xp exp experience award recap summary session finish discord",
        "evening/",
    ),
    Destination(
        "Backup",
        "Export everything to a file, or restore it.",
        "export restore save settings",
        "settings/",
    ),
    Destination(
        "Notes",
        "Write about a character, or the chronicle.",
        "write diary clues remember",
        "notes/",
    ),
    Destination(
        "Live table",
        "Join everyone’s phones for the evening.",
        "online players invite sync",
        "table/",
    ),
]


class Match(NamedTuple):
    found: Findable
    link: Link
    user: Character | None = None  # whose power it is

    @property
    def title(self) -> str:
        return self.found.title

    def card(self, root: str) -> Html:
        if isinstance(self.found, Calculator):
            return own_card(self.found, self.link, root)
        if isinstance(self.found, Destination):
            game = self.found.game_id or None
            return card(self.title, self.found.summary, f"{root}{self.link}", game=game)
        if self.user:
            return powers.tile(self.found, self.user, told=True)
        return powers.card(self.found, root)

    def open(self, app: App) -> None:
        if self.user and isinstance(self.found, Power):
            from dramatics.screens.powers.using import PowerButtons  # noqa: PLC0415

            PowerButtons(app).begin(self.user, self.found)
        else:
            app.go(self.link, carry="" if isinstance(self.found, Destination) else "all")


def _powers(journal: Journal, game_id: str, user: Character | None) -> list[Match]:
    """Hers, and then the game's others."""
    hers = [Match(each, each.link, user) for each in powers_of(journal, user)] if user else []
    links = {each.link for each in hers}
    return hers + [Match(p, p.link) for p in built_in(journal, game_id) if p.link not in links]


def _own(journal: Journal) -> list[Match]:
    found = []
    for system in SYSTEMS.all(journal):
        link, owner = system.link(), characters.find(journal, system.owner)
        found.append(Match(system.power() if owner else systems.calculator_in(link), link, owner))
    return found


def matches(journal: Journal, query: str, game_id: str) -> list[Match]:
    """Among equals, the game in play comes first. A power that is nobody's here comes last."""
    games = sorted(catalog.GAMES, key=lambda each: each != game_id)
    feats = sorted(catalog.with_plans(), key=lambda each: each.game_id != game_id)
    every = [
        *(each for game in games for each in _powers(journal, game, playing_alone(journal, game))),
        *_own(journal),
        *(Match(each, Link("")) for each in feats),
        *(Match(page, Link.read(page.address)) for page in DESTINATIONS),
    ]
    known = {each.found: each for each in every}

    def is_nobodys(match: Match) -> bool:
        named = squeezed(match.title) == squeezed(query)
        return isinstance(match.found, Power) and not (match.user or named)

    found = sorted((known[each] for each in search(query, list(known))), key=is_nobodys)
    return [_with_its_example(each) for each in found[:MOST_FOUND]]


def _with_its_example(match: Match) -> Match:
    if isinstance(feat := match.found, Calculator) and not match.link.path:
        return match._replace(link=feat.link(feat.example))
    return match


def of_a_discipline(journal: Journal, command: quick_roll.Command) -> list[Match]:
    """If the command is a Discipline's name alone: its powers, hers first, and then any feats."""
    said_more = command.dice or any(n != NOTE.name for n in command.inputs)
    if len(command.traits) != 1 or said_more:
        return []
    family = [
        each
        for each in _powers(journal, command.game, command.character)
        if isinstance(each.found, Power)
        and each.found.family
        and each.found.family.name == command.traits[0]
    ]
    feats = search(command.traits[0], catalog.with_plans()) if family else []
    return family + [Match(each, each.link(each.example)) for each in feats]
