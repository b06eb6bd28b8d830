"""A whole fight in which everyone stands and attacks: thrown blow by blow, or forecast."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from dramatics.attempts.attempt import Attempt, Weighed, blend
from dramatics.attempts.effects import Effect, summed
from dramatics.attempts.ending import Aftermath, Ending
from dramatics.attempts.fighter import Action, Contender, Hurt, Lineup
from dramatics.attempts.figures import Chance, Figure
from dramatics.attempts.forecast import Forecast, forecast
from dramatics.attempts.plots import Curves, Plot, Series
from dramatics.attempts.pool import Pool
from dramatics.attempts.slices import Work
from dramatics.attempts.table import Table
from dramatics.dice.roll import OneDie, Thrown
from dramatics.inputs.words import count, listed

_WORTH_TELLING = 0.01


class Melee(NamedTuple):
    """How a thrown fight stands. `hurts` are in the order of the fighters."""

    action: int  # the number of the next
    hurts: tuple[Hurt, ...]
    effects: tuple[Effect, ...] = ()
    dead: tuple[str, ...] = ()


class Prospects(NamedTuple):
    """A fight's odds in short."""

    win: float
    lose: float
    undecided: float
    likeliest_down: tuple[str, float] | None  # her name and her chance, if that is worth telling

    @property
    def is_open(self) -> bool:
        """Whether it will most likely outlast the forecast, so that who wins says little."""
        return self.undecided > 0.5


class _Exchange(Table):
    """Names each throw of one attack for whoever makes it."""

    def __init__(self, table: Table, action: Action, target: Contender) -> None:
        super().__init__()
        self.table, self.action, self.target = table, action, target

    def throw(self, pool: Pool) -> Thrown:
        return self.table.throw(_named(pool, self.action, self.target))


def _named(pool: Pool, action: Action, target: Contender) -> Pool:
    strike = f"Round {action.round}, {action.fighter.name} at {target.name}"
    name = strike if pool.role == "main" else pool.name
    return pool._replace(name=name, role="other", traits=())


