"""Writing out each NamedTuple's constructor at build time, for quick_tuples.py."""

import ast

_IMPORT = "from quick_tuples import NamedTuple, __tuple__"


def write_out_tuples(tree: ast.Module) -> None:
    for place, node in enumerate(tree.body):
        if isinstance(node, ast.ImportFrom) and "NamedTuple" in (each.name for each in node.names):
            tree.body[place + 1 : place + 1] = _parsed(_IMPORT)
            break
    for found in ast.walk(tree):
        if isinstance(found, ast.ClassDef) and "NamedTuple" in map(ast.unparse, found.bases):
            _write_out(found)


def _parsed(code: str) -> list[ast.stmt]:
    return ast.parse(code).body


def _write_out(kind: ast.ClassDef) -> None:
    fields = [node for node in kind.body if isinstance(node, ast.AnnAssign)]
    names = [ast.unparse(field.target) for field in fields]
    parameters = [
        f"{name}={ast.unparse(field.value)}" if field.value else name
        for name, field in zip(names, fields, strict=True)
    ]
    constructor = f"def __new__(_cls, {', '.join(parameters)}):"
    values = "".join(f"{name}, " for name in names)
    for field in fields:
        field.value = None
    kind.body[:0] = _parsed(f"__slots__ = ()\n{constructor} return __tuple__(_cls, ({values}))")
