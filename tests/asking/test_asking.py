"""Asking for a roll, on two devices, through the screens' own actions."""

import hashlib
import hmac
import re
from collections import Counter
from html import unescape
from itertools import islice, pairwise
from random import Random

import pytest

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import characters
from dramatics.chronicle.asking import steps
from dramatics.chronicle.asking.fair import exact_bytes, faces
from dramatics.chronicle.asking.messages import Reply, Request, Settlement, carried, lock_of
from dramatics.chronicle.asking.terms import HIDINGS, hideable, storytellers
from dramatics.chronicle.backup import export as backup
from dramatics.chronicle.backup.restore import Restore
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.host import Host
from dramatics.inputs.codec import decode
from dramatics.inputs.kinds import Choice, Count, Flag
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.routes import new_app
from dramatics.solve import Solution, solve
from dramatics.systems import System
from tests.tabs import logged, stored

SECRET, NUMBER = "5e" * 32, "17" * 32
DOTS = {"strength": 3, "dexterity": 4, "stealth": 2, "melee": 3, "willpower": 5}
MIRA = Character("m", "Mira", "vampire", DOTS)
GUARD = Character("g", "Old Brand", "vampire", {"perception": 4, "willpower": 4})
SNEAK = "vampire/sneaking?difficulty=9&opp_perception=5&opp_name=Old Brand"
ROLLING = [c for c in catalog.calculators() if Solution(c, list(c.example.items())).rolls]


def device(seed, *people, storage=None):
    app = new_app(Host(storage, Random(seed)), "/", "https://example.org/")
    if people:
        characters.add(app.journal, people, storytellers=[GUARD.id])
    return app


@pytest.fixture
def teller():
    return device(1, GUARD)


@pytest.fixture
def player():
    return device(2, MIRA)


def words(app):
    return " ".join(unescape(re.sub("<[^>]*>", " ", app.view())).split())


def here(app):
    return str(app.screen.link)


def ask(app, link=SNEAK, opponent="", hiding="difficulty", **changes):
    app.go(link)
    if opponent:
        app.act("cast", f"opp {opponent}")
    app.act("ask_for_roll")
    app.act("hide", hiding)
    for name, value in changes.items():
        app.change(name, value)
    app.act("ask")
    return here(app)


def reply(app, request, **changes):
    app.open(request)
    for name, value in changes.items():
        app.change(name, value)
    app.act("roll")
    return here(app)


def settle(app, link):
    app.open(link)
    app.act("settle")
    return here(app)


def settlement_in(link):
    return decode(Settlement, carried(Link.read(link), "result"))


def sheet(app, character):
    return characters.find(app.journal, character.id)


def test_only_the_two_devices_say_verified(teller, player):
    result = settle(teller, reply(player, ask(teller)))
    player.open(result)
    (other := device(3, MIRA)).open(result)
    assert "Verified" in words(teller)
    assert "Verified" in words(player)
    assert "Difficulty 9" in words(player)
    assert "The dice match" in words(other)
    assert "verified" not in words(other).lower()
    teller.act("send")
    assert "verified" not in teller.dialog.lower()
    other.act("apply")
    assert not logged(other)


def test_the_logged_link_has_the_same_dice_and_is_not_shown_as_checked(teller, player):
    result = settle(teller, reply(player, ask(teller)))
    (entry,) = logged(teller)
    assert solve(entry.link).result.rolled == settlement_in(result).dice
    teller.open(entry.link)
    assert not re.search("verified|dice match", words(teller).lower())


def test_opening_a_link_stores_nothing(teller, player):
    links = [request := ask(teller), sent := reply(player, request)]
    for step in ("before settling", "after"):
        for app in (teller, player, device(3, MIRA)):
            before = stored(app)
            for link in links:
                app.open(link)
                app.view()
            assert stored(app) == before, step
        if len(links) == 2:
            links.append(settle(teller, sent))


