"""The list of calculators and their inputs. What a game's calculators share is listed once."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from textwrap import fill

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.combat.sides import Sides
from dramatics.calculator.game import Game
from dramatics.inputs.common import NOTE, RESULT_ID, ROLLED, SCENE
from dramatics.inputs.kinds import OPP, AnyInput, Flag, Trait
from dramatics.inputs.lists import Traits
from dramatics.solve import Solution

_PLUMBING = (NOTE.name, SCENE.name, ROLLED.name, RESULT_ID.name)
_SHARED_BY = 0.6  # of a game's calculators
_WIDTH = 100


def _public(calculator: Calculator) -> list[AnyInput]:
    return [field for field in calculator.inputs.values() if field.name not in _PLUMBING]


def _default(field: AnyInput) -> str:
    return "" if field.looked_up else field.write(field.default)


def _row(field: AnyInput) -> str:
    default = "looked up" if field.looked_up else _default(field)
    accepts = "1 or 0" if isinstance(field, Flag) else field.accepts
    return f"| `{field.name}` | {field.label} | {default} | {accepts} |"


class _Inputs:
    """One game's inputs, sorted into those of the roll, the traits, and each calculator's own."""

    def __init__(self, game: Game, calculators: Sequence[Calculator]) -> None:
        self.calculators = [each for each in calculators if each.game_id == game.id]
        fields = [field for each in self.calculators for field in _public(each)]
        uses, often = Counter(map(_row, fields)), len(self.calculators) * _SHARED_BY
        self.of_the_roll = list({_row(f): f for f in fields if uses[_row(f)] > often}.values())
        self.traits = next((list(f.traits.values()) for f in fields if isinstance(f, Traits)), [])

    @staticmethod
    def names_traits(calculator: Calculator) -> bool:
        return any(isinstance(field, Traits) for field in calculator.inputs.values())

    def own(self, calculator: Calculator) -> list[AnyInput]:
        shared: list[AnyInput] = list(self.of_the_roll)
        if self.names_traits(calculator):
            shared += self.traits
        listed = {_row(each) for field in shared for each in (field, field.opposing())}
        return [field for field in _public(calculator) if _row(field) not in listed]

    def also(self, calculator: Calculator) -> list[str]:
        """In words, what it takes besides its own."""
        taken = [field.name for field in self.of_the_roll if field.name in calculator.inputs]
        lacking = [field.name for field in self.of_the_roll if field.name not in taken]
        also = ["any trait"] if self.names_traits(calculator) else []
        if len(lacking) < len(taken):
            but = f" (not {', '.join(f'`{name}`' for name in lacking)})" if lacking else ""
            also.append(f"the roll inputs{but}")
        else:
            also += [f"`{name}`" for name in taken]
        if calculator.has_opponent and len(lacking) < len(taken):
            also.append(f"and their `{OPP}` twins")
        if isinstance(calculator, Sides):
            also.append(
                "and each fighter’s own, after `p2_` to `p8_`, `opp_` or `opp2_` to `opp8_`"
            )
        return also


def _pairs(fields: Iterable[AnyInput]) -> str:
    return " ".join(f"{field.name}={_default(field)}" for field in fields)


def _indented(text: str) -> list[str]:
    indent = " " * 4
    lines = fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return lines.splitlines()


def listing(calculators: Sequence[Calculator]) -> str:
    lines = []
    for game in catalog.games():
        inputs = _Inputs(game, calculators)
        lines += [f"{game.title}’s roll inputs", *_indented(_pairs(inputs.of_the_roll))]
        lines += [f"{game.title}’s traits", *_indented(_pairs(inputs.traits)), ""]
        for each in inputs.calculators:
            lines += [f"{each.path}  {each.title}: {each.summary}"]
            lines += _indented(_pairs(inputs.own(each)))
            if also := inputs.also(each):
                lines += _indented(f"Also: {', '.join(also)}".replace("`", ""))
        lines.append("")
    return "\n".join(lines).rstrip()


def _table(rows: Sequence[str]) -> list[str]:
    head = ["| Input | Meaning | Default | Takes |", "|---|---|---|---|"]
    return [*head, *rows, ""] if rows else []


def _dots(fields: Iterable[AnyInput]) -> list[str]:
    """Traits, a row for all that have the same default and limits."""
    alike = defaultdict[tuple[str, str], list[str]](list)
    for field in fields:
        alike[_default(field), field.accepts].append(f"`{field.name}`")
    return [
        f"| {', '.join(names)} | Dots | {default} | {accepts} |"
        for (default, accepts), names in alike.items()
    ]


def _is_plain_trait(field: AnyInput, game: Game) -> bool:
    """Its name says all that its label would."""
    usual = game.sheet.get(field.name.removeprefix(OPP))
    return isinstance(field, Trait) and usual is not None and usual.label == field.label


def _section(calculator: Calculator, inputs: _Inputs, game: Game) -> list[str]:
    keys = ", ".join(f"`{key}`" for key in Solution(calculator, ()).values())
    own, also = inputs.own(calculator), inputs.also(calculator)
    dots = _dots(field for field in own if _is_plain_trait(field, game))
    rest = [_row(field) for field in own if not _is_plain_trait(field, game)]
    lines = [
        f"### `{calculator.path}`",
        "",
        f"{calculator.summary} At its defaults it gives {keys}.",
    ]
    lines += ["", *_table([*rest, *dots])]
    return [*lines, f"Also takes: {', '.join(also)}.", ""] if also else lines


def markdown(calculators: Sequence[Calculator]) -> str:
    lines = [
        "# Input reference",
        "",
        "Generated by `dramatics list --markdown`. [Links](links.md) explains the notation.",
        "",
    ]
    for game in catalog.games():
        inputs = _Inputs(game, calculators)
        lines += [f"## {game.title}", "", f"### {game.title}’s roll inputs", ""]
        lines += [
            f"Where there is another side, its own are `{OPP}` and the same name. House rules"
        ]
        lines += ["hold for both sides.", "", *_table([_row(f) for f in inputs.of_the_roll])]
        lines += [f"### {game.title}’s traits", ""]
        lines += ["A calculator that takes `traits` rolls those that it names.", ""]
        lines += _table(_dots(inputs.traits))
        for each in inputs.calculators:
            lines += _section(each, inputs, game)
    return "\n".join(lines).rstrip()
