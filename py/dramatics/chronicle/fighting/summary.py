"""How a fight went, for the players. It tells what they saw, and nothing of a foe's sheet."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dramatics.calculator.combat.fighters import ATTACK, FOES, PARTY, Fighter
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.words import count, listed


class Summary(NamedTuple):
    verdict: str
    lines: Sequence[tuple[str, str]]  # a name, and what became of her

    def text(self, title: str) -> str:
        return "\n".join([f"{title}: {self.verdict}", *(f"{a}: {b}" for a, b in self.lines)])


def looks(fight: Fight, fighter: Fighter) -> str:
    """How hurt she looks, to follow her name. It gives away no figure."""
    if why := fight.rules.out(fighter):
        return why
    wounds, left = sum(fighter.sheet.wounds), fighter.sheet.left("health")
    return "is badly hurt" if wounds > left else "is hurt" if wounds else "is unhurt"


def verdict(fight: Fight) -> str:
    if fight.round and fight.fighters and not fight.standing:
        return "Nobody is left standing"
    if fight.winner != FOES:
        return "The party wins" if fight.winner else "The fight is broken off"
    if not any(each.side == PARTY for each in fight.fled.values()):
        return "The party is beaten"
    return "The rest of the party flees" if fight.side(PARTY) else "The party flees"


def summary(fight: Fight) -> Summary:
    attacks, dealt, taken = Counter[str](), Counter[str](), Counter[str]()
    for move in fight.moves:
        taken.update(move.harm)
        if (intent := move.intent) and move.round and not move.sides:
            attacks[intent.who] += intent.deed == ATTACK
            dealt[intent.who] += sum(n for who, n in move.harm.items() if who != intent.who)
    everyone = [*fight.fighters.values(), *fight.fled.values()]
    lines = []
    for each in sorted(everyone, key=lambda each: (each.side != PARTY, each.name.casefold())):
        fate = "fled" if each.id in fight.fled else looks(fight, each).removeprefix("is ")
        text = f"{fate[0].upper()}{fate[1:]}."
        if each.side == PARTY:
            deeds = [f"dealt {count(dealt[each.id], 'level')}", f"took {taken[each.id]}"]
            text += f" {count(attacks[each.id], 'attack')}: {listed(deeds)}."
        lines.append((each.name, text))
    return Summary(f"{verdict(fight)} after {count(fight.round, 'round')}.", lines)
