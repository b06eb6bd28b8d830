from dramatics.attempts.effects import Effect
from dramatics.attempts.plots import Curves, Plot, Series
from dramatics.attempts.pool import Pool, Term, terms_in_words, total
from dramatics.attempts.rounds import SECONDS_A_TURN, Staged, Standing
from dramatics.attempts.table import Table
from dramatics.calculator.answer import Aftermath, Answer, Ending, Figure, only, roll_needed
from dramatics.calculator.calculator import Reading, book, calculator
from dramatics.calculator.character import Character
from dramatics.calculator.merits import difficulty_from
from dramatics.inputs.kinds import Allowance, Choice, Flag
from dramatics.inputs.question import Question
from dramatics.inputs.words import successes
from dramatics.vampire.fitness import with_a_beast
from dramatics.vampire.merits import MERIT_CHART, MERITS
from dramatics.vampire.persona import has_instinct
from dramatics.vampire.rolling import DIFFICULTY, EDITION, difficulty_of, pool, rolling
from dramatics.vampire.tracks import FRENZY, ROTSCHRECK, Lasting, kind_of
from dramatics.vampire.traits import BLOOD, COURAGE, SELF_CONTROL
from dramatics.vampire.wounds import SATED, is_hungry

MODE = Choice("mode", "Against", {FRENZY: "Frenzy", ROTSCHRECK: "Rötschreck"})
MASTERED = 5
_TEMPER = MERIT_CHART["brujah-temper"]
PROVOCATIONS = {
    FRENZY: {
        "Blood smelled": 3,
        "Blood seen": 4,
        "Blood tasted": 6,
        "Taunts": 4,
        "Mortal danger": 4,
        "A blow": 6,
        "A loved one in danger": 7,
        "Public shame": 8,
    },
    ROTSCHRECK: {
        "A cigarette": 3,
        "A torch": 5,
        "A bonfire": 6,
        "Veiled sun": 7,
        "Being burned": 7,
        "Direct sun": 8,
        "A burning building": 9,
    },
}
DIFFICULTIES = {mode: DIFFICULTY.but(presets=presets) for mode, presets in PROVOCATIONS.items()}
DIFFICULTIES[FRENZY].hint = "Blood provokes only the hungry."
BLOOD_HELD = Allowance(BLOOD.name, BLOOD.label, BLOOD.limits[1]).but(personal=True, section="main")
INSTINCT = Flag("instinct", "Instinct, not Self-Control").but(personal=True)
_DOTS_OF_INSTINCT = SELF_CONTROL.but(label="Instinct")


class Struggle(Staged):
    """Every roll gains a success or ends it, so five rolls always settle it."""

    needed = rounds = MASTERED
    step = "turn"
    seconds = SECONDS_A_TURN

    def __init__(self, will: Pool, mode: str) -> None:
        self.pool = will
        self.beast = "frenzy" if mode == FRENZY else "fear"
        self.gives_in = Aftermath(effects=[Effect(Lasting.name, mode, 1)])
        self.start = Standing(0, 0)

    def advance(self, standing: Standing, table: Table) -> Standing:
        thrown = table.throw(self.pool.nth(self.played(standing)))
        gathered = min(standing.score + thrown.successes, MASTERED)
        return Standing(standing.rounds + 1, gathered, None if thrown.successes else thrown.outcome)

    def ending(self, standing: Standing) -> Ending | None:
        if standing.end == "botch":
            return Ending(
                "botch", f"Gives in to the {self.beast}, and it will last.", sequel=self.gives_in
            )
        if standing.end:
            return Ending("failure", f"Gives in to the {self.beast}.", sequel=self.gives_in)
        return Ending("success", "The Beast is mastered.") if standing.score >= MASTERED else None

    def position(self, standing: Standing) -> str:
        return "Gives in" if standing.end else f"{standing.score} of {successes(MASTERED)}"

    def how(self) -> str:
        return f"The chance that {MASTERED} successes add up before any roll has none."

    def plot(self, units: str) -> Plot:  # noqa: ARG002
        standings, mastered, lost = {self.start: 1.0}, [0.0], [0.0]
        for _ in range(MASTERED):
            standings = self.a_round_on(standings)
            mastered.append(sum(p for each, p in standings.items() if each.score >= MASTERED))
            lost.append(sum(p for each, p in standings.items() if each.end))
        series = [Series("Mastered", "success", mastered), Series("Gave in", "failure", lost)]
        return Curves("Chance after each turn", self.step, series)


