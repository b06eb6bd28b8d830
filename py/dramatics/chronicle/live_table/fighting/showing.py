"""What the Storyteller's phone sends of a fight: how it stands, and each of its rolls."""

from dramatics.calculator.combat.fighters import ATTACK, Fighter
from dramatics.calculator.combat.rules import combat_of
from dramatics.chronicle import rolls
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fighting.summary import looks
from dramatics.chronicle.fights import FIGHTS, SavedFight
from dramatics.chronicle.journal.entries import Entry, digest
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.fighting import defences, turns
from dramatics.chronicle.live_table.fighting.seen import Face, Own, SeenFight, Threat
from dramatics.chronicle.live_table.seat import Seat
from dramatics.chronicle.live_table.shown import InParty, is_shared, outcome_of
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.inputs.codec import encode
from dramatics.inputs.records import Record


def handles(journal: Journal, fight: Fight) -> dict[str, str]:
    """What players' phones call each fighter, by her id. A foe's own id can tell what she is."""
    return {
        who: who if is_shared(journal, (CHARACTERS.name, who)) else digest([fight.id, who])
        for who in fight.joined
    }


def _before_a_move(journal: Journal, entry: Entry) -> bool:
    """Say whether it was made at this table, on a phone that the Storyteller has since left."""
    seat = Seat.of(journal)
    return seat is not None and entry.author in seat.earlier


def _played_here(journal: Journal, saved: SavedFight) -> bool:
    """One that is only being set up, or was left off before the table opened, is a secret.

    So is one that nobody of the party has been in.
    """
    if not (saved.moves and saved.moves[-1].get("round")):
        return False
    key = str(saved.moves[-1].get("id"))
    entry = journal.find(key) or journal.find(rolls.key_of(key))
    joined = (who for move in saved.moves for who in move.get("sides", ()))
    here = entry is not None and (entry.author == journal.author or _before_a_move(journal, entry))
    return here and any(is_shared(journal, (CHARACTERS.name, who)) for who in joined)


def is_on_show(journal: Journal, fight_id: str) -> bool:
    saved = FIGHTS.get(journal, fight_id)
    return saved is not None and _played_here(journal, saved)


def _own(fight: Fight, fighter: Fighter, known: dict[str, str]) -> Own:
    usual = fight.ready(fighter)
    marks = [mark._replace(other="") for mark in fighter.marks]
    doers = {tag: known[who] for tag, who in fighter.doers.items()}
    target = known.get(usual.target, "")
    return Own(marks, usual.weapon, target, doers, usual.inputs, fighter.initiative)


def _threat(journal: Journal, fight: Fight, party: set[str]) -> Threat | None:
    attack = defences.declared(journal, fight)
    if not attack or (intent := attack.intent).target not in party:
        return None
    attacker, target = fight.fighters[intent.who], fight.fighters[intent.target]
    weapon = fight.rules.attack(intent, attacker, target).title
    text = f"{attacker.name} attacks {target.name}: {weapon}"
    return Threat(attack.id, target.id, text, defences.possible(fight, intent))


def _said(move: FightMove, party: set[str]) -> str:
    intent = move.intent
    theirs = intent and {intent.who, intent.target or intent.who} <= party
    return move.text if theirs else ""


def _seen(journal: Journal, fight: Fight) -> Record:
    known = handles(journal, fight)
    party = {who for who in fight.fighters if known[who] == who}
    last = fight.moves[-1]
    order = [
        Face(known[who], fighter.name, fighter.side, looks(fight, fighter), who in fight.standing)
        for who, fighter in fight.fighters.items()
    ]
    seen = SeenFight(
        fight.id,
        fight.rules.game_id,
        fight.round,
        turns.version_of(journal, fight),
        order,
        up=known.get(turns.who_is_up(fight), ""),
        party={who: _own(fight, fight.fighters[who], known) for who in sorted(party)},
        said="" if journal.has(rolls.key_of(last.id)) else _said(last, party),
        threat=_threat(journal, fight, party),
        verdict="",
    )
    return {name: value for name, value in encode(seen).items() if name != "id"}


def as_it_ended(saved: SavedFight) -> Record:
    """This is asked for at every change long afterwards, so it reads only the last move."""
    last = saved.moves[-1]
    nobody: Record = {"version": 0, "order": [], "up": "", "party": {}, "said": "", "threat": None}
    return nobody | {"game": saved.game, "round": last["round"], "verdict": last.get("text")}


def for_players(journal: Journal) -> dict[str, Record]:
    """Those under way, and the last one if it has ended."""
    seen = {}
    for place, saved in enumerate(FIGHTS.all(journal)):
        if (place and saved.ended) or not _played_here(journal, saved):
            continue
        if saved.moves[-1].get("ends"):
            seen[saved.id] = as_it_ended(saved)
        elif (fight := keeping.find(journal, saved.id)) and fight.moves and not fight.ended:
            seen[saved.id] = _seen(journal, fight)
    return seen


def told(entry: Entry, roll: LoggedRoll, in_party: InParty) -> LoggedRoll | None:
    """Whoever made it counts as being in it: a foe who crushes someone has no place in the roll."""
    if not ((move := turns.move_in(entry)) and move.intent):
        return None
    actor = move.intent.who
    ours = [in_party(who) for who in (actor, *roll.cast.values())]
    if all(ours) or not any(ours):
        return roll if all(ours) else None
    attacks = move.intent.deed == ATTACK and in_party(actor)
    own = roll.report.throws[:1] if attacks and combat_of(roll.game, {}).attacks_openly else ()
    outcome = outcome_of(roll, in_party)
    return outcome._replace(report=outcome.report._replace(text=move.seen or move.text, throws=own))
