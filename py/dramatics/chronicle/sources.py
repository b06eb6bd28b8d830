"""Where the value of each of a calculator's inputs comes from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from dramatics.calculator.calculator import Calculator

T = TypeVar("T")
Texts = Mapping[str, str]
Owners = Mapping[str, Sequence[str]]  # by input: the ids of the sheets that it came from
UNKNOWN = "?"  # stands for an owner whom nobody can vouch for, and so is never in the party


class Sources(NamedTuple):
    """Each outranks the one before. An empty text that was typed stands for the default.

    A house rule is kept here even by a calculator that has no use for it, for the next one.
    """

    rules: Texts  # the table's
    sheets: Texts
    typed: Texts  # for this roll
    owners: Owners  # of what counts as typed, but came from a sheet in some other way

    def texts(self) -> dict[str, str]:
        every = {**self.rules, **self.sheets, **self.typed}
        return {name: text for name, text in every.items() if text}

    def typing(self, changes: Texts) -> Sources:
        """An input that is typed back to what a sheet or the table says follows that again."""
        under, typed = {**self.rules, **self.sheets}, {**self.typed, **changes}
        typed = {name: text for name, text in typed.items() if text != under.get(name, "")}
        return self._replace(typed=typed).owned_by(self.owners)

    def owned_by(self, owners: Owners) -> Sources:
        """Say whose sheets the typed inputs came from. One that has gone has no owner."""
        return self._replace(owners={name: owners[name] for name in self.typed if name in owners})

    def following(self, sheets: Texts) -> Sources:
        """With the sheets as they are now. What has changed on one replaces what was typed."""
        news = {name for name, text in sheets.items() if self.sheets.get(name) != text}
        typed = {name: text for name, text in self.typed.items() if name not in news}
        return self._replace(sheets=sheets, typed=typed).owned_by(self.owners)

    def showing(self, calculator: Calculator, texts: Texts) -> Sources:
        """For a link, which names no sources: whatever these do not account for was typed."""
        ours, linked = (dict(calculator.link(each).pairs) for each in (self.texts(), texts))
        differing = (name for name in ours | linked if ours.get(name) != linked.get(name))
        return self.typing({name: texts.get(name, "") for name in differing})

    def renamed(self, names: Mapping[str, str]) -> Sources:
        """With people in new places. An input renamed to nothing is gone."""

        def moved(values: Mapping[str, T]) -> Mapping[str, T]:
            renamed = {names.get(name, name): value for name, value in values.items()}
            return {name: value for name, value in renamed.items() if name}

        return Sources(self.rules, moved(self.sheets), moved(self.typed), moved(self.owners))
