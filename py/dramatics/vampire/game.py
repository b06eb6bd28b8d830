"""Vampire, as the rest of the app sees it."""

from dramatics.calculator.calculator import book
from dramatics.calculator.game import Game
from dramatics.calculator.own_states import OwnStates
from dramatics.calculator.tracks import Willpower
from dramatics.inputs.question import Question
from dramatics.vampire import disciplines, rolling, tracks, untrained
from dramatics.vampire.arms import VampireArms
from dramatics.vampire.extras import EXTRAS, upgraded
from dramatics.vampire.house_rules import FEAT_RULES, FIGHT_RULES
from dramatics.vampire.merits import MERITS
from dramatics.vampire.persona import VampirePersona
from dramatics.vampire.power_results import PowerMarks
from dramatics.vampire.restraint import Restraint
from dramatics.vampire.rests import rests, shortcuts
from dramatics.vampire.traits import ARMOR, BLOOD, HEALTH, SHEET

THE_ROLL = (
    "Roll the pool in ten-sided dice. Each die that meets the difficulty is a hit, each 1 takes a "
    "hit away, and automatic successes are added last. The difficulty never goes below 2 or above "
    "10, and with no dice there is no attempt.",
    "One success is marginal, two moderate, three complete, four exceptional, and five or more "
    "phenomenal.",
    "In Revised and V20, a 1 with no hits at all is a botch. In Second edition it is a botch "
    "whenever 1s outnumber hits. Any automatic success prevents one.",
    "With a specialty, a 10 adds another die, again and again; in V20 it counts as two hits "
    "instead. A point of Willpower buys one automatic success. Potence adds one for each dot to a "
    "Strength roll; in V20 it adds dice, unless blood is spent.",
    "Wounds take dice from every pool but one of Virtues, Willpower or Humanity alone; a point of "
    "Willpower ignores them for a roll. By day, no pool is larger than Humanity. In V20, Celerity "
    "adds its dots to any pool with Dexterity in it.",
    "A pool of Virtues alone counts for no more dots than Humanity. Merits, Flaws and a clan’s "
    "weakness add their dice and difficulty to each main roll that they fit.",
    "With several actions, Revised "
    "takes a die for each action and one more for each that came before; the other editions "
    "share the pool out, spare dice first.",
    "Away from stress, anyone with at least as many dice as the difficulty may take one success "
    "without rolling. An untrained Skill is usually +1 difficulty, and an untrained Knowledge "
    "allows no roll: that is a switch under House rules.",
    "A follow-up roll, such as grabbing a ledge, suffers wounds but gains nothing from Willpower, "
    "a specialty or modifiers. Helpers roll their bare pools.",
    book("The summary we follow does not describe its dice, so they come from the published game."),
)


def _in_force(ask: Question) -> str:
    """The edition, and each house rule that bears on this answer."""
    edition = rolling.EDITION
    named = [edition.options[ask[edition]]] if edition.name in ask.used else []
    rules = (rule for rule in (*rolling.HOUSE_RULES, *FEAT_RULES) if rule is not edition)
    return ", ".join([*named, *ask.changed(rules)])


def _feats(ids: str) -> list[str]:
    return ids.split()


GAME = Game(
    id="vampire",
    title="Vampire",
    tagline="Vampire: the Masquerade. Revised, V20 or Second edition.",
    groups={
        "General": _feats("roll extended resisted teamwork"),
        "Harm": _feats("attack damage degeneration falling fight frenzy initiative"),
        "Disciplines": _feats("power unseen"),
        "Automatic": _feats("blood getting-up movement readying starting-car"),
        "Physical": _feats(
            "climbing driving encumbrance hunting intrusion jumping lifting opening pursuit "
            "shadowing sneaking swimming throwing"
        ),
        "Mental": _feats("awakening creation hacking investigation repair research tracking"),
        "Social": _feats("carousing credibility fast-talk interrogation intimidation performance"),
        "Between evenings": _feats("experience nights"),
    },
    advice={
        "Mental": "Play it out first. The dice are for when that does not settle it.",
        "Social": "Best played out, and rolled mainly against the Storyteller’s characters.",
    },
    favourites=_feats("roll hunting sneaking attack blood jumping climbing pursuit"),
    the_roll=THE_ROLL,
    house_rules=[*rolling.HOUSE_RULES, *FEAT_RULES, *FIGHT_RULES],
    presets={},
    in_force=_in_force,
    traits=SHEET,
    abilities=("Talents", "Skills", "Knowledges"),
    condition=[HEALTH, BLOOD],
    details=[ARMOR],
    derive=lambda _: {},
    health=tracks.VampireHealth(),
    other_tracks=[
        Willpower(),
        tracks.Blood(),
        tracks.Morality(),
        tracks.Lasting(),
        Restraint(),
        tracks.Disciplines(),
        PowerMarks(),
        OwnStates(),
        VampireArms(),
    ],
    rests=rests,
    shortcuts=shortcuts,
    extras=EXTRAS,
    upgraded=upgraded,
    difficulty=rolling.DIFFICULTY,
    inputs_for=lambda traits, difficulty: [*traits, *rolling.rolling(difficulty)],
    opposing=lambda traits: rolling.opposing(*traits),
    pool_of=rolling.pool_of,
    powers=lambda texts: list(disciplines.under(texts).values()),
    as_target=disciplines.as_target,
    caution=untrained.caution,
    merits=MERITS,
    weaknesses=tracks.weaknesses,
    persona=VampirePersona(),
)
