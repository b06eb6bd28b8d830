"""The share sheet, and the QR code as a camera would see it."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from dramatics.screens.widgets.share import LONGEST_QR, share_dialog
from dramatics.site.sources import node_modules
from e2e.hosting import wait_ready
from e2e.player import tap

LINK = "vampire/jumping/?strength=3&gap=12"
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# A desktop browser has no sheet to drive, so this stands where a phone's would.
SHEET = """window.offered = [];
Navigator.prototype.share = async (data) => {
    offered.push(data);
    if (window.refusal) throw new DOMException("", refusal);
};"""
SCAN = """async (png) => {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(picture, 0, 0);
    const code = jsQR(canvas.getImageData(0, 0, width, height).data, width, height);
    const { topLeftCorner: left, topRightCorner: right } = code.location;
    const module = (right.x - left.x) / (17 + 4 * code.version);
    return { text: code.data, module, quietZone: left.x / module };
}"""


def scanned(page, code):
    expect(code.locator("svg")).to_be_visible()
    picture = b64encode(code.screenshot()).decode()
    camera = page.context.new_page()
    camera.add_script_tag(path=node_modules() / "jsqr/dist/jsQR.js")
    return camera.evaluate(SCAN, picture)


def sharing(phones, sheet=SHEET, **options):
    page = phones.blank(permissions=CLIPBOARD, **options)
    page.add_init_script(sheet)
    page.goto(phones.host.url + LINK)
    wait_ready(page)
    tap(page, "Share")
    return page, page.get_by_label("The link", exact=True).input_value()


@pytest.mark.parametrize("refusal", [None, "AbortError"], ids=["taken", "cancelled"])
def test_the_share_sheet_gets_the_whole_link_and_nothing_else_happens(phones, refusal):
    page, link = sharing(phones)
    page.evaluate("navigator.clipboard.writeText('mine')")
    page.evaluate("(name) => { window.refusal = name; }", refusal)
    tap(page, "Send…")
    (offered,) = page.evaluate("offered")
    assert offered["url"] == link
    assert "Jumping" in offered["title"]
    assert page.evaluate("navigator.clipboard.readText()") == "mine"
    expect(page.get_by_role("button", name="Send…")).to_be_visible()


def test_a_share_sheet_that_fails_copies_the_link(phones):
    page, link = sharing(phones)
    page.evaluate("window.refusal = 'NotAllowedError'")
    tap(page, "Send…")
    expect(page.get_by_role("button", name="Link copied instead")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == link


def test_with_no_share_sheet_the_link_is_copied(phones):
    page, link = sharing(phones, "delete Navigator.prototype.share")
    expect(page.get_by_role("button", name="Send…")).to_have_count(0)
    tap(page, "Copy link")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == link


def test_the_qr_code_scans_in_the_dialog_and_full_screen(phones):
    page, link = sharing(phones, color_scheme="dark")
    small = scanned(page, page.locator("qr-code"))
    tap(page, "Show full screen")
    large = scanned(page, page.locator(".qr-screen qr-code"))
    for scan in (small, large):
        assert scan["text"] == link.partition("#")[0]
        assert round(scan["quietZone"]) == 4
    assert large["module"] > 1.4 * small["module"]
    tap(page, "Tap to close")
    expect(page.locator(".qr-screen")).to_have_count(0)
    expect(page.get_by_role("button", name="Copy link")).to_be_visible()


def test_the_longest_qr_code_scans_on_the_narrowest_phone_and_a_longer_is_refused(phones):
    page = phones.open(viewport={"width": 320, "height": 568}, device_scale_factor=2)

    def show(url):
        fill = "(dialog, html) => { dialog.innerHTML = html; dialog.showModal(); }"
        page.locator("#dialog").evaluate(fill, share_dialog("Jumping", f"{url}#answer={'x' * 900}"))

    longest = (phones.host.url + LINK * 30)[:LONGEST_QR]
    show(longest)
    tap(page, "Show full screen")
    scan = scanned(page, page.locator(".qr-screen qr-code"))
    assert scan["text"] == longest
    assert scan["module"] >= 3 * 2
    page.keyboard.press("Escape")
    show(longest + "x")
    expect(page.locator("#dialog")).to_contain_text("too long for a QR code")
    expect(page.locator("qr-code")).to_have_count(0)
