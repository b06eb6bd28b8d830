"""Foundry's `mta`, for Chronicles of Darkness."""

from dramatics.importing.reading.foundry import Actor, at, fields_of
from dramatics.importing.reading.sheet import Transcript

_GROUPS = ("physical", "social", "mental")


def read_actor(actor: Actor) -> Transcript | None:
    system = actor.system
    if "attributes_physical" not in system:
        return None
    for section in (f"{kind}_{group}" for kind in ("attributes", "skills") for group in _GROUPS):
        for key, trait in fields_of(system.get(section)).items():
            actor.rate(key, at(trait, "value"), at(trait, "specialties"))
    actor.rate("willpower permanent", at(system, "willpower.max"))
    actor.rate("willpower current", at(system, "willpower.value"))
    return actor.transcript("nova")
