"""The same roll, sent down every route, leaves the same sheet or meets the same refusal."""

from itertools import repeat
from typing import NamedTuple

import pytest

from dramatics import catalog
from dramatics.calculator.combat.fighters import FEAT, Intent
from dramatics.calculator.combat.rules import POWER
from dramatics.calculator.merits import Merit
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.asking import steps
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import acting
from dramatics.command import outright
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from tests.asking.test_several import links_sent
from tests.fight.ring import Ring
from tests.live_table.room import Room
from tests.tabs import Tab, sheet

MIRA = sheet("m", "Mira", strength=3, athletics=2, wits=5, willpower=4, blood=6, thaumaturgy=1)
GIFT = Merit("Gift", 2, ("physical", "willpower"), dice=2)
FACE = 8  # of every die
TRAITS = {"traits": "strength,athletics"}


class Feat(NamedTuple):
    id: str
    inputs: dict
    command: str = ""  # the quick roll for it, if there is one
    wish: bool = False  # she spends Willpower

    @property
    def chosen(self):
        return {"spend_willpower": "1"} if self.wish else {}

    def open_on(self, tab, *, her_choices=True):
        given = self.inputs | (self.chosen if her_choices else {})
        tab.app.enter(catalog.at(f"vampire/{self.id}"), given, cast={"self": "m"})


FEATS = {
    "pool": Feat("roll", TRAITS, "Mira str+athletics wp", wish=True),
    "job": Feat("extended", TRAITS | {"needed": "1", "rolls": "1"}, wish=True),
    "power": Feat("power", {"power": "thaumaturgy-1"}, "Mira any path (1 dot)"),
    "fall": Feat("falling", {"height": "60"}),
}


def changing(do, **values):
    return lambda journal: journal.change(CHARACTERS.change(do, "m", values))


FATES = {
    "wounded": changing("mark", lethal=3),
    "downed": changing("mark", lethal=7),
    "deleted": lambda journal: the_bin.delete(journal, CHARACTERS.name, "m"),
    "penniless": changing("edit", willpower_left="0", blood="0"),
    "away": lambda journal: characters.attend(journal, characters.find(journal, "m"), here=False),
    "powerless": changing("edit", thaumaturgy="0"),
    "gifted": lambda journal: journal.change(CHARACTERS.set("m", merits={GIFT.code: 2})),
}
REFUSALS = {
    **{(feat, "deleted"): "Mira has been deleted." for feat in FEATS},
    **{(feat, "away"): "Mira is away tonight." for feat in FEATS},
    **{(feat, "downed"): "Mira is incapacitated" for feat in ("pool", "job", "power")},
    ("pool", "penniless"): "Mira has 0 Willpower left, and this takes 1.",
    ("job", "penniless"): "Mira has 0 Willpower left, and this takes 1.",
    ("power", "penniless"): "Mira has 0 blood left, and this takes 1.",
    ("power", "powerless"): "Mira does not have Any path (1 dot).",
}


def loaded(tab):
    tab.app.host.d10 = lambda: FACE
    return tab.put(MIRA)


def outcome(tab, *, before=0):
    """Apply what there is to apply. Gives her sheet and the dice thrown, or else what was said."""
    said = f"{tab.app.toast} {tab.text}"
    if tab.buttons("Apply"):
        tab.press("Apply")
    rolls = tab.rolls()[before:]
    if not rolls:
        return said
    (roll,) = rolls
    return tab.sheet("m"), [len(throw.thrown.dice) for throw in roll.report.throws]


# Each route is set up first. Her fate then befalls her, just before the dice.


def on_its_page(feat, befall):
    feat.open_on(tab := loaded(Tab()))
    befall(tab.another().journal)
    tab.press("Roll")
    return outcome(tab)


def with_real_dice(feat, befall):
    feat.open_on(tab := loaded(Tab()))
    befall(tab.another().journal)
    tab.press("Enter dice")
    if dice := tab.screen.solution.attempt and tab.screen.solution.attempt.pool.roll.dice:
        tab.set(dice=f"{FACE} " * dice)
    while (result := tab.screen.solution.result) and result.waiting:
        tab.use(f"{FACE} " * result.waiting.roll.dice)
    tab.app.act("log" if tab.screen.solution.result else "roll")
    return outcome(tab)


def again_from_the_log(feat, befall):
    feat.open_on(tab := loaded(Tab()))
    tab.press("Roll")
    if tab.buttons("Undo"):
        tab.press("Undo")
    befall(tab.journal)
    tab.open("log/").press("Roll again")
    return outcome(tab, before=1)


def as_a_quick_roll(feat, befall):
    tab = loaded(Tab()).open("")
    tab.set(q=feat.command)
    befall(tab.another().journal)
    tab.app.act("quick_roll")
    return outcome(tab)


