"""A plan of twelve steps for four people, against its steps one by one. In Pyodide."""

import json
from statistics import median

from dramatics.inputs.link import Link
from dramatics.inputs.places import MEMBERS, prefix_of
from e2e.benchmark.response import started
from e2e.hosting import in_pyodide

STEPS = {
    "climbing?height=40&rolls=6": "athletics",
    "sneaking?watchers=2": "stealth",
    "jumping?gap=6&drop=40": "athletics",
    "intrusion?difficulty=7": "security",
    "hacking?difficulty=8": "computer",
    "credibility?marks=2": "subterfuge",
    "investigation?difficulty=7": "investigation",
    "shadowing?opp_perception=3": "stealth",
    "fast-talk?opp_wits=3": "subterfuge",
    "extended?needed=5&rolls=6": "pool",
    "driving?difficulty=7": "drive",
    "hunting?hours=3": "perception",
}

# Each run starts with no odds remembered. The first only imports the modules.
TIMED = """
import gc, json, time
from functools import _lru_cache_wrapper
from dramatics.browser.handlers import app
from dramatics.solve import solve

plan, steps = json.loads(%r)

def timed(work, links):
    for each in gc.get_objects():
        if type(each) is _lru_cache_wrapper and each.cache_info().maxsize:
            each.cache_clear()
    start = time.perf_counter()
    for link in links:
        work(link)
    return (time.perf_counter() - start) * 1000

def answer(link):
    solve(link).values()

def page(link):
    app.open(link)
    app.view()

def advised(link):
    page(link)
    app.screen.later()

json.dumps([
    [[timed(work, [plan]), timed(work, steps)] for work in (answer, page, advised)]
    for _ in range(6)
][1:])
"""
LABELS = ("its values", "its page", "its page and the advice")


def for_four(number, step, trait):
    """Each has dots of her own, so that little work is shared."""
    people = [
        f"{prefix}name=No{place}&{prefix}willpower_left=4"
        f"&{prefix}{trait}={1 + (number + place) % 5}"
        for place, prefix in enumerate(map(prefix_of, MEMBERS[:4]))
    ]
    return "&".join([step, "party=4", *people])


def twelve_steps():
    return [for_four(number, *each) for number, each in enumerate(STEPS.items())]


def measure(bench):
    steps = twelve_steps()
    plan = Link("vampire/plan", tuple(("step", each) for each in steps))
    page = started(bench, bench.ours)
    runs = in_pyodide(page, TIMED % json.dumps([str(plan), [f"vampire/{each}" for each in steps]]))
    for label, pairs in zip(LABELS, zip(*runs, strict=True), strict=True):
        whole, parts = map(median, zip(*pairs, strict=True))
        yield f"A plan of 12 steps for four, against their sum: {label}", whole, parts, "ms"
    page.context.close()
