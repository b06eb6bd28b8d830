"""A PDF's form fields and printed text. pypdf is large, so it is loaded only here, when needed."""

from io import BytesIO
from typing import Any, NamedTuple

from dramatics.importing.reading.printed import MOST_UNPACKED, TooMuch, text_on
from dramatics.inputs.refusal import Refusal

LARGEST_PDF = 10 * 1024 * 1024
MOST_PAGES = 20
MOST_FIELDS = 10_000
_STREAM_LIMITS = [
    f"{kind}_maximum_output_length" for kind in ("zlib", "lzw", "run_length", "array_based_stream")
]
_INSTEAD = "Type or paste the ratings instead."
_DAMAGED = "That PDF is damaged or cut short. Save it again, and choose that."
_UNREADABLE = {
    b"/BrotliDecode": "That PDF is compressed with Brotli, which Dramatics cannot unpack. "
    f"Save a copy as PDF 1.7 and choose that. {_INSTEAD}",
    b"/Adobe.PubSec": "That PDF is locked with a certificate. "
    f"Save a copy with no security and choose that. {_INSTEAD}",
}


class PdfForm(NamedTuple):
    texts: dict[str, str]  # by the field's name
    boxes: dict[str, bool]
    heights: dict[str, float]  # of each field on the first page
    printed: str  # the first page's text if there are fields, or else every page's


def is_pdf(data: bytes) -> bool:
    """Its header may come after a little rubbish."""
    return data.startswith(b"%PDF") or b"%PDF-" in data[:1024]


def read_form(data: bytes) -> PdfForm:
    if len(data) > LARGEST_PDF:
        raise Refusal(f"That PDF is too large: the limit is {LARGEST_PDF // 1024**2} MB.")
    import logging  # noqa: PLC0415

    from pypdf import apply_configuration  # noqa: PLC0415
    from pypdf.errors import FileNotDecryptedError, LimitReachedError  # noqa: PLC0415

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports every flaw that it mends
    try:
        with apply_configuration(None, **dict.fromkeys(_STREAM_LIMITS, MOST_UNPACKED)):
            return _read(data)
    except Refusal:
        raise
    except FileNotDecryptedError:
        raise Refusal(
            f"That PDF is encrypted. Save a copy with no password and choose that. {_INSTEAD}"
        ) from None
    except (LimitReachedError, TooMuch):
        raise _too_much() from None
    except Exception:  # pypdf meets damage, and what it cannot unpack, with errors of every kind
        causes = (cause for sign, cause in _UNREADABLE.items() if sign in data)
        raise Refusal(next(causes, _DAMAGED)) from None


def _too_much() -> Refusal:
    return Refusal(f"That PDF holds too much to be a character sheet. {_INSTEAD}")


def _read(data: bytes) -> PdfForm:
    from pypdf import PdfReader  # noqa: PLC0415

    reader = PdfReader(BytesIO(data))
    if len(reader.pages) > MOST_PAGES:
        raise Refusal(f"That PDF has too many pages: the limit is {MOST_PAGES}.")
    texts, boxes, heights = {}, {}, {}
    count = 0
    for number, page in enumerate(reader.pages):
        annotations = page.annotations
        widgets = annotations if isinstance(annotations, list) else []
        if (count := count + len(widgets)) > MOST_FIELDS:
            raise _too_much()
        for reference in widgets:
            widget = reference.get_object()
            if (field := _field_of(widget)) is None:
                continue
            name, value = str(field["/T"]), field.get_inherited("/V")
            if field.get_inherited("/FT") == "/Btn":
                boxes[name] = str(value or widget.get("/AS", "")).lstrip("/") not in ("", "Off")
            else:
                texts[name] = str(value).strip() if isinstance(value, str) else ""
            if number == 0 and "/Rect" in widget and isinstance(widget["/Rect"], list):
                heights[name] = float(widget["/Rect"][1])
    pages = reader.pages[:1] if texts or boxes else reader.pages
    return PdfForm(texts, boxes, heights, text_on(list(pages)))


def _field_of(widget: Any) -> Any:
    """None for an annotation that is no field. Editors also leave null and dangling ones."""
    if isinstance(widget, dict) and "/T" not in widget and "/Parent" in widget:
        widget = widget["/Parent"]
    return widget if isinstance(widget, dict) and "/T" in widget else None
