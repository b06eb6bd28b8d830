"""A journal so long that a worker reads it."""

import pytest

from dramatics.chronicle import settings
from dramatics.chronicle.journal.host import Host
from dramatics.screens.routes import new_app
from e2e.hosting import in_pyodide, wait_ready
from e2e.player import store_on

TEXTS = "import json, dramatics.browser.handlers as h; json.dumps(h.app.journal.texts())"


@pytest.mark.parametrize("has_worker", [True, False])
def test_every_entry_is_read_as_it_was_written(phones, has_worker):
    app = new_app(Host(), "/")
    for number in range(1200):
        app.journal.change(what=f"Zoë’s note\n{number}", kind="note")
    settings.choose(app.journal, {"game": "nova"})
    page = phones.blank()
    store_on(page, app)
    if not has_worker:
        page.route("**/reading-worker.js", lambda route: route.abort())
    with page.expect_request("**/reading-worker.js"):
        page.goto(phones.host.url + "about/")
    wait_ready(page)
    assert in_pyodide(page, TEXTS) == app.journal.texts()
