"""The one error that users see."""


class Refusal(Exception):
    """Input that cannot be used. `name` is the input to show the message beside.

    `message` is for whoever wrote the link, and may name an input as links do. `shown` is for a
    page, where only the label is known.
    """

    def __init__(self, message: str, name: str = "", shown: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.name = name
        self.shown = shown or message

    def of(self, name: str) -> "Refusal":
        """The same, beside another input: a party member's own."""
        return Refusal(self.message, name, self.shown)

    def within(self, opening: str, name: str = "") -> "Refusal":
        """As the reason why something larger failed."""
        return Refusal(f"{opening} {self.message}", name, f"{opening} {self.shown}")


def quoted(text: str) -> str:
    """What the user typed, short enough for a message."""
    text = text.strip()
    return f"“{text[:30]}…”" if len(text) > 30 else f"“{text}”"
