"""One of a player's characters in a fight: what her phone offers, and sends."""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property

from dramatics.attempts.pool import Pool
from dramatics.calculator.combat.fighters import ATTACK, Intent
from dramatics.calculator.combat.rules import Option
from dramatics.calculator.solution import Solution
from dramatics.chronicle.fighting.prospect import Prospect
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.live_table import choices
from dramatics.chronicle.live_table.fighting import turns
from dramatics.chronicle.live_table.fighting.seen import SeenFight, Threat
from dramatics.inputs.codec import encode
from dramatics.inputs.kinds import OPP
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal
from dramatics.screens.live_table.outbox import Outbox, Posted


class Playing:
    def __init__(self, outbox: Outbox, fight: SeenFight, known: Fight, who: str) -> None:
        self.outbox, self.fight, self.known = outbox, fight, known
        self.own, self.her, self.rules = fight.party[who], known.fighters[who], known.rules
        self.about = f"{fight.id} {who}"

    @classmethod
    def everyone(cls, outbox: Outbox, fight: SeenFight) -> list[Playing]:
        """Hers who are in it. Whoever is needed comes first."""
        known, ids = fight.as_a_fight(outbox.table.journal), (e.id for e in outbox.table.characters)
        hers = [cls(outbox, fight, known, who) for who in ids if who in fight.party]
        return sorted(hers, key=lambda each: (not each.threat, not each.is_up))

    @property
    def is_up(self) -> bool:
        return self.fight.up == self.her.id

    @property
    def threat(self) -> Threat | None:
        threat = self.fight.threat
        return threat if threat and threat.on == self.her.id else None

    @cached_property
    def sent(self) -> Posted | None:
        """A refusal is old news by the next round."""
        sent = self.outbox.last(self.about)
        return sent if sent and (sent.waiting or sent.data["round"] == self.fight.round) else None

    @property
    def waiting(self) -> bool:
        return bool(self.sent and self.sent.waiting)

    def _at_any_time(self, intent: Intent) -> bool:
        with suppress(Refusal):  # as one that needs a target does
            deed = self.rules.deed(intent, self.her, None)
            return not turns.takes_her_turn(self.rules, self.her, deed)
        return False

    def options(self) -> list[Option]:
        every = self.rules.options(self.her)
        return [each for each in every if self.is_up or self._at_any_time(each.intent)]

    def _against_a_blank(self, intent: Intent, *, defending: bool = False) -> Solution | None:
        """Work out a roll against a blank sheet, since her phone has nothing of a foe's."""
        her, foes = (
            self.her.id,
            [face.id for face in self.fight.order if face.id not in self.fight.party],
        )
        other = intent.target or next(iter(foes), "")
        who, target = (other, her) if defending else (her, other)
        with suppress(Refusal):
            aimed = intent._replace(who=who, target=target)
            return Prospect(self.outbox.table.journal, self.known, aimed).solution
        return None

    def pool(self, intent: Intent) -> Pool | None:
        kept = self.own.kept if intent.weapon == self.own.weapon else {}
        attack, chosen = self.rules.game.calculator(ATTACK), list(self.outbox.chosen[self.about])
        inputs = {**kept, **choices.read_choices(attack, chosen, self.her.sheet)}
        solution = self._against_a_blank(intent._replace(inputs=inputs))
        return solution.attempt.pool if solution and solution.attempt else None

    def _merits(self, intent: Intent | None) -> dict[str, str]:
        """Offer those that the story may give to this, or else to any defence that she has."""
        if not any(merit.when for merit in self.her.sheet.her_merits()):
            return {}
        ways = self.threat.defences if self.threat else ()
        rolls = [intent] if intent else [Intent("", ATTACK, defence=way) for way in ways]
        place, kinds = SELF if intent else OTHER_SIDE, set[str]()
        for roll in rolls:
            solution = self._against_a_blank(roll, defending=not intent)
            kinds.update(
                solution.merits[place].kinds if solution and place in solution.merits else ()
            )
        return choices.merits_offered(self.her.sheet, kinds)

    def choices(self, intent: Intent | None) -> dict[str, str]:
        """List what she may choose about this, or with no `intent` about a defence."""
        calculator, ask = self.rules.game.calculator(ATTACK), self.rules.asked(ATTACK, self.her)
        with suppress(Refusal):
            calculator.rule(ask)
        offered = choices.offered(calculator, ask).items()
        switches = {
            name: label for name, label in offered if intent or OPP + name in calculator.inputs
        }
        return switches | self._merits(intent)

    def _send(self, type_: str, data: Record) -> None:
        fight = self.fight
        seen = {"fight": fight.id, "who": self.her.id, "round": fight.round}
        self.outbox.send(type_, self.about, seen | data)

    def act(self, intent: Intent, version: int) -> None:
        """`version` is that of the page that she tapped."""
        self._send(turns.ACT, {"intent": encode(intent), "version": version})
        if intent.aimed:
            self.outbox.chosen.pop(self.about, None)

    def defend(self, threat: str, defence: str) -> None:
        self._send(turns.DEFEND, {"threat": threat, "defence": defence})
        self.outbox.chosen.pop(self.about, None)
