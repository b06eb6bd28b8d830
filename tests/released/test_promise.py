"""What a release offered still works. Each wrote its own outputs here: never edit them."""

import json
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from pytest import mark, raises

from dramatics import catalog
from dramatics.calculator.character import Game
from dramatics.solve import solve
from tests import cases

IN_EACH_GAME = ("roll", "rolling", "traits", "house_rules", "chase", "game")
HERE = Path(__file__).parent
LINKS, LATER_LINKS = (
    [json.loads(line) for line in (HERE / name).read_text("utf-8").splitlines()]
    for name in ("links.jsonl", "links_0c55990.jsonl")
)


@mark.parametrize("case", LINKS, ids=lambda case: case["link"][:60])
def test_a_link_keeps_its_values_and_its_dice(case):
    assert cases.faults(case) == []
    if "throws" in case:
        result = solve(case["link"]).result
        thrown = [[each.thrown.successes, each.thrown.botched] for each in result.throws]
        assert thrown[: len(case["throws"])] == case["throws"]
        # Torture and swimming now go on after their first roll, and a fall is no test at all.
        if result.decided and "nova/falling" not in case["link"]:
            assert result.verdict.outcome == case["outcome"]


@mark.parametrize("case", LATER_LINKS, ids=lambda case: case["link"][:60])
def test_a_link_keeps_its_values_its_dice_and_what_came_of_them(case):
    assert cases.faults(case) == []
    result = solve(case["link"]).result
    assert [[each.thrown.successes, each.thrown.botched] for each in result.throws] == case[
        "throws"
    ]
    assert (result.verdict.outcome, result.waiting) == (case["outcome"], None)
    assert [list(each)[:4] for each in result.cost] == case["cost"]
    today = [list(each)[:4] for each in result.effects]
    assert [each for each in today if each in case["effects"]] == case["effects"]


def python(*arguments):
    """In a process of its own, since what is imported first must not matter."""
    command = [sys.executable, "-X", "utf8", *arguments]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


@mark.parametrize("program", sorted(HERE.glob("program*.py")), ids=lambda file: file.stem)
def test_a_program_prints_what_it_printed(program):
    assert python(program) == program.with_suffix(".txt").read_text("utf-8")


def test_the_manuals_program_runs():
    manual = (HERE.parent.parent / "docs/python.md").read_text("utf-8")
    program = manual.partition("```python")[2].partition("```")[0]
    assert "Clears it by 4" in python("-c", program)


def public_modules():
    manual = (HERE.parent.parent / "docs/python.md").read_text("utf-8")
    cells = re.findall(r"^\| (`.*?) \|", manual, re.MULTILINE)
    games = [f"{game}.{name}" for game in catalog.GAMES for name in IN_EACH_GAME]
    return [name for cell in cells for name in re.findall("`(.*?)`", cell)] + games


@mark.parametrize("name", public_modules())
def test_a_public_path_is_where_the_manual_says(name):
    assert import_module(f"dramatics.{name}").__spec__.origin.endswith(".py")


def test_a_game_needs_its_health():
    fields = catalog.game("nova")._asdict()
    del fields["health"]
    with raises(TypeError, match="health"):
        Game(**fields)


def test_a_program_can_solve_every_calculator_in_the_catalog_by_its_path():
    assert [each.path for each in catalog.calculators() if not solve(each.path).values()] == []
