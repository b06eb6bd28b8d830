"""The table's transport on phones that lock, on slow networks, and with relays that set limits."""

import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from dramatics.site.relay import running_relay
from e2e.bare import KEY, BarePhone, bare_host, evening, seat_of, size_of
from e2e.phones import Phones
from e2e.relays import PythonRelay, SdkRelay
from e2e.stand_in import Downlink, StandIn

pytestmark = pytest.mark.xdist_group("the wire")

# Ways in which IndexedDB fails. Each also cuts the connections, as Safari does in the background.
STORAGE = """
const [{ open }, { transaction }, opened] = [IDBFactory.prototype, IDBDatabase.prototype, []];
const broken = () => sessionStorage.broken;
IDBFactory.prototype.open = function (...details) {
  if (broken() === "blocked") throw new DOMException("No", "SecurityError");
  if (broken() === "silent") return silent();
  const request = open.apply(this, details);
  request.addEventListener("success", () => opened.push(request.result));
  return request;
};
const silent = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);
IDBDatabase.prototype.transaction = function (...details) {
  const made = transaction.apply(this, details);
  if (broken() === "full") queueMicrotask(() => made.abort());
  return made;
};
window.breakStorage = (how) => {
  sessionStorage.broken = how;
  opened.splice(0).forEach((database) => database.close());
};
"""
# As WebKit's: granted only during a tap, and let go when the page is hidden.
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
  if (!window.event?.isTrusted || window.lowBattery) throw new DOMException("", "NotAllowedError");
  const lock = Object.assign(new EventTarget(), { released: false });
  lock.release = async () => (lock.released = true) && lock.dispatchEvent(new Event("release"));
  locks.push(lock);
  return lock;
};
"""


@pytest.fixture(scope="module")
def bare():
    with bare_host() as server:
        yield server


@pytest.fixture(scope="module")
def past(browser, bare):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(bare.url)
        return evening(page, 520)


@pytest.fixture
def relay():
    with ExitStack() as stack:
        yield lambda *events, **behaviour: stack.enter_context(StandIn(*events, **behaviour))


@pytest.fixture
def phone(browser, bare):
    phones = Phones(browser, bare)

    def seated(*relays, script="", **seat):
        page = phones.blank()
        page.add_init_script(script)
        page.goto(bare.url)
        return BarePhone(page, seat_of(len(phones.contexts), relays, **seat))

    yield seated
    phones.close()


def quiet(*relays):
    """Wait until nothing more is said to them."""
    before = None
    while before != (before := [len(relay.heard) for relay in relays]):
        time.sleep(0.4)


def stored(phone):
    return phone.page.evaluate(
        """async () => {
            const [{ name }] = await indexedDB.databases();
            const result = (ask) => new Promise((done) => (ask.onsuccess = () => done(ask.result)));
            const database = await result(indexedDB.open(name));
            return result(database.transaction("events").objectStore("events").count());
        }"""
    )


def claims_to_be_live(status):
    states = [state for _, state, _ in status["relays"]]
    return "live" in states and "reading" not in states


def test_newcomers_and_sleepers_get_the_newest_letters_from_the_relay_of_serve(phone, tmp_path):
    with running_relay(tmp_path) as port:
        served = SimpleNamespace(url=f"ws://127.0.0.1:{port}")
        authors, sleeper = [phone(served) for _ in range(3)], phone(served).live()
        sent = set()
        for number in range(36):
            if number == len(authors):
                sleeper.gets("e2").page.context.set_offline(True)
            authors[number % len(authors)].post(key := f"e{number}").gets(key).live()
            sent.add(key)
        sleeper.page.context.set_offline(False)
        for late in (sleeper, phone(served)):
            late.until(lambda late=late: late.letters.keys() == sent)


# Storage.


def test_a_connection_to_storage_that_is_cut_is_opened_again(relay, phone):
    one = relay()
    hers, other = phone(one, script=STORAGE).post("before").live(), phone(one)
    hers.page.evaluate("breakStorage('cut')")
    other.post("theirs")
    hers.gets("theirs").post("after")
    assert other.gets("after").letters == {"before": 1, "theirs": 1, "after": 2}
    hers.until(lambda: stored(hers) == 3)


@pytest.mark.parametrize("fault", ["full", "blocked", "silent"])
def test_storage_that_fails_stops_nothing_and_no_number_is_used_twice(relay, phone, fault):
    one = relay()
    hers, other = phone(one, script=STORAGE).post("before").live(), phone(one)
    hers.page.evaluate("breakStorage", fault)
    other.post("theirs")
    hers.gets("theirs").post("during").page.evaluate("wire.claim('a message')")
    other.gets("during")
    hers.until(lambda: hers.page.evaluate("told.claimed") == ["a message"])

    one.refusal = lambda kind, event: kind == "EVENT" and ["OK", event["id"], False, "later"]
    hers.post("unsent").page.evaluate("breakStorage('')")
    hers.reload().post("after")
    one.refusal = lambda *_: None
    wanted = {"before": 1, "theirs": 1, "during": 2, "unsent": 3, "after": 4}
    assert other.gets("after").letters == hers.gets("theirs").letters == wanted
    assert hers.page.evaluate("localStorage.length") == 0


def test_a_phone_whose_storage_will_not_open_learns_its_numbers_from_a_relay(relay, phone):
    one = relay()
    hers, other = phone(one, script=STORAGE).post("before").live(), phone(one).post("theirs")
    hers.page.evaluate("breakStorage('blocked')")
    hers.reload().post("after")
    assert other.gets("after").letters == hers.letters == {"before": 1, "theirs": 1, "after": 2}
    assert all(status["letters"] for status in hers.statuses if status["known"])


# Catching up.


def test_joining_on_a_slow_network_fetches_the_history_once_and_shows_progress(relay, phone, past):
    downlink = Downlink(2_000_000)
    relays = [relay(past, downlink=downlink, queries_a_minute=10) for _ in range(4)]
    hers = phone(*relays).live()
    quiet(*relays)
    assert len(hers.letters) == 520
    assert sum(each.bytes_sent for each in relays) < 1.25 * size_of(past)
    assert [(each.count("EVENT"), each.limited) for each in relays] == [(0, 0)] * 4
    assert {status["letters"] for status in hers.statuses if claims_to_be_live(status)} == {520}
    progress = [status["progress"] for status in hers.statuses if status["progress"]]
    assert progress == sorted(progress)
    assert len({done for done, total in progress if total == 520}) >= 3


def test_what_came_before_a_relay_stalled_is_kept_across_a_reload(relay, phone, past):
    one = relay(past, stalls_after=size_of(past) // 2)
    hers = phone(one)
    hers.until(lambda: one.bytes_sent >= one.stalls_after and stored(hers) > 240)
    assert not any(map(claims_to_be_live, hers.statuses))
    one.stalls_after = float("inf")
    assert len(hers.reload().live().letters) == 520
    assert one.bytes_sent < 1.25 * size_of(past)


def test_another_relay_takes_over_from_one_that_stalls(relay, phone, past):
    stalling, sound = relay(past, stalls_after=size_of(past) // 2), relay(past)
    sound.answering.clear()
    hers = phone(stalling, sound)
    hers.until(lambda: stalling.bytes_sent >= stalling.stalls_after)
    sound.answering.set()
    hers.until(lambda: len(hers.letters) == 520)
    assert sound.bytes_sent < 0.7 * size_of(past)


def test_live_means_all_that_any_relay_holds_and_each_gets_what_it_lacks(relay, phone, past):
    events = past[:90]
    holed, behind = relay(events[:20] + events[50:], page=7), relay(events[:70])
    behind.answering.clear()
    hers = phone(holed, behind)
    hers.until(lambda: hers.states[:1] == ["live"])
    behind.answering.set()
    hers.until(lambda: len(holed.events) == len(behind.events) == 90)
    assert {status["letters"] for status in hers.statuses if claims_to_be_live(status)} == {90}
    assert (holed.count("EVENT"), behind.count("EVENT")) == (30, 20)


def test_a_relay_that_has_dropped_its_oldest_events_gets_them_again(relay, phone, past):
    one = relay(past[:60])
    hers = phone(one).live()
    one.events = {event["id"]: event for event in past[20:60]}
    hers.unlock().until(lambda: len(one.events) == 60)
    assert one.count("EVENT") == 20


def test_joining_while_a_relay_is_filled_again_in_any_order_misses_nothing(relay, phone, past):
    events = past[:42]
    last_door = events[5]
    one = relay([event for event in events if event is not last_door])
    hers = phone(one).live()
    one.publish(last_door)
    hers.until(lambda: len(hers.letters) == 42)


def test_an_old_event_that_comes_during_a_query_is_not_taken_for_her_newest(relay, phone, past):
    between = past[:42][7:37:6]  # the second author's, but for her first and her last

    def refill(filters):
        if len(filters) > 1:
            one.publish(between[2])

    one = relay([e for e in past[:42] if e not in between], one_limit=True, meanwhile=refill)
    hers = phone(one).live()
    for event in between:
        one.publish(event)
    hers.until(lambda: len(hers.letters) == 42)


def test_history_under_an_older_key_is_not_fetched_again_when_the_key_comes(relay, phone):
    newer, maker = "cc" * 32, phone()
    events = evening(maker.page, 120, key_of=lambda at: newer if at >= 100 else KEY)
    one = relay(events)
    hers = phone(one, keys=[newer]).live()
    assert len(hers.letters) == 20
    hers.page.evaluate("sit", hers.seat | {"keys": [newer, KEY]})
    hers.until(lambda: len(hers.letters) == 120).live()
    assert one.bytes_sent < 1.5 * size_of(events)
    # What she can open is found beneath what she cannot.
    assert len(phone(one).live().letters) == 100


@pytest.mark.parametrize("most_filters", [10, 5])
def test_a_week_away_with_slow_clocks_and_newcomers(relay, phone, most_filters):
    events = evening(phone().page, 150, authors=15)
    first_week = [event for at, event in enumerate(events[:60]) if at % 15 < 12]
    one = relay(first_week, most_filters=most_filters)
    hers = phone(one).live()
    hers.page.goto("about:blank")
    one.events = {event["id"]: event for event in events}
    hers.page.go_back()
    assert len(hers.reload().live().letters) == 150


@pytest.mark.parametrize("kind", [SdkRelay, PythonRelay])
def test_real_relays_give_everything_and_answer_an_unlock_in_one_query(relay, phone, past, kind):
    with kind() as real:
        if kind is SdkRelay:
            real.start(a_minute=10_000)
        phone(relay(past[:42]), real).live()
        hers = phone(real)
        hers.until(lambda: len(hers.letters) == 42)
        late = phone(real).live()
        assert len(late.letters) == 42
        late.until(lambda: stored(late) == 42)  # or the reload must fetch the rest again
        sent = []
        late.page.on("websocket", lambda ws: ws.on("framesent", lambda it: sent.append(it[2:5])))
        late.reload().live().unlock().live()
        assert sent == ["REQ", "REQ", "CLO"]


# Unlocking.


@pytest.mark.parametrize("limit", [{"queries_a_minute": 10}, {"messages_a_minute": 240}], ids=str)
def test_six_phones_unlock_twice_at_one_query_each_on_the_same_sockets(relay, phone, past, limit):
    one = relay(past[:18], **limit)
    room = [phone(one).post(f"hello{number}").live() for number in range(6)]
    quiet(one)
    asked = one.count("REQ")
    for _ in range(2):
        for hers in room:
            hers.unlock()
        for hers in room:
            hers.live()
    quiet(one)
    assert (one.count("REQ") - asked, len(one.callers), one.limited) == (12, 6, 0)
    room[0].post("again")
    assert all(hers.gets("again") for hers in room)


def test_a_dead_socket_is_found_out_and_she_is_not_live_until_she_has_what_she_missed(relay, phone):
    relays = relay(), relay()
    hers, other = phone(*relays).post("before").live(), phone(*relays).post("first").live()
    quiet(*relays)
    for each in relays:
        each.callers[0].dead = True
    other.post("missed").live()
    seen, asked = len(hers.statuses), [each.count("REQ") for each in relays]
    hers.unlock().post("after").live()
    assert {s["letters"] for s in hers.statuses[seen:] if claims_to_be_live(s)} == {4}
    assert [each.count("REQ") - 1 for each in relays] == asked
    assert other.gets("after")


def test_sending_does_not_wait_for_catching_up(relay, phone):
    one = relay()
    hers = phone(one).post("before").live()
    one.answering.clear()
    hers.unlock().post("at once").until(lambda: len(one.events) == 2)
    assert (hers.states, len(one.callers)) == (["reading"], 1)
    hers.reload().post("on a new socket").until(lambda: len(one.events) == 3)
    assert hers.states == ["reading"]


def test_a_phone_hears_of_a_new_key_before_it_sends_under_the_old_one(relay, phone):
    one, newer = relay(), "cc" * 32
    hers, storyteller = phone(one).post("before").live(), phone(one).post("first").live()
    hers.gets("first").page.context.set_offline(True)
    hers.until(lambda: hers.states == ["down"]).post("meanwhile")
    storyteller.post("removal").live().page.evaluate(
        "sit", storyteller.seat | {"keys": [newer, KEY]}
    )
    for count in range(5):
        storyteller.post(f"later{count}").until(lambda count=count: len(one.events) == 4 + count)
    # As Python does, on reading the order.
    hers.page.evaluate("window.onLetter = (id) => id === 'removal' && wire.connect(null)")
    hers.page.context.set_offline(False)
    hers.gets("removal")
    quiet(one)
    assert len(one.events) == 8


def test_a_relay_that_never_answers_does_not_keep_the_table_waiting(relay, phone):
    mute = relay()
    mute.answering.clear()
    hers = phone(relay(), mute)
    hers.until(lambda: hers.states == ["live", "reading"]).unlock()
    hers.until(lambda: len(mute.callers) == 2)
    assert claims_to_be_live(hers.status)


# Refusals.


@pytest.mark.parametrize(
    ("refused", "answer"),
    [
        ("EVENT", lambda event: ["OK", event["id"], False, "you are noting too much"]),
        ("EVENT", lambda _: ["OK", "", False, "invalid: you are noting too much"]),
        ("EVENT", lambda _: ["NOTICE", "you are noting too much"]),
        ("REQ", lambda name: ["CLOSED", name, "you are noting too much"]),
        ("REQ", lambda _: ["NOTICE", "you are noting too much"]),
    ],
)
def test_any_refusal_is_shown_and_backed_off_from(relay, phone, refused, answer):
    one = relay(refusal=lambda kind, subject: kind == refused and answer(subject))
    hers = phone(one).post("hello")
    hers.until(lambda: "noting too much" in str(hers.status["relays"]))
    for _ in range(20):
        hers.unlock().post("hello")
    times = [then for then, kind in one.heard if kind == refused]
    # The pauses double from half a second.
    assert 2 ** (len(times) - 1) - 1 <= 2 * (times[-1] - times[0]) + 0.1
    one.refusal = lambda *_: None
    hers.live().until(lambda: hers.status["relays"] == [[one.url, "live", ""]])
    assert (len(one.events), len(one.callers)) == (1, 1)


def test_history_that_a_relay_will_not_take_does_not_hold_up_what_is_new(relay, phone, past):
    old = {event["id"] for event in past}
    picky = relay(
        refusal=lambda kind, e: kind == "EVENT" and e["id"] in old and ["OK", e["id"], False, "old"]
    )
    hers = phone(relay(past[:60]), picky)
    hers.until(lambda: picky.count("EVENT") >= 3).post("new").until(lambda: picky.events)
    assert picky.count("EVENT") <= 6


def test_a_greeting_is_no_refusal(relay, phone):
    one = relay()
    one.answering.clear()
    hers = phone(one).until(lambda: one.count("REQ"))
    one.callers[0].say("NOTICE", "Welcome")
    hers.until(lambda: "Welcome" in str(hers.status))
    one.answering.set()
    assert hers.live().status["relays"] == [[one.url, "live", ""]]


# The referee's screen.


def test_a_wake_lock_is_asked_for_again_on_any_tap(phone):
    def shows(trouble):
        hers.until(lambda: hers.status.get("asleep") == trouble)
        return hers.page.evaluate("locks.filter((lock) => !lock.released).length")

    hers = phone(script=WAKE_LOCK, awake=True)
    assert shows("tap") == 0
    for _ in range(2):
        hers.page.tap("p")
    assert shows("") == 1
    hers.page.evaluate("lowBattery = true; locks.forEach((lock) => lock.release())")
    assert shows("tap") == 0
    hers.page.tap("p")
    assert shows("never") == 0
    hers.page.evaluate("lowBattery = false")
    hers.page.keyboard.press("a")
    assert shows("") == 1
    hers.page.evaluate("sit", hers.seat | {"awake": False})
    hers.page.tap("p")
    assert shows("") == 0


def test_a_browser_with_no_wake_lock_is_told_of(phone):
    hers = phone(script="delete Navigator.prototype.wakeLock", awake=True)
    assert hers.until(lambda: hers.statuses).status["asleep"] == "never"
