"""Measure the build against a stock PyScript page and the releases. See docs/performance.md."""

import argparse
import os
import platform
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from dramatics.site.build import built_for_serving
from e2e import released
from e2e.benchmark import (
    fight,
    fight_odds,
    importing,
    journal,
    odds,
    plans,
    response,
    stock,
    table,
    visits,
)
from e2e.hosting import chromium_path, hosted

# Each yields rows: a label, the figure, its baseline, the unit, and perhaps the release's figure.
PARTS = {
    "visits": visits.measure,
    "response": response.measure,
    "first-calculator": response.measure_first,
    "journal": journal.measure,
    "memory": response.measure_memory,
    "odds": odds.measure,
    "heaviest": odds.measure_heaviest,
    "fight-odds": fight_odds.measure,
    "largest-fight": fight_odds.measure_largest,
    "table": table.measure,
    "long_table": table.measure_long,
    "importing": importing.measure,
    "plans": plans.measure,
    "fight": fight.measure,
}


def row(label, value, baseline, unit, release=None):
    def against(other):
        return f"{other:.3g} {unit} | {value / other:.3g}" if other else " | "

    return f"| {label} | {value:.3g} {unit} | {against(baseline)} | {against(release)} |"


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--runs", type=int, default=3, help="visits to take the median of")
args = parser.parse_args()
if unknown := set(args.parts) - set(PARTS):
    parser.error(f"there is no part called {', '.join(sorted(unknown))}")
if not released.in_history():
    parser.error(released.ABSENT)

with (
    TemporaryDirectory() as scratch,
    hosted(built_for_serving()) as ours,
    hosted(released.released_site()) as earlier,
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
        released=earlier,
        latest=latest,
        stock=theirs,
        runs=args.runs,
    )
    print(f"| Measure | Dramatics | Baseline | Ratio | {released.RELEASE} | Ratio |")
    print("|---|---|---|---|---|---|")
    for name in args.parts or PARTS:
        began = time.monotonic()
        for figures in PARTS[name](bench):
            print(row(*figures), flush=True)
        print(f"({name} took {time.monotonic() - began:.0f} s)", file=sys.stderr)
