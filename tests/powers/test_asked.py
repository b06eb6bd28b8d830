"""A power as an asked roll."""

from pytest import mark

from tests.powers.coterie import MIRA, RASK, her_phone
from tests.tabs import Tab


def asked(teller, address, hiding):
    teller.play(address, against="Rask")
    teller.press("Ask for this roll")
    teller.app.act("hide", hiding)
    teller.press("Ask")
    return teller.link


@mark.parametrize("hiding", ["nothing", "opponent", "difficulty"])
def test_her_generation_and_the_targets_willpower_meet_at_the_settling(hiding):
    teller, player = Tab().put(RASK), her_phone()
    player.open(asked(teller, "vampire/power?power=command", hiding))
    assert next(each.text for each in player.page.elements if each.tag == "h1") == "Command"
    assert ("Rask" in player.text) == (hiding == "nothing")
    player.press("Roll")
    teller.open(player.link).press("Settle")
    throw = teller.rolls()[-1].report.throws[0]
    assert (len(throw.thrown.dice), throw.difficulty) == (5, 7)


def test_she_pays_for_it_on_her_own_phone():
    teller, player = Tab().put(RASK), her_phone(MIRA | {"traits": {"dementation": 2, "blood": 4}})
    player.open(asked(teller, "vampire/power?power=the-haunting", "opponent")).press("Roll")
    teller.open(player.link).press("Settle")
    player.open(teller.link)
    player.tap(next(each for each in player.page.having("data-do") if "primary" in each["class"]))
    assert player.sheet("m").left("Blood") == 3


def test_seeing_the_unseen_is_asked_for_whatever_her_auspex():
    teller = Tab().put(RASK | {"traits": {"obfuscate": 3}})
    player = her_phone().open(asked(teller, "vampire/unseen", "opponent"))
    player.press("Roll")
    teller.open(player.link).press("Settle")
    assert "the Obfuscate is stronger" in teller.text
