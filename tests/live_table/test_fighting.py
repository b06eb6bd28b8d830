"""Players see a fight, and act and defend in it from their phones."""

from urllib.parse import unquote

import pytest

from dramatics.chronicle import settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fights import FIGHTS, link_to
from dramatics.chronicle.live_table.fighting.refereeing import HERS_TO_ALLOW, MOVED_ON
from dramatics.chronicle.live_table.fighting.seen import SEEN
from tests.fight.ring import BRUJAH, MIRA, THEO
from tests.live_table.room import Room, wound
from tests.tabs import sheet

FOE = BRUJAH | {"id": "secret-id", "party": False}


def prepared(**foe):
    room = Room()
    room.storyteller.put(
        MIRA | {"weapons": ["sword", "knife"], "in_hand": "sword"},
        THEO | {"weapons": ["heavy-pistol"], "in_hand": "heavy-pistol"},
        FOE | {"traits": FOE["traits"] | foe},
    )
    room.storyteller.open("").press("Fights", "New Vampire fight", "Add foes", "Brujah")
    room.storyteller.press("Add foes", "Ghoul")
    room.address = room.storyteller.link
    return room


def begin(room):
    """Mira, the Brujah, Theo, the ghoul and Odile, in that order."""
    storyteller = room.storyteller.open(room.address)
    faces = {"Mira": 10, "Brujah": 10, "Theo": 6, "Ghoul 1": 3, "Odile": 1}
    dice = " ".join(str(faces[each.name]) for each in fight(room).fighters.values())
    storyteller.roll(dice, "Roll initiative")
    room.settle()
    for phone in (room.mira, room.theo, room.odile):
        phone.open(str(seen(phone).link))
    return room


@pytest.fixture
def room():
    return begin(prepared().seat_everyone())


def fight(room):
    room.storyteller.app.catch_up()
    journal = room.storyteller.journal
    return keeping.find(journal, FIGHTS.all(journal)[0].id)


def seen(phone):
    return SEEN.all(phone.journal)[0]


def handle(phone, name):
    return next(each.id for each in seen(phone).order if each.name == name)


def aim(phone, name):
    phone.tap(next(e for e in phone.buttons("") if e.text.split(": ")[-1].startswith(name)))


def throws(room, face):
    room.storyteller.app.host.d10 = lambda: face


def foe_aims_at(room, who):
    room.storyteller.app.act("target", who)


def message(phone, who, **intent):
    now = seen(phone)
    data = {"fight": now.id, "who": who, "round": now.round, "version": now.version}
    return data | {"about": "", "choices": [], "intent": {"who": who, **intent}}


def send(room, phone, data, type_="act"):
    """As an altered or confused app might. Gives the refusal."""
    key = phone.table.tell_storyteller(type_, data)
    room.settle()
    return phone.table.answer_to(key).refusal


def test_a_fight_is_secret_until_it_is_played_at_the_table():
    room = prepared().seat_everyone()
    assert "Brujah" not in room.readable()
    earlier = prepared()
    earlier.storyteller.press("Roll initiative")
    assert "Brujah" not in earlier.seat_everyone().readable()
    assert "from its next move" in earlier.storyteller.open(earlier.address).text
    earlier.storyteller.press("Pass")
    assert "Brujah" in earlier.settle().readable()


def test_each_player_sees_the_order_and_knows_on_any_page_when_she_is_up(room):
    names = [each.name for each in seen(room.theo).order]
    assert names == ["Mira", "Brujah", "Theo", "Ghoul 1", "Odile"]
    assert "BrujahUnhurt" in room.theo.text
    assert "Mira is up" in room.theo.text
    assert not room.theo.buttons("Attack") + room.theo.buttons("Pass")
    room.mira.open("log/").press("Mira, you are up")
    assert room.mira.buttons("Pass")
    wound(room.storyteller, "secret-id", 5)
    assert "BrujahBadly hurt" in room.settle().theo.text


