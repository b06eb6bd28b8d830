"""Awarding experience, and buying dots with it. Both are relative, so any can be undone."""

from collections.abc import Iterator

from dramatics.calculator.advancement import NextDot, advancement_of
from dramatics.calculator.character import Character
from dramatics.calculator.stats import other_trait
from dramatics.chronicle import rolls, settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.entries import Change, Entry, digest, mention_of, text_of
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_changes import EXPERIENCE
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count

ONLY_THE_STORYTELLER = "At a live table, only the Storyteller awards experience."


def may_award(journal: Journal) -> bool:
    """Say whether this is anything but a player's phone at a live table."""
    return text_of({"role": "player"})[1:-1] not in journal.seat


def as_allowed(journal: Journal, mine: Character, wanted: Character) -> Character:
    """Keep an update from awarding anything, on a player's phone. It may still spend."""
    if may_award(journal):
        return wanted
    spent = max(mine.experience_spent, wanted.experience_spent)
    earned = mine.experience + mine.experience_spent
    return wanted._replace(experience=earned - spent, experience_spent=spent)


def with_unspent(mine: Character, unspent: int) -> Character:
    """Give her with so many points unspent: more have been earned, or some have been spent."""
    spent = mine.experience_spent + max(0, mine.experience - unspent)
    return mine._replace(experience=unspent, experience_spent=spent)


def _sentence(opening: str, reason: str) -> str:
    text = f"{opening}: {reason}" if reason else opening
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def awarding(journal: Journal, character: Character, points: int, reason: str = "") -> Entry:
    """Draft an award. One below 0 takes points away."""
    if not may_award(journal):
        raise Refusal(ONLY_THE_STORYTELLER)
    opening = f"{character.name} {'gains' if points > 0 else 'loses'} {abs(points)} experience"
    change = CHARACTERS.change(EXPERIENCE, character.id, {"earned": points})
    return journal.draft(change, what=_sentence(opening, reason))


def next_dots(journal: Journal, character: Character) -> dict[str, list[NextDot]]:
    rules = settings.house_rules(journal, character.game)
    return advancement_of(character.game).next_dots(character, rules)


def next_dot(journal: Journal, character: Character, trait: str, rating: int) -> NextDot:
    """Find the dot that was chosen when she had this rating, or refuse if that has changed."""
    for group in next_dots(journal, character).values():
        for dot in group:
            if (dot.trait.name, dot.rating) == (trait, rating):
                return dot
    raise Refusal(f"{character.name}’s sheet has changed, so nothing more was bought.")


def check_price(character: Character, price: int) -> None:
    if price > max(0, character.experience):
        unspent = count(max(0, character.experience), "point")
        raise Refusal(f"{character.name} has {unspent} to spend, and this costs {price}.")


def _new_line(character: Character, dot: NextDot) -> list[Change]:
    """List the changes that put a trait that she lacks on her sheet, at 0."""
    learning = advancement_of(character.game).with_new_traits(character)
    return [
        change
        for change in changes_between(character, learning)
        if other_trait(change.data["key"]).name == dot.trait.name
    ]


def buy(
    journal: Journal, character: Character, dot: NextDot, price: int, reason: str = ""
) -> Entry:
    check_price(character, price)
    opening = f"{character.name} buys {dot.label} for {count(price, 'point')}"
    if price != dot.price:
        opening += (
            " (a price of the table’s own)" if dot.price is None else f" (usually {dot.price})"
        )
    # Two phones that buy the same dot of the same sheet, unknown to each other, buy it once.
    _, key = rolls.turns_at(journal, f"bought {digest([dot.trait.name, character.record()])}")
    # The line is an entry of its own, so that a second dot outlasts the undoing of the first.
    line = _new_line(character, dot)
    entries = [journal.draft(*line)] if line else []
    purchase = journal.draft(
        CHARACTERS.change("move", character.id, {dot.trait.name: 1}),
        CHARACTERS.change(EXPERIENCE, character.id, {"spent": price}),
        what=_sentence(opening, reason),
        key=key,
    )
    journal.write(*entries, purchase)
    return purchase


def ledger(journal: Journal, character: Character) -> Iterator[Entry]:
    """Give what has changed her experience, the newest first."""
    words = mention_of((CHARACTERS.name, character.id)), f'"do":"{EXPERIENCE}"'
    return (entry for entry in journal.newest(*words) if entry.what)


def was_just_awarded(journal: Journal, character: Character) -> bool:
    """Say whether she has had points to spend since she last rolled."""
    last = next(ledger(journal, character), None) if character.experience > 0 else None
    if not last:
        return False
    last_roll = next(rolls.naming(journal, character.id), None)
    return not last_roll or last_roll.clock < last.clock
