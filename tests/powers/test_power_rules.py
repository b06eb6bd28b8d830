"""Disciplines, a table's own moves and untrained rolls, beyond the cases."""

from random import Random

from pytest import approx, mark, raises

from dramatics import catalog
from dramatics.attempts.effects import Effect
from dramatics.calculator.character import Character
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve
from dramatics.systems import System
from dramatics.vampire.disciplines import powers

POWER = catalog.at("vampire/power")
RASK = Character("r", "Rask", "vampire", {"willpower": 7, "stamina": 3}, willpower_spent=3)


def played(link, *faces):
    dice = Random(0)
    left = list(faces)
    return solve(link).play(d10=lambda: left.pop(0) if left else dice.randint(1, 10))


def own(game="vampire", **texts):
    return System.read({"id": "x", "game": game, "name": "Hex", "trait": "wits", **texts})


@mark.parametrize(
    ("inputs", "works"),
    [
        ("generation=13&opp_generation=12", False),
        ("generation=12&opp_generation=12", True),
        ("opp_generation=8&opp_kind=ghoul", True),
        ("power=possession&generation=4", False),
        ("power=possession&opp_kind=mortal", True),
        ("power=awe&opp_generation=4", True),
    ],
)
def test_dominate_yields_to_older_blood(inputs, works):
    solution = solve(f"vampire/power?{inputs}")
    assert (solution.values()["chance"] > 0, solution.rolls) == (works, works)
    assert works or not solution.outline.cost


def test_each_of_a_party_has_her_own_generation_and_pays_for_herself():
    link = "vampire/power?party=2&p2_generation=8&opp_generation=10"
    solution = solve(link)
    assert (solution.values()["chance_1"], solution.values()["all"]) == (0, 0)
    assert solution.values()["any"] == approx(solve("vampire/power").values()["chance"])
    assert "that someone does" in solution.headline()
    assert played("vampire/power?power=the-haunting&party=2").cost == (
        Effect("blood", "spent", 1),
        Effect("blood", "spent", 1, "p2"),
    )


def test_an_explicit_difficulty_replaces_either_sides():
    attempt = solve("vampire/power?power=dagons-call&willpower=8&opp_willpower=3").attempt
    assert (attempt.pool.roll.difficulty, attempt.against.roll.difficulty) == (3, 8)
    attempt = solve("vampire/power?power=dagons-call&difficulty=6&opp_difficulty=6").attempt
    assert (attempt.pool.roll.difficulty, attempt.against.roll.difficulty) == (6, 6)


@mark.parametrize(
    ("power", "edition", "willpower"),
    [
        ("command", "revised", "7"),
        ("command", "V20", "4"),
        ("dagons-call", "v20", "7"),
        ("possession", "v20", "7"),
    ],
)
def test_in_v20_a_target_gives_the_willpower_she_has_left(power, edition, willpower):
    texts = {"power": power, "edition": edition}
    assert RASK.fill(POWER, "opp_", texts)["opp_willpower"] == willpower
    assert "opp_willpower" not in RASK.fill(POWER, "", texts)


def test_a_sheet_fills_only_the_traits_of_the_power():
    filled = RASK.fill(POWER, "", {"power": "psychic-projection", "edition": "v20"})
    assert {"perception", "awareness"} <= filled.keys()
    assert not {"occult", "manipulation", "potence"} & filled.keys()


def test_the_willpower_that_it_costs_cannot_also_buy_a_success():
    link = "vampire/power?power=psychic-projection&spend_willpower=1&willpower_left="
    assert [solve(f"{link}{left}").values()["autos"] for left in (1, 2)] == [0, 1]


@mark.parametrize(
    ("inputs", "needed", "difficulty"),
    [
        ("power=quell-the-beast&opp_willpower=6", 6, 7),
        ("power=conditioning&opp_self_control=3", 15, 5),
    ],
)
def test_one_roll_of_several_leads_to_them_all(inputs, needed, difficulty):
    solution = solve(f"vampire/power?{inputs}&manipulation=4&charisma=4&health=hurt")
    assert "one roll of several" in solution.outline.detail
    values = solve(str(solution.link_to(solution.outline.leads[0]))).values()
    assert (values["pool"], values["needed"], values["difficulty"]) == (5, needed, difficulty)


def test_a_power_that_lasts_is_marked_only_if_it_works():
    link = "vampire/power?power=black-metamorphosis"
    assert played(link, 9, 9, 2, 2).effects == (Effect("power", "black-metamorphosis", 1),)
    failed = played(link, 2, 2, 2, 2)
    assert (failed.effects, failed.cost) == ((), (Effect("blood", "spent", 2),))