@pytest.mark.slow
@pytest.mark.parametrize("calculator", ROLLING, ids=lambda each: each.path)
def test_every_feat_that_rolls_can_be_asked_for(calculator):
    for hiding in HIDINGS:
        cass = Character("c", "Cass", calculator.game_id, DOTS | {"dominate": 5, "blood": 9})
        teller, player = device(1), device(2, cass)
        request = ask(teller, calculator.link(calculator.example), hiding=hiding)
        player.open(request)
        hides = player.screen.step.request.hiding != "nothing"
        assert hides == ("so there are no odds" in words(player))
        assert not (hides and re.search("%|data-key", words(player) + player.dialog))
        teller.open(sent := reply(player, request))
        assert "%" not in words(teller)
        player.open(settle(teller, sent))
        assert "Verified" in words(player)


def another_value(field):
    if isinstance(field, Count):
        return field.limits[field.default != field.limits[1]]
    if isinstance(field, Choice):
        return next(each for each in field.options if each != field.default)
    return 1 if isinstance(field, Flag) else None


@pytest.mark.parametrize("calculator", ROLLING, ids=lambda each: each.path)
def test_nothing_that_moves_the_difficulty_is_in_the_request(calculator):
    """But for the choice of what is rolled, which the player has to know."""
    usual = Solution(calculator, list(calculator.example.items()))
    sealed = steps.seal(calculator.link(calculator.example), "difficulty", SECRET)
    for name in storytellers(calculator):
        field = calculator.inputs[name]
        if (value := another_value(field)) is None or field.section in ("house", "reading"):
            continue
        link = calculator.link(calculator.example | {name: value})
        request = steps.seal(link, "difficulty", SECRET).request
        if request.shown != sealed.request.shown:
            assert name in (
                "attribute",
                "ability",
                "mode",
                "method",
                "weapon",
                "running",
                "power",
                "style",
            )
    assert not {"difficulty", "difficulty_mod", "dice_mod"} & sealed.request.shown.keys()
    assert usual.ask.given.keys() >= sealed.hidden.keys()


@pytest.mark.parametrize(
    ("easy", "hard", "hiding"),
    [
        ("vampire/sneaking", SNEAK + "&difficulty_mod=1&dice_mod=-2&watchers=3", "difficulty"),
        ("vampire/sneaking", "vampire/sneaking?opp_alertness=5", "opponent"),
        ("vampire/driving", "vampire/driving?speed=130&vehicle=bus", "difficulty"),
        ("vampire/jumping", "vampire/jumping?gap=30&drop=90", "difficulty"),
        ("nova/throwing", "nova/throwing?defense=4&armor=3", "opponent"),
    ],
)
def test_a_request_looks_the_same_whatever_it_hides(easy, hard, hiding):
    seen = []
    for link in (easy, hard):
        teller, player = device(1), device(2)
        request = ask(teller, link, hiding=hiding)
        player.open(request)
        record = carried(Link.read(request), "request")
        texts = [re.sub(r"request=[\w.-]+", "", teller.dialog), words(teller), player.view()]
        seen.append((record | {"lock": len(record["lock"])}, texts))
        assert "#" not in request
    assert seen[0] == seen[1]


def test_a_tables_own_system_keeps_its_difficulty_back(teller, player):
    systems = [
        System.read({"id": f"s{n}", "game": "vampire", "name": "Seance", "difficulty": str(n)})
        for n in (3, 9)
    ]
    shown = [steps.seal(each.link(), "difficulty", SECRET).request.shown for each in systems]
    assert shown[0] == shown[1]
    player.open(settle(teller, reply(player, ask(teller, systems[1].link()))))
    assert player.screen.step.played.solution.values()["difficulty"] == 9


def test_house_rules_and_what_is_granted_are_the_storytellers(teller, player):
    link = "vampire/roll?traits=dexterity,stealth&dexterity=1&edition=v20&dice_mod=2&party=2"
    request = ask(teller, link + "&p2_stealth=5")
    settle(teller, reply(player, request, dice_mod="9", edition="second"))
    solution = teller.screen.step.played.solution
    assert (solution.values()["pool"], solution.ask.used["edition"]) == (8, "v20")
    assert len(solution.members) == 1


