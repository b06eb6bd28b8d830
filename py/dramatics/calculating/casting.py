"""Choosing who is in a calculator."""

from functools import cache

from dramatics.calculating.setup import THROWN, ButtonGroup
from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.chronicle.cast import Cast, seated
from dramatics.inputs.common import NAME, PARTY, SPEND_WILLPOWER
from dramatics.inputs.lists import Helpers
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS, OTHER_SIDE, SELF, prefix_of
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal
from dramatics.inputs.words import listed
from dramatics.page import pickers
from dramatics.page.app import Buttons


class Casting(ButtonGroup):
    def buttons(self) -> Buttons:
        return {
            "pick": self.do_pick,
            "cast": self.do_cast,
            "join": self.do_join,
            "everyone": self.do_everyone,
            "adopt": self.do_adopt,
            "rank": self.do_rank,
            "pick_helper": self.do_pick_helper,
            "help": self.do_help,
        }

    def _candidates(self) -> tuple[list[Character], list[Character]]:
        game = self.setup.game.id
        return characters.roster(self.journal, game), characters.extras(self.journal, game)

    def do_pick(self, side: str) -> None:
        setup = self.setup
        several = side == SELF and setup.calculator.together != "alone"
        party = setup.cast.ours if several else None
        self.app.dialog = pickers.cast(side, *self._candidates(), party, self.app.root)

    def do_cast(self, choice: str) -> None:
        side, _, key = choice.partition(" ")
        cast = self.setup.cast
        theirs = cast.ids.get(OTHER_SIDE, "")
        if side == OTHER_SIDE:
            self.recast([each for each in cast.ours if each != key], key)
            settings.keep_opponent(self.journal, self.setup.game.id, key)
        else:
            self._choose([key] if key else [], "" if theirs == key else theirs)
        self.app.close()

    def do_join(self, choice: str) -> None:
        joins, _, key = choice.partition(" ")
        ours = [each for each in self.setup.cast.ours if each != key]
        if joins == "1" and len(ours) == LARGEST_PARTY:
            raise Refusal(f"A party is at most {LARGEST_PARTY}.")
        self._choose([*ours, key] if joins == "1" else ours)
        self.do_pick(SELF)

    def do_everyone(self, _: str) -> None:
        party, ids = characters.party(self.journal, self.setup.game.id), self.setup.cast.ids
        self._choose([each.id for each in party if each.id != ids.get(OTHER_SIDE)])
        self.app.close()

    def _choose(self, ours: list[str], theirs: str | None = None) -> None:
        if theirs is None:
            theirs = self.setup.cast.ids.get(OTHER_SIDE, "")
        self.recast(ours, "" if theirs in ours else theirs)
        settings.keep_cast(self.journal, self.setup.game.id, ours)

    def recast(self, ours: list[str], theirs: str) -> None:
        """Whoever stays keeps her own inputs, in her new place. Whoever leaves takes hers away."""
        setup, calculator = self.setup, self.setup.calculator
        was, texts, filled = setup.cast.ids, setup.texts, setup.filled
        changes: dict[str, str] = {}
        known: dict[str, str] = {}  # as `filled`, for those who stay
        for who, key in was.items():
            prefix = prefix_of(who)
            if who == OTHER_SIDE:
                hers = setup.playing[who].fill(calculator, prefix, texts)
                known |= {name: filled.get(name, "") for name in hers if key == theirs}
                changes |= {name: "" for name in hers if key != theirs}
                continue
            for name in calculator.personal:
                changes.setdefault(prefix + name, "")
                if key in ours:
                    moved = prefix_of(MEMBERS[ours.index(key)]) + name
                    text, from_sheet = texts.get(prefix + name, ""), filled.get(prefix + name, "")
                    # What her sheet gave comes from it afresh, since it may have changed.
                    changes[moved], known[moved] = (
                        ("", "") if text == from_sheet else (text, from_sheet)
                    )
                elif who == SELF and calculator.inputs[name].granted:
                    changes[name] = changes[name] or texts.get(name, "")
        if ours != setup.cast.ours:
            absent = tuple(map(prefix_of, MEMBERS[max(1, len(ours)) :]))
            changes |= {name: "" for name in (PARTY.name, *texts) if name.startswith(absent)}
            changes[PARTY.name] = ""
        setup.seat(seated(ours, theirs))
        setup.memory.filled = {name: text for name, text in known.items() if text}
        setup.update(changes | setup.cast.setting(texts | changes))

    def offer(self) -> str:
        setup, game = self.setup, self.setup.game.id
        chosen = Cast(self.journal, setup.calculator, settings.cast(self.journal, game))
        names = [each.name for who, each in chosen.playing.items() if who != OTHER_SIDE]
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
        self.app.enter(setup.calculator, start=start)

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
            cast = Cast(self.journal, calculator, {SELF: character.id})
            hers = shared | cast.setting(shared)
            return tuple((hers | cast.fill(hers) | {NAME.name: ""}).items())

        own, extras = self._candidates()
        rivals = [each for each in own or extras if each.id != setup.cast.ids.get(OTHER_SIDE)]
        ranked = sorted(((chance(inputs_of(each)), each) for each in rivals), key=lambda p: -p[0])
        self.app.dialog = pickers.ranking(ranked, self.app.root, setup.solution.outline.headline)

    def _helping(self, character: Character) -> tuple[Helpers, int]:
        """The field of helpers, and the dice that she would bring to it."""
        solution = self.setup.solution
        field = next(f for f in solution.calculator.inputs.values() if isinstance(f, Helpers))
        attempt, offered = solution.outline.attempt, character.offers()
        traits = field.traits or (attempt.pool.traits if attempt else ())
        if not traits or not offered.keys() >= set(traits):
            raise Refusal("Choose the traits to roll first, and then helpers bring their own dots.")
        return field, min(sum(int(offered[name]) for name in traits), field.most)

    def do_pick_helper(self, _: str) -> None:
        own, extras = self._candidates()
        free = [each for each in (*own, *extras) if each.id not in self.setup.cast.ids.values()]
        self.app.dialog = pickers.helpers([(self._helping(each)[1], each) for each in free])

    def do_help(self, key: str) -> None:
        self.app.close()
        if character := characters.find(self.journal, key):
            field, dice = self._helping(character)
            so_far = self.setup.solution.ask.given.get(field.name, ())
            self.setup.update({field.name: field.write((*so_far, dice))})
            self.app.tell(f"{character.name} helps.")
