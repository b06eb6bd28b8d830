"""The public Python, as data: names, signatures, fields and attributes.

To record a release: `PYTHONPATH=ITS/py python tests/released/surface.py > surface_NAME.jsonl`.
"""

import ast
import inspect
import json
import re
from importlib import import_module
from pathlib import Path

# As docs/python.md lists them. Of a module with a list here, only those names are public.
PUBLIC = re.compile(
    r"dramatics\.(calculator\..+|dice\..+|solve|catalog|systems|search|cli"
    r"|play\.(importing|characters|records|systems)"
    r"|(vampire|nova)\.(chase|game|house_rules|roll|rolling|traits|feats\..+))"
)
ONLY = {"dramatics.play.characters": ["Character"], "dramatics.cli": ["main"]}
INTERNAL = ["dramatics.calculator.commands", "dramatics.calculator.playing"]
_ASSIGNED = re.compile(r"self\.([a-z]\w*)(?=(?::[^=\n]+)?(?:, [\w.]+)* = )")


def _signature(function):
    """Such as ["pool", "needed=1", "*helpers=…"], where a star is for one given only by name."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:
        return []
    written = []
    for each in parameters:
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            plain = type(each.default) in (int, float, bool, str, type(None))
            default = "" if each.default is each.empty else f"={each.default!r}" if plain else "=…"
            written.append("*" * (each.kind == each.KEYWORD_ONLY) + each.name + default)
    return written


def parts_of(thing):
    """Each way to use it: "" is calling it, and the rest are attributes. None takes no call."""
    if not inspect.isclass(thing):
        return {"": _signature(thing) if inspect.isfunction(inspect.unwrap(thing)) else None}
    ours = [base for base in thing.__mro__ if base.__module__.startswith("dramatics")]
    parts = {"": _signature(thing)}
    for base in ours:
        parts |= dict.fromkeys(_ASSIGNED.findall(inspect.getsource(base)))
    for name in sorted({name for base in ours for name in vars(base) if name[0] != "_"}):
        found = getattr(thing, name)
        parts[name] = _signature(found) if inspect.isroutine(found) and callable(found) else None
    return parts


def accepts(today, released):
    """Whether every call that fitted the released signature fits today's, and means the same."""
    if released is None or today is None:
        return released is None
    old, new = (
        {p.lstrip("*").split("=")[0]: p.partition("=")[2] for p in s} for s in (released, today)
    )
    by_place = [p.split("=")[0] for p in released if p[0] != "*"]
    return (
        [p.split("=")[0] for p in today][: len(by_place)] == by_place
        and all(name in new and default in ("", new[name]) for name, default in old.items())
        and all(default for name, default in new.items() if name not in old)
    )


def _names(module, file):
    if ".feats." in module:
        return [module.rpartition(".")[2]]
    names = list(getattr(import_module(module), "__all__", []))
    for node in ast.parse(file.read_text("utf-8")).body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            names.append(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            stored = (each for each in ast.walk(node) if isinstance(each, ast.Name))
            top = [each.id for each in stored if isinstance(each.ctx, ast.Store)]
            names += [name for name in top if hasattr(import_module(module), name)]
    return ONLY.get(module) or [name for name in dict.fromkeys(names) if name[0] != "_"]


if __name__ == "__main__":
    package = Path(import_module("dramatics").__file__).parent
    for file in sorted(package.rglob("*.py")):
        steps = file.relative_to(package.parent).with_suffix("").parts
        module = ".".join(steps).removesuffix(".__init__")
        if PUBLIC.fullmatch(module) and module not in INTERNAL:
            found = {n: parts_of(getattr(import_module(module), n)) for n in _names(module, file)}
            print(json.dumps({"module": module, "names": found}, ensure_ascii=False))
