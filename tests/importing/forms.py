"""Small PDFs, made to order."""

from io import BytesIO

from pypdf import PdfWriter
from pypdf.generic import (
    ContentStream,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    RectangleObject,
    TextStringObject,
)


def _dictionary(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def pdf(fields=None, *, printed="", pages=1, password=None, heights=None, edit=None):
    """A field is a check box if its value is True or False. `edit` is given the writer."""
    writer = PdfWriter()
    page, *_ = [writer.add_blank_page(600, 800) for _ in range(pages)]
    for name, value in (fields or {}).items():
        is_box, height = isinstance(value, bool), (heights or {}).get(name, 0)
        widget = _dictionary(
            Subtype=NameObject("/Widget"),
            FT=NameObject("/Btn" if is_box else "/Tx"),
            T=TextStringObject(name),
            V=NameObject("/Yes" if value else "/Off") if is_box else TextStringObject(value),
            Rect=RectangleObject((0, height, 9, height + 9)),
        )
        writer.add_annotation(0, widget)
    if printed:
        font = _dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
        page[NameObject("/Resources")] = _dictionary(Font=_dictionary(F=font))
        lines = "".join(f"({line}) Tj T* " for line in printed.split("\n"))
        content = ContentStream(None, writer)
        content.set_data(f"BT /F 10 Tf 12 TL 20 780 Td {lines}ET".encode())
        page.replace_contents(content)
        page.compress_content_streams()
    if edit:
        edit(writer)
    if password is not None:
        writer.encrypt(password, "owner", algorithm="RC4-128")
    data = BytesIO()
    writer.write(data)
    return data.getvalue()


def ticked(stem, first, dots, boxes=8):
    return {f"{stem}{first + box}": box < dots for box in range(boxes)}


def drawn(commands, shared=None):
    """An edit that draws this on every page, first. `/Art Do` draws what is shared."""

    def edit(writer):
        font = _dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
        resources = _dictionary(Font=_dictionary(F=font))
        art = DecodedStreamObject()
        art.set_data(shared or b"")
        art = art.flate_encode()
        art.update(_dictionary(Subtype=NameObject("/Form"), Resources=resources))
        resources[NameObject("/XObject")] = _dictionary(Art=writer._add_object(art))
        for page in writer.pages:
            before, content = page.get_contents(), ContentStream(None, writer)
            content.set_data(commands + b"\n" + (b"" if before is None else before.get_data()))
            page[NameObject("/Resources")] = resources
            page.replace_contents(content)
            page.compress_content_streams()

    return edit
