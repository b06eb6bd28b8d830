"""What is too long for a host travels in the fragment, and Discord's text says what it lacks."""

from urllib.parse import urlencode

from hypothesis import given
from hypothesis import strategies as st

from dramatics.chronicle.asking.messages import PAGE, link_among
from dramatics.inputs.link import LONGEST_QUERY, Link, without_answer
from dramatics.screens.calculators.checking import check
from dramatics.screens.results import chat
from dramatics.screens.widgets.share import share_dialog
from dramatics.solve import solve
from tests.tabs import SITE

LONG_SCENE = "vampire/extended?pool=30&needed=200&rolls=50&difficulty=9&party=8" + "".join(
    f"&p{n}_pool=30" for n in range(2, 9)
)
TEXTS = st.tuples(st.text("a&#=é ,", min_size=1, max_size=4), st.integers(1, 250))


@given(st.lists(st.tuples(st.sampled_from(["a", "dice", "result", "scene"]), TEXTS), max_size=7))
def test_a_link_of_any_length_fits_a_host_and_reads_back(named):
    pairs = tuple((name, text * times) for name, (text, times) in named)
    address = str(Link("nova/roll", pairs))
    assert len(address.partition("#")[0]) <= len("nova/roll/?") + LONGEST_QUERY

    def by_name(pairs):
        return sorted(pairs, key=lambda pair: pair[0])

    assert by_name(Link.read(address).pairs) == by_name(pairs)


def test_only_a_marked_name_in_the_fragment_is_an_input():
    assert solve("nova/roll?pool=2#dice=1,1&pool=9&in.needed=2&answer=No").texts == {
        "pool": "2",
        "needed": "2",
    }


def long_scene(tab):
    tab.open(LONG_SCENE).press("Round by round")
    while "#" not in str(tab.link):
        tab.press("Roll")
    return tab


def test_a_long_scene_opens_from_the_fragment_and_from_the_old_form(tab):
    shared = long_scene(tab).shared()
    query, _, fragment = shared.partition("#")
    assert "scene" not in query
    assert fragment.startswith("in.scene=")
    assert "&answer=" in fragment
    link = Link.read(shared)
    for address in (shared, f"{link.path}/?{urlencode(link.pairs)}"):
        reader = tab.another().open(address)
        check(reader.app, fragment)
        assert (reader.screen.state(), reader.app.toast) == (tab.screen.state(), "")


def discord(tab):
    tab.press("Share")
    text = tab.page.having("data-copy")[1]["data-copy"]
    assert len(text) <= chat.LONGEST
    return text


def test_discord_is_told_of_a_scene_that_its_link_lacks(tab):
    *_, note, link = discord(long_scene(tab)).splitlines()
    assert note == "(To fit Discord, this link leaves out the scene.)"
    assert solve(link).texts["party"] == "8"


def test_discord_is_told_of_dice_that_it_lacks(tab):
    tab.open("vampire/extended?pool=50&needed=200&rolls=45&difficulty=10").press("Roll")
    text = discord(tab)
    assert "this link leaves out the dice" in text


def test_a_message_that_fits_has_no_apology(tab):
    tab.open("vampire/jumping").press("Roll")
    assert "Discord" not in discord(tab)


def test_a_request_in_a_fragment_is_found_in_a_pasted_message():
    link = Link.to(PAGE, {"request": "a" * 5000})
    assert link_among(f"Please roll:\n{SITE}{link}\nThanks") == link


def test_a_qr_code_has_the_fragment_without_the_senders_answer():
    assert 'text="https://a/table/#join=k"' in share_dialog(
        "it", "https://a/table/#join=k&answer=1"
    )
    assert without_answer("a/?b=1#answer=2&units=metric") == "a/?b=1"
