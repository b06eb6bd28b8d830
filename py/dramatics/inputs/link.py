"""A link: a path and named texts. What the texts mean is the calculator's business."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode

from dramatics.inputs.refusal import Refusal

LONGEST_LINK = 50_000
MOST_NAMES = 600
_ANSWER = ("answer=", "result=", "dice=", "units=")  # the sender's, in a fragment


class Link(NamedTuple):
    path: str
    pairs: tuple[tuple[str, str], ...] = ()

    @classmethod
    def read(cls, text: str) -> Link:
        """Read `vampire/jumping?gap=12` or a full address."""
        if len(text) > LONGEST_LINK:
            raise Refusal(f"That link is too long: the limit is {LONGEST_LINK:,} characters.")
        address = text.strip().strip("<>\ufeff").partition("#")[0].replace("&amp;", "&")
        path, _, query = address.partition("?")
        try:
            pairs = parse_qsl(query, keep_blank_values=True, max_num_fields=MOST_NAMES)
        except ValueError:
            raise Refusal(f"That link has too many inputs: the limit is {MOST_NAMES}.") from None
        steps = [step.strip().lower() for step in unquote(path).split("/")]
        return cls("/".join(s for s in steps if s and s != "index.html"), tuple(pairs))

    @classmethod
    def to(cls, path: str, texts: Mapping[str, object]) -> Link:
        return cls(path, tuple((name, str(text)) for name, text in texts.items()))

    def get(self, name: str) -> str:
        return next((text for key, text in self.pairs if key.strip().lower() == name), "")

    def __str__(self) -> str:
        query = urlencode(self.pairs, safe=",", quote_via=quote, errors="replace")
        folder = f"{self.path}/" if self.path else ""
        return f"{folder}?{query}" if query else folder


def without_answer(address: str) -> str:
    """With all that its fragment carries, except the answer as the sender saw it."""
    before, _, fragment = address.partition("#")
    kept = "&".join(part for part in fragment.split("&") if not part.startswith(_ANSWER))
    return f"{before}#{kept}" if kept else before
