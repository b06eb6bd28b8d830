"""The fight screen, whatever the game."""

import json
from functools import partial
from random import Random

import pytest

from dramatics.calculator.combat.fighters import Intent
from dramatics.calculator.solution import Solution
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.fighting import acting, keeping, prospect
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import Notes
from dramatics.inputs.codec import decode, encode
from dramatics.inputs.refusal import Refusal
from dramatics.solve import solve
from tests.fight.ring import Ring, ring
from tests.tabs import sheet


def roster(tab):
    return [each.name for each in characters.roster(tab.journal)]


def test_foes_are_numbered_copies_that_go_unless_one_is_kept():
    tab = ring(ghouls=3)
    assert tab.order == ["Mira", "Theo", "Ghoul 1", "Ghoul 2", "Ghoul 3", "Brujah"]
    assert {tab.fighter(f"Ghoul {n}").sheet.in_hand for n in "123"} == {"shotgun"}
    assert roster(tab) == ["Brujah", "Mira", "Theo"]
    tab.press("More for the fight", "End the fight", "Keep Ghoul 2")
    assert roster(tab) == ["Brujah", "Ghoul 2", "Mira", "Theo"]


def test_a_fight_waits_on_the_home_page():
    tab = ring(begun=False)
    tab.press("More for the fight")
    tab.set(title="Warehouse")
    later = Ring(tab.storage, 2)
    later.press("Warehouse")
    later.begin("Roll initiative")
    assert later.up == "Mira"


def test_a_side_needs_someone_and_holds_eight():
    tab = Ring().put(sheet("m", "Mira"))
    tab.press("Fights", "New Vampire fight", "Roll initiative")
    assert tab.app.toast == "Each side needs someone who can fight."
    tab.press("Add foes", "×7", "Guard", "Add foes")
    assert not tab.buttons("×2")
    tab.press("Guard")
    assert tab.order[-1] == "Guard 8"
    assert not tab.buttons("Add foes")


def test_an_attack_is_two_taps_and_is_the_attack_calculators():
    tab = ring()
    assert "Tap a target." in tab.text
    tab.target("Ghoul 2")
    alone = solve("vampire/attack?weapon=sword&dexterity=3&melee=3").values()["chance"]
    assert float(tab.page.having("data-key")[0]["value"]) == alone
    tab.hit("9 9 9 2 2", "9 2 2")
    assert (tab.fighter("Ghoul 2").sheet.wounds.lethal, tab.up) == (2, "Theo")
    assert solve(tab.rolls()[-1].link).values()["levels"] == 2
    tab.press("Undo")
    assert (tab.fighter("Ghoul 2").sheet.wounds.lethal, tab.up) == (0, "Mira")
    assert tab.asked["opp_name"] == "Ghoul 2"


def test_her_target_stays_with_her_and_nothing_passes_to_the_next():
    tab = ring()
    tab.target("Ghoul 2")
    tab.press("Split", "Sword", "Axe", "More for the fight", "Close")
    tab.app.act("more")
    tab.set(head=1)
    tab.press("Done")
    tab.miss()
    tab.target("Brujah")
    assert tab.asked["weapon"] == "heavy-pistol"
    assert not tab.asked.keys() & {"head", "actions"}
    tab.passes()
    tab.begin()
    assert (tab.asked["weapon"], tab.asked["opp_name"]) == ("axe", "Ghoul 2")
    assert not tab.asked.keys() & {"head", "actions"}
    assert tab.sheet("m").weapons == ("sword", "axe")


def test_the_down_are_skipped_and_the_last_one_ends_it():
    tab = ring(ghouls=0)
    tab.press("More for Brujah")
    tab.set(sheet_health="incapacitated")
    tab.press("Close")
    assert "The party wins." in tab.text
    tab.press("Next round", "End the fight")
    assert "The party wins after 2 rounds." in tab.text


def test_people_join_flee_and_change_sides():
    tab = ring()
    tab.press("More for the fight", "Add foes")
    tab.roll("10", "Ghoul")
    assert tab.order[0] == tab.up == "Ghoul 3"
    tab.on("Ghoul 3", "Flees")
    tab.on("Brujah", "Changes sides")
    assert [each.name for each in tab.fight.enemies(tab.fighter("Mira"))] == ["Ghoul 1", "Ghoul 2"]
    tab.press("Ghoul 3 comes back")
    assert tab.up == "Ghoul 3"


