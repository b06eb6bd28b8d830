"""Adding characters who have no id yet to the roster."""

from collections.abc import Container, Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.link import Link
from dramatics.inputs.places import LARGEST_PARTY
from dramatics.inputs.words import count
from dramatics.screens.app import App


def no_room(journal: Journal, new: Sequence[Character]) -> str:
    """A sentence on those who are outside the party, if it is full."""
    left = [
        each.name
        for each in new
        if not (
            characters.in_the_party(journal, each.id) or characters.has_room(journal, each.game)
        )
    ]
    if not left:
        return ""
    who = f"{left[0]} is one of" if len(left) == 1 else f"{len(left)} of them are"
    return f"The party is full at {LARGEST_PARTY}, and {who} the Storyteller’s."


def save_new(app: App, *new: Character, storytellers: Container[int] | None = None) -> list[str]:
    """Add them, and give their ids.

    Someone who is in the roster just as she is given here is not added again.
    `storytellers` are the positions of those who are not to join the party.
    """
    here, saved, added = characters.roster(app.journal), [], []
    for each in new:
        twin = next((known for known in here if known == each._replace(id=known.id)), None)
        saved.append(twin or each._replace(id=app.host.new_id()))
        added += [] if twin else saved[-1:]
    theirs = [each.id for n, each in enumerate(saved) if n in (storytellers or ())]
    characters.add(app.journal, added, None if storytellers is None else theirs)
    full = no_room(app.journal, added)
    settings.choose(app.journal, {"game": new[0].game})
    if len(new) == 1:
        app.go(Link.to("characters", {"id": saved[0].id}))
        app.tell(f"{saved[0].name} is in your roster{'' if added else ' already'}. {full}".strip())
        return [saved[0].id]
    app.go(Link("characters" if storytellers else ""))
    said = f"{count(len(added), 'character is', 'characters are')} in your roster."
    known = f"{count(len(new) - len(added), 'was', 'were')} there already."
    app.tell(" ".join([said] * bool(added) + [known] * (len(added) < len(new)) + [full]).strip())
    return [character.id for character in saved]
