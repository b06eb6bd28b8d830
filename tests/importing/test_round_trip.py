"""Any character, written out in any shape, reads back the same."""

import csv
import json
from io import StringIO

from hypothesis import given
from hypothesis import strategies as st
from pytest import mark

from dramatics import catalog
from dramatics.importing import read_characters
from tests.importing.forms import pdf, ticked

NAMES = ["Ana", "Odile Marchetti", "Jo O'Hara", "Émile St. Just", "Mary-Anne Law"]
# Read by rules of their own, which the other tests cover.
SPECIAL = {"generation", "larceny", "security"}
MARKS = {
    "figures": str,
    "dots": lambda dots: "●" * dots,
    "full rows": lambda dots: "●" * dots + "○" * (5 - dots),
    "spaced": lambda dots: " ".join("•" * dots),
    "stars": lambda dots: "*" * dots,
    "crosses": lambda dots: "X" * dots + "o" * (5 - dots),
    "boxes": lambda dots: "[x]" * dots + "[ ]" * (5 - dots),
    "out of five": lambda dots: f"{dots}/5",
}


@st.composite
def characters(draw, game, name):
    sheet = catalog.game(game)
    labels = [trait.label for trait in sheet.traits["Attributes"]]
    others = [
        t.label for t in sheet.sheet.values() if t.name not in SPECIAL and t.label not in labels
    ]
    labels += draw(
        st.lists(st.sampled_from([x for x in others if x != "Willpower"]), unique=True, max_size=12)
    )
    ratings = {label: draw(st.integers(1, 5)) for label in labels}
    # A sheet on which every row is full is refused as blank, and one of single marks has no dots.
    return name, ratings | {"Strength": draw(st.integers(2, 4))}


def coteries(game, most):
    names = st.lists(st.sampled_from(NAMES), unique=True, min_size=1, max_size=most)
    return names.flatmap(lambda chosen: st.tuples(*(characters(game, name) for name in chosen)))


def in_threes(cells):
    return [cells[start : start + 3] for start in range(0, len(cells), 3)]


def lines(template):
    return lambda name, pairs: "\n".join([f"Name: {name}", *(template.format(*p) for p in pairs)])


def columns(cell, between, start="", end="", title="Name: {}"):
    def written(name, pairs):
        rows = in_threes([cell.format(*pair) for pair in pairs])
        return "\n".join([title.format(name), *(start + between.join(row) + end for row in rows)])

    return written


def spreadsheet(name, pairs):
    text = StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(zip(("Name", name), *pairs, strict=True))
    return text.getvalue()


def under_their_labels(name, pairs):
    rows = (zip(*row, strict=True) for row in in_threes(pairs))
    return "\n".join(
        [f"# {name}", *("".join(f"{cell:22}" for cell in line) for row in rows for line in row)]
    )


SHAPES = {
    "a list": lines("{}: {}"),
    "BBCode": lines("[color=red][b]{}:[/b][/color] {}"),
    "Markdown": lines("- **{}:** {}"),
    "a cell to a line": lines("{}\n{}"),
    "a stat block": columns("{} {}", ", ", title="{}"),
    "columns": columns("{:18}{:18}", ""),
    "ratings first": columns("{1} {0}", "   "),
    "MUSH": columns("{:.<20}{}", "| ", "| ", "|"),
    "a Markdown table": columns("**{}** | {}", " | ", "| ", " |", title="## {}"),
    "an HTML table": columns("<td>{}</td><td>{}</td>", "", "<tr>", "</tr>", title="<h1>{}</h1>"),
    "one line": lambda name, pairs: f"Name: {name} " + " ".join(f"{x} {n}" for x, n in pairs),
    "a spreadsheet": spreadsheet,
    "under their labels": under_their_labels,
}
TREES = {
    "keys": lambda name, ratings: {"name": name, **ratings},
    "nested": lambda name, ratings: {
        "info": {"characterName": name},
        "sheet": {label.lower().replace(" ", "_"): {"value": n} for label, n in ratings.items()},
    },
    "named": lambda name, ratings: {
        "name": name,
        "traits": [{"name": label, "dots": n} for label, n in ratings.items()],
    },
}


def check(data, game, coterie):
    sheet = catalog.game(game).sheet
    found = [each.character for each in read_characters(data)]
    read = [
        (each.name, {sheet[name].label: n for name, n in each.traits.items()}) for each in found
    ]
    assert read == list(coterie)
    assert {each.game for each in found} == {game}


@mark.slow
@mark.parametrize("shape", SHAPES)
@given(data=st.data(), game=st.sampled_from(catalog.GAMES), marks=st.sampled_from(list(MARKS)))
def test_text(shape, data, game, marks):
    coterie = data.draw(coteries(game, 3))
    sheets = (
        SHAPES[shape](name, [(label, MARKS[marks](dots)) for label, dots in ratings.items()])
        for name, ratings in coterie
    )
    check("\n\n".join(sheets), game, coterie)


@mark.parametrize("shape", TREES)
@given(data=st.data(), game=st.sampled_from(catalog.GAMES))
def test_json(shape, data, game):
    coterie = data.draw(coteries(game, 3))
    check(json.dumps({"characters": [TREES[shape](*each) for each in coterie]}), game, coterie)


@given(coterie=coteries("vampire", 1))
def test_pdf(coterie):
    ((name, ratings),) = coterie
    fields = {"name": name}
    for row, (label, dots) in enumerate(ratings.items()):
        fields |= ticked("dot", 1 + 8 * row, dots)
        if row >= 9:
            fields[f"abilities{row - 8}"] = label
    check(pdf(fields), "vampire", coterie)


@given(coterie=coteries("vampire", 3), random=st.randoms())
def test_traits_in_any_order(coterie, random):
    sheets = (
        SHAPES["a list"](name, random.sample(list(ratings.items()), len(ratings)))
        for name, ratings in coterie
    )
    check("\n".join(sheets), "vampire", coterie)
