"""Every public name of a release is still there, and takes what it took."""

import json
from importlib import import_module
from pathlib import Path

from pytest import mark

from tests.released.surface import accepts, parts_of

RECORDED = {
    f"{file.stem.removeprefix('surface_')}:{each['module']}": each
    for file in sorted(Path(__file__).parent.glob("surface_*.jsonl"))
    for each in map(json.loads, file.read_text("utf-8").splitlines())
}
# `released` takes these old forms, which no signature shows. A program here tries each one.
BY_PROGRAM = {
    "e3cb823:dramatics.calculator.game": ["Game"],
    "e3cb823:dramatics.calculator.simple": ["together"],
    "e3cb823:dramatics.play.characters": ["Character", "Character.left"],
    "e3cb823:dramatics.vampire.chase": ["PrintedChase"],
}


@mark.parametrize("key", RECORDED)
def test_a_released_module_offers_all_that_it_did(key):
    module, broken = import_module(RECORDED[key]["module"]), []
    for name, parts in RECORDED[key]["names"].items():
        if not hasattr(module, name):
            broken.append(f"{name} is gone")
            continue
        today = parts_of(getattr(module, name))
        for part, released in parts.items():
            label = f"{name}.{part}".rstrip(".")
            if part not in today:
                broken.append(f"{label} is gone")
            elif not accepts(today[part], released) and label not in BY_PROGRAM.get(key, ()):
                broken.append(f"{label} took {released}, and now takes {today[part]}")
    assert not broken, "Keep the old form too: docs/python.md says how."


@mark.parametrize(
    ("today", "fits"),
    [
        (["a", "b=1", "*c=2"], True),
        (["a=0", "b=1", "c=2", "d=3"], True),
        (["b=1", "a", "*c=2"], False),
        (["a", "*b=1", "*c=2"], False),
        (["a", "b=5", "*c=2"], False),
        (["a", "b=1"], False),
        (["a", "b=1", "*c=2", "*d"], False),
        (None, False),
    ],
)
def test_a_signature_may_only_grow(today, fits):
    assert accepts(today, ["a", "b=1", "*c=2"]) is fits
