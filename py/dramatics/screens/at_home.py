"""Whether home is a character's sheet, or the whole table."""

from dramatics.chronicle import characters, settings
from dramatics.screens.app import App


def sheet_at_home(app: App) -> str:
    """Give the id of whoever this device plays, if it plays one and runs no live table.

    That is whom "Play as" chose, or else the only one who is in the party or on this phone's seat.
    """
    journal = app.journal
    chosen = settings.get(journal, settings.HOME)
    if journal.seat:
        hers = [character.id for character in app.presence.characters()]
        return chosen if chosen in hers else next(iter(hers), "")
    if chosen == settings.NOBODY:
        return ""
    if characters.CHARACTERS.record(journal, chosen):
        return chosen
    roster = characters.roster_ids(journal)
    return roster[0] if len(roster) == 1 and characters.in_the_party(journal, roster[0]) else ""
