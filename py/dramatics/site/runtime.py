"""Pyodide and PyScript, cut down to what this app runs."""

import gzip
import json
import re
import shutil
from pathlib import Path

from dramatics.site.sources import PACKAGE, cached, digest_of, files_in, node_modules, run

PACKED = ".pack"
_TOOLS = Path(__file__).parent / "tools"


def compiled_python() -> Path:
    """A folder holding `python_stdlib.zip` and `app.zip`, as bytecode from Pyodide itself."""
    modules = node_modules()
    sources = [file for file in files_in(PACKAGE) if "web" not in file.relative_to(PACKAGE).parts]

    def make(folder: Path) -> None:
        run("node", _TOOLS / "compile.mjs", modules, PACKAGE, folder, cwd=folder)

    return cached(f"python-{modules.parent.name}-{digest_of(sources)}", make)


def copy_pyodide(to: Path) -> None:
    source = node_modules() / "pyodide"
    to.mkdir(parents=True)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copy(source / name, to)
    # No packages are installed, so their index would only be more to download and parse.
    lock = json.loads((source / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (to / "pyodide-lock.json").write_text(json.dumps(lock))
    copy_packed("python_stdlib.zip", to)


def copy_packed(name: str, to: Path) -> None:
    """Gzipped, which Pages does not do for a zip. static/js/engine.js unpacks it.

    It is not called .gz, because some hosts would then unpack it too.
    """
    packed = gzip.compress((compiled_python() / name).read_bytes(), mtime=0)
    (to / f"{name}{PACKED}").write_bytes(packed)


def copy_pyscript(to: Path) -> None:
    """Its core, and the one plugin that it loads even when that is switched off."""
    source = node_modules() / "@pyscript/core/dist"
    to.mkdir(parents=True)
    for file in source.iterdir():
        if re.fullmatch(r"(core|core-.*|error-.*)\.js", file.name):
            shutil.copy(file, to)


def bundle(entry: Path, to: Path, **constants: object) -> None:
    """Bundle and minify a script or style sheet with esbuild."""
    define = json.dumps({name: json.dumps(value) for name, value in constants.items()})
    settings = to.with_suffix(".json")
    settings.write_text(define)
    run("node", _TOOLS / "bundle.mjs", node_modules(), entry, to, settings, cwd=to.parent)
    settings.unlink()