def test_she_attacks_with_another_weapon_while_the_storyteller_is_elsewhere(room):
    room.storyteller.open("settings/")
    room.storyteller.app.host.loaded = [9, *[2] * 5, 9, 9, *[2] * 12]
    aim(room.mira, "Brujah")
    room.mira.press("Sword", "Knife", "Spend Willpower", "Attack Brujah")
    room.agree()
    (hers,), (theirs,) = room.storyteller.rolls(), room.theo.rolls()
    assert fight(room).fighters["secret-id"].sheet.wounds.lethal == 2
    assert (room.mira.sheet("m").in_hand, room.mira.sheet("m").willpower_spent) == ("knife", 1)
    assert (theirs.what, theirs.link) == ("Mira → Brujah · Knife", "vampire/attack/")
    assert theirs.report.throws == hers.report.throws[:1] != hers.report.throws
    for words in ("A hit. 2 lethal.", "BrujahHurt", "Brujah is up", "on the Storyteller’s phone"):
        assert words in room.mira.text
    room.storyteller.open(room.address).press("Show players the last dice")
    assert room.settle().theo.rolls()[0].report.throws == hers.report.throws


def test_split_celerity_heal_and_a_power(room):
    mira, journal = room.mira, room.storyteller.journal
    journal.change(
        CHARACTERS.change("edit", "m", {"dominate": "1", "manipulation": "5", "intimidation": "5"})
    )
    wound(room.storyteller, "t", 2)
    room.settle().theo.press("More", "Heal 2 while acting")  # which need not wait for his turn
    mira.press("Celerity")
    throws(room, 9)
    room.settle()
    mira.press("Split")
    room.settle()
    assert "Mira splits the pool over 2 actions." in room.odile.text
    assert "2 actions left" in mira.text
    mira.press("Powers", "Command")
    aim(mira, "Ghoul")
    mira.press("Use Command on Ghoul")
    room.agree()
    assert "Command works" in mira.text
    assert mira.rolls()[-1].report.throws == []  # its difficulty is the ghoul's Willpower
    her = fight(room).fighters["m"]
    assert (her.own_left, her.coming("extra"), mira.sheet("m").left("blood")) == (1, 2, 9)
    assert mira.sheet("t").wounds.bashing == 0


def test_a_limit_is_the_storytellers_to_pass(room):
    room.mira.press("Celerity")
    room.settle().mira.press("More", "Strength +1")
    room.agree()
    assert f"Mira’s limit is 1. {HERS_TO_ALLOW}" in room.mira.text
    assert room.mira.sheet("m").left("blood") == 9


def test_she_defends_from_any_page_and_gets_only_the_outcome_and_the_wound(room):
    room.mira.press("Pass")
    room.settle()
    foe_aims_at(room, "m")
    assert "asks Mira" not in room.storyteller.text  # she has no action to defend with
    foe_aims_at(room, "t")
    room.storyteller.press("Roll")
    assert "Waiting for Theo" in room.settle().storyteller.text
    assert "Brujah attacks Theo: Punch" in room.theo.open("").text
    assert not room.odile.buttons("Dodges")
    room.storyteller.app.host.loaded = [9, 9, 9, 9, 9, 2, 2, 2, *[9] * 4, *[2] * 12]
    room.theo.press("Spend Willpower", "Dodges")
    room.agree()
    (roll,) = room.theo.rolls()
    assert (roll.what, roll.report.throws) == ("Brujah → Theo · Punch (Theo dodges)", [])
    assert room.theo.sheet("t").wounds.bashing == 2
    assert room.theo.sheet("t").willpower_spent == 1
    assert fight(room).up.name == "Ghoul 1"
    assert not room.theo.buttons("Dodges") + room.storyteller.buttons("Stop waiting")


@pytest.mark.parametrize(
    "change",
    [
        lambda app: app.act("target", "o"),
        lambda app: app.act("weapon", "sword"),
        lambda app: app.act("feat", "feat/jumping"),
        lambda app: app.change("dice_mod", "2"),
    ],
)
def test_changing_an_attack_takes_back_the_question_about_it(room, change):
    room.storyteller.press("Pass")
    foe_aims_at(room, "t")
    room.storyteller.press("Roll")
    assert room.settle().theo.buttons("Dodges")
    change(room.storyteller.app)
    room.theo.press("Dodges")  # before her phone has heard
    assert not room.settle().storyteller.rolls()
    assert not room.theo.buttons("Dodges") + room.storyteller.buttons("Stop waiting")


