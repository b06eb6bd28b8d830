"""Small pieces that every page uses."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from dramatics.screens.widgets.html import Child, Html, h, join, region

_ICONS = {
    "die": "M12 2 21 10v4l-9 8-9-8v-4zM12 2 7 13l5 4 5-4zM3 14l4-1M21 14l-4-1M12 17v5",
    "people": "M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M2 20c0-8 14-8 14 0"
    "M16 4.5a3.5 3.5 0 0 1 0 6.5M19 14.5q3 1.5 3 5.5",
    "log": "M8 6h13M8 12h13M8 18h13M3 6h1M3 12h1M3 18h1",
    "settings": "M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
    "star": "m12 3 2.8 5.8 6.2.9-4.5 4.4 1 6.2-5.5-3-5.5 3 1-6.2L3 9.7l6.2-.9z",
    "tick": "m5 12.5 4.5 4.5L19 7.5",
    "chart": "M5 20v-6M10 20V6M15 20V10M20 20v-3",
    "plus": "M12 5v14M5 12h14",
    "close": "M6 6l12 12M18 6 6 18",
}


@cache
def icon(name: str) -> Html:
    return h("svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden="true")


def button(
    label: Child, action: str, argument: object = None, *, kind: str = "", **more: object
) -> Html:
    """A button that calls one of its screen's `buttons()`, with this argument."""
    return _button(label if isinstance(label, str) else join(label), action, argument, kind, **more)


@lru_cache(maxsize=512, typed=True)
def _button(label: str, action: str, argument: object, kind: str, **more: object) -> Html:
    return h(f"button.{kind}", label, type="button", data_do=action, data_with=argument, **more)


def close_button(label: str, action: str, argument: object = None) -> Html:
    return button(
        icon("close"), action, argument, kind="bare.close", aria_label=label, data_once=True
    )


def row(*children: Child) -> Html:
    return h("div.row", children)


def fold(key: str, title: Child, *body: Child, in_use: int = 0, opened: bool = False) -> Html:
    badge = in_use > 0 and h("span.badge", f"{in_use} in use")
    return h("details.fold", h("summary", title, badge), h("div", body), id=key, open=opened)


def fold_on_demand(key: str, title: Child, body: Child, in_use: int, opened: bool) -> Html:
    """A fold that tells its screen when it is opened, and need have no body until then."""
    return _fold(key, join(title), join(body), in_use, opened)


@lru_cache(maxsize=32)
def _fold(key: str, title: Html, body: Html, in_use: int, opened: bool) -> Html:
    badge = in_use > 0 and h("span.badge", f"{in_use} in use")
    summary = h("summary", title, badge)
    return region(
        h("details.fold", summary, h("div", body), id=key, open=opened, data_on_demand=True)
    )


def section(title: str, *body: Child) -> Html:
    return h("section.part", h("h2", title), body)


def page(title: str, lede: Child, *body: Child) -> Html:
    heading = h("header.title", h("h1", title, tabindex="-1"), bool(lede) and h("p", lede))
    return h("main.page", heading, body, id="main")


def alert(message: str, key: str | None = None) -> Html:
    return h("p.problem", message, role="alert", id=key)


def card(
    title: Child, detail: Child, href: str, *, game: str | None = None, carry: str | None = None
) -> Html:
    """`carry` is what the link brings along from the app: see `App.go`."""
    link = h("a", h("strong", title), h("span", detail), href=href, data_carry=carry)
    return h("li", link, data_game=game)


def choice_card(title: Child, detail: Child, action: str, argument: str, *extras: Child) -> Html:
    return h("li", button([h("strong", title), h("span", detail)], action, argument), extras)


def cards(items: Iterable[Child]) -> Html:
    return h("ul.cards", items)


def table(caption: str, columns: Sequence[str], rows: Child) -> Html:
    head = h("thead", h("tr", [h("th", column, scope="col") for column in columns]))
    whole = h("table", h("caption", caption), head, h("tbody", rows))
    return h("div.table", whole, tabindex="0", role="group", aria_label=caption)


def table_row(cells: Sequence[str], *, marked: bool = False) -> Html:
    first, *rest = cells
    current = "true" if marked else None
    return h("tr", h("th", first, scope="row"), [h("td", c) for c in rest], aria_current=current)


def file_button(label: str, name: str) -> Html:
    return h("label.button.file", label, h("input", type="file", name=name, id=f"in-{name}"))
