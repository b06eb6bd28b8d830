"""A chronicle ten times as long as a long one, against none."""

import json
import time
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from dramatics import catalog
from dramatics.chronicle import characters, settings
from dramatics.chronicle.backup.export import export
from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app
from e2e.benchmark.runs import alternate
from e2e.benchmark.visits import LINK, slow_down, visit
from e2e.hosting import PHONE, chromium_path, move_to, wait_ready, wait_snapshot

ENTRIES, CHARACTERS = 20_000, 200
FEATS = {"damage": {"damage": "2"}, "blood": {"heal": "1"}, "hunting": {}, "sneaking": {}}
COUNT = """() => new Promise((done) => {
  indexedDB.open("dramatics:3").onsuccess = ({ target: { result: database } }) => {
    const request = database.transaction("entries").objectStore("entries").count();
    request.onsuccess = () => done(request.result);
  };
})"""
TAP = """async (selector) => {
  await new Promise((done) => setTimeout(done, 450));
  const start = performance.now();
  document.querySelector(selector).click();
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def exported(entries, people):
    """Some real rolls and their wounds, and then the same again under other ids."""
    random = Random(1)
    app = new_app(Host(random=random), "/")
    model = characters.extras(app.journal, "vampire")[3]
    roster = [model._replace(id=f"k{n}", name=f"Kindred {n}") for n in range(people)]
    characters.add(app.journal, roster)
    settings.keep_cast(app.journal, "vampire", ["k0"])
    app.open("")
    for _ in range(100 if entries else 0):
        feat, given = random.choice(list(FEATS.items()))
        who = random.choice(roster[:4] if random.random() < 0.7 else roster)
        app.enter(catalog.at(f"vampire/{feat}"), given, cast={"self": who.id})
        app.act("roll")
        app.act("apply")
    document = json.loads(export(app.device))
    del document["chronicles"][0]["checks"]  # or the entries added here would count as damaged
    made = document["chronicles"][0]["entries"]
    played = [each for each in made if each.get("kind") in ("roll", "cost", "effects")]
    for number in range(entries - len(made)):
        again, entry = divmod(number, len(played))
        text = json.dumps(played[entry])
        roll = played[entry].get("of") or played[entry]["roll"]["id"]
        made.append(
            json.loads(text.replace(roll, f"{roll}{again}")) | {"clock": made[-1]["clock"] + 1}
        )
    return json.dumps(document)


def _launched(bench, profile, address):
    context = bench.playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), **PHONE
    )
    page = context.new_page()
    page.goto(bench.ours.url + address)
    wait_ready(page)
    return page


def _restore(bench, profile, text):
    """Seconds until it is all on disk, with no slowdown."""
    page = _launched(bench, profile, "settings/")
    wait_snapshot(page)
    file = profile.with_suffix(".json")
    file.write_text(text)
    start = time.monotonic()
    page.set_input_files("[name=restore]", file)
    page.locator("#toast", has_text="Restored").wait_for(timeout=120_000)
    assert page.evaluate(COUNT) >= len(json.loads(text)["chronicles"][0]["entries"])
    taken = time.monotonic() - start
    page.context.close()
    return taken


def _taps(pages):
    """Rolling for a character, who pays for it."""
    times = [[] for _ in pages]
    for page in pages:
        move_to(page, "vampire/hunting/")
        page.locator("[data-do=adopt]").dispatch_event("click")
        slow_down(page)
    for _ in range(12):
        for page, its in zip(pages, times, strict=True):
            its.append(page.evaluate(TAP, "#roll"))
    return [median(its[2:]) for its in times]


def measure(bench):
    with TemporaryDirectory() as scratch:
        long, none = profiles = Path(scratch, "long"), Path(scratch, "none")
        page = _launched(bench, none, "")
        wait_snapshot(page)
        page.context.close()
        text = exported(ENTRIES, CHARACTERS)
        yield (
            f"Restoring {ENTRIES:,} entries ({len(text) / 1e6:.0f} MB)",
            _restore(bench, long, text),
            0,
            "s",
        )
        returns = alternate(
            bench.runs,
            lambda profile, _: visit(bench, bench.ours, profile, LINK)["answer"] / 1e3,
            profiles,
        )
        yield "A return visit with them, against none", *returns, "s"
        _restore(bench, none, exported(0, 1))
        pages = [_launched(bench, profile, "") for profile in profiles]
        yield "A roll with them, against one character and no log, median", *_taps(pages), "ms"
        for page in pages:
            page.context.close()
