"""The search box: feats and powers by name, dice commands, and notes."""

from contextlib import suppress
from typing import NamedTuple

from dramatics.chronicle import notes, quick_roll
from dramatics.chronicle.quick_roll import QuickRoll
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import count
from dramatics.screens.app import App
from dramatics.screens.home.matches import Match, matches, of_a_discipline
from dramatics.screens.home.quick_roll import preview
from dramatics.screens.notes import views as note_views
from dramatics.screens.widgets.html import Child, h
from dramatics.screens.widgets.parts import cards, section

NOTHING = "No feat goes by that name. Try another word, or make a system of your own."
MOST_NOTES = 12


class Offer(NamedTuple):
    """What a query could mean. Enter takes whichever is shown first."""

    roll: QuickRoll | None
    feats: list[Match]
    roll_first: bool


class Finding:
    def __init__(self, app: App) -> None:
        self.app = app
        self.query = self.said = self.game = ""
        self.found: Child = None
        self.notes: list[notes.Note] = []

    def search(self, query: str, game: str) -> None:
        self.query, self.game = query[: quick_roll.LONGEST], game
        self.found, self.said = self._search() if self.query.strip() else (None, "")
        self.notes = notes.search(self.app.journal, self.query)
        if self.notes:
            listing = note_views.listing(
                self.app.journal, self.notes[:MOST_NOTES], self.app.root, query
            )
            if self.said == NOTHING:
                self.found, self.said = None, ""
            self.found = [self.found, section("Notes", listing)]
            self.said = f"{self.said} {count(len(self.notes), 'note')} found.".strip()

    def _offer(self) -> Offer:
        journal = self.app.journal
        if not (command := quick_roll.read(self.query, journal, self.game)):
            return Offer(None, matches(journal, self.query, self.game), roll_first=False)
        family = of_a_discipline(journal, command)
        feats = family or (matches(journal, self.query, self.game) if command.only_a_word else [])
        if not feats:
            return Offer(quick_roll.set_up(command, journal), [], roll_first=True)
        roll = None
        if not (family and command.only_a_word):  # its bare dots are no roll of the game's
            with suppress(Refusal):  # as a search it still has an answer
                roll = quick_roll.set_up(command, journal)
        named = squeezed(feats[0].title) == squeezed(self.query)
        return Offer(roll, feats, not (named or family or command.power))

    def _search(self) -> tuple[Child, str]:
        """What the query finds, and that in a few words."""
        try:
            roll, feats, roll_first = self._offer()
        except quick_roll.Unclear as unclear:
            return self._ask(unclear)
        except Refusal as refusal:
            return h("p.note", refusal.shown), refusal.shown
        found: list[tuple[Child, str]] = []
        if feats:
            said = f"{len(feats)} found. First: {feats[0].title}."
            found.append((cards(each.card(self.app.root) for each in feats), said))
        if roll:
            shown = preview(roll.solution)
            stories = [
                preview(other.solution).choice(label, "quick_roll", label)
                for label, other in self._stories(roll).items()
            ]
            card = [shown.card("quick_roll"), bool(stories) and cards(stories)]
            found.insert(0 if roll_first else 1, (card, str(shown)))
        if found:
            return [part for part, _ in found], " ".join(said for _, said in found)
        return h("p.note", NOTHING), NOTHING

    def _stories(self, roll: QuickRoll) -> dict[str, QuickRoll]:
        if not any(sheet.merits or sheet.clan for sheet in roll.prepared.cast.playing.values()):
            return {}
        command = quick_roll.read(self.query, self.app.journal, self.game)
        return quick_roll.with_a_story(command, roll, self.app.journal) if command else {}

    def _choices(self, unclear: quick_roll.Unclear) -> dict[str, QuickRoll]:
        """By label, each command that can be rolled."""
        journal, choices = self.app.journal, {}
        for label, text, owner in unclear.choices:
            with suppress(Refusal):
                if command := quick_roll.read(text, journal, self.game):
                    roll = quick_roll.set_up(command, journal)
                    owners = {roll.solution.game.difficulty.name: [owner]} if owner else {}
                    choices[label] = roll._replace(owners=owners)
        return choices

    def _ask(self, unclear: quick_roll.Unclear) -> tuple[Child, str]:
        if not (choices := self._choices(unclear)):
            return h("p.note", unclear.why), unclear.why
        question = f"{unclear.why} Choose what to roll."
        shown = [
            preview(roll.solution).choice(label, "quick_roll", label)
            for label, roll in choices.items()
        ]
        return [h("p.note", question), cards(shown)], f"{question} {'. '.join(choices)}."

    def _throw(self, roll: QuickRoll) -> None:
        self.app.enter(roll.solution.calculator, roll.given, cast=roll.cast, owners=roll.owners)
        self.app.act("roll" if roll.solution.rolls else "apply")

    def do_quick_roll(self, chosen: str) -> None:
        """`chosen` is the label of a choice that was tapped."""
        try:
            roll = self._offer().roll
            if roll and chosen:
                roll = self._stories(roll).get(chosen)
        except quick_roll.Unclear as unclear:
            roll = self._choices(unclear).get(chosen)
        if not roll:
            self.search(self.query, self.game)
            raise Refusal("The sheets have changed, so that can no longer be rolled.")
        self._throw(roll)

    def submit(self, _: str) -> None:
        if not self.query.strip():
            return
        try:
            roll, feats, roll_first = self._offer()
        except quick_roll.Unclear as unclear:  # the choices are on show, and none is the default
            raise Refusal(unclear.why) from None
        if roll and roll_first:
            self._throw(roll)
        elif feats:
            feats[0].open(self.app)
        elif self.notes:
            self.app.go(note_views.link_to(self.notes[0]))
