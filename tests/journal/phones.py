"""Phones that pass a character by link, and swap their entries."""

import json
from itertools import permutations

from tests.tabs import Tab

HOUR = 3_600_000


def entries_in(export):
    return json.loads(export)["chronicles"][0]["entries"]


def take(tab, other):
    """Take in the other phone's entries, as restoring its export into this chronicle does."""
    tab.journal.take(entries_in(other.export()))


def swap(*tabs):
    for tab, other in permutations(tabs, 2):
        take(tab, other)
    return [*tabs, *(tab.another() for tab in tabs)]


def her_link(tab):
    return tab.open("characters?edit=m").shared()


def opened_later(link, hours=1):
    other = Tab(seed=100 + hours)
    other.app.host.time += hours * HOUR
    other.open(link).press("Save to my roster")
    return other
