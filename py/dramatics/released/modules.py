"""Modules and names that have moved, found where they were released."""

from importlib import import_module
from importlib.abc import InspectLoader
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_loader
from types import ModuleType
from typing import Any

from dramatics.earlier import old_names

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
    "play.characters": ["calculator.character"],
    "play.importing": ["importing"],
    "play.importing.corrections": ["importing.corrections"],
    "play.importing.findings": ["reading.findings"],
    "play.importing.formats": ["importing.formats"],
    "play.importing.foundry": [],
    "play.importing.games": ["importing.games"],
    "play.importing.pasted": [],
    "play.records": ["inputs.records"],
    "play.systems": ["systems"],
}
# A module, old or still there, and the names that are now in another.
NAMES: dict[str, dict[str, str]] = {
    "calculator.simple": {"together": "released.names"},
    "nova.speeds": {"KIND": "nova.traits"},
    "play.characters": {
        "EXTRAS": "released.names",
        "NAME": "inputs.common",
        "SHORT_NAMES": "released.names",
        "UNHURT": "released.names",
    },
    "play.importing": {"read_foundry": "released.names", "read_pasted": "released.names"},
    "play.importing.findings": {"Imported": "importing"},
    "play.importing.foundry": {"read_foundry": "released.names"},
    "play.importing.pasted": {"read_pasted": "released.names"},
    "search": {"resembling": "catalog"},
}


def _short(module: str) -> str:
    return module.removeprefix("dramatics.")


def name_in(module: str, name: str) -> Any:
    """What a module once offered under this name, be it a module of its own."""
    if home := NAMES.get(_short(module), {}).get(name):
        return getattr(import_module(f"dramatics.{home}"), name)
    if _short(f"{module}.{name}") in MOVED:
        return import_module(f"{module}.{name}")
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


class _Loader(InspectLoader):
    def is_package(self, fullname: str) -> bool:
        return any(name.startswith(f"{_short(fullname)}.") for name in MOVED)

    def get_source(self, fullname: str) -> str:  # noqa: ARG002
        """For `python -m`. None of them did anything when run."""
        return ""

    def exec_module(self, module: ModuleType) -> None:
        old, names = module.__name__, vars(module)
        for home in MOVED[_short(old)]:
            found = vars(import_module(f"dramatics.{home}"))
            names.update({n: each for n, each in found.items() if not n.startswith("__")})
        names.update({name: name_in(old, name) for name in NAMES.get(_short(old), ())})
        old_names(old)


def spec_of(name: str) -> ModuleSpec | None:
    return spec_from_loader(name, _Loader()) if _short(name) in MOVED else None
