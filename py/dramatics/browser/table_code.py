"""Bringing live_table/ into the page. A visit with no table never needs it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pyscript import window
from pyscript.ffi import create_proxy

import dramatics

_CODE = Path("/home/pyodide/table.zip")
UNREACHABLE = "The live table could not be downloaded. Check the connection, and try again."


def _fetch(then: Callable[[], None]) -> None:
    def arrived(code: object) -> None:
        if not _CODE.exists():
            _CODE.write_bytes(code.to_bytes())  # type: ignore[attr-defined]
            dramatics.__path__.append(f"{_CODE}/dramatics")
        then()

    def failed(_: object) -> None:
        window.dramatics.apologise(UNREACHABLE)

    window.dramatics.fetchTableCode().then(create_proxy(arrived), create_proxy(failed))


@contextmanager
def if_missing(again: Callable[[], None]) -> Iterator[None]:
    """Should this block need it, fetch it and then call `again`."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != "dramatics.live_table" or _CODE.exists():
            raise
        _fetch(again)
