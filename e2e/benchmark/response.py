"""How quickly a running app responds, and whether it stays that way."""

from statistics import median

from dramatics import catalog
from e2e.benchmark.runs import alternate, p95
from e2e.benchmark.visits import slow_down
from e2e.hosting import PHONE, in_pyodide, wait_ready
from e2e.released import LATEST

PATHS = [f"{calculator.path}/" for calculator in catalog.with_plans()]
TURN = 6  # calculators in a run
# The page rehearses only the first two, as most that a user might open are not rehearsed.
FIRSTS = ("jumping", "climbing", "lifting", "sneaking", "throwing", "attack")
NO_REHEARSAL = """
document.addEventListener("dramatics:rehearse", (event) => event.stopImmediatePropagation(), true);
"""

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
    const box = document.querySelector("#ours .field:not([hidden]) [data-most]")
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


def started(bench, host, script=""):
    context = bench.browser.new_context(service_workers="block", **PHONE)
    page = context.new_page()
    page.add_init_script(script)
    page.goto(host.url)
    wait_ready(page)
    page.wait_for_timeout(2000)
    return page


def drive_slowly(page, script, argument):
    """Run a script in the page with the slowdown on, and return its result."""
    page.bring_to_front()
    session = slow_down(page)
    result = page.evaluate(script, argument)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return result


def timing_rows(label, ours, theirs):
    """Yield the rows of a median and a 95th percentile, from each side's lists of times by run."""
    label = f"{label}, against {LATEST}"
    yield f"{label}, median", *([median(run) for run in runs] for runs in (ours, theirs)), "ms"
    pooled = ([time for run in runs for time in run] for runs in (ours, theirs))
    yield f"{label}, 95th percentile", *map(p95, pooled), "ms"


def measure(bench):
    paths = [path for path in PATHS if (bench.release.site / path).is_dir()]
    pages = [started(bench, host) for host in (bench.ours, bench.release)]

    def drive(page, run):
        return drive_slowly(page, DRIVE, [paths[run :: bench.runs][:TURN], 2, 100])

    both = alternate(bench.runs, drive, pages)
    for page in pages:
        page.context.close()
    for key, label in (("inputs", "Changing an input"), ("moves", "Changing calculator")):
        yield from timing_rows(label, *([run[key] for run in runs] for runs in both))


def measure_first(bench):
    """Open each in a page of its own that has stood at home for two seconds, with no snapshot."""

    def open_one(script, run):
        page, path = started(bench, bench.ours, script), f"vampire/{FIRSTS[run % len(FIRSTS)]}/"
        (taken,) = drive_slowly(page, DRIVE, [[path], 0, 100])["moves"]
        assert path in page.url
        page.context.close()
        return taken

    both = alternate(bench.runs, open_one, ("", NO_REHEARSAL))
    yield "The first calculator opened from home, against the same with no rehearsal", *both, "ms"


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