def test_the_attack_that_was_asked_about_is_shown_when_she_comes_back_to_the_fight(room):
    storyteller = room.storyteller
    storyteller.press("Pass")
    foe_aims_at(room, "t")
    storyteller.app.act("weapon", "sword")
    asked = storyteller.screen.turns.intent
    storyteller.press("Roll")
    address = str(storyteller.screen.link)
    assert storyteller.open("log/").open(address).screen.turns.intent == asked
    storyteller.press("Theo dodges")
    assert room.settle().theo.buttons("Dodges")


def test_she_splits_to_act_too_or_finds_the_willpower_to_defend(room):
    settings.keep_rules(room.storyteller.journal, "vampire", {"abort_willpower": "1"})
    room.storyteller.press("Pass")
    foe_aims_at(room, "t")
    room.storyteller.press("Roll")
    assert room.settle().theo.buttons("Spends Willpower")
    assert not room.theo.buttons("Dodges")
    room.theo.press("Splits, to act too")
    throws(room, 2)
    room.settle().theo.press("Dodges")
    room.agree()
    assert fight(room).fighters["t"].own_left == 1


def test_a_foe_defends_only_if_the_storyteller_has_said_so(room):
    throws(room, 2)
    room.storyteller.app.act("guard", f"{fight(room).id} secret-id")
    aim(room.mira, "Brujah")
    room.mira.press("Attack")
    room.settle()
    assert fight(room).moves[-1].intent.defence == "dodge"
    aim(room.theo, "Brujah")
    room.theo.press("Attack")
    room.settle()
    assert len(room.theo.rolls()) == 2


def test_messages_out_of_turn_for_another_or_past_her_rights_do_nothing(room):
    mira, brujah, before = room.mira, handle(room.mira, "Brujah"), len(fight(room).moves)
    attack = {"target": brujah, "weapon": "sword"}
    refusals = [
        send(room, room.theo, message(mira, "t", target=brujah, weapon="heavy-pistol")),
        send(room, room.theo, message(mira, "m", **attack)),
        send(room, mira, message(mira, "secret-id", target="t")),
        send(room, mira, message(mira, "m", target=brujah, weapon="shotgun")),
        send(room, mira, message(mira, "m", target="t", weapon="sword")),
        send(room, mira, message(mira, "m", target="secret-id", weapon="sword")),
        send(room, mira, message(mira, "m", deed="state/prone")),
        send(room, mira, message(mira, "m", deed="feat/damage", target=brujah)),
        send(
            room, mira, message(mira, "m", deed="pass") | {"intent": {"who": "t", "deed": "pass"}}
        ),
        send(room, mira, message(mira, "m") | {"threat": "x", "defence": "dodge"}, "defend"),
    ]
    assert refusals == [
        "It is not Theo’s turn.",
        *["That is not your character."] * 2,
        *[HERS_TO_ALLOW] * 2,
        MOVED_ON,
        *["Mira cannot do that just now."] * 3,
        MOVED_ON,
    ]
    for damage in ({"intent": 3}, {"version": "x"}, {"fight": None}, {"choices": {}}):
        assert send(room, mira, message(mira, "m", **attack) | damage)
    assert len(fight(room).moves) == before
    loaded = {"dexterity": "9", "opp_stamina": "0"}
    assert send(room, mira, message(mira, "m", **attack, defence="dodge", inputs=loaded)) == ""
    assert fight(room).moves[-1].intent[4:] == ("", {})


def test_a_repeated_reordered_or_stale_message_is_carried_out_at_most_once(room):
    split, passing = (message(room.mira, "m", deed=deed) for deed in ("split", "pass"))
    room.theo.press("Split")  # what another does meanwhile does not make hers stale
    room.settle()
    room.served = lambda: [*room.events, *room.events][::-1]
    keys = [room.mira.table.tell_storyteller("act", each) for each in (split, split, passing)]
    room.settle()
    assert [room.mira.table.answer_to(key).refusal for key in keys] == ["", MOVED_ON, MOVED_ON]
    assert (fight(room).fighters["m"].actions, fight(room).up.id) == (2, "m")
    room.storyteller.press("Undo")
    assert send(room, room.mira, split) == MOVED_ON
    room.mira.press("Split")
    room.settle()
    assert fight(room).fighters["m"].actions == 2