@pytest.mark.parametrize(
    "name",
    [
        *("difficulty", "Difficulty", "dice_mod", "extra_autos", "opp_perception", "edition"),
        *("dice", "rolled", "party", "p2_stealth", "watchers", "note"),
    ],
)
def test_a_reply_sets_only_her_own_inputs(teller, name):
    request = decode(Request, carried(Link.read(ask(teller)), "request"))
    teller.open(str(Reply(request.commitment, {name: "2"}, NUMBER).link()))
    assert "which is not the player’s to set" in words(teller)
    assert not teller.action("settle")


@pytest.mark.parametrize(
    ("hiding", "shown", "hidden"),
    [
        ("difficulty", {"dice": "1,1,1,1"}, {}),
        ("difficulty", {}, {"dice": "1,1,1,1"}),
        ("difficulty", {}, {"edition": "second"}),
        ("difficulty", {}, {"health": "crippled"}),
        ("difficulty", {"difficulty": "3"}, {"difficulty": "9"}),
        ("opponent", {}, {"difficulty": "9"}),
        ("nothing", {}, {"opp_perception": "9"}),
    ],
)
def test_a_storyteller_hides_only_what_she_says(hiding, shown, hidden):
    request = Request("vampire/sneaking", shown, hiding, lock_of(SECRET, hidden))
    with pytest.raises(Refusal, match="It sets"):
        steps.play(steps.Sealed(request, SECRET, hidden), steps.reply_to(request, {}, NUMBER))


def test_the_storyteller_sees_the_dots_claimed_beside_her_own_copy(player):
    teller = device(1, MIRA)
    teller.open(reply(player, ask(teller), stealth="5", spend_willpower="1"))
    for claim in ("Dexterity 4", "Stealth 5 (your copy: 2)", "Spend Willpower Yes"):
        assert claim in words(teller)
    assert "throws" not in re.findall(r'class="(\w+)"', teller.view())


def test_replying_again_gives_the_same_reply(teller, player):
    request = ask(teller)
    (tab := device(9, storage=player.host.storage)).open(request)
    first = reply(player, request)
    tab.change("stealth", "5")
    tab.act("roll")
    assert here(tab) == first
    player.act("discard")
    assert reply(player, request, stealth="4") == first


@pytest.mark.parametrize("typed", ["", "many", "11"])
def test_a_mistyped_rating_makes_no_reply(teller, player, typed):
    reply(player, ask(teller), stealth=typed)
    assert player.toast.startswith("Stealth")
    assert not player.journal.records("requests")


def test_a_request_is_settled_once(teller, player):
    request = ask(teller)
    export = backup.export(teller.device)
    first, second = reply(player, request), reply(device(3), request)
    (tab := device(9, storage=teller.host.storage)).open(second)
    settle(teller, first)
    before = stored(teller)
    tab.act("settle")
    assert "Mira has answered this request already" in tab.toast
    assert stored(teller) == before

    (restored := device(4)).open("")
    for data in (export, backup.export(teller.device)):
        Restore(restored.device, restored.journal.id, backup.read_export(data.encode())).carry_out()
    for key in list(teller.journal.records("requests")):
        the_bin.delete(teller.journal, "requests", key)
    for app in (teller, restored):
        app.open(second)
        assert "A request is settled once" in words(app)
        assert 'data-do="settle"' not in app.view()


def forgeries(real):
    request, sent, secret, hidden, dice = real
    easier = {**hidden, "difficulty": "4"}
    sealed = steps.Sealed(request, secret, hidden)
    resealed = steps.Sealed(request._replace(lock=lock_of(secret, easier)), secret, easier)
    crude = [
        real._replace(dice=str((int(dice[0]) + 1) % 10) + dice[1:]),
        real._replace(secret=SECRET),
        real._replace(hidden=easier),
        real._replace(request=request._replace(shown={"edition": "v20"})),
        real._replace(reply=sent._replace(number=NUMBER)),
        real._replace(reply=sent._replace(inputs={**sent.inputs, "stealth": "1"})),
    ]
    thorough = [
        steps.play(sealed, sent._replace(inputs={})),
        steps.play(resealed, sent._replace(commitment=resealed.request.commitment)),
    ]
    return crude, [each.settlement for each in thorough]


