"""What follows the pool in a dice command: the difficulty, instructions and a specialty."""

import re
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.commands import dialect_of
from dramatics.calculator.switches import DIFFICULTY_WORD, OF_SOMETHING
from dramatics.chronicle.quick_roll.leftovers import Unclear, choices_for, is_about_the_roll
from dramatics.chronicle.quick_roll.willpower import ask_about_points
from dramatics.inputs.common import DICE_MOD, DIFFICULTY_MOD
from dramatics.inputs.refusal import Refusal, quoted

_NAMED = r"(?<![^\W\d])(?:(?:at|vs\.?|v|against) )?(?:difficulty|diff?|dc)\.? ?[:=]? ?(?:of )?"
_BY_NAME = re.compile(rf"(?i){_NAMED}([-+]?\d+)\b")
_CHANGED = re.compile(rf"(?i){_NAMED}([-+] ?\d+)\b(?!{OF_SOMETHING})")
# `diff 6+2` may be a harder roll, where `6 +2` is two successes.
_SUMMED = re.compile(rf"(?i){_NAMED}\d+(\+\d+)\b(?!{OF_SOMETHING}| ?{DIFFICULTY_WORD})")
_BY_PLACE = re.compile(
    r"(?i)(?: ?[@,] ?| ?(?:vs?\.?|versus|against|tn) ?| (?:at )?)(-?\d+)\b(?: diff(?:iculty)?$)?"
)
_AUTOS = re.compile(r"(?:,? ?\+ ?|,? )(\d+)\b")
_LAST_AUTOS = re.compile(r" \+(\d+)$")
_SPECIALTY = re.compile(r'(?i)(?:\bspec\w* ?[:=] ?)?"([^"]+)"')
_SPECIALTY_LABEL = re.compile(r"(?i)\bspec(?:ialty|iality)? ?[:=] ?")
# A slash command's option. The `No` of `specialty: No Quarter` is no answer.
_OPTION = re.compile(
    r"(?i)\b([^\W\d]+) ?[:=] ?(true|false|[01]|(?:yes|no|on|off)(?! [^\W\d]++(?! ?[:=])))\b"
)
# A switch's word that is only being talked about, so that it must not be taken out and obeyed.
_MENTIONED = re.compile(
    r"(?i)(?:\b(?:vs\.?|v|versus|against|by|of|maybe|if|regain|lose|diff|difficulty|her|his|their)"
    r"|@|'s|(?<!\w)-) ?(?:\+ ?)?(?:wp|w)\b(?: \d+)?|\b(?:wp|willpower) ?\?"
    r"|(?<=\d )(?:soak|damage|dmg) \d+\b"
)


class Tail(NamedTuple):
    inputs: dict[str, object]
    words: str  # all that is left: a specialty, if it is anything
    has_difficulty: bool
    in_quotes: bool = False  # so the words are a specialty, whatever they say
    unclear: Unclear | None = None  # or else they are not


def not_in(game_id: str, words: str) -> Refusal:
    return Refusal(f"{quoted(words)} is not part of a {catalog.game(game_id).title} roll.")


def put(inputs: dict[str, object], name: str, value: object, words: str) -> None:
    """Modifiers add up. Anything else can be said only one way."""
    if name in (DICE_MOD.name, DIFFICULTY_MOD.name):
        value = int(str(inputs.get(name, 0))) + int(str(value))
    elif name in inputs and str(inputs[name]) != str(value):
        raise Refusal(f"{quoted(words.strip())} goes against the rest of the command.")
    inputs[name] = value


