"""Each row of a Vampire fight's rules."""

from dramatics.chronicle.characters import CHARACTERS
from tests.fight.ring import ring


def more(tab, *labels):
    tab.app.act("more")
    tab.press(*labels)


def edit(tab, key, **fields):
    tab.journal.change(CHARACTERS.set(key, **fields))


def test_initiative_is_rolled_each_round_or_once():
    tab = ring()
    tab.passes()
    tab.roll("1 1 1 1 10", "Begin round")
    assert tab.up == "Brujah"
    tab = ring(initiative_once=1)
    tab.passes()
    tab.roll("", "Begin round")
    assert (tab.fight.round, tab.up, tab.fighter("Mira").initiative) == (2, "Mira", 11)


def test_a_split_pool_pays_for_an_attack_and_a_dodge():
    tab = ring()
    tab.target("Brujah")
    tab.press("Split")
    assert tab.pool == 6 - 2
    tab.miss()
    tab.press("Pass")
    tab.target("Mira")
    tab.press("Mira dodges")
    assert (tab.asked["opp_actions"], tab.asked["opp_action"]) == ("2", "2")
    tab.roll("9 2 2 2 2" + " 9 2")
    assert (tab.last, tab.fighter("Mira").own_left) == ("It does not land.", 0)
    tab.target("Mira")
    tab.press("Mira dodges")
    assert "Mira has no action left to defend with." in tab.text


def test_an_unused_split_action_comes_after_everyones_first():
    tab, turns = ring(), []
    tab.press("Split")
    while tab.up:
        turns.append(tab.up)
        tab.press("Pass")
    assert turns == ["Mira", "Theo", "Ghoul 1", "Ghoul 2", "Brujah", "Mira"]


def test_doing_nothing_but_defend_costs_a_die_each_time():
    tab = ring()
    tab.target("Brujah")
    tab.press("Brujah dodges")
    for dodging in (3, 2):
        tab.target("Brujah")
        tab.roll("2 " * (tab.pool + dodging))
    assert tab.fighter("Brujah").own_left == 0


def test_giving_up_an_action_takes_willpower_by_a_house_rule():
    tab = ring(abort_willpower=1)
    tab.target("Brujah")
    tab.press("Brujah dodges")
    assert "takes Willpower" in tab.text
    tab.press("Rolls Willpower")
    tab.roll("2 2 2 2 2")
    assert not tab.buttons("Rolls Willpower")
    tab.press("Spends Willpower")
    assert "takes Willpower" not in tab.text
    assert (tab.sheet("b").willpower_spent, tab.asked["defense"]) == (1, "dodge")


def test_celerity_buys_next_rounds_actions_which_are_never_split():
    tab = ring()
    tab.press("Celerity")
    assert (tab.sheet("m").left("blood"), tab.fighter("Mira").extra_left) == (9, 0)
    assert not tab.buttons("Celerity")
    tab.passes()
    tab.begin()
    tab.press("Split", *["Pass"] * 6)
    tab.target("Brujah")
    assert (tab.up, tab.pool, tab.fighter("Mira").extra_left) == ("Mira", 6, 2)


def test_v20_celerity_is_a_point_an_action_past_the_limit_and_adds_no_die():
    tab = ring(edition="v20")
    tab.target("Brujah")
    assert tab.pool == 8
    tab.press("Celerity", "Celerity")
    assert (tab.pool, tab.sheet("m").left("blood"), tab.fighter("Mira").extra_left) == (6, 8, 2)
    assert not tab.buttons("Celerity")


def test_the_limit_on_blood_warns_and_can_be_passed():
    tab = ring()
    tab.press("Celerity")
    more(tab, "Strength +1")
    assert "That is 2 blood this turn, and Mira’s limit is 1." in tab.text
    tab.press("Do it anyway")
    assert (tab.sheet("m").left("blood"), tab.sheet("m").lasting) == (8, {"boost_strength": 1})


def test_healing_takes_her_action_or_a_roll():
    tab = ring()
    edit(tab, "m", wounds={"lethal": 2})
    edit(tab, "t", wounds={"lethal": 4})
    more(tab, "Heal 1 while acting")
    tab.roll("9 2")
    assert (tab.sheet("m").wounds.lethal, tab.up) == (1, "Mira")
    tab.press("Pass", "Heal 3")
    assert (tab.sheet("t").wounds.lethal, tab.sheet("t").left("blood")) == (1, 9)
    assert tab.up == "Ghoul 1"


def test_the_incapacitated_can_heal():
    tab = ring()
    edit(tab, "m", wounds={"lethal": 7})
    assert tab.up == "Theo"
    tab.on("Mira", "Heal 1")
    assert (tab.sheet("m").health, tab.up) == ("crippled", "Theo")


