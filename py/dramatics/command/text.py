"""Answers, rolls and sheets, for the command line."""

from collections.abc import Sequence

from dramatics.attempts.pool import terms_in_words
from dramatics.calculator.answer import Figure
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Result
from dramatics.calculator.turn_order import has_rival, order_figures
from dramatics.chronicle.report import Report
from dramatics.chronicle.throws import MOST_THROWS_KEPT, Seen
from dramatics.command import outright
from dramatics.dice.roll import Die
from dramatics.importing.reading.findings import Doubt, Imported
from dramatics.inputs.common import NOTE
from dramatics.inputs.records import Record
from dramatics.screens.results.dice import tally, terms
from dramatics.screens.results.sent import shared_link
from dramatics.screens.widgets.figures import said
from dramatics.solve import Solution

_OF_THE_THROW = ("successes", "outcome", "levels")  # told with the dice


def answer_record(solution: Solution) -> Record:
    record = {
        "values": solution.values(),
        "calculator": solution.calculator.path,
        "link": str(solution.calculator.link(solution.texts)),
        "share": shared_link(solution),
        "headline": solution.headline(),
        "warnings": solution.warnings(),
    }
    return record | ({"result": solution.result.verdict.text} if solution.result else {})


def roll_record(solution: Solution) -> Record:
    result = solution.result
    assert result
    return answer_record(solution) | {
        "verdict": outright.verdict(solution, result),
        "effects": [
            {"who": each.who, "track": each.track, "type": each.type, "amount": each.amount}
            for each in outright.effects(result)
        ],
    }


def _face(die: Die) -> str:
    face = f"+{die.face}" if die.extra else str(die.face)
    return f"({face})" if die.mark in ("cancelled", "rethrown") else face


def _throw(seen: Seen) -> str:
    faces = " ".join(map(_face, seen.thrown.dice))
    scored = f"{faces} = {tally(seen.thrown)}" if faces else tally(seen.thrown)
    line = f"  {seen.name}{terms(seen)}: {scored}"
    return f"{line}. {seen.after}" if seen.after else line


def _told(solution: Solution, result: Result) -> list[str]:
    """What happened, the dice, and what that does to whom."""
    report = Report.of(solution, result)
    aftermath = solution.outline.aftermath
    # With no dice and nothing to follow, the headline has said it all.
    lines = [report.text] if solution.rolls or (aftermath and aftermath.text) else []
    lines += [f"  {line.name}: {line.text}" for line in report.lines]
    if report.throws:
        lines.append("Dice:")
    if (earlier := len(result.throws) - MOST_THROWS_KEPT) > 0:
        lines.append(f"  … and {earlier} before these")
    lines += map(_throw, report.throws)
    if result.waiting:
        lines.append(f"Still to roll: {result.waiting.name}.")
    lines += report.doings(solution.game, outright.effects(result)).values()
    return [*lines, f"Link: {solution.calculator.link(solution.texts)}"]


def _columns(rows: Sequence[tuple[str, str]]) -> list[str]:
    width = max((len(label) for label, _ in rows), default=0)
    return [f"  {label:{width}}  {value}" for label, value in rows]


def _pool(member: Member) -> str:
    attempt = member.answer.attempt
    if attempt and (len(attempt.pool.dice) > 1 or member.ask.given.get("traits")):
        return terms_in_words(attempt.pool.dice)
    return ""


def _odds(solution: Solution) -> list[str]:
    """The figures. Those of a party come first, and the rest are its first member's."""
    first, own = solution.members[0], solution.outline.values()

    def rows(figures: Sequence[Figure]) -> list[tuple[str, str]]:
        return [(figure.label, said(figure, solution.ask)) for figure in figures]

    if solution.takes_turns and not has_rival(solution.members):
        return _columns(rows(order_figures(solution.members)))
    figures = [each for each in solution.figures().values() if each.key not in _OF_THE_THROW]
    hers = rows([figure for figure in figures if figure.key in own])
    if pool := _pool(first):
        hers.insert(0, ("Pool", pool))
    if len(solution.members) == 1:
        return ["Odds:", *_columns(hers)] if solution.result else _columns(hers)
    theirs = rows([figure for figure in figures if figure.key not in own])
    party = ["The party:", *_columns(theirs)] if theirs else []
    return [*party, f"{first.title}:", *_columns(hers)]


def answer(solution: Solution) -> str:
    outline, first, title = solution.outline, solution.members[0], solution.calculator.title
    if note := solution.ask.given.get(NOTE.name):
        title += f" ({note})"
    if first.name or len(solution.members) > 1:
        title += f", for {first.title}"
    lines = [
        *(f"Warning: {warning}" for warning in solution.warnings()),
        f"{title}: {solution.headline()}",
        outline.ruling,
        outline.detail,
        outline.about,
        *(f"{each.text} The house rule is `{each.switch.name}`." for each in solution.cautions()),
        *solution.merit_notes(),
        *outline.notes,
        *(outline.attempt.pool.remarks if outline.attempt else ()),
        *(_told(solution, solution.result) if solution.result else ()),
        *_odds(solution),
        solution.game.in_force(solution.ask),
    ]
    return "\n".join(filter(None, lines)).replace("\u00a0", " ")


def as_taken(question: Doubt) -> str:
    return f"{question} Taken as {next(iter(question.answers)) or 'not on the sheet'}."


def character(found: Imported) -> str:
    sheet, unread, notes, writing = found
    lines = [f"{sheet.name} ({', '.join(filter(None, (sheet.game, sheet.kind)))})"]
    lines += [f"  {label}: {text}" for label, text in sheet.rules.persona.facts(sheet).items()]
    for name, rating in sheet.traits.items():
        specialty = sheet.specialties.get(name) or sheet.labels.get(name)
        lines.append(f"  {name} {rating} ({specialty})" if specialty else f"  {name} {rating}")
    own = {**sheet.backgrounds, **sheet.paths, **sheet.others}
    own |= {name: sheet.merits[key] for key, name in sheet.merit_names().items()}
    lines += [f"  {label} {rating}" for label, rating in own.items()]
    if sheet.experience:
        lines.append(f"  experience {sheet.experience}")
    if writing:
        lines.append(f"  Notes: {writing}")
    if any(sheet.wounds):
        lines.append(f"  health {sheet.health}")
    if sheet.down:
        lines.append(f"  {sheet.down}")
    lines += [as_taken(note) if isinstance(note, Doubt) else note for note in notes]
    return "\n".join([*lines, *(f"Not read: {text}" for text in unread)])