class WholeFight(Attempt):
    start: Melee
    pool = Pool("The fight", "other", OneDie(), (), ())  # it has no main roll

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.start = Melee(0, tuple(each.hurt for each in lineup.fighters))
        self.work = Work(forecast(lineup))

    # Throwing.

    def _hurts(self, state: Melee) -> dict[str, Hurt]:
        return {f.who: hurt for f, hurt in zip(self.lineup.fighters, state.hurts, strict=True)}

    def move(self, state: Melee, table: Table) -> Melee | Ending:
        """One action."""
        lineup, hurts = self.lineup, self._hurts(state)
        (round_, attacker), effects, dead = lineup.actions[state.action], state.effects, state.dead
        if not state.action or lineup.actions[state.action - 1].round < round_:
            effects += tuple(e for f in lineup.order if hurts[f.who].left for e in f.upkeep(round_))
        enemies = lineup.foes if attacker.in_the_party else lineup.party
        target = next(each for each in enemies if hurts[each.who].left)
        left, hurt = hurts[attacker.who].left, hurts[target.who]
        if left and (attack := attacker.attack(attacker.stance(round_, left), target, hurt)):
            exchange = _Exchange(table, Action(round_, attacker), target)
            ending = attack.move(attack.start, exchange)
            sequel = ending.sequel
            aftermath = sequel.play(exchange) if sequel else Aftermath("A miss.")
            table.remark(f"{target.name}: {aftermath.text}" if sequel else aftermath.text)
            # Only damage counts in a forecast: a stake does not hold.
            for effect in (effect for effect in aftermath.effects if effect.track == "health"):
                hurts[target.who] = hurt.after(effect.type, effect.amount)
                effects = _with_last(effects, effect._replace(who=target.who))
            dead += (target.who,) * ("dead" in aftermath.fates)
        state = Melee(state.action + 1, tuple(hurts.values()), summed(effects), dead)
        over = state.action == len(lineup.actions) or not any(hurts[f.who].left for f in enemies)
        return self._ending(state, round_) if over else state

    def _ending(self, state: Melee, rounds: int) -> Ending:
        lineup, hurts = self.lineup, self._hurts(state)
        fallen = [f for f in lineup.order if not hurts[f.who].left]
        groups = {
            "Down": [f.name for f in fallen if f.who not in state.dead],
            "Dead": [f.name for f in fallen if f.who in state.dead],
        }
        toll = " ".join(f"{fate}: {listed(names)}." for fate, names in groups.items() if names)
        sequel = Aftermath(toll, state.effects)
        if not any(hurts[each.who].left for each in lineup.foes):
            return Ending("success", f"Won in round {rounds}.", event="win", sequel=sequel)
        if not any(hurts[each.who].left for each in lineup.party):
            return Ending("failure", f"Lost in round {rounds}.", event="lose", sequel=sequel)
        text = f"Still fighting after {count(rounds, 'round')}."
        return Ending("failure", text, event="undecided", sequel=sequel)

    # Weighing.

    @property
    def unfinished(self) -> Work[Forecast] | None:
        return None if self.work.done else self.work

    @property
    def forecast(self) -> Forecast:
        return self.work.result

    def prospects(self) -> Prospects:
        odds = self.forecast
        standing = [fighter for fighter in self.lineup.fighters if fighter.hurt.left]
        first = max(standing, key=lambda fighter: odds.down[fighter.who])
        chance = odds.down[first.who]
        likeliest = (first.name, chance) if chance >= _WORTH_TELLING else None
        return Prospects(odds.won[-1], odds.lost[-1], odds.undecided, likeliest)

    def chance_of_success(self) -> float:
        return self.forecast.won[-1]

    def chance_among(self, states: Weighed) -> float:
        parts, running = [], defaultdict[int, list[tuple[dict[str, Hurt], float]]](list)
        for state, chance in states:
            if isinstance(state, Ending):
                parts.append((float(state.outcome == "success"), chance))
            else:
                running[state.action].append((self._hurts(state), chance))
        for action, ways in running.items():
            whole = sum(chance for _, chance in ways)
            start = [(hurts, chance / whole) for hurts, chance in ways]
            parts.append((Work(forecast(self.lineup, start, action)).result.won[-1], whole))
        return blend(parts)

    # Showing.

    @cached_property
    def _opening_attacks(self) -> list[Pool]:
        pools = []
        for each in self.lineup.order:
            enemies = self.lineup.foes if each.in_the_party else self.lineup.party
            target = next(enemy for enemy in enemies if enemy.hurt.left)
            if attack := each.attack(each.stance(1, each.hurt.left), target, target.hurt):
                pools.append(_named(attack.pool, Action(1, each), target))
        return pools

    def pools(self) -> list[Pool]:
        return self._opening_attacks

    def how(self) -> str:
        blows, rounds = len(self.lineup.actions), count(self.lineup.rounds, "round")
        return f"Every way that up to {blows} attacks in {rounds} can fell all the foes, added up."

    def figures(self) -> list[Figure]:
        odds, rounds = self.forecast, count(self.lineup.rounds, "round")
        begun = f"The chance that each of the {rounds} is begun, added up."
        return [
            Chance("win", "Won", odds.won[-1], how=f"All the foes are down within {rounds}."),
            Chance("lose", "Lost", odds.lost[-1], how=f"All the party are down within {rounds}."),
            Chance("undecided", "Still fighting", odds.undecided, how=f"Neither, after {rounds}."),
            Figure("mean_rounds", "Rounds, on average", odds.mean_rounds, how=begun),
            *self._fates(self.lineup.party, ""),
            *self._fates(self.lineup.foes, "opp_"),
        ]

    def _fates(self, side: Sequence[Contender], prefix: str) -> list[Figure]:
        odds, figures = self.forecast, list[Figure]()
        for number, each in enumerate(side, 1):
            how = f"Enough levels to fill {count(each.hurt.left, 'empty box', 'empty boxes')}."
            down = odds.down[each.who]
            figures.append(Chance(f"{prefix}down_{number}", f"{each.name} down", down, how=how))
            if (dead := odds.dead.get(each.who)) is not None:
                how = f"The share of fights in which a blow, from {each.hurt.left} boxes on, kills."
                figures.append(Chance(f"dead_{number}", f"{each.name} dead", dead, how=how))
        return figures

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        won, lost, undecided, *_ = self.forecast
        still = [max(0.0, 1 - sum(over)) for over in zip(won[:-1], lost[:-1], strict=True)]
        series = [
            Series("Won", "success", won),
            Series("Still fighting", "even", [*still, undecided]),
            Series("Lost", "botch", lost),
        ]
        return Curves("How the fight stands", "round", series)


def _with_last(effects: Sequence[Effect], blow: Effect) -> tuple[Effect, ...]:
    """Her wounds of each type as one, the newest last: that is the blow that may carry past."""
    alike = [each for each in effects if each._replace(amount=blow.amount) == blow]
    return (*(each for each in effects if each not in alike), *summed([*alike, blow]))
