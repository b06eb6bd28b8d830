"""The licence texts of what the site ships. static/licences has those that come in no package."""

import json
import re
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from dramatics.site.sources import WEB, files_in, node_modules

_KEPT = WEB / "static/licences"
_CHANGED = (
    "Dramatics ships a cut-down {}, whose source is at {}.\n"
    "The changes are made by the scripts in py/dramatics/site/, in Dramatics’s own source."
)


def _headed(title: str, text: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n"


def _kept(folder: str, first: str) -> Iterator[str]:
    for file in sorted(files_in(_KEPT / folder), key=lambda file: file.stem != first):
        yield _headed(file.stem, file.read_text("utf-8"))


def _from_npm(*packages: str) -> Iterator[str]:
    for package in packages:
        folder = node_modules() / package
        about = json.loads((folder / "package.json").read_bytes())
        if file := next(folder.glob("LICENSE*"), None):
            text = file.read_text("utf-8")
        else:  # it only names its licence
            terms = (_KEPT / f"{about['license']}.txt").read_text("utf-8")
            text = f"{about['license']} License\n\nCopyright (c) {about['author']}\n\n{terms}"
        yield _headed(package, text)


def _inside_pyscript() -> list[str]:
    """The packages bundled into its core, as its source map names them."""
    (source_map,) = (node_modules() / "@pyscript/core/dist").glob("core-*.js.map")
    sources = "\n".join(json.loads(source_map.read_bytes())["sources"])
    return sorted(set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", sources)))


def _texts() -> dict[str, Iterable[str]]:
    """By the file names that screens/home/plain.py links to."""
    pypdf = distribution("pypdf").read_text("licenses/LICENSE")
    if pypdf is None:
        raise FileNotFoundError(2, "the installed pypdf has no licence text")
    return {
        "pyodide": [
            _CHANGED.format("Pyodide", "https://github.com/pyodide/pyodide"),
            *_kept("pyodide", "Pyodide"),
        ],
        "python": [
            _CHANGED.format("Python", "https://github.com/python/cpython"),
            *_kept("python", "Python"),
        ],
        "pyscript": [
            _CHANGED.format("PyScript", "https://github.com/pyscript/pyscript"),
            *_from_npm("@pyscript/core", *_inside_pyscript()),
        ],
        "pypdf": [_headed("pypdf", pypdf)],
        "idiomorph": _from_npm("idiomorph"),
        "workbox": _from_npm(*sorted(path.name for path in node_modules().glob("workbox-*"))),
        "idb": _from_npm("idb"),
        "nostr-tools": _from_npm(
            "nostr-tools", "@noble/ciphers", "@noble/curves", "@noble/hashes", "@scure/base"
        ),
        "uqr": _from_npm("uqr"),
        "adler-32": _from_npm("adler-32"),
        "spectral": _from_npm("@fontsource/spectral"),
    }


def write_licences(folder: Path) -> None:
    folder.mkdir()
    for name, parts in _texts().items():
        # The mark tells the browser that it is UTF-8, where the host does not.
        (folder / f"{name}.txt").write_text("\n\n".join(parts), "utf-8-sig")
