"""What is being chosen on the screen. It belongs to one turn, and never passes to the next."""

from contextlib import suppress

from dramatics.calculator.combat.fighters import ACTED, EXTRA_USED, WAITED, Intent
from dramatics.chronicle.fighting.state import Fight
from dramatics.inputs.codec import decode, encode
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.screens.memory import Memory


def _turn(fight: Fight, who: str) -> str:
    """It changes when the one who is up acts, or the one who is choosing does."""
    people = filter(None, (fight.up, fight.fighters.get(who)))
    done = [(each.id, *map(each.has, (ACTED, WAITED, EXTRA_USED))) for each in people]
    return f"{fight.round} {done}"


class Choosing(Memory):
    def __init__(self) -> None:
        self.turn = ""
        self.choice: Record = {}
        self.aside: Record = {}  # a roll that comes first, such as healing
        self.entering = False  # the table is throwing real dice, so this outlasts the turn
        self.rolled = ""  # those thrown so far
        self.rolled_at = ""  # the fight’s version then: they are for no other

    def intent(self, fight: Fight) -> Intent | None:
        """What the Roll button would do."""
        with suppress(Refusal):
            main = decode(Intent, self.choice) if self.choice else None
            chosen = decode(Intent, self.aside) if self.aside else main
            if chosen and self.turn == _turn(fight, (main or chosen).who):
                return _still_possible(fight, chosen)
        self.forget()
        return fight.defended(fight.ready(fight.up)) if fight.up and not fight.winner else None

    def choose(self, fight: Fight, intent: Intent) -> None:
        if self.aside and self.aside.get("deed") == intent.deed:
            self.aside, self.rolled = encode(intent), ""
            return
        self.forget()
        self.turn, self.choice = _turn(fight, intent.who), encode(intent)

    def put_first(self, fight: Fight, intent: Intent) -> None:
        self.turn = _turn(fight, self.choice.get("who", intent.who))
        self.aside, self.rolled = encode(intent), ""

    def done(self) -> None:
        """With the roll in front."""
        if not self.aside:
            self.forget()
        self.aside, self.rolled = {}, ""

    def forget(self) -> None:
        self.turn, self.choice, self.aside, self.rolled = "", {}, {}, ""


def _still_possible(fight: Fight, intent: Intent) -> Intent:
    if intent.who not in fight.fighters or fight.ended:
        raise Refusal("Whoever was choosing has gone.")
    if intent.target not in fight.fighters:
        return intent._replace(target="", defence="")
    return intent if intent.defence in fight.defences(intent) else intent._replace(defence="")
