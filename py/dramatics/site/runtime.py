"""Pyodide and PyScript, cut down to what this app runs."""

import ast
import gzip
import json
import re
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

from dramatics.inputs.refusal import Refusal
from dramatics.site.packing import write_packs
from dramatics.site.sources import PACKAGE, cached, digest, digest_of, files_in, node_modules, run
from dramatics.site.tools.compile import NOT_FOR_THE_BROWSER
from dramatics.site.tools.stand_ins import ABSENT, HOLLOW

PACKED = ".pack"
_TOOLS = Path(__file__).parent / "tools"
_WATCHES_THE_PAGE = b"e.observe(t,{childList:!0,subtree:!0,attributes:!0}),"
_PYSCRIPT_NOTICE = b"// PyScript (Apache 2.0), changed by py/dramatics/site/runtime.py.\n"


def _standard_imports() -> str:
    """Code that imports every standard module that the app names, even inside a function."""
    statements = set()
    for file in PACKAGE.rglob("*.py"):
        if file.relative_to(PACKAGE.parent).as_posix().startswith(NOT_FOR_THE_BROWSER):
            continue
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                named = [(alias.name, f"import {alias.name}") for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                named = [(node.module, f"from {node.module} import {a.name}") for a in node.names]
            else:
                continue
            for module, statement in named:
                package = module.partition(".")[0]
                if {module, package} & {*HOLLOW, *ABSENT}:
                    raise Refusal(f"{file} imports {module}, which stand_ins.py leaves out.")
                if package in sys.stdlib_module_names and package != "__future__":
                    statements.add(statement)
    return "\n".join(["import __future__", *sorted(statements)])


def compiled_python() -> Path:
    """A folder holding the zips of tools/compile.py and the packs of packing.py.

    The bytecode is from Pyodide itself.
    """
    modules, pypdf, imports = node_modules(), distribution("pypdf"), _standard_imports()
    sources = [file for file in files_in(PACKAGE) if "web" not in file.relative_to(PACKAGE).parts]

    def compile_into(folder: Path, *more: str) -> None:
        run("node", _TOOLS / "compile.mjs", modules, PACKAGE, folder, *more, cwd=folder)

    # The libraries take most of the time, and seldom change.
    recipe = (modules.parent.name, pypdf.version, imports, digest_of(files_in(_TOOLS)))
    libraries = cached(
        f"libraries-{digest(part.encode() for part in recipe)}",
        lambda folder: compile_into(folder, str(pypdf.locate_file("pypdf")), imports),
    )

    def add_the_app(folder: Path) -> None:
        shutil.copytree(libraries, folder, dirs_exist_ok=True)
        compile_into(folder)
        write_packs(folder)

    return cached(f"python-{libraries.name}-{digest_of(sources)}", add_the_app)


def copy_pyodide(to: Path) -> None:
    source = node_modules() / "pyodide"
    to.mkdir(parents=True)
    shutil.copy(source / "pyodide.mjs", to)
    run("node", _TOOLS / "trim.mjs", node_modules(), to, cwd=to)
    # No packages are installed, so their index would only be more to download and parse.
    lock = json.loads((source / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (to / "pyodide-lock.json").write_text(json.dumps(lock))


def copy_packed(file: Path, to: Path) -> None:
    """Gzipped, which Pages does not do for a zip. static/js/packed.js unpacks it.

    It is not called .gz, because some hosts would then unpack it too.
    """
    packed = gzip.compress(file.read_bytes(), mtime=0)
    (to / f"{file.name}{PACKED}").write_bytes(packed)


def copy_pyscript(to: Path) -> None:
    """Its core, and the one plugin that it loads even when that is switched off."""
    source = node_modules() / "@pyscript/core/dist"
    to.mkdir(parents=True)
    for file in source.iterdir():
        if re.fullmatch(r"(core|core-.*|error-.*)\.js", file.name):
            shutil.copy(file, to)
    # It would search all that a tap adds to the page for Python to run. There is only main.py.
    (core,) = to.glob("core-*.js")
    before, after = core.read_bytes().split(_WATCHES_THE_PAGE)
    core.write_bytes(_PYSCRIPT_NOTICE + before + after)


def bundle(entry: Path, to: Path, **constants: object) -> None:
    """Bundle and minify a script or style sheet with esbuild."""
    define = json.dumps({name: json.dumps(value) for name, value in constants.items()})
    settings = to.with_suffix(".json")
    settings.write_text(define)
    run("node", _TOOLS / "bundle.mjs", node_modules(), entry, to, settings, cwd=to.parent)
    settings.unlink()
