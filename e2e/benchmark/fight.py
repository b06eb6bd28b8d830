"""A tap in a fight of sixteen, against a change of input in the last release."""

from statistics import median

from dramatics.chronicle import characters
from dramatics.chronicle.fights import link_to
from dramatics.fight import keeping, lineup, rounds
from dramatics.journal.host import Host
from dramatics.pages import new_app
from dramatics.vampire.extras import EXTRAS
from e2e.benchmark.response import DRIVE, PATHS, p95, started
from e2e.benchmark.visits import slow_down
from e2e.hosting import PHONE, wait_ready
from e2e.player import store_on
from e2e.released import LATEST

TURNS, TAPS_A_TURN, CALCULATORS_A_TURN = 5, 16, 5
WEAPONS = ("sword", "heavy-pistol", "club", "shotgun")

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
    journal, neonate = app.journal, EXTRAS[-1]
    armed = [neonate._replace(weapons=(each,), in_hand=each) for each in WEAPONS * 2]
    characters.add(
        journal, [e._replace(id=f"k{n}", name=f"Kindred {n}") for n, e in enumerate(armed)]
    )
    key = lineup.create(journal, "vampire").id
    for extra, weapon in zip(EXTRAS[-2:], WEAPONS[-2:], strict=True):
        fight = keeping.find(journal, key)
        lineup.join(journal, fight, lineup.copies(journal, fight, extra, 4), "foes", weapon=weapon)
    rounds.begin(journal, keeping.find(journal, key), app.host.d10)
    assert len(keeping.find(journal, key).standing) == 16
    return app, link_to(key)


def _throttled(page, script, argument):
    page.bring_to_front()
    session = slow_down(page)
    times = page.evaluate(script, argument)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    page.wait_for_timeout(1500)  # for odds that are still being worked out
    return times


def measure(bench):
    app, link = sixteen()
    ours = bench.browser.new_context(service_workers="block", **PHONE).new_page()
    store_on(ours, app)
    ours.goto(bench.ours.url + link)
    wait_ready(ours)
    taps, changes = [], []
    theirs = started(bench, bench.latest)
    paths = [path for path in PATHS if (bench.latest.site / path).is_dir()][::2]
    for turn in range(TURNS):  # by turns, so that a slow minute is slow for both
        taps += _throttled(ours, TAP, TAPS_A_TURN)
        some = paths[turn::TURNS][:CALCULATORS_A_TURN]
        changes += _throttled(theirs, DRIVE, [some, 3, 100])["inputs"]
    theirs.context.close()
    ours.context.close()
    label = f"A tap in a fight of sixteen, against a change of input in {LATEST}"
    yield f"{label}, median", median(taps), median(changes), "ms"
    yield f"{label}, 95th percentile", p95(taps), p95(changes), "ms"
