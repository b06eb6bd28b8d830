"""A Storyteller and three players, on two real relays. The tests take turns at one table."""

import json
import os
import random
import re
import subprocess
import sys

import pytest
from nostr_sdk import EventBuilder, Keys, Kind, Tag
from playwright.sync_api import expect

from dramatics.command.main import PUBLIC_RELAYS
from dramatics.site.sources import files_in, node_modules
from e2e.hosting import chromium_path, in_pyodide, move_to, wait_ready
from e2e.phones import Phones
from e2e.player import MIRA, PARTY, at_the_table, reload, tap
from e2e.relays import PythonRelay, SdkRelay
from e2e.seating import agreed, invite, is_, join, open_table, seen, take_seat
from e2e.test_accessibility import FAULTS

pytestmark = pytest.mark.xdist_group("one table")
KIND = 4739
FOE = MIRA._replace(id="rask", name="Rask")
APP = "import json; from dramatics.browser.handlers import app; table = app.presence.table\n"
ASK_RELAY = """([url, messages]) => new Promise((done) => {
  const [socket, events] = [new WebSocket(url), []];
  socket.onopen = () => messages.forEach((message) => socket.send(JSON.stringify(message)));
  socket.onmessage = ({ data }) => {
    const [type, , event] = JSON.parse(data);
    if (type === "EVENT") events.push(event);
    if (type === "EOSE") done(events, socket.close());
  };
})"""


def run(page, code):
    return in_pyodide(page, APP + code)


def roll(page, times=1):
    move_to(page, "vampire/jumping/?gap=2")
    page.wait_for_selector("[data-do=roll]")
    for _ in range(times):
        # Past the guard against double taps, which only makes a test slow.
        page.evaluate(
            """() => document.dispatchEvent(new CustomEvent(
                "dramatics:action", { detail: { action: "roll", argument: "" } }))"""
        )


def spend_blood(page, key):
    move_to(page, f"characters/?edit={key}")
    page.focus("[name=blood]")
    page.keyboard.press("ArrowDown")


class Table:
    def __init__(self, phones, relays):
        self.phones, self.relays = phones, relays
        self.storyteller = at_the_table(phones, *PARTY[:3])
        link = open_table(self.storyteller, *relays)
        self.players = self.mira, self.theo, self.odile = [phones.blank() for _ in range(3)]
        for page, character in zip(self.players, PARTY, strict=False):
            join(page, link)
            take_seat(page, self.storyteller, character.name)
        self.tag = run(self.storyteller, "json.dumps(table.seat.founder[:32])")
        self.everyone = [self.storyteller, *self.players]

    def begin(self):
        """With full blood."""
        for each in PARTY[:3]:
            move_to(self.storyteller, f"characters/?edit={each.id}")
            self.storyteller.fill("[name=blood]", "10")
        self.rolls = len(agreed(self.everyone)["rolls"])

    def ends_with(self, rolls, *more, **spent):
        def wanted(shown):
            blood = {each["id"]: 10 - each["traits"]["blood"] for each in shown["sheets"]}
            return len(shown["rolls"]) == self.rolls + rolls and spent.items() <= blood.items()

        return agreed([*self.everyone, *more], wanted)

    def all_live(self):
        for page in self.everyone:
            is_(page, "live")

    def stored_on(self, relay, *events):
        """After these have been offered to it."""
        messages = [
            *(["EVENT", each] for each in events),
            ["REQ", "all", {"kinds": [KIND], "#t": [self.tag], "limit": 500}],
        ]
        return self.storyteller.evaluate(ASK_RELAY, [relay.url, messages])

    def refills(self, relay, events):
        for _ in range(120):
            if {each["id"] for each in events} <= {each["id"] for each in self.stored_on(relay)}:
                return True
            self.storyteller.wait_for_timeout(500)
        return False


@pytest.fixture(scope="module")
def seated(browser, host):
    with SdkRelay() as one, PythonRelay() as other:
        phones = Phones(browser, host)
        yield Table(phones, (one, other))
        phones.close()


@pytest.fixture
def table(seated):
    for relay in seated.relays:
        if not relay.process:
            relay.start()
    seated.begin()
    return seated


