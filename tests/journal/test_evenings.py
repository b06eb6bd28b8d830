"""Random evenings on several devices, played through the screens."""

import json
from random import Random

import pytest

from dramatics import catalog
from dramatics.chronicle import characters
from dramatics.chronicle.journal import folded
from dramatics.chronicle.journal.folding import CLOCK
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.journal import Journal
from tests.conftest import FUZZ
from tests.tabs import Tab, table

GUARD = "extra-vampire-guard"
HOUR = 3_600_000
FEATS = [
    ("damage", {"damage": "6", "damage_type": "lethal"}),
    ("damage", {"damage": "5", "damage_type": "bashing"}),
    ("damage", {"damage": "3", "damage_type": "aggravated"}),
    ("jumping", {"gap": "40", "drop": "30", "spend_willpower": "1"}),
    ("blood", {"heal": "1"}),
    ("blood", {"heal": "0", "boost": "2"}),
    ("hunting", {}),
]
EDITS = {
    "generation": range(4, 14),
    "blood": range(11),
    "willpower_left": range(3),
    "stamina": range(1, 6),
    "health": ["unhurt", "hurt", "crippled"],
    "fate": ["active", "active", "torpor"],
    "name": ["Ana", "Bo"],
}
evenings = pytest.mark.parametrize("seed", range(FUZZ // 100 or 5))


@pytest.fixture(autouse=True)
def frequent_checkpoints(monkeypatch):
    monkeypatch.setattr(folded, "RECENT", 6)


def tap_any(tab, random, *labels):
    reachable = tab.page.having("data-do")
    if found := [each for each in reachable if each.text.strip().startswith(labels)]:
        tab.tap(random.choice(found))


def something_happens(tab, random):
    key, kind = random.choice(["m", "m", "t", GUARD]), random.random()
    if kind < 0.45:
        feat, given = random.choice(FEATS)
        tab.app.enter(catalog.at(f"vampire/{feat}"), given, cast={"self": key})
        tab.app.act("roll")
        tab.app.act("apply")
    elif kind < 0.7 and tab.sheet(key):
        name = random.choice(list(EDITS))
        tab.open(f"characters?edit={key}").app.change(name, str(random.choice(EDITS[name])))
    elif kind < 0.8:
        mode = random.choice(["id", "edit"])
        tap_any(tab.open(f"characters?{mode}={key}"), random, "Start with", "Next night", "End the")
    elif kind < 0.84:
        tap_any(tab.open(f"characters?edit={key}"), random, "Delete")
        if random.random() < 0.7:
            tap_any(tab.open("bin"), random, "Restore")
    else:
        tap_any(tab.open("log"), random, "Undo", "Apply to ")


def entries(tab):
    return [json.loads(text) for text in tab.journal.texts()]


def sheets(journal):
    records = journal.records("characters")
    return {key: {n: v for n, v in each.items() if n != CLOCK} for key, each in records.items()}


def folding(records):
    journal = Journal(Host(), "")
    journal.take(records)
    return journal


def in_range(journal):
    for each in characters.roster(journal):
        for gauge in each.gauges():
            assert not gauge.share or 0 <= gauge.share[0] <= gauge.share[1], gauge
            assert not gauge.boxes or sum(each.wounds) <= len(gauge.boxes)


def evening(random):
    """Three phones, two of whose clocks are an hour wrong, that now and then swap exports."""
    tabs = [table(random.random())]
    for wrong in (-HOUR, HOUR):
        tabs.append(Tab(seed=random.random()))
        tabs[-1].app.host.time += wrong
        tabs[-1].restore(tabs[0].export())
    for _ in range(50):
        tab, other = random.sample(tabs, 2)
        if random.random() < 0.1:
            tab.restore(other.export())
        else:
            something_happens(tab, random)
        in_range(tab.journal)
    return tabs


@evenings
def test_any_order_of_merging_gives_the_same_sheets(seed):
    tabs = evening(random := Random(seed))
    everything = [each for tab in tabs for each in entries(tab)]
    expected = sheets(folding(everything))
    for export in [tab.export() for tab in tabs]:
        for tab in tabs:
            tab.restore(export)
    for tab in tabs:
        assert sheets(tab.journal) == expected
        assert sheets(tab.another().journal) == expected, "from its checkpoint"
    random.shuffle(everything)
    journal = Journal(Host(), "")
    while everything:
        journal.take(everything[: (size := random.randint(1, 9))])
        del everything[:size]
        in_range(journal)
    assert sheets(journal) == expected


@evenings
def test_undoing_any_entries_is_never_having_made_them(seed):
    tab, *others = evening(random := Random(seed))
    for other in others:
        tab.restore(other.export())
    made = entries(tab)
    undoable = [each["id"] for each in made[1:] if not each.get("undoes")]
    random.shuffle(undoable)
    for number, key in enumerate(undoable, 1):
        tab.journal.undo(key)
        in_range(tab.journal)
        if number % 10 == 0:
            never = folding(each for each in made if each["id"] not in undoable[:number])
            assert sheets(tab.journal) == sheets(never) == sheets(tab.another().journal)
    assert sheets(tab.journal) == sheets(table().journal)


@evenings
def test_two_tabs_that_take_turns_show_what_a_fresh_reading_does(seed):
    random, tabs = Random(seed), [first := table(seed), first.another()]
    for _ in range(50):
        something_happens(tab := random.choice(tabs), random)
        assert sheets(tab.journal) == sheets(folding(entries(tab)))
