"""A Pages-like host and a phone-sized Chromium, for the browser tests and the benchmark."""

import json
import os
import shutil
import threading
from contextlib import contextmanager

from dramatics.site.server import TYPES, Handler, SiteServer

PREFIX = "/our-table/dramatics/"
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


class WatchedHandler(Handler):
    """Counts what it sends, and lets a test break the connection or the body."""

    def do_GET(self):
        if self.server.unreachable(self.path):
            self.close_connection = True
        else:
            super().do_GET()

    do_HEAD = do_GET

    def send_file(self, status, file):
        if (body := self.server.tampered(file)) is None:
            super().send_file(status, file)
        else:
            headers = {"Content-Type": TYPES.get(file.suffix), "Cache-Control": "max-age=600"}
            self._send(status, body, **headers)

    def send_body(self, body):
        self.server.sent.append((self.path, len(body)))
        super().send_body(body)


@contextmanager
def hosted(site, *, max_age=600, handler=WatchedHandler):
    server = SiteServer(site, ("127.0.0.1", 0), prefix=PREFIX, max_age=max_age, handler=handler)
    server.sent, server.unreachable = [], lambda _path: False
    server.tampered = lambda _file: None
    server.url = f"http://127.0.0.1:{server.server_port}{PREFIX}"
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield server
    finally:
        server.shutdown()
        server.server_close()


def chromium_path():
    """None means Playwright's own."""
    found = shutil.which("chromium") or shutil.which("chromium-browser")
    return os.environ.get("DRAMATICS_CHROMIUM") or found


def wait_answer(page):
    html = page.wait_for_selector(
        "html:not([data-engine=loading])", state="attached", timeout=90_000
    )
    assert html.get_attribute("data-engine") == "ready", page.inner_text("#failure")


def wait_ready(page):
    """For the first answer, and then for the rest of the bytecode, so that a tap acts at once."""
    wait_answer(page)
    page.wait_for_selector("html:not([data-partial])", state="attached", timeout=90_000)


def wait_offline_copy(page):
    page.evaluate(
        """() => navigator.serviceWorker.controller || new Promise(
            (done) => navigator.serviceWorker.addEventListener("controllerchange", () => done())
        ).then(() => true)"""
    )


def wait_snapshot(page):
    page.evaluate(
        """async () => {
            const shelf = `dramatics-snapshot-${dramatics.site}`;
            for (let waited = 0; waited < 600; waited++) {
                const kept = (await caches.has(shelf)) && (await caches.open(shelf));
                const [response] = kept ? await kept.matchAll() : [];
                if (response && (await response.blob()).size) return;
                await new Promise((done) => setTimeout(done, 100));
            }
            throw new Error("No snapshot was made");
        }"""
    )


def in_pyodide(page, code, files=None):
    """Run code in the page's own Python, after writing these text files. It must give JSON text."""
    script = """async ([code, files]) => {
        const core = document.querySelector("link[href$='/core.js'], script[src$='/core.js']");
        const { interpreter } = await (await import(core.href || core.src)).whenDefined("py");
        for (const [path, text] of Object.entries(files)) {
            interpreter.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
            interpreter.FS.writeFile(path, text);
        }
        return interpreter.runPython(code);
    }"""
    return json.loads(page.evaluate(script, [code, files or {}]))


def move_to(page, address):
    """Follow a link within the app, as a tap on one would."""
    page.evaluate(
        """(address) => {
            const link = document.createElement("a");
            link.href = dramatics.root + address;
            document.body.append(link);
            link.click();
            link.remove();
        }""",
        address,
    )
