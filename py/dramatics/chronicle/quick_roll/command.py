"""Reading a dice command. Each game's own words come from its `commands` module."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.character import Character
from dramatics.calculator.commands import Inputs, dialect_of
from dramatics.calculator.merits import Merit
from dramatics.calculator.moves import Power
from dramatics.chronicle import characters, settings
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.quick_roll.leftovers import Guess, Unclear
from dramatics.chronicle.quick_roll.mentions import ask_who_rolls, find_mention
from dramatics.chronicle.quick_roll.names import TraitNames, label, named
from dramatics.chronicle.quick_roll.powers import use_in
from dramatics.chronicle.quick_roll.tail import not_in, put, read_tail, switched
from dramatics.inputs.common import DICE_MOD, NOTE, POOL
from dramatics.inputs.numbers import plain
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.inputs.words import listed

LONGEST = 200
EXAMPLES = "Try 7 6, 7 6 wp, 4cod9 or dex+athletics 7."
_ROLL = re.compile(r"(?i)[/!+]?(?:roll|r)\b ?")
# A slash command's options come in any order, so others may be ahead of the pool.
_POOL_OPTION = re.compile(r"(?i)^ ?(\w+ ?[:=].*?)??\b(?:syntax|dice|pool) ?[:=] ?(.*)")
_COMMENT = re.compile(r"(?i)#|(?<=.)!| //|\b(?:comment|notes?):")
# In these, the mark that starts our comments is another bot's instruction.
_EXPLODING = re.compile(r"(?i)[^#!]*\dd10[^\s#!]*!")
_REPEATED = re.compile(r"(?i)\d+ ?# ?\d+(?:d\d|[a-z]od)")
_MOST_OPPONENTS = 4


class NoCharacter(Refusal):
    def __init__(self) -> None:
        super().__init__("Choose a character first, in any feat, or type a name before the traits.")


class Command(NamedTuple):
    game: str
    inputs: Inputs
    character: Character | None = None  # whoever was named, or whose traits these are
    traits: Sequence[str] = ()
    dice: int = 0  # added to the traits
    only_a_word: bool = False  # a trait's name and nothing else, which is also a search
    power: Power | None = None  # in place of traits
    target: Character | None = None
    merits: Sequence[Merit] = ()  # those that the story gives


class _Typed(NamedTuple):
    """A command, less its comment and any bot's opening word."""

    text: str
    comment: str
    switches: Sequence[str]  # that the opening word stands for
    opened: bool
    sure: bool  # it can only be meant as dice, so what cannot be read is refused
    people: Sequence[Character] = ()  # whom it could name

    def unknown(self) -> Refusal:
        return Refusal(f"{quoted(self.text)} is not a dice command that we know. {EXAMPLES}")


def current(journal: Journal, game_id: str) -> Character | None:
    return characters.find(journal, settings.cast(journal, game_id).get(SELF, ""))


def read(text: str, journal: Journal, game_id: str) -> Command | None:
    """None if this is not a dice command. Traits are first looked for in the game in play."""
    if len(text) > LONGEST:
        raise Refusal(f"That command is too long: the limit is {LONGEST} characters.")
    text = plain(text.strip().strip("`"))
    try:
        return _read(_opened(text), journal, game_id)
    except Unclear as unclear:
        choices = [*_opponents(unclear.words, journal, game_id), *unclear.choices]
        raise Unclear(unclear.words, choices, unclear.why).placed_in(text) from None


def _opponents(words: str, journal: Journal, game_id: str) -> list[Guess]:
    """`vs willpower`: each other character's rating, as the difficulty."""
    against = re.fullmatch(r"(?i)(?:vs\.?|v|versus|against|diff|difficulty|@) ?(\D+)", words)
    if not against:
        return []
    roller = current(journal, game_id)
    everyone = [*characters.roster(journal, game_id), *characters.extras(journal, game_id)]
    people, trait = named(against[1], everyone)
    choices = []
    for each in people or [each for each in everyone if each != roller]:
        if name := TraitNames(each).exactly(trait):
            rating = each.ratings().get(name) or each.offers()[name]
            whose = f"{each.name}’s {label(game_id, name)}"
            choices.append(Guess(f"Against {whose}, {rating}", f"diff {rating}", each.id))
    return choices[:_MOST_OPPONENTS]


