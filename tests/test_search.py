from pytest import mark

from dramatics import catalog
from dramatics.screens.home.matches import DESTINATIONS
from dramatics.search import search
from tests.tabs import table


@mark.parametrize(
    ("query", "first"),
    [
        ("lockpick", "vampire/intrusion"),
        ("chase", "vampire/pursuit"),
        ("LIE", "vampire/credibility"),
        ("can she make that jump?", "vampire/jumping"),
        ("nova jump", "nova/jumping"),
        ("nova fall", "nova/falling"),
        *((word, "vampire/attack") for word in ("brawl", "punch", "shoot", "dodge")),
        *((word, "vampire/damage") for word in ("fire", "sun")),
        ("fall", "vampire/falling"),
        ("soak", "vampire/damage"),
        ("frenzy", "vampire/frenzy"),
        ("nova soak", "nova/damage"),
        ("pickpocket", "nova/sleight-of-hand"),
        ("fast talk", "vampire/fast-talk"),
        ("interogation", "vampire/interrogation"),
    ],
)
def test_search(query, first):
    assert search(query, catalog.with_plans())[0].path == first


def test_nonsense_finds_nothing():
    assert search("zzqx", catalog.with_plans()) == []


@mark.parametrize("page", DESTINATIONS, ids=lambda page: page.title)
def test_a_page_that_is_no_calculator_is_found_by_its_title(page):
    tab = table()
    tab.type("q", page.title.lower())
    assert tab.buttons(page.title)[0]["href"] == f"/{page.address}"
    tab.app.act("submit", "q")
    assert tab.link == page.address
