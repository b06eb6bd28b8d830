"""Who is at the table and who plays whom, folded from the Storyteller's orders.

An order names an author's letters by number, so every phone judges a letter alike, whenever it
arrives and whatever the clocks say.

| `do` | With | Means |
| name | name | what the chronicle is called |
| give | phone, character, after | her letters after that number may change the character |
| take_back | phone, character, last | and none after this number may |
| decline | phone, after | what she has asked for so far is refused |
| remove | phone, last, lock | no later letter of hers counts, and the table has a new key |
| new_key | lock | a spare key has been used: the table has a new key, and no other spare works |
| keys | keys | the earlier keys, for those who join by the new link |
| void | letter | this letter, which clashes with another, does not count |
| heir, dismiss | phone | that phone may take over, or no longer may |
| take_over | after, last, device | from an heir: it follows that phone, whose letters end there |
| hand_over | phone | in format 3, that phone is the Storyteller's from here on |
| close | heard | the table is over, and these are the last letters that she had of each phone |
"""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from typing import Annotated, NamedTuple

from dramatics.chronicle.journal.device import ChronicleName
from dramatics.chronicle.live_table.letters import ASK, LEAVE, ORDER, Letter, Post
from dramatics.chronicle.live_table.seat import HexKey, lock_of
from dramatics.inputs.codec import decode, limit, stored
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

ENDLESS = 10**9
_Keys = Annotated[list[HexKey], limit(200)]


class Span(NamedTuple):
    character: str
    after: int
    last: int = ENDLESS


@stored
class Takeover(NamedTuple):
    last: int
    after: HexKey
    device: str  # tells a file's first use from a second


class Seating:
    def __init__(self, founder: str, post: Post) -> None:
        self.post = post
        self.storytellers = [founder]  # each phone that she has had
        self.name = ""
        self.spans = defaultdict[str, list[Span]](list)
        self.last: dict[str, int] = {}  # of a phone that has been removed or retired
        self.answered: dict[str, int] = {}  # the last of a phone's letters that an order has met
        self.lock = ""
        self.keys: list[str] = []
        self.void: set[str] = set()
        self.heirs: dict[str, bool] = {}  # whether each still may take over
        self.takeovers: dict[str, Takeover] = {}  # by whoever has sent one, with a right or not
        self.strangers_keys: list[str] = []  # from a phone that is not yet known to be hers
        self.closed = False
        self.heard: dict[str, int] | None = None  # when it closed
        self.newer = False
        orders = [(letter, letter.record()) for letter in sorted(post.by_kind[ORDER])]
        for letter, order in orders:
            with suppress(Refusal):
                if order.get("do") == "take_over":
                    self.takeovers.setdefault(letter.author, decode(Takeover, order))
                elif order.get("do") == "keys":
                    self.strangers_keys += decode(_Keys, order.get("keys"))
        for phone in self.storytellers:  # which grows at each taking over
            for letter, order in orders:
                if letter.author == phone and not self._retires(phone, before=letter.number):
                    with suppress(Refusal):
                        self._obey(letter, order)
            self._retires(phone, before=ENDLESS)

    def _retires(self, phone: str, *, before: int) -> bool:
        """Let the first heir who took over before this letter follow. Say whether any has."""
        claims = [
            (takeover.last, heir)
            for heir, takeover in self.takeovers.items()
            if self.heirs.get(heir) and takeover.after == phone and takeover.last < before
        ]
        if claims and phone not in self.last:
            self.last[phone], heir = min(claims)
            self.heirs[heir] = False
            self.storytellers.append(heir)
        return phone in self.last

    def _obey(self, letter: Letter, order: Record) -> None:
        do = order.get("do")
        if do == "name":
            self.name = decode(ChronicleName, order.get("name"))
        elif do == "keys":
            self.keys += decode(_Keys, order.get("keys"))
        elif do == "void":
            self.void.add(decode(str, order.get("letter")))
        elif do == "close":
            self.closed = True
            self.heard = decode(dict[str, int], order["heard"]) if "heard" in order else None
        elif do in ("heir", "dismiss"):
            self.heirs[decode(HexKey, order.get("phone"))] = do == "heir"
        elif do == "new_key":
            self.lock = decode(str, order.get("lock"))
            self.heirs = dict.fromkeys(self.heirs, False)
        elif do == "hand_over":
            self.storytellers.append(decode(HexKey, order.get("phone")))
            self.last[letter.author] = letter.number
        elif do in ("give", "take_back", "decline", "remove"):
            self._seat(do, decode(HexKey, order.get("phone")), order)
        elif do != "take_over":
            self.newer = True

    def _seat(self, do: str, phone: str, order: Record) -> None:
        number = decode(int, order.get("after", order.get("last")))
        self.answered[phone] = max(number, self.answered.get(phone, 0))
        if do == "give":
            self.spans[phone].append(Span(decode(str, order.get("character")), number))
        elif do == "take_back":
            hers = Span(decode(str, order.get("character")), 0)
            self.spans[phone] = [
                span._replace(last=number) if span._replace(after=0) == hers else span
                for span in self.spans[phone]
            ]
        elif do == "remove":
            self.last[phone], self.lock = number, decode(str, order.get("lock"))

    @property
    def storyteller(self) -> str:
        return self.storytellers[-1]

    def counts(self, letter: Letter) -> bool:
        """Whether it is from the Storyteller or a player, as things stood when it was sent."""
        seated = letter.author in self.storytellers or self.spans.get(letter.author)
        if not seated or letter.number > self.last.get(letter.author, ENDLESS):
            return False
        return not self.void or letter.fingerprint not in self.void

    def plays(self, phone: str, number: int = ENDLESS) -> list[str]:
        """Her characters' ids: now, or when she sent that letter."""
        if number > self.last.get(phone, ENDLESS):
            return []
        spans = self.spans.get(phone, ())
        return list(dict.fromkeys(s.character for s in spans if s.after < number <= s.last))

    def player_of(self, character: str) -> str:
        return next((phone for phone in self.spans if character in self.plays(phone)), "")

    def asks(self) -> dict[str, Letter]:
        """Each phone's latest, if it has not been removed or left."""
        gone = {*self.last, *self.storytellers, *(each.author for each in self.post.by_kind[LEAVE])}
        return {e.author: e for e in sorted(self.post.by_kind[ASK]) if e.author not in gone}

    def has_key(self, ask: Letter, key: str) -> bool:
        return ask.record().get("lock") == lock_of(key)

    def is_open(self, ask: Letter) -> bool:
        return ask.number > self.answered.get(ask.author, 0)

    def gaps(self) -> dict[str, int]:
        """How many letters that count are missing, by author."""
        missing = {}
        for phone in (*self.storytellers, *(each for each, spans in self.spans.items() if spans)):
            at_least = max(self.answered.get(phone, 0), self.last.get(phone, 0))
            missing[phone] = self.post.missing(phone, at_least, self.last.get(phone, ENDLESS))
        return {phone: count for phone, count in missing.items() if count}
