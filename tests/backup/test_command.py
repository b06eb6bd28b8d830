"""`dramatics sheets`."""

import json

from dramatics.command.main import main
from tests.backup.exports import STORED


def sheets(capsys, *paths):
    status = main(["sheets", *map(str, paths), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_it_prints_everyone_outside_the_bin_from_exports_of_any_format(capsys, tab, tmp_path):
    tab.open("characters?edit=t").press("Delete")
    tab.open("characters?edit=m").set(health="hurt")
    (today := tmp_path / "today.json").write_bytes(tab.export())
    status, printed = sheets(capsys, STORED / "export-with-torpor.json", today, today)
    found = {each["name"]: each for each in printed["characters"]}
    assert (status, list(found)) == (0, ["Ilse Varga", "Mira", "Old Tobias", "Skylark", "Updraft"])
    assert (found["Old Tobias"]["lasting"], found["Mira"]["health"]) == ({"torpor": 1}, "hurt")
    assert (found["Mira"]["traits"]["strength"], found["Mira"]["unread"]) == (4, [])


def test_a_file_that_is_no_export_is_refused_by_name(capsys, tmp_path):
    (sheet := tmp_path / "sheet.txt").write_text("Strength 3")
    status, printed = sheets(capsys, sheet)
    assert status == 2
    assert "sheet.txt" in printed["error"]


def test_plain_text_says_who_is_down(capsys):
    main(["sheets", str(STORED / "export-with-torpor.json")])
    assert "  generation 8\n  is in torpor\n" in capsys.readouterr().out
