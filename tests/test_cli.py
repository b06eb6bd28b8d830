import json
import subprocess
import sys
from pathlib import Path

from pytest import approx

from dramatics import catalog

SAMPLES = Path(__file__).parent / "play/samples"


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
    assert all(calculator.path in out for calculator in catalog.calculators())
    assert "gap=10" in out


def test_import(tmp_path):
    record = json.loads(dramatics("import", SAMPLES / "stat_block.txt", "--json")[1])
    assert (record["name"], record["game"], record["unread"]) == (
        "Odile Marchetti",
        "vampire",
        ["Clan: Brujah"],
    )
    assert record["traits"]["potence"] == 3
    code, out, _ = dramatics("import", tmp_path / "absent.txt", "--json")
    assert (code, "Cannot read" in json.loads(out)["error"]) == (2, True)
