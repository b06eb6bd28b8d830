"""Run by the browser's Python in place of typing's NamedTuple, which compiles code for each class.

That would double the time that the app takes to import. Here tuples.py has compiled it already.
"""

from collections import _tuplegetter  # type: ignore[attr-defined]
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Self

__tuple__ = tuple.__new__  # tuples.py puts it in other modules, so no name of theirs may be like it


class NamedTuple(tuple[Any, ...]):
    __slots__ = ()
    if TYPE_CHECKING:  # or they would be among every record's hints
        _fields: ClassVar[tuple[str, ...]]
        _field_defaults: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        if NamedTuple in cls.__bases__:
            cls._fields = cls.__match_args__ = cls.__new__.__code__.co_varnames[1:]  # type: ignore[attr-defined, misc]
            defaults = cls.__new__.__defaults__ or ()
            optional = cls._fields[len(cls._fields) - len(defaults) :]
            cls._field_defaults = dict(zip(optional, defaults, strict=True))
            for place, name in enumerate(cls._fields):
                setattr(cls, name, _tuplegetter(place, None))

    @classmethod
    def _make(cls, values: Iterable[Any]) -> Self:
        return cls(*values)

    def _replace(self, /, **changes: Any) -> Self:
        changed = __tuple__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)!r}")
        return changed

    def _asdict(self) -> dict[str, Any]:
        return dict(zip(self._fields, self, strict=True))

    def __getnewargs__(self) -> tuple[Any, ...]:
        return tuple(self)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
