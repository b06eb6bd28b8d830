"""Building HTML in which text stays text."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from html import escape

from dramatics.inputs.direction import set_apart


class Html(str):
    """Markup that is safe as it is. Any other string is escaped."""

    __slots__ = ()


Child = str | bool | None | Iterable["Child"]
_VOID = {"input", "link", "meta"}
_TEXT_ONLY = {"</textarea>", "</option>", "</title>", "</text>", "</tspan>"}


def join(*children: Child) -> Html:
    return Html(_joined(children))


# The same few hundred tags and words make up most of every page, so each is escaped once.
@lru_cache(maxsize=2048)
def _escaped(text: str) -> str:
    escaped = escape(text, False)
    if escaped.isascii():
        return escaped
    apart = set_apart(escaped, "<bdi>", "</bdi>")
    # One element around it all, or a flex box would lay out each piece by itself.
    return f'<bdi dir="ltr">{apart}</bdi>' if "<bdi>" in apart else apart


_LONG = 300  # characters; a pasted sheet is not worth keeping


def _joined(children: Iterable[Child]) -> str:
    text = ""
    for child in children:
        if type(child) is Html:
            text += child
        elif not child or child is True:
            continue
        elif isinstance(child, str):
            text += (_escaped if len(child) < _LONG else _escaped.__wrapped__)(child)
        else:
            text += _joined(child)
    return text


@lru_cache(maxsize=512)
def _ends(selector: str) -> tuple[str, str]:
    tag, _, classes = selector.partition(".")
    opening = f'<{tag} class="{escape(classes.replace(".", " "))}"' if classes else f"<{tag}"
    return opening, "" if tag in _VOID else f"</{tag}>"


@lru_cache(maxsize=2048, typed=True)
def _attribute(name: str, value: Hashable) -> str:
    if value is None or value is False:
        return ""
    return f' {name.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'


def h(tag: str, /, *children: Child, **attributes: object) -> Html:
    """`h("a.button", "Roll", data_do="roll")`. None and False leave a child or attribute out."""
    opening, closing = _ends(tag)
    if attributes:
        opening += "".join(map(_attribute, attributes, attributes.values()))
    if closing in _TEXT_ONLY:
        children = tuple(Html(escape(c, False)) if type(c) is str else c for c in children)
    return Html(f"{opening}>{_joined(children)}{closing}")


def region(element: Html) -> Html:
    """Mark an element with an id as one that static/js/regions.js can patch by itself."""
    return Html(f"<!--[-->{element}<!--]-->")
