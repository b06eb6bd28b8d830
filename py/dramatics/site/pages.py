"""Each page as plain HTML, from the same screens that run in the browser."""

import hashlib
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from html import escape
from string import Template
from typing import NamedTuple

from dramatics import catalog
from dramatics.chronicle.journal.host import Host
from dramatics.inputs.link import Link
from dramatics.screens.routes import PATHS, new_app
from dramatics.screens.widgets.html import Html, h, join
from dramatics.site.sources import WEB

NOT_FOUND = "404.html"
LAST = "dialog"  # the id of the last element in index.html


class Assets(NamedTuple):
    """Paths from the site's root."""

    script: str
    style: str
    font: str
    finder: str  # the text of the script by which the not-found page finds that root
    packs: Mapping[str, Sequence[str]]  # of bytecode, that each address needs for its first answer


def addresses() -> list[str]:
    paths = (*PATHS, *(calculator.path for calculator in catalog.with_plans()))
    return [str(Link(path)) for path in paths]


def pages(assets: Assets, url: str) -> Iterator[tuple[str, str]]:
    """Each file's name and text."""
    for folder in addresses():
        root = "../" * folder.count("/") or "./"
        links = join(
            # Each frame that is drawn before the page is parsed puts off the end of the parsing.
            h("link", rel="expect", href=f"#{LAST}", blocking="render"),
            # Without it, the page is laid out once in other fonts, which must first be looked up.
            h("link", rel="preload", href=root + assets.font, crossorigin=True, as_="font"),
            h("link", rel="stylesheet", href=root + assets.style),
            h("script", src=root + assets.script, data_packs=" ".join(assets.packs[folder])),
            h("link", rel="manifest", href=f"{root}manifest.webmanifest"),
            # Not the SVG: Chromium draws the icon again each time that the address changes.
            h("link", rel="icon", href=f"{root}icons/icon-48.png"),
            h("link", rel="apple-touch-icon", href=f"{root}icons/icon-180.png"),
        )
        preview = bool(url) and join(
            h("meta", property="og:url", content=f"{url.rstrip('/')}/{folder}"),
            h("meta", property="og:image", content=f"{url.rstrip('/')}/icons/icon-512.png"),
        )
        yield f"{folder}index.html", _page(folder, root, join(links, preview))
    # A host serves this page at any depth, so it must find the root before it can name its assets.
    fingerprint = b64encode(hashlib.sha256(assets.finder.encode()).digest()).decode()
    finder = h("script", Html(assets.finder))
    yield NOT_FOUND, _page("404/", "./", finder, scripts=f" 'sha256-{fingerprint}'")


def _page(address: str, root: str, head: Html, scripts: str = "") -> str:
    app = new_app(Host(), root)
    app.open(address)
    return Template((WEB / "index.html").read_text("utf-8")).substitute(
        title=escape(app.title),
        description=escape(app.screen.description),
        game=app.screen.game,
        scripts=scripts,
        head=head,
        app=app.view(pre_rendered=True),
    )
