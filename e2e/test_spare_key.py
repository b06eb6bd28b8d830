"""A Storyteller whose browser has erased everything takes her table back, through a real relay."""

from playwright.sync_api import expect

from e2e.hosting import move_to
from e2e.player import tap
from e2e.relays import SdkRelay
from e2e.seating import agreed, invite, is_, join
from e2e.test_live_table import Table, roll
from e2e.test_referee import faults, press


def saved(page, button):
    with page.expect_download() as saving:
        tap(page, button)
    return saving.value


def test_a_spare_key_from_before_a_removal_takes_over(phones):
    with SdkRelay() as relay:
        table = Table(phones, [relay])
        old, mira = table.storyteller, table.mira
        move_to(old, "table/")
        expect(old.locator("[data-invite]")).to_be_hidden()
        key, backup = saved(old, "Save a spare key"), saved(old, "Export a backup")
        assert key.suggested_filename == "dramatics-spare-key-keep-private.json"
        for button in ("Odile", "Remove from the table"):
            tap(old, button)
        press(old, "Remove")
        expect(old.locator("[data-invite]")).to_be_visible()
        second_link = invite(old)
        join(mira, second_link)
        roll(mira)
        before = agreed([old, mira], lambda shown: len(shown["rolls"]) == 1)
        old.context.set_offline(True)

        new = phones.open("settings/")
        new.set_input_files("[name=restore]", backup.path())
        expect(new.locator("#toast")).not_to_be_empty()
        move_to(new, "table/")
        new.set_input_files("[name=move]", key.path())
        expect(mira.locator("#strip")).to_contain_text("new link", timeout=30_000)
        is_(new, "live")
        assert agreed([new]) == before
        assert invite(new) != second_link
        assert faults(new) == []

        late = phones.blank()
        for page in (mira, table.theo, late):
            join(page, invite(new))
        roll(table.theo)
        agreed([new, mira, table.theo, late], lambda shown: len(shown["rolls"]) == 2)
        old.context.set_offline(False)
        expect(old.locator("#toast")).to_contain_text("run from your new phone", timeout=30_000)
