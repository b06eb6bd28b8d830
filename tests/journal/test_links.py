"""A character, a system or a scene that comes in a link."""

from dramatics.chronicle import characters
from dramatics.chronicle.own_systems import SYSTEMS
from tests.tabs import Tab

SCENE = "vampire/extended?needed=50&rolls=9&on_botch=ignore&spend_willpower=1"


def test_her_third_link_is_an_update_though_it_is_like_the_first(tab):
    other = Tab(seed=2).open(tab.open("characters?edit=m").shared())
    other.press("Save to my roster")
    for health in ("wounded", "unhurt"):
        tab.set(health=health)
        other.open(tab.shared())
        assert f"→ {health.title()}" in other.text
        assert "older" not in other.text
        other.press("Update my Mira")
        assert other.sheet("m").health == health


def test_an_update_follows_a_rename_even_of_one_who_was_imported_here(tab):
    other = Tab(seed=2).put({"id": "own", "name": "Mira", "game": "vampire", "traits": {}})
    other.open(tab.open("characters?edit=m").shared()).press("Update my Mira")
    tab.app.host.time += 10**6
    tab.set(name="Mirabel")
    other.open(tab.shared()).press("Update my Mira")
    assert [(each.id, each.name) for each in characters.roster(other.journal)] == [
        ("own", "Mirabel")
    ]


def test_the_older_link_says_so_whatever_the_clocks_say(tab):
    other = Tab(seed=2)
    other.app.host.time -= 10**9
    first = tab.open("characters?edit=m").shared()
    tab.set(strength=5)
    other.open(tab.shared()).press("Save to my roster")
    assert "This link is older" in other.open(first).text


def test_a_block_imported_again_after_a_rename_is_another_character(tab):
    for name in ("Vic", "Sal"):
        tab.open("import").set(sheet="Name: Thug\nStrength 3, Brawl 2")
        tab.press("Save", "Edit")
        tab.set(name=name)
    assert {"Vic", "Sal"} <= {each.name for each in characters.roster(tab.journal)}


def test_a_systems_update_shows_its_changes_and_knows_the_older_link(tab):
    tab.open("vampire/custom").set(name="Ritual", trait="wits")
    tab.press("Save and open")
    first = tab.link
    other = Tab(seed=2).open(first)
    other.press("Save")
    tab.press("Edit")
    tab.set(name="Rite", difficulty=8)
    tab.press("Save and open")
    other.open(tab.link).press("Save")
    assert all(words in other.text for words in ("Ritual → Rite", "6 → 8"))
    other.press("Update mine")
    other.open(first).press("Save")
    assert "This link is older than your Rite" in other.text


def test_going_back_to_an_old_form_does_not_overwrite_a_system(tab):
    tab.open("vampire/custom").set(name="Ritual", trait="wits", difficulty=7)
    form = tab.here()
    tab.press("Save and open", "Edit")
    tab.set(difficulty=9)
    tab.press("Save and open")
    tab.back_to(form)
    tab.press("Save and open")
    assert [each.texts["difficulty"] for each in SYSTEMS.all(tab.journal)] == ["9"]


def test_a_round_that_is_sent_back_is_kept_only_when_asked(tab):
    tab.play(SCENE, "Theo")
    tab.press("Round by round", "Roll")
    friend = Tab(seed=2).open(tab.shared())
    friend.press("Roll")
    tab.open(link := friend.shared())
    assert (len(tab.rolls()), tab.sheet("t").left("Willpower")) == (1, 4)
    tab.press("Keep it")
    assert (len(tab.rolls()), tab.sheet("t").left("Willpower")) == (2, 3)
    assert not tab.open(link).buttons("Keep it")


def test_a_finished_scene_leaves_home_and_is_reached_from_the_log(tab):
    tab.open("vampire/extended?needed=2&rolls=3&pool=2").press("Round by round")
    tab.roll("7 2")
    assert tab.another().buttons("Delete the scene")
    tab.roll("7 7")
    assert not tab.open("").buttons("Delete the scene")
    tab.open("log").press("Open the scene", "Undo round")
    assert tab.open("").buttons("Delete the scene")
