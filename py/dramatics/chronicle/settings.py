"""What a table has chosen: house rules, who is playing, and its usual feats."""

from collections.abc import Mapping, Sequence

from dramatics.calculator.game import GAMES, game_of
from dramatics.chronicle import characters
from dramatics.chronicle.journal.device import Device
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.inputs.codec import decode
from dramatics.inputs.places import MEMBERS, OTHER_SIDE
from dramatics.inputs.records import Record
from dramatics.inputs.units import SYSTEMS

RECENT = 4
NOBODY = "-"


def _value(record: Record) -> str:
    return decode(str, record.get("value"))


SETTINGS = Shelf("settings", _value)


def get(journal: Journal, key: str) -> str:
    return SETTINGS.get(journal, key) or ""


def choose(journal: Journal, chosen: Mapping[str, str], what: str = "") -> None:
    """An empty value goes back to the default."""
    new = {key: value for key, value in chosen.items() if value != get(journal, key)}
    if new:
        journal.change(*(SETTINGS.set(key, value=value) for key, value in new.items()), what=what)


def units(device: Device) -> str:
    return chosen if (chosen := get(device.own, "units")) in SYSTEMS else "printed"


def game(journal: Journal) -> str:
    """The one last played."""
    return chosen if (chosen := get(journal, "game")) in GAMES else GAMES[0]


def rule_key(game_id: str, name: str) -> str:
    return f"rule:{game_id}:{name}"


def house_rules(journal: Journal, game_id: str) -> dict[str, str]:
    """Each of the game's house rules as this table has it. Empty is the default."""
    rules = game_of(game_id).house_rules
    return {rule.name: get(journal, rule_key(game_id, rule.name)) for rule in rules}


def keep_rules(journal: Journal, game_id: str, rules: Mapping[str, str]) -> None:
    game, now = game_of(game_id), house_rules(journal, game_id)
    labels = [r.label for r in game.house_rules if rules.get(r.name, now[r.name]) != now[r.name]]
    what = f"{game.title}’s house rules change: {'; '.join(labels)}."
    choose(journal, {rule_key(game_id, name): text for name, text in rules.items()}, what)


def _playing(journal: Journal, game_id: str) -> list[str]:
    """Until someone else is chosen, or nobody is, a roster of one plays as her."""
    chosen = listed(journal, f"cast:{game_id}")
    if chosen == [NOBODY]:
        return []
    roster = characters.roster_ids(journal, game_id)
    if len(roster) != 1 or any(characters.find(journal, key) for key in chosen):
        return chosen
    record = journal.records(characters.CHARACTERS.name)[roster[0]]
    return roster if record.get(characters.PARTY) else chosen  # or else she is only a foe


def cast(journal: Journal, game_id: str) -> dict[str, str]:
    """The ids of the characters last chosen, by their place."""
    ours = dict(zip(MEMBERS, _playing(journal, game_id), strict=False))
    theirs = get(journal, f"opp:{game_id}")
    return ours | {OTHER_SIDE: theirs} if theirs else ours


def keep_cast(journal: Journal, game_id: str, ours: Sequence[str]) -> None:
    choose(journal, {f"cast:{game_id}": " ".join(ours) or NOBODY, "game": game_id})


def keep_opponent(journal: Journal, game_id: str, theirs: str) -> None:
    choose(journal, {f"opp:{game_id}": theirs})


def listed(journal: Journal, key: str) -> list[str]:
    return get(journal, key).split()


def include(journal: Journal, key: str, item: str, *, included: bool) -> None:
    """Put something on a list, such as "pinned", or take it off."""
    items = listed(journal, key)
    kept = dict.fromkeys([*items, item]) if included else [each for each in items if each != item]
    choose(journal, {key: " ".join(kept)})


def visited(journal: Journal, path: str, game_id: str) -> None:
    recent = list(dict.fromkeys([path, *listed(journal, "recent")]))[:RECENT]
    choose(journal, {"recent": " ".join(recent), "game": game_id})
