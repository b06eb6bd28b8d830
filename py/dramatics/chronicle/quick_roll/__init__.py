"""The dice commands that players already type into chat bots. See docs/quick-rolls.md."""

from dramatics.chronicle.quick_roll.command import EXAMPLES, LONGEST, Command, NoCharacter, read
from dramatics.chronicle.quick_roll.leftovers import Unclear
from dramatics.chronicle.quick_roll.setting_up import QuickRoll, set_up, with_a_story

__all__ = [
    "EXAMPLES",
    "LONGEST",
    "Command",
    "NoCharacter",
    "QuickRoll",
    "Unclear",
    "read",
    "set_up",
    "with_a_story",
]
