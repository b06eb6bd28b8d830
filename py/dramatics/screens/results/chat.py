"""An answer or a roll as a Discord message."""

import re
from collections.abc import Sequence
from itertools import groupby

from dramatics.calculator.game import Game
from dramatics.chronicle.report import Report
from dramatics.chronicle.throws import Seen
from dramatics.dice.roll import Die
from dramatics.inputs.common import RESULT, RESULT_ID, SCENE
from dramatics.inputs.direction import set_apart
from dramatics.inputs.link import LONGEST_LINK, Link, without_answer
from dramatics.screens.results.dice import tally, terms

LONGEST = 2000
NO_LINK = "(The link is too long for Discord, so it must be sent another way.)"
_PLAYED = {field.name for field in (*RESULT, SCENE)}
_CUT = "… (cut short to fit Discord)"
_EARLIER_DICE = "… (earlier dice left out to fit Discord)"


def as_text(words: str) -> str:
    """Words that cannot format, link, invite, ping or turn into an emoji."""
    escaped = re.sub(r"([\\*_~`|<>#\[\]()-])", r"\\\1", set_apart(" ".join(words.split())))
    escaped = re.sub(r"^(\d+)\.(?= )", r"\1\\.", escaped)  # or it would start a list
    # A backslash does not stop these, but a space of no width does: @here, :name:, discord.gg/…
    return re.sub(r"@|:(?=\S)|\.(?=[^\W\d])", "\\g<0>\u200b", escaped)


def unbroken(link: str) -> str:
    """A chat takes punctuation at the end of a link for the sentence's, unless it is escaped."""
    return re.sub(r"[.,_~-]$", lambda end: f"%{ord(end[0]):02X}", link)


def _face(die: Die) -> str:
    mark = {"hit": "**", "double": "**", "cancelled": "~~", "rethrown": "~~"}.get(die.mark, "")
    return f"{'+' if die.extra else ''}{mark}{die.face}{mark}"


def _throw(seen: Seen) -> str:
    faces = " ".join(map(_face, seen.thrown.dice))
    said = " → ".join(filter(None, (faces, tally(seen.thrown))))
    return f"{as_text(seen.name + terms(seen))}: {said}"


def _fits(*lines: str) -> bool:
    text = "\n".join(filter(None, lines))
    return len(text.encode("utf-16-le", "replace")) // 2 <= LONGEST  # as Discord counts


def in_messages(lines: Sequence[str]) -> list[str]:
    """Pack lines into as few messages as hold them. One that is too long is cut at its spaces."""
    messages = [""]
    for line in lines:
        pieces = [line] if _fits(line) else re.findall(r"(?:\\.|\S){1,400} ?", line)
        for number, piece in enumerate(pieces):
            longer = messages[-1] + ("" if number else "\n") + piece
            if _fits(longer):
                messages[-1] = longer
            else:
                messages.append(piece)
    return [text.strip() for text in messages if text.strip()]


def _left_out(link: str, whole: str) -> str:
    """What a shorter link lacks, so that nobody takes it for the whole."""
    ours = {name for name, _ in Link.read(link[:LONGEST_LINK]).pairs}
    if not (lost := {name for name, _ in Link.read(whole[:LONGEST_LINK]).pairs} - ours):
        return ""
    what = "the scene" if SCENE.name in lost else "the dice"
    if lost - _PLAYED - {RESULT_ID.name}:
        what = "the inputs and " + what if lost & _PLAYED else "the inputs"
    return f"(To fit Discord, this link leaves out {what}.)\n"


def _link(links: Sequence[str], words: Sequence[str], dice: Sequence[str]) -> str:
    """The sender's answer is shortened before any dice go, and they go before the link does."""
    for _, group in groupby(links, lambda link: (bare := without_answer(link), link == bare)):
        forms = [_left_out(form, links[0]) + unbroken(form) for form in group]
        if whole := next((form for form in forms if _fits(*words, *dice, form)), ""):
            return whole
        if _fits(*words, _EARLIER_DICE, forms[-1]):
            return forms[-1]
    return NO_LINK


def message(game: Game, what: str, report: Report, links: Sequence[str]) -> str:
    """Who and the outcome, the dice, what it costs, and the first of `links` that fits.

    The earliest dice give way to make room. It says whatever it leaves out.
    """
    who = f"**{as_text(report.who)}**" if report.who and not report.lines else ""
    joint = ": " if report.text else " · "
    opening = [joint.join(filter(None, (who, as_text(report.text or what))))]
    opening += [f"**{as_text(line.name)}**: {as_text(line.text)}" for line in report.lines]
    dice = [_throw(seen) for seen in report.throws]
    ending = [
        as_text(text) for text in report.doings(game, [*report.cost, *report.effects]).values()
    ]
    if report.text:
        ending.append(as_text(what.removesuffix(f": {report.text}")))

    link = _link(links, [*opening, *ending], dice)
    while not _fits(*opening, *dice, *ending, link) and dice not in ([], [_EARLIER_DICE]):
        dice = [_EARLIER_DICE, *dice[1 + (dice[0] == _EARLIER_DICE) :]]
    lines = [*opening, *dice, *ending, link]
    if not _fits(*lines):  # very long names, for a large party
        while not _fits(*lines, _CUT):
            lines.pop()
        lines.append(_CUT)
    return "\n".join(filter(None, lines))
