"""What a table has chosen: units, house rules, who is playing, and its usual feats."""

from collections.abc import Callable, Mapping, Sequence

from dramatics.calculator.game import GAMES, game_of
from dramatics.inputs.places import MEMBERS, OTHER_SIDE
from dramatics.inputs.records import Record, typed
from dramatics.inputs.units import SYSTEMS
from dramatics.journal.shelves import Shelves, Stored
from dramatics.journal.store import Store

RECENT = 4


def _value(record: Record) -> str:
    return typed(record.get("value"), str)


def get(stored: Stored, key: str) -> str:
    return stored.one("settings", _value, key) or ""


def put(shelves: Shelves, chosen: Mapping[str, str]) -> None:
    """An empty value goes back to the default."""
    for key, value in chosen.items():
        if value:
            shelves.put("settings", {"id": key, "value": value})
        else:
            shelves.remove("settings", key)


def choose(store: Store, chosen: Mapping[str, str]) -> None:
    store.change(lambda shelves: put(shelves, chosen))


def units(stored: Stored) -> str:
    return chosen if (chosen := get(stored, "units")) in SYSTEMS else "printed"


def game(stored: Stored) -> str:
    """The one last played."""
    return chosen if (chosen := get(stored, "game")) in GAMES else GAMES[0]


def rule_key(game_id: str, name: str) -> str:
    return f"rule:{game_id}:{name}"


def house_rules(stored: Stored, game_id: str) -> dict[str, str]:
    """Each of the game's house rules as this table has it. Empty is the default."""
    rules = game_of(game_id).house_rules
    return {rule.name: get(stored, rule_key(game_id, rule.name)) for rule in rules}


def keep_rules(store: Store, game_id: str, rules: Mapping[str, str]) -> None:
    choose(store, {rule_key(game_id, name): text for name, text in rules.items()})


def cast(stored: Stored, game_id: str) -> dict[str, str]:
    """The ids of the characters last chosen, by their place."""
    ours = dict(zip(MEMBERS, listed(stored, f"cast:{game_id}"), strict=False))
    theirs = get(stored, f"opp:{game_id}")
    return ours | {OTHER_SIDE: theirs} if theirs else ours


def keep_cast(store: Store, game_id: str, ours: Sequence[str]) -> None:
    choose(store, {f"cast:{game_id}": " ".join(ours), "game": game_id})


def keep_opponent(store: Store, game_id: str, theirs: str) -> None:
    choose(store, {f"opp:{game_id}": theirs})


def listed(stored: Stored, key: str) -> list[str]:
    return get(stored, key).split()


def _relist(store: Store, key: str, change: Callable[[list[str]], list[str]]) -> None:
    store.change(lambda shelves: put(shelves, {key: " ".join(change(listed(shelves, key)))}))


def include(store: Store, key: str, item: str, *, included: bool) -> None:
    """Put something on a list, such as "pinned" or "away", or take it off."""

    def change(items: list[str]) -> list[str]:
        return list(dict.fromkeys([*items, item])) if included else [i for i in items if i != item]

    _relist(store, key, change)


def visited(store: Store, path: str, game_id: str) -> None:
    def note(shelves: Shelves) -> None:
        recent = list(dict.fromkeys([path, *listed(shelves, "recent")]))[:RECENT]
        put(shelves, {"recent": " ".join(recent), "game": game_id})

    store.change(note)
