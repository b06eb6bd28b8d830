"""What is done between rolls, such as ending the scene or sleeping."""

from collections.abc import Sequence

from dramatics.calculator.character import Character
from dramatics.chronicle import ledger
from dramatics.journal.shelves import Shelves
from dramatics.page.app import App


def rest(app: App, sleepers: Sequence[Character], rest_id: str) -> None:
    taken = [(each, r) for each in sleepers for r in each.rules.rests(each) if r.id == rest_id]
    if not taken:
        return
    change_id = app.host.new_id()
    cast = {str(place): character.id for place, (character, _) in enumerate(taken)}
    effects = [
        effect._replace(who=str(place))
        for place, (_, offered) in enumerate(taken)
        for effect in offered.effects
    ]

    def operation(shelves: Shelves) -> None:
        ledger.apply(shelves, change_id, cast, ledger.EFFECTS, effects)

    app.store.change(operation)
    said = taken[0][1].told
    app.tell(said, lambda: app.store.change(lambda shelves: ledger.undo(shelves, change_id)))