def _from_sheet(character: Character, _: object) -> dict[str, int | str]:
    never_hungry = {} if kind_of(character) == "vampire" else {BLOOD.name: ""}
    return {INSTINCT.name: has_instinct(character), **never_hungry}


def _by_instinct(ask: Question) -> Answer:
    dots, names = ask[SELF_CONTROL], [SELF_CONTROL.name]
    terms, _ = difficulty_of(ask, names, difficulty_from(MERITS.in_main_roll(ask, names, FRENZY)))
    difficulty = total(terms)
    holds = difficulty < dots
    figure = Figure("difficulty", "Difficulty", difficulty, how=terms_in_words(terms))
    return Answer(
        "Instinct holds the Beast" if holds else "Gives in to the frenzy",
        figures=[figure, roll_needed(needed=False)],
        chance=int(holds),
        detail=f"Difficulty {difficulty} is {'' if holds else 'not '}below Instinct {dots}.",
        aftermath=None if holds else Aftermath(effects=[Effect(Lasting.name, FRENZY, 1)]),
        others_may_roll=True,
        shown=[DIFFICULTIES[FRENZY], _DOTS_OF_INSTINCT],
    )


@calculator(
    "Frenzy",
    "Holding back the Beast, in rage or in the red fear.",
    inputs=[MODE, SELF_CONTROL, COURAGE, BLOOD_HELD, INSTINCT, DIFFICULTIES[FRENZY], *rolling()],
    from_sheet=_from_sheet,
    unfit=with_a_beast,
    keywords="frenzy rotschreck beast rage fear fire sun hunger instinct self-control courage",
    example={"self_control": 4, "courage": 4},
    text=[
        book(
            "Roll Self-Control against frenzy, or Courage against Rötschreck, the fear of fire and "
            "sunlight. Successes add up, roll after roll, and five master it. A roll with none "
            "gives in, and after a botch it lasts. Wounds take no dice from a Virtue, nor from "
            "anyone in frenzy."
        ),
        book(
            "Before any modifier, a Virtue counts for no more dots than Humanity, and Self-Control "
            f"for no more than the blood in the pool. With less blood than {SATED} less "
            "Self-Control a vampire is hungry, and blood provokes a frenzy."
        ),
        book(
            "With Instinct there is no roll against frenzy. It is held off only if the "
            "difficulty is below Instinct. Rötschreck is rolled as usual."
        ),
        Reading("A ghoul does not hunger, so a ghoul’s sheet leaves the blood out."),
    ],
)
def frenzy(ask: Question) -> Answer:
    mode, hungry = ask[MODE], False
    if mode == ROTSCHRECK:
        will = pool(ask, COURAGE)
    elif ask[INSTINCT]:
        return _by_instinct(ask)
    else:
        hungry = is_hungry(ask[BLOOD_HELD], ask[SELF_CONTROL])
        will = pool(ask, SELF_CONTROL, kinds=[FRENZY], dots_caps=[Term("Blood", ask[BLOOD_HELD])])
    needed = Figure("needed", "Successes needed", MASTERED, how=f"{MASTERED} master the Beast.")
    return Answer(
        "to master the Beast",
        Struggle(will, mode),
        [needed],
        notes=only(
            (hungry, "Hungry: the smell, the sight or the taste of blood calls for a roll.")
        ),
        shown=[DIFFICULTIES[mode]],
        bars_willpower=mode == FRENZY and ask[EDITION] == "v20" and _TEMPER in ask[MERITS],
    )