def _read(typed: _Typed, journal: Journal, game_id: str) -> Command | None:
    games = list(dict.fromkeys((game_id, *catalog.GAMES)))
    chosen = next(filter(None, (current(journal, game) for game in games)), None)
    people = [person for game in games for person in characters.roster(journal, game)]
    typed = _put_roller_first(typed._replace(people=people), chosen)
    if not typed.text[:1].isalpha():
        return _bare(typed, None)
    if " " in typed.text and (command := _for_someone(typed, journal, games, chosen)):
        return command
    if chosen:
        return _her_power(typed, journal, chosen) or _from_sheet(typed, chosen)
    if typed.sure:
        raise NoCharacter
    found = (_from_sheet(typed, Character("", "anyone", game, {})) for game in games)
    return next((each._replace(character=None) for each in found if each), None)


def _put_roller_first(typed: _Typed, chosen: Character | None) -> _Typed:
    """Move the name of `7 6 as Piet` to the front, or of `7 6 Mira` if she would roll anyway."""
    mention = find_mention(typed.text, typed.people)
    if not mention or named(typed.text, typed.people)[0]:
        return typed
    name = plain(chosen.name).lower() if chosen else ""
    is_hers = mention.name.lower() in (name, name.partition(" ")[0])
    follows_a_pool = typed.text.endswith(mention.words) and re.match(r"\d|[^ ]* ?\+", typed.text)
    if mention.says_she_rolls or (is_hers and follows_a_pool):
        return typed._replace(text=f"{mention.name} {mention.taken_from(typed.text)}")
    return typed


def _opened(text: str) -> _Typed:
    if text.startswith("!"):
        text = "!" + text.lstrip("! ")
    if _EXPLODING.match(text.lstrip("!")):
        raise Refusal("A ! on the dice is not read. For exploding dice, type 7 6 10s explode.")
    if _REPEATED.match(_ROLL.sub("", text, count=1)):
        raise Refusal(f"{quoted(text)} asks for several rolls. Make them one at a time.")
    text, *comment = _COMMENT.split(text, maxsplit=1)
    whole, switches = text, list[str]()
    if roll := _ROLL.match(text):
        text = text[roll.end() :]
    for game in catalog.GAMES:
        if opener := dialect_of(game).opener(text):
            switches += opener.switches
            text = opener.rest
    opened = text != whole
    text = _POOL_OPTION.sub(r"\2 \1", text.lstrip("!")).strip()
    sure = whole.startswith(("/", "+r")) or "+" in text
    return _Typed(text, "".join(comment).strip(), switches, opened, sure)


def _for_someone(
    typed: _Typed, journal: Journal, games: Sequence[str], chosen: Character | None
) -> Command | None:
    """`Piet dex+brawl`. The roster comes before the extras, and the game in play first."""
    first_term = re.split(r"[\d+@,]", typed.text, maxsplit=1)[0]
    if chosen and TraitNames(chosen).exactly(first_term):
        return None
    for group in (characters.roster, characters.extras):
        people, rest = named(typed.text, [each for game in games for each in group(journal, game)])
        if people:
            break
    else:
        return None
    hers, first = typed._replace(text=rest, opened=True), people[0]
    if rest[0].isalpha():
        command = _her_power(hers, journal, first) or _from_sheet(hers, first)
    else:
        command = _bare(hers, first)
    if command and len(alike := [each.name for each in people if each.game == first.game]) > 1:
        name = quoted(typed.text.removesuffix(rest))
        raise Refusal(f"{name} could be {listed(alike[:4], 'or')}.")
    return command


def _bare(typed: _Typed, character: Character | None) -> Command | None:
    """A pool given as a number, or by a bot's code."""
    for game in catalog.GAMES:
        if code := dialect_of(game).code(typed.text):
            if character and character.game != game:
                raise not_in(character.game, typed.text)
            if code.has_a_tail:
                comment = "; ".join(filter(None, (typed.comment, code.remark)))
                more = _after_the_pool(typed._replace(comment=comment), game, code.rest)
                return Command(game, {**code.inputs, **(more or {})}, character)
            inputs, rest = switched(code.rest, game)
            if mention := find_mention(f" {rest}", typed.people):
                raise Refusal(f"To say who rolls, put {quoted(mention.name)} first.")
            if rest:
                raise Refusal(f"{quoted(rest)} is not understood here. A comment goes after !.")
            return Command(game, _completed(typed, game, {**code.inputs, **inputs}, ""), character)
    if re.match(r"(?i)\d*d10.*[<>=]", typed.text):
        raise Refusal(f"{quoted(typed.text)} counts dice in a way that we do not know. {EXAMPLES}")
    if re.match(r"(?i)\d*d\d", typed.text):
        raise Refusal(
            f"{quoted(typed.text)} adds dice up, and these games count successes. {EXAMPLES}"
        )
    if not (pool := re.match(r"(?i)(\d+)(?:(?: ?dice| ?die|d)\b)?", typed.text)):
        if typed.sure:
            raise typed.unknown() if typed.text else Refusal(f"Now the dice. {EXAMPLES}")
        return None
    rest = typed.text[pool.end() :]
    game = character.game if character else catalog.GAMES[0]
    if re.match(r" ?\+ ?\d", rest) and re.match(r" ?\+ ?\d", switched(rest, game)[1]):
        raise Refusal(
            f"{quoted(typed.text)} could add dice or successes. Give the whole pool, "
            "then the difficulty, then any automatic successes: 7 6 2."
        )
    more = _after_the_pool(typed, game, rest)
    return None if more is None else Command(game, {POOL.name: pool[1], **more}, character)