def test_rolls_wounds_and_rules_reach_every_phone(table):
    move_to(table.theo, "")
    move_to(table.mira, "vampire/jumping/?gap=2")
    tap(table.mira, "Roll")
    expect(table.theo.locator("#last-rolls li").first).to_contain_text("thrown on Mira’s phone")
    move_to(table.storyteller, "characters/?id=Odile")
    table.storyteller.click("#box-0")
    expect(table.theo.locator("li", has_text="Odile").locator("[data-mark=bashing]")).to_have_count(
        1
    )
    move_to(table.storyteller, "settings/")
    table.storyteller.check("[name=untrained]")
    assert table.ends_with(1)["rules"]["untrained"] == "1"
    tap(table.storyteller, "Test the relays")
    expect(table.storyteller.locator(".relays .good")).to_have_count(2)
    table.all_live()


def test_its_pages_are_accessible(table):
    for page, address in ((table.storyteller, "table/"), (table.theo, "table/"), (table.theo, "")):
        page.evaluate((node_modules() / "axe-core/axe.min.js").read_text("utf-8"))
        move_to(page, address)
        assert page.evaluate(FAULTS) == []


def test_a_phone_offline_for_a_whole_fight_while_its_sheet_is_changed(table):
    table.mira.context.set_offline(True)
    is_(table.mira, "offline")
    expect(table.mira.get_by_text("Offline: play goes on")).to_be_visible()
    for page in (table.mira, table.storyteller):
        spend_blood(page, "mira")
        roll(page, 12)
    assert len(seen(table.mira)["rolls"]) == table.rolls + 12
    table.mira.context.set_offline(False)
    table.ends_with(24, mira=2)


def test_two_tabs_on_one_phone_and_clocks_an_hour_wrong(table):
    second = table.mira.context.new_page()
    second.goto(table.phones.host.url)
    wait_ready(second)
    is_(second, "live")
    for page, hours in ((table.theo, 1), (table.odile, -1)):
        page.evaluate(
            "(by) => { const now = (Date.right ??= Date.now); Date.now = () => now() + by }",
            hours * 3_700_000,
        )
    table.storyteller.context.set_offline(True)  # so that it must find these by asking
    for _ in range(2):
        for page, key in (
            (table.mira, "mira"),
            (second, "mira"),
            (table.theo, "theo"),
            (table.odile, "Odile"),
        ):
            spend_blood(page, key)
    agreed(table.players)
    table.storyteller.context.set_offline(False)
    table.ends_with(0, second, mira=4, theo=2, Odile=2)
    assert run(table.storyteller, "json.dumps([table.gaps, sorted(table.seating.void)])") == [
        {},
        [],
    ]
    second.close()


def test_one_relay_down_then_both_then_a_reload_and_both_restarted_empty(table):
    one, other = table.relays
    one.stop()
    roll(table.theo)
    table.ends_with(1)
    table.all_live()
    history = table.stored_on(other)
    other.stop()
    is_(table.mira, "offline")
    spend_blood(table.mira, "mira")
    roll(table.mira, 2)
    reload(table.mira)
    roll(table.storyteller)
    for relay in table.relays:
        relay.start()
    table.ends_with(4, mira=1)
    assert all(table.refills(relay, history) for relay in table.relays)


def test_a_limit_of_six_events_a_minute_only_delays(table):
    one, other = table.relays
    other.stop()
    one.start(a_minute=6)
    for _ in range(10):
        for page in table.everyone:
            roll(page)
    move_to(table.mira, "table/")
    expect(table.mira.get_by_text("Asks this phone to slow down")).to_be_visible(timeout=30_000)
    table.ends_with(40)
    one.stop()


def test_a_relay_that_wants_proof_of_work_is_shown_and_the_other_is_used(table):
    one, _ = table.relays
    one.start(proof_of_work=20)
    move_to(table.theo, "table/")
    expect(table.theo.get_by_text(re.compile("Refuses: “pow"))).to_be_visible(timeout=30_000)
    roll(table.theo)
    table.ends_with(1)
    one.stop()


