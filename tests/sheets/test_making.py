"""Making a character to the chronicle's budgets, and checking a sheet against them."""

from random import Random

from pytest import mark

from dramatics.calculator.character import Character
from dramatics.calculator.making import making_of
from dramatics.chronicle import characters, settings
from dramatics.vampire.clans import clans
from tests.importing.test_who_she_is import CORVIN, imported
from tests.live_table.room import Room
from tests.tabs import Tab, table

MAKING = making_of("vampire")
V20 = {"edition": "v20"}


def started(kind="vampire", clan="brujah", **traits):
    her = MAKING.started(Character("n", "New", "vampire", {}), kind, clan, lambda: 4)
    return her._replace(traits={**her.traits, **traits})


def left(tally):
    return {allotment.label: allotment.left for allotment in tally.allotments}


@mark.parametrize(("edition", "spent"), [("v20", 22), ("revised", 21)])
def test_the_worked_example(edition, spent):
    her = started(
        strength=4,
        dexterity=3,
        stamina=3,
        charisma=3,
        manipulation=3,
        perception=3,
        intelligence=3,
        wits=3,
        brawl=4,
        alertness=3,
        athletics=3,
        streetwise=3,
        empathy=1,
        drive=3,
        melee=3,
        firearms=3,
        law=3,
        politics=2,
        potence=2,
        celerity=1,
        auspex=1,
        generation=11,
        herd=1,
        conscience=2,
        self_control=3,
        courage=5,
        humanity=6,
        willpower=5,
    )._replace(backgrounds={"Allies": 2}, merits={"bruiser": 1, "lazy": -3})
    tally = MAKING.tally(her, {"edition": edition})
    assert (tally.spent, tally.freebies, tally.unplaced) == (spent, 18, 0)


@mark.parametrize(
    ("her", "spent"),
    [
        (started(auspex=1), 7),  # though her clan's three are unplaced
        (started(clan="caitiff", auspex=4), 7),
        (started(clan="Salubri", auspex=3), 0),
        (started(brawl=5), 4),
        (started(generation=8, fame=1), 1),
        (started("ghoul", potence=2), 0),
        (started("ghoul", fortitude=1, celerity=1), 10),
        (started("mortal", humanity=4), 2),
        (started(larceny=3, security=3), 0),
        (started(thaumaturgy=1)._replace(paths={"Path of Blood": 1}), 7),
    ],
)
def test_what_costs_freebies(her, spent):
    assert MAKING.tally(her, V20).spent == spent


def test_flaws_give_at_most_7_and_limits_only_warn():
    her = started(clan="nosferatu", appearance=1, strength=6)._replace(
        merits={"blind": -6, "lazy": -3}
    )
    tally = MAKING.tally(her, V20)
    assert tally.freebies == 22
    assert [fault.split()[0] for fault in tally.faults] == ["Strength", "Appearance"]


@mark.parametrize("kind", ["vampire", "ghoul", "mortal"])
@mark.parametrize("rules", [{}, V20, {"vampire_freebies": "40", "mortal_attributes": "9/7/1"}])
def test_filling_in_makes_a_legal_character_and_lowers_nothing(kind, rules):
    random = Random(kind)
    for clan in [*clans(), "Salubri", ""]:
        begun = started(kind, clan, wits=random.randint(1, 5), occult=random.randint(0, 4))
        her = MAKING.filled(begun, rules, random)
        tally = MAKING.tally(her, rules)
        assert (tally.spent, tally.unplaced, tally.faults) == (tally.freebies, 0, [])
        assert all(her.traits[name] >= dots for name, dots in begun.traits.items())
        assert not any("for free" in remark for remark in tally.remarks)
        assert not her.traits.get("dodge" if rules is V20 else "awareness")


def test_filling_in_suits_the_clan():
    def total(clan, trait):
        return sum(
            MAKING.filled(started(clan=clan), {}, Random(n)).ratings()[trait] for n in range(8)
        )

    assert total("tremere", "occult") > 2 * total("brujah", "occult")
    assert total("brujah", "strength") > total("tremere", "strength")


def test_filling_in_ends_when_the_budget_is_more_than_a_sheet_holds():
    rules = {"vampire_attributes": "40/40/40", "vampire_virtues": "99"}
    assert not MAKING.tally(MAKING.filled(started(), rules, Random(1)), rules).faults


def begin(tab, *choices):
    tab.open("characters").press("New for Vampire", *choices)
    return tab.screen.id


