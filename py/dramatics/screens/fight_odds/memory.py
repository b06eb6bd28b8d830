"""What the page keeps across a reload and Back."""

from dramatics.screens.memory import SetupMemory


class OddsMemory(SetupMemory):
    def __init__(self) -> None:
        super().__init__()
        self.models: dict[str, str] = {}  # by place, the id of the sheet that each copy is of
        self.arrangement = 0  # counts changes of place, so that a fold is not left open on another