def test_two_tabs_of_the_storytellers_make_one_throw(room):
    other = room.storyteller.another().open(room.address)
    room.settle()
    aim(room.mira, "Ghoul")
    attack = room.mira.buttons("Attack")[0]
    room.mira.tap(attack), room.mira.tap(attack)
    room.agree()
    room.mira.tap(attack)
    room.agree()
    assert len(other.rolls()) == len(room.theo.rolls()) == 1
    assert seen(room.theo).up == handle(room.theo, "Brujah")


def test_the_storyteller_acts_or_defends_for_her_at_the_same_moment(room):
    storyteller = room.storyteller
    throws(room, 2)
    aim(room.mira, "Brujah")
    room.mira.press("Attack")
    storyteller.press("Pass")
    assert MOVED_ON in room.settle().mira.text
    foe_aims_at(room, "t")
    storyteller.press("Roll")
    room.settle().theo.press("Dodges")
    storyteller.press("Roll")
    room.agree()
    assert [each.what for each in room.theo.rolls()] == ["Brujah → Theo · Punch"]
    # And the other way about: her page still has the button for his turn.
    foe_aims_at(room, "secret-id")
    roll = storyteller.buttons("Roll")[0]
    room.theo.press("Pass")
    room.settle().storyteller.tap(roll)
    assert len(storyteller.rolls()) == 1


def test_undo_reaches_every_phone_and_gives_her_the_turn_back(room):
    room.storyteller.press("Pass")
    foe_aims_at(room, "t")
    room.storyteller.press("Roll")
    room.storyteller.app.host.loaded = [*[9] * 9, *[2] * 12]
    room.settle().theo.press("No defence")
    assert room.settle().odile.sheet("t").wounds.bashing
    room.storyteller.press("Undo")
    room.agree()
    for phone in (room.mira, room.theo, room.odile):
        assert not phone.sheet("t").wounds.bashing
        assert "Brujah is up" in phone.text
        assert "A hit" not in phone.text
    room.storyteller.press("Undo")
    room.settle().mira.press("Pass")
    assert fight(room.settle()).up.name == "Brujah"
    room.storyteller.press("Undo", "Undo")
    assert "not going on" in room.settle().mira.text


def play_out(room):
    """The Storyteller has everyone attack, until one side is down."""
    storyteller = room.storyteller
    while not (now := fight(room)).winner:
        if now.up:
            foe_aims_at(room, now.enemies(now.up)[0].id)
        storyteller.press("Roll" if now.up else "Begin round")
        room.settle()
    storyteller.press("End the fight")
    if storyteller.app.dialog:
        storyteller.press("End")


def test_a_phone_that_is_offline_for_the_whole_fight_catches_up_and_its_old_choice_lapses(room):
    room.mira.online = False
    room.mira.press("Celerity")
    assert "this phone is offline" in room.settle().mira.text
    play_out(room)
    blood = room.storyteller.sheet("m").left("blood")
    room.mira.online = True
    room.agree()
    assert room.mira.sheet("m").left("blood") == blood
    assert room.mira.rolls() == room.theo.rolls() != []
    assert room.mira.table.unanswered() == []
    assert fight(room).moves[-1].text in room.mira.text
    assert "Round" not in room.mira.open("").app.presence.strip()


