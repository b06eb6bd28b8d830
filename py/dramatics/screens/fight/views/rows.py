"""The fighters, in the order of acting, on the Storyteller's screen and on a player's."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from dramatics.calculator.combat.fighters import FOES, Fighter
from dramatics.calculator.combat.rules import Combat
from dramatics.calculator.tracks import Health, Willpower
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.words import count
from dramatics.screens.widgets.html import Child, Html, h, join, region
from dramatics.screens.widgets.parts import button

MORE = h("span", "⋯", aria_hidden="true")


class FighterRow(NamedTuple):
    """All that a row shows. A player's screen has none of this from a foe's sheet."""

    id: str
    name: str
    side: str
    initiative: int | None
    about: Html
    actions: tuple[int, int]
    standing: bool
    up: bool
    targeted: bool


@lru_cache(maxsize=256)
def _boxes(marks: tuple[str, ...]) -> Html:
    return h("span.marks", [h("i", data_mark=mark) for mark in marks], aria_hidden="true")


@lru_cache(maxsize=64)
def _actions(own: int, extra: int) -> Child:
    said = f"{count(own + extra, 'action')} left"
    pips = f"{'●' * own if own < 4 else f'{own}●'}{f' ⚡{extra}' if extra else ''}"
    return bool(own or extra) and h("span.pips", pips, role="img", aria_label=said, title=said)


def about(rules: Combat, fighter: Fighter) -> Html:
    """Show her boxes, and the line under her name."""
    gauges = fighter.gauges
    health = next(each for each in gauges if each.track == Health.name)
    boxes = _boxes(tuple(box.mark for box in health.boxes))
    if fighter.down and rules.game.health.down(fighter.sheet):
        return join(boxes, h("span.about", h("b", health.text)))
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
    return join(boxes, h("span.about", words))


@lru_cache(maxsize=128)  # a tap changes two or three rows of sixteen
def draw(row: FighterRow, tap: str, *, more: bool = False) -> Html:
    """Draw a row. `tap` names its button's action, if it is a button."""
    who, foe = row.id, row.side == FOES
    total = "" if row.initiative is None else str(row.initiative)
    face = [
        h("span.token", total, h("span.unseen", f" {'Foe' if foe else 'Party'}: ")),
        h("strong", row.name),
        row.about,
        _actions(*row.actions),
    ]
    pressed = "true" if row.targeted else None
    return region(
        h(
            f"li.{'foe' if foe else 'friend'}{'' if row.standing else '.out'}",
            button(face, tap, who, kind="fighter", aria_pressed=pressed)
            if tap
            else h("div.fighter", face),
            more and button(MORE, "fighter", who, kind="bare", aria_label=f"More for {row.name}"),
            id=f"fighter-{who}",
            aria_current="true" if row.up else None,
            data_follow=row.up,
        )
    )


def order(rows: Iterable[Html]) -> Html:
    return h("ol.fighters", rows, aria_label="The order of acting")


class Rows:
    """The Storyteller's rows. What is said of a fighter is kept until she changes."""

    def __init__(self) -> None:
        self._about: dict[str, tuple[Fighter, Html]] = {}

    def row(self, fight: Fight, her: Fighter, up: str, target: str) -> Html:
        known = self._about.get(her.id)
        if not known or known[0] != her:
            known = self._about[her.id] = her, about(fight.rules, her)
        place = her.id in fight.standing, her.id == up, her.id == target
        actions = fight.actions_left(her)
        row = FighterRow(her.id, her.name, her.side, her.initiative, known[1], actions, *place)
        return draw(row, "tap", more=True)


def fled(fight: Fight) -> Child:
    back = [button(f"{each.name} comes back", "return", who) for who, each in fight.fled.items()]
    return bool(back) and [h("h2.minor", "Fled"), h("div.chips", back)]
