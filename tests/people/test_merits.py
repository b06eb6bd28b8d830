"""Merits, Flaws and a clan's weakness: they count by themselves, and a foe's stay secret."""

import json

import pytest
from pytest import approx

from dramatics import catalog
from dramatics.calculator.merits import Merit
from dramatics.chronicle import bin as the_bin
from dramatics.inputs.link import Link
from dramatics.inputs.records import unpack
from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve
from tests.asking.test_several import links_sent
from tests.fight.ring import Ring
from tests.tabs import Tab, sheet

SOCKS = Merit("Socks, 100%: lucky", 2, ("dexterity",), 2, -1, "", "Never washed")
KNEE = Merit("Bad Knee", -1, ("physical",), -1, 0, "It is raining")


def having(record, *merits, **more):
    return record | {"merits": {getattr(m, "code", m): 1 for m in merits}} | more


MARCUS = having(sheet("m", "Marcus", self_control=3, blood=8), "acute-sense", clan="brujah")
RASK = having(sheet("r", "Rask"), "iron-will", "one-eye", "blind", SOCKS, party=False)
SECRETS = ("iron", "blind", "one-eye", "one eye", "socks", "washed")


def enter(tab, path, given=None, **cast):
    tab.app.enter(catalog.at(path), given or {}, cast=cast)
    return tab


def assert_unnamed(*texts):
    said = " ".join(texts).lower()
    assert not [secret for secret in SECRETS if secret in said]


@pytest.fixture
def tab():
    return Tab().put(MARCUS, RASK, having(sheet("t", "Theo", self_control=3), "calm-heart"))


def test_a_brujahs_frenzy_is_harder_by_name_and_her_ghouls_is_not(tab):
    enter(tab, "vampire/frenzy", self="m").unfold()
    assert tab.values["difficulty"] == 8
    assert "Base 6 · Brujah temper +2" in tab.text
    assert "In V20 Willpower cannot hold it off" in tab.text
    tab.put(MARCUS | {"kind": "ghoul"})
    assert enter(tab, "vampire/frenzy", self="m").values["difficulty"] == 6


def test_each_of_a_party_has_her_own(tab):
    enter(tab, "vampire/frenzy", self="m", p2="t")
    rolls = [member.answer.attempt.pool.roll for member in tab.screen.solution.members]
    assert [(roll.dice, roll.difficulty) for roll in rolls] == [(3, 8), (5, 6)]
    assert solve(tab.link).values() == tab.values


def test_a_story_merit_is_one_tap_where_it_fits_and_goes_no_further(tab):
    assert not enter(tab, "vampire/jumping", self="m").buttons("That sense")
    assert "acute-sense" not in enter(tab, "vampire/investigation", self="m").link
    tab.press("That sense is used")
    assert ("acute-sense" in tab.link, tab.values["difficulty"]) == (True, 4)
    tab.app.go("vampire/tracking/", carry="self")
    assert tab.buttons("That sense is used")[0]["aria-pressed"] == "false"
    tab.press("That sense is used", "That sense is used")
    assert "acute-sense" not in tab.link


def test_a_tap_stays_with_her_when_the_party_changes(tab):
    enter(tab, "vampire/investigation", self="t", p2="m").press("That sense is used")
    tab.screen.setup.recast(["m"], "", [])
    assert tab.values["difficulty"] == 4
    tab.screen.setup.recast(["t"], "", [])
    assert tab.values["difficulty"] == 6


def test_a_quick_roll_offers_it_and_reads_its_name_as_no_specialty(tab):
    tab.open("").set(q="Marcus per+alertness 7")
    tab.press("That sense is used")
    assert tab.rolls()[-1].report.throws[0].difficulty == 5
    tab.open("").set(q="Marcus per+alertness 7, Acute sense wp")
    tab.app.act("quick_roll")
    assert (tab.values["difficulty"], tab.values["autos"]) == (5, 1)
    assert "specialty" not in tab.link


def test_they_fit_a_pool_with_a_background_in_it_typed_or_tapped(tab):
    tab.put(having(sheet("d", "Dee"), "disfigured", "shy", backgrounds={"Resources": 3}))
    tab.open("").set(q="Dee man+resources")
    tab.app.act("quick_roll")
    assert (tab.values["pool"], tab.values["difficulty"]) == (5, 8)
    tab.open("characters?id=d").press("Manipulation", "Resources", "Among strangers", "Roll")
    assert tab.rolls()[-1].report.throws[0].difficulty == 10


