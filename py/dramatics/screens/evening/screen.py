"""The end of the evening: awards for the party, and then a recap and a backup."""

from dramatics.attempts.slices import Work
from dramatics.calculator.character import Character
from dramatics.calculator.game import GAMES
from dramatics.chronicle import characters, evening, experience, recap, settings
from dramatics.chronicle.fights import unfinished
from dramatics.chronicle.live_table.seat import tag_of
from dramatics.inputs.kinds import AnyInput, Count
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.evening import views
from dramatics.screens.evening.views import EVERYONE, REASON, RECAP, WILLPOWER_BACK
from dramatics.screens.live_table.live import live_of
from dramatics.screens.memory import Memory
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.html import Html

USUAL_POINTS = "evening’s experience"  # a setting: what everyone got last time
MOST_POINTS = 99


class EveningMemory(Memory):
    def __init__(self) -> None:
        self.texts: dict[str, str] = {}  # as typed, by control
        self.more: dict[str, int] = {}  # than the others get, by id
        self.recapping = False
        self.ending = ""  # the id of the entry that ended it
        self.edited: str | None = None  # the recap, once she has changed it


class EveningScreen(Screen):
    title = "End the evening"
    description = "Experience, Willpower, a recap to share, and a backup."
    personal = True
    remembers = EveningMemory
    memory: EveningMemory

    def opened(self) -> None:
        asked = self.link.get("game")
        self.game = asked if asked in GAMES else settings.game(self.app.journal)
        self.recap: Work[str] | None = None
        self.refresh()

    def refresh(self) -> None:
        """Another tab may have ended the evening, or taken that back."""
        memory, journal = self.memory, self.app.journal
        if memory.ending and journal.undone(memory.ending):
            memory.ending, memory.recapping, self.recap = "", False, None
        ending = evening.just_ended(journal)
        if ending and ending.id != memory.ending:
            memory.ending, memory.recapping, self.recap = ending.id, True, None

    def buttons(self) -> Buttons:
        return {
            "end": self.do_end,
            "recap": self.do_recap,
            "rewrite": self.do_rewrite,
            "go_back": self.do_go_back,
        }

    # The awards.

    def _text(self, field: AnyInput) -> str:
        usual = settings.get(self.app.journal, USUAL_POINTS) if field is EVERYONE else ""
        return self.memory.texts.get(field.name, usual or field.write(field.default))

    def _takes_part(self, character: Character) -> bool:
        away = characters.is_away(self.app.journal, character.id)
        return not (away or character.rules.health.dead(character))

    def _share(self, character: Character) -> int:
        """Give what she gets if she is no exception."""
        return int(EVERYONE.or_default(self._text(EVERYONE))) * self._takes_part(character)

    def _fields(self) -> list[tuple[Character, Count]]:
        """List the party, each with the control for her points. Its default is what she gets."""
        fields = []
        for character in characters.whole_party(self.app.journal, self.game):
            points = max(0, self._share(character) + self.memory.more.get(character.id, 0))
            away = characters.is_away(self.app.journal, character.id)
            label = f"{character.name} (away)" if away else character.name
            name = f"points-{character.id.encode().hex()}"
            fields.append((character, Count(name, label, points, (0, MOST_POINTS))))
        return fields

    def change(self, name: str, value: str) -> None:
        if name == RECAP:
            self.memory.edited = value
            return
        self.memory.texts[name] = value
        for character, field in self._fields():
            if field.name == name and not self._problem(field):
                self.memory.more[character.id] = field.read(value) - self._share(character)
                del self.memory.texts[name]

    def _problem(self, field: AnyInput) -> str:
        try:
            field.read(self._text(field))
        except Refusal as refusal:
            return refusal.shown
        return ""

    def do_end(self, _: str) -> None:
        self.refresh()
        if self.memory.recapping:
            return
        journal, fields = self.app.journal, self._fields()
        controls: list[AnyInput] = [EVERYONE, WILLPOWER_BACK, REASON, *(own for _, own in fields)]
        for field in controls:
            if problem := self._problem(field):
                self.app.focus = field.name
                raise Refusal(problem)
        party, back = [character for character, _ in fields], self._text(WILLPOWER_BACK)
        regained = MOST_POINTS if back == views.ALL else int(back)
        evening.end(
            journal,
            self.game,
            party,
            points={character.id: field.default for character, field in fields},
            willpower={character.id: regained for character in filter(self._takes_part, party)},
            reason=REASON.read(self._text(REASON)),
        )
        settings.choose(journal, {USUAL_POINTS: self._text(EVERYONE)})
        self.refresh()

    # The recap.

    def do_recap(self, _: str) -> None:
        self.memory.recapping, self.recap = True, None

    def do_rewrite(self, _: str) -> None:
        edited, self.memory.edited, self.recap = self.memory.edited, None, None
        self.app.tell("The recap is written afresh.", lambda: self.change(RECAP, edited or ""))

    def do_go_back(self, _: str) -> None:
        journal = self.app.journal
        if ending := journal.find(self.memory.ending):
            evening.take_back(journal, ending)
            self.app.tell("The evening goes on, and its awards are undone.")
        self.memory.ending, self.memory.recapping = "", False

    def _players(self) -> set[str]:
        table = live_of(self.app).table if self.app.journal.seat else None
        seated = table.seating.spans.items() if table else ()
        return {tag_of(phone) for phone, spans in seated if spans}

    def unfinished(self) -> Work[str] | None:
        if not self.memory.recapping or self.memory.edited is not None:
            return None
        self.recap = self.recap or Work(recap.write(self.app.journal, self._players()))
        if not self.app.in_slices:
            self.recap.advance(float("inf"))
        return None if self.recap.done else self.recap

    def announcement(self) -> str:
        return "The recap is ready." if self.memory.recapping and not self.unfinished() else ""

    def view(self) -> Html:
        journal, memory = self.app.journal, self.memory
        if not experience.may_award(journal):
            return views.for_a_player(self.title, evening.NOT_A_PLAYERS)
        if memory.recapping:
            written = self.recap.result if not self.unfinished() and self.recap else None
            text = written if memory.edited is None else memory.edited
            return views.recap_page(
                text, ended=bool(memory.ending), edited=memory.edited is not None
            )

        def shown(field: AnyInput) -> Html:
            return control(field, self._text(field), self._problem(field))

        fights = [fight.name for fight in unfinished(journal) if fight.game == self.game]
        party = [shown(field) for _, field in self._fields()]
        return views.ending_page(self.title, self.game, shown, party, fights)
