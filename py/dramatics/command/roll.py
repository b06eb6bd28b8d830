"""`dramatics roll`: from a line of text to its dice."""

import re
import sys
from functools import lru_cache

from dramatics import catalog
from dramatics.chronicle import characters, quick_roll, settings
from dramatics.chronicle.journal.host import Host
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.rolling import Prepared
from dramatics.command import importing as cli_import
from dramatics.command import outright
from dramatics.command.text import as_taken
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.solve import Solution

# A link's first word is followed by a slash. A command may only start with one.
_LINK = re.compile(r"\W*(?!\d+ ?/ ?\d)[\w.:%\]-]+(?:/| / )")


class Roller:
    """A table of its own, in memory. The first character in the file is the current one."""

    def __init__(self, path: str | None) -> None:
        self.host = Host()
        self.journal = Journal(self.host, "")
        self.game, self.current = catalog.GAMES[0], ""
        if path is not None:
            self._seat(path)
        # A batch mostly repeats itself, and the odds cost far more than the dice.
        self._prepared = lru_cache(maxsize=256)(self._prepare)

    def _seat(self, path: str) -> None:
        found = cli_import.read_file(path)
        people = [each.character._replace(id=str(n)) for n, each in enumerate(found, 1)]
        characters.add(self.journal, people)
        for character in reversed(people):
            settings.keep_cast(self.journal, character.game, [character.id])
        self.game, self.current = people[0].game, people[0].id
        for each in found:
            for question in each.questions:
                print(f"{each.character.name}: {as_taken(question)}", file=sys.stderr)

    def _prepare(self, text: str) -> Prepared:
        if _LINK.match(text):
            return outright.prepare_link(text, self.journal, self.current)
        try:
            if command := quick_roll.read(text, self.journal, self.game):
                return quick_roll.set_up(command, self.journal).prepared
        except quick_roll.NoCharacter:
            raise Refusal(
                "Traits are rolled from a sheet: give one with --character FILE."
            ) from None
        path = text.partition("?")[0]
        near = [] if re.search(r"\d", path) else catalog.resembling(path)  # a figure means dice
        advice = f"Did you mean {near[0].path}?" if near else quick_roll.EXAMPLES
        raise Refusal(f"{quoted(text)} is neither a link nor a dice command. {advice}")

    def roll(self, text: str) -> Solution:
        return outright.thrown(self._prepared(text.strip()), self.host.d10)
