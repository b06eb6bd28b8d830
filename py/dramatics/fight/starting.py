"""From a fight's odds to that fight, with the same people."""

from collections import Counter
from collections.abc import Mapping

from dramatics.calculator.character import Character
from dramatics.calculator.fighters import FOES, PARTY, Intent
from dramatics.calculator.sides import Sides
from dramatics.calculator.solution import Solution
from dramatics.chronicle import characters
from dramatics.chronicle.fights import link_to
from dramatics.fight import keeping, lineup
from dramatics.inputs import places
from dramatics.inputs.common import DICE_MOD
from dramatics.inputs.refusal import Refusal
from dramatics.page.app import App


def start_from(
    app: App, solution: Solution, cast: Mapping[str, str], models: Mapping[str, str]
) -> None:
    """`cast` has the ids of those with sheets, by place.

    The rest are made from their inputs, over the sheet in `models` that each is a copy of.
    """
    calculator, journal = solution.calculator, app.journal
    assert isinstance(calculator, Sides)
    if solution.problems:
        raise Refusal(solution.problems[0].shown)
    fight = lineup.create(journal, calculator.game_id, party=())
    rules, uses = fight.rules, Counter(cast.values())
    names, roster = calculator.names(solution.ask), characters.roster_ids(journal)
    shared, seen = Counter(names.values()), Counter[str]()
    for place, name in names.items():
        ask, key = calculator.asking(place, solution.ask), cast.get(place, "")
        sheet = characters.find(journal, key)
        if not sheet or uses[key] > 1 or key not in roster:
            seen[name] += 1
            numbered = f"{name[:56]} {seen[name]}" if shared[name] > 1 else name
            model = sheet or characters.find(journal, models.get(place, ""))
            blank = model or Character("", "", rules.game_id, {})
            sheet = rules.made_from(blank._replace(id=app.host.new_id(), name=numbered), ask)
        weapon, inputs = rules.armed_as(ask)
        drawn = weapon in rules.arms.names and weapon != rules.arms.in_hand(sheet)
        side = PARTY if place in places.MEMBERS else FOES
        usual = Intent(sheet.id, weapon=weapon, inputs=inputs)
        lineup.join(journal, fight, [sheet], side, weapon=weapon if drawn else "", usual=usual)
        fight = keeping.find(journal, fight.id) or fight
    app.go(link_to(fight.id))
    if any(calculator.asking(place, solution.ask)[DICE_MOD] for place in names):
        app.tell("In a fight, dice are added or lost one roll at a time, under More.")
