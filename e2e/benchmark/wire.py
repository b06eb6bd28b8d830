"""Joining on a slow network, and six phones unlocking, in the whole app against stand-in relays."""

import time
from contextlib import ExitStack

from e2e import seating
from e2e.bare import size_of
from e2e.benchmark import table
from e2e.hosting import wait_ready
from e2e.phones import Phones
from e2e.player import PARTY, at_the_table
from e2e.stand_in import Downlink, StandIn

EVENTS = 520
BITS_A_SECOND = 1_000_000
LIMITS = {
    "10 queries a minute on a connection": {"queries_a_minute": 10},
    "240 messages a minute from the room": {"messages_a_minute": 240},
}
UNLOCK = """() => {
  const started = Date.now();
  document.dispatchEvent(new Event("visibilitychange"));
  window.unlocked = new Promise((done) => {
    const live = () => document.documentElement.dataset.table === "live";
    const check = () => (live() ? done([started, Date.now()]) : setTimeout(check, 10));
    setTimeout(check);
  });
}"""


def _joining(bench, stack):
    """From the tap on Join until the party is on show. Four relays share the one slow link."""
    relays = [stack.enter_context(StandIn()) for _ in range(4)]
    link = table.long_table(bench, relays, EVENTS)
    events, times = dict(relays[0].events), []
    needed = size_of(events.values()) * 8 / BITS_A_SECOND
    for _ in range(min(bench.runs, 3)):
        downlink = Downlink(BITS_A_SECOND)
        for relay in relays:
            relay.events, relay.downlink = dict(events), downlink
        phones = Phones(bench.browser, bench.ours)
        page = phones.blank()
        page.add_init_script(table.CLOCKS)
        page.goto(link)
        wait_ready(page)
        times.append(page.evaluate(table.JOIN) / 1e3)
        assert len(seating.seen(page)["rolls"]) >= EVENTS // 3
        phones.close()
    yield f"Joining {len(events)} events at 1 Mbit/s, against its bytes", times, needed, "s"


def _unlocking(bench, stack):
    """From the first phone's unlock until the last is live, twice running."""
    relays = {words: stack.enter_context(StandIn(**limit)) for words, limit in LIMITS.items()}
    for words, relay in relays.items():
        phones = Phones(bench.browser, bench.ours)
        room = [at_the_table(phones, *PARTY), *(phones.blank() for _ in range(5))]
        link = seating.open_table(room[0], relay)
        for page in room[1:]:
            seating.join(page, link)
        for sockets in ("live", "dead"):
            times = []
            for _ in range(2):
                time.sleep(2)
                if sockets == "dead":
                    relay.leave_sockets_dead()
                for page in room:
                    page.evaluate(UNLOCK)
                spans = [page.evaluate("unlocked") for page in room]
                times.append((max(span[1] for span in spans) - spans[0][0]) / 1e3)
            yield f"Six phones unlock with {sockets} sockets, at {words}", times, 0, "s"
        phones.close()


def measure(bench):
    with ExitStack() as stack:
        yield from _joining(bench, stack)
        yield from _unlocking(bench, stack)
