"""Messages from a player to the Storyteller's phone, which acts on each exactly once."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Annotated, NamedTuple

from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.live_table.letters import Letter
from dramatics.chronicle.live_table.seat import tag_of
from dramatics.chronicle.live_table.shown import ANSWERS
from dramatics.chronicle.readiness import Obstacle
from dramatics.inputs.codec import UNSTORED, decode, stored
from dramatics.inputs.records import Record
from dramatics.inputs.refusal import Refusal

NOT_HERS = "Your phone has no character at this table."
NOT_AS_THINGS_STAND = "That cannot be done as things stand. Ask the Storyteller."
# The release that wrote format 3 skips newer entries and still referees, but it leaves a message of
# an unknown type waiting. So this follows the type once there are entries that it would skip.
ONCE_UPDATED = " 4"


@stored
class Message(NamedTuple):
    id: Annotated[str, UNSTORED]
    type: str
    data: Record  # as a player's phone sent it, so check it as any input
    plays: Annotated[Sequence[str], UNSTORED]  # the characters that her phone may act for
    phone: Annotated[str, UNSTORED] = ""


# Gives the entries to write, or raises a Refusal, whose words the player is then given.
Handler = Callable[[Journal, Message], Sequence[Entry]]
HANDLERS: dict[str, Handler] = {}  # by type


class Response(NamedTuple):
    refusal: str  # empty if it was done


def told_to(character_id: str, refusal: Refusal) -> Refusal:
    """Keep a refusal's words only if they are about her own sheet. Others may tell a secret."""
    hers = isinstance(refusal, Obstacle) and refusal.who == character_id
    return refusal if hers else Refusal(NOT_AS_THINGS_STAND)


def played_by(message: Message) -> str:
    """The character that it says it is for."""
    who = decode(str, message.data.get("who"))
    if who not in message.plays:
        raise Refusal("That is not your character.")
    return who


def key_of(phone: str, message_id: str) -> str:
    return f"{tag_of(phone)} {message_id[:100]}"


def answer_to(journal: Journal, phone: str, message_id: str) -> Response | None:
    record = journal.records(ANSWERS).get(key_of(phone, message_id))
    return None if record is None else Response(str(record.get("refusal", "")))


def read_message(letter: Letter, plays: Sequence[str]) -> Message | None:
    try:
        message = decode(Message, letter.record())
    except Refusal:
        return None
    type_ = message.type.removesuffix(ONCE_UPDATED)
    return message._replace(id=letter.id, type=type_, plays=plays, phone=letter.author)


def handle(journal: Journal, phone: str, message: Message) -> Sequence[Entry]:
    """Write its entries together with its answer, so that neither is there alone. Give them."""

    def answer(refusal: str) -> Entry:
        return journal.draft(
            Change("put", ANSWERS, key_of(phone, message.id), {"refusal": refusal})
        )

    journal.catch_up()
    if answer_to(journal, phone, message.id) is None:
        try:
            if not message.plays:
                raise Refusal(NOT_HERS)
            entries = HANDLERS[message.type](journal, message)
            journal.write(*entries, answer(""))
        except Refusal as refusal:
            journal.write(answer(refusal.message))
        else:
            return entries
    return ()