def test_horrid_form_gives_its_dots_once_and_until_the_scene_ends():
    horrid = RASK.after([Effect("power", "horrid-form", 1)] * 2)
    assert [horrid.offers()[name] for name in ("strength", "stamina", "wits")] == [5, 6, 2]
    for rest in horrid.rules.rests(horrid):
        assert horrid.after(rest.effects).offers()["stamina"] == 3


def test_feral_claws_help_a_climb():
    climbing = catalog.at("vampire/climbing")
    assert RASK.after([Effect("power", "feral-claws", 1)]).fill(climbing)["claws"] == "1"
    assert "claws" not in RASK.fill(climbing)


def test_every_power_is_known_by_its_name():
    for power in powers().values():
        assert solve(str(Link.to(POWER.path, {"power": power.title}))).title == power.title


def test_a_tables_own_move_can_be_any_built_in_one():
    haunting = own(
        trait="manipulation",
        second_trait="subterfuge",
        against="perception",
        second_against="self_control",
        blood_cost="1",
    )
    inputs = "&manipulation=4&opp_perception=5&health=hurt"
    ours, theirs = (
        solve(f"{haunting.link()}{inputs}"),
        solve(f"vampire/power?power=the-haunting{inputs}"),
    )
    assert ours.outline.cost == theirs.outline.cost
    for key in ("chance", "difficulty", "pool", "blood_cost"):
        assert ours.values()[key] == theirs.values()[key]


def test_a_nova_power_rolls_its_own_dots_against_the_target_and_costs_quantum():
    bolt = own("nova", second_trait="own:Quantum Bolt", against="composure", quantum_cost="3")
    nova = Character("u", "Updraft", "nova", {"quantum": 3}, others={"Quantum Bolt": 4})
    calculator = catalog.find(bolt.link())
    texts = dict(bolt.link().pairs) | nova.fill(calculator) | {"opp_composure": "1"}
    link = str(calculator.link(texts))
    assert (solve(link).values()["pool"], solve(link).values()["difficulty"]) == (5, 1)
    assert solve(f"{link}&difficulty=0").values()["pool"] == 6
    assert (nova.left("Quantum"), nova.after(played(link).cost).left("Quantum")) == (26, 23)
    assert nova._replace(kind="baseline").left("Quantum") == 0


def test_a_system_with_nothing_new_keeps_the_record_it_had():
    assert own().record() == {
        "id": "x",
        "game": "vampire",
        "name": "Hex",
        "kind": "simple",
        "trait": "wits",
        "second_trait": "none",
        "opp_trait": "willpower",
        "opp_second_trait": "none",
        "difficulty": "6",
        "worth": "1",
        "unit": "",
        "botch": "",
    }


@mark.parametrize("texts", [{"blood_cost": "-1"}, {"against": "luck"}, {"trait": "own:"}])
def test_a_move_that_cannot_be_read_is_refused(texts):
    with raises(Refusal):
        own(**texts)


@mark.parametrize(
    "link",
    [
        "hacking?computer=0&spend_willpower=1&extra_autos=3",
        "teamwork?traits=intelligence,law&law=0&helpers=5,5&needed=1",
        "resisted?traits=wits,occult&occult=0&opp_pool=0",
        "research?academics=0",
        "power?power=shroud-of-night&occult=0",
    ],
)
def test_an_untrained_knowledge_cannot_be_rolled(link):
    assert solve(f"vampire/{link}").values()["chance"] > 0
    assert solve(f"vampire/{link}&untrained=1").values()["chance"] == 0


def test_the_other_side_and_nova_are_free():
    link = "vampire/resisted?opp_traits=wits,law,drive&opp_law=0&opp_drive=0"
    assert solve(f"{link}&untrained=1").values() == solve(link).values()
    assert not solve(link).cautions()
    assert not solve("nova/roll?traits=wits,computer&computer=0").cautions()


def test_the_page_warns_beside_the_answer_with_the_switch(tab):
    assert not tab.open("vampire/hacking?computer=1").buttons("Untrained")
    tab.open("vampire/hacking?intelligence=4&computer=0")
    assert "Untrained in Computer: many tables allow no roll." in tab.text
    tab.press("Untrained")
    assert (tab.values["chance"], "untrained=1" in tab.link) == (0, True)
    tab.press("Untrained")
    assert tab.values["chance"] == approx(0.8005)
