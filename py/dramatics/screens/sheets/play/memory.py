"""What a sheet keeps of its roll, across a reload and Back."""

from dramatics.screens.memory import SetupMemory


class SheetMemory(SetupMemory):
    def __init__(self) -> None:
        super().__init__()
        self.roll = ""  # the general roll's own link, with any dice. Empty with no roll in hand
        self.traits: list[str] = []  # those that were tapped
        self.derived: list[str] = []  # the inputs that stand for them
        self.more = False  # the dock shows its modifiers and its working
