"""The form for asking, where each player gets a link."""

import re
from collections.abc import Sequence

from dramatics.chronicle.asking import kept, steps
from dramatics.chronicle.asking.terms import HIDINGS, Hiding
from dramatics.chronicle.foes_merits import veiled
from dramatics.chronicle.readiness import Obstacle
from dramatics.inputs.common import NAME, POOL
from dramatics.inputs.kinds import Text
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.refusal import Refusal
from dramatics.screens.asking.form import TRAITS, AskForm
from dramatics.screens.asking.step import send_request
from dramatics.screens.asking.views import parts
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Html
from dramatics.solve import Solution

MOST_PLAYERS = 20
NAMES = Text("names", "Anyone else", 2000).but(hint="Their names, with commas between them.")


class AskByLink(AskForm):
    @property
    def hidings(self) -> list[Hiding]:
        two_sided = self.draft.calculator.has_opponent
        return [hiding for hiding in HIDINGS if two_sided or hiding != "opponent"]

    @property
    def hiding(self) -> Hiding:
        return next((key for key in self.hidings if key == self.memory.hiding), "difficulty")

    def change(self, name: str, value: str) -> None:
        if name == NAMES.name:
            self.memory.names = value
        else:
            super().change(name, value)

    def _players(self) -> list[tuple[str, str]]:
        """Each one's name, and her sheet's id if she was tapped. A name typed again counts once."""
        people = self.people
        players = [(member.name, member.id) for member in self.party if member.id in people]
        for typed in re.split("[,;，、]", NAMES.read(self.memory.names)):
            name = NAME.read(typed)
            if name and name.casefold() not in {known.casefold() for known, _ in players}:
                players.append((name, ""))
        if len(players) > MOST_PLAYERS:
            raise Refusal(f"At most {MOST_PLAYERS} players can be asked at once.")
        return players

    def _storytellers_side(self) -> Solution:
        """Fill in what is the same for everyone, or refuse."""
        prepared = self.draft.prepare(self.app.journal)
        steps.check_storytellers(prepared.solution)
        obstacle = prepared.obstacle()
        if isinstance(obstacle, Obstacle):  # any other may be for want of a player's dots
            raise obstacle
        return prepared.solution

    def explain(self, _: Sequence[Solution]) -> str:
        solution = self._storytellers_side()
        told = ["Each gets a link of her own." if self._players() else "One link, for one player."]
        if {POOL.name, TRAITS} <= solution.ask.used.keys():
            told.append("No traits are named, so she types in her pool.")
        if self.hiding != "nothing":
            hidden = parts.hidden_things(solution.calculator, self.hiding)
            told.append(f"The first result that you send reveals {hidden}.")
        return " ".join(told)

    def do_ask(self, _: str) -> None:
        self.everyones_roll()  # a sheet may have changed since the form was drawn
        solution, journal = self._storytellers_side(), self.app.journal
        link = veiled(solution)  # a result reveals every input
        other_side = {who: key for who, key in self.memory.others.items() if who == OTHER_SIDE}
        requests = [
            kept.KeptRequest(
                steps.seal(link, self.hiding, self.app.host.secret(), name),
                other_side | ({SELF: key} if key else {}),
            )
            for name, key in self._players() or [("", "")]
        ]
        kept.ask(journal, requests)
        self.app.go(requests[0].sealed.request.link())
        if len(requests) == 1:
            send_request(self.app, requests[0].sealed.request)

    def view(self) -> Html:
        draft, hiding = self.draft, self.hiding
        link = veiled(draft.prepare(self.app.journal).solution)
        solution = Solution(draft.calculator, link.pairs, self.app.units)
        names = NAMES if self.party else NAMES.but(label="Who")
        facts = [
            parts.titled("Players see", parts.shown_facts(solution, hiding), "shown"),
            parts.titled("Hidden until a result", parts.hidden_facts(solution, hiding), "hidden"),
        ]
        return self.form(control(names, self.memory.names), {}, bool(self.memory.path) and facts)
