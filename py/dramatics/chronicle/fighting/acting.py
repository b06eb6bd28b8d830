"""Carrying out what someone has chosen. None of this needs a screen."""

from dramatics.calculator.character import Wounds
from dramatics.calculator.combat.arms import IN_HAND
from dramatics.calculator.combat.fighters import ATTACK, Intent
from dramatics.chronicle import consequences, secrets
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.fighting import keeping
from dramatics.chronicle.fighting.moves import FightMove
from dramatics.chronicle.fighting.prospect import Outcome, Prospect
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.rolling import commit
from dramatics.dice.roll import D10
from dramatics.inputs.refusal import Refusal


def carry_out(journal: Journal, fight_id: str, intent: Intent, d10: D10) -> FightMove:
    """Throw the dice, and put it all in the journal. A limit that only warns does not stop it."""
    if not (fight := keeping.find(journal, fight_id)):
        raise Refusal("That fight has been deleted.")
    prospect = Prospect(journal, fight, intent)
    outcome = prospect.throw(d10=d10)
    assert isinstance(outcome, Outcome)
    return record(journal, prospect, outcome)


def record(journal: Journal, prospect: Prospect, outcome: Outcome) -> FightMove:
    move, entries = entries_for(journal, prospect, outcome)
    journal.write(*entries)
    return move


def entries_for(
    journal: Journal, prospect: Prospect, outcome: Outcome
) -> tuple[FightMove, list[Entry]]:
    fight, cast, report = prospect.fight, prospect.cast, outcome.report
    wounds = (each for each in report.effects if each.type in Wounds._fields)
    move = keeping.new_move(journal, fight, report.text)._replace(
        marks=outcome.marks,
        intent=prospect.intent,
        harm={cast[each.who]: each.amount for each in wounds if each.who in cast},
    )
    if not outcome.link:
        consequences.check_cost(journal, cast, report.cost)
        done = [*report.cost, *report.effects]
        changes = [
            change
            for place, who in cast.items()
            for change in secrets.changes_for(
                journal, report, cast, who, [effect for effect in done if effect.who == place]
            )
        ]
        move = move._replace(title="" if prospect.at_once else prospect.title)
        return move, [keeping.making(journal, fight, move, *changes)]
    move = move._replace(
        title=prospect.title, seen="" if outcome.seen == move.text else outcome.seen
    )
    assert prospect.prepared
    roll = prospect.prepared.as_roll(move.id, report, move.title)
    roll = roll._replace(cast=cast, link=outcome.link, by_hand=None)
    changes = [keeping.adding(fight, move), *_drawing(prospect)]
    return move, commit(journal, roll, *changes, applied=True, of=fight.id)


def _drawing(prospect: Prospect) -> list[Change]:
    """What she attacks with is in her hand from then on."""
    arms, sheet, intent = prospect.fight.rules.arms, prospect.fighter.sheet, prospect.intent
    if intent.deed == ATTACK and intent.weapon in arms.names.keys() - {arms.in_hand(sheet)}:
        return [CHARACTERS.change("edit", sheet.id, {IN_HAND: intent.weapon})]
    return []
