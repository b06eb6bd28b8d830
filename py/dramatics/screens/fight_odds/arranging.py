"""Putting people on the two sides, and moving them about."""

from collections.abc import Callable, Mapping, Sequence

from dramatics.attempts.fight import WholeFight
from dramatics.calculator.character import Character
from dramatics.calculator.combat.sides import ORDER, Sides, by_place
from dramatics.chronicle import characters
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS, SELF
from dramatics.screens.app import Buttons
from dramatics.screens.calculators.setup import THROWN, ButtonGroup, Setup
from dramatics.screens.fight_odds.lineup import Entrant, Matchup, Side, Texts, side_of
from dramatics.screens.memory import OddsMemory
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.gauges import status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, row


def adding(
    side: Side,
    groups: Mapping[str, Sequence[Character]],
    chosen: Sequence[Entrant],
    cast: Mapping[str, str],
) -> Html:
    """`chosen` are on this side so far."""
    across = [key for who, key in cast.items() if who not in side]

    def card(sheet: Character) -> Child:
        here = sum(sheet.id in (each.sheet, each.model) for each in chosen)
        title = f"{sheet.name} ×{here}" if here else sheet.name
        detail = "On the other side: adds a copy." if sheet.id in across else status(sheet)
        return choice_card(title, detail, "enlist", f"{side[0]} {sheet.id}")

    listed = [
        [h("h3", title), cards(map(card, people))] for title, people in groups.items() if people
    ]
    if side != MEMBERS:
        listed = [*listed[1:], listed[0]] if groups["The party"] else listed
    return dialog(
        "Who is in the party?" if side == MEMBERS else "Who are the foes?",
        h(
            "div.heading",
            h("p.hint", f"Each tap adds one: {len(chosen)} of {LARGEST_PARTY}.", role="status"),
            button("Done", "close", kind="primary"),
        ),
        listed,
        row(button("Someone else, by hand", "enlist", side[0])),
    )


class Arranging(ButtonGroup):
    def __init__(self, setup: Setup, memory: OddsMemory) -> None:
        super().__init__(setup)
        assert isinstance(setup.calculator, Sides)
        self.calculator, self.memory = setup.calculator, memory

    def buttons(self) -> Buttons:
        return {
            "add": self.do_add,
            "enlist": self.do_enlist,
            "everyone": self.do_everyone,
            "another": self._for_one(self._with_another),
            "first": self._for_one(Matchup.led_by),
            "remove": self.do_remove,
            "earlier": self.do_earlier,
        }

    @property
    def lineup(self) -> Matchup:
        setup = self.setup
        return Matchup.of(setup.solution, setup.typed, setup.cast.ids, self.memory.models)

    def shared(self, texts: Texts) -> dict[str, str]:
        """The inputs that are no fighter's own, less any dice."""
        apart = {*self.calculator.personal, *THROWN}
        return {n: text for n, text in by_place(texts)[SELF].items() if n not in apart}

    def arrange(self, lineup: Matchup) -> None:
        placed = lineup.placed
        self.memory.models = {who: each.model for who, each in placed.items() if each.model}
        self.memory.arrangement += 1
        self.setup.start_over(
            self.shared(self.setup.sources.typed) | lineup.texts(only_typed=True),
            {who: each.sheet for who, each in placed.items() if each.sheet},
        )

    def _for_one(self, change: Callable[[Matchup, str], Matchup]) -> Callable[[str], None]:
        def act(who: str) -> None:
            if who in (lineup := self.lineup).placed:
                self.arrange(change(lineup, who))

        return act

    def do_remove(self, who: str) -> None:
        before, names = self.lineup, self.calculator.names(self.setup.solution.ask)
        if who in names:
            self.arrange(before.without(who))
            self.app.tell(f"{names[who]} is left out.", lambda: self.arrange(before))

    def resize(self, side: Side, size: int) -> None:
        lineup = self.lineup
        self.arrange(lineup.with_side(side, [*lineup.sides[side], *[Entrant()] * size][:size]))

    def _staying(self, lineup: Matchup, side: Side) -> list[Entrant]:
        """Those of the example, and anyone left blank, give way to people who are chosen."""
        example = by_place(self.calculator.example)
        return [
            each
            for who, each in zip(side, lineup.sides[side], strict=False)
            if each.sheet or each.model or not each.inputs.items() <= example[who].items()
        ]

    def _entrant(self, lineup: Matchup, sheet: Character) -> Entrant:
        """An extra is a pattern to copy, and so is anyone who is in the fight already."""
        here = any(entrant.sheet == sheet.id for entrant in lineup.placed.values())
        if here or characters.is_extra(sheet.id):
            return lineup.copy(self._unhurt(Entrant(sheet=sheet.id)))
        return Entrant(sheet.fill(self.calculator), sheet=sheet.id)

    def _unhurt(self, entrant: Entrant) -> Entrant:
        """Give her without the wounds and states on her sheet, to be copied."""
        if not (sheet := characters.find(self.journal, entrant.sheet)):
            return entrant
        return entrant._replace(inputs={**sheet.fresh().fill(self.calculator), **entrant.typed})

    def _with_another(self, lineup: Matchup, who: str) -> Matchup:
        """Add one more like her, with no sheet of her own."""
        side, copy = side_of(who), lineup.copy(self._unhurt(lineup.placed[who]))
        return lineup.with_side(side, [*lineup.sides[side], copy])

    def _enlist(self, side: Side, sheets: Sequence[Character]) -> None:
        lineup = self.lineup
        new = [self._entrant(lineup, each) for each in sheets]
        self.arrange(lineup.with_side(side, [*self._staying(lineup, side), *new]))

    def do_enlist(self, choice: str) -> None:
        first, _, key = choice.partition(" ")
        side = side_of(first)
        if sheet := characters.find(self.journal, key):
            self._enlist(side, [sheet])
            self.do_add(first)
        else:
            lineup = self.lineup
            self.arrange(lineup.with_side(side, [*lineup.sides[side], Entrant()]))
            self.app.close()

    def absent(self) -> list[Character]:
        """Those of tonight's party who could fight, and are not in this fight."""
        here = self.setup.cast.ids.values()
        party = characters.party(self.journal, self.calculator.game_id)
        return [each for each in party if each.id not in here and not each.down]

    def do_everyone(self, _: str) -> None:
        self._enlist(MEMBERS, self.absent())

    def do_add(self, first: str) -> None:
        lineup, side, game = self.lineup, side_of(first), self.calculator.game_id
        party = characters.party(self.journal, game)
        others = [each for each in characters.roster(self.journal, game) if each not in party]
        groups = {
            "The party": party,
            "Others": others,
            "Extras": characters.extras(self.journal, game),
        }
        self.app.dialog = adding(side, groups, self._staying(lineup, side), self.setup.cast.ids)

    def do_earlier(self, who: str) -> None:
        fight = self.setup.solution.attempt
        order = [each.who for each in fight.lineup.order] if isinstance(fight, WholeFight) else []
        if who in order[1:]:
            order.insert(order.index(who) - 1, order.pop(order.index(who)))
            self.setup.update({ORDER.name: ",".join(order)})
