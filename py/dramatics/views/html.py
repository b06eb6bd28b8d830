"""Building HTML in which text stays text."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Markup that is safe as it is. Any other string is escaped."""

    __slots__ = ()


Child = str | bool | None | Iterable["Child"]
_VOID = {"input", "link", "meta"}


def join(*children: Child) -> Html:
    return Html(_joined(children))


def _joined(children: Iterable[Child]) -> str:
    text = ""
    for child in children:
        if isinstance(child, str):
            text += child if isinstance(child, Html) else escape(child, quote=False)
        elif child and child is not True:
            text += _joined(child)
    return text


def h(tag: str, /, *children: Child, **attributes: object) -> Html:
    """`h("a.button", "Roll", data_do="roll")`. None and False leave a child or attribute out."""
    tag, _, classes = tag.partition(".")
    opening = f'<{tag} class="{escape(classes.replace(".", " "))}"' if classes else f"<{tag}"
    for name, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else escape(str(value))
            opening += f' {name.rstrip("_").replace("_", "-")}="{text}"'
    return Html(f"{opening}>" if tag in _VOID else f"{opening}>{_joined(children)}</{tag}>")
