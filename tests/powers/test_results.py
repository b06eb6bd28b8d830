"""What a power's successes mean, and what that does to the sheets."""

import pytest

from dramatics.attempts.plots import Ladder
from dramatics.calculator.character import Character
from dramatics.chronicle import secrets
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.powers import powers_of
from dramatics.solve import solve
from dramatics.vampire.disciplines import powers
from dramatics.vampire.power_results import results
from tests.tabs import Tab, sheet

DOTS = {"appearance": 4, "empathy": 2, "presence": 3, "willpower": 5, "blood": 6}
PATHS = {"paths": {"Path of Blood": 5}}
ALWAYS = "9 " * 6


def coterie(**more):
    return Tab().put(
        sheet("m", "Mira", **DOTS | {"thaumaturgy": 5} | more) | PATHS,
        sheet("t", "Theo", **DOTS | {"thaumaturgy": 5}) | PATHS,
        sheet("r", "Rask", **DOTS | {"blood": 4}) | {"party": False},
    )


def use(tab, power, faces, *users, on=""):
    tab.play(f"vampire/power?power={power}", *users, against=on)
    tab.roll(faces)
    return tab


def states(tab, key):
    return [state.label for state in tab.sheet(key).states()]


def said(link, units="printed"):
    return solve(f"vampire/power?{link}", units).result.verdict.text.replace("\xa0", " ")


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("power=entrancement&appearance=4&dice=9,9,9,9,9,9", "Entrancement works. Lasts a year."),
        ("power=entrancement&dice=9,2,2,2", "Entrancement works. Lasts an hour."),
        ("power=passion&charisma=4&dice=9,9,9,9,9,9", "Passion works. Lasts three months."),
        ("power=turn-to-dust&dice=9,9,9,2,2", "Turn to Dust works. Ages 30 years."),
        ("power=shroud-of-night&occult=4&dice=9,9,9,9,9,9", "Is 320 ft wide."),
        ("power=dagons-call&stamina=3&dice=9,9,9&opp_dice=9,2", "Deals 2 lethal levels."),
        ("power=insight&dice=9,2,2,2", "Shows roughly how the death came."),
        ("power=insight&edition=v20&dice=9,2,2,2", "A marginal success."),
        ("power=command&dice=9,9,2,2", "Command works. A moderate success."),
    ],
)
def test_the_result_is_in_the_powers_own_terms(link, text):
    assert said(link).endswith(text)


def test_a_length_is_in_the_readers_units():
    assert said("power=candle&dice=9,2,2,2,2", "metric").endswith("Reaches 9.14 m.")


@pytest.mark.parametrize("more", ["", "&specialty=1&dice_mod=20", "&needed=3", "&dice_mod=-20"])
def test_every_powers_odds_are_drawn_in_those_terms(more):
    for key, found in results().items():
        edition = (found.editions or ["v20"])[0]
        link = f"vampire/power?power={key}&edition={edition}&opp_kind=mortal{more}"
        attempt = solve(link).attempt
        ladder = attempt.plot("printed")
        assert isinstance(ladder, Ladder)
        assert len(ladder.bars) <= 8
        assert sum(bar.height for bar in ladder.bars) == pytest.approx(1)
        works = sum(bar.height for bar in ladder.bars if bar.tone == "success")
        assert works == pytest.approx(attempt.chance)


def test_the_chart_gives_each_length_of_entrancement():
    solution = solve("vampire/power?power=entrancement&appearance=4&opp_willpower=6")
    bars = {bar.label: bar.height for bar in solution.attempt.plot("printed").bars}
    lengths = [f"Lasts {time}" for time in ("an hour", "a day", "a week", "a month", "a year")]
    assert list(bars) == ["Botch", "Fails", *lengths]
    assert bars["Lasts a year"] == pytest.approx(0.5**6 + 6 * 0.5**5 * 0.4)


def test_what_lasts_is_noted_on_the_target_with_who_did_it():
    tab = use(coterie(), "entrancement", ALWAYS, "Mira", on="Rask")
    tab.press("Apply to Rask")
    assert (states(tab, "r"), states(tab, "m")) == (["Mira’s Entrancement: lasts a year"], [])
    tab.journal.change(CHARACTERS.change("edit", "m", {"name": "Mirabel"}))
    tab.open("").press("Next night")
    assert states(tab, "r") == ["Mirabel’s Entrancement: lasts a year"]


