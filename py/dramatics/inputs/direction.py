"""Keeping a name in Hebrew or Arabic from reordering the words and numbers around it."""

import re

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RUN = re.compile(rf"{_LETTER}(?:[\s,.!?'’\"\u200c\u200d-]*+{_LETTER})*")
# Embeddings, overrides and isolates, any of which turns all that follows it around.
_CONTROLS = re.compile("[\u200f\u202a-\u202e\u2066-\u2069]")


def set_apart(text: str, before: str = "\u2068", after: str = "\u2069") -> str:
    """With each right-to-left phrase between marks that isolate it."""
    return _RUN.sub(f"{before}\\g<0>{after}", _CONTROLS.sub("", text))
