"""The journal in IndexedDB: other tabs, earlier releases, and storage that fails."""

import json

from playwright.sync_api import expect

from e2e.hosting import move_to, wait_ready
from e2e.player import MIRA, at_the_table, reload, rows_on, tap
from tests.backup.exports import STORED

FILL_UP = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...values) {
  if (window.full) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, values);
};
"""
SPOIL = """() => new Promise((done) => {
  indexedDB.open("dramatics:3").onsuccess = ({ target: { result: database } }) => {
    const writing = database.transaction(["entries", "notes"], "readwrite");
    writing.objectStore("entries").put({ not: "a row" }, "stray");
    writing.objectStore("entries").put(["first", "cut", 9, '{"v":3,"id":"cut'], ["first", "cut"]);
    writing.objectStore("notes").put(["checkpoint first", "3-0 {"], "checkpoint first");
    writing.oncomplete = done;
  };
})"""


def test_full_or_damaged_storage_is_told_of_and_loses_nothing(phones):
    page = at_the_table(phones, MIRA, address="characters/?edit=mira")
    page.evaluate(f"() => {{ {FILL_UP}; window.full = true; }}")
    before = len(rows_on(page))
    page.fill("[name=blood]", "3")
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    with page.expect_download() as download:
        tap(page, "Export everything")
    assert "Blood in the pool goes from 7 to 3" in download.value.path().read_text()
    assert len(rows_on(page)) == before
    page.evaluate("window.full = false")
    expect(page.get_by_role("alert")).to_have_count(0)

    page.evaluate(SPOIL)
    reload(page)
    expect(page.locator("[name=blood]")).to_have_value("3")
    expect(page.get_by_role("alert")).to_contain_text("kept, but not shown")


def test_format_2_opens_and_what_its_tab_writes_afterwards_comes_through(phones):
    texts = json.loads((STORED / "version-2-storage.json").read_bytes())
    old_tab = phones.blank()
    old_tab.goto(phones.host.url + "sw.js")
    old_tab.evaluate("(texts) => { Object.assign(localStorage, texts); }", texts)
    page = old_tab.context.new_page()
    page.goto(phones.host.url + "characters/?edit=m")
    wait_ready(page)
    page.fill("[name=blood]", "4")  # from 5
    table = json.loads(texts["dramatics:2:table"])
    table["characters"][0]["traits"]["blood"] = 3
    old_tab.evaluate("(text) => { localStorage['dramatics:2:table'] = text; }", json.dumps(table))
    expect(page.locator("[name=blood]")).to_have_value("2")
    reload(page)
    expect(page.locator("[name=blood]")).to_have_value("2")

    move_to(page, "chronicles/")
    tap(page, "Delete")
    tap(page, "Delete for good")
    page.wait_for_timeout(500)
    assert [row for row in rows_on(page) if row[0] != "device"] == []
