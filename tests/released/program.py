"""An earlier release printed program.txt. Only the upgrade steps in CHANGELOG.md were applied."""

from random import Random

import dramatics.attempts.scales
from dramatics import catalog, systems
from dramatics.attempts.attempt import Attempt, share, weigh
from dramatics.attempts.chase import Chase
from dramatics.attempts.effects import Effect
from dramatics.attempts.ending import Aftermath, Ending, Yield
from dramatics.attempts.extended import Extended
from dramatics.attempts.pool import Term
from dramatics.attempts.rounds import Standing
from dramatics.attempts.scales import together
from dramatics.attempts.simple import Simple, Steps
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Answer, Risk, Wording
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character, Wounds
from dramatics.calculator.game import Game, game_of
from dramatics.calculator.party import Member
from dramatics.calculator.playing import Play
from dramatics.calculator.tracks import Health, Track, Willpower
from dramatics.command.main import main
from dramatics.importing import read_character, read_characters
from dramatics.inputs.kinds import Flag, Measure
from dramatics.inputs.numbers import steps_to_cover
from dramatics.inputs.places import OTHER_SIDE, SELF
from dramatics.inputs.question import Question
from dramatics.inputs.records import pack, unpack
from dramatics.inputs.units import FEET
from dramatics.solve import Solution, solve
from dramatics.vampire.chase import PrintedChase
from dramatics.vampire.rolling import pool, rolling
from dramatics.vampire.traits import ATHLETICS, DEXTERITY

WORDING = Wording("Yes.", "No.", "Botch.")


def show(*things):
    print(*(f"{each:.9f}" if isinstance(each, float) else each for each in things))


def d10_for(seed):
    dice = Random(seed)
    return lambda: dice.randint(1, 10)


contest = solve("vampire/resisted?pool=4&opp_pool=3").attempt
ours, theirs = contest.pool, contest.against


class TwoRunning(Attempt):
    """Two successful rolls in a row, in at most four."""

    pool, start = ours, (0, 0)

    def move(self, state, table):
        rolls, run = state[0] + 1, state[1] + 1 if table.passes(self.pool) else 0
        if run == 2:
            return Ending("success", "Twice running.")
        return Ending("failure", "Never.") if rolls == 4 else (rolls, run)


class Race(Chase):
    def upset(self, pursuer, quarry):
        return "caught" if quarry == "botch" and pursuer == "success" else None

    def gets_away(self, lead, table):
        return lead > 3 and not table.passes(self.pursuer)


def pick(table):
    if table.attempts(ours, 2) != "success":
        return Ending("failure", "It jams.", event="jam")
    loot = Yield(ours._replace(role="other"), lambda n: Aftermath(f"{n} coins."))
    return Ending("success", "It opens.", sequel=loot)


for attempt in (
    TwoRunning(),
    Race(ours, theirs, 2, 5),
    PrintedChase(pool=ours, against=theirs, lead=1, rounds=3),
    Steps(pick, ours, 2),
    Extended(ours, 5, 3, "reset", WORDING, minutes=10),
):
    endings = weigh(attempt, [(attempt.start, 1.0)])
    show(attempt.chance, share(endings, outcome="success"), share(endings, event="jam"))
    for seed in range(3):
        table = Table(d10=d10_for(seed))
        play = Play([Member(SELF, Question({}, {}), Answer("", attempt))], "alone", table)
        play.throw()
        show(*play.result().verdict, table.rolled)
show(attempt.resumed(Standing(1, 3)).chance, attempt.time_taken(Standing(2, 4)))
show(together(pools=[ours, theirs]).mean, dramatics.attempts.scales.together([ours]).mean)

LENGTH, WINDY = Measure("length", "Length", 10, FEET, 500), Flag("windy", "In a high wind")


def balancing(ask):
    walk = pool(ask, DEXTERITY, ATHLETICS, harder=[Term("Wind", 2 * ask[WINDY])])
    attempt = Simple(walk, steps_to_cover(ask[LENGTH], 10), WORDING)
    risks = [Risk("fall", "A fall", "botch", "")]
    return Answer("to cross", attempt, risks, cost=[Effect("blood", "spent", 1)])


inputs = [DEXTERITY, ATHLETICS, LENGTH, WINDY, *rolling(7)]
beam = Calculator("vampire/balancing", "Balancing", "", inputs, balancing, together="each")
party = Solution(beam, [("length", "5m"), ("party", "2"), ("p2_dexterity", "5"), ("windy", "1")])
show(party.headline(), *(party.values()[key] for key in ("fall", "all", "any", "chance_2")))
result = party.play(d10=d10_for(4))
show(result.verdict.text, result.rolled, result.decided, [tuple(each)[:4] for each in result.cost])
show([(line.who, line.name, line.outcome) for line in result.lines], SELF, OTHER_SIDE)

waiting = solve("vampire/jumping?strength=3&gap=9&drop=30&dice=7,7,2").result
show(waiting.verdict.text, waiting.decided, waiting.waiting.name)
fall = solve("vampire/damage?damage=6&auto_levels=2").play(d10=d10_for(5))
show(fall.verdict.outcome, fall.levels, [tuple(each)[:4] for each in fall.effects])
climb = solve("nova/climbing?dexterity=1&athletics=0&height=90&rolls=3&dice_mod=-1")
show(climb.play("021", d10=lambda: 2).leads)

traits = {"stamina": 3, "willpower": 6, "blood": 7}
mira = Character("m", "Mira", "vampire", traits, {}, Wounds(1, 1), 2, "", {"hurt": 1}, {})
hit = mira.after([Effect("health", "lethal", 2), Effect("blood", "spent", 3)])
show(mira.health, hit.health, tuple(hit.wounds), hit.left(track="Blood"), hit.left("Willpower"))
show(Character.read(unpack(pack(hit.record()))) == hit, list(hit.record())[:10])
show(mira.at_level("mauled").health, mira.rated("wits", 4).ratings()["wits"], mira.rules.title)
show(hit.gauges()[0].text, hit.offers()["willpower_left"], hit.fill(beam, "p2_")["p2_health"])
show(mira.moved({"wounds.lethal": 1}).wounds.lethal, hit.counters()["traits.blood"])
show(isinstance(mira.rules.health, Health), isinstance(mira.rules.track("willpower"), Willpower))
show(issubclass(Health, Track), mira.rules.knows(Effect("blood", "spent", 1)))

vampire = game_of("vampire")
for game in (Game(*vampire[:25]), Game(**dict(zip(Game._fields[:25], vampire, strict=False)))):
    show(game.title, game.favourites is vampire.favourites, game.health is vampire.health)
show(
    catalog.resembling("nova/liftin")[0].path,
    catalog.find(beam.link({})._replace(path="nova/roll")).id,
)

show(dramatics.inputs.refusal.Refusal("No.", "gap").name)
SHEETS = "Name: Ana\nStrength 2, Dexterity 3, Wits 4\n\nName: Bo\nStrength 4, Dexterity 2, Wits 1"
show([each.character.name for each in read_characters(SHEETS.encode())])
show(sorted(read_character(text=SHEETS).character.traits.items()))
system = systems.System.read({"id": "s", "game": "nova", "name": "Pray", "trait": "wits"})
show(solve(str(system.link())).headline(), main(["calc", "nova/nothing-at-all"]))
