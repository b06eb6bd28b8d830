"""What a table has chosen: house rules, who is playing, and its usual feats."""

from collections.abc import Mapping, Sequence
from functools import cache

from dramatics.calculator.game import GAMES, game_of
from dramatics.chronicle import characters
from dramatics.chronicle.journal.device import Device
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.journal.shelves import Shelf
from dramatics.inputs.codec import decode
from dramatics.inputs.places import MEMBERS, OTHER_SIDE
from dramatics.inputs.records import Record
from dramatics.inputs.units import SYSTEMS

MOST_USED = 8
_FADES_AT = 16  # uses of one feat, at which every count is halved so that habits can change
NOBODY = "-"
HOME = "home"  # the id of the character whose sheet is home, or `NOBODY`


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


def only_game(journal: Journal) -> str:
    """Return the game that all of a chronicle's characters play, or "" if there is no such one."""
    played = [game_id for game_id in GAMES if characters.roster_ids(journal, game_id)]
    return played[0] if len(played) == 1 else ""


def game(journal: Journal) -> str:
    """Return the chronicle's only game, or else the one last played."""
    chosen = only_game(journal) or get(journal, "game")
    return chosen if chosen in GAMES else GAMES[0]


def rule_key(game_id: str, name: str) -> str:
    return f"rule:{game_id}:{name}"


@cache
def _rule_keys(game_id: str) -> dict[str, str]:
    return {rule.name: rule_key(game_id, rule.name) for rule in game_of(game_id).house_rules}


def house_rules(journal: Journal, game_id: str) -> dict[str, str]:
    """Each of the game's house rules as this table has it. Empty is the default."""
    stored = journal.records(SETTINGS.name)
    keys = _rule_keys(game_id).items()
    return {name: get(journal, key) if key in stored else "" for name, key in keys}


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


def _uses(journal: Journal) -> dict[str, int]:
    """Count the visits to each calculator, the latest first."""
    items = (item.partition(":") for item in listed(journal, "recent"))
    return {path: int(uses[:3]) if uses.isdecimal() else 1 for path, _, uses in items}


def visited(journal: Journal, path: str, game_id: str) -> None:
    uses = _uses(journal)
    uses = {path: uses.pop(path, 0) + 1, **uses}
    if uses[path] >= _FADES_AT:
        uses = {feat: max(1, count // 2) for feat, count in uses.items()}
    items = [f"{feat}:{count}" for feat, count in uses.items()][: 3 * MOST_USED]
    choose(journal, {"recent": " ".join(items), "game": game_id})


def most_used(journal: Journal, game_id: str) -> list[str]:
    """List the feats that this table opens most, with the latest, and then what others use most."""
    rules = game_of(game_id)
    feats = {f"{game_id}/{feat}": feat for feat in rules.feats}
    uses = {feats[path]: count for path, count in _uses(journal).items() if path in feats}
    ranked = sorted(uses, key=lambda feat: -uses[feat])
    latest = list(uses)[:1]
    return list(dict.fromkeys([*ranked[: MOST_USED - 1], *latest, *ranked, *rules.favourites]))[
        :MOST_USED
    ]


def chart_is_folded(device: Device) -> bool:
    return get(device.own, "chart") == "folded"


def fold_chart(device: Device, *, folded: bool) -> None:
    choose(device.own, {"chart": "folded" if folded else ""})
