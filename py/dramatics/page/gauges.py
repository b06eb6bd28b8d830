"""A character's tracks at a glance."""

from collections.abc import Collection
from urllib.parse import quote

from dramatics.calculator.character import Character
from dramatics.calculator.tracks import Box, Gauge
from dramatics.page.html import Child, Html, h
from dramatics.page.parts import button


def sheet_link(character: Character, root: str) -> str:
    return f"{root}characters/?id={quote(character.id)}"


def status(character: Character, tracks: Collection[str] | None = None) -> str:
    """In words: all that is worth a mention, or just these tracks."""
    gauges = character.gauges()
    wanted = [g for g in gauges if (not g.usual if tracks is None else g.track in tracks)]
    return " · ".join(gauge.text for gauge in wanted)


def _meter(gauge: Gauge) -> Child:
    marks: Child = None
    if gauge.boxes:
        marks = h(
            "span.marks", [h("i", data_mark=box.mark) for box in gauge.boxes], aria_hidden="true"
        )
    elif gauge.share:
        left, most = gauge.share
        marks = h("meter", value=left, max=max(most, 1), aria_hidden="true")
    return h("span.gauge", marks, h("span", gauge.text), data_track=gauge.track)


def meters(character: Character) -> Html:
    return h("span.gauges", map(_meter, character.gauges()))


def _box(number: int, box: Box) -> Html:
    said = f"{f'{box.label} {box.penalty}'.strip()}: {box.mark or 'empty'}"
    face = [h("i", data_mark=box.mark), h("small", box.penalty or "\u00a0")]
    return button(face, "box", number, kind="box", aria_label=said, title=said, id=f"box-{number}")


def boxes(character: Character) -> Child:
    """The health track, to tap."""
    marks = character.wounds._fields
    key = [h("span", h("i", data_mark=mark), f" {mark} ") for mark in marks]
    return [
        h(
            "section.track",
            h("h2", gauge.text),
            h(
                "div.boxes",
                [_box(*each) for each in enumerate(gauge.boxes)],
                role="group",
                aria_label="Health",
            ),
            h("p.hint", "Tap a box for ", key),
        )
        for gauge in character.gauges()
        if gauge.boxes
    ]
