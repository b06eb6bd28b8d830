"""The fighters, in the order of acting, on the Storyteller's screen and on a player's."""

from collections.abc import Iterable
from functools import lru_cache

from dramatics.calculator.combat.fighters import FOES, Fighter
from dramatics.calculator.tracks import Health, Willpower
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.words import count
from dramatics.screens.widgets.html import Child, Html, h, join, region
from dramatics.screens.widgets.parts import button

MORE = h("span", "⋯", aria_hidden="true")


@lru_cache(maxsize=256)
def _boxes(marks: tuple[str, ...]) -> Html:
    return h("span.marks", [h("i", data_mark=mark) for mark in marks], aria_hidden="true")


@lru_cache(maxsize=64)
def _actions(own: int, extra: int) -> Child:
    said = f"{count(own + extra, 'action')} left"
    pips = f"{'●' * own if own < 4 else f'{own}●'}{f' ⚡{extra}' if extra else ''}"
    return bool(own or extra) and h("span.pips", pips, role="img", aria_label=said, title=said)


def about(fight: Fight, fighter: Fighter) -> Child:
    """Show her boxes, the line under her name, and the actions that she has left."""
    rules, gauges = fight.rules, fighter.gauges
    health = next(each for each in gauges if each.track == Health.name)
    boxes = _boxes(tuple(box.mark for box in health.boxes))
    if fighter.down and rules.game.health.down(fighter.sheet):
        return boxes, h("span.about", h("b", health.text))
    states = [each for each in rules.states(fighter) if each.on]
    grave = [each.label for each in states if not each.minor]
    others = (g for g in gauges if g.track not in (Health.name, Willpower.name) and not g.usual)
    told = [
        rules.attack_name(fighter, *rules.kept_by(fighter)),
        *(each.text for each in others if each.text not in grave),
        *(each.label for each in states if each.minor),
    ]
    hurt = not health.usual and h("span.unseen", f", {health.text}")
    words = [h("b", f"{label} · ") for label in grave], " · ".join(told), hurt
    return boxes, h("span.about", words), _actions(*fight.actions_left(fighter))


def draw(
    fight: Fight, her: Fighter, told: Child, tap: str, *more: Child, up: str, target: str
) -> Html:
    """Draw her row. `tap` names its button's action, if it is a button."""
    who, foe = her.id, her.side == FOES
    total = "" if her.initiative is None else str(her.initiative)
    token = h("span.token", total, h("span.unseen", f" {'Foe' if foe else 'Party'}: "))
    face = [token, h("strong", her.name), told]
    pressed = "true" if who == target else None
    return region(
        h(
            f"li.{'foe' if foe else 'friend'}{'' if who in fight.standing else '.out'}",
            button(face, tap, who, kind="fighter", aria_pressed=pressed)
            if tap
            else h("div.fighter", face),
            more,
            id=f"fighter-{who}",
            aria_current="true" if who == up else None,
            data_follow=who == up,
            data_target=bool(tap and pressed),
        )
    )


def order(rows: Iterable[Html]) -> Html:
    return h("ol.fighters", rows, aria_label="The order of acting")


class Rows:
    """The Storyteller's. A tap changes two or three rows of sixteen, so the rest are kept."""

    def __init__(self) -> None:
        self._told: dict[str, tuple[object, Child]] = {}
        self._rows: dict[str, tuple[object, Html]] = {}

    def row(self, fight: Fight, her: Fighter, up: str, target: str) -> Html:
        who = her.id
        state = her, bool(fight.round), fight.rules.house_rules
        if who not in self._told or self._told[who][0] != state:
            self._told[who] = state, join(about(fight, her))
        shown = state, who == up, who == target
        if who not in self._rows or self._rows[who][0] != shown:
            more = button(MORE, "fighter", who, kind="bare", aria_label=f"More for {her.name}")
            row = draw(fight, her, self._told[who][1], "tap", more, up=up, target=target)
            self._rows[who] = shown, row
        return self._rows[who][1]


def fled(fight: Fight) -> Child:
    back = [button(f"{each.name} comes back", "return", who) for who, each in fight.fled.items()]
    return bool(back) and [h("h2.minor", "Fled"), h("div.chips", back)]
