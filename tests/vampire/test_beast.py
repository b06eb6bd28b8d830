"""Hunger, Instinct, the sins, waking empty, drinking, and who has fangs or a Defense."""

import pytest

from dramatics import catalog
from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character, Wounds, game_of
from dramatics.chronicle.characters import CHARACTERS
from dramatics.solve import solve
from tests.fight.ring import ring
from tests.tabs import Tab, sheet


def frenzy_of(record, **given):
    tab = Tab().put(record)
    tab.app.enter(catalog.at("vampire/frenzy"), given, cast={"self": record["id"]})
    return tab


@pytest.mark.parametrize(("blood", "hungry"), [(3, True), (4, False)])
def test_hunger_shows_on_her_card(blood, hungry):
    tab = Tab().put(sheet("m", "Mira", self_control=3, blood=blood), sheet("t", "Theo")).open("")
    assert (f"Blood {blood}/10, hungry" in tab.text) == hungry


def test_her_sheets_blood_caps_self_control_but_a_ghouls_does_not():
    mira = sheet("m", "Mira", self_control=4, blood=1)
    tab = frenzy_of(mira)
    tab.unfold()
    assert "Self-Control 4 · Blood allows 1 −3" in tab.text
    assert frenzy_of(mira | {"kind": "ghoul"}).values["pool"] == 4


def test_instinct_on_her_sheet_needs_no_roll_and_giving_in_can_be_applied():
    mira = sheet("m", "Mira", self_control=4, blood=1) | {"labels": {"self_control": "Instinct"}}
    tab = frenzy_of(mira, difficulty="3")
    assert (tab.values["chance"], tab.buttons("Roll")) == (1, [])
    tab.set(difficulty=4)
    tab.press("Apply to Mira")
    assert "frenzy" in tab.sheet("m").lasting


def test_the_presets_follow_what_is_resisted():
    tab = Tab().open("vampire/frenzy")
    assert "Public shame 8" in tab.text and "A torch" not in tab.text
    tab.set(mode="rotschreck")
    assert "A burning building 9" in tab.text and "Public shame" not in tab.text


@pytest.mark.parametrize(("humanity", "row"), [(7, ("7", "Theft")), (0, None)])
def test_degeneration_marks_her_sin(humanity, row):
    chart = solve(f"vampire/degeneration?humanity={humanity}").outline.chart
    assert (None if chart.marked is None else chart.rows[chart.marked]) == row


def test_waking_empty_takes_her_last_box_and_then_brings_torpor():
    tab = Tab().put(sheet("m", "Mira", blood=0) | {"wounds": {"bashing": 6}})
    tab.open("").press("Next night")
    assert (tab.sheet("m").wounds, tab.sheet("m").lasting) == (Wounds(6, 1), {})
    tab.press("Next night")
    assert "falls into torpor" in tab.app.toast
    assert tab.sheet("m").down == "is in torpor"


def test_she_did_not_wake_empty_if_what_emptied_her_is_undone():
    tab = Tab().put(sheet("m", "Mira", blood=2))
    spent = tab.journal.change(CHARACTERS.change("move", "m", {"blood": -2}))
    tab.open("").press("Next night")
    tab.journal.undo(spent.id)
    assert (tab.sheet("m").left("Blood"), any(tab.sheet("m").wounds)) == (1, False)


@pytest.mark.parametrize(("kind", "vitae"), [("mortal", 0), ("ghoul", 1)])
def test_the_living_give_two_points_unhurt_and_the_tenth_kills(kind, vitae):
    vessel = Character("v", "V", "vampire", {"blood": vitae}, kind=kind, extra_boxes={"hurt": 3})
    taken = []
    for _ in range(10 + vitae):
        assert "dead" not in vessel.lasting
        vessel = vessel.after([Effect("blood", "lost", 1)])
        taken.append(vessel.wounds.lethal)
    assert taken[vitae:] == [0, 0, 1, 2, 3, 4, 5, 6, 7, 8]
    assert (vessel.down, vessel.offers()["blood_to_lose"]) == ("is dead", 0)


def test_in_a_fight_a_mortal_has_ten_points_to_give():
    tab = ring(ghouls=0, begun=False)
    tab.press("Add foes", "Average mortal")
    tab.journal.change(CHARACTERS.change("edit", "m", {"generation": "4", "blood": "0"}))
    tab.begin("Roll initiative")
    vessel = next(name for name in tab.order if "mortal" in name)
    told = []
    for _ in range(5):
        tab.app.act("act", "m")
        tab.app.act("weapon", "drink")
        tab.app.act("target", tab.fighter(vessel).id)
        tab.roll("9 " * tab.pool)
        told.append(tab.last)
    assert f"{vessel} takes 1 lethal." in told[0]
    assert f"Mira drinks 1 blood. {vessel} dies." in told[3]
    assert "has no blood left" in told[4]
    assert tab.sheet("m").left("Blood") == 10


@pytest.mark.parametrize(
    ("kind", "damage"), [("vampire", "aggravated"), ("ghoul", "bashing"), ("mortal", "bashing")]
)
def test_only_a_vampires_bite_is_aggravated(kind, damage):
    assert solve(f"vampire/attack?weapon=bite&kind={kind}").outline.peril.pools[0].name == (
        f"Damage, {damage}"
    )
    fangs, hers = (
        solve(f"vampire/fight?weapon=bite&kind={k}&rounds=1&opp_kind=mortal").values()["win"]
        for k in ("vampire", kind)
    )
    assert (hers == fangs) == (kind == "vampire")


def test_a_novas_defense_follows_her_traits_unless_it_is_set():
    nova = Character("n", "N", "nova", {"dexterity": 4, "wits": 3})
    attack = catalog.at("nova/attack")
    assert nova.fill(attack, "opp_")["opp_defense"] == "3"
    assert nova.rated("defense", 0).fill(attack, "opp_")["opp_defense"] == "0"
    assert [extra.ratings()["defense"] for extra in game_of("nova").extras] == [2, 2, 3]
