"""Ask, reply, settle and check. Nothing here reads or writes the journal."""

from collections.abc import Collection
from typing import NamedTuple

from dramatics import catalog, systems
from dramatics.attempts.table import Table
from dramatics.calculator.calculator import Calculator
from dramatics.calculator.playing import Result
from dramatics.chronicle.asking.fair import exact_bytes, faces
from dramatics.chronicle.asking.messages import (
    DICE_TOLD,
    Bits256,
    Inputs,
    Reply,
    Request,
    Settlement,
    lock_of,
)
from dramatics.chronicle.asking.terms import Hiding, Texts, hideable, players, storytellers
from dramatics.inputs.codec import encode, stored
from dramatics.inputs.common import SYSTEM
from dramatics.inputs.link import Link
from dramatics.inputs.refusal import Refusal, quoted
from dramatics.solve import Solution


@stored
class Sealed(NamedTuple):
    """A request, and what the Storyteller keeps back."""

    request: Request
    secret: Bits256
    hidden: Inputs


class SettledRoll(NamedTuple):
    settlement: Settlement
    solution: Solution
    result: Result


def _tidy(calculator: Calculator, texts: Texts, names: Collection[str]) -> dict[str, str]:
    return {name: text for name, text in calculator.link(texts).pairs if name in names}


def _only(texts: Texts, names: Collection[str], whose: str) -> None:
    if strays := sorted(texts.keys() - set(names)):
        raise Refusal(f"It sets {quoted(strays[0])}, which is not {whose}.")


def _without_its_difficulty(link: Link) -> Link:
    """A table's own system has a difficulty written into it. This makes that an input."""
    system = systems.system_in(link)
    field = catalog.game(system.game).difficulty
    usual = {**system.texts, field.name: field.write(field.default)}
    plain = system._replace(id="asked", texts=usual).link().get(SYSTEM.name)
    texts = {field.name: system.texts[field.name], **dict(link.pairs), SYSTEM.name: plain}
    return Link.to(link.path, texts)


def check_storytellers(solution: Solution) -> None:
    """Refuse a mistake in one of the Storyteller's own inputs."""
    hers = storytellers(solution.calculator)
    for problem in solution.calculator.parse(list(solution.texts.items())).problems:
        if problem.name in hers:
            raise problem


def seal(link: Link, hiding: Hiding, secret: str, to: str = "") -> Sealed:
    """Make a request of a calculator's link."""
    if hiding == "difficulty" and link.get(SYSTEM.name):
        link = _without_its_difficulty(link)
    calculator = catalog.find(link)
    solution = Solution(calculator, link.pairs)
    check_storytellers(solution)
    texts = _tidy(calculator, solution.texts, storytellers(calculator))
    kept = hideable(calculator, hiding)
    hidden = {name: text for name, text in texts.items() if name in kept}
    shown = {name: text for name, text in texts.items() if name not in kept}
    request = Request(calculator.path, shown, hiding, lock_of(secret, hidden), to)
    return Sealed(request, secret, hidden)


def check_request(request: Request) -> None:
    calculator = request.calculator
    allowed = set(storytellers(calculator)) - hideable(calculator, request.hiding)
    _only(request.shown, allowed, "the Storyteller’s to show")
    if problems := calculator.parse(list(request.shown.items())).problems:
        raise problems[0]


def as_she_sees_it(request: Request, inputs: Texts, units: str = "printed") -> Solution:
    """With the feat's example standing in for whatever is hidden, so its odds mean nothing."""
    calculator = request.calculator
    kept = hideable(calculator, request.hiding)
    stand_ins = {name: text for name, text in calculator.example.items() if name in kept}
    return Solution(calculator, list({**stand_ins, **request.shown, **inputs}.items()), units)


def reply_to(request: Request, inputs: Texts, number: str) -> Reply:
    calculator = request.calculator
    return Reply(request.commitment, _tidy(calculator, inputs, players(calculator)), number)


def joined(sealed: Sealed, reply: Reply, units: str = "printed") -> Solution:
    """Both sides' inputs as one attempt, if each has kept to her own."""
    request, calculator = sealed.request, sealed.request.calculator
    if lock_of(sealed.secret, sealed.hidden) != request.lock:
        raise Refusal("Its secret or hidden inputs are not those that the request was sealed with.")
    if reply.commitment != request.commitment:
        raise Refusal("Its reply was made to another request.")
    check_request(request)
    _only(sealed.hidden, hideable(calculator, request.hiding), "among what the request hid")
    _only(reply.inputs, players(calculator), "the player’s to set")
    texts = {**request.shown, **sealed.hidden, **reply.inputs}
    solution = Solution(calculator, list(texts.items()), units)
    if solution.problems:
        raise solution.problems[0]
    return solution


def play(sealed: Sealed, reply: Reply, units: str = "printed") -> SettledRoll:
    solution = joined(sealed, reply, units)
    result = solution.throw(Table(d10=faces(sealed.secret, exact_bytes(encode(reply))).__next__))
    told = result.rolled[:DICE_TOLD]
    settlement = Settlement(sealed.request, reply, sealed.secret, sealed.hidden, told)
    return SettledRoll(settlement, solution, result)


def replay(settlement: Settlement, units: str = "printed") -> SettledRoll:
    """What any device can check: that the dice follow from the request and the reply."""
    sealed = Sealed(settlement.request, settlement.secret, settlement.hidden)
    played = play(sealed, settlement.reply, units)
    if played.settlement != settlement:
        raise Refusal("Its dice are not those that the secret and the reply give.")
    return played