def test_events_repeated_reordered_too_large_or_not_ours(table):
    one, other = table.relays
    # Too large for any one event, and so split.
    notes = {f"note{n}": os.urandom(40).hex() for n in range(100)}
    change = f"CHARACTERS.set('theo', specialties={notes})"
    run(
        table.theo,
        f"from dramatics.chronicle.characters import CHARACTERS; app.journal.change({change}); '0'",
    )
    assert table.ends_with(0)["sheets"][2]["specialties"] == notes
    ours = table.stored_on(other)
    tags = [Tag.parse(ours[0]["tags"][0])]
    strangers = [
        json.loads(EventBuilder(Kind(KIND), content).tags(tags).finalize(Keys.generate()).as_json())
        for content in ("hello", "x" * 30_000, *(each["content"] for each in ours[:5]))
    ]
    table.stored_on(one, *strangers)
    # The same words under an author's key, but not as she signed them.
    altered = [
        each | {"created_at": each["created_at"] + 1, "id": os.urandom(32).hex()} for each in ours
    ]

    def muddled(socket):
        def answer(message):
            kind, name, *filters = json.loads(message)
            if kind == "REQ":
                events = [*ours, *ours, *strangers, *altered, None, {}]
                for event in (
                    random.Random(1).sample(events, len(events)) if filters[0]["limit"] > 1 else ()
                ):
                    socket.send(json.dumps(["EVENT", name, event]))
                socket.send(json.dumps(["EOSE", name]))
            elif kind == "EVENT":
                socket.send(json.dumps(["OK", name["id"], True, ""]))

        socket.on_message(answer)

    late = table.phones.blank()
    late.route_web_socket(re.compile("^ws:"), muddled)
    join(late, invite(table.storyteller))
    table.ends_with(0, late)
    authors = "json.dumps(sorted(phone for phone, sent in table.post.by_number.items() if sent))"
    for page in (late, table.mira):
        assert not {each["pubkey"] for each in strangers} & set(run(page, authors))
    kept = late.evaluate(
        """async () => {
            const { name } = (await indexedDB.databases()).find((e) => e.name.includes("table"));
            const result = (ask) => new Promise((done) => (ask.onsuccess = () => done(ask.result)));
            const database = await result(indexedDB.open(name));
            return result(database.transaction("events").objectStore("events").getAllKeys());
        }"""
    )
    assert {each["id"] for each in ours} <= set(kept)
    assert not {each["id"] for each in altered} & set(kept)
    late.context.close()


def test_what_a_player_may_not_do_is_ignored_and_a_newer_entry_is_told_of(table):
    before = seen(table.storyteller)
    move_to(table.mira, "characters/?id=theo")
    table.mira.click("#box-4")
    expect(table.mira.locator("#toast")).to_contain_text("Theo is not your character")
    run(
        table.mira,
        """
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.settings import SETTINGS
draft = app.journal.draft
hurt = lambda key: draft(CHARACTERS.change("mark", key, {"lethal": 3})).record()
for record in (
    hurt("theo"),
    draft(SETTINGS.set("rule:vampire:tens", value="double")).record(),
    hurt("mira") | {"author": table.seat.founder[:16]},
):
    table.send("entry", record["id"], record)
table.send("order", "x", {"do": "close"})
"0"
""",
    )
    # This stops the referee until Odile is removed, two tests from here.
    run(table.odile, """table.send("entry", "new", {"v": 99, "id": "new", "clock": 1}); '0'""")
    for page in table.everyone:
        expect(page.locator("#strip")).to_contain_text("newer release")
    table.all_live()
    assert table.ends_with(0) == before


def test_no_secret_reaches_a_player_and_no_name_a_relay(table):
    storyteller = table.storyteller
    run(
        storyteller,
        f"""
from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, log
characters.add(app.journal, [Character.read({FOE.record()})])
app.enter(catalog.at("vampire/hunting"), cast={{"self": "rask"}})
app.act("roll")
assert "Rask" in str(next(log.entries(app.journal)).roll)
"0"
""",
    )
    spend_blood(storyteller, "rask")
    spend_blood(storyteller, "mira")
    agreed(table.players, lambda shown: shown["sheets"][0]["traits"]["blood"] == 9)
    letters = run(table.mira, "json.dumps(str(table.post.by_number))")
    assert "Odile" in letters
    assert [word for word in ("Rask", "rask", "hunting") if word in letters] == []
    for relay in table.relays:
        stored = json.dumps(table.stored_on(relay))
        assert [
            word for word in ("Odile", "vampire", "jumping", "strength") if word in stored
        ] == []