def test_a_short_one_ends_with_the_night_and_an_undo_takes_it_off():
    tab = use(coterie(), "entrancement", "9 2 2 2 2 2", "Mira", on="Rask")
    tab.press("Apply to Rask", "Undo")
    assert states(tab, "r") == []
    use(tab, "entrancement", "9 2 2 2 2 2", "Mira", on="Rask").press("Apply to Rask")
    assert states(tab, "r") == ["Mira’s Entrancement: lasts an hour"]
    tab.open("").press("Next night")
    assert states(tab, "r") == []


def test_in_a_party_each_mark_is_its_own_users():
    tab = use(coterie(), "entrancement", "2 2 2 2 2 2 9 9 2 2 2 2", "Mira", "Theo", on="Rask")
    tab.press("Apply to Rask")
    assert states(tab, "r") == ["Theo’s Entrancement: lasts a day"]


def test_progress_adds_up_and_outlasts_a_rename():
    tab = coterie(animalism=3, manipulation=2)
    for _ in range(2):
        use(tab, "quell-the-beast", "9 9", "Mira", on="Rask").press("Apply to Rask")
    tab.journal.change(CHARACTERS.change("edit", "m", {"name": "Mo"}))
    assert states(tab, "r") == ["Mo’s Quell the Beast: gains 4 toward the target’s Willpower"]


def test_what_a_power_does_for_its_user_is_on_her_sheet():
    tab = coterie(obfuscate=3, manipulation=3)
    use(tab, "mask-of-a-thousand-faces", "9 9 9", "Mira")
    use(tab, "blood-of-potency", "9 2 2 2 2", "Mira").press("Apply to Mira")
    assert states(tab, "m") == [
        "Mask of a Thousand Faces: has the intended look",
        "Blood of Potency: one generation lower for an hour",
    ]
    assert secrets.on(tab.journal, tab.sheet("m")) == []


def blood(tab):
    return [tab.sheet(key).left("blood") for key in "mtr"]


def test_stolen_blood_changes_hands_on_apply():
    tab = use(coterie(), "theft-of-vitae", "9 9 9 2 2", "Mira", on="Rask")
    assert blood(tab) == [5, 6, 4]
    tab.press("Apply to all")
    assert blood(tab) == [8, 6, 1]


def test_no_more_is_stolen_than_is_there():
    tab = use(coterie(), "theft-of-vitae", "9 9 9 2 2 " * 2, "Mira", "Theo", on="Rask")
    assert "There is only 1 to take." in tab.text
    tab.press("Apply to all")
    assert blood(tab) == [8, 6, 0]


def test_levels_reach_the_target_on_apply():
    tab = use(coterie(), "cauldron-of-blood", "9 9 2 2 2", "Mira", on="Rask")
    assert not any(tab.sheet("r").wounds)
    tab.press("Apply to Rask")
    assert (tab.sheet("r").wounds.aggravated, blood(tab)[2]) == (2, 2)


def test_a_power_whose_target_has_no_say_still_asks_who_it_is():
    tab = coterie(presence=4).open("characters?id=m")
    tab.press("Summon")
    assert "Summon: on whom?" in tab.text


def reached(paths=None, **traits):
    character = Character("x", "X", "vampire", traits, paths=paths or {})
    return [power.key for power in powers_of(Tab().journal, character)]


def test_a_sheet_offers_a_paths_powers_by_her_dots_in_it():
    rituals = ["ritual-1", "ritual-2"]
    any_path = ["thaumaturgy-1", "thaumaturgy-2"]
    assert reached(thaumaturgy=2) == [*any_path, *rituals]
    assert reached({"the lure of flames": 1}, thaumaturgy=2) == ["candle", *rituals]
    assert reached({"Bone Path": 1}, necromancy=2) == ["tremens", *rituals]
    both = reached({"Bone Path": 1}, thaumaturgy=1, necromancy=2)
    assert both == ["thaumaturgy-1", "tremens", *rituals]
    uncharted = reached({"Lure of Flames": 1, "Weather Control": 1}, thaumaturgy=2)
    assert uncharted == ["thaumaturgy-1", "candle", *rituals]


@pytest.mark.parametrize("typed", ["Mira ritual 3", "Mira theft of vitae rask"])
def test_a_path_or_a_ritual_is_a_quick_roll(typed):
    tab = coterie().open("")
    tab.type("q", typed)
    tab.screen.submit("q")
    assert tab.screen.solution.title in (powers()["ritual-3"].title, "Theft of Vitae")
