"""Read and write JSON by its declared type. docs/architecture.md shows how to declare a record."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence, Sized
from functools import cache, partial
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from dramatics.inputs.refusal import Refusal

T = TypeVar("T")
Convert = Callable[[Any], Any]

DAMAGED = "Part of it is missing or damaged."
TOO_LONG = "Part of it is too long."
LONGEST = 100_000  # characters or items, unless a type says otherwise
LARGEST = 100_001 * 10**9 - 1


class Annotation(NamedTuple):
    """What `Annotated` adds to a type."""

    name: str
    value: Any = True


ALWAYS = Annotation("always")  # the field is written even when it has its default
REQUIRED = Annotation("required")  # and a record without it is refused
INLINE = Annotation("inline")  # the field is a record, whose keys follow those of this one
UNSTORED = Annotation("unstored")


def named(name: str) -> Annotation:
    """Store a field under another name."""
    return Annotation("key", name)


def limit(most: int) -> Annotation:
    """Limit the length of a text, list or mapping, or the size of a number."""
    return Annotation("limit", most)


def then(convert: Convert) -> Annotation:
    """Pass what was read through a function, which may refuse it."""
    return Annotation("then", convert)


def check(is_sound: Callable[[Any], object], refusal: str = DAMAGED) -> Annotation:
    def require(value: object) -> object:
        if not is_sound(value):
            raise Refusal(refusal)
        return value

    return then(require)


def between(least: int, most: int, refusal: str = DAMAGED) -> Annotation:
    return check(lambda number: least <= number <= most, refusal)


def matching(pattern: str, refusal: str = DAMAGED) -> Annotation:
    return check(partial(re.fullmatch, pattern), refusal)


def custom(read: Convert, write: Convert | None = None) -> Annotation:
    """Read and write a value with these functions, and not by its type."""
    return Annotation("custom", Codec(read, write or _unchanged))


def spread(read: Convert, write: Convert) -> Annotation:
    """Read a field from the whole record, and write it as several of its keys."""
    return Annotation("spread", Codec(read, write))


def among(choices: Collection[object], refusal: str = DAMAGED) -> Annotation:
    def choose(value: object) -> object:
        if isinstance(value, list | dict) or value not in choices:
            raise Refusal(refusal)
        return value

    return custom(choose)


Id = Annotated[str, limit(60)]


# Whether each record writes the fields that have their defaults.
_IN_FULL: dict[type, bool] = {}


def stored(kind: type[T]) -> type[T]:
    """Declare a NamedTuple as a record. The build keeps the annotations of only these classes."""
    _IN_FULL[kind] = False
    return kind


def stored_in_full(kind: type[T]) -> type[T]:
    """Declare a record that writes every field, even one that has its default."""
    _IN_FULL[kind] = True
    return kind


def decode(kind: type[T], value: object) -> T:
    """Read JSON from outside as a record or a plain type, or refuse it."""
    decoded: T = _codec(kind).read(value)  # type: ignore[arg-type]
    return decoded


def decoder(kind: type[T]) -> Callable[[object], T]:
    return partial(decode, kind)


def encode(record: tuple[Any, ...]) -> dict[str, Any]:
    encoded: dict[str, Any] = _codec(type(record)).write(record)
    return encoded


class Codec(NamedTuple):
    read: Convert
    write: Convert


def _unchanged(value: Any) -> Any:
    return value


def _options(kind: Any) -> Sequence[Annotation]:
    return getattr(kind, "__metadata__", ())


@cache
def _codec(kind: Any) -> Codec:
    """Build a type's reader and writer, the first time that it is used."""
    options = _options(kind)
    given = dict(options)
    bare = kind.__origin__ if options else kind
    codec: Codec = given.get("custom") or given.get("spread") or _by_type(bare, given.get("limit"))
    for name, convert in options:
        if name == "then":
            codec = Codec(_chain(codec.read, convert), codec.write)
    return codec


def _chain(first: Convert, second: Convert) -> Convert:
    return lambda value: second(first(value))


def _by_type(kind: Any, most: int | None) -> Codec:
    origin, parts = get_origin(kind), get_args(kind)
    if kind is Any:
        return Codec(_unchanged, _unchanged)
    if kind is bool:
        return Codec(lambda value: value is True, _unchanged)
    if kind is int:
        return _number(most or LARGEST)
    if kind is str:
        return _text(most or LONGEST)
    if origin in (Union, UnionType) and parts[1:] == (type(None),):
        return _optional(_codec(parts[0]))
    if origin in (dict, Mapping):
        return _mapping(parts[0], parts[1], most or LONGEST)
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return _sequence(tuple if origin is tuple else list, parts[0], most or LONGEST)
    if origin is tuple:
        return _row([_codec(part) for part in parts])
    for base in getattr(kind, "__mro__", ()):
        if base in _IN_FULL:
            return _record(kind, _fields(base))
    raise TypeError(f"{kind} cannot be stored. A NamedTuple needs @stored.")


