"""Run inside Pyodide by compile.mjs: zip the app, and the standard modules it needs, as bytecode.

| python_stdlib.zip | what Pyodide needs to start |
| library.zip | PyScript's package, and the standard modules that the app imports |
| late.zip | standard modules that are seldom used |
| app.zip | the app. site/packing.py divides these three into packs |
| pdf.zip | pypdf and its standard modules, fetched when a PDF is chosen |

The browser tests run every case and page on the result, which is what shows the cuts to be safe.
"""

import ast
import marshal
import sys
import zipfile
from functools import cache
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

from dramatics.site.tools.stand_ins import DEFERRED, ITSELF, deferring_pyscript, standing_in
from dramatics.site.tools.tuples import write_out_tuples

SOURCE, OUTPUT = Path("/source"), Path("/output")
NOT_FOR_THE_BROWSER = tuple(f"dramatics/{name}" for name in ("site/", "command/", "__main__"))
# Needed, though the app may not name them: PyScript's imports, hashes and codecs.
LATE = (
    *("asyncio", "base64", "html", "inspect", "json"),
    *(
        "hashlib",
        "hmac",
        "encodings.ascii",
        "encodings.cp1252",
        "encodings.latin_1",
        "encodings.utf_8_sig",
    ),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    *(module + ITSELF for module in DEFERRED),
)
LATE_FOR_PDF = ("encodings.charmap", "encodings.gbk", "encodings.gb18030")
_LOADED = '" ".join(name for name, m in sys.modules.items() if ".zip/" in repr(m))'
_FIRST = [Path(__file__).with_stem(name) for name in ("sitecustomize", "packs", "quick_tuples")]
_LATE, _PDF = 2, 3  # of the steps
_REHEARSAL = "from dramatics.browser.rehearsal import rehearse_all; rehearse_all()"
UNCHECKED_HASH = b"\x01\0\0\0" + bytes(8)


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives each function's first line. The true lines are a seventh of a pack."""
    inner = (without_lines(each) if isinstance(each, CodeType) else each for each in code.co_consts)
    # Each pair of bytes says that eight instructions are on the same line as the last.
    same_line = b"\xef\0" * (len(code.co_code) // 16 + 1)
    return code.replace(co_consts=tuple(inner), co_linetable=same_line)


def strip_annotations(tree: ast.Module) -> None:
    """Each function's would cost a code object."""
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None


def strip_fields(tree: ast.Module) -> None:
    """Likewise a class's or a module's annotations. The codec reads a stored record's."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.Module) and not is_stored(node):
            node.body = [
                bare(each) if isinstance(each, ast.AnnAssign) else each for each in node.body
            ]


def bare(field: ast.AnnAssign) -> ast.stmt:
    left = ast.Assign([field.target], field.value) if field.value else ast.Pass()
    return ast.copy_location(left, field)


def is_stored(node: ast.ClassDef | ast.Module) -> bool:
    decorators = node.decorator_list if isinstance(node, ast.ClassDef) else []
    return any(ast.unparse(decorator).startswith("stored") for decorator in decorators)


def bytecode(path: str, source: bytes) -> bytes:
    tree = ast.parse(source)
    if path.startswith(("dramatics/", "pypdf/")):
        strip_annotations(tree)
    if path.startswith("dramatics/"):
        write_out_tuples(tree)
        strip_fields(tree)
    # Pyodide reads its own docstrings as it starts, and pypdf finds some damage by assertion.
    optimize = {"_pyodide": 1, "pypdf": 0}.get(path.partition("/")[0], 2)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(without_lines(code))


def add_to_zip(name: str, files: dict[str, bytes]) -> None:
    """Uncompressed: the build packs each zip whole, which is smaller than file by file."""
    with zipfile.ZipFile(OUTPUT / name, "a") as archive:
        for path, data in sorted(files.items()):
            if path.endswith(".py"):
                archive.writestr(zipfile.ZipInfo(f"{path}c"), bytecode(path, data))
            else:
                archive.writestr(zipfile.ZipInfo(path), data)


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def sources(package: str) -> dict[str, bytes]:
    found = (file for file in (SOURCE / package).rglob("*") if file.suffix in (".py", ".csv"))
    return {file.relative_to(SOURCE).as_posix(): file.read_bytes() for file in found}


@cache
def library() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    with zipfile.ZipFile("/lib/python{}{}.zip".format(*sys.version_info)) as archive:
        for path in archive.namelist():
            if path.endswith(".py"):
                files |= standing_in(module_of(path), path, archive.read(path))
    return files


def write_trial_library() -> None:
    with zipfile.ZipFile(OUTPUT / "trial.zip", "w") as archive:
        for path, source in library().items():
            archive.writestr(zipfile.ZipInfo(path), source)


def steps(imports: str) -> list[str]:
    """Code that imports what each zip must hold, and then names the modules read from files."""
    late, pdf = f"import {', '.join(LATE)}", f"import pypdf, {', '.join(LATE_FOR_PDF)}"
    return [f"{code}\n{_LOADED}" for code in ("", imports, late, pdf)]


def write_libraries(*imported: str) -> None:
    """Given the modules loaded after each step. Each goes in the first zip that needs it."""
    home: dict[str, int] = {}
    for step, modules in enumerate(imported):
        home = dict.fromkeys(modules.split(), step) | home
    for module, step in home.items():
        # zipimport looks for a module only beside its package, whereas the packs can have any.
        if step == _PDF and home.get(module.partition(".")[0], _PDF) != _PDF:
            home[module] = _LATE
    start, usual, late, pdf = (
        {path: source for path, source in library().items() if home.get(module_of(path)) == step}
        for step in range(len(imported))
    )
    add_to_zip("python_stdlib.zip", start | {file.name: file.read_bytes() for file in _FIRST})
    add_to_zip("library.zip", usual | deferring_pyscript(sources("pyscript")))
    add_to_zip("late.zip", late)
    add_to_zip("pdf.zip", pdf | sources("pypdf"))


def write_app() -> None:
    app = sources("dramatics")
    app = {path: data for path, data in app.items() if not path.startswith(NOT_FOR_THE_BROWSER)}
    # What a snapshot holds: the app, less what touches the page, once it has been rehearsed.
    modules = sorted(module_of(path) for path in app if path.endswith(".py"))
    ours = [name for name in modules if not name.startswith("dramatics.browser")]
    everything = f"import {', '.join(ours)}\n{_REHEARSAL}"
    add_to_zip("app.zip", app | {"everything.py": everything.encode()})
