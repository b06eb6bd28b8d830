"""A table's own system: a few fields of data, which become a calculator like any other."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from dramatics.attempts.extended import Extended
from dramatics.attempts.pool import Pool
from dramatics.attempts.simple import Scale, Simple
from dramatics.calculator.answer import Answer, Attempt, Figure, Wording, only
from dramatics.calculator.calculator import BOTCH_PART_WAY, Calculator, Reading
from dramatics.calculator.game import CUSTOM, Game, game_of
from dramatics.calculator.in_use import LONGEST_MARK, OWN
from dramatics.calculator.merits import TARGET
from dramatics.calculator.moves import Move, Power, Price
from dramatics.calculator.stats import GameId, other_trait
from dramatics.calculator.tracks import Track, Willpower
from dramatics.calculator.using import used
from dramatics.inputs.codec import Id, decode
from dramatics.inputs.common import DICE, NEEDED, ON_BOTCH, ROLLED, ROLLS, SYSTEM, WILLPOWER_LEFT
from dramatics.inputs.kinds import AnyInput, Choice, Count, Flag, Text, Trait
from dramatics.inputs.link import Link
from dramatics.inputs.question import Question
from dramatics.inputs.records import Record, pack, unpack
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count, figure, successes

TITLE = Text("name", "Name of the feat", 60, section="main")
KIND = Choice(
    "kind",
    "Kind",
    {"simple": "Simple", "extended": "Extended", "resisted": "Resisted", "none": "No roll"},
)
WORTH = Count("worth", "Each success is worth", 1, (1, 1_000_000))
UNIT = Text("unit", "Of what", 40, section="main").but(hint="Feet, clues, minutes of calm…")
BOTCH = Text("botch", "A botch means", 200, section="main")
LASTS = Flag("lasts", "It lasts the scene", hint="It can then be marked on the sheet.")
OWNER = Text("owner", "Whose it is", 60)  # a character's id
OURS, THEIRS = ("trait", "second_trait"), ("opp_trait", "opp_second_trait")
AGAINST = ("against", "second_against")  # the target's traits that set the difficulty
NO_TRAIT = "none"
_OTHER = "own:"  # before the label of a rating that the game does not list
# Every record has these. A later field is left out at its default, so an old link stays itself.
_ALWAYS = {TITLE.name, KIND.name, *OURS, *THEIRS, "difficulty", WORTH.name, UNIT.name, BOTCH.name}


def other_slot(label: str) -> str:
    return _OTHER + label


def _traits(game: Game, others: Iterable[str] = ()) -> dict[str, Trait]:
    listed = {name: trait for name, trait in game.sheet.items() if isinstance(trait, Trait)}
    return listed | {other_slot(label): other_trait(label) for label in others}


def others_in(texts: Mapping[str, object]) -> list[str]:
    """The labels of the ratings that it rolls, and that its game does not list."""
    slots = (str(texts.get(slot, "")) for slot in (*OURS, *THEIRS, *AGAINST))
    labels = (slot.removeprefix(_OTHER) for slot in slots if slot.startswith(_OTHER))
    return [label for label in labels if 0 < len(label) <= TITLE.longest]


def cost_fields(game: Game) -> dict[Track, Count]:
    return {
        track: Count(f"{track.name}_cost", f"Cost in {track.unit}", 0, (0, 50))
        for track in game.tracks
        if track.unit
    }


def fields(game: Game, others: Iterable[str] = ()) -> dict[str, AnyInput]:
    """What a Storyteller fills in. `others` are the labels of more ratings to offer."""
    options = {name: trait.label for name, trait in _traits(game, others).items()}
    extra = {NO_TRAIT: "Nothing"} | options
    theirs = {name: f"The target’s {label}" for name, label in options.items()}
    form: list[AnyInput] = [
        TITLE,
        OWNER,
        KIND,
        Choice(OURS[0], "Roll", options),
        Choice(OURS[1], "Plus", extra),
        Choice(THEIRS[0], "Against", options).but(default=Willpower.name),
        Choice(THEIRS[1], "Plus their", extra),
        Choice(AGAINST[0], "Difficulty from", {NO_TRAIT: "A set number"} | theirs),
        Choice(AGAINST[1], "Plus the target’s", extra),
        game.difficulty,
        *cost_fields(game).values(),
        LASTS,
        WORTH,
        UNIT,
        BOTCH,
    ]
    return {field.name: field for field in form}


class System(NamedTuple):
    id: str
    game: str
    texts: Mapping[str, str]  # by the names in `fields`
    clock: int = 0  # of its last change, to tell which of two versions is the older

    @classmethod
    def read(cls, record: Record) -> System:
        game, texts = decode(GameId, record.get("game")), {}
        for name, field in fields(game_of(game), others_in(record)).items():
            text = decode(str, record.get(name, ""))
            value = field.read(text) if text.strip() else field.default
            if name in _ALWAYS or value != field.default:
                texts[name] = field.write(value)
        if not texts[TITLE.name]:
            raise TITLE.refusal("cannot be empty")
        clock = record.get("as_of", record.get("clock"))  # one saved from a link keeps the link's
        clock = clock if isinstance(clock, int) and 0 < clock < 2**53 else 0
        return cls(decode(Id, record.get("id")), game, texts, clock)

    def record(self) -> Record:
        record: Record = {"id": self.id, "game": self.game, **self.texts}
        return record | {"clock": self.clock} if self.clock else record

    def link(self) -> Link:
        return Link.to(f"{self.game}/{CUSTOM}", {SYSTEM.name: pack(self.record())})

    @property
    def owner(self) -> str:
        """The id of the character whose sheet it is on, if it is on one."""
        return self.texts.get(OWNER.name, "")

    def given_to(self, owner: str) -> System:
        texts = {**self.texts, OWNER.name: owner}
        return System.read(self._replace(texts=texts).record())

    def move(self) -> Move:
        game, texts = game_of(self.game), self.texts
        known, kind, name = _traits(game, others_in(texts)), texts[KIND.name], texts[TITLE.name]

        def named(slots: Sequence[str]) -> list[Trait]:
            return [known[texts[slot]] for slot in slots if texts.get(slot, NO_TRAIT) != NO_TRAIT]

        prices = [
            Price(track.name, track.unit, int(texts[field.name]))
            for track, field in cost_fields(game).items()
            if field.name in texts
        ]
        mark = (OWN + name)[:LONGEST_MARK] if LASTS.name in texts else ""
        if kind == "none":
            return Move(name, prices=prices, mark=mark)
        against = named(AGAINST) if AGAINST[0] in texts else []
        resisted_by = named(THEIRS) if kind == "resisted" else []
        return Move(name, named(OURS), None, against, resisted_by, prices, mark)

    def power(self) -> Power:
        move = self.move()
        return Power(OWN + self.id, move, self.link(), f"{move.roll_in_words}.")


def system_in(link: Link) -> System:
    if not (text := link.get(SYSTEM.name)):
        raise Refusal("A table’s own calculator opens only from its whole shared link.")
    try:
        return System.read(unpack(SYSTEM.read(text)))
    except Refusal as refusal:
        raise refusal.within("The system in this link cannot be read.") from None


def calculator_in(link: Link) -> Calculator:
    return _calculator(system_in(link).link())


def _inputs(system: System, move: Move) -> list[AnyInput]:
    game, kind = game_of(system.game), system.texts[KIND.name]
    if not move.traits:
        # Nothing is rolled, but a party may all do it, and each has a name and a sheet.
        return [WILLPOWER_LEFT, DICE, ROLLED, SYSTEM]
    ours = [*move.traits, *(move.against if move.resisted_by else ())]
    own: dict[str, Sequence[AnyInput]] = {
        "simple": [NEEDED],
        "extended": [NEEDED.but(default=5), ROLLS.but(default=3), ON_BOTCH],
        "resisted": game.opposing(move.resisted_by),
    }
    inputs = [*game.inputs_for(ours, int(system.texts[game.difficulty.name])), *own[kind], SYSTEM]
    if not move.against:
        return inputs
    looked_up = game.difficulty.but(looked_up=True, presets={}, section="modifiers")
    theirs: list[AnyInput] = [
        *move.against,
        game.merits,
        *([looked_up] if move.resisted_by else ()),
    ]
    return [looked_up, *(field.opposing() for field in theirs), *inputs]


def _text(system: System, move: Move) -> list[str | Reading]:
    kind = system.texts[KIND.name]
    adding = ", adding up the successes" if kind == "extended" else ""
    counted = "success more than theirs" if move.resisted_by else "success"
    rolled = [
        f"A table’s own system. Roll {move.roll_in_words}{adding}.",
        f"Each {counted} is worth {_worth(system.texts, 1)}.",
    ]
    theirs = ", and the target’s is the same of the user" if move.resisted_by else ""
    more = only(
        (move.against, f"The difficulty is {move.difficulty_in_words}{theirs}."),
        (move.cost, f"It costs {move.cost_in_words}, whether or not it works."),
        (move.mark, "It lasts until the scene ends."),
    )
    text = [*(rolled if move.traits else ["A table’s own system, with no roll."]), *more]
    return [*text, BOTCH_PART_WAY] if kind == "extended" else [*text]


@lru_cache(maxsize=64)
def _calculator(link: Link) -> Calculator:
    system = system_in(link)
    game, move = game_of(system.game), system.move()
    return Calculator(
        link.path,
        move.name,
        f"{move.roll_in_words}.",
        _inputs(system, move),
        lambda ask: _answer(ask, system, move),
        text=_text(system, move),
        opponent="The target" if move.against else "The other side",
        from_sheet=partial(game.as_target, move),
    )


def _worth(texts: Mapping[str, str], rolled: float) -> str:
    amount = rolled * int(texts[WORTH.name])
    unit = texts[UNIT.name]
    return f"{figure(amount)} {unit}" if unit else successes(round(amount))


def _answer(ask: Question, system: System, move: Move) -> Answer:
    game, texts = game_of(system.game), system.texts
    kind, worth = texts[KIND.name], int(texts[WORTH.name])
    if move.against or move.resisted_by:
        game.merits.fitting(ask.opp, TARGET)
    wording = Wording(
        success=lambda rolled: f"It works: {_worth(texts, rolled)}.",
        failure=lambda rolled: f"Only {_worth(texts, rolled)}." if rolled > 0 else "It fails.",
        botch=texts[BOTCH.name] or "A botch.",
    )

    def unopposed(pool: Pool, wording: Wording) -> Attempt:
        if kind == "extended":
            return Extended(pool, ask[NEEDED], ask[ROLLS], ask[ON_BOTCH], wording)
        scale = Scale(texts[UNIT.name].capitalize() or "Successes", lambda rolled: rolled * worth)
        return Simple(pool, ask[NEEDED], wording, scale=scale)

    answer = used(move, ask, game.pool_of, "to win", wording, unopposed)
    if not answer.attempt or move.resisted_by:
        return answer
    goal = f"for {_worth(texts, ask[NEEDED])}"
    if kind == "extended":
        goal += f" in {count(ask[ROLLS], 'roll')}"
    average = answer.attempt.pool.odds.successes.mean
    text = f"{figure(average * worth)} {texts[UNIT.name]}"
    how = f"{figure(average)} successes on average × {worth}."
    mean = Figure("mean_worth", "An average roll", average * worth, text=text, how=how)
    return answer._replace(headline=goal, figures=[mean, *answer.figures])