def _number(largest: int) -> Codec:
    def read(value: object) -> int:
        if type(value) is not int:
            raise Refusal(DAMAGED)
        if abs(value) > largest:
            raise Refusal(TOO_LONG)
        return value

    return Codec(read, _unchanged)


def _text(longest: int) -> Codec:
    def read(value: object) -> str:
        if type(value) is not str:
            raise Refusal(DAMAGED)
        if len(value) > longest:
            raise Refusal(TOO_LONG)
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            raise Refusal("Part of it is not valid text.")
        return value

    return Codec(read, _unchanged)


def _sized(value: Any, kind: type[Sized], longest: int) -> Any:
    if type(value) is not kind:
        raise Refusal(DAMAGED)
    if len(value) > longest:
        raise Refusal(TOO_LONG)
    return value


def _optional(codec: Codec) -> Codec:
    read, write = codec
    return Codec(
        lambda value: None if value is None else read(value),
        lambda value: None if value is None else write(value),
    )


def _mapping(key_kind: Any, item_kind: Any, longest: int) -> Codec:
    if key_kind is str and item_kind is Any:
        return Codec(lambda value: _sized(value, dict, longest), _unchanged)
    read_key = _unchanged if key_kind is str else _codec(key_kind).read
    read, write = _codec(item_kind)
    return Codec(
        lambda value: {
            read_key(name): read(item) for name, item in _sized(value, dict, longest).items()
        },
        dict if write is _unchanged else lambda items: {name: write(items[name]) for name in items},
    )


def _sequence(build: Convert, item_kind: Any, longest: int) -> Codec:
    if item_kind is Any:
        return Codec(lambda value: build(_sized(value, list, longest)), list)
    read, write = _codec(item_kind)
    return Codec(
        lambda value: build(map(read, _sized(value, list, longest))),
        list if write is _unchanged else lambda items: list(map(write, items)),
    )


def _row(codecs: Sequence[Codec]) -> Codec:
    def read(value: object) -> tuple[Any, ...]:
        if len(items := _sized(value, list, len(codecs))) < len(codecs):
            raise Refusal(DAMAGED)
        return tuple([codec.read(item) for codec, item in zip(codecs, items, strict=True)])

    return Codec(
        read, lambda items: [codec.write(item) for codec, item in zip(codecs, items, strict=True)]
    )


_NO_DEFAULT = object()


class _Field(NamedTuple):
    key: str  # empty if it is read from the whole record
    read: Convert
    when_missing: Any
    write: Convert | None
    omitted: Any  # what is left out, as it would be written
    inline: bool = False


def _fields(kind: Any) -> list[_Field]:
    hints = get_type_hints(kind, include_extras=True)
    return [
        _field(name, hints[name], kind._field_defaults.get(name, _NO_DEFAULT), _IN_FULL[kind])
        for name in kind._fields
    ]


def _field(name: str, kind: Any, default: Any, in_full: bool) -> _Field:
    options = dict(_options(kind))
    if "unstored" in options:
        return _Field("", lambda _: default, _NO_DEFAULT, None, _NO_DEFAULT)
    read, write = _codec(kind)
    if "inline" in options or "spread" in options:
        return _Field("", read, _NO_DEFAULT, write, _NO_DEFAULT, "inline" in options)
    name = options.get("key", name)
    if default is _NO_DEFAULT or "required" in options:
        return _Field(name, read, _NO_DEFAULT, write, _NO_DEFAULT)
    usual = write(default)
    omitted = _NO_DEFAULT if in_full or "always" in options else usual
    return _Field(name, read, read(usual), write, omitted)


def _record(kind: Any, fields: Sequence[_Field]) -> Codec:
    reading = [(field.key, field.read, field.when_missing) for field in fields]
    writing = [
        (place, field.key, field.write, field.omitted)
        for place, field in sorted(enumerate(fields), key=lambda pair: pair[1].inline)
        if field.write
    ]

    def read(value: object) -> Any:
        record, values = _sized(value, dict, LONGEST), []
        for name, read_field, when_missing in reading:
            if not name:
                values.append(read_field(record))
            elif name in record or when_missing is _NO_DEFAULT:
                values.append(read_field(record.get(name)))
            else:
                values.append(when_missing)
        return tuple.__new__(kind, values)

    def write(values: tuple[Any, ...]) -> dict[str, Any]:
        record: dict[str, Any] = {}
        for place, name, write_field, omitted in writing:
            written = write_field(values[place])
            if not name:
                record |= written
            elif written != omitted:
                record[name] = written
        return record

    return Codec(read, write)
