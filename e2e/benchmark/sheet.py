"""The sheet for play: a tap on a trait, and opening a very full one."""

from statistics import median

from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app
from e2e.benchmark.response import DRIVE, PATHS, TURN, drive_slowly, started, timing_rows
from e2e.benchmark.runs import alternate
from e2e.hosting import PHONE, wait_ready
from e2e.player import store_on
from tests.sheets.marcus import add_the_elder

ADDRESS = "characters/?id=elder"
PAIRS = [("dexterity", "brawl"), ("wits", "alertness"), ("manipulation", "subterfuge")]

# As in DRIVE, each step is timed from the event to the end of the frame that shows it.
PLAY = """async ([address, pairs]) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = done;
    channel.port2.postMessage(0);
  }));
  async function timed(element) {
    await new Promise((done) => setTimeout(done, 100));
    const start = performance.now();
    element.click();
    await frame();
    return performance.now() - start;
  }
  async function open(path) {
    const link = Object.assign(document.createElement("a"), { href: dramatics.root + path });
    document.body.append(link);
    const taken = await timed(link);
    link.remove();
    return taken;
  }
  const openings = [], taps = [];
  for (const pair of pairs) {
    await open("log/");
    openings.push(await open(address));
    for (const trait of pair) {
      taps.push(await timed(document.querySelector(`[data-do=trait][data-with=${trait}]`)));
    }
    if (!document.querySelector("#answer [data-key=chance]")) throw Error("No odds are shown.");
  }
  return { openings, taps };
}"""


def _with_the_elder(bench):
    app = new_app(Host(), "/")
    add_the_elder(app.journal)
    page = bench.browser.new_context(service_workers="block", **PHONE).new_page()
    store_on(page, app)
    page.goto(bench.ours.url)
    wait_ready(page)
    page.wait_for_timeout(2000)
    return page


def measure(bench):
    paths = [path for path in PATHS if (bench.release.site / path).is_dir()]
    sheet, ours, theirs = pages = [
        _with_the_elder(bench),
        *(started(bench, host) for host in (bench.ours, bench.release)),
    ]

    def drive(page, run):
        if page is sheet:
            return drive_slowly(page, PLAY, [ADDRESS, PAIRS * (TURN // len(PAIRS))])
        return drive_slowly(page, DRIVE, [paths[run :: bench.runs][:TURN], 2, 100])

    runs = dict(zip(pages, alternate(bench.runs, drive, pages), strict=True))
    for page in pages:
        page.context.close()

    def times(page, key):
        return [run[key] for run in runs[page]]

    opening = "Opening a sheet with 60 traits, 20 powers and long notes"
    yield from timing_rows(
        "A tap on a trait, beside an input", times(sheet, "taps"), times(theirs, "inputs")
    )
    yield from timing_rows(
        f"{opening}, beside changing calculator", times(sheet, "openings"), times(theirs, "moves")
    )
    medians = (
        [median(run) for run in runs] for runs in (times(sheet, "openings"), times(ours, "moves"))
    )
    yield f"{opening}, against changing calculator in this build, median", *medians, "ms"
