"""A program written against the first release. It must print program.txt for good."""

from random import Random

from dramatics.calculator.link import Link
from dramatics.calculator.refusal import Refusal
from dramatics.calculator.resisted import Resisted
from dramatics.calculator.simple import Scale, SecondChance, Simple
from dramatics.calculator.staged import Chase, Extended, Standing
from dramatics.calculator.table import Table
from dramatics.play.importing import read_character

from dramatics import catalog
from dramatics.calculator.answer import Answer, Verdict, Wording
from dramatics.calculator.calculator import Calculator
from dramatics.dice.chase import Leg, chase
from dramatics.dice.extended import extended, retried
from dramatics.dice.resisted import compare
from dramatics.dice.spread import Spread
from dramatics.solve import Solution, solve
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import ATHLETICS, DEXTERITY

WORDING = Wording("Yes.", lambda rolled: f"No: {rolled}.", "Botch.")


def show(*things):
    print(*(f"{each:.9f}" if isinstance(each, float) else each for each in things))


class Race(Chase):
    def leg(self, lead):  # noqa: ARG002
        return Leg(self.against.odds.counted + -self.pool.odds.counted)

    def slips_away(self, lead):
        return float(lead > 4)

    def advance(self, standing, table):
        ours, theirs = table.throw(self.pool), table.throw(self.against)
        lead = standing.score + theirs.successes - ours.successes
        end = "caught" if lead < 0 else "escaped" if lead > 4 else None
        return Standing(standing.rounds + 1, lead, end)


class Lucky(Simple):
    def judge(self, thrown, table):
        return (
            Verdict("success", "Lucky.") if thrown.successes > 1 else super().judge(thrown, table)
        )


contest = solve("vampire/resisted?pool=4&opp_pool=3").attempt
ours, theirs = contest.pool, contest.against
second = SecondChance(theirs, 2, "Saved.", "Lost.")
for attempt in (
    Simple(ours, 2, WORDING, helpers=[theirs], scale=Scale("Feet", float)),
    Simple(ours, 2, WORDING, second_chance=second),
    Lucky(ours, 2, WORDING),
    Resisted(ours, theirs, "hold", WORDING, opponents=2, they_add=True),
    Resisted(ours, theirs, "need a success", WORDING, helpers=[theirs], opponents=3),
    Extended(ours, 5, 3, "reset", WORDING),
    Extended(ours, 3, 4, "end", WORDING, adds=False, step="attempt"),
    Race(ours, theirs, 2, 6),
):
    show(type(attempt).__name__, attempt.chance, attempt.needed, len(attempt.pools()))
    show(*(figure.key for figure in attempt.figures()), attempt.plot("printed").title)
    dice = Random(3)
    for _ in range(4):
        table = Table(d10=lambda dice=dice: dice.randint(1, 10))
        outcome, text, lead = attempt.play(table)
        show(outcome, text, lead, table.rolled, [thrown.successes for _, thrown, _ in table.throws])
    if isinstance(attempt, Extended | Chase):
        standing = attempt.advance(attempt.start, Table("7722789"))
        show(*standing, attempt.chance_from(standing), attempt.position(standing))
        show(attempt.verdict(standing), *attempt.course[-1])

show(*extended(ours.odds, 5, 3, "end", start=1)[-1], *retried(ours.odds, 2, 3, "ignore")[-1])
show(*compare(ours.odds.counted, theirs.odds.counted))
show(*chase(1, 3, lambda _: Leg(Spread([0.5, 0, 0.5], -1)), lambda lead: float(lead > 2))[-1])

solution = solve("https://example.org/vampire/jumping/?strength=3&gap=2m&dice=7,8,1", "metric")
show(solution.headline(), solution.values()["successes"], solution.result.verdict.outcome)
show(*(f"{each.name}={each.value} {each.chance:.9f}" for each in solution.helps()))
result = solve("nova/roll?pool=3").play(d10=iter([8, 2, 3]).__next__)
show(result.verdict.text, result.rolled, result.main.successes, result.waiting)
try:
    solve("vampire/roll?pool=lots")
except Refusal as refusal:
    show(refusal.name, refusal.message)

jumping = catalog.find(Link.read("vampire/jumping"))
show(catalog.GAMES, catalog.at("nova/lifting").title, jumping.link({"gap": "12", "strength": 2}))
show(jumping in catalog.calculators(), catalog.game("nova").title, len(catalog.games()))
own = Calculator(
    "vampire/hop",
    "Hop",
    "A hop.",
    [DEXTERITY, ATHLETICS, *rolling(7)],
    lambda ask: Answer("to hop", Simple(pool(ask, DEXTERITY, ATHLETICS), 1, WORDING)),
)
show(Solution(own, [("dexterity", "4"), ("health", "hurt")]).headline())

character, unread, notes = read_character(
    "Name: Mira\nStrength 3, Dexterity 4, Athletics 2 (Parkour)\nWillpower 4/6\nHealth: Hurt"
)
show(character.name, character.game, sorted(character.traits.items()), character.specialties)
show(character.health, character.willpower_spent, character.left("Willpower"), unread)
show(character.ratings()["brawl"], character.record()["health"], character.fill(jumping)["health"])
