"""First and return visits, on a slow phone."""

from statistics import median
from tempfile import TemporaryDirectory

from e2e.hosting import PHONE, chromium_path, wait_offline_copy, wait_ready, wait_snapshot

LINK = "vampire/jumping/?strength=3&athletics=2&running=1&gap=12"
SLOWDOWN = 4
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
"""
LITTLE_MEMORY = "Object.defineProperty(navigator, 'deviceMemory', { value: 1 });"
TIMES = """async () => {
  const answer = await answered;
  await new Promise((done) => setTimeout(done, 300));
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  const [load] = performance.getEntriesByType("navigation");
  return { answer, freeze, form: Math.max(paint.startTime, load.domContentLoadedEventEnd) };
}"""


def slow_down(page, rate=SLOWDOWN):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return session


def _visit(bench, host, profile, snapshot):
    """In a browser started afresh, so that only what is on disk helps a return visit."""
    context = bench.playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), **PHONE
    )
    page = context.new_page()
    page.add_init_script(WATCH + LITTLE_MEMORY * (not snapshot))
    page.wait_for_timeout(1000)
    session = slow_down(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", NETWORK)
    host.sent.clear()
    page.goto(host.url + LINK * (host is bench.ours))
    times = page.evaluate(TIMES)
    wait_ready(page)
    if host is bench.ours:
        assert page.inner_text("[data-key=chance]") == "53%"
        wait_offline_copy(page)
    if snapshot:
        wait_snapshot(page)
    context.close()
    return times | {"bytes": sum(size for _, size in host.sent)}


def measure(bench):
    seen = {}
    for _ in range(bench.runs):
        for arm, host in (("ours", bench.ours), ("stock", bench.stock), ("plain", bench.ours)):
            with TemporaryDirectory() as profile:
                for visit in ("first", "return"):
                    times = _visit(bench, host, profile, snapshot=arm == "ours")
                    seen.setdefault((arm, visit), []).append(times)

    def both(visit, key, stock_key=None, scale=1000, arm="ours"):
        pairs = ((arm, key), ("stock", stock_key or key))
        return [median(each[key] for each in seen[arm, visit]) / scale for arm, key in pairs]

    yield "First visit, until the link’s answer", *both("first", "answer"), "s"
    yield "Return visit, the same", *both("return", "answer"), "s"
    yield "Return visit with no snapshot", *both("return", "answer", arm="plain"), "s"
    yield "First visit, until the form is usable", *both("first", "form", "answer"), "s"
    yield "Sent on a first visit, offline copy included", *both("first", "bytes", scale=1e6), "MB"
    yield "Longest freeze, first visit", *both("first", "freeze"), "s"
    yield "Longest freeze, return visit", *both("return", "freeze"), "s"
