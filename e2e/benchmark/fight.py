"""A tap in a fight of sixteen."""

import json
from random import randrange

from dramatics.chronicle import characters
from dramatics.chronicle.fighting import keeping, lineup, rounds
from dramatics.chronicle.fights import link_to
from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app
from dramatics.vampire.extras import EXTRAS
from e2e.benchmark.response import drive_slowly, timing_rows
from e2e.benchmark.runs import alternate
from e2e.hosting import PHONE, in_pyodide, wait_ready
from e2e.player import store_on

TAPS_A_RUN = 8
RUNS_A_FIGHT = 10  # much longer, and there are no longer sixteen in it
WEAPONS = ("sword", "heavy-pistol", "club", "shotgun")
# So that both builds time the same fight: a hit costs more to show than a miss.
SAME_DICE = """
from random import Random
from dramatics.browser.handlers import app
app.host.d10 = lambda dice=Random(%d): dice.randint(1, 10)
"0"
"""

# As a Storyteller would: a target, now and then a choice, and the roll. Timed as a change is.
TAP = """async (taps) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  }));
  const times = [];
  const one = (selector) => document.querySelector(selector);
  for (let n = 0; n < taps; n++) {
    await new Promise((done) => setTimeout(done, 450)); // past the guard against double taps
    const side = one(".friend[aria-current]") ? "foe" : "friend";
    const targets = document.querySelectorAll(`.${side}:not(.out) .fighter`);
    const choices = document.querySelectorAll(".choices button");
    const button = one("#roll:disabled") ? targets[n % targets.length]
      : n % 5 === 1 && choices.length ? choices[n % choices.length] : one("#roll");
    const start = performance.now();
    button.click();
    await frame();
    times.push(performance.now() - start);
    if (one("dialog[open] .close")) one("dialog[open]").click();
  }
  return times;
}"""


def sixteen():
    app = new_app(Host(), "/")
    extras = {extra.name: extra for extra in EXTRAS}
    journal, neonate = app.journal, extras["Neonate"]
    armed = [neonate._replace(weapons=(weapon,), in_hand=weapon) for weapon in WEAPONS * 2]
    characters.add(
        journal, [e._replace(id=f"k{n}", name=f"Kindred {n}") for n, e in enumerate(armed)]
    )
    key = lineup.create(journal, "vampire").id
    for extra, weapon in zip((extras["Ghoul"], neonate), WEAPONS[-2:], strict=True):
        fight = keeping.find(journal, key)
        lineup.join(journal, fight, lineup.copies(journal, fight, extra, 4), "foes", weapon=weapon)
    rounds.begin(journal, keeping.find(journal, key), app.host.d10)
    assert len(keeping.find(journal, key).standing) == 16
    return app, link_to(key)


def _in_format_3(app):
    """Mark its entries as the last release's, which has every change that this fight uses."""
    for rows in app.host.storage.rows.values():
        for key, row in rows.items():
            rows[key] = row._replace(text=json.dumps(json.loads(row.text) | {"v": 3}))


def _tap(page, _):
    times = drive_slowly(page, TAP, TAPS_A_RUN)
    page.wait_for_timeout(1500)  # for odds that are still being worked out
    return times


def _one_fight(bench, runs):
    app, link = sixteen()
    _in_format_3(app)
    pages, dice = [], SAME_DICE % randrange(10**6)
    for host in (bench.ours, bench.release):
        page = bench.browser.new_context(service_workers="block", **PHONE).new_page()
        store_on(page, app)
        page.goto(host.url + link)
        wait_ready(page)
        in_pyodide(page, dice)
        pages.append(page)
    both = alternate(runs, _tap, pages)
    for page in pages:
        page.context.close()
    return both


def measure(bench):
    ours, theirs = [], []
    for done in range(0, bench.runs, RUNS_A_FIGHT):
        more = _one_fight(bench, min(RUNS_A_FIGHT, bench.runs - done))
        ours, theirs = ours + more[0], theirs + more[1]
    yield from timing_rows("A tap in a fight of sixteen", ours, theirs)
