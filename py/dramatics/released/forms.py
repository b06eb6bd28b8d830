"""Calls and attributes in the forms that they were released with. `earlier` leads here."""

from collections.abc import Callable
from typing import Any

from dramatics.attempts.attempt import Attempt, share
from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Verdict
from dramatics.attempts.scales import together
from dramatics.attempts.table import Table, Waiting
from dramatics.calculator.answer import Answer
from dramatics.calculator.character import Character, Game, Health, Wounds
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Play
from dramatics.calculator.tracks import Willpower
from dramatics.inputs.places import SELF
from dramatics.inputs.question import Question


def _play(attempt: Attempt, table: Table) -> Verdict:
    """Throw it to its end, and what follows as far as there are dice."""
    play = Play([Member(SELF, Question({}, {}), Answer("", attempt))], "alone", table)
    try:
        play.throw()
    except Waiting:
        if not play.over:
            raise
    return play.result().verdict


def _character(cls: type[Character], *fields: Any, **named: Any) -> Character:
    """The first release had a health level where there are now wounds."""
    if len(fields) > 5 and isinstance(fields[5], str):
        named["health"], fields = fields[5], (*fields[:5], Wounds(), *fields[6:])
    if isinstance(named.get("wounds"), dict):  # `Character(**character.record())`
        named["wounds"] = Wounds(**named["wounds"])
    health = named.pop("health")
    return _replace(cls(*fields, **named), health=health)


def _replace(character: Character, health: str, **changes: Any) -> Character:
    changed, level = character._replace(**changes), health.strip().lower()
    return changed if changed.health == level else changed.at_level(level)


class _NoHealth(Health):
    """Games of the first release had no boxes to mark."""

    def boxes(self, character: Character) -> int:  # noqa: ARG002
        return 0

    def level(self, character: Character) -> str:  # noqa: ARG002
        return "unhurt"

    def after(self, character: Character, effect: Effect) -> Character:  # noqa: ARG002
        return character


_LATER_FIELDS: dict[str, Any] = {
    "favourites": (),
    "details": (),
    "health": _NoHealth(),
    "other_tracks": (Willpower(),),
    "rests": lambda _: (),
    "shortcuts": lambda _: (),
    "extras": (),
    "upgraded": lambda character: character,
}


def _game(cls: type[Game], *fields: Any, **named: Any) -> Game:
    first = [name for name in cls._fields if name not in _LATER_FIELDS]
    given = _LATER_FIELDS | cls._field_defaults | dict(zip(first, fields, strict=False), **named)
    if wrong := sorted(given.keys() ^ set(cls._fields)):
        raise TypeError(f"Game() lacks, or does not take: {', '.join(wrong)}")
    return cls(**given)


def _printed_chase(chase: Any, *args: Any, **named: Any) -> None:
    today = {"pursuer": "pool", "quarry": "against"}
    chase.__init__(*args, **{today.get(name, name): each for name, each in named.items()})


FORMS: dict[str, Callable[..., Any]] = {
    # Several feats were a `Simple` or a `Resisted`, and their risks were plain chances.
    "Attempt.helpers": lambda _: (),
    "Attempt.odds": lambda attempt: attempt.pool.odds,
    "Attempt.second_chance": lambda _: None,
    "Questioning.comparison": lambda attempt: attempt.turn.comparison,
    "Questioning.ours": lambda attempt: attempt.turn.ours,
    "Questioning.theirs": lambda attempt: attempt.turn.theirs,
    "Risk.text": lambda _: "",
    "Risk.unit": lambda _: None,
    "Risk.value": lambda risk: share(risk.attempt.endings, event=risk.event),
    "Attempt.play": _play,
    "Character.__new__": _character,
    "Character._replace": _replace,
    "Character.left": lambda character, resource: character.left(resource),
    "Effect.label": lambda effect: effect.track.title(),
    "Game.__new__": _game,
    "PrintedChase.__init__": _printed_chase,
    "Resisted.help": lambda attempt: together(attempt.helpers),
}