def test_rolled_again_the_tap_stands_and_a_flaw_gained_since_counts(tab):
    enter(tab, "vampire/investigation", self="m").press("That sense is used", "Roll")
    tab.put(having(MARCUS, "acute-sense", Merit("Fog", -1, ("any",), difficulty=3)))
    tab.open("log/").press("Roll again")
    assert tab.rolls()[-1].report.throws[0].difficulty == 7


def test_huge_size_gives_a_box_and_a_light_sleeper_is_not_capped_by_day(tab):
    tab.put(having(sheet("h", "Hulk"), "huge-size", "light-sleeper", lasting={"daytime": 1}))
    offered = tab.sheet("h").offers()
    assert (offered["boxes_left"], offered["daytime"]) == (8, 0)


@pytest.mark.parametrize(
    "typed", ["Natural Leader, BLIND", "natural_leader;blind", "natural-leader blind,blind"]
)
def test_names_are_read_as_people_type_them(typed):
    values = solve(
        str(Link.to("vampire/roll", {"traits": "dexterity,leadership", "merits": typed}))
    )
    assert (values.values()["pool"], values.values()["difficulty"]) == (6, 8)


@pytest.mark.parametrize("merits", ["blind", "A:1:any:99:0::,B:1:any:99:0::", "A:1:any:x:0::"])
def test_what_nova_cannot_read_is_refused(merits):
    with pytest.raises(Refusal) as refused:
        solve(f"nova/roll?merits={merits}")
    assert refused.value.name == "merits"


@pytest.mark.parametrize(("game", "difficulty"), [("vampire", 5), ("nova", -1)])
def test_a_table_makes_its_own_and_it_travels_in_the_link(game, difficulty):
    tab = Tab().put(sheet("a", "Ada", game), sheet("b", "Bo", game))
    tab.open("characters?edit=a").unfold()
    tab.press("Make your own")
    tab.set(name=SOCKS.name, points=2, applies_to="dexterity", dice=2, difficulty=-1)
    tab.set(note=SOCKS.note)
    tab.reload()
    tab.press("Save")
    assert tab.sheet("a").her_merits() == [SOCKS]
    enter(tab, f"{game}/roll", {"traits": "dexterity,wits"}, self="a")
    reader = Tab().open(tab.shared())
    reader.unfold()
    assert reader.values == tab.values
    assert reader.values["difficulty"] == difficulty
    assert f"{SOCKS.name} +2" in reader.text

    tab.open("characters?merit=new&for=b").press(SOCKS.name)
    tab.open(f"characters?merit={SOCKS.key}&for=b").set(dice=3)
    tab.press("Save for Ada too")
    assert [tab.sheet(key).her_merits() for key in "ab"] == [[SOCKS._replace(dice=3)]] * 2
    tab.press("Undo")
    assert [tab.sheet(key).her_merits() for key in "ab"] == [[SOCKS]] * 2


def test_one_with_no_name_is_refused_and_nothing_typed_is_lost(tab):
    tab.open("characters?merit=new&for=m").set(when="At sea")
    tab.press("Save")
    assert "Name cannot be empty" in tab.text
    assert tab.control("when")["value"] == "At sea"


def test_iron_will_is_noted_when_she_is_a_powers_target(tab):
    enter(tab, "vampire/power", {"power": "command"}, self="m", opp="r")
    assert "Rask’s Iron Will: Against mind magic" in tab.text


def test_they_count_in_a_fight_and_its_odds():
    ring = Ring().put(having(sheet("m", "Mira", dexterity=3, brawl=2), SOCKS, KNEE))
    ring.open("").press("Fights", "New Vampire fight", "Add foes", "Average mortal")
    ring.press("Roll initiative")
    if ring.fight.up.id != "m":
        ring.press("Pass")
    assert "7 dice at 5" in ring.text
    ring.press("It is raining")
    assert "6 dice at 5" in ring.text
    ring.press("Roll")
    assert len(ring.rolls()[-1].report.throws[0].thrown.dice) == 6

    enter(ring, "vampire/fight", self="m")
    by_hand = solve("vampire/fight?dexterity=3&brawl=2&merits=A:0:any:2:-1::").values()["chance"]
    assert ring.values["chance"] == approx(by_hand)
    ring.press("It is raining")
    assert ring.values["chance"] < by_hand


