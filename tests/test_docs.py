"""The manual's examples, run."""

import re
import shlex
import sys
from pathlib import Path
from types import ModuleType
from typing import Annotated, NamedTuple

from dramatics import catalog
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.command.main import main
from dramatics.inputs import codec
from dramatics.screens.routes import new_app

ROOT = Path(__file__).parent.parent


def block(page, language, heading=""):
    text = (ROOT / page).read_text("utf-8")
    return re.search(f"{heading}.*?```{language}\n(.*?)```", text, re.DOTALL)[1]


def shows_what_it_says(page, capsys):
    command, said = block(page, "console").splitlines()
    main(shlex.split(command)[2:])
    return capsys.readouterr().out.splitlines()[0] == said


def test_the_readme_example(capsys):
    assert shows_what_it_says("README.md", capsys)


def test_adding_a_calculator(monkeypatch, capsys):
    module = ModuleType("dramatics.vampire.feats.balancing")
    exec(block("docs/architecture.md", "python", "## Add a calculator"), vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    groups = catalog.game("vampire").groups
    monkeypatch.setitem(groups, "Physical", [*groups["Physical"], "balancing"])
    assert shows_what_it_says("docs/architecture.md", capsys)

    app = new_app(Host(), "/")
    app.open("?q=tightrope")
    app.act("submit", "q")
    app.act("roll")
    assert "In a high wind" in app.view()
    assert app.screen.solution.result.verdict.text in module.WORDING


def test_declaring_a_record():
    names = vars(codec) | {"Annotated": Annotated, "NamedTuple": NamedTuple, "Shelf": Shelf}
    names["journal"] = new_app(Host(), "/").journal
    exec(block("docs/architecture.md", "python", "## Declare a stored record"), names)
    assert names["haven"] == ("h1", "The cellar", 0)


def test_every_link_in_the_manual_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for link in re.findall(r"\]\((?!http)([^)]+)\)", page.read_text("utf-8")):
            path, _, anchor = link.partition("#")
            text = (page.parent / (path or page.name)).read_text("utf-8")
            headings = re.findall("^#+ (.*)", text.lower(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
            assert not anchor or anchor in anchors, f"{page.name}: {link}"


def test_the_readme_counts_the_calculators():
    assert f"{len(catalog.calculators())} calculators" in (ROOT / "README.md").read_text("utf-8")


def test_the_input_reference_is_current(capsys):
    main(["list", "--markdown"])
    assert capsys.readouterr().out == (ROOT / "docs/inputs.md").read_text("utf-8")
