"""The Storyteller's phone carries out what a player has chosen in a fight."""

from typing import NamedTuple

from dramatics.calculator.combat.fighters import ATTACK, Fighter, Intent
from dramatics.calculator.combat.rules import POWER, theirs
from dramatics.chronicle.fighting import acting, keeping
from dramatics.chronicle.fighting.prospect import Outcome, Prospect
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table import choices
from dramatics.chronicle.live_table.fighting import defences, showing, turns
from dramatics.chronicle.live_table.messages import NOT_AS_THINGS_STAND, Message, played_by, told_to
from dramatics.inputs.codec import decode, stored
from dramatics.inputs.refusal import Refusal

MOVED_ON = "The fight had moved on, so nothing was done."
HERS_TO_ALLOW = "Only the Storyteller can allow that."


@stored
class _Moment(NamedTuple):
    """How the fight stood on her phone when she chose."""

    version: turns.Version
    round: int


def _fight(journal: Journal, message: Message) -> tuple[Fight, Fighter]:
    who, key = played_by(message), decode(str, message.data.get("fight"))
    fight = keeping.find(journal, key) if showing.is_on_show(journal, key) else None
    if not fight or fight.ended or who not in fight.fighters:
        raise Refusal(MOVED_ON)
    return fight, fight.fighters[who]


def _chosen(fight: Fight, her: Fighter, message: Message) -> dict[str, str]:
    attack = fight.rules.game.calculator(ATTACK)
    return choices.read_choices(attack, message.data.get("choices"), her.sheet)


def _attack(journal: Journal, fight: Fight, her: Fighter, wanted: Intent) -> Intent:
    """The range and the cover are as the Storyteller last had them, and so is the defence."""
    target, usual = fight.fighters.get(wanted.target), fight.ready(her)
    if (
        not target
        or target.side == her.side
        or wanted.weapon not in turns.weapons_of(fight.rules, her)
    ):
        raise Refusal(HERS_TO_ALLOW)
    kept = usual.inputs if wanted.weapon == usual.weapon else {}
    intent = Intent(her.id, ATTACK, target.id, wanted.weapon, inputs=kept)
    guards = target.id in defences.guarded(journal, fight.id)
    return intent._replace(
        defence=next(iter(defences.possible(fight, intent)), "") if guards else ""
    )


def _intent(journal: Journal, fight: Fight, her: Fighter, message: Message) -> Intent:
    """Made afresh from what is hers to choose."""
    wanted, rules = decode(Intent, message.data.get("intent")), fight.rules
    ids = {handle: who for who, handle in showing.handles(journal, fight).items()}
    if wanted.target and ids.get(wanted.target) not in fight.fighters:
        raise Refusal(MOVED_ON)
    wanted = wanted._replace(target=ids.get(wanted.target, ""))
    if wanted.deed == ATTACK:
        intent = _attack(journal, fight, her, wanted)
    elif wanted.deed.startswith(POWER) and wanted.target != her.id:
        intent = Intent(her.id, wanted.deed, wanted.target)
    elif wanted in [each.intent for each in (*rules.options(her), *rules.reactions(her))]:
        return wanted
    else:
        raise Refusal(f"{her.name} cannot do that just now.")
    return intent._replace(inputs={**intent.inputs, **_chosen(fight, her, message)})


def _thrown(journal: Journal, prospect: Prospect, her: Fighter) -> list[Entry]:
    try:
        outcome = prospect.throw(d10=journal.host.d10)
        assert isinstance(outcome, Outcome)
        return acting.entries_for(journal, prospect, outcome)[1]
    except Refusal as refusal:
        raise told_to(her.id, refusal) from None


def acted(journal: Journal, message: Message) -> list[Entry]:
    fight, her = _fight(journal, message)
    seen = decode(_Moment, message.data)
    if turns.moved_on(journal, fight, her.id, seen.version, seen.round):
        raise Refusal(MOVED_ON)
    prospect = Prospect(journal, fight, _intent(journal, fight, her, message))
    if turns.takes_her_turn(fight.rules, her, prospect.deed) and turns.who_is_up(fight) != her.id:
        raise Refusal(f"It is not {her.name}’s turn.")
    if prospect.warning:
        raise Refusal(f"{prospect.warning} {HERS_TO_ALLOW}")
    return _thrown(journal, prospect, her)


def defended(journal: Journal, message: Message) -> list[Entry]:
    fight, her = _fight(journal, message)
    attack, defence = defences.declared(journal, fight), decode(str, message.data.get("defence"))
    if not attack or (attack.id, attack.intent.target) != (message.data.get("threat"), her.id):
        raise Refusal(MOVED_ON)
    if defence and defence not in defences.possible(fight, attack.intent):
        raise Refusal(f"{her.name} cannot defend in that way just now.")
    inputs = {**attack.intent.inputs, **(theirs(_chosen(fight, her, message)) if defence else {})}
    try:
        prospect = Prospect(journal, fight, attack.intent._replace(defence=defence, inputs=inputs))
    except Refusal:
        raise Refusal(NOT_AS_THINGS_STAND) from None
    return _thrown(journal, prospect, her)
