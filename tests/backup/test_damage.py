"""Damage anywhere in what is stored, or in a packed link, never stops a page."""

import json

from hypothesis import given
from hypothesis import strategies as st
from pytest import mark, raises

from dramatics.inputs.link import Link
from dramatics.inputs.records import pack, unpack
from dramatics.inputs.refusal import Refusal
from tests.backup.exports import EXPORTS, as_storage
from tests.tabs import Tab

ANYTHING = st.sampled_from(
    [None, True, -1, 10**30, 1.5, "", "x", "\ud800", "9" * 999, [], {}, [1], {"a": 1}]
)


def spoiled(data, node):
    """`node` with one part, at any depth, replaced."""
    if not isinstance(node, dict | list) or not node or not data.draw(st.integers(0, 7)):
        return data.draw(ANYTHING)
    key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
    node = node.copy()
    node[key] = spoiled(data, node[key])
    return node


def press_any(tab, *labels):
    for label in labels:
        for button in tab.buttons(label)[:1]:
            tab.tap(button)
        assert b"<main" in tab.html().encode()


def assert_play_goes_on(tab):
    press_any(tab.open(""), "Next night", "Jumping", "Roll", "Characters", "The bin", "Settings")
    press_any(tab.open(""), "Climbing: ", "Roll", "Undo round", "Undo round")
    for button in ("Undo", "Apply", "Open", "Roll again", "Share"):
        press_any(tab.open("log"), button)
    assert json.loads(tab.export())["version"] == 4


@mark.slow
@given(st.data())
def test_damage_in_storage_or_in_an_export(data):
    export = data.draw(st.sampled_from(EXPORTS))
    shelf = data.draw(st.sampled_from([k for k, each in export.items() if isinstance(each, list)]))
    export = export | {shelf: spoiled(data, export[shelf])}
    if data.draw(st.booleans()):
        tab = Tab(as_storage(export))
    else:
        tab = Tab()
        tab.restore(json.dumps(export).encode())
    assert_play_goes_on(tab)


@mark.slow
@given(st.data())
def test_damage_in_an_entry(data):
    tab = Tab(as_storage(EXPORTS[1]))
    press_any(tab.open("characters?id=m"), "Hurt", "Next night", "Dramatics", "Climbing: ", "Roll")
    export = json.loads(tab.export())
    entries = export["chronicles"][0]["entries"]
    for at in data.draw(st.lists(st.integers(0, len(entries) - 1), min_size=1, max_size=6)):
        entries[at] = spoiled(data, entries[at])
    tab = Tab(seed=2)
    tab.restore(json.dumps(export).encode())
    assert_play_goes_on(tab)


@given(st.data())
def test_damage_in_a_packed_link(data):
    export = data.draw(st.sampled_from(EXPORTS))
    scene = unpack(Link.read(export["scenes"][0]["link"]).get("scene"))
    start, record = data.draw(
        st.sampled_from(
            [
                ("characters?character=", export["characters"][0]),
                ("vampire/custom?system=", export["systems"][0]),
                *[(f"vampire/{feat}?scene=", scene) for feat in ("pursuit", "climbing", "roll")],
            ]
        )
    )
    tab = Tab().open(start + pack(spoiled(data, record)))
    press_any(tab, "Undo round", "Roll", "Undo round", "Share", "Close", "Save", "Dramatics")
    assert not tab.journal.skipped()


def test_a_link_cannot_unpack_into_something_huge():
    with raises(Refusal):
        unpack(pack({"name": "x" * 1_000_000}))


def test_an_export_that_has_a_bare_word_for_an_entry_is_exported_again_with_it():
    export = json.loads(Tab(as_storage(EXPORTS[1])).export())
    export["chronicles"][0]["entries"].append("x")
    tab = Tab(seed=2)
    tab.restore(json.dumps(export).encode())
    assert "x" in json.loads(tab.export())["chronicles"][0]["entries"]
