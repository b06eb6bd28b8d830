"""Importing in the page, where the standard library is cut down and pypdf comes on demand."""

import json
from pathlib import Path

from playwright.sync_api import expect

from e2e.player import reload, tap, unfold
from tests.importing.forms import pdf, ticked

SHEETS = Path(__file__).parents[1] / "tests/importing/samples/sheets"


def choose_file(page, data):
    page.set_input_files("[name=file]", {"name": "sheet", "mimeType": "text/plain", "buffer": data})


def test_several_characters_are_checked_corrected_and_saved(phones):
    page = phones.open("import/")
    page.fill("[name=sheet]", "Name: Ana\nStrength 3 (5)\nName: Bo\nStrength 1, Law 1")
    question = page.get_by_role("group", name="What is Strength?")
    question.get_by_role("button", name="5").click()
    expect(page.locator("#imported-0")).to_contain_text("Strength 5")
    page.locator("#correct-1").click()
    unfold(page, "Knowledges")
    page.fill("[name=law]", "4")
    expect(page.locator("#imported-1")).to_contain_text("Law 4")
    page.fill("[name=sheet]", "Name: Ana\nStrength 3 (5), Wits 2\nName: Bo\nStrength 1, Law 1")
    expect(page.locator("#imported-0")).to_contain_text("Wits 2")
    reload(page)
    expect(page.locator("#imported-1")).to_contain_text("Law 4")
    tap(page, "Save 2 characters")
    expect(page.locator("body")).to_contain_text("2 characters are in your roster")


def test_every_format(phones):
    page = phones.open("import/")
    expected = json.loads((SHEETS / "expected.json").read_text("utf-8"))
    files = {
        **{
            (SHEETS / n).read_bytes(): each["name"]
            for n, each in expected.items()
            if "name" in each
        },
        (SHEETS / "header-row.csv").read_bytes(): "Ned Corrow",
        b"<p><a href='?a&amp;b'>Wits</a>&nbsp;&bull;&bull;&bull;</p>": "Wits 3",
        pdf(printed="Printed Pete\nStrength 3"): "Printed Pete",
        pdf({"name": "Locked Lou", **ticked("dot", 1, 3)}, password=""): "Locked Lou",
        (SHEETS.parents[1] / "locked/aes-256.pdf").read_bytes(): "Ana",
        pdf(): "is a scan",
        pdf({"name": "Lou"}, password="secret"): "is encrypted",
        b"%PDF-1.4 and no more": "is damaged",
    }
    for data, said in files.items():
        choose_file(page, data)
        expect(page.locator("#preview")).to_contain_text(said)
