"""From a fight's odds to that fight, with the same people."""

from collections import Counter
from collections.abc import Mapping

from dramatics.attempts.slices import Work
from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import FOES, PARTY, Fighter, Intent
from dramatics.calculator.combat.rules import Combat
from dramatics.calculator.combat.sides import MOST_ROUNDS, ORDER, Sides
from dramatics.calculator.solution import Solution
from dramatics.chronicle import characters
from dramatics.chronicle.fighting import keeping, lineup, odds, rounds
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import link_to, unfinished
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs import places
from dramatics.inputs.common import DICE_MOD
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import listed
from dramatics.screens.app import App


def under_way(journal: Journal, solution: Solution, cast: Mapping[str, str]) -> Fight | None:
    """The fight that these are the odds of, if it has been started and nothing is changed."""
    for saved in unfinished(journal):
        fight = keeping.find(journal, saved.id)
        if fight and cast == {place: each.id for place, each in odds.placed(fight).items()}:
            solving = Work(odds.solving(fight))
            solving.advance(float("inf"))
            if _fought_with(solving.result) == _fought_with(solution):
                return fight
    return None


def _fought_with(solution: Solution) -> list[list[object]]:
    calculator = solution.calculator
    assert isinstance(calculator, Sides)
    fields = [f for f in calculator.inputs.values() if f is not MOST_ROUNDS and f.section != "link"]
    asks = (calculator.asking(place, solution.ask) for place in calculator.names(solution.ask))
    return [[ask[field] for field in fields] for ask in asks]


def _typed_over(rules: Combat, sheet: Character, calculator: Sides, ask: Question) -> bool:
    """Whether the odds had her other than as her sheet has, her weapon aside."""
    arms = rules.forecast_inputs(Fighter(sheet, PARTY))
    return any(
        calculator.inputs[name].read(text) != ask[calculator.inputs[name]]
        for name, text in sheet.fill(calculator).items()
        if text and name not in arms
    )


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
    overruled, ids = [], {}
    for place, name in names.items():
        ask, key = calculator.asking(place, solution.ask), cast.get(place, "")
        sheet = characters.find(journal, key)
        if not sheet or uses[key] > 1 or key not in roster:
            seen[name] += 1
            numbered = f"{name[:56]} {seen[name]}" if shared[name] > 1 else name
            model = sheet or characters.find(journal, models.get(place, ""))
            blank = model.fresh() if model else Character("", "", rules.game_id, {})
            sheet = rules.made_from(blank._replace(id=app.host.new_id(), name=numbered), ask)
        elif _typed_over(rules, sheet, calculator, ask):
            overruled.append(sheet.name)
        ids[place] = sheet.id
        weapon, inputs = rules.armed_as(ask)
        drawn = weapon in rules.arms.names and weapon != rules.arms.in_hand(sheet)
        side = PARTY if place in places.MEMBERS else FOES
        usual = Intent(sheet.id, weapon=weapon, inputs=inputs)
        lineup.join(journal, fight, [sheet], side, weapon=weapon if drawn else "", usual=usual)
        fight = keeping.find(journal, fight.id) or fight
    if order := solution.ask[ORDER]:
        rounds.begin_in_order(journal, fight, [ids[place] for place in order])
    app.go(link_to(fight.id))
    left_behind = []
    if overruled:
        left_behind.append(
            f"A fight goes by the sheet, not what you typed for {listed(overruled)}."
        )
    if any(calculator.asking(place, solution.ask)[DICE_MOD] for place in names):
        left_behind.append("In a fight, dice are added or lost one roll at a time, under More.")
    if left_behind:
        app.tell(" ".join(left_behind))
