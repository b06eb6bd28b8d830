"""A plan as a link: its values, its refusals, and its dice."""

from math import prod
from random import Random

from pytest import approx, mark, raises

from dramatics import catalog
from dramatics.command import outright, text
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve
from dramatics.systems import System
from tests.tabs import table

JUMP, SNEAK = "jumping?gap=9&strength=3", "sneaking?party=3&p2_stealth=4&watchers=2"
FEATS = catalog.calculators()


def plan(*steps, game="vampire"):
    return str(Link(f"{game}/plan", tuple(("step", each) for each in steps)))


@mark.parametrize("calculator", FEATS, ids=lambda each: each.path)
def test_a_step_is_its_calculators_own_chance_or_is_refused(calculator):
    for more in ({}, {"party": 2}):
        link = str(calculator.link(calculator.example | more))
        values, step = solve(link).values(), link.partition("/")[2]
        if "chance" not in values:
            with raises(Refusal, match=f"Step 2 .*{calculator.id}.*no chance"):
                solve(plan("roll", step, game=calculator.game_id))
            continue
        anyone = f"{step}{'&' if '?' in step else '?'}enough=any"
        ours = solve(plan(step, anyone, game=calculator.game_id)).values()
        assert ours["step_1"] == approx(values.get("all", values["chance"]), abs=1e-12)
        assert ours["step_2"] == approx(values.get("any", values["chance"]), abs=1e-12)


@mark.parametrize(
    ("steps", "why"),
    [
        ((), "needs 1 to 12 steps"),
        (("", " "), "needs 1 to 12 steps"),
        (("roll",) * 13, "at most 12 steps, and this one has 13"),
        ((JUMP, "plan?step=roll"), "Step 2 .*cannot be a step"),
        (("jumping?gap=far",), "Step 1 .*jumping.*Gap"),
        ((JUMP, JUMP, "jumpng"), "Step 3 .*Did you mean vampire/jumping"),
        (("nova/jumping",), "Step 1 .*for Nova"),
        ((f"{SNEAK}&enough=most",), "Step 1 .*all or any"),
        ((f"{SNEAK}&enough=any&enough=all",), "given twice"),
        (("roll?pool=2&dice=1,2,3",), "Step 1 .*wants 2 faces"),
    ],
)
def test_a_refusal_names_the_step(steps, why):
    with raises(Refusal, match=why):
        solve(plan(*steps))


def test_a_step_may_be_pasted_as_it_was_shared():
    clean = solve(plan(JUMP, f"{SNEAK}&enough=any")).values()
    pasted = (f"https://example.org/app/vampire/{JUMP}#answer=5", f" S{SNEAK[1:]}&Enough=ANY ")
    assert solve(plan(*pasted).replace("step=", "Step=")).values() == clean


def test_what_is_ignored_is_told():
    unescaped = solve("vampire/plan?step=climbing?height=40&rolls=5&utm_source=x")
    assert [each[:20] for each in unescaped.warnings()] == ["“rolls” was ignored."]
    assert solve(plan(JUMP, "jumping?strenght=4")).warnings()[0].startswith("Step 2: “strenght”")
    assert solve(plan(f"{SNEAK}&enough=any")).warnings() == []


def test_the_weakest_of_equal_steps_is_the_first():
    values = solve(plan("roll?pool=9", *["roll?pool=2"] * 11)).values()
    assert values["weakest"] == 2
    assert values["chance"] == approx(prod(values[f"step_{n}"] for n in range(1, 13)))


def test_a_tables_own_system_is_a_step():
    link = System.read({"id": "s", "game": "vampire", "name": "Ritual"}).link()
    assert solve(plan(str(link))).values()["chance"] == solve(str(link)).values()["chance"]


def rolled(link, faces):
    dice = iter(int(face) for face in faces.split())
    record = text.roll_record(
        outright.thrown(outright.prepare_link(link, table().journal), dice.__next__)
    )
    assert next(dice, None) is None
    return record


def test_the_dice_stop_at_the_first_step_that_fails():
    link = plan("roll?pool=1", "roll?pool=2&note=The lock", "roll?pool=3")
    assert rolled(link, "7 8 2 9 2 2")["verdict"] == "success"
    record = rolled(link, "7 1 2")
    assert (record["verdict"], record["result"][:30]) == ("botch", "It stops at step 2 (The lock).")
    assert solve(record["link"]).result.verdict.text == record["result"]
    with raises(Refusal, match="more dice"):
        solve(record["link"] + "5")


def test_one_name_is_one_person_in_the_effects():
    def spending(name):
        return f"roll?pool=1&spend_willpower=1&name={name}"

    record = rolled(plan(spending("Mira"), spending("Theo"), spending("Mira")), "2 2 2")
    assert [(each["who"], each["amount"]) for each in record["effects"]] == [("self", 2), ("p2", 1)]


@mark.parametrize("enough", ["all", "any"])
def test_the_dice_agree_with_the_chance(enough):
    link, random = plan(f"{SNEAK}&enough={enough}", "roll?pool=3"), Random(1)
    prepared = outright.prepare_link(link, table().journal)
    solution = prepared.solution
    rolls = [outright.thrown(prepared, lambda: random.randint(1, 10)) for _ in range(600)]
    made = sum(outright.verdict(each, each.result) == "success" for each in rolls)
    assert made / 600 == approx(solution.values()["chance"], abs=0.06)


def test_a_sheet_fills_the_steps_that_name_nobody_else():
    link = plan("jumping?gap=9", "jumping?gap=9&strength=2", "jumping?gap=9&name=Theo")
    values = outright.prepare_link(link, table().journal, "m").solution.values()
    hers = "athletics=3&potence=1"
    for number, dots in enumerate((f"strength=4&{hers}", hers, ""), 1):
        assert values[f"step_{number}"] == solve(f"vampire/jumping?gap=9&{dots}").values()["chance"]


def test_a_plan_too_long_for_a_query_survives_its_link():
    steps = [f"{SNEAK}&note={n}{'é' * 150}" for n in range(12)]
    shared = text.answer_record(solve(plan(*steps)))["share"]
    assert len(shared.partition("#")[0]) < 7000
    assert [each.title[:2] for each in solve(shared).calculator.steps(solve(shared).ask)][9:] == [
        "9é",
        "10",
        "11",
    ]
