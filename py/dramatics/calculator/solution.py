"""All that is known of a calculator's inputs: the answer, any rolled result, or the problems."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple, Self

from dramatics.attempts.harm import Harm
from dramatics.attempts.pool import Role
from dramatics.attempts.rounds import Staged, Standing
from dramatics.attempts.table import Table, score
from dramatics.calculator.answer import Answer, Attempt, Caution, Figure, Lead, Risk, Value
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.game import CUSTOM, game_of
from dramatics.calculator.ganging_up import figures_between, harm_between
from dramatics.calculator.merits import MERITS, Fitting, Merits
from dramatics.calculator.near_misses import explain_ignored, is_noise
from dramatics.calculator.party import Member, given_to, party_figures, strikes_one_target
from dramatics.calculator.playing import Play, Result
from dramatics.calculator.turn_order import TurnOrder, likeliest_order, order_figures
from dramatics.dice.roll import D10
from dramatics.inputs import words
from dramatics.inputs.common import (
    DICE,
    DICE_MOD,
    DIFFICULTY_MOD,
    NAME,
    NEEDED,
    OPP_DICE,
    PARTY,
    ROLLED,
    SPEND_WILLPOWER,
    WILLPOWER_LEFT,
)
from dramatics.inputs.kinds import AnyInput
from dramatics.inputs.link import Link
from dramatics.inputs.places import MEMBERS, SELF, prefix_of
from dramatics.inputs.question import Question
from dramatics.inputs.refusal import Refusal, quoted

_OF_THE_DICE = (DICE.name, ROLLED.name)
_MOST_EXPLAINED = 8  # of a link's unknown names. The others are only listed


class Help(NamedTuple):
    label: str
    name: str
    value: int | str
    chance: float


class Composite(Calculator):
    """A calculator made of others, as a plan is. Their dice and people are its own."""

    def throw(self, ask: Question, table: Table) -> Result:
        raise NotImplementedError

    def names(self, ask: Question) -> dict[str, str]:
        """Who is in it, by place."""
        raise NotImplementedError

    def warnings(self, ask: Question) -> list[str]:
        raise NotImplementedError

    def explain_ignored(self, ask: Question, name: str, /) -> str:
        """Say why a name in the link was ignored, if it belongs to one of the parts."""
        raise NotImplementedError

    def kinds(self, ask: Question) -> dict[str, set[str]]:  # noqa: ARG002
        """Give the kinds of roll that each place makes."""
        return {}

    def with_parts(self, ask: Question, link_of: Callable[["Solution"], Link]) -> dict[str, str]:  # noqa: ARG002
        """Give the inputs that hold other calculators' links, with each of those written anew."""
        return {}