def test_the_storyteller_overrules_the_order_a_wound_and_a_state():
    tab = ring()
    tab.on("Theo", "Earlier")
    assert tab.up == "Theo"
    tab.on("Theo", "Bruised", "Staked")
    assert (tab.sheet("t").wounds.bashing, tab.up) == (1, "Mira")
    tab.on("Brujah", "Act now")
    tab.miss("Mira")
    assert (tab.up, tab.fighter("Brujah").own_left) == ("Mira", 0)
    tab.on("Brujah", "Give an action back")
    assert tab.fighter("Brujah").own_left == 1


def test_any_calculator_can_be_her_action():
    tab = ring()
    tab.press("Split")
    tab.app.act("more")
    tab.press("Another roll…", "Jumping")
    tab.set(gap=30, drop=20)
    tab.press("Done")
    assert (tab.asked["actions"], tab.asked["strength"]) == ("2", "3")
    tab.press("Roll")
    assert tab.rolls()[-1].link.startswith("vampire/jumping/?")
    assert (tab.up, tab.fighter("Mira").own_left) == ("Theo", 1)


def test_real_dice_go_pool_by_pool_and_survive_a_reload():
    tab = ring()
    tab.press("Enter dice")
    tab.target("Ghoul 1")
    tab.use("9 9")
    assert "wants 6 faces, not 2" in tab.text
    tab.use("9 2 2 2 2 2")
    tab.reload()
    assert "the faces of 5 dice" in tab.text
    tab.use("9 9 9 9 2")
    tab.use("9 2 2")
    assert (tab.fighter("Ghoul 1").sheet.wounds.lethal, tab.up) == (3, "Theo")
    tab.target("Brujah")
    tab.use("9 2 2 2 2")
    tab.roll("2 2 2 2 2", "Roll the rest")
    assert tab.last == "A hit. No harm done."


def test_real_dice_for_initiative():
    tab = ring(begun=False)
    tab.press("Enter dice")
    tab.set(die_b="11")
    tab.press("Begin the round")
    assert "Brujah’s die is 1 to 10" in tab.text
    tab.set(die_b="0", die_m="1")
    tab.roll("5 5 5", "Begin the round")
    assert (tab.order[0], tab.order[-1]) == ("Brujah", "Mira")


def test_a_double_tap_or_a_stale_tab_rolls_once():
    tab = ring(ghouls=0)
    other = Ring(tab.storage, 2).open(tab.link)
    ours, theirs = tab.buttons("Roll")[0], other.buttons("Roll")[0]
    tab.tap(ours)
    tab.tap(ours)
    other.tap(theirs)
    assert len(tab.rolls()) == 1
    assert other.app.toast == "The fight has moved on, so nothing was rolled."
    assert other.up == "Theo"


def test_an_earlier_wound_is_undone_and_all_since_still_counts():
    tab = ring()
    tab.target("Brujah")
    tab.hit("9 9 2 2 2", "2 2 2")
    first = tab.fight.moves[-1].id
    tab.target("Brujah")
    tab.hit("9 9 9 9 2", "2 2 2")
    tab.app.act("undo", first)
    assert tuple(tab.sheet("b").wounds) == (2, 0, 0)
    assert (tab.up, tab.fighter("Theo").own_left) == ("Mira", 0)


def test_whoever_is_deleted_leaves_the_fight():
    tab = ring()
    tab.target("Brujah")
    the_bin.delete(tab.journal, "characters", "b")
    assert "Tap a target." in tab.text
    the_bin.delete(tab.journal, "characters", "m")
    assert tab.up == "Theo"


