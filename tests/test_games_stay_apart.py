"""Only a game's own package knows its traits and tracks."""

import ast
import re
from pathlib import Path

import pytest

import dramatics
from dramatics import catalog
from dramatics.calculator.in_use import InUse
from dramatics.calculator.tracks import Health, Willpower

ROOT = Path(dramatics.__file__).parent
RULES = (*catalog.GAMES, "calculator", "attempts", "inputs", "importing/reading", "site")
FILES = [
    p
    for p in sorted(ROOT.rglob("*.py"))
    if not any(p.is_relative_to(ROOT / each) for each in RULES)
]
# Every game has health, Willpower and powers in use, so `calculator/` defines them for all.
OF_A_GAME = {
    name
    for game in catalog.games()
    for name in (*game.sheet, *(each.name for each in (*game.details, *game.tracks)))
} - {Health.name, Willpower.name, InUse.name}


def named_in(source):
    """As a name in the code, or as a word of a short string: a sentence is only wording."""
    found = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if " " not in node.value:
                found.update(re.findall("[a-z_]+", node.value.lower()))
        elif isinstance(node, ast.Name) and node.id.isupper():
            found.add(node.id.lower())
    return found & OF_A_GAME


def test_the_search_finds_a_trait_or_a_resource():
    source = 'pool(POTENCE, sheet["mega_wits"], her.left("Blood"), "Out of blood.")'
    assert named_in(source) == {"potence", "mega_wits", "blood"}


@pytest.mark.parametrize("path", FILES, ids=lambda path: str(path.relative_to(ROOT)))
def test_no_trait_or_resource_is_named(path):
    assert named_in(path.read_text("utf-8")) == set()