def test_from_search_to_play():
    tab = Tab()
    tab.set(q="create character")
    tab.press("Make a character")
    assert not tab.buttons("Brujah")
    tab.app.host.loaded = [7]
    tab.press("V20", "Brujah")
    key = tab.screen.id
    assert settings.house_rules(tab.journal, "vampire")["edition"] == "v20"
    assert "Physical7 left" in tab.text and "Freebies left15 of 15" in tab.text
    tab.set(name="Rask", wits=5, perception=5, conscience=3, courage=4)
    assert "Mental+1 with freebies" in tab.text and "Freebies left10 of 15" in tab.text
    tab.set(humanity=5, self_control=3)
    ratings = tab.sheet(key).ratings()
    assert [ratings[name] for name in ("humanity", "willpower", "blood")] == [7, 4, 7]

    tomorrow = tab.another().open("characters")
    tomorrow.press("Rask")
    before = tomorrow.sheet(key)
    tomorrow.press("Fill in the rest", "Undo")
    assert tomorrow.sheet(key) == before
    tomorrow.press("Fill in the rest", "Fill in the rest")
    assert tomorrow.app.toast == "There is nothing left to fill in."
    tomorrow.press("Finish")
    assert tomorrow.app.toast == "Rask is ready to play. Exactly on budget."
    humanity = tomorrow.sheet(key).traits["humanity"]
    tab.set(conscience=1)  # in the tab that was left open
    assert tab.sheet(key).traits["humanity"] == humanity and "Freebies" not in tab.text


def test_the_usual_edition_is_asked_only_once():
    tab = Tab()
    begin(tab, "Revised", "Ventrue")
    assert "Which edition" not in tab.text
    tab.open("characters").press("New for Vampire")
    assert "Which edition" not in tab.text and tab.buttons("Brujah")


def test_going_back_on_her_clan_and_kind():
    tab = table()
    key = begin(tab, "Nosferatu")

    def rated(*names):
        return [tab.sheet(key).ratings()[name] for name in names]

    assert rated("appearance") == [0]
    tab.set(menu_clan="Toreador", kind="ghoul")
    assert rated("appearance", "potence", "blood") == [1, 1, 1]
    assert "Freebies left21 of 21" in tab.text
    tab.set(kind="mortal")
    assert rated("potence") == [0] and "Disciplines0" not in tab.text


def test_a_quick_foe():
    tab = table()
    for name in ("Gangrel", "Gangrel 2"):
        tab.open("characters?new=vampire").set(foe=1)
        tab.reload()
        tab.press("Gangrel")
        foe = tab.sheet(tab.screen.id)
        assert foe.name == name and not characters.in_the_party(tab.journal, foe.id)
        assert MAKING.tally(foe, {}).spent == 15


def test_the_storyteller_changes_the_budgets_and_checks_an_import():
    tab = Tab()
    key = imported(tab, CORVIN, "Save to my roster").id
    tab.open(f"characters?edit={key}").press("Check against the budgets")
    assert "Freebies spent, 24 of 17" in tab.text and "Over the budget by 7 freebies." in tab.text
    tab.set(vampire_attributes="7/5")
    assert "three numbers" in tab.text
    tab.set(vampire_attributes="5, 8, 4", vampire_freebies=20)
    assert "Freebies spent, 19 of 22" in tab.text
    assert "Attributes7/5/3 → 8/5/4" in restoring(tab)


def restoring(tab):
    other = Tab(seed=2).open("settings")
    other.screen.receive(tab.export())
    return other.text


def test_a_player_makes_one_to_the_storytellers_budget_and_brings_her():
    room = Room().open()
    player, storyteller = room.join(), room.storyteller
    storyteller.open("characters?new=vampire").set(vampire_freebies=30, foe=1)
    storyteller.set(bloodline="Secret Ones")
    storyteller.press("Start")
    storyteller.open(f"characters?edit={storyteller.screen.id}").set(sire="Hush", new_merit="Shy")
    storyteller.press("Add it to Merits")
    room.settle()
    begin(player, "Ravnos")
    player.set(name="Piet", sire="Zora", own_allies=2)
    assert "Freebies left30 of 30" in player.text
    assert "vampire_freebies" not in {control["name"] for control in player.page.having("name")}
    player.press("Fill in the rest", "Finish", "Bring Piet")
    room.settle()
    storyteller.open("").press("Accept")
    room.agree()
    (piet,) = player.table.characters
    player.open(f"characters?edit={piet.id}").set(concept="Juggler", new_merit="Lazy")
    player.press("Add it to Merits")
    room.agree()
    here = storyteller.sheet(piet.id)
    assert (here.clan, here.about["concept"], here.merits) == ("ravnos", "Juggler", {"lazy": -3})
    assert not any(word in room.readable() for word in ("Secret Ones", "Hush", "shy"))
