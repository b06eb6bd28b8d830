"""The top of a sheet: her health, the points that she spends, and the states that she is in."""

from dramatics.calculator.character import Character, Track
from dramatics.calculator.gauges import Gauge
from dramatics.chronicle.characters import CHARACTERS
from dramatics.inputs.kinds import Count
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons
from dramatics.screens.sheets.resting import take_shortcut
from dramatics.screens.sheets.sections import SheetSection
from dramatics.screens.widgets.gauges import box_row, marked_by, small_boxes, wounds_by_kind
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button

WOUNDS = "wounds"
_MOST_TO_TAP = 14  # boxes. More would push her Attributes off the screen


def _points(track: Track, gauge: Gauge, left: int, most: int) -> Html:
    label, _, remark = gauge.text.partition(f" {left}/{most}")

    def step(sign: str, verb: str, amount: int, *, disabled: bool) -> Html:
        return button(
            sign,
            "point",
            f"{track.name} {amount}",
            aria_label=f"{verb} {track.unit}",
            disabled=disabled,
            id=f"{verb.lower()}-{track.name}",
        )

    return h(
        "div.purse",
        step("−", "Spend", -1, disabled=not left),
        h(
            "p.low" if remark else "p",
            h("small", label, remark),
            " ",
            h("b", f"{left}/{most}"),
            aria_live="polite",
        ),
        step("+", "Regain", 1, disabled=left >= most),
        h("span.squares", "■" * left + "□" * (most - left), aria_hidden="true"),
        data_track=track.name,
    )


class Condition(SheetSection):
    def buttons(self) -> Buttons:
        return {
            "box": self.do_box,
            "point": self.do_point,
            "wounds": lambda _: self.unfolded.symmetric_difference_update([WOUNDS]),
            "her_shortcut": lambda number: take_shortcut(self.app, self.current(), int(number)),
        }

    def do_box(self, tapped: str) -> None:
        character = self.current()
        for kind, more in marked_by(character, tapped).items():
            what = f"{character.name} has one {kind} wound {'more' if more > 0 else 'fewer'}."
            change = CHARACTERS.change("mark", character.id, {kind: more})
            self.app.journal.change(change, what=what)

    def do_point(self, choice: str) -> None:
        """Spend or regain one. It is relative, so that two people's both count."""
        name, amount = choice.split()
        character, by = self.current(), int(amount)
        track = character.rules.track(name)
        for field, left in track.controls(character):
            if not (isinstance(field, Count) and 0 <= left + by <= field.limits[1]):
                raise Refusal(f"{character.name} has {'all her' if by > 0 else 'no'} {track.unit}.")
            what = f"{character.name} {'regains' if by > 0 else 'spends'} 1 {track.unit}."
            change = CHARACTERS.change("move", character.id, {field.name: by})
            self.app.journal.change(change, what=what)

    def with_states(self, character: Character, states: Child) -> Html:
        gauges = character.gauges()
        health = next(gauge for gauge in gauges if gauge.boxes)
        crowded = len(health.boxes) > _MOST_TO_TAP
        by_kind = (WOUNDS in self.unfolded) != crowded
        labels = {state.label for state in character.states()}
        points = [
            _points(character.rules.track(gauge.track), gauge, *gauge.share)
            for gauge in reversed(gauges)
            if gauge.share
        ]
        chips = [
            button(
                health.text,
                "wounds",
                kind="level" if health.usual else "level.hurt",
                aria_expanded=str(by_kind).lower(),
                id="level",
            ),
            [
                button(
                    lead.label, "her_shortcut", number, aria_label=f"{lead.label} {character.name}"
                )
                for number, lead in enumerate(character.rules.shortcuts(character))
            ],
            [h("span", g.text) for g in gauges if g.lasting and g.text not in labels],
            states,
        ]
        return region(
            h(
                "section.condition",
                small_boxes(health) if crowded else box_row(health),
                h("div.chips", chips),
                by_kind and wounds_by_kind(character),
                h("div.purses", points),
                id="condition",
                aria_label="Condition",
            )
        )
