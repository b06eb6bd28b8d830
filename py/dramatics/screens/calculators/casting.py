"""Choosing who is in a calculator."""

from collections.abc import Sequence
from functools import cache

from dramatics.calculator.character import Character
from dramatics.calculator.helping import dice_of, helpers_field, traits_to_roll
from dramatics.chronicle import characters, settings
from dramatics.chronicle.cast import Cast, last_chosen, seated, usual_traits
from dramatics.chronicle.readiness import Obstacle, cannot_pay, cost_to, has_in_use, lacks
from dramatics.inputs.common import NAME, RESULT_ID, SCENE, SPEND_WILLPOWER
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS, MOST_HELPERS, OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import listed
from dramatics.screens.app import Buttons
from dramatics.screens.calculators.setup import THROWN, ButtonGroup
from dramatics.screens.calculators.views.cast import Company
from dramatics.screens.widgets import pickers

NO_TRAITS = "Choose the traits to roll first, and then helpers bring their own dots."


class Casting(ButtonGroup):
    def buttons(self) -> Buttons:
        return {
            "pick": self.do_pick,
            "cast": self.do_cast,
            "join": self.do_join,
            "everyone": self.do_everyone,
            "adopt": self.do_adopt,
            "rank": self.do_rank,
            "pick_helpers": self.do_pick_helpers,
            "help": self.do_help,
            "stop_helping": self.do_stop_helping,
        }

    @property
    def _theirs(self) -> str:
        return self.setup.cast.chosen.get(OTHER_SIDE, "")

    @property
    def _helpers(self) -> list[str]:
        return [each.id for each in self.setup.cast.helpers]

    def company(self) -> Company:
        """What the page says of those who do not simply hold a place."""
        setup, cast = self.setup, self.setup.cast
        found = (characters.find(self.journal, key) for key in setup.memory.left_out)
        out = [f"{e.name} {why}" for e in (*found, *cast.helpers) if e and (why := cast.why_not(e))]
        notes = [f"Left out: {listed(out)}."] if out else []
        notes += self._forewarnings()
        field = helpers_field(setup.calculator)
        pools = setup.solution.ask.given.get(field.name, ()) if field else ()
        if cast.helping and not pools:
            notes.append(NO_TRAITS)
        # While a result is on show its dice stay as they were, and may be others' than theirs.
        helping = cast.helping if len(cast.helping) == len(pools) else []
        return Company(list(zip(helping, pools, strict=False)), bool(cast.helpers), notes)

    def _forewarnings(self) -> list[str]:
        """Tell of what stands in the way, and of a power that is in use, until it is tried."""
        setup, solution = self.setup, self.setup.solution
        if solution.problems or solution.result or RESULT_ID.name in setup.texts:
            return []
        obstacle = setup.prepared.obstacle(solution.members if SCENE.name in setup.texts else ())
        # With no roll, the answer itself says who cannot pay.
        told = not solution.rolls and any(
            cannot_pay(character, cost_to(who, solution))
            for who, character in setup.cast.playing.items()
        )
        notes = [obstacle.shown] if isinstance(obstacle, Obstacle) and not told else []
        for who, character in setup.cast.playing.items():
            in_use = who in MEMBERS and has_in_use(character, solution)
            if in_use:
                notes.append(f"{character.name} {in_use}.")
        return notes

    def _groups(self) -> pickers.Groups:
        return pickers.Groups.of(self.journal, self.setup.game.id)

    def do_pick(self, side: str) -> None:
        setup, groups = self.setup, self._groups()
        several = side == SELF and setup.calculator.together != "alone"
        out = {e.id: setup.cast.why_not(e) for some in groups.people for e in some if side == SELF}
        party = setup.chosen if several else None
        self.app.dialog = pickers.cast(side, groups, party, self.app.root, out)

    def _choose(self, ours: Sequence[str], theirs: str) -> None:
        """Nobody is in two places, here or in the calculators that open next."""
        setup = self.setup
        before = setup.chosen
        setup.recast(ours, theirs, [key for key in self._helpers if key not in (*ours, theirs)])
        if list(ours) != before:
            settings.keep_cast(self.journal, setup.game.id, ours)

    def do_cast(self, choice: str) -> None:
        side, _, key = choice.partition(" ")
        journal, game = self.journal, self.setup.game.id
        if side == OTHER_SIDE:
            self._choose([each for each in self.setup.chosen if each != key], key)
            settings.keep_opponent(journal, game, key)
        else:
            self._choose([key] if key else [], "" if self._theirs == key else self._theirs)
            settings.keep_cast(journal, game, [key] if key else [])
        self.app.close()

    def do_join(self, choice: str) -> None:
        joins, _, key = choice.partition(" ")
        ours = [each for each in self.setup.chosen if each != key]
        if joins == "1" and len({*self.setup.cast.ours, key}) > LARGEST_PARTY:
            raise Refusal(f"A party is at most {LARGEST_PARTY}.")
        self._choose(
            [*ours, key] if joins == "1" else ours, "" if self._theirs == key else self._theirs
        )
        self.do_pick(SELF)

    def do_everyone(self, _: str) -> None:
        """With those who are away, so that the page says so and takes them in on their return."""
        setup, journal, game = self.setup, self.journal, self.setup.game.id
        party = [*characters.party(journal, game), *characters.away(journal, game)]
        ids = [each.id for each in party if each.id != self._theirs]
        if setup.calculator.together != "alone":
            self._choose(ids, self._theirs)
        else:  # one leads, and the rest help
            able = [each.id for each in party if not setup.cast.why_not(each)]
            leader = setup.cast.ours or able[:1]
            helpers = [key for key in dict.fromkeys([*self._helpers, *ids]) if key not in leader]
            setup.recast(leader, self._theirs, helpers)
        self.app.close()

    def offer(self) -> str:
        setup, game = self.setup, self.setup.game.id
        chosen = Cast(
            self.journal, setup.calculator, last_chosen(self.journal, setup.calculator)[0]
        )
        names = [each.name for who, each in chosen.playing.items() if who in MEMBERS]
        rules = settings.house_rules(self.journal, game)
        linked = {name: setup.texts.get(name, "") for name in rules}
        differ = setup.calculator.link(rules) != setup.calculator.link(linked)
        things = ["the party"] if len(names) > 1 else names
        return (
            f"Use {listed([*things, 'our house rules'] if differ else things)}"
            if things or differ
            else ""
        )

    def do_adopt(self, _: str) -> None:
        setup = self.setup
        rules = {rule.name for rule in setup.game.house_rules}
        start = {name: text for name, text in setup.texts.items() if name not in (*rules, *THROWN)}
        self.app.enter(setup.calculator, start=start, owners=setup.sources.owners)

    def do_rank(self, _: str) -> None:
        setup, calculator = self.setup, self.setup.calculator
        texts = setup.inputs_only()
        anyones = (SPEND_WILLPOWER.name, *(n for n, f in calculator.inputs.items() if f.granted))
        shared = {
            name: text
            for name, text in texts.items()
            if name in calculator.inputs and (name not in calculator.personal or name in anyones)
        }

        @cache
        def chance(pairs: tuple[tuple[str, str], ...]) -> float:
            try:
                ask = Question(calculator.inputs, calculator.parse(pairs).values)
                return calculator.rule(ask).odds() or 0
            except Refusal:  # she cannot try it at all
                return 0

        def inputs_of(character: Character) -> tuple[tuple[str, str], ...]:
            if character.id == setup.cast.ids.get(SELF):
                return tuple(texts.items())
            cast = Cast(self.journal, calculator, seated([character.id], "", self._helpers))
            hers = shared | cast.setting(shared)
            alone = (
                {field.name: ""} if self._helpers and (field := helpers_field(calculator)) else {}
            )
            return tuple((hers | alone | cast.fill(hers) | {NAME.name: ""}).items())

        rivals = [e for e in next(filter(None, self._groups().people), ()) if e.id != self._theirs]
        unable = {e.id: setup.cast.why_not(e) or lacks(e, setup.solution) for e in rivals}
        out = [f"{each.name} {unable[each.id]}" for each in rivals if unable[each.id]]
        able = (each for each in rivals if not unable[each.id])
        ranked = sorted(((chance(inputs_of(each)), each) for each in able), key=lambda p: -p[0])
        goal = setup.solution.outline.headline
        self.app.dialog = pickers.ranking(ranked, self.app.root, goal, out)

    def do_pick_helpers(self, _: str) -> None:
        setup, calculator = self.setup, self.setup.calculator
        with_traits = setup.texts | usual_traits(calculator, "", setup.texts)
        field, traits = helpers_field(calculator), traits_to_roll(calculator, with_traits)
        if not (field and traits):
            raise Refusal(NO_TRAITS)
        busy = {each.id for each in setup.playing.values()}
        offers = [
            pickers.HelpOffer(each, dice_of(each, traits, field), setup.cast.why_not(each))
            for group in self._groups().people
            for each in group
            if each.id not in busy
        ]
        self.app.dialog = pickers.helpers(offers, self._helpers)

    def do_help(self, choice: str) -> None:
        helps, _, key = choice.partition(" ")
        others = [each for each in self._helpers if each != key]
        if helps == "1" and len(others) == MOST_HELPERS:
            raise Refusal(f"At most {MOST_HELPERS} can help.")
        chosen = [each for each in self.setup.chosen if each != key]
        self.setup.recast(chosen, self._theirs, [*others, key] if helps == "1" else others)
        self.do_pick_helpers("")

    def do_stop_helping(self, key: str) -> None:
        others = [each for each in self._helpers if each != key]
        self.setup.recast(self.setup.chosen, self._theirs, others)
