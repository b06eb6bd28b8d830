"""Taking HTML, BBCode, Markdown and wiki markup off a sheet, with its columns left in place."""

import re
from collections.abc import Callable
from html import unescape
from html.parser import HTMLParser
from itertools import pairwise
from unicodedata import normalize

from dramatics.importing.reading.ratings import EMPTY, FILLED

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("–—−‑‐‒─━═", "-")
    | dict.fromkeys("‘’", "'")
    | dict.fromkeys("“”", '"')
    | dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u3000\u2800", " ")
    | dict.fromkeys("│┃║¦", "|")
    | dict.fromkeys("\u200b\u200d\u200e\u2060\ufeff\ufe0e\ufe0f\u00ad", "")
    | {"…": "...", "：": ":", "，": ",", "ﬁ": "fi", "ﬂ": "fl"}
)
_BLOCKS = "p|div|br|hr|li|ul|ol|dl|dt|dd|tr|table|section|details|summary|pre|blockquote|caption"
_INLINE = "b|i|u|s|em|strong|span|font|center|sup|sub|small|big|code"
_HTML = re.compile(rf"(?i)</(?:{_BLOCKS}|{_INLINE}|h\d|td|th|a|body)>|<br ?/?>")
_BB_TAGS = (
    f"{_BLOCKS}|{_INLINE}|colou?r|size|url|img|quote|spoiler|hider|list|left|right|centre|indent|"
    r"justify|td|th|row|cell|columns?|tabs?|h\d|heading|highlight|align|ooc|sblock|fieldset|\*"
)
_BB_TAG = re.compile(rf"(?i)\[(/?)({_BB_TAGS})(?:[= ][^\[\]\n]{{0,200}})?\]")
# An old rating, left in view beside the new one.
_STRUCK_OUT = re.compile(r"(?i)[<\[](s|del|strike)[>\]][\d ]{1,5}[<\[]/\1[>\]]")
# Only after a name or a quoted value: elsewhere a # may stand between two traits.
_YAML_COMMENT = re.compile(
    r"""(?m)^( *+(?:name: [^#\n]{1,100}?|\w{1,40}+: (['"])[^#\n]{0,1000}?\2)) ++#(?: .*)?$"""
)
_SINGLE_QUOTED = re.compile(
    r"(?<![\w'])'((?:[^'\n]|(?<=[^\W\d])''?(?=[^\W\d])){1,1000}+)'(?![\w'])( *+[,:\]}]| *+$)?",
    re.MULTILINE,
)
_DOTS = f"{FILLED}Oo0"
_OPENING = r"<(?:b|u|strong|span|font)\b[^<>]{0,200}>|\[(?:b|u|colou?r)\b[^\[\]]{0,40}\]|\*\*"
_CLOSING = r"</\w{1,6}>|\[/\w{1,6}\]|\*\*"
_STYLED = re.compile(
    rf"((?:{_OPENING}){{1,3}})?(?<![^\W_])([{_DOTS}])(\2{{0,9}}+)(?![^\W_])(?(1)(?:{_CLOSING}){{1,3}})"
)


def is_html(text: str) -> bool:
    return bool(_HTML.search(text))


def unmarked(text: str) -> str:
    text = "\n".join(_dots_by_style(normalize("NFC", text)).splitlines())
    text = _STRUCK_OUT.sub("", text)
    if is_html(text):
        text = _Page().text_of(text)
    elif "&" in text:
        text = re.sub(r"&#?\w{1,8};", lambda entity: unescape(entity[0]), text)
    text = _YAML_COMMENT.sub(r"\1", text.translate(_TYPOGRAPHY))
    text = _SINGLE_QUOTED.sub(_requote, text)
    text = _boxes_as_dots(text)
    return _without_markdown(_without_wiki(_without_bbcode(text)))


def _requote(quoted: re.Match[str]) -> str:
    """Put a value in double quotes. In YAML's `'Finance 4'`, the 4 would read as four feet."""
    value, end = quoted[1].replace("''", "'"), quoted[2]
    before = quoted.string[max(0, quoted.start() - 3) : quoted.start()]
    stands_alone = end is not None and not before.rstrip(" ")[-1:].isalnum()
    return f'"{value}"{end or ""}' if stands_alone or value[-1].isdecimal() else quoted[0]


