"""What holds for all of them, whatever their inputs."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx, mark

from dramatics import catalog
from dramatics.attempts.plots import Bars
from dramatics.calculator.answer import Chance
from dramatics.calculator.calculator import Reading
from dramatics.calculator.plans.plan import EXAMPLE, STEP
from dramatics.chronicle.journal.host import Host
from dramatics.inputs.kinds import OPP, Choice, Count, Flag, Measure
from dramatics.inputs.link import Link
from dramatics.inputs.lists import Conditions, Helpers
from dramatics.inputs.refusal import Refusal
from dramatics.screens.routes import new_app
from dramatics.solve import Solution, solve
from tests.extremes import heaviest_links, heaviest_party_links

every_calculator = mark.parametrize("calculator", catalog.with_plans(), ids=lambda each: each.path)
# Inputs that are legal alone, but that another input can rule out.
BOUND_BY_OTHERS = {
    "blood",
    "healable",
    "healable_aggravated",
    "step",
    "speed",
    "action",
    "defense",
    "health",
    "bashing",
    "lethal",
    "fire",
    "boxes_left",
    "trait",
    "rating",
    "to",
}


def legal(field):
    if isinstance(field, Count):
        return st.integers(*field.limits).map(str)
    if isinstance(field, Measure):
        return st.floats(field.least, field.most).map(lambda number: f"{number:.2f}")
    if isinstance(field, Choice):
        return st.sampled_from(list(field.options))
    if isinstance(field, Flag):
        return st.sampled_from("01")
    if field is STEP:
        return st.lists(st.sampled_from(EXAMPLE), min_size=1, max_size=12).map("\n".join)
    if isinstance(field, Helpers):
        return st.lists(st.integers(0, field.most).map(str), max_size=10).map(",".join)
    if isinstance(field, Conditions):
        return st.lists(st.sampled_from(list(field.modifiers)), max_size=4).map(",".join)
    return st.just("")


def some_inputs(calculator, texts=legal):
    pair = st.sampled_from(list(calculator.inputs.values())).flatmap(
        lambda field: st.tuples(st.just(field.name), texts(field))
    )
    return st.lists(pair, max_size=14).map(dict)


def test_the_games_have_all_their_calculators():
    sizes = {game.id: [len(feats) for feats in game.groups.values()] for game in catalog.games()}
    assert sizes == {"vampire": [4, 7, 2, 5, 13, 7, 6, 2], "nova": [3, 4, 14, 1]}


@mark.parametrize("game", catalog.GAMES)
def test_an_average_rival_stays_in_a_partys_link_to_initiative(game):
    link = catalog.at(f"{game}/initiative").link({"party": 2, "opp_dexterity": 2})
    assert "opp_first" in Solution(catalog.find(link), link.pairs).values()


@mark.slow
@every_calculator
@given(data=st.data())
def test_legal_inputs_give_sound_odds_and_survive_a_link(calculator, data):
    texts = data.draw(some_inputs(calculator))
    solution = Solution(calculator, list(texts.items()))
    link = Link.read(str(calculator.link(texts)))
    again = Solution(calculator, link.pairs)
    assert again.values() == solution.values()
    assert calculator.link(again.texts) == link
    assert {problem.name.removeprefix(OPP) for problem in solution.problems} <= BOUND_BY_OTHERS

    values = solution.values()
    assert all(0 <= f.value <= 1 for f in solution.figures().values() if isinstance(f, Chance))
    for outcomes in (
        ("tie", "win", "lose"),
        ("undecided", "win", "lose"),
        ("caught", "escaped", "ongoing"),
    ):
        if outcomes[0] in values:
            assert sum(values[key] for key in outcomes) == approx(1, abs=1e-9)
    if not (attempt := solution.attempt):
        return
    for pool in attempt.pools():
        assert pool.odds.counted.total == approx(1, abs=1e-9)
        prefix = OPP if pool.role == "opp" else ""
        for field in (calculator.inputs[prefix + name] for name in pool.traits):
            dots = int(texts.get(field.name, field.default))
            assert dots in [term.amount for term in pool.dice if term.label == field.label]
    if isinstance(plot := attempt.plot("printed"), Bars):
        assert sum(bar.height for bar in plot.bars) == approx(1, abs=1e-9)
    if solution.barred:
        return
    dice = Random(0)
    try:
        result = solution.play(d10=lambda: dice.randint(1, 10))
    except Refusal as refusal:  # eight swimmers for a fortnight have odds, but too many dice
        assert "too much to roll in one go" in refusal.message
        return
    if result.main and values.get("pool"):
        first_throws = [die for die in result.main.dice if not die.extra]
        rethrown = [die for die in first_throws if die.mark == "rethrown"]
        assert len(first_throws) - len(rethrown) == values["pool"]
    if result.rolled:
        assert solution.play(result.rolled).verdict == result.verdict


@mark.slow
@every_calculator
@given(data=st.data())
def test_any_link_shows_an_answer_or_says_what_is_wrong(calculator, data):
    odd = st.text("0123456789.,-+ /'\"mftkg½e<&", max_size=8) | st.text(max_size=5)
    texts = data.draw(some_inputs(calculator, lambda field: legal(field) | legal(field) | odd))
    app = new_app(Host(random=Random(0)), "/")
    app.open(str(Link.to(calculator.path, texts)))
    page = app.view()
    assert ("data-key" in page) != ('role="alert"' in page or "Page not found" in page)
    if 'data-do="roll"' in page:
        app.act("roll")
        assert "<main" in app.view()


@every_calculator
def test_the_heaviest_inputs_are_legal(calculator):
    for link in heaviest_links(calculator)[::17]:
        assert solve(link).values()
    for link in heaviest_party_links(calculator)[::41]:
        assert "chance_8" in solve(link).values()


@every_calculator
def test_each_reading_switch_is_an_input_and_each_is_shown(calculator):
    switches = {t.switch.name for t in calculator.text if isinstance(t, Reading) and t.switch}
    assert switches <= calculator.inputs.keys()
    assert {f.name for f in calculator.inputs.values() if f.section == "reading"} <= switches
