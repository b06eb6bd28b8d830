"""A character who came in a link: saving her, or updating the one who is here."""

from dramatics.chronicle import bin as the_bin
from dramatics.chronicle import notes, settings
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.own_systems import SYSTEMS, news_for
from dramatics.chronicle.sending import Sent
from dramatics.inputs.link import Link
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.sheets.differences import differences
from dramatics.screens.sheets.edition import choose_edition, edition_question
from dramatics.screens.sheets.roster_views import glance
from dramatics.screens.sheets.saving import no_room, save_new
from dramatics.screens.widgets.differences import Difference, listing
from dramatics.screens.widgets.gauges import sheet_link
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, page, row, section


class Receiving(Screen):
    personal = True

    def opened(self) -> None:
        self.sent = Sent.unpacked(self.link.get("character"))
        self.game, self.title = self.sent.character.game, self.sent.character.name

    def buttons(self) -> Buttons:
        return {
            "keep": self.do_keep,
            "update": self.do_update,
            "restore": self.do_restore,
            "edition": lambda choice: choose_edition(self.app.journal, choice),
        }

    def _show(self, key: str) -> None:
        settings.choose(self.app.journal, {"game": self.game})
        self.app.go(Link.to("characters", {"id": key}))

    def do_keep(self, _: str) -> None:
        """Under her own id if that is free, so that her next link finds her."""
        journal, new = self.app.journal, self.sent.character
        if not new.id or CHARACTERS.record(journal, new.id):
            save_new(self.app, new)
            journal.change(*self.sent.belongings(journal, self.app.screen.link.get("id")))
            return
        key = self.app.host.new_id() if new.id in journal.records(CHARACTERS.name) else new.id
        self.sent.keep(journal, key)
        self._show(key)
        full = no_room(journal, [new._replace(id=key)])
        self.app.tell(f"{new.name} is in your roster. {full}".strip())

    def do_update(self, _: str) -> None:
        if mine := self.sent.mine(self.app.journal):
            entry = self.sent.update(self.app.journal, mine)
            self._show(mine.id)
            self.app.tell_of(f"{mine.name} is updated.", entry)

    def do_restore(self, key: str) -> None:
        """The page then compares her with the link."""
        the_bin.restore(self.app.journal, CHARACTERS.name, key)

    def _binned(self) -> str:
        """The id of a version of her in the bin."""
        sent, binned = self.sent.character, the_bin.contents(self.app.journal, CHARACTERS.name)
        alike = (k for k, e in binned.items() if (e["game"], e["name"]) == (sent.game, sent.name))
        return sent.id if sent.id in binned else next(alike, "")

    def _offer(self) -> Child:
        journal = self.app.journal
        mine = self.sent.mine(journal)
        if not mine and (binned := self._binned()):
            return [
                h("p.note", f"You have {self.sent.character.name} already, in the bin."),
                row(
                    button("Restore from the bin", "restore", binned, kind="primary"),
                    button("Save to my roster as a copy", "keep", data_once=True),
                ),
            ]
        if not mine:
            return row(button("Save to my roster", "keep", kind="primary", data_once=True))
        her_sheet = sheet_link(mine, self.app.root)
        changes = differences(mine, self.sent.wanted(journal, mine))
        for move in news_for(journal, mine.id, self.sent.moves):
            was = "another version" if SYSTEMS.get(journal, move.id) else "none"
            changes.append(Difference(move.move().name, was, "the power in this link"))
        for move in self.sent.dropped_moves(journal, mine):
            changes.append(Difference(move.move().name, "one of her powers", "in the bin"))
        for note in notes.news_in(journal, mine.id, self.sent.shown_notes):
            here = notes.NOTES.get(journal, note.id)
            changes.append(Difference("A note", here.text if here else "none", note.text))
        if not changes:
            return [
                h("p.note", f"{mine.name} is in your roster already, just like this."),
                row(h("a.button.primary", "Open her sheet", href=her_sheet)),
            ]
        older = self.sent.is_older(journal, mine)
        return section(
            "What an update would change",
            older
            and h("p.note", f"This link is older than your {mine.name}, who has changed since."),
            listing(changes),
            row(
                older and h("a.button.primary", "Keep mine", href=her_sheet),
                button(
                    f"Update my {mine.name}",
                    "update",
                    kind="" if older else "primary",
                    data_once=True,
                ),
                button("Keep both", "keep", data_once=True),
            ),
        )

    def view(self) -> Html:
        lede = "Nothing is saved until you ask."
        rules = settings.house_rules(self.app.journal, self.game)
        edition = edition_question(self.app.journal, self.game)
        moves = ", ".join(each.move().name for each in self.sent.moves)
        sheet = glance(self.sent.character, rules), bool(moves) and h("p", f"Powers: {moves}.")
        written = [h("p.written", note.text, dir="auto") for note in self.sent.shown_notes]
        return page("A character for you", lede, sheet, written, edition, self._offer())