def _dots_by_style(text: str) -> str:
    """Some sheets fill a dot by making it bold or red: `[b]OOO[/b]OO`."""
    if not re.search(rf"[{_DOTS}](?:{_CLOSING})", text):
        return text
    runs = list(_STYLED.finditer(text))
    pairs = [
        (first, second)
        for first, second in pairwise(runs)
        if first.end() == second.start() and first[2] == second[2] and first[1] != second[1]
    ]
    # Colour also marks dots bought later, but then the rows are of many lengths.
    if not pairs or any(len(first[3] + second[3]) + 2 not in (5, 10) for first, second in pairs):
        return text
    marks = {(first[1], first[2]): "●" for first, _ in pairs}
    marks |= {(second[1], second[2]): "○" for _, second in pairs}

    def restyled(run: re.Match[str]) -> str:
        mark = marks.get((run[1], run[2]))
        return mark * (len(run[3]) + 1) if mark and (run[1] or run[3]) else run[0]

    text = _STYLED.sub(restyled, text)
    return re.sub("(?<=●)[Oo0](?![^\\W_])", "○", text)


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.hidden = False
        self.cell_starts: list[int] = []

    def text_of(self, markup: str) -> str:
        # The parser rescans from each `<` that never closes, so those become text first.
        markup = re.sub(r"(?s)<!--.*?(?:-->|\Z)|<[!?][^<>]{0,200}>", "", markup)
        tag = r"""/?[a-zA-Z](?:[^<>"']|"[^<>"]*+"|'[^<>']*+')*+>"""
        self.feed(re.sub(r"&#\d{9,}", "", re.sub(rf"<(?!{tag})", "&lt;", markup)))
        self.close()
        return "".join(self.pieces)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        if tag in ("script", "style", "title"):
            self.hidden = True
        elif tag in ("td", "th"):
            self.cell_starts = [len(self.pieces)]
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            self.pieces.append("●" if "checked" in given else "○")
        elif tag == "img" and given.get("alt") in (*FILLED, *EMPTY):
            self.pieces.append(given["alt"] or "")
        elif tag == "input":
            self.pieces.append(f" {given.get('value') or ''} ")
        elif re.fullmatch(r"h\d", tag):
            self.pieces.append("\n# ")
        elif re.fullmatch(_BLOCKS, tag):
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("script", "style", "title"):
            self.hidden = False
        elif tag in ("td", "th") and self.cell_starts:
            start = self.cell_starts.pop()
            self.pieces[start:] = ["".join(self.pieces[start:]).strip(), " | "]
        elif re.fullmatch(rf"{_BLOCKS}|h\d", tag):
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        between_cells = self.pieces[-1:] == [" | "] and not data.strip()
        if not self.hidden and not between_cells:
            self.pieces.append(data)


def _boxes_as_dots(text: str) -> str:
    """`[x][x][ ]`, which would otherwise be three asides."""
    box = rf"(?:\[[ xX*/\\{FILLED}{EMPTY}]?\]|\([ xX*{FILLED}{EMPTY}]?\))"

    def dots(boxes: re.Match[str]) -> str:
        marks = re.findall(r"[\[(](.?)[\])]", boxes[0])
        return "".join("□" if mark in f" {EMPTY}" else "■" for mark in marks).ljust(len(boxes[0]))

    return re.sub(rf"{box}(?: ?{box}){{1,59}}|\[[ xX/]\](?![ ]?[^\W\d])", dots, text)


def _without_bbcode(text: str) -> str:
    def replaced(tag: re.Match[str]) -> str:
        closing, name = tag[1], tag[2].lower()
        if name in ("td", "th", "cell"):
            return " | " if closing else ""
        if re.fullmatch(rf"{_BLOCKS}|\*|row|columns?|list|h\d|spoiler|hider|tabs?", name):
            return "\n"
        return ""

    text = re.sub(r"(?i)(\[/(?:td|th|cell)\])\s++(?=\[(?:td|th|cell))", r"\1", text)
    return _BB_TAG.sub(replaced, text)


def _without_wiki(text: str) -> str:
    text = re.sub(r"\[edit(?: \| edit source)?\]", "", text)
    text = re.sub(r"\[\[(?:[^\[\]|\n]{0,100}\|)?([^\[\]\n]{0,100})\]\]", r"\1", text)
    text = re.sub(r"\{\{[\w ]{1,20}\|(\d\d?)(?:\|\d\d?)?\}\}", r" \1 ", text)
    text = re.sub(
        r'(?i)\b(?:style|class|width|align|colspan|rowspan)="[^"\n]{0,200}" ?\|?', "", text
    )
    text = re.sub(r"(?m)^(?:={2,6}|h\d\. ) ?(?=[^\W\d])", "# ", text)
    text = re.sub(r"(?m)^!|(?<= )!!(?= )", "|", text)
    return re.sub(r"'{2,5}|\{\{|\}\}", "", text.replace("||", "|") if "{|" in text else text)


def _without_markdown(text: str) -> str:
    steps: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
        (r"\x1b\[[\d;]{0,20}m|```\w{0,20}|`|~~[^~\n]{1,100}~~", ""),
        (r"!?\[([^\[\]\n]{0,100})\]\([^()\s]{0,20}[/#.][^()\s]{0,300}\)", r"\1"),
        (":white_circle:", "⚪"),
        (":black_circle:", "⚫"),
        (r":\w{3,10}_circle:", "🔴"),
        (r"\\\*", "∗"),  # an escaped star is never emphasis
        (r"\\(?=[-_.|#\[\]()+])", ""),
        # Stars are also dots, so emphasis has to open on a word and not end a leader.
        # A quotation mark before no word closes a spreadsheet's cell: `"*","*"`.
        (rf"(?<![*\w.])(\*{{1,3}})(?=\"?[\w{FILLED}])([^*\n]{{1,200}}?)(?<![ .])\1", _emphasised),
        (r"(?<![*\w.])\*\*([^\W\d][^*\n]{0,60}(?::|\w\.)) ?\*\*(?=[^\s*]|(?<=\.\*\*))", r"\1 "),
        (r"(?m)^\*\*([^\W\d][^*\n]{1,40} \*{1,10})\*\*$", r"\1"),
        (r"(?m)^ ?(?:>+|[-+]) (?=\S)", ""),
        ("∗", "*"),
    ]
    for pattern, replacement in steps:
        text = re.sub(pattern, replacement, text)
    return text


def _emphasised(span: re.Match[str]) -> str:
    """Not `**ooo Dexterity**`, whose stars are dots."""
    return span[0] if re.match(r"[oO0]++\W+[^\W\d]", span[2]) else span[2]
