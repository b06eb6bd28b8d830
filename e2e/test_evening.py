"""A whole evening at the table, on one phone."""

from pathlib import Path

from playwright.sync_api import expect

from e2e.hosting import hosted, move_to, wait_offline_copy, wait_ready
from e2e.player import choose, find, rows_on, tap, unfold, values

ODILE = Path(__file__).parent.parent / "tests/importing/samples/stat_block.txt"
QUARRY = "<b>O'Hara & @everyone</b>"
PHONE_RIGHTS = {"service_workers": "allow", "permissions": ["clipboard-read", "clipboard-write"]}


def real_round(page, *throws):
    for faces in throws:
        page.fill("[name=faces]", faces)
        page.keyboard.press("Enter")


def test_an_evening(phones, site, tmp_path):
    with hosted(site, max_age=0) as host:
        page = phones.open(host.url, **PHONE_RIGHTS)

        # Import two characters: one from a file, one pasted.
        tap(page, "Characters", "link")
        tap(page, "Import a sheet", "link")
        page.set_input_files("[name=file]", ODILE)
        expect(page.locator("#preview")).to_contain_text("Odile Marchetti")
        tap(page, "Save to my roster")
        move_to(page, "import/")
        page.fill("[name=sheet]", "Name: O'Hara\nDexterity ●●○○○ Athletics ●")
        tap(page, "Save to my roster")
        tap(page, "Edit", "link")
        page.fill("[name=name]", QUARRY)
        expect(page.locator("h1")).to_have_text(QUARRY)

        # Jump with Willpower.
        find(page, "jump")
        choose(page, "Choose a character", "Odile")
        page.fill("[name=drop]", "0")
        page.check("[name=running][value='0']")
        unfold(page, "Modifiers")
        page.check("[name=spend_willpower]")
        assert (values(page)["pool"], values(page)["autos"]) == ("4", "4")
        tap(page, "Roll")
        expect(page.locator("#cast-self")).to_contain_text("Willpower 6/7")

        # Take a wound.
        tap(page, "Willpower 6/7", "link")
        for box in range(4):
            page.click(f"#box-{box}")
        page.go_back()
        tap(page, "Clear the roll")
        unfold(page, "How this is worked out")
        expect(page.locator("#working")).to_contain_text("Wounded −2")

        # A chase between them, with real dice, and a reload in the middle.
        find(page, "chase")
        choose(page, "Choose an opponent", "O'Hara")
        page.fill("[name=distance]", "4")
        assert (values(page)["pool"], values(page)["opp_pool"]) == ("5", "3")
        tap(page, "Play it round by round")
        tap(page, "Enter dice")
        real_round(page, "9 9 2 2 2", "7 2 2")
        expect(page.locator(".verdict")).to_have_text("The quarry leads by 1.")
        wait_offline_copy(page)
        page.reload()
        wait_ready(page)
        expect(page.locator(".verdict")).to_have_text("The quarry leads by 1.")
        expect(page.locator("#cast-opp")).to_contain_text(QUARRY)

        # Go offline, and finish it from the home page.
        host.unreachable = lambda _: True
        page.goto(host.url)
        wait_ready(page)
        tap(page, "Pursuit: Odile")
        tap(page, "Enter dice")
        real_round(page, "9 9 9 2 2", "2 2 2")
        expect(page.locator(".verdict")).to_have_text("The quarry is caught in round 2.")

        # Share it, and export everything.
        tap(page, "Share")
        expect(page.locator("qr-code svg")).to_be_visible()
        tap(page, "Copy for Discord")
        expect(page.get_by_role("button", name="Copied")).to_be_visible()
        message = page.evaluate("navigator.clipboard.readText()")
        assert "**9** **9** **9** 2 2" in message
        assert "@everyone" not in message
        tap(page, "Close")
        tap(page, "Settings", "link")
        with page.expect_download() as download:
            tap(page, "Export everything")
        download.value.save_as(tmp_path / "export.json")

        # Another phone opens the link, then restores the export.
        host.unreachable = lambda _: False
        other = phones.open(message.split()[-1])
        expect(other.locator(".verdict")).to_have_text("The quarry is caught in round 2.")
        assert not rows_on(other)
        tap(other, "Settings", "link")
        other.set_input_files("[name=restore]", tmp_path / "export.json")
        expect(other.locator("#toast")).to_contain_text("2 characters, 1 scene and 3 rolls")
        tap(other, "Dismiss")
        tap(other, "Characters", "link")
        expect(other.locator("main")).to_contain_text("Wounded (−2) · Willpower 6/7")
        tap(other, "Log", "link")
        expect(other.locator(".log > li").first).to_contain_text(QUARRY)


def test_quick_rolls_and_a_system_of_our_own(phones):
    page = phones.open()
    find(page, "7 6 # over the wall")
    expect(page.locator(".die")).to_have_count(7)
    move_to(page, "nova/custom/")
    page.fill("[name=name]", "Staredown")
    page.check("[name=kind][value=resisted]")
    tap(page, "Save and open")
    tap(page, "Roll")
    assert values(phones.open(page.url)) == values(page)
    find(page, "stare")
    expect(page.locator("h1")).to_have_text("Staredown")


def test_files_in_the_page_utf16_and_absurd(phones):
    page = phones.open("import/")
    for data, said in (
        (ODILE.read_text("utf-8").encode("utf-16"), "Odile Marchetti"),
        (b"[" * 4_000_000, "nested too deeply"),
        (b"x" * 6_000_000, "5 MB"),
        (b'{"name": "x", "oops', "cannot be read"),
        (b"caf\xe9 au lait", "not Unicode"),
    ):
        page.set_input_files(
            "[name=file]", {"name": "sheet", "mimeType": "text/plain", "buffer": data}
        )
        expect(page.locator("#preview")).to_contain_text(said)
