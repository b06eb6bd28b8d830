"""A party's page is about all of them."""

from dramatics.inputs.words import percent
from dramatics.solve import solve


def test_each_member_is_shown_her_own_risk_of_harm(tab):
    jump = "vampire/jumping?gap=12&drop=60"
    tab.open(f"{jump}&party=2&name=Ann&strength=5&p2_name=Bo&p2_strength=1&p2_kind=mortal")
    rows = [each.text for each in tab.page.elements if each.get("class") == "member"]
    hurt = [
        1 - solve(f"{jump}&{own}").values()["unharmed"]
        for own in ("strength=5", "strength=1&kind=mortal")
    ]
    assert percent(hurt[0]) != percent(hurt[1])
    for row, risk in zip(rows, hurt, strict=True):
        assert f"hurt {percent(risk)}" in row


def test_a_chase_says_that_it_does_not_follow_the_maneuver_rule(tab):
    chase, said = "vampire/pursuit?mode=vehicle&drive=5", "It is the difficulty only in Driving"
    assert said not in tab.open(chase).text
    assert said in tab.open(f"{chase}&maneuver=difficulty").text
    assert tab.values == solve(chase).values()
    assert said not in tab.open("vampire/pursuit?maneuver=difficulty").text
