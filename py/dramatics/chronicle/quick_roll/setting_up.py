"""From a dice command to its roll, under the table's rules and from the sheets as they are now."""

from collections.abc import Sequence
from typing import NamedTuple

from dramatics import catalog
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.character import Character
from dramatics.calculator.commands import Inputs, dialect_of
from dramatics.calculator.merits import MADE_OF, MERITS
from dramatics.calculator.moves import Power
from dramatics.chronicle.cast import Cast, seated
from dramatics.chronicle.journal.journal import Journal
from dramatics.chronicle.quick_roll.command import Command, NoCharacter, current
from dramatics.chronicle.quick_roll.names import ROLL, label, traits_input
from dramatics.chronicle.readiness import first_cost
from dramatics.chronicle.rolling import Prepared, prepare
from dramatics.chronicle.sources import Owners
from dramatics.inputs.common import DICE_MOD, NAME, NOTE, POOL
from dramatics.inputs.places import SELF
from dramatics.inputs.refusal import Refusal
from dramatics.solve import Solution


class QuickRoll(NamedTuple):
    """`given` and `cast` are the way into its calculator."""

    given: dict[str, str]
    cast: dict[str, str]
    prepared: Prepared
    owners: Owners | None = None

    @property
    def solution(self) -> Solution:
        return self.prepared.solution


def _checked(
    journal: Journal, calculator: Calculator, given: dict[str, str], cast: dict[str, str]
) -> QuickRoll:
    prepared = prepare(journal, calculator, given, cast)
    prepared.check()
    return QuickRoll(given, cast, prepared)


def _using(command: Command, power: Power, user: Character, journal: Journal) -> QuickRoll:
    move, linked = power.move, dict(power.link.pairs)
    given = linked | {name: str(value) for name, value in command.inputs.items()}
    cast = seated([user.id], command.target.id if command.target else "")
    roll = _checked(journal, catalog.find(power.link), given, cast)
    if not move.traits and given.keys() - {*linked, NOTE.name}:
        raise Refusal(f"{move.name} has no roll, so it takes nothing after its name.")
    told_how_hard = user.rules.difficulty.name in given and not move.resisted_by
    if (move.against or move.resisted_by) and not (command.target or told_how_hard):
        raise Refusal(f"{move.name} needs a target: type a name after it.")
    if roll.prepared.hopeless:
        raise Refusal(roll.prepared.hopeless)
    return roll


def set_up(command: Command, journal: Journal) -> QuickRoll:
    if command.merits and command.character:
        merits = command.character.merits_in_a_roll(command.merits)
        command = command._replace(inputs={**command.inputs, MERITS: merits})
    if command.power and command.character:
        return _using(command, command.power, command.character, journal)
    return _rolling(_counting_each_once(command, journal), journal)


def with_a_story(command: Command, roll: QuickRoll, journal: Journal) -> dict[str, QuickRoll]:
    """Give the same roll with each Merit that the story may add to it, by the Merit's words."""
    if not (command.character and (command.traits or command.power)):
        return {}
    fitting = roll.solution.merits[SELF]
    return {
        f"{merit.when} ({merit.name})": set_up(
            command._replace(merits=(*command.merits, merit)), journal
        )
        for merit in fitting.offered(command.character.her_merits())
        if merit not in fitting.given
    }


def inputs_for(journal: Journal, character: Character, traits: Sequence[str]) -> dict[str, str]:
    """Give the general roll's inputs for these traits of hers, whichever they are."""
    command = Command(character.game, {NOTE.name: ""}, character, traits)
    inputs = _with_traits(_counting_each_once(command, journal), character)
    return {name: str(value) for name, value in inputs.items()}


def _counting_each_once(command: Command, journal: Journal) -> Command:
    """Without a trait that another of those named brings into the roll by itself."""
    brings = traits_input(command.game).brings
    if not (brought := {brings.get(name) for name in command.traits} & {*command.traits}):
        return command
    others = [name for name in command.traits if name not in brought]
    counted = brought & _rolling(command._replace(traits=others), journal).solution.ask.used.keys()
    return command._replace(traits=[name for name in command.traits if name not in counted])


def _rolling(command: Command, journal: Journal) -> QuickRoll:
    game, character = catalog.game(command.game), command.character
    calculator, inputs = game.calculator(ROLL), command.inputs
    if command.traits:
        if not character:
            raise NoCharacter
        inputs = _with_traits(command, character)
    given = {name: str(value) for name, value in inputs.items()}
    if not character:
        unseated = _checked(journal, calculator, given, {})
        character = current(journal, game.id) if first_cost(unseated.solution.members) else None
        if not character:  # it costs nothing, or there is nobody to pay
            return unseated
    cast = {SELF: character.id}
    if not command.traits:  # a bare pool has been worked out already: she only pays for it
        kept = {NAME.name, *(track.purse.name for track in game.tracks if track.purse)}
        filled = Cast(journal, calculator, cast).fill(given)
        given = {name: "" for name in filled if name not in kept} | given
    return _checked(journal, calculator, given, cast)


def _with_traits(command: Command, character: Character) -> Inputs:
    """By name where the calculator can take them so, and otherwise added up."""
    field, traits = traits_input(character.game), command.traits
    ratings = character.ratings()
    offered = character.offers()
    dots = [
        rating if isinstance(rating := offered[name], int) else ratings[name] for name in traits
    ]
    by_name = (
        len(set(traits)) == len(traits) <= field.MOST
        and all(name in field.traits for name in traits)
        and all(n <= field.traits[name].limits[1] for name, n in zip(traits, dots, strict=True))
        and abs(command.dice) <= DICE_MOD.limits[1]
    )
    if by_name:
        return {
            field.name: field.write(tuple(traits)),
            DICE_MOD.name: command.dice,
            **command.inputs,
        }
    labels = " + ".join(label(character.game, name) for name in traits)
    note = ": ".join(filter(None, (labels, str(command.inputs[NOTE.name]))))
    return {
        POOL.name: max(0, sum(dots) + command.dice),
        **dialect_of(character.game).brought(character, traits),
        **({MADE_OF.name: ",".join(dict.fromkeys(traits))} if character.merits else {}),
        **command.inputs,
        NOTE.name: note[: NOTE.longest],
    }
