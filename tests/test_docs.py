"""The manual's examples, run."""

import re
import shlex
import sys
from pathlib import Path
from types import ModuleType

from dramatics import catalog
from dramatics.chronicle.journal.host import Host
from dramatics.command.main import main
from dramatics.screens.routes import new_app

ROOT = Path(__file__).parent.parent


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]


def shows_what_it_says(page, capsys):
    command, said = block(page, "console").splitlines()
    main(shlex.split(command)[2:])
    return capsys.readouterr().out.splitlines()[0] == said


def test_the_readme_example(capsys):
    assert shows_what_it_says("README.md", capsys)


def test_adding_a_calculator(monkeypatch, capsys):
    module = ModuleType("dramatics.vampire.feats.balancing")
    exec(block("docs/architecture.md", "python"), vars(module))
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


def test_the_input_reference_is_current(capsys):
    main(["list", "--markdown"])
    assert capsys.readouterr().out == (ROOT / "docs/inputs.md").read_text("utf-8")
