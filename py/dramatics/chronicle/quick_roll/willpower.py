"""Where Willpower in a dice command may be one point, several, or its dots as dice."""

import re

from dramatics.calculator.commands import dialect_of
from dramatics.chronicle.quick_roll.leftovers import Guess, Unclear
from dramatics.inputs import words as said
from dramatics.inputs.refusal import quoted

SPEND = "spend wp"
_WORD = r"(?:wp|w|willpower)\b"
# Not `7 6wp`, where the figure is the difficulty, nor `7 6 2 wp`, where it is successes.
_POINTS = re.compile(
    rf"(?i)(?:(?<=\d )|\+ ?)[2-9]{_WORD}|(?<=^ )[23]{_WORD}|(?<!\w)- ?\d{_WORD}"
    rf"|\b(?:spend|spending|use|using|burn|burning) [2-9] ?{_WORD}"
    r"|\b(?:wp|willpower)(?: ?[x×*:=] ?)?[2-9]\b"
)


def ask_about_points(tail: str, game_id: str) -> Unclear | None:
    """Ask about `2wp`. A roll takes one point, so the figure may count something else."""
    points = _POINTS.search(tail)
    if not points:
        return None
    figure = int(re.findall(r"\d", points[0])[0])
    choices = [Guess("Spend one point", "wp")]
    if "-" in points[0]:
        choices.append(Guess(f"One point, less {said.dice(figure)}", f"-{figure} dice wp"))
    elif "+" in points[0]:
        choices.append(Guess(f"One point, and {said.dice(figure)}", f"+{figure} dice wp"))
    elif not tail[: points.start()].strip():
        choices.append(Guess(f"One point, at difficulty {figure}", f"diff {figure} wp"))
    if dialect_of(game_id).autos and "-" not in points[0]:
        choices.append(Guess(f"One point, and {said.successes(figure)}", f"+{figure} autos wp"))
    why = f"{quoted(points[0])} is not clear: a roll takes only one point of Willpower."
    return Unclear(points[0], choices, why)


def ask_point_or_dice(words: str, label: str, as_dice: str) -> Unclear:
    """Ask about a term of a sum. `as_dice` is how to type its other meaning."""
    choices = [Guess("Spend Willpower", f"+{SPEND}"), Guess(label, as_dice)]
    return Unclear(words, choices, f"{quoted(words)} may be a point of Willpower, or more dice.")
