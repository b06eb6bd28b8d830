"""Phones that run the table's transport and no Python, which makes them quick to start."""

import json
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from dramatics.site.runtime import bundle
from e2e.hosting import hosted

KEY, TABLE = "aa" * 32, "bb" * 16
PATIENCE = 40  # seconds


@contextmanager
def bare_host():
    with TemporaryDirectory() as folder:
        bundle(Path(__file__).with_name("bare.js"), Path(folder, "bare.js"))
        Path(folder, "index.html").write_text('<script src="bare.js"></script><p>A bare page')
        Path(folder, "404.html").touch()
        with hosted(Path(folder)) as server:
            yield server


def seat_of(number, relays=(), keys=(KEY,), *, awake=False):
    secret, urls = f"{number:064x}", [relay.url for relay in relays]
    return {"secret": secret, "table": TABLE, "keys": [*keys], "relays": urls, "awake": awake}


def evening(page, count, authors=6, key_of=lambda _: KEY):
    """Give the events of a table's past. Each author's clock is an hour behind the last one's."""
    letters, start = [], int(time.time()) - 10 * 86400
    for at in range(count):
        number, author = divmod(at, authors)
        letter = f"{number + 1} entry e{at} {'x' * 700}"
        letters.append(
            [seat_of(100 + author, keys=[key_of(at)]), letter, start + 10 * at - 3600 * author]
        )
    return page.evaluate("sealAll", letters)


def size_of(events):
    return sum(len(json.dumps(["EVENT", "q1", event], separators=(",", ":"))) for event in events)


class BarePhone:
    def __init__(self, page, seat):
        self.page, self.seat = page, seat
        page.evaluate("sit", seat)

    @property
    def statuses(self):
        return self.page.evaluate("told.statuses")

    @property
    def status(self):
        return self.page.evaluate("told.statuses.at(-1) ?? { relays: [] }")

    @property
    def states(self):
        return [state for _, state, _ in self.status["relays"]]

    @property
    def letters(self):
        """The number of each, by its id."""
        return {key: int(number) for _, number, _, key in self.page.evaluate("told.letters")}

    def until(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while not wanted():
            assert time.monotonic() < deadline, self.status
            time.sleep(0.05)
        return self

    def live(self):
        return self.until(lambda: set(self.states) == {"live"} and not self.status["unsent"])

    def gets(self, key):
        return self.until(lambda: key in self.letters)

    def post(self, key):
        self.page.evaluate("(key) => wire.post('entry', key, '{}', '')", key)
        return self

    def unlock(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        return self

    def reload(self):
        self.page.reload()
        self.page.evaluate("sit", self.seat)
        return self
