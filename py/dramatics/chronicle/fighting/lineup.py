"""Setting a fight up, and who joins, flees, changes sides or is kept."""

import re
from collections.abc import Sequence

from dramatics.calculator.character import Character
from dramatics.calculator.combat.arms import IN_HAND
from dramatics.calculator.combat.fighters import FOES, PARTY, Fighter, Intent
from dramatics.chronicle import characters
from dramatics.chronicle.characters import CHARACTERS, FIGHT
from dramatics.chronicle.fighting import keeping, rounds
from dramatics.chronicle.fighting.moves import FLED, REMOVED, FightMove
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.fights import FIGHTS
from dramatics.chronicle.journal.entries import Change
from dramatics.chronicle.journal.journal import Journal
from dramatics.dice.roll import D10
from dramatics.inputs.common import NAME
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import listed

SIDE_NAMES = {PARTY: "the party", FOES: "the foes"}


def create(journal: Journal, game_id: str, party: Sequence[Character] | None = None) -> Fight:
    """With whoever of the party is here tonight, unless others are named."""
    taken = {each.name for each in FIGHTS.all(journal)}
    name = next(n for n in (f"Fight {i}" for i in range(1, len(taken) + 2)) if n not in taken)
    key = journal.host.new_id()
    journal.change(FIGHTS.put(key, {"name": name, "game": game_id}))
    fight = _again(journal, key)
    if ours := characters.party(journal, game_id) if party is None else party:
        join(journal, fight, ours, PARTY)
    return _again(journal, key)


def _again(journal: Journal, key: str) -> Fight:
    fight = keeping.find(journal, key)
    assert fight
    return fight


def rename(journal: Journal, fight: Fight, name: str) -> None:
    if name := NAME.read(name):
        journal.change(FIGHTS.set(fight.id, name=name))


def room(fight: Fight, side: str) -> int:
    return LARGEST_PARTY - len(fight.side(side))


def check_room(fight: Fight, side: str, more: int) -> None:
    if more > (left := room(fight, side)):
        raise Refusal(f"A side is at most {LARGEST_PARTY}, so there is room for {left} more.")


def copies(journal: Journal, fight: Fight, sheet: Character, number: int) -> list[Character]:
    """Make fresh ones, numbered on from anyone in the roster or ever in this fight."""
    stem = re.sub(r" \d+$", "", sheet.name)[: NAME.longest - 4]
    records = journal.records(CHARACTERS.name)
    ids = (*fight.joined, *characters.roster_ids(journal, sheet.game))
    names = (str(records.get(who, {}).get("name")) for who in ids)
    found = (re.fullmatch(rf"{re.escape(stem)} (\d{{1,2}})", name, re.IGNORECASE) for name in names)
    last = max((int(match[1]) for match in found if match), default=0)
    return [
        sheet.fresh()._replace(id=journal.host.new_id(), name=f"{stem} {last + n}")
        for n in range(1, number + 1)
    ]


def join(
    journal: Journal,
    fight: Fight,
    sheets: Sequence[Character],
    side: str,
    d10: D10 | None = None,
    *,
    weapon: str = "",
    usual: Intent | None = None,
) -> FightMove:
    """Whoever has no stored sheet belongs to this fight. Once it has begun, each rolls `d10`."""
    check_room(fight, side, len(sheets))
    changes: list[Change] = []
    for sheet in sheets:
        if sheet.id in fight.fighters:
            raise Refusal(f"{sheet.name} is in the fight already.")
        if not CHARACTERS.record(journal, sheet.id):
            changes.append(CHARACTERS.put(sheet.id, sheet.record() | {FIGHT: fight.id}))
        if weapon:
            changes.append(CHARACTERS.change("edit", sheet.id, {IN_HAND: weapon}))
    joins = "joins" if len(sheets) == 1 else "join"
    text = f"{listed([each.name for each in sheets])} {joins} {SIDE_NAMES[side]}."
    able = [Fighter(each, side) for each in sheets if not each.down]
    move = keeping.new_move(journal, fight, text)._replace(
        sides={each.id: side for each in sheets},
        intent=usual,
        ranks=rounds.ranked(fight.rules, able, d10) if fight.round and d10 else {},
    )
    return keeping.make(journal, fight, move, *changes)


def place(journal: Journal, fight: Fight, fighter: Fighter, side: str) -> FightMove:
    """On a side, or out of the fight."""
    if side in SIDE_NAMES:
        check_room(fight, side, 1)
    said = {FLED: "flees", REMOVED: "is taken out of the fight"}.get(side)
    text = f"{fighter.name} {said or f'joins {SIDE_NAMES[side]}'}."
    move = keeping.new_move(journal, fight, text)
    return keeping.make(journal, fight, move._replace(sides={fighter.id: side}))


def for_tonight(journal: Journal, fight: Fight) -> dict[str, str]:
    """Who should leave because she is away, and who is here and has never been in it."""
    here = characters.party_ids(journal, fight.rules.game_id)
    away = (each.id for each in fight.side(PARTY) if characters.is_away(journal, each.id))
    sides = dict.fromkeys(away, REMOVED)
    new = [who for who in here if who not in fight.joined]
    return sides | dict.fromkeys(new[: room(fight, PARTY) + len(sides)], PARTY)


def not_tonights(journal: Journal, fight: Fight) -> str:
    """How its party differs from tonight's. Empty if it does not."""
    sides, told = for_tonight(journal, fight), []
    for side, how in ((REMOVED, "away tonight"), (PARTY, "here, but not in this fight")):
        sheets = (characters.find(journal, who) for who in sides if sides[who] == side)
        if names := [each.name for each in sheets if each]:
            told.append(f"{listed(names)} {'is' if len(names) == 1 else 'are'} {how}.")
    return " ".join(told)


def take_tonights(journal: Journal, fight: Fight) -> None:
    if sides := for_tonight(journal, fight):
        move = keeping.new_move(journal, fight, "The party is those who are here tonight.")
        keeping.make(journal, fight, move._replace(sides=sides))


def belongs(journal: Journal, fighter: Fighter) -> bool:
    """To the fight, and so goes when it ends."""
    return FIGHT in (CHARACTERS.record(journal, fighter.id) or {})


def keep(journal: Journal, fighter: Fighter) -> None:
    if belongs(journal, fighter):
        kept = CHARACTERS.set(fighter.id, **{FIGHT: None})
        journal.change(kept, what=f"{fighter.name} joins the roster.")
