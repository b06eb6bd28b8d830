"""Where the value of each of a calculator's inputs comes from."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from dramatics.calculator.calculator import Calculator

Texts = Mapping[str, str]


class Sources(NamedTuple):
    """Each outranks the one before. An empty text that was typed stands for the default.

    A house rule is kept here even by a calculator that has no use for it, for the next one.
    """

    rules: Texts  # the table's
    sheets: Texts
    typed: Texts  # for this roll

    def texts(self) -> dict[str, str]:
        every = {**self.rules, **self.sheets, **self.typed}
        return {name: text for name, text in every.items() if text}

    def typing(self, changes: Texts) -> Sources:
        """An input that is typed back to what a sheet or the table says follows that again."""
        under, typed = {**self.rules, **self.sheets}, {**self.typed, **changes}
        return self._replace(typed={n: t for n, t in typed.items() if t != under.get(n, "")})

    def following(self, sheets: Texts) -> Sources:
        """With the sheets as they are now. What has changed on one replaces what was typed."""
        news = {name for name, text in sheets.items() if self.sheets.get(name) != text}
        return Sources(self.rules, sheets, {n: t for n, t in self.typed.items() if n not in news})

    def showing(self, calculator: Calculator, texts: Texts) -> Sources:
        """For a link, which names no sources: whatever these do not account for was typed."""
        ours, linked = (dict(calculator.link(each).pairs) for each in (self.texts(), texts))
        differing = (name for name in ours | linked if ours.get(name) != linked.get(name))
        return self.typing({name: texts.get(name, "") for name in differing})

    def renamed(self, names: Mapping[str, str]) -> Sources:
        """With people in new places. An input renamed to nothing is gone."""

        def moved(texts: Texts) -> Texts:
            return {new: text for name, text in texts.items() if (new := names.get(name, name))}

        return Sources(self.rules, moved(self.sheets), moved(self.typed))
