"""Long work, done a little at a time so that it never holds up a tap."""

from collections.abc import Generator
from time import perf_counter
from typing import Generic, TypeVar

T = TypeVar("T")
Slices = Generator[float, None, T]  # yields how far it has got, from 0 to 1, and returns the result


class Work(Generic[T]):
    """Nothing is done until it is asked for, so work that is no longer wanted is simply left."""

    _result: T

    def __init__(self, slices: Slices[T]) -> None:
        self._slices = slices
        self.progress = 0.0
        self.seconds = 0.0  # spent on it so far
        self.done = False

    def advance(self, seconds: float) -> bool:
        """Work for about so long, and say whether it is done."""
        began = perf_counter()
        while not self.done:
            try:
                self.progress = next(self._slices)
            except StopIteration as end:
                self._result, self.progress, self.done = end.value, 1.0, True
            if perf_counter() - began >= seconds:
                break
        self.seconds += perf_counter() - began
        return self.done

    @property
    def result(self) -> T:
        """Finishes it first, however long that takes."""
        self.advance(float("inf"))
        return self._result
