"""What is someone's goes where she goes, and never to whoever takes her place."""

from collections.abc import Collection

from dramatics.calculator.calculator import Calculator
from dramatics.calculator.helping import without_example_helpers
from dramatics.chronicle.sources import Sources, Texts
from dramatics.inputs.common import PARTY
from dramatics.inputs.kinds import OPP
from dramatics.inputs.places import HELPING, MEMBERS, OTHER_SIDE, SELF, owner_of, prefix_of


def _owner(name: str, calculator: Calculator) -> str:
    """The place of whoever an input describes. Empty for one that is shared."""
    field = calculator.field(name)
    if field and field.theirs:
        return OTHER_SIDE
    swapped = not field and (name.startswith(OPP) or calculator.field(OPP + name))  # and waiting
    return owner_of(name)[0] if swapped or (field and field.personal) else ""


def inputs_of(places: Collection[str], texts: Texts, calculator: Calculator) -> dict[str, str]:
    return {name: text for name, text in texts.items() if _owner(name, calculator) in places}


def _members(ids: Texts) -> dict[str, str]:
    return {who: key for who, key in ids.items() if who in MEMBERS}


def inputs_moved(sources: Sources, calculator: Calculator, was: Texts, now: Texts) -> Sources:
    """`was` and `now` are ids by place. Dots set for nobody in particular wait for a sheet."""
    if now and not was:
        sources = sources._replace(typed=without_example_helpers(calculator, sources.typed))
    places = {key: who for who, key in _members(now).items()}
    changed = _members(was) != _members(now)
    names = {PARTY.name: ""} if changed else {}
    for name in {*sources.sheets, *sources.typed}:
        who, field = _owner(name, calculator), calculator.field(name)
        if who == OTHER_SIDE and who in was and was[who] != now.get(who):
            names[name] = ""
        elif who in MEMBERS and changed:
            own, place = name.removeprefix(prefix_of(who)), places.get(was.get(who, ""))
            if who in was:
                # What the Storyteller granted for the feat also goes to a stand-in.
                stands_in = (
                    who == SELF and field and field.granted and now.get(who) not in was.values()
                )
                names[name] = prefix_of(place) + own if place else name if stands_in else ""
            elif now[who] in was.values() if who in now else who != SELF:
                names[name] = ""
        elif not who and name in sources.sheets and not any(map(now.get, HELPING)):
            names[name] = ""  # the last of the helpers has gone
    return sources.renamed(names)
