"""Who is in a calculator."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dramatics.attempts.pool import Pool
from dramatics.calculator.character import Character
from dramatics.calculator.party import Member
from dramatics.inputs.kinds import OPP
from dramatics.inputs.places import OTHER_SIDE
from dramatics.inputs.words import dice, listed
from dramatics.screens.widgets.gauges import sheet_link, status
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button, icon

_FITS_BESIDE = 56  # characters of her condition. More go under her name


class Company(NamedTuple):
    helpers: Sequence[tuple[Character, int]] = ()  # each with her dice
    by_name: bool = False  # some are chosen, even if none of them can help
    notes: Sequence[str] = ()  # who is left out, and why


def notes(company: Company) -> Child:
    return bool(company.notes) and h("p.note", " ".join(company.notes), id="left-out")


def helpers(company: Company) -> Html:
    chips = [
        button(
            [h("b", each.name), h("small", dice(n)), icon("close")],
            "stop_helping",
            each.id,
            aria_label=f"{each.name}, {dice(n)}: remove",
            data_once=True,
        )
        for each, n in company.helpers
    ]
    choose = button([icon("people"), "Choose helpers"], "pick_helpers", id="pick-helpers")
    title = company.by_name and h("p.helpers-title", "Helpers")
    return h(
        "div.helpers", title, h("div.chips", chips, choose, role="group", aria_label="Helpers")
    )


def row(
    side: str, playing: Sequence[Character], root: str, offer: str = "", *, everyone: bool = False
) -> Html:
    names = (
        listed([each.name for each in playing])
        if len(playing) < 3
        else f"A party of {len(playing)}"
    )
    hers = (status(playing[0]), sheet_link(playing[0], root)) if len(playing) == 1 else ("", "")
    return _row(side, names, *hers, offer, everyone=everyone)


@lru_cache(maxsize=32)
def _row(side: str, names: str, state: str, sheet: str, offer: str, *, everyone: bool) -> Html:
    nobody = "Choose an opponent" if side == OTHER_SIDE else "Choose a character"
    return region(
        h(
            "div.cast.wordy" if len(state) > _FITS_BESIDE else "div.cast",
            button([icon("people"), h("span", names or nobody)], "pick", side, kind="who"),
            everyone and button("Everyone", "everyone", kind="who"),
            bool(offer) and button(offer, "adopt", kind="who.offer"),
            bool(sheet) and h("a", state, href=sheet),
            id=f"cast-{side}",
        )
    )


def rolled(pool: Pool) -> str:
    return (
        f"{dice(pool.roll.dice)} + {pool.roll.autos}" if pool.roll.autos else dice(pool.roll.dice)
    )


def specialties(character: Character, member: Member, prefix: str) -> Child:
    """A button for each one whose trait is rolled: only the table knows whether it applies."""
    attempt, switch = member.answer.attempt, "opp_specialty" if prefix == OPP else "specialty"
    pool = attempt and (attempt.against if prefix == OPP else attempt.pool)
    if not pool or switch not in member.ask.used:
        return None
    applies = member.ask.used[switch]
    chips = [
        button(
            f"Specialty: {text}",
            "set",
            f"{prefix}specialty={int(not applies)}",
            aria_pressed=str(applies).lower(),
        )
        for name, text in character.specialties.items()
        if name in pool.traits
    ]
    return bool(chips) and h("div.chips.specialties", chips)
