"""The pieces of the Storyteller's form for asking."""

from collections.abc import Collection, Mapping, Sequence

from dramatics.calculator.character import Character, Game
from dramatics.calculator.solution import Solution
from dramatics.inputs.words import percent
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button, fold_on_demand

MORE_TRAITS = "more-traits"
_HIDINGS = {
    "nothing": "Nothing",
    "opponent": "The other side",
    "difficulty": "The difficulty",
    "result": "The result",
}


def _pick(label: Child, action: str, key: str, *, picked: bool, said: str | None = None) -> Html:
    return button(label, action, key, aria_pressed=str(picked).lower(), aria_label=said)


def _group(title: str, chips: Sequence[Child]) -> Child:
    named = h("div.chips", chips, role="group", aria_label=title)
    return bool(chips) and [h("h2.minor", title), named]


def who(party: Sequence[Character], chosen: Collection[str], why_not: Mapping[str, str]) -> Child:
    labels = {member.id: f"{member.name} {why_not[member.id]}".strip() for member in party}
    chips = [_pick(label, "who", key, picked=key in chosen) for key, label in labels.items()]
    return _group("Who", chips)


def hiding(offered: Collection[str], chosen: str) -> Child:
    picks = [
        _pick(label, "hide", key, picked=key == chosen, said=f"Hide {label.lower()}")
        for key, label in _HIDINGS.items()
        if key in offered
    ]
    return _group("Hide", picks)


def traits(
    game: Game, offered: Collection[str], chosen: Collection[str], unfolded: Collection[str]
) -> Child:
    """The first group and the abilities are in view, and the rest are folded."""

    def group(title: str) -> Child:
        known = (trait for trait in game.traits[title] if trait.name in offered)
        chips = [_pick(t.label, "trait", t.name, picked=t.name in chosen) for t in known]
        return _group(title, chips)

    usual, opened = [next(iter(game.traits)), *game.abilities], MORE_TRAITS in unfolded
    rest = [group(title) for title in game.traits if opened and title not in usual]
    return [map(group, usual), fold_on_demand(MORE_TRAITS, "Other traits", rest, 0, opened)]


def any_feat() -> Html:
    return h(
        "p.hint", "For any other feat or power, open its calculator and tap “Ask for this roll”."
    )


def prospects(everyone: Sequence[Solution], told: str) -> Child:
    """Each one's chance, and what the players will see."""
    chances = []
    for solution in everyone:
        chance = None if solution.outline.own_values_only else solution.outline.odds()
        if chance is not None:
            chances += [h("span", f"{solution.members[0].title} ", h("b", percent(chance))), " "]
    return [bool(chances) and h("p.summary", chances), h("p.summary", told)]


def dock(headline: str, body: Child, more_ways: Mapping[str, str], *, can_ask: bool) -> Html:
    ask = button("Ask", "ask", kind="primary", id="ask", disabled=not can_ask, data_once=True)
    others = [
        button(label, action, disabled=not can_ask, data_once=True)
        for action, label in more_ways.items()
    ]
    content = [h("p.headline", headline), body, h("div.actions", ask, others)]
    return region(h("section.dock", content, id="answer", aria_label="The roll to ask for"))


def form(inputs: Child, docked: Html, below: Child) -> Html:
    return h(
        "main.calculator.calling",
        h("header.title", h("h1", "Ask for a roll", tabindex="-1")),
        h("div.inputs", inputs),
        h("div.side", docked),
        h("div.explained", below),
        id="main",
    )
