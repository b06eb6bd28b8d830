"""Modules that have moved, under the names that they were released with."""

from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# A released module, and those that now hold what it had.
MOVED: dict[str, list[str]] = {
    "calculator.attempt": ["attempts.attempt"],
    "calculator.chase": ["attempts.chase"],
    "calculator.common": ["inputs.common"],
    "calculator.effects": ["attempts.effects", "inputs.places"],
    "calculator.ending": ["attempts.ending"],
    "calculator.extended": ["attempts.extended"],
    "calculator.figures": ["attempts.figures"],
    "calculator.harm": ["attempts.harm"],
    "calculator.inputs": ["inputs.kinds"],
    "calculator.link": ["inputs.link"],
    "calculator.lists": ["inputs.lists"],
    "calculator.numbers": ["inputs.numbers"],
    "calculator.plots": ["attempts.plots"],
    "calculator.pool": ["attempts.pool"],
    "calculator.question": ["inputs.question"],
    "calculator.records": ["inputs.records"],
    "calculator.refusal": ["inputs.refusal"],
    "calculator.resisted": ["attempts.resisted"],
    "calculator.rounds": ["attempts.rounds"],
    "calculator.scales": ["attempts.scales"],
    "calculator.simple": ["attempts.simple"],
    "calculator.staged": ["attempts.chase", "attempts.extended", "attempts.rounds"],
    "calculator.table": ["attempts.table"],
    "calculator.units": ["inputs.units"],
    "calculator.words": ["inputs.words"],
    "cli": ["command.main"],
    "play": [],
    "play.characters": ["chronicle.characters"],
    "play.importing": ["importing"],
    "play.importing.corrections": ["importing.corrections"],
    "play.importing.findings": ["reading.findings"],
    "play.importing.formats": ["importing.formats"],
    "play.importing.games": ["importing.games"],
}


class Loader:
    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for home in MOVED[module.__name__.removeprefix("dramatics.")]:
            found = vars(import_module(f"dramatics.{home}"))
            vars(module).update({n: each for n, each in found.items() if not n.startswith("__")})


def spec_of(name: str) -> ModuleSpec | None:
    if name.removeprefix("dramatics.") not in MOVED:
        return None
    return ModuleSpec(name, Loader(), is_package=True)  # type: ignore[arg-type]
