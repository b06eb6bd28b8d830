"""A whole fight: its forecast against thrown fights and the general evaluator, and bad links."""

from collections import Counter
from math import sqrt
from random import Random

from pytest import approx, mark, raises

from dramatics.attempts import forecast as forecasting
from dramatics.attempts.attempt import share, weigh
from dramatics.attempts.fight import WholeFight
from dramatics.attempts.table import Table
from dramatics.calculator.character import Character
from dramatics.inputs.places import MEMBERS
from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve
from tests.fights import fight_link, four_a_side

CLAWS = {"weapon": "claws", "strength": 3, "brawl": 3, "celerity": 2, "blood": 3}
GHOUL = {"kind": "ghoul", "weapon": "axe", "boxes_left": 4, "bashing": 1}
THUG = {"kind": "mortal", "weapon": "club", "strength": 4, "melee": 3}
NOVA = {"strength": 4, "mega_strength": 1, "brawl": 3, "lethal": 2}
GUNNER = {"style": "firearms", "weapon_dice": 3, "defense": 2, "bashing": 3}
THROWN = [
    fight_link("vampire", [GHOUL, CLAWS], [THUG, CLAWS], rounds=3, edition="v20"),
    fight_link("vampire", [CLAWS, GHOUL], [GHOUL, CLAWS], rounds=4, order="opp2,p2,self,opp"),
    fight_link("nova", [GUNNER, NOVA], [NOVA, GUNNER], rounds=4),
]


def throwing(seed):
    random = Random(seed)
    return lambda: random.randint(1, 10)


@mark.slow
@mark.parametrize("link", THROWN)
def test_thrown_fights_come_out_as_often_as_forecast(link):
    solution, d10, tally, fights = solve(link), throwing(1), Counter(), 500
    fight = solution.attempt
    for _ in range(fights):
        table, state = Table(d10=d10), fight.start
        while not hasattr(state, "outcome"):
            before, state = state, fight.move(state, table)
        tally[state.event] += 1
        tally["mean_rounds"] += fight.lineup.actions[before.action].round
        for number, her in enumerate(fight.lineup.party, 1):
            wounds = [e for e in state.sequel.effects if (e.who, e.track) == (her.who, "health")]
            tally[f"down_{number}"] += sum(each.amount for each in wounds) >= her.hurt.left
            tally[f"dead_{number}"] += her.name in state.sequel.text.partition("Dead:")[2]
    values = solution.values()
    assert 0.1 < values["win"] < 0.9
    assert tally.pop("mean_rounds") / fights == approx(values["mean_rounds"], abs=0.12)
    for key in tally.keys() & values.keys():
        error = sqrt(values[key] * (1 - values[key]) / fights)
        assert tally[key] / fights == approx(values[key], abs=3.5 * error), key


def test_the_forecast_is_what_weighing_every_throw_gives():
    weak = {"strength": 3, "stamina": 1, "boxes_left": 2}
    party = [weak | {"kind": "ghoul", "weapon": "knife"}]
    fight = solve(fight_link("vampire", party, [weak | {"weapon": "claws"}], rounds=2)).attempt
    endings = weigh(fight, [(fight.start, 1.0)])
    assert share(endings, event="win") == approx(fight.forecast.won[-1], abs=1e-12)
    assert share(endings, event="lose") == approx(fight.forecast.lost[-1], abs=1e-12)
    assert min(fight.forecast.won[-1], fight.forecast.lost[-1]) > 0.001


def test_dropping_slivers_changes_nothing_that_is_promised(monkeypatch):
    whole = solve(four_a_side()).attempt
    expected = [each.value for each in whole.figures()]
    monkeypatch.setattr(forecasting, "LARGE", 0)
    assert [each.value for each in WholeFight(whole.lineup).figures()] == approx(
        expected, abs=1e-12
    )


def test_the_odds_come_in_slices_and_nothing_is_done_unasked():
    work = WholeFight(solve(four_a_side()).attempt.lineup).work
    progress = [work.progress]
    while not work.advance(0):
        progress.append(work.progress)
    assert len(progress) > 100
    assert progress == sorted(progress)
    assert work.result.won[-1] == solve(four_a_side()).values()["win"]


def test_a_rolled_fight_replays_and_its_effects_leave_the_sheets_as_it_tells():
    party = [{"name": "Mira", "kind": "ghoul"}, {"name": "Rask", "celerity": 1}]
    foes = [THUG, {"weapon": "claws", "strength": 4}, {"weapon": "sword"}]
    link, fates = fight_link("vampire", party, foes), set()
    for seed in range(40):
        result = solve(link).play(d10=throwing(seed))
        assert solve(f"{link}&rolled={result.rolled}").result.verdict == result.verdict
        for who, hers in zip(MEMBERS, party, strict=False):
            sheet = Character("", "", "vampire", {}, kind=hers.get("kind", ""))
            sheet = sheet.after(each for each in result.effects if each.who == who)
            standing, _, dead = result.verdict.text.partition("Dead:")
            assert ("dead" in sheet.lasting) == (hers["name"] in dead)
            assert (sheet.health == "incapacitated") == (hers["name"] in standing + dead)
            fates.add((sheet.health == "incapacitated", "dead" in sheet.lasting))
        assert any((e.who, e.track) == ("p2", "blood") for e in result.effects)
    assert len(fates) == 3


def test_part_of_a_roll_gives_the_odds_from_there():
    link = "vampire/fight?weapon=axe&dexterity=1&melee=0&wits=5&opp_kind=mortal&opp_boxes_left=1"
    hit, miss = (solve(f"{link}&rolled={face}").result for face in "92")
    assert not hit.decided
    assert hit.chance > solve(link).values()["win"] > miss.chance


@mark.parametrize(
    ("inputs", "said"),
    [
        (
            "vampire/fight?foes=3&opp3_name=Brujah&opp3_strength=11",
            "Brujah: Strength (opp3_strength)",
        ),
        ("vampire/fight?party=2&p2_weapon=spoon", "Fighter 2: Weapon (p2_weapon)"),
        ("vampire/fight?name=Mira&wits=x", "Mira: Wits"),
        ("nova/fight?foes=2&opp2_lethal=30", "Foe 2: Boxes holding lethal"),
        ("vampire/fight?opp_boxes_left=0", "Foe 1 has no empty health boxes (opp_boxes_left)"),
        ("vampire/fight?party=2&p2_name=Rask&order=self,opp", "leaves out Rask (p2)"),
        ("vampire/fight?order=self,opp,self", "names Fighter 1 (self) twice"),
        ("vampire/fight?order=self,opp,opp2", "names opp2"),
        ("vampire/fight?foes=9", "Foes takes"),
    ],
)
def test_a_bad_link_names_the_fighter_and_the_input(inputs, said):
    with raises(Refusal) as refusal:
        solve(inputs)
    assert said in refusal.value.message


def test_names_are_read_as_people_type_them_and_slips_are_pointed_out():
    clean = solve("vampire/fight?foes=2&opp2_strength=5&order=opp2,self,opp")
    typed = solve("vampire/fight?Foes=2&OPP2 Strength=5&order=Opp 2; self; opp")
    assert typed.values() == clean.values()
    assert clean.warnings() == []
    assert solve("vampire/fight?foes=2&opp2_strenght=5&opp3_wits=4&opp2_rounds=2").warnings() == [
        "“opp3_wits” was ignored, because that side is not so large.",
        "“opp2_strenght” was ignored. Did you mean “opp2_strength”?",
        "“opp2_rounds” was ignored: the whole fight shares “rounds”.",
    ]
