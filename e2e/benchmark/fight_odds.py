"""The odds of a whole fight: on CPython uncached, and a tap while they are worked out."""

import gc
from functools import lru_cache
from statistics import median
from time import process_time

from dramatics.solve import solve
from e2e.benchmark.response import DRIVE, started
from e2e.benchmark.runs import alternate
from e2e.benchmark.visits import slow_down
from e2e.hosting import move_to
from e2e.released import LATEST
from tests.fights import four_a_side, largest_fights

ATTACK = "vampire/attack?weapon=sword&strength=3&dexterity=3&melee=3&opp_stamina=3"
_CACHED = type(lru_cache(len))


def uncached(link, runs):
    """Milliseconds, with every cache of odds emptied before each run."""
    solve(link)  # loads its modules
    caches = [
        each
        for each in gc.get_objects()
        if isinstance(each, _CACHED)
        and each.__module__.startswith("dramatics")
        and each.__name__ != "game_of"
    ]
    times = []
    for _ in range(runs):
        for cache in caches:
            cache.cache_clear()
        start = process_time()
        solve(link).values()
        times.append(1000 * (process_time() - start))
    return median(times)


def _changes(bench, host, link):
    page = started(bench, host)
    move_to(page, link)
    slow_down(page)
    times = page.evaluate(DRIVE, [[""], 7, 300])["inputs"]
    page.context.close()
    return median(times)


def measure(bench):
    attack = uncached(ATTACK, 51)
    for edition in ("v20", "revised"):
        fight = uncached(four_a_side(edition), 7)
        yield f"Four a side for five rounds, against one attack: {edition}", fight, attack, "ms"
    sixteen = largest_fights()["Vampire, 7 boxes each"].replace("rounds=20", "rounds=3")
    both = alternate(
        bench.runs, lambda host, _: _changes(bench, host, sixteen), (bench.ours, bench.release)
    )
    label = f"A change to the odds of sixteen, while they are worked out, against {LATEST}"
    yield label, *both, "ms"


def measure_largest(_):
    attack = uncached(ATTACK, 51) / 1000
    for name, link in largest_fights().items():
        yield (
            f"The largest fight, against one attack: {name}",
            uncached(link, 1) / 1000,
            attack,
            "s",
        )
