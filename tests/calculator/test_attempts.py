"""Every attempt ends as often as its odds say, however it is thrown and wherever it is taken up."""

from itertools import count
from math import sqrt
from random import Random

from pytest import mark

from dramatics import catalog
from dramatics.attempts.rounds import Staged
from dramatics.attempts.table import Table, digits
from dramatics.calculator.playing import Play
from dramatics.inputs.common import DICE
from dramatics.inputs.places import SELF
from dramatics.solve import solve
from tests.modest import LINKS, modest_links

every_link = mark.parametrize("link", LINKS, ids=lambda link: link[:70])
WITHIN = 0.03
BATCH, MOST_TRIALS = 100, 10_000


def d10_for(seed):
    random = Random(seed).random
    return lambda: int(random() * 10) + 1


def evenly(random):
    """A d10 for each trial of a batch. Among them, each nth die shows every face as often.

    Each trial is as random as ever, and their average settles sooner.
    """
    nth_dice = []

    def faces(trial):
        for n in count():
            if n == len(nth_dice):
                nth_dice.append(sorted(range(BATCH), key=lambda _: random()))
            yield nth_dice[n][trial] % 10 + 1

    return [faces(trial).__next__ for trial in range(BATCH)]


def error_in(chance, happens, seed):
    """How far the dice are from the odds. It stops once the gap and its noise are within bounds."""
    random, happened = Random(seed).random, 0
    for trials in range(BATCH, MOST_TRIALS + 1, BATCH):
        happened += sum(map(happens, evenly(random)))
        error = abs(happened / trials - chance)
        if error + sqrt(chance * (1 - chance) / trials) <= WITHIN:
            break
    return error


def played(members, d10, rolled=""):
    play = Play(members, "alone", Table(rolled, d10))
    play.throw()
    return play


def error_in_success(chance, members, seed, rolled=""):
    def succeeds(d10):
        return played(members, d10, rolled).ending(members[0]).outcome == "success"

    return error_in(chance, succeeds, seed)


def test_odds_that_are_four_points_out_are_caught():
    solution = solve("vampire/roll?pool=4&needed=2")
    for wrong in (solution.attempt.chance - 0.04, solution.attempt.chance + 0.04):
        assert error_in_success(wrong, solution.members, 1) > WITHIN


def faces_of(throws):
    return [die.face for throw in throws for die in throw.thrown.dice]


def test_every_calculator_that_rolls_is_tried():
    assert all(modest_links(each) for each in catalog.with_plans() if DICE.name in each.inputs)


@every_link
def test_from_the_start(link):
    solution = solve(link)
    attempt = solution.attempt
    whole = attempt.chance_among([(attempt.start, 1.0)])
    assert error_in_success(whole, solution.members, link) <= WITHIN


@mark.slow
@every_link
def test_from_part_way_through_its_throws(link):
    solution, d10 = solve(link), d10_for(link)
    throws = solution.play(d10=d10).throws
    for cut in {1, len(throws) // 2, len(throws) - 1}:
        rolled = digits(faces_of(throws[:cut]))
        if rolled and not (so_far := solution.play(rolled)).decided:
            assert error_in_success(so_far.chance, solution.members, link, rolled) <= WITHIN


@mark.parametrize("link", [link for link in LINKS if isinstance(solve(link).attempt, Staged)])
def test_from_the_middle_of_a_scene(link):
    solution, d10 = solve(link), d10_for(link)
    attempt = solution.attempt
    standings = (attempt.advance(attempt.start, Table(d10=d10)) for _ in range(30))
    still_open = [standing for standing in dict.fromkeys(standings) if not attempt.ending(standing)]
    for standing in still_open[:2]:
        members = solution.resumed([standing])
        chance = members[0].answer.attempt.chance_from(standing)
        assert error_in_success(chance, members, link) <= WITHIN


@mark.parametrize("link", [link for link in LINKS if solve(link).answer.peril])
def test_harm_comes_as_often_as_its_risk_says(link):
    solution = solve(link)

    def unharmed(d10):
        aftermath = played(solution.members, d10).aftermaths.get(SELF)
        return not (aftermath and aftermath.levels)

    assert error_in(solution.values()["unharmed"], unharmed, link) <= WITHIN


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
