"""The relay that `dramatics serve` starts beside the site, for live tables."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

from nostr_sdk import LocalRelay, LocalRelayBuilder, NostrLmdb, RateLimit, uniffi_set_event_loop

# A room's phones fill it again after a restart, and nobody else can reach it.
_EVENTS_A_MINUTE = 1_000_000


async def _started(folder: Path) -> tuple[LocalRelay, int]:
    folder.mkdir(parents=True, exist_ok=True)
    relay = (
        LocalRelayBuilder()
        .addr("127.0.0.1")
        .database(await NostrLmdb.open(str(folder)))
        .rate_limit(RateLimit(max_reqs=100, notes_per_minute=_EVENTS_A_MINUTE))
        .build()
    )
    await relay.run()
    return relay, urlsplit(str(await relay.url())).port or 80


@contextmanager
def running_relay(folder: Path) -> Iterator[int]:
    """Its port on loopback. It keeps its events in `folder`."""
    loop = asyncio.new_event_loop()
    uniffi_set_event_loop(loop)  # the relay reaches its database through it
    Thread(target=loop.run_forever, daemon=True).start()
    relay, port = asyncio.run_coroutine_threadsafe(_started(folder), loop).result()
    try:
        yield port
    finally:
        relay.shutdown()
        loop.call_soon_threadsafe(loop.stop)
