"""What a page keeps across a reload and Back, in the browser's history. It is never shared."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Self

from dramatics.inputs.places import SELF
from dramatics.inputs.records import Record

if TYPE_CHECKING:
    from dramatics.chronicle.cast import Opening

Texts = Mapping[str, str]


class Memory:
    """A screen that needs one gives it fields, each with a default and a value that JSON has."""

    @classmethod
    def read(cls, record: Record) -> Self:
        """Another release may have written it, so what is not as expected is left out."""
        memory = cls()
        for name, usual in vars(memory).items():
            if name in record and (usual is None or type(record[name]) is type(usual)):
                setattr(memory, name, record[name])
        return memory

    def record(self) -> Record:
        usual = vars(type(self)())
        return {name: value for name, value in vars(self).items() if value != usual[name]}


class SetupMemory(Memory):
    """A calculator's."""

    def __init__(
        self, cast: Texts | None = None, filled: Texts | None = None, plan: str = "", step: str = ""
    ) -> None:
        # Both are None until someone has been chosen, or nobody has.
        self.cast = None if cast is None else dict(cast)  # character ids, by place
        self.filled = None if filled is None else dict(filled)  # the inputs that their sheets gave
        self.typed: dict[str, str] = {}  # the inputs that were set for this roll
        self.owners: dict[str, Sequence[str]] = {}  # of those that came from sheets all the same
        self.left_out: list[str] = []  # the ids of those who were chosen too, but cannot try
        self.plan, self.step = plan, step  # their ids, if this is a step of a plan
        self.entering = False  # real dice are being typed
        self.correcting = ""  # the roll that they will replace

    @classmethod
    def of(cls, opening: Opening, plan: str = "", step: str = "") -> Self:
        memory = cls(opening.cast, opening.sources.sheets, plan, step)
        memory.typed, memory.left_out = dict(opening.sources.typed), opening.left_out
        memory.owners = dict(opening.sources.owners)
        return memory

    @classmethod
    def read(cls, record: Record) -> Self:
        memory = super().read(record)
        if memory.cast and "main" in memory.cast:  # as the first release's history has it
            memory.cast[SELF] = memory.cast.pop("main")
        return memory


class DraftMemory(Memory):
    """A roll that is being asked for. It is kept out of the address, which might be sent."""

    def __init__(
        self, path: str = "", typed: Texts | None = None, others: Texts | None = None
    ) -> None:
        self.path = path  # of the calculator that it came from, if one
        self.typed, self.others = dict(typed or {}), dict(others or {})
        self.who: dict[str, bool] = {}  # those whom she has put in, or left out
        self.names = ""  # of more players, as typed
        self.hiding = ""
        self.secret = False  # some of `typed` came from a sheet outside the party


class AskingMemory(Memory):
    """A reply's, or a result's."""

    def __init__(self) -> None:
        self.cast: dict[str, str] = {}  # the sheets that were chosen for a result's effects
        self.replying = False  # on the device that asked
        self.character: str | None = None  # the player's choice
        self.typed: dict[str, str] = {}  # over her sheet


class PlanMemory(Memory):
    def __init__(self) -> None:
        self.plan = ""  # its id, if it is kept


class NotFoundMemory(Memory):
    def __init__(self, why: str = "") -> None:
        self.why = why


class OddsMemory(SetupMemory):
    """That of the page for a fight's odds."""

    def __init__(self) -> None:
        super().__init__()
        self.models: dict[str, str] = {}  # by place, the id of the sheet that each copy is of
        self.arrangement = 0  # counts changes of place, so that a fold is not left open on another


class SheetMemory(SetupMemory):
    """A sheet's, of the roll in its dock."""

    def __init__(self) -> None:
        super().__init__()
        self.roll = ""  # the general roll's own link, with any dice. Empty with no roll in hand
        self.traits: list[str] = []  # those that were tapped
        self.derived: list[str] = []  # the inputs that stand for them
        self.more = False  # the dock shows its modifiers and its working
