from dramatics.attempts.resisted import Resisted
from dramatics.calculator.answer import Answer, Lead, Wording, roll_needed
from dramatics.calculator.calculator import Reading, calculator
from dramatics.inputs.kinds import Count, Flag
from dramatics.inputs.question import Question
from dramatics.vampire.rolling import opposing, pool, rolling
from dramatics.vampire.traits import ALERTNESS, DEXTERITY, PERCEPTION, STEALTH

WATCHERS = Count("watchers", "How many are watching", 1, (1, 10), section="opponent")
OBFUSCATE = Flag("obfuscate", "Using Obfuscate").but(personal=True, on_sheet=False)
WORDING = Wording(
    success="Slips past at a normal pace.",
    failure="Someone notices.",
    botch="A blunder that nobody could miss.",
)


@calculator(
    "Sneaking",
    "Getting past people who are keeping watch.",
    inputs=[
        DEXTERITY,
        STEALTH,
        OBFUSCATE,
        *rolling(6, {"Good cover": 5, "Usual": 6, "Noisy gear": 7, "No cover": 8}),
        *opposing(PERCEPTION, ALERTNESS),
        WATCHERS,
    ],
    keywords="sneak stealth hide guard creep unnoticed sentry",
    opponent="The watchers",
    text=[
        "Roll Dexterity + Stealth against each watcher’s Perception + Alertness; their best roll "
        "counts. Noise, rattling gear, open ground and a large party raise the difficulty.",
        "There is no roll when nobody is looking, and usually none with Obfuscate. Cameras and "
        "sensors are a matter for Intrusion.",
        Reading("On a tie, the sneak stays hidden."),
    ],
)
def sneaking(ask: Question) -> Answer:
    leads = [Lead("Get past a security device", "intrusion", {"mode": "alarm"})]
    if ask[OBFUSCATE]:
        return Answer("Unseen, with no roll", None, [roll_needed(needed=False)], 1, leads=leads)
    watcher = pool(ask.opp, PERCEPTION, ALERTNESS, name="Watcher")
    sneak = Resisted(
        pool(ask, DEXTERITY, STEALTH), watcher, "hold", WORDING, opponents=ask[WATCHERS]
    )
    return Answer("to slip past", sneak, [roll_needed(needed=True)], leads=leads)
