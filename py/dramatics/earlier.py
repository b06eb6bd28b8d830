"""Doors to `released`, which is loaded only when a program uses an old name or form."""

import sys
from collections.abc import Callable
from functools import wraps
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)
_IN_THE_PAGE = sys.platform == "emscripten"  # which has no `released`, and no program but its own

# How to tell that a call is in an old form, from its arguments by position and by name.
_OLD_CALLS: dict[str, Callable[[tuple[Any, ...], dict[str, Any]], bool]] = {
    "Character.__new__": lambda args, named: "health" in named or str in map(type, args[6:7]),
    "Character._replace": lambda _, named: "health" in named,
    "Character.left": lambda _, named: "resource" in named,
    "Game.__new__": lambda args, named: len(args) + len(named) <= 25,
    "PrintedChase.__init__": lambda _, named: "pursuer" in named or "quarry" in named,
}
_OLD_ATTRIBUTES = (
    *("Attempt.helpers", "Attempt.odds", "Attempt.second_chance"),
    "Effect.label",
    *("Questioning.comparison", "Questioning.ours", "Questioning.theirs"),
    "Resisted.help",
    *("Risk.text", "Risk.unit", "Risk.value"),
)


def released(name: str, /, *args: Any, **named: Any) -> Any:
    """Call what stands in for a method or an attribute as it was released."""
    return import_module("dramatics.released.forms").FORMS[name](*args, **named)


class _OldAttribute:
    """Unlike a property, it gives way to an instance's own."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type) -> Any:
        return self if instance is None else released(self.name, instance)


def old_forms(cls: Class) -> Class:
    """A class that also has the arguments and attributes that it was released with."""
    if _IN_THE_PAGE:
        return cls
    for name in (*_OLD_CALLS, *_OLD_ATTRIBUTES):
        owner, _, part = name.partition(".")
        if owner == cls.__name__ and name in _OLD_CALLS:
            setattr(cls, part, _either(getattr(cls, part), name))
        elif owner == cls.__name__:
            setattr(cls, part, _OldAttribute(name))
    return cls


def _either(today: Callable[..., Any], name: str) -> Callable[..., Any]:
    is_old = _OLD_CALLS[name]

    @wraps(today)
    def either(*args: Any, **named: Any) -> Any:
        return released(name, *args, **named) if is_old(args, named) else today(*args, **named)

    return either


def old_names(module: str) -> None:
    """Let a module still offer the names that have left it."""

    def missing(name: str) -> Any:
        # The import system asks for these: a dunder, or a module of today's that is not loaded yet.
        folder = vars(sys.modules[module]).get("__path__", [])
        if name.startswith("_") or PathFinder.find_spec(name, folder):
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return import_module("dramatics.released.modules").name_in(module, name)

    if not _IN_THE_PAGE:
        vars(sys.modules[module])["__getattr__"] = missing


class _OldModules:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:  # noqa: ARG002
        if not name.startswith("dramatics.") or name.startswith("dramatics.released"):
            return None
        spec: ModuleSpec | None = import_module("dramatics.released.modules").spec_of(name)
        return spec


def old_modules() -> None:
    """Asked last, so only for a module that is not there."""
    if not _IN_THE_PAGE:
        sys.meta_path.append(_OldModules())
