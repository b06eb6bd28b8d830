"""Awards and purchases on a sheet."""

from pytest import mark

from dramatics.chronicle import sending
from dramatics.solve import solve
from tests.tabs import Tab, sheet, table


def opened(tab, key="m"):
    tab.open(f"characters?id={key}").screen.unfolded.update(("experience", "experience-ledger"))
    return tab


def award(tab, points, reason=""):
    tab.press("Award experience")
    tab.set(xp_points=points, xp_reason=reason)
    tab.press("Award")
    return tab


def buy(tab, dot, **typed):
    tab.press(f"{dot},")
    tab.set(**typed)
    tab.press("Buy")


def undo(tab, words):
    """From the list of awards and purchases."""
    (button,) = [b for b in tab.buttons("Undo") if words in b.inside[-1].text and "data-with" in b]
    tab.tap(button)


def standing(tab, trait="athletics", key="m"):
    her = tab.sheet(key)
    return her.ratings()[trait], her.experience, her.experience_spent


def test_an_award_has_its_reason_and_a_purchase_is_two_taps():
    tab = award(opened(table()), 10, "Saved the ghoul")
    assert "10 unspent of 10 earned" in tab.text
    tab.press("Athletics 4, 6 points", "Buy")
    assert standing(tab) == (4, 4, 6)
    assert "4 unspent of 10 earned" in tab.text
    assert tab.buttons("Athletics 5, 8 points")
    log = tab.open("log").text
    assert "Mira gains 10 experience: Saved the ghoul." in log
    assert "Mira buys Athletics 4 for 6 points." in log


def test_the_prices_are_on_show_from_an_award_until_her_next_roll():
    tab = award(opened(table()), 10).open("characters?id=m")
    tab.press("Athletics 4", "Buy")
    assert standing(tab) == (4, 4, 6)
    tab.play("vampire/jumping", "Mira")
    tab.press("Roll")
    assert not tab.open("characters?id=m").buttons("Athletics 5")
    assert "4 unspent of 10 earned" in tab.text


def test_too_few_points_is_refused_and_a_price_can_be_typed_over():
    tab = award(opened(table()), 5)
    buy(tab, "Strength 5")
    assert "Mira has 5 points to spend, and this costs 16." in tab.page.having("role")[0].text
    assert standing(tab, "strength") == (4, 5, 0)
    tab.set(xp_price=" 5 ", xp_reason="A gift of her sire")
    tab.press("Buy")
    assert standing(tab, "strength") == (5, 0, 5)
    assert tab.app.toast == "Mira buys Strength 5 for 5 points (usually 16): A gift of her sire."


@mark.parametrize("price", ["", "-1", "lots", "2.5"])
def test_a_price_that_cannot_be_read_buys_nothing_and_keeps_the_reason(price):
    tab = award(opened(table()), 20)
    buy(tab, "Athletics 4", xp_reason="Training", xp_price=price)
    assert standing(tab) == (3, 20, 0)
    assert tab.control("xp_reason")["value"] == "Training"
    assert "Price" in tab.page.having("role")[0].text


def test_undoing_an_award_that_was_spent_leaves_the_dot_and_a_debt():
    tab = award(opened(table()), 7)
    buy(tab, "Athletics 4")
    undo(tab, "gains 7")
    assert standing(tab) == (4, -6, 6)
    assert "6 overspent of 0 earned" in tab.text
    buy(tab, "Brawl 1")
    tab.press("Cancel")
    assert standing(award(tab, 8)) == (4, 2, 6)
    assert tab.sheet("m").ratings()["brawl"] == 0


def test_undoing_the_first_of_two_purchases_takes_one_dot_and_refunds_its_price():
    tab = award(opened(table()), 14)
    buy(tab, "Athletics 4")
    buy(tab, "Athletics 5")
    undo(tab, "Athletics 4")
    assert standing(tab) == (4, 6, 8)
    undo(tab, "Athletics 5")
    assert standing(tab) == (3, 14, 0)
    buy(tab, "Athletics 4")
    assert standing(tab) == (4, 8, 6)


def test_a_double_tap_awards_once_and_buys_once():
    tab = award(opened(table()), 30)
    tab.app.act("xp_confirm")
    buy(tab, "Athletics 4")
    tab.app.act("xp_confirm")
    assert standing(tab) == (4, 24, 6)


