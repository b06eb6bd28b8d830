"""A live table on loopback: how soon a tap shows on another phone, and how long joining takes."""

from pathlib import Path
from tempfile import TemporaryDirectory

from nostr_sdk import Keys

from dramatics.chronicle.characters import CHARACTERS
from dramatics.site.runtime import bundle
from e2e import seating
from e2e.benchmark import visits
from e2e.benchmark.runs import p95
from e2e.hosting import move_to, wait_ready
from e2e.phones import Phones
from e2e.player import PARTY, at_the_table, tap
from e2e.relays import SdkRelay
from tests.live_table.room import Room

TAPS = 40
UNLIMITED = 10**6
# Times that two pages can compare, each to the end of the frame that shows it.
CLOCKS = """
window.now = () => performance.timeOrigin + performance.now();
window.frame = () => new Promise((done) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => done(now());
  channel.port2.postMessage(0);
}));
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      if (data.startsWith('["EVENT"')) window.received ??= now();
    });
  }
  send(data) {
    if (data.startsWith('["EVENT"')) window.sent ??= now();
    super.send(data);
  }
};
"""
ROLL = """async () => {
  window.sent = null;
  const tapped = now();
  document.querySelector("[data-do=roll]").click();
  return [tapped, await frame()];
}"""
WATCH = """() => {
  window.received = null;
  window.painted = new Promise((done, fail) => {
    setTimeout(fail, 30000, new Error("The roll never showed"));
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver((_, observer) => {
      observer.disconnect();
      frame().then(done);
    }).observe(document.getElementById("app"), changes);
  });
}"""
JOIN = """async () => {
  const started = now();
  document.querySelector("[data-do=join]").click();
  while (!document.querySelector("[data-table=live] [data-do=pick]")) {
    if (now() - started > 300000) throw new Error("It never caught up");
    await new Promise((done) => setTimeout(done, 20));
  }
  return (await frame()) - started;
}"""


def _taps(page, other=None):
    move_to(page, "vampire/jumping/?gap=2")
    page.wait_for_selector("[data-do=roll]")
    for _ in range(TAPS):
        page.wait_for_timeout(450)  # past the guard against double taps
        if other:
            other.evaluate(WATCH)
        tapped, painted = page.evaluate(ROLL)
        if other:
            painted = other.evaluate("painted")
            painted -= other.evaluate("received") - page.evaluate("sent")
        yield painted - tapped


def _tap_to_paint(bench, relay):
    phones = Phones(bench.browser, bench.ours)
    storyteller, player = at_the_table(phones, *PARTY), phones.blank()
    storyteller.evaluate(f"() => {{ {CLOCKS} }}")
    player.add_init_script(CLOCKS)
    session = visits.slow_down(storyteller)
    local = p95(list(_taps(storyteller)))
    seating.join(player, seating.open_table(storyteller, relay))
    seating.take_seat(player, storyteller, "Mira")
    tap(player, "Go to the game", "link")
    sessions = session, visits.slow_down(player)
    label = "A tap’s paint on another phone, less the relay, against its own, 95th percentile"
    yield label, p95(list(_taps(storyteller, player))), local, "ms"
    for each in sessions:
        each.detach()
    phones.close()


def long_table(bench, relays, entries):
    """Fill the first relay, and give the link. One entry in three is a roll."""
    relay = relays[0]
    room = Room(relay.url, lambda secret: Keys.parse(secret).public_key().to_hex()).seat_everyone()
    hands = [(room.storyteller, "m"), (room.mira, "m"), (room.theo, "t"), (room.odile, "o")]
    room.storyteller.play("vampire/jumping/?gap=10", "Mira")
    room.storyteller.press("Roll")
    model = next(room.storyteller.journal.newest('"roll":{'))
    for number in range(entries - 1):
        phone, key = hands[number % len(hands)]
        journal = phone.journal
        if number % 3:
            mark = CHARACTERS.change("mark", key, {"bashing": 1 if number // 12 % 2 else -1})
            journal.change(mark, what="She marks a box.")
        else:
            roll = model.roll | {"id": (roll_id := journal.host.new_id())}
            journal.write(journal.draft(what=model.what, kind="roll", key=roll_id, roll=roll))
    seats = {each.table.seat.me: each.table.seat.for_the_wire() for each in room.phones}
    for phone in room.phones:
        phone.post_all()
    lines = [line for phone in room.phones for line in phone.kept[phone.seat["me"]].own.values()]
    invite = room.storyteller.table.seat.invite
    with TemporaryDirectory() as scratch, bench.browser.new_context() as context:
        bundle(Path(__file__).with_name("sealer.js"), Path(scratch, "sealer.js"))
        page = context.new_page()
        page.goto(f"{bench.ours.url}licences/idb.txt")
        page.add_script_tag(path=Path(scratch, "sealer.js"))
        page.evaluate("(all) => fillRelay(all)", [relay.url, seats, invite.key, lines])
    return invite._replace(relays=[relay.url for relay in relays]).link(bench.ours.url)


def _joining(bench, relay, entries):
    """Both on a slow phone. The relay is on loopback, so only the start has a slow network."""
    link = long_table(bench, [relay], entries)
    phones = Phones(bench.browser, bench.ours)
    page = phones.blank()
    page.add_init_script(visits.WATCH + CLOCKS)
    session = visits.slow_down(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", visits.NETWORK)
    page.goto(link)
    start = page.evaluate("answered")
    wait_ready(page)
    session.send("Network.disable")
    joining = page.evaluate(JOIN)
    assert len(seating.seen(page)["rolls"]) >= entries // 3
    phones.close()
    yield (
        f"Joining a table of {entries:,} entries, against a first start",
        joining / 1e3,
        start / 1e3,
        "s",
    )


def measure(bench):
    with SdkRelay() as relay:
        relay.start(a_minute=UNLIMITED)
        yield from _tap_to_paint(bench, relay)
        yield from _joining(bench, relay, 2_000)


def measure_long(bench):
    with SdkRelay() as relay:
        relay.start(a_minute=UNLIMITED)
        yield from _joining(bench, relay, 20_000)
