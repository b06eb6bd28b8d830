"""Her dots, in three columns as on paper. Each trait is a button that puts it in the pool."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from dramatics.calculator.character import Character, Rated
from dramatics.inputs.kinds import Trait
from dramatics.screens.widgets.html import Child, Html, h, join, region

_TALLEST = 12  # traits in a column. A longer group takes all three
_OFF, _ON = (f'<button aria-pressed="{state}" data-with="' for state in ("false", "true"))


@lru_cache(maxsize=512)
def _trait(name: str, label: str, dots: int, boost: int = 0, specialty: str = "") -> Html:
    return h(
        "button",
        label,
        bool(specialty) and h("i", f" {specialty}"),
        " ",
        h("b", f"{dots}{boost:+}" if boost else str(dots), data_rating=min(dots, 11)),
        aria_pressed="false",
        data_with=name,
        data_do="trait",
        class_=None if dots else "untrained",
    )


def with_pool(page: Html, traits: Iterable[str]) -> Html:
    """Light these traits on a page that is built already, which is all that a tap changes."""
    text: str = page
    for name in traits:
        text = text.replace(f'{_OFF}{name}"', f'{_ON}{name}"')
    return Html(text)


def _heading(title: str, hint: str = "") -> Html:
    return h("h2.ruled", title, bool(hint) and h("small", f" {hint}"))


class Dots(NamedTuple):
    attributes: Html
    abilities: Html
    advantages: Html
    untrained: Html  # on a phone, the Abilities that she lacks come last


def dots_of(character: Character, rules: Mapping[str, str]) -> Dots:
    game, offered = character.rules, character.offers()
    (title, attributes), *groups = game.persona.groups(character, rules).items()

    def shown(rated: Rated) -> Html:
        name, dots = rated.trait.name, rated.dots
        now = offered.get(name) if rated in attributes else dots
        boost = now - dots if isinstance(now, int) else 0
        return _trait(name, rated.trait.label, dots, boost, character.specialties.get(name, ""))

    def column(key: str, heading: str, group: Sequence[Rated], *, wide: bool = False) -> Html:
        kind = "div.traits.all-three" if wide else "div.traits"
        label = bool(heading) and h("h3", heading)
        return region(h(kind, label, map(shown, group), id=key))

    def columns(key: str, chosen: Collection[tuple[str, list[Rated]]], *, tall: bool) -> Child:
        return h(
            "div.columns",
            [
                column(f"{key}-{number}", heading, group, wide=not tall and len(group) > _TALLEST)
                for number, (heading, group) in enumerate(chosen)
            ],
        )

    abilities = [(heading, group) for heading, group in groups if heading in game.abilities]
    lacking = [(heading, [r for r in group if not r.dots]) for heading, group in abilities]
    hers = [
        (heading, [r for r in group if r.dots and isinstance(r.trait, Trait)])
        for heading, group in groups
        if heading not in game.abilities
    ]
    thirds = [("", attributes[start : start + 3]) for start in range(0, len(attributes), 3)]
    trained = any(rated.dots for _, group in abilities for rated in group)
    return Dots(
        h(
            "section.attributes",
            _heading(title, "Tap any two traits to roll"),
            columns("attributes", thirds, tall=True),
        ),
        h(
            "section.abilities" if trained else "section.abilities.none",
            _heading("Abilities"),
            columns("abilities", abilities, tall=True),
        ),
        h(
            "section.advantages",
            _heading("Advantages"),
            columns("advantages", [pair for pair in hers if pair[1]], tall=False),
        ),
        join(
            any(group for _, group in lacking)
            and h("section.lacking", _heading("Untrained"), columns("lacking", lacking, tall=True))
        ),
    )
