"""A table's own system: a few fields of data, which become a calculator like any other."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from dramatics.attempts.extended import Extended
from dramatics.attempts.resisted import Resisted
from dramatics.attempts.simple import Scale, Simple
from dramatics.calculator.answer import Answer, Attempt, Figure, Wording
from dramatics.calculator.calculator import BOTCH_PART_WAY, Calculator
from dramatics.calculator.game import CUSTOM, GAMES, Game, game_of
from dramatics.calculator.tracks import Willpower
from dramatics.inputs.common import NEEDED, ON_BOTCH, ROLLS, SYSTEM
from dramatics.inputs.kinds import AnyInput, Choice, Count, Text, Trait
from dramatics.inputs.link import Link
from dramatics.inputs.question import Question
from dramatics.inputs.records import Record, pack, typed, unpack
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, figure, successes

TITLE = Text("name", "Name of the feat", 60, section="main")
KIND = Choice("kind", "Kind", {"simple": "Simple", "extended": "Extended", "resisted": "Resisted"})
WORTH = Count("worth", "Each success is worth", 1, (1, 1_000_000))
UNIT = Text("unit", "Of what", 40, section="main").but(hint="Feet, clues, minutes of calm…")
BOTCH = Text("botch", "A botch means", 200, section="main")
OURS, THEIRS = ("trait", "second_trait"), ("opp_trait", "opp_second_trait")
NO_TRAIT = "none"


def _traits(game: Game) -> dict[str, Trait]:
    return {name: trait for name, trait in game.sheet.items() if isinstance(trait, Trait)}


def fields(game: Game) -> dict[str, AnyInput]:
    """What a Storyteller fills in."""
    options = {name: trait.label for name, trait in _traits(game).items()}
    extra = {NO_TRAIT: "Nothing"} | options
    form: list[AnyInput] = [
        TITLE,
        KIND,
        Choice(OURS[0], "Roll", options),
        Choice(OURS[1], "Plus", extra),
        Choice(THEIRS[0], "Against", options).but(default=Willpower.name),
        Choice(THEIRS[1], "Plus their", extra),
        game.difficulty,
        WORTH,
        UNIT,
        BOTCH,
    ]
    return {field.name: field for field in form}


class System(NamedTuple):
    id: str
    game: str
    texts: Mapping[str, str]  # by the names in `fields`

    @classmethod
    def read(cls, record: Record) -> System:
        if (game := record.get("game")) not in GAMES:
            raise Refusal("Its game is not one that we know.")
        texts = {}
        for name, field in fields(game_of(game)).items():
            text = typed(record.get(name, ""), str)
            texts[name] = field.write(field.read(text) if text.strip() else field.default)
        if not texts[TITLE.name]:
            raise TITLE.refusal("cannot be empty")
        return cls(typed(record.get("id"), str, 60), game, texts)

    def record(self) -> Record:
        return {"id": self.id, "game": self.game, **self.texts}

    def link(self) -> Link:
        return Link.to(f"{self.game}/{CUSTOM}", {SYSTEM.name: pack(self.record())})


def system_in(link: Link) -> System:
    if not (text := link.get(SYSTEM.name)):
        raise Refusal("A table’s own calculator needs the `system` from its shared link.")
    try:
        return System.read(unpack(SYSTEM.read(text)))
    except Refusal as refusal:
        raise Refusal(f"The system in this link cannot be read. {refusal}") from None


def calculator_in(link: Link) -> Calculator:
    return _calculator(system_in(link).link())


@lru_cache(maxsize=64)
def _calculator(link: Link) -> Calculator:
    system = system_in(link)
    game, texts = game_of(system.game), system.texts
    known, kind = _traits(game), texts[KIND.name]
    ours, theirs = (
        [known[texts[slot]] for slot in side if texts[slot] != NO_TRAIT] for side in (OURS, THEIRS)
    )
    extended = kind == "extended"
    own: dict[str, Sequence[AnyInput]] = {
        "simple": [NEEDED],
        "extended": [NEEDED.but(default=5), ROLLS.but(default=3), ON_BOTCH],
        "resisted": game.opposing(theirs),
    }
    traits = game.inputs_for(ours, int(texts[game.difficulty.name]))
    rolled = " + ".join(trait.label for trait in ours)
    if kind == "resisted":
        rolled += " against " + " + ".join(trait.label for trait in theirs)
    adding = ", adding up the successes" if extended else ""
    counted = "success more than theirs" if kind == "resisted" else "success"
    text = [
        f"A table’s own system. Roll {rolled}{adding}.",
        f"Each {counted} is worth {_worth(texts, 1)}.",
    ]
    return Calculator(
        link.path,
        texts[TITLE.name],
        f"{rolled}.",
        [*traits, *own[kind], SYSTEM],
        lambda ask: _answer(ask, system, ours, theirs),
        text=[*text, BOTCH_PART_WAY] if extended else text,
    )


def _worth(texts: Mapping[str, str], rolled: float) -> str:
    amount = rolled * int(texts[WORTH.name])
    unit = texts[UNIT.name]
    return f"{figure(amount)} {unit}" if unit else successes(round(amount))


def _answer(ask: Question, system: System, ours: list[Trait], theirs: list[Trait]) -> Answer:
    game, texts = game_of(system.game), system.texts
    kind, worth = texts[KIND.name], int(texts[WORTH.name])
    pool = game.pool_of(ask, ours)
    wording = Wording(
        success=lambda rolled: f"It works: {_worth(texts, rolled)}.",
        failure=lambda rolled: f"Only {_worth(texts, rolled)}." if rolled > 0 else "It fails.",
        botch=texts[BOTCH.name] or "A botch.",
    )
    attempt: Attempt
    if kind == "resisted":
        return Answer("to win", Resisted(pool, game.pool_of(ask.opp, theirs), "lose", wording))
    goal = f"for {_worth(texts, ask[NEEDED])}"
    if kind == "extended":
        attempt = Extended(pool, ask[NEEDED], ask[ROLLS], ask[ON_BOTCH], wording)
        goal += f" in {count(ask[ROLLS], 'roll')}"
    else:
        scale = Scale(texts[UNIT.name].capitalize() or "Successes", lambda rolled: rolled * worth)
        attempt = Simple(pool, ask[NEEDED], wording, scale=scale)
    mean = pool.odds.successes.mean * worth
    text = f"{figure(mean)} {texts[UNIT.name]}"
    how = f"{figure(pool.odds.successes.mean)} successes on average × {worth}."
    return Answer(
        goal, attempt, [Figure("mean_worth", "An average roll", mean, text=text, how=how)]
    )
