"""The values of nights passing, on CPython and uncached."""

from e2e.benchmark.fight_odds import ATTACK, uncached

WOUNDED_FOUR = (
    "party=4&generation=8&blood=6&perception=3&healable=3&healable_aggravated=2"
    "&p2_generation=10&p2_blood=4&p2_healable=4&p2_healable_aggravated=1"
    "&p3_generation=12&p3_blood=8&p3_perception=4&p3_healable=2&p3_healable_aggravated=3"
    "&p4_blood=3&p4_herd=1&p4_healable=5&p4_healable_aggravated=1"
)


def measure(_):
    thirty, sixty = (uncached(f"vampire/nights?nights={n}&{WOUNDED_FOUR}", 15) for n in (30, 60))
    attack = uncached(ATTACK, 51)
    yield "Thirty nights for four wounded vampires, against one attack", thirty, attack, "ms"
    yield "Sixty nights, against thirty", sixty, thirty, "ms"
