"""What is worked out from a sheet, kept for as long as that very sheet is the one in use."""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from dramatics.calculator.stats import Stats

T = TypeVar("T")
MOST_KEPT = 500


class BySheet(Generic[T]):
    """A sheet cannot be hashed. It is never changed either, only replaced."""

    def __init__(self, work: Callable[..., T]) -> None:
        self._work = work
        self._kept: dict[Hashable, tuple[Stats, T]] = {}

    def __call__(self, sheet: Stats, *more: Hashable) -> T:
        kept = self._kept.get(key := (sheet.id, more))
        if not kept or kept[0] is not sheet:
            if len(self._kept) > MOST_KEPT:
                self._kept.clear()
            kept = self._kept[key] = sheet, self._work(sheet, *more)
        return kept[1]
