"""The links in cases/, and what it takes to pass one. Also run in Pyodide, so no pytest here."""

import json
from pathlib import Path

from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve


def load():
    files = sorted((Path(__file__).parent / "cases").glob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]


def faults(case):
    """What is wrong with our answer to a case; empty if nothing is."""
    try:
        values = solve(case["link"]).values()
    except Refusal as refusal:
        return [] if case["values"] is None else [f"refused: {refusal}"]
    if case["values"] is None:
        return ["not refused"]
    wrong = []
    for key, expected in case["values"].items():
        found = values.get(key, "missing")
        if all(isinstance(n, int | float) and not isinstance(n, bool) for n in (expected, found)):
            right = abs(found - expected) <= case.get("tolerance", 1e-9)
        else:
            right = found == expected and type(found) is type(expected)
        if not right:
            wrong.append(f"{key} is {found}, not {expected}")
    return wrong
