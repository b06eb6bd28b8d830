"""Foundry's `worldofdarkness` and `vtm-v20`. Version stamps are often missing, so go by shape."""

from collections import Counter

from dramatics.importing.reading.foundry import Actor, at, fields_of, number_in, text_in
from dramatics.importing.reading.sheet import Item, Passage, Rating, Transcript
from dramatics.inputs.numbers import squeezed
from dramatics.inputs.refusal import Refusal
from dramatics.vampire.importing.meaning import V5
from dramatics.vampire.importing.words import DAMAGE, LEVELS, WORDS
from dramatics.vampire.persona import CONVICTION, INSTINCT

_PATHS = {"Accord": "Honorable Accord", "Bones": "the Bones", "Feralheart": "the Feral Heart"}


def read_actor(actor: Actor) -> Transcript | None:
    system = actor.system
    if "hunger" in system or ("skills" in system and at(system, "attributes.composure")):
        raise Refusal(f"That is {V5}")
    strength = at(system, "attributes.strength")
    if "value" in fields_of(strength):
        _world_of_darkness(actor)
    elif number_in(strength) is not None:
        _v20(actor)
    else:
        return None
    _facts(actor)
    settings = fields_of(system.get("settings"))
    kinds = (settings.get("variant"), settings.get("splat"), at(actor.export, "type"))
    actor.entries.append(Item("type", text=" ".join(map(text_in, kinds))))
    return actor.transcript("vampire")


def _in_words(value: object) -> str:
    """Give a text, or what a key such as `wod.bio.vampire.brujah` ends in."""
    text = text_in(value)
    return text.rpartition(".")[2].title() if text.startswith("wod.") else text


def _facts(actor: Actor) -> None:
    system = actor.system
    for fact in ("clan", "bloodline", "sire", "nature", "demeanor", "concept"):
        places = (f"custom.{fact}", fact, f"bio.{fact}", f"bio.splatfields.{fact}.value")
        if text := next(filter(None, (_in_words(at(system, place)) for place in places)), ""):
            actor.entries.append(Item(fact, text=text))
    actor.entries.append(Item("path name", text=text_in(system.get("pathname"))))


def _features(actor: Actor) -> None:
    """Read `worldofdarkness`'s Merits, Flaws, paths and its ledger of experience."""
    headings = {"merit": "Merits", "flaw": "Flaws", "disciplinepath": "Paths"}
    ledger = Counter[str]()
    for _, name, fields in actor.items():
        kind = text_in(fields.get("type")).removeprefix("wod.types.")
        if kind in headings:
            points = number_in(fields.get("value")) or fields.get("level")
            actor.list_under(headings[kind], name, points)
        elif kind == "expgained" or (kind == "expspent" and fields.get("isspent", True)):
            ledger[kind] += number_in(fields.get("amount")) or 0
    figures = f"earned {ledger['expgained']}, spent {ledger['expspent']}"
    actor.passages.append(Passage("Experience", figures))


def _world_of_darkness(actor: Actor) -> None:
    system = actor.system
    for key, attribute in fields_of(system.get("attributes")).items():
        if at(attribute, "isvisible") is not False and key not in ("composure", "resolve"):
            actor.rate(key, at(attribute, "value"), at(attribute, "speciality"))
    abilities = fields_of(system.get("abilities"))
    nested = [fields_of(abilities.get(group)) for group in ("talent", "skill", "knowledge")]
    for group in (abilities, *nested):
        for key, ability in group.items():
            actor.rate(key, at(ability, "value"), at(ability, "speciality"))

    # Later files keep stale copies where the earliest had the real ones.
    advantages = fields_of(system.get("advantages")) or system
    for key, advantage in (advantages | fields_of(advantages.get("virtues"))).items():
        if WORDS.key(key) or key in ("rage", "gnosis"):
            _advantage(actor, key, advantage)
    for kind, name, fields in actor.items():
        label = text_in(fields.get("id")) if WORDS.key(text_in(fields.get("id"))) else name
        if kind == "advantage":
            _advantage(actor, label, fields)
        elif kind in ("ability", "trait") or fields.get("type") == "wod.types.discipline":
            actor.rate(label, fields.get("value"), fields.get("speciality"), "powers")
        elif fields.get("type") == "wod.types.background":
            actor.rate(name, fields.get("level") or fields.get("value"), section="backgrounds")

    _features(actor)

    splat = at(system, "bio.splatfields.generation")
    if generation := number_in(at(splat, "value") or system.get("generation")):
        lowered = number_in(at(splat, "mod") or system.get("generationmod")) or 0
        _generation(actor, generation - lowered)
    for kind in DAMAGE:
        actor.rate(kind, at(system, f"health.damage.{kind}"))
    for level in LEVELS:
        actor.rate(f"{level} boxes", at(system, f"health.{level}.total"))


def _generation(actor: Actor, generation: int) -> None:
    """As the generation itself, which wins over any dots in the Background."""
    actor.entries = [entry for entry in actor.entries if WORDS.key(entry.label) != "generation"]
    actor.entries.append(Item("generation", (Rating((generation,), "ordinal"),)))


def _advantage(actor: Actor, key: str, advantage: object) -> None:
    name = text_in(at(advantage, "custom")) or _in_words(at(advantage, "label"))
    if name in (CONVICTION, INSTINCT):
        key = name
    elif key == "path":
        actor.entries.append(Item("path name", text=_PATHS.get(name, name)))
    if squeezed(key) != "bloodpool":
        actor.rate(f"{key} permanent" if WORDS.key(key) else key, at(advantage, "permanent"))
    if squeezed(key) in ("bloodpool", "willpower"):
        actor.rate(f"{key} current", at(advantage, "temporary"))


def _v20(actor: Actor) -> None:
    system = actor.system
    for group in ("attributes", "abilities", "virtues"):
        for key, rating in fields_of(system.get(group)).items():
            actor.rate(key, rating)
    actor.rate("humanity", system.get("humanity"))
    actor.rate("willpower permanent", at(system, "willpower.max"))
    actor.rate("willpower current", at(system, "willpower.value"))
    actor.rate("blood", at(system, "blood.value"))
    for kind, name, fields in actor.items():
        if kind == "discipline":
            actor.rate(name, fields.get("level"), section="powers")
        elif kind == "background":
            actor.rate(name, fields.get("rating", fields.get("level")), section="backgrounds")
        elif kind == "merit":
            actor.list_under("Merits", name, fields.get("cost"))
        elif kind == "path":
            actor.list_under("Paths", name, fields.get("level"))
    current, total = (number_in(at(system, f"experience.{key}")) for key in ("current", "total"))
    actor.passages.append(Passage("Experience", f"unspent {current or 0}, earned {total or 0}"))
    if generation := number_in(system.get("generation")):
        _generation(actor, generation)
    # Each level holds its kind of damage, from 1 for bashing. The worst that is marked counts.
    marks = [number_in(at(system, f"health.levels.{level}")) or 0 for level in LEVELS]
    worst = max((number for number, mark in enumerate(marks, 1) if mark), default=0)
    bashing, aggravated = marks.count(1), marks.count(3)
    for kind, count in zip(
        DAMAGE, (bashing, worst - bashing - aggravated, aggravated), strict=True
    ):
        actor.rate(kind, count)
