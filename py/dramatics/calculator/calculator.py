"""A calculator: its inputs, its words and its one rule. Everything else follows from these."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from dramatics.calculator.answer import Answer
from dramatics.inputs.common import DICE, NAME, NOTE, ON_BOTCH, PARTY, RESULT_ID, SCENE
from dramatics.inputs.kinds import OPP, AnyInput, Measure
from dramatics.inputs.link import Link
from dramatics.inputs.lists import Traits
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.places import MEMBERS, prefix_of
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.units import glossed

Rule = Callable[[Question], Answer]
# How a party tries a feat: each for herself, until the first succeeds, racing each with her own
# odds, to be put in order, or not at all.
Together = Literal["each", "until one", "race", "order", "alone"]
# Given a character, which a calculator only hands on, and the inputs that are set already.
FromSheet = Callable[[Any, Mapping[str, str]], Mapping[str, int | str]]
# Given a participant's prefix and the inputs set already: what her sheet is to leave alone.
Idle = Callable[[str, Mapping[str, str]], set[str]]
# Given a character: why a feat leaves her out, in words to follow her name. Empty if it does not.
Unfit = Callable[[Any], str]
Presets = Mapping[str, Mapping[str, Mapping[str, object]]]  # heading, then name: the inputs set
_MEMBERS = {prefix_of(who): who for who in MEMBERS[1:]}
_ABOUT_THE_PRINT = ("Corrected", "As printed")


class Reading(NamedTuple):
    """Where the source is silent or wrong: what we do, and the input that switches it."""

    text: str
    switch: AnyInput | None = None
    kind: str = "Reading"


def book(text: str) -> Reading:
    return Reading(text, kind="Book")


def corrected(text: str) -> Reading:
    return Reading(text, kind="Corrected")


def as_printed(text: str) -> Reading:
    return Reading(text, kind="As printed")


BOTCH_PART_WAY = Reading(
    "The source does not say what a botch does to a running total. We wipe the total and let the "
    "work go on.",
    ON_BOTCH,
)


def when_down(character: Any) -> str:
    return str(character.down)


def when_dead(character: Any) -> str:
    """For what happens to someone, or what she can still do when she is down."""
    return when_down(character) if character.rules.health.dead(character) else ""


class Parsed(NamedTuple):
    """A link's inputs: each one's text, the values that could be read, and what could not."""

    texts: dict[str, str]
    values: dict[str, Any]
    problems: list[Refusal]
    unknown: list[str]


@lru_cache(maxsize=512)
def _in_a_link(field: AnyInput, text: str) -> tuple[str, bool]:
    """Give a text in its plain spelling, and whether it says only what is usual."""
    try:
        text = field.write(field.read(text))
    except Refusal:
        return text, False
    return text, text == field.write(field.default)


class Calculator:
    """`example` is what its card opens on. `from_sheet` works out more from a character.

    `metric_example` is for what rounding the example would not get right.
    """

    has_sides = False  # it is a whole fight, with up to eight on each

    def __init__(
        self,
        path: str,
        title: str,
        summary: str,
        inputs: Sequence[AnyInput],
        rule: Rule,
        *,
        keywords: str = "",
        text: Sequence[str | Reading] = (),
        opponent: str = "The other side",
        together: Together = "each",
        example: Mapping[str, object] | None = None,
        metric_example: Mapping[str, object] | None = None,
        from_sheet: FromSheet | None = None,
        presets: Presets | None = None,
        unfit: Unfit = when_down,
        idle: Idle | None = None,
    ) -> None:
        self.path = path
        self.game_id, self.id = path.split("/")
        self.title = title
        self.summary = summary
        self.rule = rule
        self.keywords = keywords
        self.text = text
        self.opponent = opponent
        self.example = {name: str(value) for name, value in (example or {}).items()}
        self._metric_example = {name: str(value) for name, value in (metric_example or {}).items()}
        self.from_sheet = from_sheet
        self.presets = presets or {}
        self.unfit = unfit
        self._idle = idle
        self.together: Together = together if DICE in inputs else "alone"
        self.has_opponent = any(field.name.startswith(OPP) for field in inputs)
        people: list[AnyInput] = [NAME]
        if self.has_opponent:
            people.append(NAME.opposing())
        if self.together != "alone":
            people.append(PARTY)
        self.inputs: dict[str, AnyInput] = {}
        for field in (*inputs, *people, NOTE, SCENE, RESULT_ID):
            self.inputs.setdefault(field.name, field)  # a feat's own version comes first, and wins
        self._twins: dict[str, AnyInput] = {}
        self._takers: dict[str, dict[str, AnyInput]] = {}

    def example_in(self, units: str) -> dict[str, str]:
        """The example, with every length, weight and speed a round figure in these units."""
        texts = dict(self.example)
        for name, field in self.inputs.items():
            if isinstance(field, Measure) and field.section not in ("house", "reading"):
                text = texts.get(name) or field.write(field.default)
                if rounded := field.rounded_for(text, units):
                    texts[name] = rounded
        return texts | self._metric_example if units == "metric" else texts

    def text_in(self, units: str) -> list[str | Reading]:
        """The rule's paragraphs, with the reader's units beside the source's."""
        paragraphs: list[str | Reading] = []
        for each in self.text:
            if isinstance(each, str):
                paragraphs.append(glossed(each, units))
            elif each.kind in _ABOUT_THE_PRINT:
                paragraphs.append(each)
            else:
                paragraphs.append(each._replace(text=glossed(each.text, units)))
        return paragraphs

    @cached_property
    def personal(self) -> list[str]:
        """The inputs that each member of a party has for herself."""
        return [n for n, field in self.inputs.items() if field.personal and not n.startswith(OPP)]

    @cached_property
    def _names(self) -> dict[str, str]:
        return {squeezed(name): name for name in self.inputs}

    def field(self, name: str) -> AnyInput | None:
        """The input of this exact name, a party member's included."""
        if found := self.inputs.get(name) or self._twins.get(name):
            return found
        prefix, own = name[:3], name[3:]
        if prefix not in _MEMBERS or self.together == "alone" or own not in self.personal:
            return None
        first = self.inputs[own]
        section = "main" if own == NAME.name else first.section
        self._twins[name] = first.but(name=name, section=section)
        return self._twins[name]

    def _meant(self, typed: str) -> AnyInput | None:
        if found := self.field(typed):
            return found
        word = squeezed(typed)
        return self.field(self._names.get(word) or f"{word[:2]}_{self._names.get(word[2:])}")

    def parse(self, pairs: Sequence[tuple[str, str]], units: str = "printed") -> Parsed:
        parsed = Parsed({}, {}, [], [])
        for typed, text in pairs:
            field = self._meant(typed)
            if field is None:
                parsed.unknown.append(typed)
            elif text.strip():
                self._take(parsed, field, text, units)
        return parsed

    def idle(self, prefix: str, texts: Mapping[str, str]) -> set[str]:
        """Where a roll takes any traits, the ones that these inputs leave out of it."""
        if self._idle:
            return self._idle(prefix, texts)
        named = self.inputs.get(f"{OPP}traits" if prefix == OPP else "traits")
        return named.idle(texts.get(named.name, "")) if isinstance(named, Traits) else set()

    def taking(
        self, offered: Mapping[str, int | str], prefix: str, texts: Mapping[str, str]
    ) -> dict[str, str]:
        """Of what a sheet offers, the inputs that this calculator has for that participant."""
        idle, takers, taken = self.idle(prefix, texts), self._takers_at(prefix), {}
        for name in filter(takers.__contains__, offered):
            field = takers[name]
            if field.name == prefix + name and (
                name in idle or (field.only_with and not texts.get(prefix + field.only_with))
            ):
                continue
            if (text := field.taking(offered[name])) is not None:
                taken[field.name] = text
        return taken

    def _takers_at(self, prefix: str) -> dict[str, AnyInput]:
        """The inputs that one participant's sheet may fill, by the name that it offers."""
        if prefix not in self._takers:
            names = [name.removeprefix(OPP) for name in self.inputs]
            hers = ((name, self.field(prefix + name)) for name in names)
            takers = {name: field for name, field in hers if field and field.personal}
            if prefix == OPP:  # some things she offers only as the other side
                takers |= {n: f for n, f in self.inputs.items() if f.theirs or n.startswith(OPP)}
            self._takers[prefix] = takers
        return self._takers[prefix]

    @staticmethod
    def _take(parsed: Parsed, field: AnyInput, text: str, units: str) -> None:
        name, earlier = field.name, parsed.texts.get(field.name)
        if any(problem.name == name for problem in parsed.problems):
            return
        parsed.texts[name] = text = f"{earlier},{text}" if earlier and field.is_list else text
        try:
            value = field.read(text, units)
            if earlier and not field.is_list and value != parsed.values[name]:
                raise field.refusal(f"is given twice, as {quoted(earlier)} and {quoted(text)}")
            parsed.values[name] = value
        except Refusal as refusal:
            parsed.values.pop(name, None)
            parsed.problems.append(refusal)

    def link(self, texts: Mapping[str, object]) -> Link:
        """The shortest link to these inputs. Text that cannot be read is kept as it is."""
        pairs = []
        members = sorted(name for name in texts if name[:3] in _MEMBERS)
        for name in (*(name for name in self.inputs if name in texts), *members):
            if not ((field := self.field(name)) and (text := str(texts[name]).strip())):
                continue
            text, is_usual = _in_a_link(field, text)
            # In a turn order, to say anything of the other side is to say that there is one.
            rival = self.together == "order" and name.startswith(OPP)
            if field.looked_up or rival or not is_usual:
                pairs.append((name, text))
        return Link(self.path, tuple(pairs))


def calculator(
    title: str,
    summary: str,
    *,
    inputs: Sequence[AnyInput],
    keywords: str,
    text: Sequence[str | Reading],
    opponent: str = "The other side",
    together: Together = "each",
    example: Mapping[str, object] | None = None,
    metric_example: Mapping[str, object] | None = None,
    from_sheet: FromSheet | None = None,
    presets: Presets | None = None,
    unfit: Unfit = when_down,
    idle: Idle | None = None,
) -> Callable[[Rule], Calculator]:
    """Declare a feat. The rule in `vampire/feats/fast_talk.py` is at `vampire/fast-talk`."""

    def declare(rule: Rule) -> Calculator:
        *_, game, _, feat = rule.__module__.split(".")
        path = f"{game}/{feat.replace('_', '-')}"
        return Calculator(
            path,
            title,
            summary,
            inputs,
            rule,
            keywords=keywords,
            text=text,
            opponent=opponent,
            together=together,
            example=example,
            metric_example=metric_example,
            from_sheet=from_sheet,
            presets=presets,
            unfit=unfit,
            idle=idle,
        )

    return declare
