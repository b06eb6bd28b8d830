"""Fights for the tests and the benchmark."""

from dramatics.inputs.link import Link
from dramatics.inputs.places import FOES, MEMBERS, prefix_of


def fight_link(game, party, foes, **shared):
    texts = {"party": len(party), "foes": len(foes), **shared}
    for places, side in ((MEMBERS, party), (FOES, foes)):
        for who, hers in zip(places, side, strict=False):
            texts |= {prefix_of(who) + name: value for name, value in hers.items()}
    return str(Link.to(f"{game}/fight", {name: str(value) for name, value in texts.items()}))


def _fighter(weapon, kind="vampire", **more):
    dots = {"strength": 3, "dexterity": 3, "stamina": 3, "brawl": 3, "melee": 3, "firearms": 3}
    return {"weapon": weapon, "kind": kind, **dots, **more}


def four_a_side(edition="v20"):
    party = [
        _fighter("axe", "ghoul", potence=1, armor=1),
        _fighter("sword", celerity=2, dexterity=4),
        _fighter("heavy-pistol", "mortal", armor=2, wits=4),
        _fighter("claws", fortitude=2),
    ]
    foes = [
        _fighter("shotgun", "ghoul"),
        _fighter("club", "ghoul", potence=1),
        _fighter("knife", "mortal", wits=3),
        _fighter("kick", celerity=2, potence=2, strength=4),
    ]
    return fight_link("vampire", party, foes, edition=edition)


def largest_fights():
    """Eight a side for twenty rounds, so evenly and slowly that few states are ruled out."""
    quick = {"kind": "ghoul", "celerity": 10, "blood": 50, "stamina": 5}
    vampires = [
        quick | {"weapon": ("punch", "knife")[n % 2], "strength": 2 + n % 3, "wits": n}
        for n in range(8)
    ]
    tough = [each | {"boxes_left": 20} for each in vampires]
    novas = [{"boxes_left": 60, "strength": 8 + n, "brawl": 5} for n in range(8)]
    return {
        "Vampire, 7 boxes each": fight_link("vampire", vampires, vampires, rounds=20),
        "Vampire, 20 boxes each": fight_link("vampire", tough, tough, rounds=20),
        "Nova, 60 boxes each": fight_link("nova", novas, novas, rounds=20, again=8),
    }
