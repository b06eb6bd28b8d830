"""PDFs, made here with the field names of MrGone's V20 sheet."""

import subprocess
import sys
from pathlib import Path

import pytest
from pypdf.generic import IndirectObject, NameObject, NullObject, NumberObject
from pytest import mark

from dramatics.importing import read_character
from dramatics.importing.reading.pdf import LARGEST_PDF, MOST_PAGES
from dramatics.inputs.refusal import Refusal
from tests.importing.forms import drawn, pdf, ticked

STRENGTH = ticked("dot", 1, 3)
LOCKED = Path(__file__).parent / "locked"  # made by qpdf, from pdf(STRENGTH | {"name": "Ana"})
ARTWORK = b"q 1 0 0 1 5 5 cm 0.5 g 10 10 m 20 20 30 30 40 40 c h f Q\n" * 12_000


@mark.parametrize(
    ("fields", "traits"),
    [
        ({**ticked("dot", 65, 8), "dot72a": True}, {"wits": 9}),
        (ticked("dot", 41, 0), {"appearance": 0}),
        ({**ticked("dot", 89, 2), "abilities3": "Dodge"}, {"dodge": 2}),
        ({"dot305q": True, "abilities33": "Linguistics"}, {"linguistics": 1}),
        ({**ticked("dot", 353, 2), "disciplines6": "Auspex"}, {"auspex": 2}),
        ({**ticked("dot", 361, 4), "back1": "Generation"}, {"generation": 9}),
        (
            {**ticked("dot", 414, 4, 5), **ticked("hdot", 1, 6, 10)},
            {"self_control": 4, "humanity": 6},
        ),
        (ticked("check", 11, 12, 50), {"blood": 12}),
        ({"misc2": "Protean: 1"}, {"protean": 1}),
    ],
)
def test_boxes(fields, traits):
    assert read_character(pdf(STRENGTH | fields)).character.traits == {"strength": 3} | traits


def test_specialties_wounds_and_what_has_no_name():
    fields = {"attrib1": "Wiry", "health1": "*", "health2": "x", "health3": "/", "dot313": True}
    character, unread, _, _ = read_character(pdf(STRENGTH | fields))
    assert (character.specialties, character.wounds) == ({"strength": "Wiry"}, (1, 1, 1))
    assert unread == ["A row with no name, rated 1"]


@mark.parametrize(
    "data",
    [
        pdf(STRENGTH, password=""),
        pdf(printed="Ana\nStrength 3"),
        pdf({"Name": "Ana", "Strength": "3"}),
    ],
    ids=["locked against editing only", "printed text", "fields named for traits"],
)
def test_other_pdfs_that_can_be_read(data):
    assert read_character(data).character.traits == {"strength": 3}


REFUSED = {
    "a scan": (pdf(), "scan"),
    "cut short": (pdf(STRENGTH)[:600], "damaged"),
    "only a header": (b"%PDF-1.4", "damaged"),
    "a password": (pdf(STRENGTH, password="secret"), "encrypted"),
    "AES with a password": ((LOCKED / "password.pdf").read_bytes(), "no password"),
    "Brotli": (pdf(printed="Wits 2").replace(b"/FlateDecode", b"/BrotliDecode"), "Brotli"),
    "text drawn over and over": (
        pdf(pages=MOST_PAGES, edit=drawn(b"/Art Do " * 99, b"BT /F 9 Tf (Wits 2) Tj ET")),
        "too much",
    ),
    "too large": (b"%PDF" + bytes(LARGEST_PDF), "10 MB"),
    "a book": (pdf(pages=MOST_PAGES + 1), "too many pages"),
    "small until unpacked": (pdf(printed="x" * 3_000_000), "too much"),
    "printed circles": (pdf(printed="Wits OOOOO\nLaw OOOOO\nDrive OOOOO\nBrawl OOOOO"), "circles"),
    "another game's rows": (pdf(STRENGTH, printed="Strength\nPrimal-Urge"), "laid out differently"),
    "another maker's boxes": (pdf({"Check Box 1": True}), "cannot be matched"),
}


@mark.parametrize("name", REFUSED)
def test_refused_with_the_reason(name):
    data, said = REFUSED[name]
    with pytest.raises(Refusal, match=said):
        read_character(data)


def test_pypdf_is_loaded_only_for_a_pdf():
    program = (
        "import sys; from dramatics.importing import read_character; "
        "read_character('Wits 2'); sys.exit('pypdf' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0


@mark.parametrize("name", ["aes-128.pdf", "aes-256.pdf"])
def test_locked_with_no_password(name):
    character = read_character((LOCKED / name).read_bytes()).character
    assert (character.name, character.traits) == ("Ana", {"strength": 3})


@mark.parametrize("flaw", ["null", "dangling", "a number", "an orphan"])
def test_a_broken_annotation_is_passed_over(flaw):
    def edit(writer):
        annotations = writer.pages[0].annotations
        if flaw == "an orphan":
            widget = annotations[-1].get_object()
            del widget["/T"]
            widget[NameObject("/Parent")] = NullObject()
        else:
            odd = {"null": NullObject(), "a number": NumberObject(1)}
            annotations.insert(0, odd.get(flaw, IndirectObject(999, 0, writer)))

    assert read_character(pdf(STRENGTH, edit=edit)).character.traits == {"strength": 3}


@mark.parametrize(
    "made",
    [
        {"fields": STRENGTH, "edit": drawn(ARTWORK * 4)},
        {"printed": "Strength 3", "edit": drawn(ARTWORK)},
        {"printed": "Strength 3", "pages": MOST_PAGES, "edit": drawn(b"/Art Do", ARTWORK)},
        {"edit": drawn(b"q /Art Do Q", ARTWORK + b"BT /F 9 Tf (GET ET\\) Strength: 3) Tj ET")},
        {"printed": "Strength 3", "edit": drawn(b"/Art Do /Missing Do", b"/Art Do")},
    ],
    ids=["a form", "printed", "shared by every page", "with the text in it", "drawing itself"],
)
def test_artwork_is_no_obstacle(made):
    assert read_character(pdf(**made)).character.traits == {"strength": 3}


def test_artwork_does_not_hide_another_games_rows():
    with pytest.raises(Refusal, match="laid out differently"):
        read_character(pdf(STRENGTH, printed="Strength\nPrimal-Urge", edit=drawn(ARTWORK)))