def test_the_summary_has_nothing_of_a_foes_sheet():
    tab = ring()
    tab.target("Brujah")
    tab.hit("9 9 9 9 2", "2 2 2")
    tab.on("Ghoul 1", "Flees")
    tab.press("More for the fight", "End the fight")
    tab.journal.change(characters.CHARACTERS.set("b", wounds={}))  # which is after the fight
    assert tab.page.having("data-copy")[0]["data-copy"].splitlines() == [
        "Fight 1: The fight is broken off after 1 round.",
        "Mira: Unhurt. 1 attack: dealt 4 levels and took 0.",
        "Theo: Unhurt. 0 attacks: dealt 0 levels and took 0.",
        "Brujah: Badly hurt.",
        "Ghoul 1: Fled.",
        "Ghoul 2: Unhurt.",
    ]
    tab.press("Go on fighting")
    assert tab.up == "Theo"


def test_a_choice_is_carried_out_with_no_screen():
    tab = ring()
    choice = Intent("m", target="b", defence="dodge", inputs={"dice": "9,9,9,9,9,9"})
    move = acting.carry_out(tab.journal, tab.fight.id, choice, lambda: 2)
    assert (move.title, move.text) == ("Mira → Brujah · Sword (Brujah dodges)", "It does not land.")
    for bad in (choice._replace(weapon="laser"), Intent("t", target="b", defence="parry")):
        with pytest.raises(Refusal):
            acting.carry_out(tab.journal, tab.fight.id, bad, lambda: 2)
    assert all(decode(FightMove, json.loads(json.dumps(encode(m)))) == m for m in tab.fight.moves)


def test_a_missing_fight_says_so():
    assert "That fight is not in this chronicle" in Ring().open("fight/?id=nothing").text


def test_nova_gives_up_an_action_to_double_defense():
    tab = Ring().put(sheet("u", "Updraft", "nova", strength=4, brawl=3, defense=2, dexterity=1))
    tab.press("Fights", "New Nova fight", "Add foes", "×2")
    tab.set(armed_with="sword")
    tab.press("Guard")
    tab.begin("Roll initiative")
    assert (tab.up, tab.pool) == ("Guard 1", 3 + 3 - 2)
    tab.press("Updraft dodges")
    assert tab.pool == 2
    tab.roll("8 2")
    assert (tab.sheet("u").wounds.lethal, tab.up, tab.pool) == (1, "Guard 2", 2)
    tab.miss()
    assert "Round 1 is over." in tab.text


@pytest.mark.parametrize("seed", range(4))
def test_any_taps_and_any_undos_leave_a_fight_that_shows(seed):
    tab, random = (
        ring(edition=("revised", "v20")[seed % 2], dazed=1, abort_willpower=1),
        Random(seed),
    )
    for _ in range(150):
        buttons = [e for e in tab.page.having("data-do") if e["data-do"] not in ("delete", "odds")]
        rolling = [each for each in buttons if each["data-do"] in ("roll", "round", "option")]
        tab.tap(random.choice(rolling if rolling and random.random() < 0.4 else buttons))
        if random.random() < 0.04:
            keeping.undo(tab.journal, random.choice(tab.fight.moves[3:] or tab.fight.moves).id)
            tab.app.refresh()
    before = tab.order, tab.up
    tab.reload()
    assert (tab.order, tab.up) == before
    assert tab.rolls()


def test_a_fight_set_up_days_before_takes_tonights_party():
    tab = ring(begun=False)
    assert not tab.buttons("Use tonight’s party")
    characters.attend(tab.journal, tab.sheet("t"), here=False)
    tab.put(sheet("o", "Odile"))
    tab.press("Use tonight’s party")
    assert [each.name for each in tab.fight.side("party")] == ["Mira", "Odile"]


def test_blood_typed_by_hand_counts_once_it_is_all_typed():
    tab = ring()
    moves = len(tab.fight.moves)
    tab.press("More for Theo")
    tab.type("sheet_blood", "", "1", "14")
    assert (tab.sheet("t").left("blood"), len(tab.fight.moves)) == (14, moves + 1)
    tab.type("sheet_blood", "99")
    assert "takes a whole number from 0 to 15" in tab.text


def test_tapping_a_target_drops_a_roll_that_has_none():
    tab = ring()
    tab.journal.change(characters.CHARACTERS.set("m", wounds={"lethal": 1}))
    tab.app.act("more")
    tab.press("Heal 1 while acting")
    tab.target("Brujah")
    assert (tab.asked["weapon"], tab.asked["opp_name"]) == ("sword", "Brujah")


