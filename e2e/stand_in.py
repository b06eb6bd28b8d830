"""A relay on loopback that can behave as the public ones do, and counts what it is sent.

It checks no signature. `relays.py` has two that others wrote.
"""

import json
import socket
import threading
import time
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer

from wsproto import ConnectionType, WSConnection
from wsproto.events import AcceptConnection, CloseConnection, Request, TextMessage


def matches(event, wanted):
    tags = {value for _, value in event["tags"]}
    return (
        event["id"] in wanted.get("ids", [event["id"]])
        and event["pubkey"] in wanted.get("authors", [event["pubkey"]])
        and not tags.isdisjoint(wanted.get("#t", tags))
        and wanted.get("since", 0) <= event["created_at"] <= wanted.get("until", 2**40)
    )


class Downlink:
    """A phone's network, which all its relays share."""

    def __init__(self, bits_a_second):
        self.rate, self.lock, self.free_at = bits_a_second / 8, threading.Lock(), 0

    def carry(self, size):
        with self.lock:
            # A sleep that overran is made up for, so that a busy machine does not narrow the link.
            self.free_at = max(self.free_at, time.monotonic() - 0.05) + size / self.rate
            time.sleep(max(0, self.free_at - time.monotonic()))


class Caller(BaseRequestHandler):
    def handle(self):
        self.relay, self.subscriptions, self.dead = self.server, {}, False
        self.lock, self.websocket = threading.Lock(), WSConnection(ConnectionType.SERVER)
        self.allowance, self.counted_at = self.relay.queries_a_minute, time.monotonic()
        self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        text = ""
        with suppress(OSError):
            while data := self.request.recv(65536):
                self.websocket.receive_data(data)
                for part in self.websocket.events():
                    if isinstance(part, Request):
                        self.relay.callers.append(self)
                        self.write(AcceptConnection())
                    elif isinstance(part, CloseConnection):
                        return
                    elif isinstance(part, TextMessage):
                        text += part.data
                        if part.message_finished:
                            self.hear(*json.loads(text))
                            text = ""

    def finish(self):
        self.dead = True

    def write(self, part):
        with self.lock, suppress(OSError):
            self.request.sendall(self.websocket.send(part))

    def say(self, *message):
        if not self.dead:
            text = json.dumps(message, separators=(",", ":"))
            if self.relay.downlink:
                self.relay.downlink.carry(len(text))
            self.relay.bytes_sent += len(text)
            self.write(TextMessage(text))

    def hear(self, kind, subject, *filters):
        relay = self.relay
        if self.dead:
            return
        relay.heard.append((time.monotonic(), kind))
        recent = sum(then > time.monotonic() - 60 for then, _ in relay.heard)
        if relay.messages_a_minute and recent > relay.messages_a_minute:
            relay.limited += 1
            self.say("NOTICE", "rate limited")
        elif refusal := relay.refusal(kind, subject):
            self.say(*refusal)
        elif kind == "REQ":
            self.wait_for_allowance()
            threading.Thread(target=self.answer, args=(subject, filters), daemon=True).start()
        elif kind == "CLOSE":
            self.subscriptions.pop(subject, None)
        elif kind == "EVENT":
            self.say("OK", subject["id"], True, "")
            relay.publish(subject)

    def wait_for_allowance(self):
        """As nostr-rs-relay does: the whole connection waits."""
        if most := self.relay.queries_a_minute:
            now = time.monotonic()
            self.allowance = min(most, self.allowance + (now - self.counted_at) * most / 60) - 1
            self.counted_at = now
            if self.allowance < 0:
                self.relay.limited += 1
                time.sleep(-self.allowance * 60 / most)

    def answer(self, name, filters):
        relay = self.relay
        if len(filters) > relay.most_filters:
            self.say("CLOSED", name, "too many filters")
            return
        relay.answering.wait()
        self.subscriptions[name] = filters
        stored = sorted(relay.events.copy().values(), key=lambda event: -event["created_at"])
        for group in [filters] if relay.one_limit else [[wanted] for wanted in filters]:
            found = [event for event in stored if any(matches(event, each) for each in group)]
            for event in found[: min(group[-1].get("limit", relay.page), relay.page)]:
                if relay.bytes_sent >= relay.stalls_after:
                    return
                self.say("EVENT", name, event)
        relay.meanwhile(filters)
        self.say("EOSE", name)


class StandIn(ThreadingTCPServer):
    daemon_threads = True
    downlink = None
    page = 500
    most_filters = 10  # nostream's
    one_limit = False  # nostr-relay applies the last filter's to them all
    queries_a_minute = 0  # on each connection. nostr-rs-relay recommends 10
    messages_a_minute = 0  # from one address. nostream allows 240
    stalls_after = float("inf")  # bytes

    def __init__(self, events=(), **behaviour):
        super().__init__(("127.0.0.1", 0), Caller)
        self.url = f"ws://127.0.0.1:{self.server_address[1]}"
        self.events = {event["id"]: event for event in events}
        self.callers, self.heard, self.bytes_sent, self.limited = [], [], 0, 0
        self.answering = threading.Event()  # while it is clear, queries wait
        self.answering.set()
        self.refusal = lambda _kind, _subject: None  # gives the message to answer with
        self.meanwhile = lambda _filters: None  # just before a query's answer ends
        vars(self).update(behaviour)
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def count(self, kind):
        return sum(heard == kind for _, heard in self.heard)

    def publish(self, event):
        if self.events.setdefault(event["id"], event) is event:
            for caller in list(self.callers):
                for name, filters in caller.subscriptions.copy().items():
                    if any(matches(event, wanted) for wanted in filters):
                        caller.say("EVENT", name, event)

    def leave_sockets_dead(self):
        """As iOS does after sleep: they look open, and nothing passes."""
        for caller in self.callers:
            caller.dead = True

    def server_close(self):
        self.shutdown()
        self.answering.set()
        self.leave_sockets_dead()
        super().server_close()
