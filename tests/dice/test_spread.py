from icepool import Die
from pytest import approx, mark

from dramatics.dice.chase import Leg, chase, outlooks
from dramatics.dice.extended import all_or_nothing, extended
from dramatics.dice.resisted import compare
from dramatics.dice.roll import Odds
from dramatics.dice.spread import Spread

COIN = Spread([0.5, 0.5])
LUMPY = Spread([0.2, 0.0, 0.5, 0.3], -1)
LUMPY_DIE = Die({-1: 2, 1: 5, 2: 3})


def same(spread, die):
    found = {number: chance for number, chance in spread if chance}
    return found == approx({n: float(p) for n, p in zip(die, die.probabilities(), strict=True)})


@mark.parametrize("count", [1, 2, 7, 12])
def test_sums_and_best_rolls_agree_with_icepool(count):
    assert same(LUMPY.times(count), count @ LUMPY_DIE)
    assert same(LUMPY.best_of(count), LUMPY_DIE.highest(count))


@mark.parametrize("faces", [{0: 7, 1: 3}, {-1: 1, 0: 8, 1: 1}, {-1: 1, 1: 9}])
def test_the_one_pass_sum_holds_in_both_tails(faces):
    die = Spread([faces.get(n, 0) / 10 for n in range(min(faces), 2)], min(faces))
    exact = 130 @ Die(faces)
    for number, chance in die.times(130):
        assert chance == approx(float(exact.probability(number)), rel=1e-9, abs=0)


def test_wide_spreads_add_up_exactly_and_keep_their_ends():
    wide, exact = LUMPY.times(9).scaled(1e-20) + LUMPY.times(60), 69 @ LUMPY_DIE
    assert (wide.low, wide.high) == (exact.min_outcome(), exact.max_outcome())
    for number, chance in wide:
        assert chance * 1e20 == approx(float(exact.probability(number)), abs=1e-15)


@mark.parametrize("drift", [-3, -1, 0, 2])
def test_gathering_the_far_leads_changes_no_odds(drift):
    def run(by):
        far_ahead = Leg(LUMPY.times(12).shifted(by + drift).scaled(0.99), escaped=0.01)
        return lambda lead: far_ahead if lead > 5 else Leg(LUMPY)

    legs = [run(-10)] * 10 + [run(-12)] * 20
    gathered, plain = (
        outlooks(
            Spread.always(70), legs, lambda lead: 0.02 if lead > 5 else 0, (False, False), *far
        )[-1]
        for far in ([6], [])
    )
    assert gathered == approx(plain, abs=1e-13)


def test_a_comparison_agrees_with_icepool():
    ours, theirs = 3 @ LUMPY_DIE, 2 @ LUMPY_DIE
    expected = [(ours - theirs).probability(sign, 0) for sign in (">", "==", "<")]
    assert compare(LUMPY.times(3), LUMPY.times(2)) == approx([float(p) for p in expected])


@mark.parametrize(
    ("on_botch", "done", "ended"),
    [("ignore", 0.5, 0), ("reset", 0.4375, 0), ("end", 0.375, 0.515625)],
)
def test_what_a_botch_does_to_two_successes_in_three_rolls(on_botch, done, ended):
    odds = Odds(Spread([0.25, 0.5]), botch=0.25)
    assert extended(odds, 2, 3, on_botch)[-1] == approx((done, ended))


def test_fresh_tries_do_not_add_up():
    assert extended(all_or_nothing(Odds(COIN), 2), 1, 5, "end")[-1].done == 0
    assert extended(all_or_nothing(Odds(COIN), 1), 1, 3, "end")[-1].done == approx(0.875)


def test_a_chase_is_caught_only_below_zero():
    step = Leg(Spread([0.5, 0.0, 0.5], -1))
    course = chase(0, 2, lambda _: step, lambda lead: float(lead >= 2))
    assert course[1:] == [(0.5, 0, 0.5), (0.5, 0.25, 0.25)]
