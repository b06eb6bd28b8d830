"""Written against e3cb823, using its arguments and attributes that later changed their form."""

import dramatics.calculator.link
import dramatics.cli
import dramatics.play.records
from dramatics.calculator.pool import Term
from dramatics.calculator.refusal import Refusal
from dramatics.calculator.simple import Simple, together
from dramatics.calculator.staged import Standing
from dramatics.calculator.table import Table, Waiting
from dramatics.play import records, systems
from dramatics.play.characters import EXTRAS, UNHURT, Character
from dramatics.play.importing import read_character
from dramatics.play.importing.pasted import read_pasted

from dramatics import catalog
from dramatics.calculator import words
from dramatics.calculator.answer import Answer, Wording
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.game import Game
from dramatics.search import resembling, search
from dramatics.solve import Solution, solve
from dramatics.vampire.chase import BookChase, PrintedChase


def show(*things):
    print(*(f"{each:.9f}" if isinstance(each, float) else each for each in things))


jumping = catalog.at("vampire/jumping")
traits = {"strength": 3, "willpower": 6, "blood": 7}
named = Character(id="m", name="Mira", game="vampire", traits=traits, health="wounded")
placed = Character("m", "Mira", "vampire", traits, {}, "mauled", 2)
for each in (
    named,
    placed,
    placed._replace(health="hurt", name="Mia"),
    placed._replace(health=UNHURT),
    placed._replace(willpower_spent=1),
    Character(**placed.record()),
    Character(*placed),
    Character.read(named.record()),
    read_character("Name: Theo\nStrength 2\nWillpower 5").character._replace(health="crippled"),
):
    show(each.name, each.health, each.record()["health"], each.fill(jumping)["health"])
    show(each.left(resource="Willpower"), each.willpower_spent, isinstance(each, Character))
show(named.left(resource="Blood"), named.paying(cost=[Term("Blood", 2)]).left("Blood"))
show(EXTRAS[1].name, read_pasted("Name: Ana\nWits 4\nAlertness 2").character.traits["wits"])

cost = solve("vampire/blood?heal=2&powers=1").answer.cost
show(cost[0].label, cost[0].amount, named.paying(cost).left("Blood"))
spent = solve("vampire/roll?spend_willpower=1").attempt.pool.cost
show([(each.label, each.amount) for each in spent])

climb = solve("nova/climbing?dexterity=1&athletics=0&height=90&rolls=3&dice_mod=-1")
for faces in ("021", "1"):
    verdict = climb.play(faces, d10=lambda: 2).verdict
    show(verdict.outcome, verdict.lead and tuple(verdict.lead)[:3])

for feat in ("vampire/jumping", "vampire/driving", "nova/climbing"):
    answer = solve(feat).answer
    show(*((each.key, round(each.value, 9), each.unit, each.text) for each in answer.figures[:1]))
for feat in ("vampire/jumping", "vampire/awakening", "nova/swimming"):
    attempt = solve(feat).attempt
    show(attempt.odds.chance(2), len(attempt.helpers))
questioning = solve("vampire/interrogation").attempt
show(*questioning.comparison, questioning.ours.mean, questioning.theirs.mean)

contest = solve("vampire/resisted?pool=4&opp_pool=3").attempt
ours, theirs = contest.pool, contest.against
for chase in (
    PrintedChase(pursuer=ours, quarry=theirs, lead=1, rounds=4),
    PrintedChase(ours, quarry=theirs, lead=2, rounds=3),
    BookChase(pursuer=ours, quarry=theirs, lead=1, rounds=4, sight=ours),
):
    show(chase.chance, chase.pool.roll.difficulty, chase.leg(1).caught, float(chase.slips_away(2)))
    show(
        chase.chance_from(Standing(1, 0)), chase.play(Table(d10=iter([9] * 4 + [2] * 99).__next__))
    )
show(together(helpers=[ours, theirs]).mean, together([ours]).mean, contest.help.mean)

WORDING = Wording("Yes.", "No.", "Botch.")
table = Table("7777" + "9")
show(Simple(ours, 1, WORDING).play(table).text, len(table.throws))
try:
    contest.play(Table("7777"))
except Waiting as stop:
    show(stop.pool.role)
priced = ours._replace(cost=[Term("Blood", 1)])
own = Calculator("vampire/own", "Own", "", [], lambda _: Answer("", Simple(priced, 1, WORDING)))
show(Solution(own, []).play("7777").verdict.text)

vampire = catalog.game("vampire")
FIELDS = (
    "id title tagline groups advice the_roll house_rules presets in_force traits abilities "
    "condition derive difficulty inputs_for opposing pool_of"
)
fields = {name: getattr(vampire, name) for name in FIELDS.split()} | {"title": "Dark Ages"}
for game in (Game(**fields), Game(*fields.values())):
    show(game.title, game.feats[0], game.sheet["wits"].label, game.calculator("jumping").title)
    show(game.difficulty.default, game.the_roll is vampire.the_roll, game._replace(id="da").id)

system = systems.System.read({"id": "s", "game": "vampire", "name": "Pray", "trait": "wits"})
show(systems.system_in(system.link()) == system, systems.calculator_in(system.link()).title)
show(solve(str(system.link())).headline(), systems.fields(vampire)["trait"].label)
show(records.unpack(records.pack({"a": [1]})), records.json_in("[2]"), records.text_of(b"x"))
try:
    dramatics.play.records.typed("1", int)
except Refusal:
    show("refused")

show(resembling("vampire/jumpin")[0].path, search("leap", catalog.calculators())[0].id)
show(dramatics.calculator.link.Link.read("nova/roll?pool=2").get("pool"), words.dice(2))
show(dramatics.cli.main(["calc", "vampire/nothing-at-all"]))