def test_a_removed_player_and_a_link_cut_short(table):
    storyteller, old = table.storyteller, invite(table.storyteller)
    table.odile.context.set_offline(True)
    is_(table.odile, "offline")
    spend_blood(table.odile, "Odile")
    for button in ("Odile", "Remove from the table"):
        tap(storyteller, button)
    storyteller.get_by_role("button", name="Remove", exact=True).click()
    expect(storyteller.locator("[data-invite]")).not_to_have_attribute("data-invite", old)
    expect(table.mira.locator("#strip")).to_contain_text("new link")
    spend_blood(table.mira, "mira")
    roll(storyteller)
    table.odile.context.set_offline(False)
    expect(table.odile.locator("#toast")).to_contain_text("removed this phone")
    assert len(seen(table.odile)["rolls"]) == table.rolls

    link = invite(storyteller)
    table.mira.goto(link[:-12])
    expect(table.mira.get_by_role("alert").filter(has_text="cut short")).to_be_visible()
    for page in table.players:
        join(page, link)
    take_seat(table.odile, storyteller, "Odile")
    table.ends_with(1, mira=1, Odile=0)


def test_two_tabs_of_the_storytellers_handle_a_message_once(table):
    second = table.storyteller.context.new_page()
    second.goto(table.phones.host.url)
    wait_ready(second)
    is_(second, "live")
    handler = """
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.live_table.messages import HANDLERS
HANDLERS["spend"] = lambda journal, _: [
    journal.draft(CHARACTERS.change("move", "theo", {"blood": -1}))
]
"0"
"""
    for page in (table.storyteller, second):
        run(page, handler)
    run(table.theo, "json.dumps([table.tell_storyteller('spend', {}) for _ in range(3)])")
    table.ends_with(0, second, theo=3)
    assert run(table.theo, "json.dumps(table.unanswered())") == []
    second.close()


def test_the_storyteller_moves_to_a_new_phone(table):
    old, link = table.storyteller, invite(table.storyteller)
    tap(old, "Move to a new phone")
    old.get_by_role("button", name="Move", exact=True).click()
    with old.expect_download() as saving:
        tap(old, "Save the file")
    spend_blood(table.mira, "mira")
    table.storyteller = table.everyone[0] = new = table.phones.open("table/")
    new.set_input_files("[name=move]", saving.value.path())
    is_(new, "live")
    assert invite(new) == link
    spend_blood(new, "theo")
    table.ends_with(0, mira=1, theo=1)
    expect(old.locator("html")).not_to_have_attribute("data-table", re.compile(""))
    old.context.close()


def test_the_site_that_is_served_and_tested_has_no_public_relay(site):
    scripts = b"".join(
        f.read_bytes() for f in files_in(site) if f.suffix in (".js", ".mjs", ".html")
    )
    assert [url for url in PUBLIC_RELAYS if url.encode() in scripts] == []


def test_serve_gives_a_table_on_two_tabs_over_plain_http(browser, tmp_path):
    command = [sys.executable, "-m", "dramatics", "serve", "--port", "0"]
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    # Under any other name than its own, loopback is as insecure as a computer across the room.
    elsewhere = browser.browser_type.launch(
        executable_path=chromium_path(),
        args=["--host-resolver-rules=MAP room.test 127.0.0.1", "--no-proxy-server"],
    )
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http\S+", server.stdout.readline())[0].replace(
                "127.0.0.1", "room.test"
            )
            context, fetched = elsewhere.new_context(), []
            context.on("request", lambda request: fetched.append(request.url))
            storyteller = context.new_page()
            storyteller.goto(url)
            wait_ready(storyteller)
            assert not storyteller.evaluate("isSecureContext")
            assert [each for each in fetched if "assets/table-" in each] == []
            tap(storyteller, "Live table", "link")
            expect(storyteller.locator("[name=relays]")).to_have_value(f"ws{url[4:]}relay")
            tap(storyteller, "Open the table")
            player = context.new_page()
            join(player, invite(storyteller))
            roll(storyteller)
            agreed([storyteller, player], lambda shown: len(shown["rolls"]) == 1)
        finally:
            elsewhere.close()
            server.terminate()
