"""Every attempt ends as often as its odds say, however it is thrown and wherever it is taken up."""

from math import sqrt
from random import Random

from pytest import mark

from dramatics import catalog
from dramatics.attempts.rounds import Staged
from dramatics.attempts.table import Table, digits
from dramatics.inputs.common import DICE
from dramatics.solve import solve
from tests.modest import LINKS, modest_links

every_link = mark.parametrize("link", LINKS, ids=lambda link: link[:70])
TRIALS = 200


def d10_for(seed):
    random = Random(seed).random
    return lambda: int(random() * 10) + 1


def as_often_as(chance, happened):
    return abs(sum(happened) - TRIALS * chance) <= 4.2 * sqrt(TRIALS * chance * (1 - chance)) + 0.5


def succeeds_as_often_as(chance, attempt, d10, rolled=""):
    verdicts = (attempt.play(Table(rolled, d10)) for _ in range(TRIALS))
    return as_often_as(chance, [verdict.outcome == "success" for verdict in verdicts])


def faces_of(throws):
    return [die.face for throw in throws for die in throw.thrown.dice]


def test_every_calculator_that_rolls_is_tried():
    assert all(modest_links(each) for each in catalog.calculators() if DICE.name in each.inputs)


@every_link
def test_from_the_start(link):
    solution = solve(link)
    attempt = solution.attempt
    whole = attempt.chance_among([(attempt.start, 1.0)])
    assert succeeds_as_often_as(whole, attempt, d10_for(link))


@every_link
def test_from_part_way_through_its_throws(link):
    solution, d10 = solve(link), d10_for(link)
    throws = solution.play(d10=d10).throws
    for cut in {1, len(throws) // 2, len(throws) - 1}:
        rolled = digits(faces_of(throws[:cut]))
        if rolled and not (so_far := solution.play(rolled)).decided:
            assert succeeds_as_often_as(so_far.chance, solution.attempt, d10, rolled)


@mark.parametrize("link", [link for link in LINKS if isinstance(solve(link).attempt, Staged)])
def test_from_the_middle_of_a_scene(link):
    attempt, d10 = solve(link).attempt, d10_for(link)
    standings = (attempt.advance(attempt.start, Table(d10=d10)) for _ in range(30))
    still_open = [standing for standing in dict.fromkeys(standings) if not attempt.ending(standing)]
    for standing in still_open[:2]:
        resumed = attempt.resumed(standing)
        assert succeeds_as_often_as(resumed.chance_from(standing), resumed, d10)


@mark.parametrize("link", [link for link in LINKS if solve(link).answer.peril])
def test_harm_comes_as_often_as_its_risk_says(link):
    solution, d10 = solve(link), d10_for(link)
    unharmed = [not solution.play(d10=d10).levels for _ in range(TRIALS)]
    assert as_often_as(solution.values()["unharmed"], unharmed)


@every_link
def test_typed_dice_give_what_the_same_dice_thrown_by_the_app_give(link):
    def gist(result):
        return result.verdict, result.throws, result.cost, result.effects, result.levels

    solution, d10 = solve(link), d10_for(link)
    for _ in range(3):
        thrown = solution.play(d10=d10)
        rest, typed = list(thrown.throws), {}
        for name, role in (("dice", "main"), ("opp_dice", "opp")):
            if first := next((each for each in rest if each.pool.role == role), None):
                rest.remove(first)
                typed[name] = ",".join(map(str, faces_of([first])))
        texts = solution.texts | typed | {"rolled": digits(faces_of(rest)) or "-"}
        assert gist(solve(str(solution.calculator.link(texts))).result) == gist(thrown)
