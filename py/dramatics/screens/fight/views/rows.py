"""The fighters, in the order of acting."""

from functools import lru_cache
from typing import NamedTuple

from dramatics.calculator.combat.fighters import FOES, Fighter
from dramatics.calculator.tracks import Health, Willpower
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.words import count
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button

MORE = h("span", "⋯", aria_hidden="true")


class Place(NamedTuple):
    """Where someone stands in the round."""

    actions: tuple[int, int]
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


def _about(fight: Fight, fighter: Fighter) -> tuple[Child, Child]:
    """Her boxes, and the line under her name."""
    rules, gauges = fight.rules, fighter.gauges
    health = next(each for each in gauges if each.track == Health.name)
    boxes = _boxes(tuple(box.mark for box in health.boxes))
    if fighter.down and rules.game.health.down(fighter.sheet):
        return boxes, h("b", health.text)
    states = [each for each in rules.states(fighter) if each.on]
    grave = [each.label for each in states if not each.minor]
    others = (g for g in gauges if g.track not in (Health.name, Willpower.name) and not g.usual)
    told = [
        rules.attack_name(fighter, *rules.kept_by(fighter)),
        *(each.text for each in others if each.text not in grave),
        *(each.label for each in states if each.minor),
    ]
    hurt = not health.usual and h("span.unseen", f", {health.text}")
    return boxes, [[h("b", f"{each} · ") for each in grave], " · ".join(told), hurt]


class Rows:
    """A tap changes two or three rows of sixteen, so the rest are kept."""

    def __init__(self) -> None:
        self._about: dict[str, tuple[Fighter, tuple[Child, Child]]] = {}
        self._rows: dict[str, tuple[tuple[Fighter, Place], Html]] = {}

    def row(self, fight: Fight, fighter: Fighter, place: Place) -> Html:
        known = self._rows.get(fighter.id)
        if not known or known[0] != (fighter, place):
            known = self._rows[fighter.id] = (fighter, place), self._drawn(fight, fighter, place)
        return known[1]

    def _drawn(self, fight: Fight, fighter: Fighter, place: Place) -> Html:
        known = self._about.get(fighter.id)
        if not known or known[0] != fighter:
            known = self._about[fighter.id] = fighter, _about(fight, fighter)
        boxes, about = known[1]
        who, side = fighter.id, "Foe" if fighter.side == FOES else "Party"
        kind = "foe" if fighter.side == FOES else "friend"
        total = "" if fighter.initiative is None else str(fighter.initiative)
        face = [
            h("span.token", total, h("span.unseen", f" {side}: ")),
            h("strong", fighter.name),
            boxes,
            h("span.about", about),
            _actions(*place.actions),
        ]
        pressed = "true" if place.targeted else None
        return region(
            h(
                f"li.{kind}{'' if who in fight.standing else '.out'}",
                button(face, "tap", who, kind="fighter", aria_pressed=pressed),
                button(MORE, "fighter", who, kind="bare", aria_label=f"More for {fighter.name}"),
                id=f"fighter-{who}",
                aria_current="true" if place.up else None,
                data_follow=place.up,
            )
        )


def fled(fight: Fight) -> Child:
    back = [button(f"{each.name} comes back", "return", who) for who, each in fight.fled.items()]
    return bool(back) and [h("h2.minor", "Fled"), h("div.chips", back)]