def test_what_befalls_her_takes_no_action():
    tab = ring()
    tab.app.act("more")
    tab.press("Another roll…", "Damage")
    tab.set(damage=0, auto_levels=2, damage_type="aggravated")
    tab.press("Done", "Roll")
    assert (tab.sheet("m").wounds.aggravated, tab.up) == (2, "Mira")


def test_a_foe_who_is_put_in_the_party_is_kept():
    tab = ring()
    tab.press("More for Ghoul 1", "Whole sheet", "Edit", "In the party")
    assert "Ghoul 1" in roster(tab)


@pytest.mark.parametrize(
    "link",
    [
        "vampire/fight?foes=2&weapon=bite&opp_boxes_left=3&opp2_weapon=shotgun&distance=30",
        "nova/fight?foes=2&style=weaponry&weapon_dice=7&opp_boxes_left=3&opp2_defense=3",
    ],
)
def test_a_fight_started_from_its_odds_has_those_odds(link):
    tab = Ring().open(link)
    tab.press("Start this fight")
    assert tab.screen.unfinished().result.win == pytest.approx(solve(link).values()["win"])


def test_undoing_an_older_step_says_which():
    tab = ring()
    tab.press("Pass", "Pass")
    older, last = tab.screen.current.fight.moves[-2:]
    tab.app.act("undo", older.id)
    assert tab.app.toast == "Undone: Mira passes."
    tab.app.act("undo", last.id)
    assert not tab.app.toast


def solutions_made(monkeypatch):
    made, init = [], Solution.__init__
    monkeypatch.setattr(Solution, "__init__", lambda *given: made.append(init(*given)))
    return made


def test_the_odds_of_the_next_tap_are_worked_out_before_it(monkeypatch):
    tab = ring()
    tab.screen.ahead().advance(60)
    made = solutions_made(monkeypatch)
    tab.target("Ghoul 2")
    assert (tab.screen.turns.prospect.rolls, made) == (True, [])
    tab.screen.ahead().advance(60)
    assert made
    assert not tab.screen.ahead()
    made.clear()
    tab.press("Ghoul 2 dodges")
    assert (tab.screen.turns.prospect.intent.defence, made) == ("dodge", [])


@pytest.mark.parametrize("seed", range(3))
def test_working_ahead_changes_nothing_that_is_shown_or_stored(seed):
    def fight(*, ahead):
        tab, choose, seen = ring(), Random(seed).choice, []
        tab.app.host.d10 = partial(Random(seed).randint, 1, 10)
        while len(seen) < 30 and not tab.screen.current.fight.winner:
            turn, now = tab.screen.turns.turn, tab.screen.current.fight
            if ahead and turn:
                tab.screen.ahead().advance(60)
            elif not ahead:
                prospect._solved.cache_clear()
            if turn and not turn.intent.target:
                tab.target(choose(now.enemies(now.fighters[turn.intent.who])).name)
            else:
                tab.press("Roll" if turn else "Begin round")
            seen.append((tab.text, len(tab.journal.texts())))
        return seen

    assert fight(ahead=True) == fight(ahead=False)


def test_a_fight_read_again_as_it_grows_stands_as_one_read_afresh():
    tab = ring()
    for _ in range(9):
        tab.press("Pass" if tab.screen.turns.turn else "Begin round")
    moves = tab.screen.current.fight.moves
    notes = Notes(())
    for some in (*(moves[:n] for n in range(len(moves) + 1)), moves[:-2] + moves[-1:], moves):
        notes = notes.caught_up(some)
        assert vars(notes) == vars(Notes(some))


def test_the_odds_from_here_follow_the_wounds_and_open_in_full():
    tab = ring()
    before = tab.screen.unfinished().result.win
    tab.target("Ghoul 1")
    tab.hit("9 9 9 9 9", "2 2 2")
    after, ghoul = tab.screen.unfinished().result.win, tab.fighter("Ghoul 1").id
    tab.press("Undecided")
    assert before < after == pytest.approx(tab.values["win"])
    tab.set(distance=30)
    tab.press("Start this fight")
    assert tab.fighter("Ghoul 1").id != ghoul
