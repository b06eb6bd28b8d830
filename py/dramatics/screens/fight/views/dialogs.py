"""All that does not need to be in view on every turn."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from dramatics.calculator.character import Character
from dramatics.calculator.combat.fighters import FEAT, FOES, PARTY, Fighter, Intent
from dramatics.calculator.combat.rules import POWER, STATE, Combat, Option
from dramatics.calculator.merits import MERITS
from dramatics.chronicle.fighting.lineup import SIDE_NAMES, room
from dramatics.chronicle.fighting.moves import FLED, REMOVED
from dramatics.chronicle.fighting.odds import calculator_of
from dramatics.chronicle.fighting.prospect import Prospect, typed_for
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.common import NAME
from dramatics.inputs.kinds import OPP, AnyInput, Choice, Count, Flag
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.screens.fight.views.dock import defence_buttons, odds, option_button
from dramatics.screens.powers.views import face
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.gauges import boxes, sheet_link, status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import alert, button, cards, choice_card, fold, row

TITLE = NAME.but(name="title", label="The fight’s name")
COPY = Flag("copy", "Use a copy", hint="The stored sheet is left as it is.")
OF_THE_SHEET = "sheet_"


class Adding(NamedTuple):
    side: str
    number: int = 1
    weapon: str = ""
    copy: bool = False


def _chips(title: str, chips: Sequence[Child]) -> Child:
    return bool(chips) and [h("h3", title), h("div.chips", chips)]


def _picks(action: str, options: Mapping[str, str], chosen: str) -> list[Html]:
    return [
        button(label, action, key, aria_pressed=str(key == chosen).lower())
        for key, label in options.items()
    ]


def _in_brief(fight: Fight, sheet: Character) -> str:
    calculator = calculator_of(fight)
    ask = fight.rules.asked(calculator.id, Fighter(sheet, FOES))
    return " · ".join(calculator.combatant.in_brief(ask))


def add(fight: Fight, adding: Adding, stored: Sequence[Character], root: str) -> Html:
    extras, left = fight.rules.game.extras, room(fight, adding.side)
    people = [*extras, *stored] if adding.side == FOES else [*stored, *extras]
    numbers = {str(number): f"×{number}" for number in range(1, left + 1)}
    weapon = Choice("armed_with", "Armed with", {"own": "Their own", **fight.rules.arms.names})
    return dialog(
        f"Add to {SIDE_NAMES[adding.side]}",
        h(
            "div.numbers",
            _picks("number", numbers, str(adding.number)),
            role="group",
            aria_label="How many",
        ),
        control(weapon, adding.weapon or None),
        bool(stored) and adding.number == 1 and control(COPY, str(int(adding.copy))),
        h("h3", "Who"),
        cards(choice_card(each.name, _in_brief(fight, each), "join", each.id) for each in people),
        row(h("a.button", "Add or edit characters", href=f"{root}characters/")),
    )


def weapons(her: Fighter, offered: Mapping[str, Mapping[str, str]], chosen: str) -> Html:
    chips = [_chips(title, _picks("weapon", group, chosen)) for title, group in offered.items()]
    return dialog(f"{her.name} attacks with", chips)


def targets(fight: Fight, intent: Intent) -> Html:
    fighter = fight.fighters[intent.who]
    others = [each for each in fight.fighters.values() if each is not fighter]
    others.sort(key=lambda each: (each.side == fighter.side, each.id not in fight.standing))
    choices = [choice_card(each.name, status(each.sheet), "target", each.id) for each in others]
    return dialog(f"{fighter.name}’s target", cards(choices))


def _settings(prospect: Prospect) -> Child:
    """The inputs of this roll that neither a sheet nor the fight has filled."""
    if not (solution := prospect.solution):
        return None
    ask, typed = solution.ask, prospect.intent.inputs
    problems = {each.name: each.shown for each in solution.problems}
    kept = {*typed, *prospect.fight.rules.kept}
    kept = {name for name in kept if not name.endswith(MERITS)}  # they are tapped beside Roll
    theirs = {*prospect.filled, *prospect.deed.given, *prospect.fight.rules.settled} - kept
    free = typed_for(solution.calculator, dict.fromkeys((*ask.used, *typed), "")).keys() - theirs
    groups: dict[bool, list[Child]] = {False: [], True: []}
    for name, field in solution.calculator.inputs.items():
        if name in free and field.section not in ("house", "reading"):
            text = solution.texts.get(name)
            if text is None and field.looked_up and name in ask.used:
                text = field.write(ask.used[name])
            rare = field.section == "harm" or (name.startswith(OPP) and field.section != "opponent")
            groups[rare].append(control(field, text, problems.get(name, ""), ask.units))
    return [
        groups[False],
        bool(groups[True]) and fold("their-roll", "More about the target", groups[True]),
    ]


def more(fight: Fight, intent: Intent, prospect: Prospect | None) -> Html:
    fighter = fight.fighters[intent.who]
    options = [option_button(each) for each in fight.rules.options(fighter)]
    told = None
    if prospect:
        told = alert(prospect.obstacle) if prospect.obstacle else odds(prospect, repeated=True)
    return dialog(
        f"{fighter.name} · {prospect.what}" if prospect else fighter.name,
        h("div.chips", options, button("Another roll…", "feats")),
        _chips("The target’s defence", defence_buttons(fight, intent, most=10)),
        [h("h3", "This roll"), _settings(prospect)] if prospect else None,
        h("div.foot", told, button("Done", "close", kind="primary")),
    )


def feats(fight: Fight, intent: Intent) -> Html:
    game = fight.rules.game
    groups = {
        heading: {
            FEAT + feat: game.calculator(feat).title for feat in ids if feat not in _NOT_ACTIONS
        }
        for heading, ids in game.groups.items()
    }
    return dialog(
        f"{fight.fighters[intent.who].name}’s action",
        [_chips(title, _picks("feat", group, intent.deed)) for title, group in groups.items()],
    )


def powers(rules: Combat, her: Fighter) -> Html:
    hers = rules.powers_of(her.sheet)
    tiles = [h("li", button(face(power, her.sheet), "power", POWER + power.key)) for power in hers]
    return dialog(f"{her.name}’s powers", h("div.powers", cards(tiles)))


_NOT_ACTIONS = ("attack", "fight", "initiative", "experience", "nights")


def sheet_controls(sheet: Character) -> list[tuple[AnyInput, Any]]:
    controls = (each for track in sheet.rules.tracks for each in track.controls(sheet))
    return [(field, value) for field, value in controls if field.section == "main"]


def _sheet_control(field: AnyInput, value: Any, typing: tuple[str, str, str]) -> Html:
    text, problem = typing[1:] if typing[0] == field.name else (field.write(value), "")
    return control(field.but(name=OF_THE_SHEET + field.name), text, problem)


def fighter(
    fight: Fight,
    her: Fighter,
    root: str,
    typing: tuple[str, str, str],
    other_states: Child,
    *,
    can_target: bool,
) -> Html:
    rules, who, begun = fight.rules, her.id, fight.round > 0
    states = rules.states(her)
    switches = [
        option_button(
            Option(each.label, Intent(who, STATE + each.name)), aria_pressed=str(each.on).lower()
        )
        for each in states
        if each.name
    ]
    holds = [h("li", h("b", each.label), f": {each.until}.") for each in states if each.on]
    other = PARTY if her.side == FOES else FOES
    turn = [
        who in fight.standing and button("Act now", "act", who),
        can_target and button("Make the target", "target", who),
        button("Earlier", "earlier", who),
        button("Later", "later", who),
        her.used > 0 and button("Give an action back", "give", who, data_once=True),
    ]
    return dialog(
        her.name,
        boxes(her.sheet),
        h("ul.holds", holds),
        begun and _chips("The order", turn),
        _chips("State", [*switches, other_states]),
        begun and _chips("Does", [option_button(each) for each in rules.options(her)]),
        h("h3", "Sheet"),
        [_sheet_control(*each, typing) for each in sheet_controls(her.sheet)],
        row(
            begun and button("Flees", "place", f"{FLED} {who}"),
            button("Changes sides", "place", f"{other} {who}"),
            button("Remove", "place", f"{REMOVED} {who}"),
            h("a.button", "Whole sheet", href=sheet_link(her.sheet, root)),
        ),
    )


def die_of(fighter: Fighter) -> Count:
    return Count(f"die_{fighter.id}", fighter.name, 0, (0, 10))


def read_die(fighter: Fighter, text: str) -> int:
    """Read her initiative die, where 0 is a 10."""
    with suppress(Refusal):
        if text.strip():
            return die_of(fighter).read(text) or 10
    raise Refusal(f"{fighter.name}’s die is 1 to 10, not {quoted(text.strip())}.")


def die_box(name: str, label: str, text: str) -> Html:
    return h(
        "div.field",
        h("label", label, for_=f"in-{name}"),
        h(
            "input.face",
            type="text",
            inputmode="numeric",
            autocomplete="off",
            name=name,
            id=f"in-{name}",
            value=text,
        ),
    )


def initiative(
    rolling: Sequence[Fighter], typed: Mapping[str, str], problem: str, version: str
) -> Html:
    return dialog(
        "Initiative dice",
        h("p.hint", "Each one’s die, from 1 to 10. The app rolls any that you leave empty."),
        [die_box(die.name, die.label, typed.get(die.name, "")) for die in map(die_of, rolling)],
        bool(problem) and alert(problem),
        row(button("Begin the round", "round", version, kind="primary", data_once=True)),
    )


def menu(fight: Fight, version: str, root: str) -> Html:
    begun = fight.round > 0
    return dialog(
        "The fight",
        control(TITLE, fight.name),
        row(
            button("Add foes", "add", FOES),
            button("Add to the party", "add", PARTY),
            begun and button("Next round", "round", version, data_once=True),
            h("a.button", "House rules", href=f"{root}settings/"),
        ),
        row(
            begun and button("End the fight", "end", kind="primary", data_once=True),
            button("Delete the fight", "delete", data_once=True),
        ),
    )


def confirm(warning: str, choice: str) -> Html:
    go_on = button("Do it anyway", "insist", choice, kind="primary", data_once=True)
    return dialog("Past a limit", h("p", warning), row(go_on, button("Cancel", "close")))
