"""The arithmetic itself, in Pyodide, with no slowdown."""

import json
from pathlib import Path

import icepool

import dramatics
from dramatics import catalog
from e2e.benchmark.response import started
from e2e.hosting import in_pyodide
from tests.extremes import heaviest_links, heaviest_party_links

# icepool is asked only for the successes, to 1e-9, by whichever route is quickest for it.
AGAINST_ICEPOOL = """
import json, sys, time
sys.path.insert(0, "/bench")
from icepool import Die
from dramatics.nova import roll as nova
from dramatics.vampire import roll as vampire

def exploding(faces):
    die = Die([*faces, 1])
    for _ in range(9):
        die = Die([*faces, die + 1])
    return die

KINDS = {
    "Vampire, plain": (lambda n: vampire.Roll(n, 6), lambda: Die({-1: 1, 0: 4, 1: 5})),
    "Vampire, exploding": (
        lambda n: vampire.Roll(n, 6, vampire.Rules("reroll", extra_ones_count=True)),
        lambda: exploding([-1, 0, 0, 0, 0, 1, 1, 1, 1]),
    ),
    "Nova, 10-again": (lambda n: nova.Roll(n), lambda: exploding([0] * 7 + [1, 1])),
}

def doubled(die, n):
    if n == 1:
        return die
    half = doubled(die, n // 2)
    return half + half + die if n % 2 else half + half

ROUTES = (lambda die, n: n @ die, doubled, lambda die, n: die.pool(n).sum())

def timed(work, repeats):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        for n in [*range(5, 41, 5)] * repeats:
            work(n)
        times.append((time.perf_counter() - start) * 1000 / repeats)
        if times[-1] > 1000:
            break
    return min(times)

def ours(roll):
    vampire._odds.cache_clear()
    nova._odds.cache_clear()
    return roll.odds()

json.dumps({
    kind: [
        timed(lambda n: ours(roll(n)), 20),
        min(timed(lambda n: route(die(), n).probabilities(), 1) for route in ROUTES),
    ]
    for kind, (roll, die) in KINDS.items()
})
"""

# The whole response: the answer, what would help, and the page's markup.
HEAVIEST = """
import json, time
from dramatics.browser.handlers import app
times = {}
for link in %s:
    start = time.perf_counter()
    app.open(link)
    app.view()
    app.screen.later()
    times[link] = time.perf_counter() - start
json.dumps(times)
"""


def measure(bench):
    files = {
        f"/bench/{file.relative_to(package.parent).as_posix()}": file.read_text("utf-8")
        for package in (Path(icepool.__file__).parent, Path(dramatics.__file__).parent)
        for file in package.rglob("*.py")
    }
    page = started(bench, bench.stock)
    for kind, (ours, theirs) in in_pyodide(page, AGAINST_ICEPOOL, files).items():
        yield f"Odds for 5, 10 … 40 dice, against icepool: {kind}", ours, theirs, "ms"
    page.context.close()


def measure_heaviest(bench):
    page = started(bench, bench.ours)
    slowest = {}
    for calculator in catalog.with_plans():
        times = in_pyodide(
            page, HEAVIEST % json.dumps([calculator.path, *heaviest_links(calculator)])
        )
        slowest[calculator.path] = max(times.values()), times[calculator.path]
    for path in sorted(slowest, key=slowest.get, reverse=True)[:4]:
        yield f"Heaviest input, against the default: {path}", *slowest[path], "s"
    yield from _heaviest_parties(page)
    page.context.close()


def _heaviest_parties(page):
    """Twice the time for twice the party is linear growth."""
    slowest = []
    for calculator in catalog.with_plans():
        # Every seventh, since parties are slow and 7 is out of step with how the links vary.
        if links := heaviest_party_links(calculator)[::7]:
            times = in_pyodide(page, HEAVIEST % json.dumps(links))
            link = max(times, key=times.get)
            slowest.append((times[link], calculator.path, link))
    for eight, path, link in sorted(slowest, reverse=True)[:4]:
        half = link.replace("party=8", "party=4")
        four = in_pyodide(page, HEAVIEST % json.dumps([half]))[half]
        yield f"Heaviest party of eight, against four of them: {path}", eight, four, "s"