def test_a_changed_result_does_not_check_out(teller, player):
    crude, thorough = forgeries(settlement_in(settle(teller, reply(player, ask(teller)))))
    for app, forged in ((teller, crude + thorough), (player, crude + thorough), (device(3), crude)):
        for each in forged:
            app.open(str(each.link()))
            assert "does not check out" in words(app), each
            assert not app.action("apply")


def test_a_result_of_another_number_in_her_name_is_not_hers(teller, player):
    real = settlement_in(settle(teller, reply(player, ask(teller))))
    sealed = steps.Sealed(real.request, real.secret, real.hidden)
    forged = str(steps.play(sealed, real.reply._replace(number=NUMBER)).settlement.link())
    player.open(forged)
    assert "Another reply, also in the name of Mira, answered" in words(player)
    assert "Verified" not in words(player)
    assert not player.action("apply")
    teller.open(forged)
    assert "does not check out" in words(teller)


def test_a_cut_or_altered_link_gets_a_plain_message(teller, player):
    links = [request := ask(teller), sent := reply(player, request), settle(teller, sent)]
    before = stored(player)
    for link in links:
        for at in range(link.index("=") + 2, len(link), 7):
            swapped = link[:at] + "AB"[link[at] == "A"] + link[at + 1 :]
            for broken in (link[:at], swapped):
                player.open(broken)
                assert "cut short or has been changed" in words(player)
        player.open(link + ").")
        assert 'role="alert"' not in player.view()
    assert stored(player) == before


def test_cost_and_harm_go_on_each_devices_sheet_once(player):
    teller = device(1, GUARD)
    link = "vampire/attack?weapon=sword&defense=dodge&opp_spend_willpower=1&extra_autos=15"
    request = ask(teller, link, opponent="g")
    result = settle(teller, reply(player, request, spend_willpower="1"))
    assert sheet(teller, GUARD).willpower_spent == 1
    teller.act("apply")
    levels = teller.screen.step.played.result.levels
    assert sum(sheet(teller, GUARD).wounds) == min(levels, 7) > 0
    teller.act("undo")
    assert sheet(teller, GUARD).counters() == GUARD.counters()

    assert sheet(player, MIRA).willpower_spent == 1
    for _ in range(2):
        player.open(result)
        player.act("apply")
    assert sheet(player, MIRA).willpower_spent == 1
    (entry,) = logged(player)
    player.go("log")
    player.act("undo", entry.id)
    assert sheet(player, MIRA).willpower_spent == 0


def test_the_log_rolls_a_bare_pool_again_as_it_was(teller, player):
    player.open(settle(teller, reply(player, ask(teller, "vampire/roll?difficulty=8"))))
    player.act("log")
    player.go("log")
    player.act("again", logged(player)[0].id)
    values = player.screen.solution.values()
    assert (values["pool"], values["difficulty"]) == (5, 8)


def test_a_damaged_record_is_told_of_and_unsettles_nothing(teller, player):
    links = [request := ask(teller), sent := reply(player, request), settle(teller, sent)]
    for record in list(teller.journal.records("requests").values()):
        teller.journal.change(
            Change("put", "requests", record["id"], record | {"secret": 1, "result": 1})
        )
        for link in links:
            teller.open(link)
            assert "kept of that request is damaged" in words(teller)
        teller.journal.change(Change("put", "requests", record["id"], record))


def test_both_homes_list_what_is_unsettled(teller, player):
    def listed(app):
        app.open("")
        return "Sneaking (past the kennels)" in words(app)

    request = ask(teller, note="past the kennels")
    assert (listed(teller), listed(player)) == (True, False)
    sent = reply(player, request)
    assert (listed(teller), listed(player)) == (True, True)
    player.open(settle(teller, sent))
    player.act("log")
    assert (listed(teller), listed(player)) == (False, False)


