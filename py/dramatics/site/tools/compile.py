"""Run inside Pyodide by compile.mjs: zip the app, and the standard modules it needs, as bytecode.

Every module here is downloaded and most are run at each start, so less is quicker twice over.
The browser tests run every case and page on the result, which is what shows the cuts to be safe.
"""

import ast
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE, OUTPUT = Path("/source"), Path("/output")
NOT_FOR_THE_BROWSER = tuple(
    f"dramatics/{name}" for name in ("site/", "cli", "__main__", "views/text")
)
# Imported only once the app is running: by error reports, codecs, or inside a function.
LATE = (
    *("traceback", "encodings.ascii", "encodings.latin_1", "encodings.utf_8_sig"),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
)
# Imported by Pyodide or PyScript, for sockets, processes, archives and the like, but never used.
HOLLOW = [
    "ipaddress",
    "socket",
    "subprocess",
    "selectors",
    "tempfile",
    "zipfile",
    "html.entities",
    "asyncio.base_events",
    "asyncio.base_subprocess",
    "asyncio.selector_events",
    "asyncio.streams",
    "asyncio.subprocess",
    "asyncio.locks",
    "asyncio.queues",
    "asyncio.taskgroups",
    "asyncio.timeouts",
    "asyncio.graph",
]
HOLLOW_SOURCE = b"""
__all__ = ()
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    def refuse(*_, **__):
        raise NotImplementedError(f"{__name__}.{name} is left out of this build")
    return type(name, (), {"__init__": refuse})
"""
# Imported only by hollow modules, or by code that does without.
ABSENT = [
    "ssl",
    "_ssl",
    "bz2",
    "lzma",
    "compression",
    "locale",
    "asyncio.sslproto",
    "asyncio.staggered",
    "asyncio.trsock",
]
# Slow to import, and needed only to report an error: a stand-in imports it on first use.
DEFERRED = "_colorize"
DEFERRED_SOURCE = b"""
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(__import__(f"{__name__}_itself"), name)
"""
UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)


def bytecode(path: str, source: bytes) -> bytes:
    tree = ast.parse(source)
    if path.startswith("dramatics/"):  # each annotated function would carry a second one
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                node.returns = None
            elif isinstance(node, ast.arg):
                node.annotation = None
    # Pyodide reads its own docstrings as it starts.
    optimize = 1 if path.startswith("_pyodide/") else 2
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def write_zip(name: str, files: dict[str, bytes]) -> None:
    """Uncompressed: the build packs each zip whole, which is smaller than file by file."""
    with zipfile.ZipFile(OUTPUT / name, "w") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(f"{path}c"), bytecode(path, data))
            else:
                archive.writestr(zipfile.ZipInfo(path), data)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def standard_library() -> dict[str, bytes]:
    """The sources of the standard modules imported so far, less those built into Pyodide."""
    stdlib = "/lib/python{}{}.zip".format(*sys.version_info)
    files = {}
    with zipfile.ZipFile(stdlib) as archive:
        for module in list(sys.modules.values()):
            origin = getattr(getattr(module, "__spec__", None), "origin", None) or ""
            path = origin.removeprefix(f"{stdlib}/")
            name = module_of(path)
            if name in HOLLOW:
                files[path] = HOLLOW_SOURCE
            elif name == DEFERRED:
                files |= {path: DEFERRED_SOURCE, f"{name}_itself.py": archive.read(path)}
            elif path != origin and not {name, name.partition(".")[0]} & {*ABSENT, *HOLLOW}:
                files[path] = archive.read(path)
    return files


def main() -> None:
    paths = (path for path in SOURCE.rglob("*") if path.suffix in (".py", ".csv"))
    app = {path.relative_to(SOURCE).as_posix(): path.read_bytes() for path in paths}
    app = {path: data for path, data in app.items() if not path.startswith(NOT_FOR_THE_BROWSER)}
    # What a snapshot holds: the app, less what touches the page.
    modules = sorted(module_of(path) for path in app if path.endswith(".py"))
    ours = [name for name in modules if name.startswith("dramatics") and ".browser" not in name]
    write_zip("app.zip", app | {"everything.py": f"import {', '.join(ours)}".encode()})

    sys.path.insert(0, str(OUTPUT / "app.zip"))
    for module in ("everything", *LATE):
        import_module(module)
    write_zip("python_stdlib.zip", standard_library())


main()
