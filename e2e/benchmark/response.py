"""How quickly a running app responds, and whether it stays that way."""

from itertools import cycle, islice
from statistics import median, quantiles

from dramatics import catalog
from e2e.benchmark.visits import slow_down
from e2e.hosting import PHONE, in_pyodide, wait_ready
from e2e.released import LATEST

PATHS = [f"{calculator.path}/" for calculator in catalog.with_plans()]
TURN = 4  # calculators
# The page rehearses only the first two, as most that a user might open are not rehearsed.
FIRSTS = ("jumping", "climbing", "lifting", "sneaking", "throwing", "attack")

# Each step is timed from the event to the end of the frame that shows it.
DRIVE = """async ([paths, changes, wait]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  }));
  async function timed(step) {
    if (!wait) return step();
    await new Promise((done) => setTimeout(done, wait));
    const start = performance.now();
    step();
    await frame();
    return performance.now() - start;
  }
  const moves = [], inputs = [];
  for (const path of paths) {
    if (path) moves.push(await timed(() => {
      const link = Object.assign(document.createElement("a"), { href: dramatics.root + path });
      link.dataset.carry = "all";
      document.body.append(link);
      link.click();
      link.remove();
    }));
    const box = document.querySelector("#ours .field:not([hidden]) [data-most], [name=word]")
      || document.querySelector("#ours .field:not([hidden]) [type=text]");
    for (let i = 0; box && i < changes; i++) {
      inputs.push(await timed(() => {
        box.value = 4 + Math.floor(i % 7);
        box.dispatchEvent(new Event("input", { bubbles: true }));
      }));
    }
    await frame();
  }
  return { moves, inputs };
}"""


def started(bench, host):
    context = bench.browser.new_context(service_workers="block", **PHONE)
    page = context.new_page()
    page.goto(host.url)
    wait_ready(page)
    page.wait_for_timeout(2000)
    return page


def _in_turns(pages, paths, changes):
    """Each page's times. They take turns, so that a slow minute is slow for all of them."""
    times = [{"moves": [], "inputs": []} for _ in pages]
    for start in range(0, len(paths), TURN):
        for page, its in zip(pages, times, strict=True):
            session = slow_down(page)
            for key, new in page.evaluate(
                DRIVE, [paths[start : start + TURN], changes, 100]
            ).items():
                its[key] += new
            session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
            session.detach()
    for page in pages:
        page.context.close()
    return times


def p95(times):
    return quantiles(times, n=20)[-1]


def measure(bench):
    paths = [path for path in PATHS if (bench.released.site / path).is_dir()]
    hosts = bench.ours, bench.latest, bench.released
    times = _in_turns([started(bench, host) for host in hosts], paths, 2)
    for key, label in (("inputs", "Changing an input"), ("moves", "Changing calculator")):
        for name, figure in (("median", median), ("95th percentile", p95)):
            ours, latest, first = (figure(each[key]) for each in times)
            yield f"{label}, against {LATEST}, {name}", ours, latest, "ms", first


def _first_opened(bench, host, path):
    page = started(bench, host)
    slow_down(page)
    (taken,) = page.evaluate(DRIVE, [[path], 0, 100])["moves"]
    assert path in page.url
    page.context.close()
    return taken


def measure_first(bench):
    """Each in a page of its own that has stood idle at home for two seconds, with no snapshot."""
    paths = [f"vampire/{feat}/" for feat in islice(cycle(FIRSTS), 2 * bench.runs)]
    pairs = [[_first_opened(bench, host, p) for host in (bench.ours, bench.latest)] for p in paths]
    label = f"The first calculator opened from home, against {LATEST}, median"
    yield label, *map(median, zip(*pairs, strict=True)), "ms"


def measure_memory(bench):
    page = started(bench, bench.ours)
    session = page.context.new_cdp_session(page)
    paths = [path for path in PATHS if "starting-car" not in path]

    def used():
        code = "import gc, pyodide_js; gc.collect(); str(pyodide_js._module.HEAP8.length)"
        python = in_pyodide(page, code)
        session.send("HeapProfiler.collectGarbage")
        return (python + session.send("Runtime.getHeapUsage")["usedSize"]) / 1e6

    page.evaluate(DRIVE, [paths[::5][:10], 10, 0])
    early = used()
    page.evaluate(DRIVE, [(paths * 4)[:190], 10, 0])
    yield "Memory after 2,000 changes and 200 moves, against after 100", used(), early, "MB"
    page.context.close()
