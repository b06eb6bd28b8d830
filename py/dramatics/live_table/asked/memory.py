"""A call that is being made. It is kept out of the address, which might be sent."""

from collections.abc import Mapping

from dramatics.page.memory import Memory

Texts = Mapping[str, str]


class CallMemory(Memory):
    def __init__(
        self,
        path: str = "",
        link: str = "",
        typed: Texts | None = None,
        others: Texts | None = None,
    ) -> None:
        self.path, self.link = path, link  # of the calculator that it came from, if one
        self.typed, self.others = dict(typed or {}), dict(others or {})
        self.who: dict[str, bool] = {}  # those whom she has put in, or left out
        self.hiding = ""
