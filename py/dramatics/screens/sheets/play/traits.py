"""Her dots, in three columns as on paper. Each trait is a button that puts it in the pool."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from dramatics.calculator.by_sheet import BySheet
from dramatics.calculator.character import Character, Rated
from dramatics.inputs.kinds import Trait
from dramatics.screens.widgets.html import Child, Html, h, region

_ADVANTAGES = "Advantages"
_TALLEST = 9  # traits in a column. A longer group takes all three
_OFF, _ON = (f'<button aria-pressed="{state}" data-with="' for state in ("false", "true"))


@lru_cache(maxsize=512)
def _trait(name: str, label: str, dots: int, boost: int, specialty: str, *, of_ten: bool) -> Html:
    figure = f"{dots}{boost:+}" if boost else str(dots)
    return h(
        "button",
        label,
        bool(specialty) and h("i", f" {specialty}"),
        " ",
        h("b.of-ten" if of_ten else "b", figure, data_rating=min(dots, 11)),
        aria_pressed="false",
        data_with=name,
        data_do="trait",
        class_=None if dots else "untrained",
    )


@lru_cache(maxsize=128)
def _bare(name: str, label: str) -> Html:
    return h(
        "button", label, aria_pressed="false", data_with=name, data_do="trait", class_="untrained"
    )


def with_pool(page: Html, traits: Iterable[str]) -> Html:
    """Light these traits on a page that is built already, which is all that a tap changes."""
    text: str = page
    for name in traits:
        text = text.replace(f'{_OFF}{name}"', f'{_ON}{name}"')
    return Html(text)


def _section(kind: str, title: str, groups: Child, hint: str = "") -> Html:
    heading = h("h2.ruled", title, bool(hint) and h("small", f" {hint}"))
    return h(f"section.{kind}", heading, h("div.columns", groups))


def _group(key: str, heading: str, traits: Child, *, across: bool = False) -> Html:
    kind = "div.traits.all-three" if across else "div.traits"
    return region(h(kind, bool(heading) and h("h3", heading), traits, id=key))


class Dots(NamedTuple):
    attributes: Html
    abilities: Html
    advantages: Html
    untrained: Child  # on a phone, the Abilities that she lacks are down here instead
    rows: int  # that her Advantages take


@BySheet
def dots_of(character: Character, *rules: tuple[str, str]) -> Dots:
    game, offered = character.rules, character.offers()
    (title, attributes), *groups = game.persona.groups(character, dict(rules)).items()

    def shown(rated: Rated, now: object = None) -> Html:
        name, boost = rated.trait.name, now - rated.dots if isinstance(now, int) else 0
        specialty, of_ten = character.specialties.get(name, ""), name in game.persona.out_of_ten
        return _trait(name, rated.trait.label, rated.dots, boost, specialty, of_ten=of_ten)

    boosted = [shown(rated, offered[rated.trait.name]) for rated in attributes]
    thirds = [_group(f"attributes-{n}", "", boosted[n : n + 3]) for n in range(0, len(boosted), 3)]
    abilities: list[Html] = []
    advantages: list[Html] = []
    lacking: list[Html] = []
    rows, columns = 0, [0]
    for number, (heading, group) in enumerate(groups):
        key = f"traits-{number}"
        if heading in game.abilities:
            abilities.append(_group(key, heading, map(shown, group)))
            lacking += [_bare(r.trait.name, r.trait.label) for r in group if not r.dots]
        elif hers := [shown(r) for r in group if r.dots and isinstance(r.trait, Trait)]:
            named = heading != _ADVANTAGES
            across = len(hers) > _TALLEST or not named
            advantages.append(_group(key, heading if named else "", hers, across=across))
            rows += 1 + ceil(len(hers) / 3) if across else 0
            columns += [] if across else [1 + len(hers)]
    trained = len(lacking) < sum(len(group) for name, group in groups if name in game.abilities)
    return Dots(
        _section("attributes", title, thirds, "Tap any two traits to roll"),
        _section("abilities" if trained else "abilities.none", "Abilities", abilities),
        _section("advantages", _ADVANTAGES, advantages),
        bool(lacking)
        and _section("lacking", "Untrained", _group("lacking", "", lacking, across=True)),
        rows + sum(sorted(columns, reverse=True)[::2]),
    )