def _merits_in(words: str, character: Character) -> tuple[list[Merit], str]:
    """Take out the names of her Merits, which would otherwise be read as a specialty."""
    merits: list[Merit] = []
    for merit in character.her_merits():
        names = {merit.name, character.labels.get(merit.id, merit.name)}
        spelled = "|".join("[ -]".join(map(re.escape, name.split())) for name in names)
        rest, found = re.subn(rf'(?i),? ?(?<![\w"])(?:{spelled})(?![\w"])', "", words)
        if found and merit.applies_to:
            merits, words = [*merits, merit], rest
    return merits, words


def _her_power(typed: _Typed, journal: Journal, character: Character) -> Command | None:
    if not (use := use_in(typed.text, journal, character)):
        return None
    power, target, rest = use
    merits, rest = _merits_in(rest, character)
    typed = typed._replace(opened=typed.opened or bool(target or merits))
    if (inputs := _after_the_pool(typed, character.game, rest and f" {rest}")) is None:
        return None
    only_a_word = not (typed.sure or typed.opened or typed.comment or rest)
    return Command(character.game, inputs, character, (), 0, only_a_word, power, target, merits)


def _from_sheet(typed: _Typed, character: Character) -> Command | None:
    sheet = TraitNames(character)
    if not (typed.sure or sheet.opens(typed.text)):
        return None
    traits, dice, rest, has_attached = sheet.sum(typed.text)
    merits, rest = _merits_in(rest, character)
    typed = typed._replace(opened=typed.opened or has_attached or bool(merits))
    meant_as_dice = typed.sure or typed.opened or any(map(str.isdecimal, rest))
    if meant_as_dice and sheet.lacks_a_sign(switched(rest, character.game)[1]):
        raise Refusal(f"{quoted(typed.text)} needs a + between its traits.")
    if (inputs := _after_the_pool(typed, character.game, rest)) is None:
        return None
    only_a_word = not (typed.sure or typed.opened or typed.comment or dice or rest)
    inputs = dict(inputs)
    dice += int(str(inputs.pop(DICE_MOD.name, 0)))
    dialect_of(character.game).check(inputs, traits)
    return Command(character.game, inputs, character, traits, dice, only_a_word, merits=merits)


def _after_the_pool(typed: _Typed, game: str, rest: str) -> Inputs | None:
    """None where it reads better as a search: "18 wheeler", "stealth kill"."""
    inputs, words, has_difficulty, in_quotes, unclear = read_tail(rest, game)
    if not words:
        return _completed(typed, game, inputs, "")
    specialty = dialect_of(game).specialty
    meant_as_dice = has_difficulty or typed.opened or typed.sure or in_quotes
    mention = find_mention(rest, typed.people)
    if mention and mention.says_she_rolls:  # and yet it was not put first
        raise Refusal(f"{quoted(mention.words)} goes against the name before the pool.")
    if mention and (meant_as_dice or inputs):
        around = words if words in rest and mention.words in words else mention.words
        raise ask_who_rolls(mention, around, has_specialties=bool(specialty))
    if not meant_as_dice and any(map(str.isalpha, words)):
        return None
    if unclear:
        raise unclear
    if not in_quotes:
        apart = words[0].isalpha() and re.search(rf"[ ,;:(\[]{re.escape(words.split()[0])}", rest)
        if not apart or (not has_difficulty and re.search(r"[\d+]", words)):
            raise typed.unknown()
        if specialty and any(switched(words, other)[0] for other in catalog.GAMES):
            raise not_in(game, words)
    if specialty:
        put(inputs, specialty.name, 1, words)
    return _completed(typed, game, inputs, words)


def _completed(typed: _Typed, game: str, inputs: Inputs, specialty: str) -> Inputs:
    """With the opening word's switches, and the note."""
    inputs = dict(inputs)
    for words in typed.switches:
        sets, unknown = switched(words, game)
        if unknown:
            raise not_in(game, unknown)
        for name, value in sets.items():
            put(inputs, name, value, typed.text)
    return {**inputs, NOTE.name: ": ".join(filter(None, (specialty, typed.comment)))}
