"""First and return visits, on a slow phone."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from e2e.benchmark.runs import alternate
from e2e.hosting import PHONE, chromium_path, wait_offline_copy, wait_ready, wait_snapshot
from e2e.released import LATEST

LINK = "vampire/jumping/?strength=3&athletics=2&running=1&gap=12"
SLOWDOWN = 4
SCALES = {"s": 1e3, "MB": 1e6}
ROWS = (  # a label, which visit, which of its figures, and the unit
    ("A shared link’s answer is readable", "first", "sent", "s"),
    ("First visit, until the form is usable", "first", "form", "s"),
    ("First visit, until the engine is ready", "first", "answer", "s"),
    ("Return visit, with the snapshot", "return", "answer", "s"),
    ("Return visit, without", "plain", "answer", "s"),
    ("Sent on a first visit, offline copy included", "first", "bytes", "MB"),
    ("Longest freeze, first visit", "first", "freeze", "s"),
    ("Longest freeze, return visit", "return", "freeze", "s"),
)
NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 9e6 / 8,
}

# Notes the times inside the page, so that nothing polls it while it starts.
WATCH = """
window.freeze = 0;
// By a heartbeat, because the long-task API misses work that follows from compiling wasm.
let beat = performance.now();
setInterval(() => {
  freeze = Math.max(freeze, performance.now() - beat);
  beat = performance.now();
}, 50);
window.answered = new Promise((done) => new MutationObserver(() => {
  if (document.documentElement.dataset.engine === "ready") {
    requestAnimationFrame(() => setTimeout(() => done(performance.now())));
  }
}).observe(document, { subtree: true, attributeFilter: ["data-engine"] }));
// The end of the first frame in which the sender's answer has words and can be seen.
(function look() {
  const sent = document.querySelector("[data-sent]");
  if (sent && sent.textContent.trim() && sent.checkVisibility({ visibilityProperty: true })) {
    setTimeout(() => (window.sentAt = performance.now()));
  } else if (location.hash && document.documentElement?.dataset.engine !== "ready") {
    requestAnimationFrame(look);
  }
})();
"""
LITTLE_MEMORY = "Object.defineProperty(navigator, 'deviceMemory', { value: 1 });"
TIMES = """async () => {
  const answer = await answered;
  await new Promise((done) => setTimeout(done, 300));
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  const [load] = performance.getEntriesByType("navigation");
  const painted = (time) => time && Math.max(paint.startTime, time);
  const form = painted(load.domContentLoadedEventEnd);
  return { answer, freeze, form, sent: painted(window.sentAt) };
}"""


def slow_down(page, rate=SLOWDOWN):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return session


def _shared_link():
    """The link as Share gives it, with the sender's answer in its fragment."""
    command = [sys.executable, "-m", "dramatics", "calc", LINK, "--json"]
    answer = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return f"{LINK}#{answer['share'].partition('#')[2]}"


def visit(bench, host, profile, link="", *, snapshot=True):
    """In a browser started afresh, so that only what is on disk helps a return visit."""
    context = bench.playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), **PHONE
    )
    page = context.new_page()
    page.add_init_script(WATCH if snapshot else WATCH + LITTLE_MEMORY)
    page.wait_for_timeout(1000)
    session = slow_down(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", NETWORK)
    host.sent.clear()
    page.goto(host.url + link)
    times = page.evaluate(TIMES)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    wait_ready(page)
    if link:
        assert page.locator("[data-key=chance]").first.inner_text() == "53%"
        wait_offline_copy(page)
        wait_snapshot(page)
    context.close()
    return times | {"bytes": sum(size for _, size in host.sent)}


def _visits(bench, host, link):
    """Make a first visit, and then each kind of return to what it left on disk."""
    with TemporaryDirectory() as scratch:
        profile, copy = Path(scratch, "profile"), Path(scratch, "copy")
        first = visit(bench, host, profile, link)
        if host is bench.stock:  # it has no snapshot, and shows nothing before Python does
            back = visit(bench, host, profile)
            first |= {"sent": first["answer"], "form": first["answer"]}
            return {"first": first, "return": back, "plain": back}
        assert first["sent"], "The shared link’s answer never showed in [data-sent]."
        shutil.copytree(profile, copy, symlinks=True)
        back = visit(bench, host, profile, link)
        plain = visit(bench, host, copy, link, snapshot=False)
        return {"first": first, "return": back, "plain": plain}


def _compare(bench, baseline, its_name):
    link = _shared_link()
    both = alternate(
        bench.runs,
        lambda host, _: _visits(bench, host, "" if host is bench.stock else link),
        (bench.ours, baseline),
    )
    for label, kind, figure, unit in ROWS:
        ours, theirs = ([run[kind][figure] / SCALES[unit] for run in runs] for runs in both)
        yield f"{label}, against {its_name}", ours, theirs, unit


def measure(bench):
    return _compare(bench, bench.release, LATEST)


def measure_stock(bench):
    return _compare(bench, bench.stock, "the stock page")
