"""python -m dramatics.site.tools.trace OUTPUT: the files that each page reads for its first answer.

It opens each page in a freshly imported app, so it needs a process of its own.
"""

import ast
import gc
import json
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

_PACKAGE = Path(__file__).parent.parent.parent
_charts: set[Path] = set()


def _note_charts(event: str, details: tuple[object, ...]) -> None:
    if event == "open" and str(details[0]).endswith(".csv"):
        _charts.add(Path(str(details[0])))


def _imported_by_the_browser() -> list[str]:
    """`dramatics.browser` runs only in a page, so its own imports are read from its source."""
    return [
        ast.unparse(node)
        for file in sorted((_PACKAGE / "browser").glob("*.py"))
        for node in ast.parse(file.read_bytes()).body
        if isinstance(node, ast.ImportFrom)
        and str(node.module).startswith("dramatics")
        and not str(node.module).startswith("dramatics.browser")
    ]


def _afresh(imports: str) -> None:
    for name in _modules():
        del sys.modules[name]
    _charts.clear()
    exec(imports, {})


def _modules() -> list[str]:
    """Each comes after those that it imports."""
    return [name for name in sys.modules if name.partition(".")[0] == "dramatics"]


def _read_for(address: str, imports: str) -> list[str]:
    _afresh(imports)
    host = import_module("dramatics.chronicle.journal.host").Host()
    app = import_module("dramatics.screens.routes").new_app(host, "/")
    app.open(address)
    if hasattr(app.screen, "solution"):  # a shared link says what its sender saw
        import_module("dramatics.screens.calculators.checking").check(app, "answer=1")
    app.view()
    app.screen.later()
    files = [*(Path(f"{sys.modules[name].__file__}c") for name in _modules()), *sorted(_charts)]
    return [file.relative_to(_PACKAGE.parent).as_posix() for file in files]


def _rehearsed(game: str, imports: str) -> list[str]:
    _afresh(imports)
    list(import_module("dramatics.browser.rehearsal").rehearse(game))
    return _modules()


def main(output: str, scratch: str) -> None:
    addresses = import_module("dramatics.site.pages").addresses()
    games = import_module("dramatics.catalog").GAMES
    imports = "\n".join(_imported_by_the_browser())
    sys.addaudithook(_note_charts)
    # So that each module is compiled only once, even where its own folder cannot be written.
    sys.dont_write_bytecode, sys.pycache_prefix = False, scratch
    gc.disable()
    needs = {address: _read_for(address, imports) for address in addresses}
    rehearsed = {game: _rehearsed(game, imports) for game in games}
    Path(output).write_text(json.dumps([needs, rehearsed]))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(sys.argv[1], folder)
