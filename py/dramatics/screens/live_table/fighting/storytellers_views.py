"""What a live table adds to the Storyteller's fight screen."""

import json

from dramatics.calculator.combat.fighters import ATTACK, FOES, Intent
from dramatics.chronicle import rolls
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.live_table.fighting import defences, showing, turns
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.inputs.codec import encode
from dramatics.screens.widgets.html import Child, h
from dramatics.screens.widgets.parts import button, row

NOT_YET_SHOWN = "Players see this fight from its next move."
ASKS = "An attack on a player asks her to defend"


def _has_a_say(fight: Fight, intent: Intent) -> bool:
    rules, target = fight.rules, fight.fighters[intent.target]
    able = {intent.who, target.id} <= fight.standing
    if not (able and rules.can_use(fight.fighters[intent.who], intent.weapon)):
        return False
    could = rules.defences(target, intent.weapon) and rules.reactions(target)
    return bool(could or defences.possible(fight, intent))


def in_the_dock(
    table: StorytellersTable, fight: Fight, intent: Intent | None, *, real_dice: bool
) -> tuple[Child, Child]:
    """Give the line about the players' phones, and a Roll button that asks one of them first."""
    journal, has_a_phone = table.journal, table.seating.player_of
    attack = defences.declared(journal, fight)
    # If she aims the same fighter at someone else, that is another attack.
    aimed = intent.target if attack and intent and intent.who == attack.intent.who else ""
    if attack and aimed in ("", attack.intent.target):
        name = fight.fighters[attack.intent.target].name
        waiting = h("p", f"Waiting for {name} to defend. Or choose, and roll.", role="status")
        return h("div.phones", waiting, button("Stop waiting", "stop_waiting", fight.id)), None
    if not intent or not showing.is_on_show(journal, fight.id):
        return None, None
    if intent.deed == ATTACK and has_a_phone(intent.target) and _has_a_say(fight, intent):
        name, version = fight.fighters[intent.target].name, turns.version_of(journal, fight)
        choice = json.dumps({"fight": fight.id, "intent": encode(intent), "version": version})
        if intent.defence or real_dice or table.in_secret or not defences.asks_players(journal):
            ask = button(f"Ask {name} to defend", "ask_defence", choice, data_once=True)
            return h("div.phones", ask), None
        roll = button("Roll", "ask_defence", choice, kind="primary", id="roll", data_once=True)
        return h("div.phones", h("p", f"Roll first asks {name} to defend.")), roll
    if has_a_phone(intent.who) and intent.who == turns.who_is_up(fight):
        name = fight.fighters[intent.who].name
        return h("div.phones", h("p", f"{name}’s player can act by phone, or you can here.")), None
    return None, None


def under_the_order(table: StorytellersTable, fight: Fight) -> Child:
    journal = table.journal
    guarded = defences.guarded(journal, fight.id)
    guards = [
        button(e.name, "guard", f"{fight.id} {e.id}", aria_pressed=str(e.id in guarded).lower())
        for e in fight.side(FOES)
        if e.id in fight.standing
    ]
    rolled = (journal.find(rolls.key_of(move.id)) for move in fight.moves[::-1] if move.title)
    last = next(filter(None, rolled), None)
    asks = defences.asks_players(journal)
    asking = button(ASKS, "ask_players", int(not asks), aria_pressed=str(asks).lower())
    title = "Who defends when a player attacks by phone"
    return [
        fight.round > 0
        and not showing.is_on_show(journal, fight.id)
        and h("p.note", NOT_YET_SHOWN),
        last
        and table.has_unseen_dice(last)
        and row(button("Show players the last dice", "show_to_table", last.id, data_once=True)),
        bool(guards)
        and [h("h2.minor", title), h("div.chips", guards, role="group", aria_label=title)],
        h("div.chips.asking", asking),
    ]
