"""Bringing pypdf into the page. It is too large to send to those who never choose a PDF."""

import sys
from functools import partial
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from dramatics.inputs.refusal import Refusal

_READER = "/home/pyodide/pdf.zip"
_BLOCK = 16  # bytes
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
    if b"%PDF-" not in data[:1024] or _READER in sys.path:
        return
    reader = await window.dramatics.fetchPdfReader()  # static/js/pdf-reader.js
    if isinstance(reader, str):
        raise Refusal(_TROUBLES[reader])
    with open(_READER, "wb") as file:  # noqa: PTH123  # pathlib would slow every start
        file.write(reader.zip.to_bytes())
    sys.path.append(_READER)
    _supply_aes(reader.aes)


def _supply_aes(aes: Any) -> None:
    """pypdf's own needs a C extension. It has no setting for another, so its version is pinned."""
    from pypdf import _encryption  # noqa: PLC0415

    def through(cipher: Any, *arguments: bytes) -> bytes:
        return bytes(cipher(*map(to_js, arguments)).to_bytes())

    class Locked:
        """A string or a stream. Its first block starts the chain, and its last is padded."""

        def __init__(self, key: bytes) -> None:
            self.key = key

        def decrypt(self, data: bytes, **_: object) -> bytes:
            if len(data) <= _BLOCK:
                return b""
            padded = through(aes.decrypt, self.key, data[:_BLOCK], data[_BLOCK:])
            return padded[: -padded[-1]]

    vars(_encryption).update(
        CryptAES=Locked,
        aes_cbc_encrypt=partial(through, aes.encrypt),
        aes_cbc_decrypt=partial(through, aes.decrypt),
        aes_ecb_decrypt=lambda key, block: through(aes.decrypt, key, bytes(_BLOCK), block),
    )
