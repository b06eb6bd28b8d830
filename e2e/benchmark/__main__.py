"""Measure the build against a stock PyScript page, in one run. docs/performance.md explains it."""

import argparse
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from dramatics.site.build import built_for_serving
from e2e.benchmark import odds, response, stock, visits
from e2e.hosting import chromium_path, hosted

PARTS = {
    "visits": visits.measure,
    "response": response.measure,
    "crowded": response.measure_crowded,
    "memory": response.measure_memory,
    "odds": odds.measure,
    "heaviest": odds.measure_heaviest,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
parser.add_argument("--runs", type=int, default=3, help="visits to take the median of")
args = parser.parse_args()

with (
    TemporaryDirectory() as scratch,
    hosted(built_for_serving()) as ours,
    hosted(stock.build(Path(scratch))) as theirs,
    sync_playwright() as playwright,
):
    browser = playwright.chromium.launch(executable_path=chromium_path())
    print(f"Chromium {browser.version}, {os.cpu_count()} cores, {platform.machine()}\n")
    bench = argparse.Namespace(
        playwright=playwright, browser=browser, ours=ours, stock=theirs, runs=args.runs
    )
    print("| Measure | Dramatics | Baseline | Ratio |\n|---|---|---|---|")
    for name in args.parts or PARTS:
        for label, value, baseline, unit in PARTS[name](bench):
            against = f"{baseline:.3g} {unit} | {value / baseline:.3g}" if baseline else " | "
            print(f"| {label} | {value:.3g} {unit} | {against} |", flush=True)