def test_a_whole_chat_message_can_be_pasted(teller, player):
    reply(player, ask(teller, note="**@everyone** <b>"))
    message = unescape(re.search("<pre[^>]*>(.*)</pre>", player.dialog, re.DOTALL)[1])
    assert "\\*\\*@\u200beveryone" in message
    teller.open("ask")
    teller.change("pasted", message.replace("\n", ""))
    assert "Mira claims" in words(teller)
    assert "&lt;b&gt;" in teller.view()


def test_one_device_can_take_both_parts():
    ask(app := device(1, MIRA))
    app.act("reply_here")
    app.act("roll")
    app.act("settle")
    assert "Verified" in words(app)


def test_the_dice_are_as_the_manual_says():
    sealed = steps.seal(Link.read("vampire/roll?difficulty=8"), "difficulty", SECRET)
    locked = b'{"hidden":{"difficulty":"8"},"secret":"%s"}' % SECRET.encode()
    lock = hashlib.sha256(locked).hexdigest().encode()
    request = b'{"feat":"vampire/roll","hiding":"difficulty","lock":"%s","shown":{}}' % lock
    commitment = hashlib.sha256(request).hexdigest().encode()
    sent = b'{"commitment":"%s","inputs":{"pool":"60"},"number":"%s"}'
    sent %= commitment, NUMBER.encode()
    key = bytes.fromhex(SECRET)
    stream = b"".join(
        hmac.new(key, bytes([0, 0, 0, n]) + sent, "sha256").digest() for n in range(3)
    )
    played = steps.play(sealed, steps.reply_to(sealed.request, {"pool": "60"}, NUMBER))
    wanted = [byte % 10 + 1 for byte in stream if byte < 250][:60]
    assert [die.face for die in played.result.main.dice] == wanted


def test_a_version_1_result_still_opens(player):
    player.open(
        "ask/?result=pZBJbsMwDEXvorWBarCm3EYSyUaop0p2isDw3Sulm-4DLvhBcHj8J3tgqXld2E0MrGA9pp3dzqa-"
        "D6wvSRhaZo8wb7ngR1mniQ2s3tefNnReA7tnyMtna4FMlFPb8GwN05q-Ws2HEAMpCGOQENFLg94SccOdFmCsjEKM"
        "ykUCR84bNCQ5WG1FAiWUC-zqWNv07Chpnee8z7h0oEBoJBEl6zGlNg1u5DqgNNpFF7gCIXQMaEdw6JS2lLwm7zkq"
        "qZGbxpiX7djr3xfLMUcsba-w70UnrpgKdkiN7wV72QvYrf7v7425fgdywqaVVE6w6_oF.4959909e9d35"
    )
    assert "The dice match" in words(player)
    assert player.screen.step.played.result.rolled == "32381"


def chi_squared(outcomes, kinds):
    counts, even = Counter(outcomes), len(outcomes) / kinds
    assert len(counts) == kinds
    return sum((n - even) ** 2 / even for n in counts.values())


def test_the_dice_are_uniform():
    """The limits are the 99.9th centiles. Keeping bytes 250 to 255 would add about 180."""
    long_run = list(islice(faces(SECRET, b"{}"), 500_000))
    assert chi_squared(long_run, 10) < 27.9
    assert chi_squared(list(pairwise(long_run))[::2], 100) < 148.2
    random = Random(1)
    numbers = [random.randbytes(32).hex() for _ in range(10_000)]
    by_reply = [next(faces(SECRET, exact_bytes({"number": each}))) for each in numbers]
    by_secret = [next(faces(each, b"{}")) for each in numbers]
    assert max(chi_squared(by_reply, 10), chi_squared(by_secret, 10)) < 27.9


def test_no_rule_is_ever_hidden():
    for calculator in ROLLING:
        rules = {rule.name for rule in catalog.game(calculator.game_id).house_rules}
        assert not any(rules & hideable(calculator, hiding) for hiding in HIDINGS)
