"""A small host that behaves like GitHub Pages."""

import gzip
import socket
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote

from dramatics.inputs.refusal import Refusal
from dramatics.site.pages import NOT_FOUND

# Listed here because the system's own table may lack or misname them.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
    ".pack": "application/octet-stream",
}
RELAY = "relay"  # the path at which a page reaches the relay that is started beside the site
ALREADY_PACKED = (".zip", ".pack", ".png", ".woff2")


@lru_cache(maxsize=256)
def _gzipped(file: Path, _changed: int) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


def _pour(source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        path, mark, query = self.path.partition("?")
        site, prefix = self.server.site.resolve(), self.server.prefix
        if path == prefix + RELAY and self.server.relay_port and self.headers["Upgrade"]:
            self.pass_to_relay()
            return
        inside = f"{path}/".startswith(prefix) and "\0" not in unquote(path)
        file = (site / unquote(path[len(prefix) :])).resolve() if inside else site.parent
        with suppress(OSError):  # a name too long for the file system
            if file.is_relative_to(site) and file.is_dir():
                if not path.endswith("/"):
                    self._send(HTTPStatus.MOVED_PERMANENTLY, b"", Location=f"{path}/{mark}{query}")
                    return
                file /= "index.html"
            if file.is_relative_to(site) and file.is_file():
                self.send_file(HTTPStatus.OK, file)
                return
        self.send_file(HTTPStatus.NOT_FOUND, site / NOT_FOUND)

    do_HEAD = do_GET

    def pass_to_relay(self) -> None:
        """So the relay is at whatever address reaches the site, and needs no port of its own."""
        self.close_connection = True
        with socket.create_connection(("127.0.0.1", self.server.relay_port)) as relay:
            relay.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            headers = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
            relay.sendall(f"GET / HTTP/1.1\r\n{headers}\r\n".encode("latin-1"))
            threading.Thread(target=_pour, args=(self.connection, relay), daemon=True).start()
            _pour(relay, self.connection)

    def send_file(self, status: HTTPStatus, file: Path) -> None:
        stat = file.stat()
        headers = {
            "Content-Type": TYPES.get(file.suffix, "text/plain; charset=utf-8"),
            "Cache-Control": f"max-age={self.server.max_age}",
            "ETag": f'"{stat.st_mtime_ns:x}-{stat.st_size:x}"',
        }
        if status == HTTPStatus.OK and self.headers["If-None-Match"] == headers["ETag"]:
            self._send(HTTPStatus.NOT_MODIFIED, b"", **headers)
        elif file.suffix in ALREADY_PACKED or "gzip" not in self.headers.get("Accept-Encoding", ""):
            self._send(status, file.read_bytes(), **headers)
        else:
            headers["Content-Encoding"] = "gzip"
            self._send(status, _gzipped(file, stat.st_mtime_ns), **headers)

    def _send(self, status: HTTPStatus, body: bytes, **headers: str) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser moved on
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """Sixty lines a visit would bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    relay_port = 0

    def __init__(
        self,
        site: Path,
        address: tuple[str, int],
        *,
        prefix: str = "/",
        max_age: int = 0,
        handler: type[Handler] = Handler,
    ) -> None:
        self.site = site
        self.prefix = prefix
        self.max_age = max_age
        super().__init__(address, handler)


def serve(site: Path, host: str, port: int, relay_port: int = 0) -> None:
    try:
        server = SiteServer(site, (host, port))
    except (OSError, OverflowError) as error:
        raise Refusal(
            f"Cannot listen on {host}, port {port} ({error}). Try another --port."
        ) from None
    server.relay_port = relay_port
    everywhere = host == "0.0.0.0"
    print(
        f"Dramatics is at http://{'127.0.0.1' if everywhere else host}:{server.server_port}/",
        flush=True,
    )
    if everywhere:
        name = f"{socket.gethostname().partition('.')[0]}.local"
        print(
            f"On a phone, try http://{name}:{server.server_port}/ or this computer’s IP address.\n"
            "Open a live table at that address too, so that its link works on the phones.",
            flush=True,
        )
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()
