"""Whatever a sheet's controls are set to, she can be read back."""

from pathlib import Path

from pytest import mark

from dramatics.calculator.character import Character
from dramatics.chronicle import characters
from dramatics.chronicle.journal.sheet_changes import controls
from dramatics.inputs.kinds import Choice, Count, Flag
from tests.tabs import Tab

WITH_TORPOR = Path(__file__).parent.parent / "backup/stored/export-with-torpor.json"


def values_of(field):
    if isinstance(field, Choice):
        return list(field.options)
    if isinstance(field, Count):
        return range(field.limits[0], field.limits[1] + 1)
    return [True, False] if isinstance(field, Flag) else ["Anna"]


@mark.slow
@mark.parametrize("key", ["m", "u"])
def test_every_value_of_every_control_reads_back(tab, key):
    tab.open(f"characters?edit={key}")
    for name in controls(tab.sheet(key)):
        if not (control := controls(tab.sheet(key)).get(name)):
            continue
        for value in [*values_of(control[0]), control[1]]:
            tab.app.change(name, control[0].write(value))
            tab.screen.settle(name)
            read = tab.another().sheet(key)
            assert isinstance(read, Character), (name, value)
            assert controls(read)[name][1] == value, name


def test_someone_stored_with_torpor_as_true_comes_back():
    tab = Tab()
    tab.restore(WITH_TORPOR.read_bytes())
    tobias = next(each for each in characters.roster(tab.journal) if each.name == "Old Tobias")
    assert tobias.lasting == {"torpor": 1}
