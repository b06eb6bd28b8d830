import json
import subprocess
import sys
from pathlib import Path
from random import Random

from pytest import approx, mark

from dramatics import catalog
from dramatics.command import outright, text
from tests.tabs import Tab

SAMPLES = Path(__file__).parent / "importing/samples"


def dramatics(*arguments, stdin=b""):
    command = [sys.executable, "-m", "dramatics", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def test_calc():
    link = "vampire/jumping/?strength=3&athletics=2&running=1&gap=12"
    assert dramatics("calc", link)[1].startswith("Jumping: 53% to clear 12 ft")
    code, out, _ = dramatics("calc", link, "--json")
    assert (code, json.loads(out)["values"]["chance"]) == (0, approx(0.53248))


def test_a_refusal_exits_2():
    code, out, _ = dramatics("calc", "vampire/roll?pool=lots", "--json")
    assert (code, list(json.loads(out))) == (2, ["error"])
    assert dramatics("calc", "vampire/zzz")[::2] == (
        2,
        "There is no calculator at “vampire/zzz”. `dramatics list` shows them all.\n",
    )


def test_a_refused_link_does_not_stop_the_rest():
    links = b"\xef\xbb\xbfvampire/roll?pool=1\r\n\r\n\xff\xfe\r\nnova/roll?pool=2\r\n"
    _, out, _ = dramatics("calc", "-", "--json", stdin=links)
    answers = [json.loads(line) for line in out.splitlines()]
    assert [answer.get("values", {}).get("pool") for answer in answers] == [1, None, 2]


def test_list():
    out = dramatics("list")[1]
    assert all(calculator.path in out for calculator in catalog.with_plans())
    assert "gap=10" in out


def test_import(tmp_path):
    record = json.loads(dramatics("import", SAMPLES / "stat_block.txt", "--json")[1])
    assert (record["name"], record["game"], record["unread"]) == (
        "Odile Marchetti",
        "vampire",
        [],
    )
    assert record["traits"]["potence"] == 3
    code, out, _ = dramatics("import", tmp_path / "absent.txt", "--json")
    assert (code, "Cannot read" in json.loads(out)["error"]) == (2, True)


def rolled(*lines, options=()):
    out = dramatics("roll", "-", "--json", *options, stdin="\n".join(lines).encode())[1]
    return [json.loads(line) for line in out.splitlines()]


def test_roll_is_calc_with_a_verdict_and_effects():
    code, out, _ = dramatics("roll", 7, 6, "wp", "--json")
    record = json.loads(out)
    assert (code, record.pop("verdict")) == (0, "success")
    assert record.pop("effects") == [
        {"who": "self", "track": "willpower", "type": "spent", "amount": 1}
    ]
    assert record == json.loads(dramatics("calc", record["link"], "--json")[1])


def test_each_line_gets_its_own_dice():
    assert len({each["link"] for each in rolled(*["30 6"] * 20)}) == 20


def test_dice_in_a_link_stand_and_the_rest_are_thrown():
    typed, part, whole = rolled(
        "vampire/attack?dice=7,7,8,2",
        "https://example.org/x/vampire/attack/?rolled=7782",
        "vampire/roll?pool=2&dice=1,3",
    )
    for each in (typed, part):
        assert (each["verdict"], each["values"]["successes"]) == ("success", 3)
        assert "levels" in each["values"]
    assert (whole["verdict"], whole["link"]) == ("botch", "vampire/roll/?pool=2&dice=1,3")


def test_verdicts_with_nothing_rolled_or_no_chance():
    links = [
        "vampire/blood?heal=1",
        "nova/sneaking?plain_sight=1",
        "vampire/movement",
        "vampire/falling",
    ]
    assert [each["verdict"] for each in rolled(*links)] == ["success", "failure", None, None]


def test_what_cannot_be_rolled_is_refused():
    lines = ["vampire/blood?heal=5&blood=1", "dex+ath", "courage", "jumping", "4wod8c", "7 6"]
    errors = [each.get("error", "") for each in rolled(*lines)]
    said = ["Not enough blood", "--character", "--character", "vampire/jumping", "10s cancel"]
    assert all(words in error for words, error in zip(said, errors, strict=False))
    assert (len(errors), errors[-1], dramatics("roll", "4wod8c")[0]) == (6, "", 2)


def test_a_sheet_fills_what_a_link_leaves_out(tmp_path):
    sheet = tmp_path / "two.txt"
    sheet.write_text(
        "Name: Ana\nStrength 4, Dexterity 1, Athletics 3, Humanity 7\n\n"
        "Name: Bo\nStrength 1, Dexterity 5, Brawl 1, Humanity 7"
    )
    links = ["vampire/jumping?running=1", "vampire/jumping?running=1&strength=2&strenght=1"]
    *answers, other_game = rolled(
        *links, "dex+ath", "Bo dex+brawl", "nova/jumping", options=("--character", sheet)
    )
    assert [each["values"]["pool"] for each in answers] == [7, 5, 4, 6]
    assert "strenght" in answers[1]["warnings"][0]
    assert "Ana is a Vampire character" in other_game["error"]


@mark.parametrize("calculator", catalog.with_plans(), ids=lambda each: each.path)
def test_verdicts_follow_the_chance_and_links_replay(calculator):
    prepared = outright.prepare_link(str(calculator.link(calculator.example)), Tab().journal)
    solution, random, throws = prepared.solution, Random(1), 150
    rolls = [outright.thrown(prepared, lambda: random.randint(1, 10)) for _ in range(throws)]
    verdicts = [outright.verdict(each, each.result) for each in rolls]
    values = solution.values()
    if (chance := values.get("chance_all", values.get("chance"))) is None:
        assert set(verdicts) == {None}
    else:
        spread = (chance * (1 - chance) / throws) ** 0.5
        assert verdicts.count("success") / throws == approx(chance, abs=4 * spread + 1e-9)
    again = outright.thrown(
        outright.prepare_link(text.roll_record(rolls[0])["link"], Tab().journal), None
    )
    assert text.roll_record(again) == text.roll_record(rolls[0])
    assert text.answer(again).startswith(calculator.title)


def test_a_party_and_harm_in_words():
    party = dramatics("calc", "vampire/sneaking?party=2&name=Ana&p2_name=Bo&p2_stealth=4")[1]
    assert "The party:\n  Ana                   61%\n  Bo                    74%\n" in party
    assert "Ana:\n  Pool                 Dexterity 2 · Stealth +2\n" in party
    fall = dramatics("roll", "vampire/falling?height=40&name=Ana&rolled=999922")[1]
    assert "  Soak, difficulty 6: 2 2 = 0 successes\nAna takes 2 bashing.\n" in fall
