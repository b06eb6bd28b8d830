"""Under the thumb: what has just happened, and what comes next."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dramatics.attempts.harm import harm_of
from dramatics.attempts.pool import Pool
from dramatics.calculator.combat.fighters import ATTACK, Fighter, Intent
from dramatics.calculator.combat.rules import PASS, Option
from dramatics.calculator.merits import MERITS
from dramatics.calculator.solution import Solution
from dramatics.chronicle.fighting.prospect import Prospect, Unfinished
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fighting.summary import verdict
from dramatics.chronicle.throws import seen
from dramatics.inputs.codec import encode
from dramatics.inputs.lists import Faces
from dramatics.inputs.words import dice, percent
from dramatics.screens.results.dice import tally
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.merits import merit_notes, story_chips
from dramatics.screens.widgets.parts import alert, button

DEFENCES_IN_VIEW = 2
FACES = Faces("faces", "Faces")


class Turn(NamedTuple):
    intent: Intent
    prospect: Prospect | None
    problem: str  # why there is none
    aside: bool  # it is not her usual attack, so there is a way back


class DiceInHand(NamedTuple):
    """Real dice, part of the way through."""

    so_far: Unfinished
    typed: str
    problem: str


def option_button(option: Option, **more: object) -> Html:
    choice = json.dumps(encode(option.intent))
    return button(option.label, "option", choice, kind="", data_once=True, **more)


def dock(*body: Child) -> Html:
    return region(h("section.dock", body, id="answer", aria_label="This turn"))


def what_happened(title: str, text: str) -> Child:
    return [bool(title) and h("small", title), h("span", text)]


def last_move(fight: Fight) -> Child:
    if not (fight.round and fight.moves):
        return None
    move = fight.moves[-1]
    return h(
        "div.last.harm" if move.harm else "div.last",
        button(what_happened(move.title, move.text), "move", move.id, kind="bare", id="last"),
        button("Undo", "undo", move.id, id="undo", data_once=True),
    )


def weapon_button(name: str) -> Html:
    return button(h("span", name), "weapons", kind="pick", id="weapon", title="Change weapon")


def _main(label: str, action: str, version: str, *, disabled: bool = False) -> Html:
    return button(
        label, action, version, kind="primary", id="roll", disabled=disabled, data_once=True
    )


def between_rounds(fight: Fight, version: str, *, rolling: bool) -> Child:
    real = rolling and button("Enter dice", "initiative")
    if not fight.round:
        return h("div.actions", _main("Roll initiative", "round", version), real)
    if fight.winner or not fight.standing:
        go_on = bool(fight.standing) and button("Next round", "round", version, data_once=True)
        return [
            h("p.headline", f"{verdict(fight)}."),
            h("div.actions", _main("End the fight", "end", ""), go_on),
        ]
    return [
        h("p.headline", f"Round {fight.round} is over."),
        h("div.actions", _main(f"Begin round {fight.round + 1}", "round", version), real),
    ]


def _pool(pool: Pool) -> str:
    size = pool.aside or dice(pool.roll.dice)
    return size + (f" at {pool.roll.difficulty}" if pool.difficulty else "")


def odds(prospect: Prospect, *, repeated: bool = False) -> Html:
    """Tell its chances. Where they are `repeated`, as in a dialog, they carry no `data-key`."""
    solution = prospect.solution
    if not (solution and solution.answer):
        return h("p.chances", prospect.deed.text)
    return _odds(solution, harmless=prospect.deed.harmless, repeated=repeated)


@lru_cache(maxsize=32)
def _odds(solution: Solution, *, harmless: bool, repeated: bool) -> Html:
    answer, attempt = solution.outline, solution.attempt
    if not attempt:
        return h("p.chances", answer.headline)
    told: list[Child] = [answer.headline]
    if not answer.own_values_only:
        key = None if repeated else "chance"
        told.insert(0, h("data", percent(attempt.chance), value=attempt.chance, data_key=key))
        told.insert(1, " ")
    if answer.peril and not harmless:
        harm = harm_of(attempt.endings, answer.peril.spared)
        down = min(1, sum(chance for each, chance in harm if "down" in each.fates))
        hurt = min(1, sum(chance for each, chance in harm if each.levels))
        told.append([" · hurts ", h("b", percent(hurt))])
        told.append(down > 0 and [" · drops ", h("b", percent(down))])
    against = f" against {dice(attempt.against.roll.dice)}" if attempt.against else ""
    return h("p.chances", told, " ", h("small", f"{_pool(attempt.pool)}{against}"))


def _which_action(fight: Fight, fighter: Fighter) -> str:
    own, extra = fight.actions_left(fighter)
    if own:
        return f"Action {fighter.used + 1} of {fighter.actions}" if fighter.actions > 1 else ""
    return f"Extra action, {extra} left" if extra else "Out of turn"


def _heading(fight: Fight, turn: Turn) -> Html:
    intent, fighter = turn.intent, fight.fighters[turn.intent.who]
    target = fight.fighters.get(intent.target)
    who = h("h2", h("span", fighter.name), h("small", _which_action(fight, fighter)))
    if intent.deed == ATTACK:
        name = fight.rules.attack_name(fighter, intent.weapon, intent.inputs) or "Weapon"
        what = weapon_button(name)
    else:
        what = h("p.deed", turn.prospect.what if turn.prospect else "")
    aims = fight.rules.aims(intent, fighter)
    whom = h("span", target.name if target else "Target")
    return h(
        "div.who-acts",
        who,
        what,
        aims and [h("span.arrow", "→", aria_label="at", role="img")],
        aims and button(whom, "targets", kind="pick", id="target", title="Change target"),
    )


def defence_buttons(fight: Fight, intent: Intent, most: int) -> list[Html]:
    return [
        button(
            label,
            "defence",
            "" if key == intent.defence else key,
            kind="theirs",
            aria_pressed=str(key == intent.defence).lower(),
            aria_label=f"{fight.fighters[intent.target].name} {label.lower()}",
        )
        for number, (key, label) in enumerate(fight.defences(intent).items())
        if number < most or key == intent.defence
    ]


def _chips(fight: Fight, turn: Turn, options: Sequence[Option]) -> Html:
    intent = turn.intent
    chips: list[Child] = [defence_buttons(fight, intent, DEFENCES_IN_VIEW)]
    if turn.aside:
        chips.append(button("Cancel", "cancel"))
    elif intent.defence and (reactions := fight.rules.reactions(fight.fighters[intent.target])):
        chips += [option_button(each, data_theirs=True) for each in reactions]
    else:
        chips += [option_button(e) for e in options if e.near and e.intent.deed != PASS]
        if fight.rules.powers_of(fight.fighters[intent.who].sheet):
            chips.append(button("Powers", "powers"))
    return h("div.choices", chips)


def _merits(prospect: Prospect) -> Child:
    solution, playing = prospect.solution, {who: f.sheet for who, f in prospect.deed.cast.items()}
    return [merit_notes(solution), story_chips(solution, playing, "merits")] if solution else None


def pool_label(prospect: Prospect, pool: Pool) -> str:
    cast = prospect.deed.cast
    whose = f"{cast[pool.roller].name} · " if pool.role != "other" and pool.roller in cast else ""
    return f"{whose}{pool.name}: the faces of {dice(max(1, pool.roll.dice))}"


def _entry(prospect: Prospect, entry: DiceInHand) -> Html:
    label = pool_label(prospect, entry.so_far.next)
    thrown = " · ".join(f"{e.name}: {tally(e.thrown)}" for e in seen(entry.so_far.throws))
    box = control(FACES.but(label=label), entry.typed, entry.problem)
    return h("div.entry", bool(thrown) and h("p.hint.so-far", thrown), box, id="entry")


def turn_of(
    fight: Fight, turn: Turn, version: str, entry: DiceInHand | None, roll: Child, *, entering: bool
) -> Child:
    """Show a turn. A live table may give a `roll` button, which asks for a defence first."""
    intent, prospect = turn.intent, turn.prospect
    options = fight.rules.options(fight.fighters[intent.who])
    obstacle = prospect.obstacle if prospect else turn.problem
    told: Child = h("p.chances.asks", "Tap a target.")
    if prospect and not obstacle:
        told = [odds(prospect), bool(prospect.warning) and h("p.ruling", prospect.warning)]
    elif obstacle:
        told = alert(obstacle)
    if entry:
        main: list[Child] = [
            _main("Use", "use", version),
            button("Roll the rest", "roll", version, data_once=True),
        ]
    else:
        label = "Do it" if prospect and not prospect.rolls else "Roll"
        stuck = bool(obstacle or not prospect)
        main = [(not stuck and roll) or _main(label, "roll", version, disabled=stuck)]
        main += [option_button(each) for each in options if each.intent.deed == PASS]
    typed = sum(not name.endswith(MERITS) for name in intent.inputs) if intent.deed == ATTACK else 0
    return [
        _heading(fight, turn),
        told,
        _chips(fight, turn, options),
        _merits(prospect) if prospect else None,
        _entry(prospect, entry) if prospect and entry else None,
        h(
            "div.actions",
            main,
            button("Enter dice", "enter", id="enter", aria_pressed=str(entering).lower()),
            button(f"More ({typed})" if typed else "More", "more", id="more"),
        ),
    ]