def test_two_tabs_buy_a_dot_once_and_cannot_spend_a_point_twice():
    tab = award(opened(table()), 14)
    second, third = opened(tab.another()), opened(tab.another())
    second.press("Athletics 4")
    third.press("Dexterity 3")
    buy(tab, "Athletics 4")
    second.press("Buy")
    assert "nothing more was bought" in second.app.toast
    buy(tab, "Brawl 1")
    third.press("Buy")
    assert "has 5 points to spend" in third.text
    assert standing(tab) == (4, 5, 9)


def test_a_purchase_for_someone_deleted_meanwhile_is_refused():
    tab = award(opened(table()), 14)
    tab.press("Athletics 4")
    tab.another().open("characters?edit=m").press("Delete")
    tab.press("Buy")
    assert tab.app.toast == "That character has been deleted."


def prices(record):
    tab = opened(Tab().put(record), record["id"])
    return {dot["aria-label"] for dot in tab.page.having("data-with") if dot["data-do"] == "xp_dot"}


@mark.parametrize(
    ("more", "offered", "absent"),
    [
        ({"clan": "brujah"}, ["Potence 3, 10 points", "Auspex 1, 10 points"], "Generation"),
        ({"clan": "caitiff"}, ["Potence 3, 12 points"], "Lure"),
        ({"clan": "Salubri"}, ["Potence 3, 14 points"], "Allies"),
        ({"clan": "brujah", "kind": "ghoul"}, ["Potence 3, 30 points"], "Herd"),
        ({"kind": "mortal"}, ["Potence 3, no price"], "Auspex"),
        ({"backgrounds": {"Allies": 2}}, ["Allies 3, no price"], "Status"),
        ({"labels": {"humanity": "Path of Night"}}, ["Path of Night 8, 14 points"], "Humanity"),
        ({"paths": {"Lure of Flames": 2}}, ["Lure of Flames 3, 8 points"], "Path of Blood"),
    ],
)
def test_prices_follow_her_sheet(more, offered, absent):
    found = prices(sheet("a", "Ash", potence=2) | more)
    assert set(offered) <= found
    assert not [dot for dot in found if dot.startswith(absent)]


def test_a_novas_prices_are_the_calculators():
    cost = solve("nova/experience?trait=mega_strength&rating=2").values()["cost"]
    found = prices(sheet("u", "Updraft", "nova", mega_strength=2, strength=4))
    assert {f"Mega-Strength 3, {cost} points", "Strength 5, 25 points"} <= found


def test_a_limit_only_warns():
    tab = award(opened(Tab().put(sheet("m", "Mira", strength=5))), 20)
    tab.press("Strength 6")
    assert "The rules stop Strength at 5." in tab.text
    tab.press("Buy")
    assert standing(tab, "strength") == (6, 0, 20)


def test_a_new_paths_second_dot_outlasts_the_undoing_of_its_first():
    tab = award(opened(Tab().put(sheet("m", "Mira", thaumaturgy=3))), 11)
    buy(tab, "Lure of Flames 1")
    buy(tab, "Lure of Flames 2")
    undo(tab, "Lure of Flames 1")
    assert (tab.sheet("m").paths, tab.sheet("m").experience) == ({"Lure of Flames": 1}, 7)


def test_her_link_and_a_backup_carry_it_and_an_earlier_award_can_still_be_undone():
    tab = award(opened(table()), 4)
    other = Tab(seed=2)
    other.restore(tab.export())
    buy(award(opened(tab), 5), "Athletics 4")
    other.open(str(sending.character_link(tab.journal, tab.sheet("m")))).press("Update")
    assert standing(other) == (4, 3, 6)
    undo(opened(other), "gains 4")
    assert standing(other) == (4, -1, 6)


def test_the_calculator_takes_the_rating_and_the_clan_from_a_sheet():
    tab = Tab().put(sheet("m", "Mira", potence=3, brawl=1) | {"clan": "brujah"})
    tab.play("vampire/experience", "Mira")
    tab.set(trait="potence")
    assert tab.values["cost"] == 15
    tab.set(trait="brawl")
    assert tab.values["cost"] == 2


@mark.parametrize("query", ["xp", "XP", "experience"])
def test_search_finds_it(query):
    tab = table()
    tab.type("q", query)
    assert tab.buttons("Experience")
    assert tab.buttons("End the evening")
