"""A calculator: its inputs, its words and its one rule. Everything else follows from these."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from dramatics.calculator.answer import Answer
from dramatics.calculator.common import NOTE, ON_BOTCH, SCENE
from dramatics.calculator.inputs import AnyInput
from dramatics.calculator.link import Link
from dramatics.calculator.numbers import squeezed
from dramatics.calculator.question import Question
from dramatics.calculator.refusal import Refusal, quoted

Rule = Callable[[Question], Answer]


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


class Parsed(NamedTuple):
    """A link's inputs: each one's text, the values that could be read, and what could not."""

    texts: dict[str, str]
    values: dict[str, Any]
    problems: list[Refusal]
    unknown: list[str]


class Calculator:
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
    ) -> None:
        self.path = path
        self.game_id, self.id = path.split("/")
        self.title = title
        self.summary = summary
        self.rule = rule
        self.keywords = keywords
        self.text = text
        self.opponent = opponent
        self.inputs: dict[str, AnyInput] = {}
        for field in (*inputs, NOTE, SCENE):
            self.inputs.setdefault(field.name, field)  # a feat's own version comes first, and wins
        self._names = {squeezed(name): name for name in self.inputs}

    def parse(self, pairs: Sequence[tuple[str, str]]) -> Parsed:
        parsed = Parsed({}, {}, [], [])
        for typed, text in pairs:
            name = typed if typed in self.inputs else self._names.get(squeezed(typed))
            if name is None:
                parsed.unknown.append(typed)
            elif text.strip():
                self._take(parsed, self.inputs[name], text)
        return parsed

    @staticmethod
    def _take(parsed: Parsed, field: AnyInput, text: str) -> None:
        name, earlier = field.name, parsed.texts.get(field.name)
        if any(problem.name == name for problem in parsed.problems):
            return
        parsed.texts[name] = text = f"{earlier},{text}" if earlier and field.is_list else text
        try:
            value = field.read(text)
            if earlier and not field.is_list and value != parsed.values[name]:
                raise field.refusal(f"is given twice, as {quoted(earlier)} and {quoted(text)}")
            parsed.values[name] = value
        except Refusal as refusal:
            parsed.values.pop(name, None)
            parsed.problems.append(refusal)

    def link(self, texts: Mapping[str, object]) -> Link:
        """The shortest link to these inputs. Text that cannot be read is kept as it is."""
        pairs = []
        for name, field in self.inputs.items():
            if not (text := str(texts.get(name, "")).strip()):
                continue
            try:
                text = field.write(field.read(text))
            except Refusal:
                pairs.append((name, text))
                continue
            if field.looked_up or text != field.write(field.default):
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
) -> Callable[[Rule], Calculator]:
    """Declare a feat. The rule in `vampire/feats/fast_talk.py` is at `vampire/fast-talk`."""

    def declare(rule: Rule) -> Calculator:
        *_, game, _, feat = rule.__module__.split(".")
        path = f"{game}/{feat.replace('_', '-')}"
        return Calculator(
            path, title, summary, inputs, rule, keywords=keywords, text=text, opponent=opponent
        )

    return declare