class Solution:
    """`ask`, `outline` and `attempt` are the first member's. `members` has everyone's."""

    def __init__(
        self, calculator: Calculator, pairs: Sequence[tuple[str, str]], units: str = "printed"
    ) -> None:
        self.calculator = calculator
        self.game = game_of(calculator.game_id)
        self.texts, values, self.problems, self._unknown = calculator.parse(pairs, units)
        size = 1 if calculator.together == "alone" else values.get(PARTY.name, 1)
        self.members = [self._member(who, values, units) for who in MEMBERS[:size]]
        # `outline` lays out the form and the chart even when there is no answer to show.
        _, self.ask, self.outline = self.members[0]
        if PARTY.name in calculator.inputs:
            self.ask.get(PARTY, 1)
        self.answer: Answer | None = None if self.problems else self.outline
        self.result: Result | None = None
        try:
            self.result = None if self.barred else self.play(values.get(ROLLED.name, ""))
        except Refusal as refusal:
            self.problems.append(refusal)

    def _member(self, who: str, values: dict[str, Any], units: str) -> Member:
        calculator = self.calculator
        ask = Question(calculator.inputs, given_to(who, calculator, values), units)
        try:
            answer = calculator.rule(ask)
            figures = [
                each._replace(attempt=answer.attempt) if isinstance(each, Risk) else each
                for each in answer.figures
            ]
            answer = answer._replace(figures=figures)
            return Member(who, ask, answer)
        except Refusal as refusal:
            if who != SELF and refusal.name in calculator.personal:
                refusal = refusal.of(prefix_of(who) + refusal.name)
            if all(refusal.name != problem.name for problem in self.problems):
                self.problems.append(refusal)
        outline = calculator.rule(defaults := Question(calculator.inputs, {}, units))
        ask.used = defaults.used | ask.used
        return Member(who, ask, outline)

    def noting(self, texts: Mapping[str, str]) -> Self:
        """A copy with these in its link, which must be such as do not change the odds."""
        twin = copy(self)
        twin.texts = {name: text for name, text in (self.texts | dict(texts)).items() if text}
        return twin

    def showing(self, result: Result) -> Self:
        """A copy with these dice on the table."""
        twin = copy(self)
        twin.result = result
        return twin

    def without(self, emptied: Iterable[AnyInput]) -> Self:
        """A copy with no answer, if a box that needs a value has been emptied."""
        if not (fields := [field for field in emptied if field.name not in self.texts]):
            return self
        twin = copy(self)
        twin.texts = self.texts | {field.name: "" for field in fields}
        twin.problems = [*self.problems, *(field.refusal("is empty") for field in fields)]
        twin.answer = twin.result = None
        return twin

    def troubled_only_by(self, names: Container[str]) -> Self:
        """A copy that has only the problems with these inputs."""
        twin = copy(self)
        twin.problems = [each for each in self.problems if each.name in names]
        return twin

    @property
    def attempt(self) -> Attempt | None:
        return self.answer.attempt if self.answer else None

    @property
    def rolls(self) -> bool:
        if isinstance(self.calculator, Composite):
            return bool(self.answer)
        return any(member.answer.attempt for member in self.members)

    @property
    def barred(self) -> str:
        """Why it cannot be played, if it cannot."""
        return next((each.answer.ruling for each in self.members if each.answer.barred), "")

    def play(self, rolled: str = "", d10: D10 | None = None) -> Result | None:
        """Play the attempt with the typed dice, then `rolled`, then `d10`."""
        if not (self.answer and self.rolls):
            return None
        typed: dict[Role, Sequence[int]] = {}
        sides = (
            ((DICE, self.attempt.pool), (OPP_DICE, self.attempt.against)) if self.attempt else ()
        )
        for field, pool in sides:
            if pool and (faces := self.ask.given.get(field.name)):
                score(pool, faces, field)  # a wrong count is told at once, whatever comes first
                typed[pool.role] = faces
        if not (typed or rolled or d10):
            return None
        return self.throw(Table(rolled, d10, typed))

    def throw(self, table: Table) -> Result:
        """Play it on any table. Where there is nothing to roll, this is simply what happens."""
        if self.barred:
            raise Refusal(self.barred)
        if isinstance(self.calculator, Composite):
            return self.calculator.throw(self.ask, table)
        if self.takes_turns:
            return TurnOrder(self.members, table).run()
        return Play(self.members, self.calculator.together, table).run()

    def resumed(self, standings: Sequence[Standing]) -> list[Member]:
        """The members, with their attempts taken up from the middle of a scene."""
        members = list(self.members)
        for i, (member, standing) in enumerate(zip(members, standings, strict=False)):
            if isinstance(attempt := member.answer.attempt, Staged):
                cost = () if standing.rounds else member.answer.cost  # paid with the first round
                answer = member.answer._replace(attempt=attempt.resumed(standing), cost=cost)
                members[i] = member._replace(answer=answer)
        return members

    @cached_property
    def _figures(self) -> dict[str, Figure]:
        figures = self.answer.values() if self.answer else {}
        if (
            "chance" in figures
            and PARTY.name in self.ask.given
            and self.calculator.together != "alone"
        ):
            joint = self.calculator.together in ("each", "until one")
            figures |= {each.key: each for each in party_figures(self.members, joint=joint)}
            figures |= {each.key: each for each in self._group_figures()}
        return figures

    @property
    def takes_turns(self) -> bool:
        """Whether it is a party's turn order."""
        return self.calculator.together == "order" and len(self.members) > 1

    @cached_property
    def blows(self) -> Harm:
        """What a party's attacks do to their one target. Empty for any other feat."""
        if not (self.outline.peril and strikes_one_target(self.members)):
            return []
        return harm_between(self.members) or [(self.outline.peril.spared, 1.0)]

    def _group_figures(self) -> list[Figure]:
        if self.blows and self.outline.peril:
            return figures_between(self.blows, self.outline.peril)
        return order_figures(self.members) if self.takes_turns else []

    def figures(self) -> dict[str, Figure]:
        figures = dict(self._figures)
        if self.result and (main := self.result.main):
            faces = " ".join(str(die.face) for die in main.dice)
            how = f"The dice fell {faces}." if faces else "No dice were thrown."
            figures["successes"] = Figure(
                "successes", "Main roll’s successes", main.successes, how=how
            )
            figures["outcome"] = Figure("outcome", "Main roll", main.outcome, how=how)
        if self.result and (levels := self.result.levels) is not None:
            how = self.result.how_levels or "There was no blow to take."
            figures["levels"] = Figure("levels", "Levels taken", levels, how=how)
        return figures

    def values(self) -> dict[str, Value]:
        return {key: figure.value for key, figure in self.figures().items()}

    @property
    def title(self) -> str:
        return self.outline.title or self.calculator.title

    @property
    def uneven(self) -> bool:
        """Whether the first member's answer, which needs no roll, is not the whole party's."""
        chances = {member.answer.odds() for member in self.members}
        return not self.attempt and "all" in self._figures and len(chances) > 1

    def cautions(self) -> list[Caution]:
        """What the house rules have to say about each one's main roll."""
        found = []
        for member in self.members if self.answer else ():
            attempt = member.answer.attempt
            if attempt and (caution := self.game.caution(member.ask, attempt.pool)):
                whose = f"{member.title} · " if len(self.members) > 1 else ""
                found.append(caution._replace(text=whose + caution.text))
        return found

    @cached_property
    def merits(self) -> dict[str, Fitting]:
        """By place, for whoever rolls."""
        if isinstance(self.calculator, Composite):
            kinds = self.calculator.kinds(self.ask)
        else:
            kinds = {member.who: member.ask.kinds.get(SELF, set()) for member in self.members}
            kinds |= self.ask.kinds
        given = self.ask.given
        return {who: Fitting(kinds[who], given.get(prefix_of(who) + MERITS, ())) for who in kinds}

    def merit_notes(self) -> list[str]:
        """Tell what each Merit that counts by itself does, and give the note of any that counts."""
        notes = []
        for who, fitting in self.merits.items():
            name = self.ask.given.get(prefix_of(who) + NAME.name)
            whose = f"{name}’s " if name and len(self.merits) > 1 else ""
            for merit in fitting.counted:
                told = ". ".join(filter(None, ("" if merit.when else merit.effect, merit.note)))
                notes += [f"{whose}{merit.name}: {told.rstrip('.')}."] if told else []
        return notes

    def headline(self) -> str:
        if not self.answer:
            return ""
        if self.takes_turns:
            return likeliest_order(self.members)
        if strikes_one_target(self.members):
            mean, down = (
                float(self._figures[f"total_{k}"].value or 0) for k in ("mean_levels", "down")
            )
            levels = words.figure(round(mean, 1))
            return f"{levels} levels in all on average, {words.percent(down)} to fell the target"
        if not self.uneven:
            if not self.attempt or self.answer.own_values_only:
                return self.answer.headline
            first = f"{words.percent(self.attempt.chance)} {self.answer.headline}"
            if len(self.members) == 1:
                return first
            if "all" not in self._figures:
                return f"{first} for {self.members[0].title}"
        everyone, anyone = (
            words.percent(float(self._figures[k].value or 0)) for k in ("all", "any")
        )
        if self.outline.for_all:
            return f"{everyone} {self.outline.for_all}"
        return f"{everyone} that all make it, {anyone} that someone does"

    def link_to(self, lead: Lead) -> Link:
        """Where a lead goes, with this link's house rules and the traits that both feats use."""
        if lead.feat == CUSTOM:
            return Link(f"{self.game.id}/{lead.feat}")
        target, prefix = self.game.calculator(lead.feat), prefix_of(lead.who)
        carried = {rule.name: self.texts.get(rule.name, "") for rule in self.game.house_rules}
        idle = target.idle("", {name: str(value) for name, value in lead.values.items()})
        for name in target.personal:
            ours = self.calculator.field(prefix + name)
            if isinstance(ours, Merits):  # those that were tapped were for this attempt
                hers = self.ask.given.get(ours.name, ())
                carried[name] = ours.write(merit for merit in hers if not merit.when)
            if not ours or not ours.personal or ours.granted or ours.fleeting or name in idle:
                continue
            if ours.name in self.texts:
                carried[name] = self.texts[ours.name]
        return target.link(carried | dict(lead.values))

    @property
    def _keys(self) -> set[str]:
        """Of the values. A warning is not worth waiting for long odds."""
        return set(self._figures) if not self.attempt or self.attempt.at_hand else set()

    def _explain_ignored(self) -> list[str]:
        calculator, unread = self.calculator, self.texts.keys() - self.ask.used.keys()
        names = [name for name in dict.fromkeys(self._unknown) if not is_noise(name)]
        names += unread & {NEEDED.name} & self._keys
        said = [
            (isinstance(calculator, Composite) and calculator.explain_ignored(self.ask, name))
            or explain_ignored(calculator, name, self._keys)
            for name in names[:_MOST_EXPLAINED]
        ]
        if others := [quoted(name) for name in names[_MOST_EXPLAINED:]]:
            said.append(f"Also ignored: {words.listed(others)}.")
        return list(filter(None, said))

    def warnings(self) -> list[str]:
        warnings = self._explain_ignored()
        if self.answer and not self.result and not self.problems and DICE.name in self.texts:
            warnings.append("No roll is made here, so the dice in the link are not used.")
        if isinstance(self.calculator, Composite):
            return [*self.calculator.warnings(self.ask), *warnings]
        absent = tuple(map(prefix_of, MEMBERS[len(self.members) :]))
        if strays := [name for name in self.texts if name.startswith(absent)]:
            warnings.append(f"{quoted(strays[0])} was ignored, because the party is not so large.")
        return warnings

    def _chance_of_all(self) -> float:
        figures = {figure.key: figure for figure in party_figures(self.members, joint=True)}
        return float(figures["all"].value or 0)

    def _helps_for_all(self) -> Iterator[Help]:
        """Give the chance that all make it, with each change that the feat itself suggests."""
        for label, name, value in self.outline.helps or ():
            if self._chance_of_all() < 1:
                texts = {n: text for n, text in self.texts.items() if n not in _OF_THE_DICE}
                better = Solution(self.calculator, [*(texts | {name: str(value)}).items()])
                yield Help(label, name, value, better._chance_of_all())

    def helps(self, standing: Standing | None = None) -> Iterator[Help]:
        """The chance with Willpower, with one more die, and at the next easier difficulty."""
        ask, attempt = self.ask, self.attempt
        if self.outline.helps is not None:
            yield from self._helps_for_all()
            return
        if len(self.members) > 1:
            return
        if not attempt or DICE_MOD.name not in ask.used or _chance(attempt, standing) == 1:
            return
        pool = attempt.pool
        changes: list[tuple[str, AnyInput, int]] = [
            ("One more die", DICE_MOD, ask[DICE_MOD] + 1),
            # A difficulty held at its cap comes down only after the excess has.
            ("One step easier", DIFFICULTY_MOD, ask[DIFFICULTY_MOD] - 1 + min(0, pool.held)),
        ]
        may_spend = SPEND_WILLPOWER.name in ask.used and not self.outline.bars_willpower
        if may_spend and ask.given.get(WILLPOWER_LEFT.name, 1):
            changes.insert(0, ("Spend Willpower", SPEND_WILLPOWER, 1))
        for label, field, value in changes:
            with suppress(Refusal):  # past its limit
                if (changed := field.read(str(value))) != ask.used[field.name]:
                    better = self.calculator.rule(ask.but({field.name: changed})).attempt
                    yield Help(label, field.name, value, _chance(better, standing))


def _chance(attempt: Attempt | None, standing: Standing | None) -> float:
    if standing and isinstance(attempt, Staged):
        return attempt.resumed(standing).chance_from(standing)
    return attempt.chance if attempt else 0
