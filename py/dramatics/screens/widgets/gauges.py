"""A character's tracks at a glance."""

from collections.abc import Collection
from functools import lru_cache
from urllib.parse import quote

from dramatics.calculator.character import Character
from dramatics.calculator.tracks import Box, Gauge
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button


def sheet_link(character: Character, root: str) -> str:
    return f"{root}characters/?id={quote(character.id)}"


def edit_link(character: Character, root: str) -> str:
    return f"{root}characters/?edit={quote(character.id)}"


def status(character: Character, tracks: Collection[str] | None = None) -> str:
    """In words: all that is worth a mention, or just these tracks."""
    gauges = character.gauges()
    wanted = [g for g in gauges if (not g.usual if tracks is None else g.track in tracks)]
    return " · ".join(gauge.text for gauge in wanted)


def small_boxes(gauge: Gauge) -> Html:
    return h("span.marks", [h("i", data_mark=box.mark) for box in gauge.boxes], aria_hidden="true")


def _meter(gauge: Gauge) -> Child:
    marks: Child = None
    if gauge.boxes:
        marks = small_boxes(gauge)
    elif gauge.share:
        left, most = gauge.share
        marks = h("meter", value=left, max=max(most, 1), aria_hidden="true")
    return h("span.gauge", marks, h("span", gauge.text), data_track=gauge.track)


def meters(character: Character) -> Html:
    return h("span.gauges", map(_meter, character.gauges()))


@lru_cache(maxsize=128)
def _box(number: int, box: Box) -> Html:
    said = f"{f'{box.label} {box.penalty}'.strip()}: {box.mark or 'empty'}"
    face = [h("i", data_mark=box.mark), h("small", box.penalty or "\u00a0")]
    named = {"aria_label": said, "title": said, "data_level": box.label}
    return button(face, "box", number, kind="box", id=f"box-{number}", **named)


def _wounds(kind: str, marked: int, *, room: int) -> Html:
    one = f"{'an' if kind[0] in 'aeiou' else 'a'} {kind} wound"
    return h(
        "div",
        h("span", h("i", data_mark=kind), f" {kind.title()}"),
        button(
            "−",
            "box",
            f"-{kind}",
            aria_label=f"Remove {one}",
            id=f"less-{kind}",
            disabled=not marked,
        ),
        button(
            "+", "box", f"+{kind}", aria_label=f"Add {one}", id=f"more-{kind}", disabled=not room
        ),
    )


def marked_by(character: Character, tapped: str) -> dict[str, int]:
    """The wounds that a tap in `boxes` adds or removes: on a box, or a + or − beside a kind."""
    if not tapped.isdecimal():
        return {tapped[1:]: 1 if tapped[0] == "+" else -1}
    after = character.rules.health.tapped(character, int(tapped)).wounds
    moved = zip(after._fields, character.wounds, after, strict=True)
    return {kind: now - was for kind, was, now in moved if now != was}


def box_row(gauge: Gauge) -> Html:
    marked = [_box(number, box) for number, box in enumerate(gauge.boxes)]
    return h("div.boxes", marked, role="group", aria_label="Health")


def wounds_by_kind(character: Character) -> Html:
    room, wounds = character.rules.health.left(character), character.wounds._asdict()
    return h("div.wounds", [_wounds(kind, marked, room=room) for kind, marked in wounds.items()])


def boxes(character: Character) -> Child:
    """The health track, to tap."""
    return [
        h("section.track", h("h2", gauge.text), box_row(gauge), wounds_by_kind(character))
        for gauge in character.gauges()
        if gauge.boxes
    ]
