"""What a release offered still works. Each wrote its own outputs here: never edit them."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from pytest import mark

from dramatics import catalog
from dramatics.attempts.effects import Effect
from dramatics.attempts.pool import Term
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import Calculator
from dramatics.importing import read_character
from dramatics.released.modules import MOVED
from dramatics.solve import Solution, solve
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import DEXTERITY
from tests import cases

WORDING = Wording("Yes.", "No.", "Botch.")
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


def test_an_old_module_can_be_run():
    assert python("-m", "dramatics.cli") == ""


@mark.parametrize("name", MOVED)
def test_an_old_module_is_not_shadowed_by_a_new_one(name):
    assert import_module(f"dramatics.{name}").__spec__.origin is None


def test_old_names_stay_out_of_the_way():
    started = python(
        "-c",
        "import sys; from dramatics.command.main import main; from dramatics import catalog\n"
        "from dramatics.calculator import outclassed\n"
        "catalog.calculators(); main(['roll', '7 6']); print(*sys.modules)",
    )
    assert "dramatics.vampire.feats.roll" in started
    assert "dramatics.released" not in started


def test_a_cost_may_still_be_a_term():
    def rule(ask):
        return Answer("to try", Simple(pool(ask, DEXTERITY), 1, WORDING), cost=[Term("Blood", 2)])

    solution = Solution(Calculator("vampire/try", "Try", "", [DEXTERITY, *rolling()], rule), [])
    assert solution.play("77").cost == (Effect("blood", "spent", 2),)
    character = read_character("Strength 3, Willpower 6, Blood 5").character
    paid = character.paying([Term("Blood", 2), Term("Willpower", 1)])
    assert (paid.left("Blood"), paid.left("Willpower")) == (3, 5)
    assert paid.paying([Term("Willpower", -3)]).left("Willpower") == 6


def test_a_program_can_solve_every_calculator_in_the_catalog_by_its_path():
    assert [each.path for each in catalog.calculators() if not solve(each.path).values()] == []
