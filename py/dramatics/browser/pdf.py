"""Bringing pypdf into the page. It is too large to send to those who never choose a PDF."""

import sys
from pathlib import Path

from pyscript import window

from dramatics.inputs.refusal import Refusal

_READER = Path("/home/pyodide/pdf.zip")
_TROUBLES = {
    "unreachable": "The first PDF needs a connection, to download the PDF reader. "
    "Go online and choose the file again, or paste the sheet as text.",
    "missing": "The site has been updated since this page opened. "
    "Reload to get the new version, and choose the file again.",
    "damaged": "The PDF reader arrived damaged. If this network has a sign-in page, sign in. "
    "Then choose the file again.",
}


async def prepare(data: bytes) -> None:
    """Make pypdf importable if this is a PDF, whose header may come after a little rubbish."""
    if b"%PDF-" not in data[:1024] or str(_READER) in sys.path:
        return
    reader = await window.dramatics.fetchPdfReader()  # static/js/pdf-reader.js
    if isinstance(reader, str):
        raise Refusal(_TROUBLES[reader])
    _READER.write_bytes(reader.to_bytes())
    sys.path.append(str(_READER))
