"""Writing the static site."""

import hashlib
import json
import shutil
import tomllib
import zlib
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from dramatics.inputs.refusal import Refusal
from dramatics.site import runtime
from dramatics.site.licences import write_licences
from dramatics.site.pages import Assets, pages
from dramatics.site.server import RELAY
from dramatics.site.sources import PACKAGE, WEB, cached, digest, digest_of, files_in

STATIC = WEB / "static"
RECEIPT = ".dramatics-files"  # what a build wrote, so that the next one removes nothing else
# Scripts that the page loads only later, and their bundles.
LATER = {
    "snapshot-worker.js": "snapshot-worker.js",
    "reading-worker.js": "reading-worker.js",
    "qr.js": "qr.mjs",
    "aes.js": "aes.mjs",
}
NOT_PRECACHED = ("icons/icon-512.png", "assets/pdf-", "licences/")


def _sealed(folder: Path) -> Path:
    """Name a folder after its contents: hosts cache files, and releases must never mix."""
    return folder.rename(folder.with_name(f"{folder.name}-{digest_of(files_in(folder))}"))


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def _expected(file: Path) -> dict[str, int | str]:
    """How the page knows a whole download. The browser checks scripts; the rest stream in."""
    content = file.read_bytes()
    if file.suffix in (".js", ".mjs"):
        return {"size": len(content), "integrity": _integrity(content)}
    return {"size": len(content), "checksum": zlib.adler32(content)}


def _assets(site: Path, relays: Sequence[str]) -> Assets:
    def path(file: Path) -> str:
        return file.relative_to(site).as_posix()

    pyodide, pyscript, engine, pdf, page = (
        site / "assets" / name for name in ("pyodide", "pyscript", "engine", "pdf", "page")
    )
    zips = runtime.compiled_python()
    runtime.copy_pyodide(pyodide)
    runtime.copy_packed(zips / "python_stdlib.zip", pyodide)
    runtime.bundle(STATIC / "js/interpreter.js", pyodide / "interpreter.mjs")
    runtime.copy_pyscript(pyscript)
    engine.mkdir()
    packs = files_in(zips / "packs")
    for pack in packs:
        runtime.copy_packed(pack, engine)
    shutil.copy(WEB / "py/main.py", engine)
    for script, name in LATER.items():
        runtime.bundle(STATIC / "js" / script, engine / name)
    folders = {folder.name: _sealed(folder) for folder in (pyodide, pyscript, engine)}
    to_start = [
        file for f in folders.values() for file in files_in(f) if file.name not in LATER.values()
    ]
    pdf.mkdir()
    runtime.copy_packed(zips / "pdf.zip", pdf)
    folders["pdf"] = _sealed(pdf)
    (table := site / "assets/table").mkdir()
    runtime.bundle(STATIC / "js/table/wire.js", table / "wire.mjs")
    folders["table"] = _sealed(table)

    page.mkdir()
    runtime.bundle(STATIC / "css/main.css", page / "main.css")
    runtime.bundle(
        STATIC / "js/main.js",
        page / "main.js",
        FOLDERS={name: path(folder) for name, folder in folders.items()},
        FILES={path(file): _expected(file) for file in to_start},
        PACKS=[pack.name for pack in packs],
        RELAYS=list(relays),
        PYSCRIPT_CONFIG=tomllib.loads((WEB / "pyscript.toml").read_text("utf-8")),
    )
    page = _sealed(page)
    script, style, finder = path(page / "main.js"), path(page / "main.css"), site / "finder.js"
    runtime.bundle(STATIC / "js/finder.js", finder, SCRIPT=script, STYLE=style)
    text = finder.read_text("utf-8")
    finder.unlink()
    (font,) = page.glob("*.woff2")
    return Assets(script, style, path(font), text, json.loads((zips / "pages.json").read_bytes()))


def _service_worker(site: Path) -> None:
    precache = []
    for file in files_in(site):
        url, content = file.relative_to(site).as_posix(), file.read_bytes()
        if not url.startswith(NOT_PRECACHED):
            precache.append(
                {
                    "url": url,
                    # A sealed name needs no revision, and so can come from the browser's own cache.
                    "revision": None if url.startswith("assets/") else digest([content]),
                    # A stale copy from a half-updated host fails the install instead of being kept.
                    "integrity": _integrity(content),
                }
            )
    runtime.bundle(STATIC / "js/service-worker.js", site / "sw.js", PRECACHE=precache)


def _write(site: Path, url: str = "", relays: Sequence[str] = (RELAY,)) -> None:
    shutil.copytree(STATIC / "icons", site / "icons")
    shutil.copy(STATIC / "manifest.webmanifest", site)
    write_licences(site / "licences")
    for name, text in pages(_assets(site, relays), url):
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(text.encode())
    _service_worker(site)
    (site / ".nojekyll").touch()


def build(out: Path, url: str = "", relays: Sequence[str] = ()) -> None:
    """Replaces an earlier build in `out`, and leaves any other file there alone.

    `relays` are those that the site offers for a live table.
    """
    if url and not url.startswith(("http://", "https://")):
        raise Refusal("--url takes a full address, such as https://example.org/dramatics/.")
    try:
        with TemporaryDirectory() as scratch:
            _write(Path(scratch), url, relays)
            _install(Path(scratch), out)
    except OSError as error:
        raise Refusal(f"Cannot write the site to {out}: {error.strerror}.") from None


def _install(site: Path, out: Path) -> None:
    receipt = out / RECEIPT
    earlier = set(receipt.read_text().splitlines()) if receipt.is_file() else set()
    names = [file.relative_to(site).as_posix() for file in files_in(site)]
    for name in names:
        if (out / name).is_file() and (out / name).stat().st_size and name not in earlier:
            raise Refusal(f"{out / name} is not from an earlier build. Choose an empty folder.")
    for file in files_in(out):
        if file.relative_to(out).as_posix() in earlier:
            file.unlink()
            if file.parent != out and not any(file.parent.iterdir()):
                file.parent.rmdir()
    for name in names:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, out / name)
    receipt.write_text("\n".join(names))


def built_for_serving() -> Path:
    """The site for these very sources, built only if they have changed.

    Its only relay is the one beside it.
    """
    top = [
        WEB / name for name in ("index.html", "pyscript.toml", "package-lock.json", "py/main.py")
    ]
    return cached(f"site-{digest_of([*top, *files_in(STATIC), *files_in(PACKAGE)])}", _write)