def in_a_scene(feat, befall):
    feat.open_on(tab := loaded(Tab()))
    tab.app.act("start_scene")
    befall(tab.another().journal)
    tab.press("Roll")
    return outcome(tab)


def in_a_plan(feat, befall):
    feat.open_on(tab := loaded(Tab()))
    tab.press("Add to a plan", "Play it")
    befall(tab.another().journal)
    tab.press("Roll")
    return outcome(tab)


def in_a_fight(feat, befall):
    tab = loaded(Ring())
    tab.open("").press("Fights", "New Vampire fight", "Add foes", "Ghoul", "Roll initiative")
    deed = POWER + feat.inputs["power"] if feat.id == "power" else FEAT + feat.id
    inputs = {} if feat.id == "power" else feat.inputs | feat.chosen
    befall(tab.journal)
    tab.app.guarded(lambda: carry_out(tab, Intent("m", deed, inputs=inputs)))
    return outcome(tab)


def carry_out(tab, intent):
    acting.carry_out(tab.journal, tab.fight.id, intent, tab.app.host.d10)


def asked_by_link(feat, befall):
    teller, player = loaded(Tab(seed=1)), loaded(Tab(seed=2))
    feat.open_on(teller, her_choices=False)
    teller.press("Ask for this roll", "Ask")
    player.open(links_sent(teller)["Mira"]).set(**feat.chosen)
    befall(player.another().journal)
    player.press("Roll")
    if "reply=" in player.link:
        teller.open(player.link).press("Settle")
        player.open(teller.link).app.act("apply")
    return outcome(player)


def asked_at_a_table(feat, befall):
    room = Room()
    teller, player = loaded(room.storyteller), room.open().join("Mira")
    feat.open_on(teller, her_choices=False)
    teller.press("Ask for this roll", *([] if feat.id == "power" else ["Theo", "Odile"]), "Ask")
    room.settle()
    player.open("").press(*(["Spend Willpower"] if feat.wish else []), "Roll")
    befall(teller.journal)
    room.settle()
    answers = teller.journal.records("answers").values()
    return outcome(teller) if teller.rolls() else " ".join(each["refusal"] for each in answers)


def by_the_command(feat, befall):
    tab = loaded(Tab())
    befall(tab.journal)
    link = str(Link.to(f"vampire/{feat.id}", feat.inputs | feat.chosen))
    try:
        result = outright.thrown(outright.prepare_link(link, tab.journal, "m"), lambda: FACE).result
    except Refusal as refusal:
        return refusal.message
    dice = [len(throw.thrown.dice) for throw in result.throws]
    return tab.sheet("m").after(outright.effects(result)), dice


ROUTES = (
    *(on_its_page, with_real_dice, again_from_the_log, as_a_quick_roll, in_a_scene, in_a_plan),
    *(in_a_fight, asked_by_link, asked_at_a_table, by_the_command),
)
# These look for her by name, by her place or among her powers, and so refuse sooner.
NOT_FOUND = {
    (as_a_quick_roll, "pool", "deleted"): "Choose a character first",
    (as_a_quick_roll, "power", "deleted"): "can no longer be rolled",
    (in_a_fight, "power", "powerless"): "That is not one of Mira’s powers.",
    **{(in_a_fight, feat, "deleted"): "no longer in the fight" for feat in FEATS},
}


def leads_to(route, feat, fate):
    if route is by_the_command:
        return fate != "deleted"  # its sheet is a file
    only = {
        as_a_quick_roll: feat.command,
        in_a_scene: feat.id == "extended",
        in_a_plan: feat.id != "falling",
    }
    return only.get(route, True)


@pytest.mark.parametrize("fate", FATES)
@pytest.mark.parametrize("name", FEATS)
def test_every_route_agrees(name, fate, monkeypatch):
    monkeypatch.setattr(steps, "faces", lambda *_: repeat(FACE))
    feat, refusal = FEATS[name], REFUSALS.get((name, fate))
    routes = [route for route in ROUTES if leads_to(route, feat, fate)]
    outcomes = {route: route(feat, FATES[fate]) for route in routes}
    for route, got in outcomes.items():
        if refusal:
            words = NOT_FOUND.get((route, name, fate), refusal)
            assert isinstance(got, str) and words in got, route.__name__
        else:
            assert not isinstance(got, str), route.__name__
            assert got == outcomes[on_its_page], route.__name__


def test_what_the_routes_agree_on_is_right():
    mira, dice = on_its_page(FEATS["pool"], FATES["wounded"])
    assert (dice, mira.left("Willpower")) == ([4], 3)
    mira, dice = on_its_page(FEATS["power"], FATES["wounded"])
    assert (dice, mira.left("Blood")) == ([4], 5)
    assert on_its_page(FEATS["pool"], FATES["gifted"])[1] == [7]
    assert on_its_page(FEATS["power"], FATES["gifted"])[1] == [6]