def switched(text: str, game_id: str) -> tuple[dict[str, object], str]:
    """What the game's switches in this text set, and the text without them."""
    inputs: dict[str, object] = {}
    for option in _OPTION.finditer(text):
        sets, unknown = switched(option[1].replace("_", " "), game_id)
        if sets and not unknown.strip():
            if option[2].lower() in ("false", "0", "no", "off"):
                sets = {name: 0 for name, value in sets.items() if value == 1}
            for name, value in sets.items():
                put(inputs, name, value, option[0])
            text = text.replace(option[0], " ", 1)
    before = None
    while text != before:  # taking one out may leave another standing alone
        before = text
        for switch in dialect_of(game_id).switches:
            for match in switch.words.finditer(text):
                for name, value in switch.sets(match).items():
                    put(inputs, name, value, match[0])
            text = switch.words.sub(" ", text)
    return inputs, re.sub(" +", " ", re.sub(r"\( *\)", "", text)).rstrip(" ,;.")


def read_tail(text: str, game_id: str) -> Tail:
    game, dialect = catalog.game(game_id), dialect_of(game_id)
    specialties, text = _SPECIALTY.findall(text), _SPECIALTY.sub(" ", text)
    if points := ask_about_points(text, game_id):
        return Tail({}, points.words, has_difficulty=True, unclear=points)
    if mentioned := _MENTIONED.search(text):
        placed = bool(_BY_NAME.search(text) or _BY_PLACE.match(text))
        choices = choices_for(mentioned[0], game_id, has_difficulty=placed)
        return Tail({}, mentioned[0], placed, unclear=Unclear(mentioned[0], choices))
    if game.difficulty.limits[0] > 0:  # so a sign can only mean a change
        if summed := _SUMMED.search(text):
            choices = choices_for(summed[1], game_id, has_difficulty=True)
            return Tail({}, summed[1], has_difficulty=True, unclear=Unclear(summed[1], choices))
        text = _CHANGED.sub(r" \1 diff,", text)
    inputs, text = switched(text, game_id)
    has_difficulty, text = _difficulty(text, game.difficulty.name, inputs)
    words = _bare(text)
    if has_difficulty and (autos := _AUTOS.match(text) or _LAST_AUTOS.search(text)):
        others = _bare(text[: autos.start()] + text[autos.end() :])
        # The 2 of `2 dice` is no success, nor is that of `+2 for aiming`.
        explained = re.match(r"(?i)(?:for|from|to|because)\b", others)
        if not explained and not is_about_the_roll(others, game_id, beside_a_switch=False):
            if not dialect.autos:
                raise not_in(game_id, autos[0])
            put(inputs, dialect.autos.name, autos[1], autos[0])
            words = others
    if words and is_about_the_roll(words, game_id, beside_a_switch=len(inputs) > has_difficulty):
        choices = choices_for(words, game_id, has_difficulty=has_difficulty)
        of_another = any(switched(f" {words}", other)[0] for other in {*catalog.GAMES} - {game_id})
        why = not_in(game_id, words).message if of_another else ""
        return Tail(inputs, words, has_difficulty, unclear=Unclear(words, choices, why))
    words = " ".join(filter(None, (*specialties, words)))
    return Tail(inputs, words, has_difficulty, in_quotes=bool(specialties))


def _bare(text: str) -> str:
    words = re.sub(r"(?: ?,)+ ", ", ", _SPECIALTY_LABEL.sub("", text)).strip(" ,;")
    return re.sub(r"^[(\[]([^()\[\]]+)[)\]]$", r"\1", words)


def _difficulty(text: str, name: str, inputs: dict[str, object]) -> tuple[bool, str]:
    """Whether there is one, by name or in its place after the pool, and the text without it."""
    if (first := _BY_NAME.search(text)) and not text[: first.start()].strip(" ,"):
        text = f" {first[1].lstrip('+')}{text[first.end() :]}"
    difficulties = _BY_NAME.findall(text)
    text = re.sub(" +", " ", _BY_NAME.sub(" ", text)).rstrip()
    if placed := _BY_PLACE.match(text):
        difficulties.append(placed[1])
        text = text[placed.end() :]
    if len(set(difficulties)) > 1:
        raise Refusal(f"The difficulty is given twice, as {' and '.join(difficulties[:2])}.")
    if difficulties:
        inputs[name] = difficulties[0]
    return bool(difficulties), text
