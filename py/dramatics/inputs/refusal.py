"""The one error that users see."""


class Refusal(Exception):
    """Input that cannot be used. `name` is the input to show the message beside."""

    def __init__(self, message: str, name: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.name = name


def quoted(text: str) -> str:
    """What the user typed, short enough for a message."""
    text = text.strip()
    return f"“{text[:30]}…”" if len(text) > 30 else f"“{text}”"
