"""Reading sheets, in Pyodide with no slowdown. Time is linear if each ratio is near its size's."""

import json
from pathlib import Path

from dramatics.importing.reading.prose.text import LONGEST
from e2e.benchmark.response import started
from e2e.hosting import in_pyodide
from tests.importing.fillers import FILLERS, filled

SAMPLES = Path(__file__).parents[2] / "tests/importing/samples"
TIMED = """
import json, time
from dramatics.importing import read_characters
times = []
for _ in range(%d):
    start = time.perf_counter()
    read_characters(%r)
    times.append((time.perf_counter() - start) * 1000)
json.dumps(min(times))
"""


def measure(bench):
    page = started(bench, bench.ours)

    def timed(sheet, repeats=3):
        return in_pyodide(page, TIMED % (repeats, sheet))

    block = (SAMPLES / "stat_block.txt").read_text("utf-8")
    export = json.loads((SAMPLES / "sheets/creator-nested.json").read_text("utf-8"))
    shapes = {
        "stat blocks": lambda count: "\n".join([block] * count),
        "JSON characters": lambda count: json.dumps([export] * count),
    }
    for name, sheet in shapes.items():
        one = timed(sheet(1), 10)
        for count in (10, 100):
            yield f"Reading {count} {name}, against one", timed(sheet(count)), one, "ms"
    tenths = {filler: timed(filled(filler, LONGEST // 10), 1) for filler in FILLERS}
    for filler in dict.fromkeys(["mega 1 ", *sorted(tenths, key=tenths.get)[-2:]]):
        label = f"Reading {filler!r} repeated to the limit, against a tenth of it"
        yield label.replace("|", "\\|"), timed(filled(filler, LONGEST), 1), tenths[filler], "ms"
    page.context.close()
