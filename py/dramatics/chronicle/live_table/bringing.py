"""A character whom a player brings. The table gets a copy, under an id of its own."""

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, notes, own_systems
from dramatics.chronicle.characters import CHARACTERS
from dramatics.chronicle.journal.device import Device
from dramatics.chronicle.journal.entries import Change, digest
from dramatics.chronicle.journal.folding import BINNED
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.sheet_differences import changes_between
from dramatics.chronicle.live_table import rights
from dramatics.chronicle.live_table.letters import Letter
from dramatics.chronicle.own_systems import SYSTEMS
from dramatics.chronicle.sending import Sent
from dramatics.inputs.codec import decode
from dramatics.systems import System


def brought_id(phone: str, key: str) -> str:
    """Give the table's id for what a phone brings, which can be taken for nobody else's."""
    return digest([phone, key])


def at_no_table(device: Device, here: Journal) -> dict[str, tuple[Journal, Character]]:
    """Find whom this device could bring, by id. Of two copies, the one `here` is chosen."""
    found = {}
    for journal in (*map(device.journal, device.names()), here):
        for sheet in characters.roster(journal):
            if not (journal.seat and characters.in_the_party(journal, sheet.id)):
                found[sheet.id] = journal, sheet
    return found


def sent_with(ask: Letter) -> Sent | None:
    """Unpack the character that a request brings, under her ids on the player's phone."""
    record = ask.record()
    return Sent.unpacked(decode(str, record["sheet"])) if "sheet" in record else None


def powers_for(journal: Journal, phone: str, owner: str, powers: list[System]) -> list[Change]:
    """List the changes that give the table's copy whichever of these powers it lacks."""
    renamed = [power._replace(id=brought_id(phone, power.id)) for power in powers]
    return list(map(own_systems.putting, own_systems.news_for(journal, owner, renamed)))


def carry_over(journal: Journal, ask: Letter, sent: Character) -> None:
    """Do to the table's copy all that the player did to her own while she waited for Accept."""
    chronicle, key = ask.record().get("chronicle", journal.id), brought_id(ask.author, sent.id)
    source = journal if chronicle == journal.id else Journal(journal.host, chronicle)
    if not (now := CHARACTERS.get(source, sent.id)):
        return
    differences = changes_between(sent._replace(id=key), now._replace(id=key))
    powers = own_systems.owned_by(source, now)
    what = f"{now.name} has what was changed while waiting to join."
    for changes in (
        [change for change in differences if rights.may_change(change, [key])],
        powers_for(journal, ask.author, key, powers),
    ):
        if changes:  # under an id that every tab works out alike
            once = digest([ask.fingerprint, changes[0].shelf])
            journal.write(journal.draft(*changes, what=what, key=once))
    for note in reversed(notes.every(source, now.id)):
        copy = notes.Note(brought_id(ask.author, note.id), on=key)
        if not journal.records(notes.NOTES.name).get(copy.id):
            journal.change(
                *notes.saving(journal, copy, note.text[: notes.LONGEST], show=note.shown)
            )
    if source is journal:
        binned = {BINNED: journal.host.now()}
        hers = [SYSTEMS.set(power.id, **binned) for power in powers]
        journal.change(CHARACTERS.set(now.id, **binned), *hers)
