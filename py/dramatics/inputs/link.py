"""A link: a path and named texts. What the texts mean is the calculator's business."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode

from dramatics.inputs.refusal import Refusal

LONGEST_LINK = 50_000
MOST_NAMES = 600
# Hosts refuse a long address, but never see its fragment. So what does not fit travels there.
LONGEST_QUERY = 4000
_INPUT = "in."  # before the name of an input in a fragment, as in static/js/address.js
_ANSWER = ("answer=", "result=", "dice=", "units=")  # the sender's, in a fragment


class Link(NamedTuple):
    path: str
    pairs: tuple[tuple[str, str], ...] = ()

    @classmethod
    def read(cls, text: str) -> Link:
        """Read `vampire/jumping?gap=12` or a full address."""
        if len(text) > LONGEST_LINK:
            raise Refusal(f"That link is too long: the limit is {LONGEST_LINK:,} characters.")
        address, _, fragment = text.strip().strip("<>\ufeff").replace("&amp;", "&").partition("#")
        path, _, query = address.partition("?")
        carried = (part[len(_INPUT) :] for part in fragment.split("&") if part.startswith(_INPUT))
        query = "&".join(filter(None, (query, *carried)))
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
        query, fragment = _encoded(self.pairs), ""
        if len(query) > LONGEST_QUERY:
            long = self._longest(len(query) - LONGEST_QUERY)
            query = _encoded(pair for pair in self.pairs if pair[0] not in long)
            fragment = _encoded((_INPUT + name, text) for name, text in self.pairs if name in long)
        folder = f"{self.path}/" if self.path else ""
        return folder + (query and f"?{query}") + (fragment and f"#{fragment}")

    def _longest(self, excess: int) -> set[str]:
        """The fewest names whose going saves so many characters."""
        sizes, names = Counter[str](), set[str]()
        for pair in self.pairs:
            sizes[pair[0]] += len(_encoded([pair])) + 1
        for name, size in sizes.most_common():
            if excess > 0:
                names.add(name)
                excess -= size
        return names


def _encoded(pairs: Iterable[tuple[str, str]]) -> str:
    return "&".join(map(_encoded_pair, pairs))


@lru_cache(maxsize=512)  # from one tap to the next, most of a link stays as it was
def _encoded_pair(pair: tuple[str, str]) -> str:
    return urlencode([pair], safe=",", quote_via=quote, errors="replace")


def without_answer(address: str) -> str:
    """With all that its fragment carries, except the answer as the sender saw it."""
    before, _, fragment = address.partition("#")
    kept = "&".join(part for part in fragment.split("&") if not part.startswith(_ANSWER))
    return f"{before}#{kept}" if kept else before


def answer_in(fragment: str) -> str:
    """Only the answer as the sender saw it."""
    return "&".join(part for part in fragment.split("&") if part.startswith(_ANSWER))
