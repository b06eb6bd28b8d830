"""Measure the build against the last release and a stock PyScript page. See docs/performance.md."""

import argparse
import os
import platform
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from dramatics.site.build import built_for_serving
from e2e import released
from e2e.benchmark import (
    fight,
    fight_odds,
    importing,
    journal,
    nights,
    odds,
    plans,
    response,
    sheet,
    stock,
    table,
    visits,
    wire,
)
from e2e.hosting import chromium_path, hosted

# Each yields rows: a label, the figure, its baseline and the unit. A figure may be a list, by run.
PARTS = {
    "visits": visits.measure,
    "stock": visits.measure_stock,
    "response": response.measure,
    "first-calculator": response.measure_first,
    "journal": journal.measure,
    "memory": response.measure_memory,
    "odds": odds.measure,
    "heaviest": odds.measure_heaviest,
    "fight-odds": fight_odds.measure,
    "largest-fight": fight_odds.measure_largest,
    "nights": nights.measure,
    "table": table.measure,
    "long_table": table.measure_long,
    "wire": wire.measure,
    "importing": importing.measure,
    "plans": plans.measure,
    "fight": fight.measure,
    "sheet": sheet.measure,
}


def summarise(figure, unit):
    """Return the median, and its text, with the range of the runs if there were several."""
    runs = figure if isinstance(figure, list) else [figure]
    spread = f" ({min(runs):.3g}–{max(runs):.3g})" if len(runs) > 1 else ""
    return median(runs), f"{median(runs):.3g} {unit}{spread}"


def row(label, figure, baseline, unit):
    ours, our_text = summarise(figure, unit)
    theirs, their_text = summarise(baseline, unit)
    against = f"{their_text} | {ours / theirs:.2f}" if theirs else " | "
    return f"| {label} | {our_text} | {against} |"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--runs", type=int, default=10, help="alternating runs; 10 by default")
args = parser.parse_args()
if unknown := set(args.parts) - set(PARTS):
    parser.error(f"there is no part called {', '.join(sorted(unknown))}")
if not released.in_history():
    parser.error(released.ABSENT)

with (
    TemporaryDirectory() as scratch,
    hosted(built_for_serving()) as ours,
    hosted(released.released_site(released.LATEST)) as latest,
    hosted(stock.build(Path(scratch))) as theirs,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=chromium_path())
    print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
    bench = argparse.Namespace(
        playwright=playwright,
        browser=browser,
        ours=ours,
        release=latest,
        stock=theirs,
        runs=args.runs,
    )
    print("| Measure | Dramatics | Baseline | Ratio |\n|---|---|---|---|")
    for name in args.parts or PARTS:
        began = time.monotonic()
        for figures in PARTS[name](bench):
            print(row(*figures), flush=True)
        print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)
