"""The browser's NamedTuple does all that the app asks of typing's."""

import ast
import copy
import sys
from typing import get_type_hints

import pytest

from dramatics.site.tools import quick_tuples
from dramatics.site.tools.compile import strip_fields
from dramatics.site.tools.tuples import write_out_tuples

SOURCE = '''
from typing import Any, NamedTuple

stored = lambda kind: kind
USUAL = 6

@stored
class Pool(NamedTuple):
    """Dice."""

    dice: int
    difficulty: int = USUAL
    tuple: str = "a builtin’s name"

    SIDES = 10

    @property
    def spare(self):
        return self.SIDES - self.difficulty

class Die(NamedTuple):
    face: Any

class Bonus(Die):
    def doubled(self):
        return self._replace(face=self.face * 2)

def halves(pool):
    match pool:
        case Pool(dice, 6):
            return dice // 2
'''


def outcome(source, question):
    names = {"__name__": __name__, "copy": copy, "get_type_hints": get_type_hints}
    exec(compile(source, "pools", "exec"), names)
    try:
        answer = eval(question, names)
    except (TypeError, AttributeError):
        return "refused"
    return type(answer).__name__, repr(answer)


@pytest.fixture
def rewritten(monkeypatch):
    monkeypatch.setitem(sys.modules, "quick_tuples", quick_tuples)
    tree = ast.parse(SOURCE)
    write_out_tuples(tree)
    strip_fields(tree)
    assert outcome(tree, "Pool.__base__.__module__") == ("str", repr(quick_tuples.__name__))
    return tree


@pytest.mark.parametrize(
    "question",
    [
        "Pool(3), Pool(difficulty=8, dice=2), Die([1]), Pool._make([1, 2, 'x'])",
        "Pool(3).dice, Pool(3).tuple, Pool(3).spare, Pool(3)[1], [*Pool(3)]",
        "Die(1) == (1,), hash(Die(1)) == hash((1,)), Pool(2) < Pool(3)",
        "Pool._fields, Pool._field_defaults, Die._field_defaults, get_type_hints(Pool)",
        "Pool(3)._replace(difficulty=4), Pool(3)._asdict(), Bonus(2).doubled()",
        "copy.copy(Pool(3)), copy.deepcopy(Die([1]))",
        "halves(Pool(8)), halves(Pool(8, 7))",
    ],
)
def test_it_answers_alike(rewritten, question):
    assert outcome(rewritten, question) == outcome(SOURCE, question) != "refused"


@pytest.mark.parametrize(
    "mistake",
    [
        "Pool()",
        "Die(1, 2)",
        "Die._make([1, 2])",
        "Pool(3)._replace(sides=6)",
        "setattr(Pool(3), 'dice', 4)",
        "setattr(Pool(3), 'colour', 'red')",
    ],
)
def test_it_refuses_mistakes(rewritten, mistake):
    assert outcome(rewritten, mistake) == "refused"
