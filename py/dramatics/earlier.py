"""Doors to `released`, which is loaded only when a program uses an old name or form."""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from typing import Any, TypeVar

Class = TypeVar("Class", bound=type)
Function = TypeVar("Function", bound=Callable[..., Any])

# How to tell that a call is in an old form, from its arguments by position and by name.
_IS_OLD: dict[str, Callable[[tuple[Any, ...], dict[str, Any]], bool]] = {
    "Character.__new__": lambda args, named: "health" in named or str in map(type, args[6:7]),
    "Character._replace": lambda _, named: "health" in named,
    "Character.left": lambda _, named: "resource" in named,
}


def old_calls(cls: Class) -> Class:
    """A class whose methods also take the arguments that they were released with."""
    for name in _IS_OLD:
        owner, _, method = name.partition(".")
        if owner == cls.__name__:
            setattr(cls, method, _either(getattr(cls, method), name))
    return cls


def _either(today: Function, name: str) -> Callable[..., Any]:
    is_old = _IS_OLD[name]

    @wraps(today)
    def either(*args: Any, **named: Any) -> Any:
        if is_old(args, named):
            return import_module("dramatics.released.calls").FORMS[name](*args, **named)
        return today(*args, **named)

    return either