@pytest.mark.parametrize(
    ("path", "cast"),
    [
        ("vampire/sneaking", {"self": "m", "opp": "r"}),
        ("vampire/sneaking", {"self": "r", "opp": "m"}),
        ("vampire/sneaking", {"self": "m", "p2": "r"}),
        ("vampire/power", {"self": "m", "opp": "r"}),
        ("vampire/fight", {"self": "m", "opp": "r"}),
    ],
)
def test_a_shared_link_gives_the_same_answer_and_names_none_of_a_foes(tab, path, cast):
    enter(tab, path, cast=cast)
    for chip in tab.buttons("It needs sight"):
        tab.tap(chip)
    reader = Tab().open(address := tab.shared())
    reader.unfold()
    assert reader.values == approx(tab.values)
    assert_unnamed(address)
    assert "Rask’s Blind" not in reader.text and "Socks" not in reader.text


def test_nor_does_a_roll_shared_from_the_log_once_the_foe_is_deleted(tab):
    enter(tab, "vampire/sneaking", self="r", opp="m").press("Roll")
    verdict = tab.screen.solution.result.verdict
    the_bin.delete(tab.journal, "characters", "r")
    address = tab.open("log/").shared()
    assert_unnamed(address)
    assert solve(address).result.verdict == verdict


def test_nor_does_a_plan(tab):
    enter(tab, "vampire/sneaking", self="r", opp="m").press("Add to a plan")
    address = tab.shared()
    assert_unnamed(address)
    assert "brujah-temper" in address
    assert solve(address).values() == approx(tab.screen.solution.values())


@pytest.mark.parametrize("hiding", ["nothing", "opponent", "difficulty"])
def test_nor_does_a_roll_asked_for_by_link_where_she_taps_her_own(tab, hiding):
    player = Tab(seed=2).put(MARCUS)
    enter(tab, "vampire/resisted", {"traits": "perception", "opp_traits": "dexterity"}, opp="r")
    tab.press("Ask for this roll")
    tab.app.act("hide", hiding)
    tab.press("Ask")
    player.open(request := links_sent(tab)["Marcus"]).press("That sense is used", "Roll")
    tab.open(player.link)
    assert "Acute Sense" in tab.text and "your copy" not in tab.text
    tab.press("Settle")
    player.open(tab.link)
    records = [
        unpack(Link.read(link).pairs[0][1].partition(".")[0]) for link in (request, tab.link)
    ]
    assert_unnamed(json.dumps(records), player.html())
    ours, theirs = tab.rolls()[-1].report.throws[:2]
    assert (ours.difficulty, theirs.difficulty, len(theirs.thrown.dice)) == (4, 7, 4)


def test_a_v20_brujah_is_not_advised_to_spend_willpower_against_frenzy(tab):
    def advised(who, **given):
        helps = enter(tab, "vampire/frenzy", given, self=who).screen.solution.helps()
        return "Spend Willpower" in [way.label for way in helps]

    assert not advised("m", edition="v20")
    assert advised("m", edition="revised")
    assert advised("m", edition="v20", mode="rotschreck")
    assert advised("t", edition="v20")


def test_blood_rage_makes_frenzy_harder_until_it_ends(tab):
    tab.put(sheet("c", "Corvin", willpower=3) | {"paths": {"Path of Blood": 2}})
    enter(tab, "vampire/power", {"power": "blood-rage"}, self="c", opp="t").roll("9 9 2")
    tab.press("Apply")
    enter(tab, "vampire/frenzy", self="t").unfold()
    assert "Base 6 · Blood Rage +2" in tab.text
    tab.roll("2 2 2 2")
    assert "Theo is in frenzy." in tab.text
    assert "That leaves" not in tab.text
    assert enter(tab, "vampire/frenzy", {"mode": "rotschreck"}, self="t").values["difficulty"] == 6
    tab.open("characters?id=t").press("End Corvin’s Blood Rage")
    assert enter(tab, "vampire/frenzy", self="t").values["difficulty"] == 6


def test_the_willpower_that_she_has_left_is_not_a_modifier_in_use(tab):
    enter(tab, "vampire/sneaking", {"spend_willpower": "1"}, self="m")
    assert "1 in use" in tab.text