def test_a_boost_past_her_generations_most_lasts_three_turns():
    tab, strengths = ring(ghouls=0), []
    edit(tab, "m", lasting={"boost_strength": 3})
    more(tab, "Strength +1")
    for _ in range(4):
        strengths.append(tab.asked["strength"])
        tab.passes()
        tab.begin()
    assert strengths == ["7", "7", "7", "6"]
    edit(tab, "m", lasting={"boost_strength": 7})
    tab.app.act("more")
    assert not tab.buttons("Strength +1")


def test_a_clinch_leads_to_crushing_or_breaking_free():
    tab = ring(ghouls=0)
    tab.press("Sword", "Clinch")
    tab.hit("2 2 2")
    assert tab.last == "A hit. No harm done. Brujah is held."
    tab.press("Pass", "Crush")
    tab.roll("9 9 9 9" + " 2 2")
    assert tab.sheet("m").wounds.bashing == 2
    tab.begin()
    assert tab.sheet("m").in_hand == "sword"
    tab.press("Pass", "Pass", "Break free")
    tab.roll("9 9 2 2 2 2 2" + " 9 2 2 2")
    assert not any(each.sheet.states() for each in tab.fight.fighters.values())


def test_a_bite_needs_a_hold_and_may_drink():
    tab = ring(ghouls=0)
    edit(tab, "m", traits=tab.sheet("m").traits | {"blood": 8})
    tab.press("Sword", "Bite")
    assert "A bite needs a clinch, hold or tackle first." in tab.text
    tab.press("Bite", "Hold")
    tab.hit("")
    tab.passes()
    tab.begin()
    tab.press("Sword", "Bite and drink")
    assert "A bite needs" not in tab.text
    tab.hit("")
    assert [tab.sheet(key).left("blood") for key in "mb"] == [10, 8]
    assert not any(tab.sheet("b").wounds)
    edit(tab, "b", wounds={"lethal": 7})
    assert not tab.fighter("Mira").sheet.states()


def test_a_tackle_leaves_prone_whoever_fails_until_she_stands():
    tab = ring(ghouls=0)
    tab.press("Sword", "Tackle")
    tab.hit("2 2 2 2", "7 2 2" + " 6 6")
    assert tab.last.endswith("Brujah is prone.")
    tab.press("Pass", "Stand up")
    assert (tab.fighter("Brujah").has("prone"), tab.up) == (0, None)


def test_the_staked_cannot_act_or_spend_blood():
    tab = ring()
    tab.target("Brujah")
    tab.press("Sword", "Stake")
    tab.hit("9 9 9 2", "2 2 2")
    assert "b" not in tab.fight.standing
    tab.press("More for Brujah")
    assert not tab.buttons("Heal")
    tab.press("Staked")
    assert tab.buttons("Heal")


def test_a_heavy_blow_dazes_by_a_house_rule():
    for rule, actions in ((0, 1), (1, 0)):
        tab = ring(ghouls=0, dazed=rule)
        tab.press("Sword", "Axe")
        tab.hit("9 9 9 9 9 9", "2 2 2")
        tab.passes()
        tab.begin()
        assert tab.fight.actions_left(tab.fighter("Brujah")) == (actions, 0)
        tab.passes()
        tab.begin()
        assert tab.fight.actions_left(tab.fighter("Brujah")) == (1, 0)


def test_frenzy_lifts_the_wound_penalty_until_it_ends():
    tab = ring(ghouls=0)
    edit(tab, "m", wounds={"lethal": 4})
    tab.on("Mira", "In frenzy")
    assert tab.pool == 6
    tab.on("Mira", "In frenzy")
    assert tab.pool == 4


def test_torpor_lasts_by_humanity_and_she_rises_for_a_point():
    tab = ring()
    edit(tab, "m", wounds={"lethal": 7}, lasting={"torpor": 1})
    tab.press("More for Mira")
    assert "In torpor: for two weeks" in tab.text
    tab.press("Rise from torpor")
    assert (tab.sheet("m").health, tab.sheet("m").left("blood")) == ("crippled", 9)


def test_grown_claws_are_a_weapon_until_the_scene_ends():
    tab = ring(ghouls=0)
    edit(tab, "b", traits=tab.sheet("b").traits | {"protean": 2})
    tab.press("Pass", "Pass")
    tab.target("Mira")
    tab.app.act("option", '{"who": "b", "deed": "feat/power", "inputs": {"power": "feral-claws"}}')
    tab.press("Do it")
    tab.begin()
    tab.press("Pass", "Pass")
    tab.miss("Mira")
    assert "weapon=claws" in tab.rolls()[-1].link
    tab.press("More for the fight", "End the fight", "End the scene")
    assert tab.fight.rules.arms.held(tab.sheet("b")) == ["punch"]
