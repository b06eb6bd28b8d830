"""Run by the browser's Python: importing from the packs of bytecode that site/packing.py makes."""

import marshal
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

INDEX = "index"  # in the pack that every page gets: the pack of each file
REHEARSED = "rehearsed"  # likewise: by game, the modules that browser/rehearsal.py imports
_files: dict[str, bytes] = {}
_index: dict[str, str] = {}
rehearsed: dict[str, list[str]] = {}


class NotHere(BaseException):
    """A file's pack has not come yet. It is no fault, so `except Exception` must let it by."""


class _Packed:
    """Far quicker than zipimport, which goes to the file system several times for each module."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}.pyc", f"{stem}/__init__.pyc"):
            if path in _index:
                is_package = path.endswith("/__init__.pyc")
                spec = ModuleSpec(name, self, origin=path, is_package=is_package)  # type: ignore[arg-type]
                spec.has_location = True
                return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        path = str(module.__file__)
        exec(marshal.loads(self.get_data(path)), vars(module))
        del _files[path]  # or a snapshot would hold it twice

    def get_data(self, path: str) -> bytes:
        if path in _index and path not in _files:
            raise NotHere(_index[path])
        return _files[path]


def add(pack: Any) -> None:
    """From a Uint8Array."""
    files = marshal.loads(pack.to_bytes())
    _index.update(files.pop(INDEX, {}))
    rehearsed.update(files.pop(REHEARSED, {}))
    _files.update(files)


def attempt(code: str) -> str:
    """Run it, or else name the pack that it lacks."""
    try:
        exec(code, {})
    except NotHere as lacking:
        return str(lacking)
    return ""


sys.meta_path.insert(0, _Packed())