def test_nothing_of_a_foes_sheet_is_sent_in_a_whole_fight():
    room = begin(prepared(potence=3, celerity=2, fortitude=2).seat_everyone())
    storyteller = room.storyteller
    storyteller.press("Pass", "More", "Strength +1")
    throws(room, 2)
    foe_aims_at(room, "o")
    storyteller.app.act("weapon", "clinch")
    storyteller.press("More")
    storyteller.set(spend_willpower=1)
    storyteller.press("Done", "Roll", "Roll")
    assert "Brujah spends 1 Willpower" in fight(room).moves[-1].text
    storyteller.press("More for Brujah")
    storyteller.app.act("act", "secret-id")
    storyteller.press("Crush", "Roll")
    assert room.settle().odile.rolls()[-1].what == "Brujah → Odile · Crush"
    del storyteller.app.host.d10
    play_out(room)
    readable = unquote(room.settle().readable())
    foes = [who for who, each in fight(room).fighters.items() if each.side == "foes"]
    for secret in (*foes, "/?", "%", "Brujah spends", "Soak", "Damage", 'otence":3', "nitiative"):
        assert secret not in readable
    for roll in room.mira.rolls():
        assert len(roll.report.throws) <= roll.what.startswith(("Mira", "Theo", "Odile"))


def test_a_nova_sees_no_dice_because_a_foes_defense_comes_off_them():
    room = Room()
    room.storyteller.put(
        sheet("u", "Updraft", "nova", strength=5, brawl=4, dexterity=5, composure=5),
        sheet("g", "Golem", "nova", dexterity=1, composure=1) | {"party": False},
    )
    player = room.open().join("Updraft")
    room.storyteller.open("fight/").press("New Nova fight", "Add foes", "Golem")
    room.storyteller.roll("5 5", "Roll initiative")
    room.settle()
    player.press("Updraft, you are up", "Attack Golem")
    room.settle()
    assert [each.report.throws for each in player.rolls()] == [[]]
    assert room.storyteller.link == link_to(fight(room).id)
    assert fight(room).moves[-1].intent.who == "u"


def row(phone, name):
    return next(e for e in phone.page.elements if e.tag == "li" and f": {name}" in e.text)


def test_she_sees_the_partys_boxes_and_initiative_and_of_a_foe_neither(room):
    wound(room.storyteller, "m", 2)
    page = room.settle().theo.page
    marks = [e for e in page.elements if "data-mark" in e]
    hers = [e["data-mark"] for e in marks if any(up.get("id") == "fighter-m" for up in e.inside)]
    assert hers == ["bashing"] * 2 + [""] * 5
    assert len(marks) == 3 * 7
    assert row(room.theo, "Mira").text.startswith(f"{fight(room).fighters['m'].initiative} Party")
    assert row(room.theo, "Brujah").text == " Foe: BrujahUnhurt"


def test_she_sees_the_pool_that_will_be_thrown(room):
    wound(room.storyteller, "m", 2)
    room.settle().mira.press("Split")
    aim(room.settle().mira, "Brujah")
    (shown,) = [e["value"] for e in room.mira.page.elements if e.tag == "data"]
    throws(room, 2)
    room.mira.press("Attack")
    assert len(room.settle().mira.rolls()[0].report.throws[0].thrown.dice) == int(shown)


def test_a_novas_pool_is_shown_before_a_foes_defense_comes_off_it():
    room = Room()
    room.storyteller.put(
        sheet("u", "Updraft", "nova", strength=5, brawl=4, dexterity=5, composure=5),
        sheet("g", "Golem", "nova", defense=3, armor=2) | {"party": False},
    )
    player = room.open().join("Updraft")
    room.storyteller.open("fight/").press("New Nova fight", "Add foes", "Golem")
    room.storyteller.roll("5 5", "Roll initiative")
    room.settle()
    player.press("Updraft, you are up")
    assert "9 dice" in player.text
    assert "Defense" not in player.text


def test_roll_asks_her_to_defend_unless_the_storyteller_chooses_or_turns_that_off(room):
    storyteller = room.storyteller
    throws(room, 2)
    storyteller.press("Pass")
    for target, phone, other in (("o", room.odile, room.theo), ("t", room.theo, room.odile)):
        foe_aims_at(room, target)
        storyteller.press("Roll")
        room.settle()
        assert phone.buttons("Dodges")
        assert not other.buttons("Dodges") + storyteller.rolls()
    storyteller.press("Stop waiting", "Theo dodges", "Roll")
    assert len(storyteller.rolls()) == 1
    storyteller.press("An attack on a player asks")
    foe_aims_at(room, "o")
    assert storyteller.buttons("Ask Odile to defend")
    storyteller.press("Roll")
    assert len(storyteller.rolls()) == 2
