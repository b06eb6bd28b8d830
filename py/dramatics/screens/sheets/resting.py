"""What is done between rolls, such as ending the scene or sleeping."""

from collections.abc import Sequence

from dramatics.calculator.character import Character, game_of
from dramatics.calculator.tracks import Rest
from dramatics.chronicle import cast, characters, secrets, states
from dramatics.chronicle.journal.entries import Change, Entry
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import listed
from dramatics.screens.app import App
from dramatics.screens.memory import SetupMemory

SCENE = "scene"


def _offered(people: Sequence[Character], rest_id: str) -> list[tuple[Character, Rest]]:
    rests = ((person, rest) for person in people for rest in person.rules.rests(person))
    return [(person, rest) for person, rest in rests if rest.id == rest_id]


def _draft(journal: Journal, taken: Sequence[tuple[Character, Rest]]) -> Entry:
    for person, rest in taken:
        if rest.obstacle:
            raise Refusal(f"{person.name} {rest.obstacle}.")
    changes = [characters.effects_on(person.id, rest.effects) for person, rest in taken]
    what = f"{taken[0][1].label}: {listed([person.name for person, _ in taken])}."
    return journal.draft(*changes, what=what)


def _write(journal: Journal, entry: Entry, endings: Sequence[Change]) -> None:
    """Players are told of an entry only if it touches no secret, so `endings` follow it."""
    journal.write(entry, *([states.draft_follow_up(journal, entry.id, endings)] if endings else []))


def rest_alone(app: App, character: Character, rest_id: str) -> None:
    """Take a rest that her own sheet offers."""
    if taken := _offered([character], rest_id):
        entry = _draft(app.journal, taken)
        endings = secrets.ending([secrets.as_a_sheet(app.journal, character)], taken[0][1].ends)
        _write(app.journal, entry, endings)
        app.tell_of(taken[0][1].told, entry.id)


def shared_rests(journal: Journal, game_id: str) -> dict[str, Rest]:
    """Give what the party can do together, by id. Anyone's state calls for the scene to end."""
    party = characters.party(journal, game_id)
    rests = {rest.id: rest for member in party for rest in member.rules.rests(member)}
    others = states.in_a_state(journal, game_id, in_play=True) + secrets.marked(journal, game_id)
    scene = {rest.id: rest for _, rest in _offered(others, SCENE)}
    return {key: rest for key, rest in (scene | rests).items() if rest.everyone}


def rest_several_times(app: App, game_id: str, rest_id: str) -> None:
    """Open the calculator for that with the whole party, less whoever it leaves out."""
    journal, rest = app.journal, shared_rests(app.journal, game_id).get(rest_id)
    if rest and rest.several:
        calculator = game_of(game_id).calculator(rest.several.feat)
        everyone = [member.id for member in characters.whole_party(journal, game_id)]
        trying, left_out = cast.sifted(journal, calculator, everyone)
        opening = cast.way_in(journal, calculator, cast=cast.seated(trying))
        app.go(opening.link, SetupMemory.of(opening._replace(left_out=left_out)))


def rest_together(app: App, game_id: str, rest_id: str) -> None:
    """Rest tonight's party. The states that this ends are over for everyone else too."""
    journal = app.journal
    if not (shared := shared_rests(journal, game_id).get(rest_id)):
        return
    taken = _offered(characters.party(journal, game_id), rest_id)
    rested = {member.id for member, _ in taken}
    others = (sheet for sheet in states.in_a_state(journal, game_id) if sheet.id not in rested)
    endings = states.ending(others, shared.ends)
    endings += secrets.ending(secrets.marked(journal, game_id), shared.ends)
    if taken:
        entry = _draft(journal, taken)
        _write(journal, entry, endings)
    else:
        entry = journal.change(*endings, what=shared.told)
    told = list(dict.fromkeys(rest.told for _, rest in taken)) or [shared.told]
    if rest_id != SCENE and (away := characters.away(journal, game_id)):
        told.append(f"Left out, being away: {listed([member.name for member in away])}.")
    app.tell_of(" ".join(told), entry.id)


def take_shortcut(app: App, character: Character, number: int) -> None:
    """Open what she is likely to want next, such as healing."""
    for lead in character.rules.shortcuts(character)[number:][:1]:
        given = {name: str(value) for name, value in lead.values.items()}
        app.enter(character.rules.calculator(lead.feat), given, cast={SELF: character.id})
