"""The many ways of writing a sheet, brought to one: each trait's full name, then its rating."""

import re

from dramatics.play.characters import SHORT_NAMES
from dramatics.play.importing.ratings import DOT, RATING

_NAME = r"[^\W\d]{3,20}(?:[ -][^\W\d]{3,20})?"


def tidied(text: str) -> str:
    """Without chat formatting and blank lines, but with the columns where they were."""
    text = re.sub(r"```\w*|`|__", "", text).replace("’", "'").replace("\u00a0", " ")
    text = re.sub(r"[–—−‑]", "-", re.sub("[\u200b\ufeff\ufe0f]", "", text))
    text = re.sub(r"(?<![*\w])\*\*(?=[^\s*])([^*\n]{1,200}?)(?<! )\*\*", r"\1", text)
    text = re.sub(r'(?im)^(?:character )?name"?[\t,;]"?|^"name"[\t,;]"?', "Name: ", text)
    text = _spelled_out(_as_dots(text))
    lines = (re.sub(r"^ ?(?:>+|#+|[-*•]) ", "", line.expandtabs()) for line in text.splitlines())
    return _ratings_beside("\n".join(_name_first(line.rstrip()) for line in lines if line.strip()))


def _as_dots(text: str) -> str:
    """Ticked boxes and spaced marks, which would each be read as one dot."""
    box = rf"(?:\[(?:[ xX*]|{DOT})?\]|\((?:[ xX*]|{DOT})?\))"

    def dots(boxes: re.Match[str]) -> str:
        marks = [mark.strip() or "○" for mark in re.findall(r"[\[(](.?)[\])]", boxes[0])]
        return re.sub("[xX*]", "●", "".join(marks)).ljust(len(boxes[0]))

    text = re.sub(rf"{box}(?: ?{box}){{1,29}}", dots, text)
    spaced = r"(?<![^\s:])[*xXoO](?: [*xXoO]){1,29}(?![^\s,;])"
    return re.sub(spaced, lambda run: run[0].replace(" ", "").ljust(len(run[0])), text)


def _spelled_out(text: str) -> str:
    rated = rf"(?![a-z])\.?(?=[ \t:=-]{{0,8}}(?:{RATING}))"
    names = "|".join([*SHORT_NAMES, *SHORT_NAMES.values()])
    text = re.sub(rf"(?i)(?<![\w'])M[-.] ?(?=(?:{names})(?![a-z]))", "Mega-", text)
    short = rf"(?i)\b({'|'.join(SHORT_NAMES)}){rated}"
    words = {word.lower() for word in re.findall(short, text)}
    # Alone, Res may be Resources and Com may be Computer. Nova's sheets have both.
    if not words >= {"res", "com"}:
        words -= {"res", "com"}
    # "Man" and "per" are also words, so one of them alone is not a trait.
    if not words - {"man", "per", "wit"}:
        return text
    full = {word: SHORT_NAMES[word].title() for word in words}
    return re.sub(short, lambda word: full.get(word[1].lower(), word[0]), text)


def _name_first(line: str) -> str:
    """`3 Strength, 2 Wits`, and a spreadsheet's `"Strength","3"`."""
    if re.fullmatch(rf"(?:[^:\d]{{1,30}}:)? *+(?:\d\d? {_NAME}(?:[,;.] *+| ++|$)){{2,40}}", line):
        return re.sub(rf"(\d\d?) ({_NAME})", r"\2 \1", line)
    if re.match(rf'"?{_NAME}"?[,;]"?(?:\d|{DOT})', line):
        return re.sub(r"(?<=[^\W\d])[,;](?=\S)", ": ", line.replace('"', ""))
    return line.removesuffix('"') if line.startswith("Name: ") and line.count('"') == 1 else line


def _ratings_beside(text: str) -> str:
    """Printed sheets put the dots of Humanity, Willpower and blood under the name."""

    def beside(lines: re.Match[str]) -> str:
        names, ratings = (re.split(" {2,}", line.strip()) for line in lines.groups())
        if len(names) != len(ratings):
            return lines[0]
        return "  ".join(f"{name} {rating}" for name, rating in zip(names, ratings, strict=True))

    return re.sub(
        rf"(?m)^([A-Za-z :/-]{{3,200}})\n( {{0,200}}+{DOT}(?:{DOT}| ){{0,200}})$", beside, text
    )
