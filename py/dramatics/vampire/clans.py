"""The chart of the clans. A sheet may name any other bloodline in its own words."""

from functools import cache
from typing import NamedTuple

from dramatics.calculator.charts import chart_rows
from dramatics.inputs.numbers import squeezed

CAITIFF, NOSFERATU = "caitiff", "nosferatu"
_OTHER_NAMES = {"set": "setite", "banuhaqim": "assamite", "giovannni": "giovanni"}


class Clan(NamedTuple):
    id: str
    name: str
    disciplines: list[str]
    weakness: str
    flaw: str  # the id of the Flaw by which the weakness counts in rolls, if it does


@cache
def clans() -> dict[str, Clan]:
    """Give the clans by id."""
    return {
        row["id"]: Clan(
            row["id"], row["name"], row["disciplines"].split(), row["weakness"], row["flaw"]
        )
        for row in chart_rows("dramatics.vampire", "clans")
    }


def clan_called(words: str) -> str:
    """Give the id of the clan that these words name, or else the words."""
    said = squeezed(words).removeprefix("the").removeprefix("clan").removesuffix("clan")
    said = _OTHER_NAMES.get(said, said)
    for clan in clans().values():
        spellings = (
            clan.id,
            clan.id + "s",
            squeezed(clan.name),
            squeezed(clan.name.replace("s ", " ")),
        )
        if said in spellings:
            return clan.id
    return words


def clan_name(clan: str) -> str:
    return clans()[clan].name if clan in clans() else clan
