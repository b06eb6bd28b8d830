"""What the first release offered still works. It wrote the files here itself: never edit them."""

import json
import runpy
from pathlib import Path

from pytest import mark

from dramatics.attempts.effects import Effect
from dramatics.attempts.pool import Term
from dramatics.attempts.simple import Simple
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import Calculator
from dramatics.importing import read_character
from dramatics.solve import Solution, solve
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import DEXTERITY
from tests import cases

WORDING = Wording("Yes.", "No.", "Botch.")
HERE = Path(__file__).parent
LINKS = [json.loads(line) for line in (HERE / "links.jsonl").read_text("utf-8").splitlines()]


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


def test_a_program_prints_what_it_printed(capsys):
    runpy.run_path(str(HERE / "program.py"))
    assert capsys.readouterr().out == (HERE / "program.txt").read_text("utf-8")


def test_a_cost_may_still_be_a_term():
    def rule(ask):
        return Answer("to try", Simple(pool(ask, DEXTERITY), 1, WORDING), cost=[Term("Blood", 2)])

    solution = Solution(Calculator("vampire/try", "Try", "", [DEXTERITY, *rolling()], rule), [])
    assert solution.play("77").cost == (Effect("blood", "spent", 2),)
    character = read_character("Strength 3, Willpower 6, Blood 5").character
    paid = character.paying([Term("Blood", 2), Term("Willpower", 1)])
    assert (paid.left("Blood"), paid.left("Willpower")) == (3, 5)
    assert paid.paying([Term("Willpower", -3)]).left("Willpower") == 6
