"""The log: rolls, and everything else that has changed a sheet."""

from itertools import islice

from dramatics import catalog
from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import consequences, fights, log, rolls
from dramatics.chronicle.cast import Cast
from dramatics.chronicle.consequences import Consequences
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.rolling import prepare
from dramatics.chronicle.rolls import LoggedRoll
from dramatics.chronicle.saved_scenes import SCENES
from dramatics.chronicle.sources import UNKNOWN, Owners, Texts
from dramatics.inputs.common import RESULT_ID
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.calculators.setup import THROWN
from dramatics.screens.calculators.sharing import share_roll
from dramatics.screens.log import views
from dramatics.screens.memory import SetupMemory
from dramatics.screens.widgets.html import Child, Html

A_PAGE = 20


class Log(Screen):
    title = "Log"
    description = "Every roll, and every change to a sheet, on this device."
    personal = True

    def opened(self) -> None:
        self.shown = A_PAGE

    def buttons(self) -> Buttons:
        return {
            "more": self.do_more,
            "open": self.do_open,
            "again": self.do_again,
            "share": self.do_share,
            "apply": lambda key: consequences.apply(self.app.journal, self._roll(key)),
            "undo": lambda key: consequences.undo(self.app.journal, self._roll(key)),
            "undo_entry": self.app.journal.undo,
            "clear": self.do_clear,
        }

    @property
    def query(self) -> str:
        return self.link.get(views.SEARCH.name)[: views.SEARCH.longest]

    def change(self, name: str, value: str) -> None:
        self.link = self.link._replace(pairs=((name, value),) if value else ())
        self.shown = A_PAGE

    def _roll(self, roll_id: str) -> LoggedRoll:
        roll = rolls.find(self.app.journal, roll_id)
        if not roll or roll.game not in catalog.GAMES:
            raise Refusal("That roll is no longer in the log.")
        return consequences.as_applied(self.app.journal, roll)

    def _relied_on(self, entry: Entry) -> bool:
        """Whether it is a step of a fight that later ones rest on."""
        journal = self.app.journal
        if not fights.FIGHTS.record(journal, entry.of):
            return False
        from dramatics.chronicle.fighting import keeping  # noqa: PLC0415

        fight = keeping.find(journal, entry.of)
        return bool(fight and entry.id in fight.relied_on)

    def do_more(self, _: str) -> None:
        self.shown += 4 * A_PAGE

    def do_open(self, roll_id: str) -> None:
        roll, journal = self._roll(roll_id), self.app.journal
        if saved := SCENES.get(journal, roll.scene):
            self.app.go(saved.link, SetupMemory(saved.cast, saved.filled))
        elif roll.scene or roll.by_hand is None:  # its dice are not in its link
            self.app.go(roll.link, self._memory(roll, {}))
        else:
            link = Link.read(roll.link)
            sheets = Cast(journal, catalog.find(link), roll.cast).fill(dict(link.pairs))
            overruled = {name: text for name, text in sheets.items() if name in roll.by_hand}
            self.app.go(self._with_its_id(roll), self._memory(roll, overruled))

    @staticmethod
    def _owners(roll: LoggedRoll) -> Owners:
        """A roll that did not note where its inputs came from may have had them from anyone."""
        if roll.owners is not None:
            return roll.owners
        return {name: [UNKNOWN] for name, _ in Link.read(roll.link).pairs}

    def _memory(self, roll: LoggedRoll, filled: Texts) -> SetupMemory:
        memory = SetupMemory(roll.cast, filled)
        memory.owners = dict(self._owners(roll))
        return memory

    @staticmethod
    def _with_its_id(roll: LoggedRoll) -> Link:
        link = Link.read(roll.link)
        return Link.to(link.path, {**dict(link.pairs), RESULT_ID.name: roll.id})

    def do_again(self, roll_id: str) -> None:
        """With the sheets as they are now. A round of a scene leads back to its scene."""
        roll, journal = self._roll(roll_id), self.app.journal
        link = Link.read(roll.link)
        if roll.scene:
            self.do_open(roll_id)
            return
        calculator, given = catalog.find(link), roll.by_hand
        texts = {n: t for n, t in calculator.parse(link.pairs).texts.items() if n not in THROWN}
        sheets = Cast(journal, calculator, roll.cast).fill(texts)
        if given is None:
            given = {name: text for name, text in texts.items() if name not in sheets}
        if Cast(journal, calculator, roll.cast).deleted:  # so that she is not left out unseen
            prepare(journal, calculator, given, roll.cast).check()
        self.app.enter(calculator, given, cast=roll.cast, owners=self._owners(roll))
        self.app.act("roll")

    def do_share(self, roll_id: str) -> None:
        roll = self._roll(roll_id)
        if saved := SCENES.get(self.app.journal, roll.scene):
            share_roll(self.app, roll, str(saved.link))
        else:
            share_roll(self.app, roll, roll.link if roll.scene else str(self._with_its_id(roll)))

    def do_clear(self, _: str) -> None:
        journal = self.app.journal
        key = log.clear(journal)
        self.app.tell(
            "The log is in the bin.", lambda: the_bin.restore(journal, the_bin.CLEARED, key)
        )

    def _item(self, entry: Entry) -> Child:
        journal = self.app.journal
        hers = self.app.presence.may_undo(entry)
        if not entry.roll:
            final = not hers or self._relied_on(entry)
            return views.change(entry, undone=journal.undone(entry.id), final=final)
        if not (roll := rolls.roll_in(journal, entry)) or roll.game not in catalog.GAMES:
            return None
        roll = consequences.as_applied(journal, roll)
        outcome = Consequences.of(journal, roll, catalog.game(roll.game), past=True)
        outcome = outcome._replace(can_undo=outcome.can_undo and hers)
        return views.roll(entry, roll, outcome, self.app.presence.thrower(entry.author))

    def view(self) -> Html:
        found = list(islice(log.entries(self.app.journal, self.query), self.shown + 1))
        items: list[tuple[Entry, Child]] = []
        heading = None
        for entry in found[: self.shown]:
            before, heading = heading, fights.round_of(self.app.journal, entry)
            if heading and heading != before:
                items.append((entry, views.fight_round(*heading, self.app.root)))
            items.append((entry, self._item(entry)))
        return views.log_page(self.description, self.query, items, more=len(found) > self.shown)
