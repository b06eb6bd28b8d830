"""Each calculator's heaviest legal inputs, for the tests and the benchmark."""

from itertools import product

from dramatics.inputs.kinds import OPP, Choice, Count, Measure, Trait
from dramatics.inputs.places import LARGEST_PARTY, MEMBERS, prefix_of

# The most dice that explode the most. The second is the slowest botch rule to work out.
HOUSE = {
    "vampire": [
        {"edition": "v20", "tens": "reroll", "reroll_ones": 1},
        {"edition": "second", "tens": "reroll", "reroll_ones": 1, "ones": "ignore", "potence": 0},
    ],
    "nova": [{"again": 8, "target": 7, "rote": 1, "opp_rote": 1}],
}
NOT_HEAVIER = (
    *("difficulty", "difficulty_mod", "burden", "actions", "action", "defense", "size", "party"),
    *("wound_penalty", "bashing", "lethal", "soak", "willpower_left"),
)
SHAPES = ("mode", "chase", "on_botch", "purpose", "surface", "method")
ALWAYS = {
    **dict.fromkeys(("together", "covered", "running", "acting", "head"), 1),
    "helpers": ",".join(["100"] * 10),
    "environment": "void",
    "vehicle": "formula-one-racer",
}
OWN = {
    "vampire/lifting": {"helpers": ",".join(["10"] * 10), "strength": 0, "potence": 0},
    "vampire/attack": {"weapon": "axe", "defense": "dodge", "opp_kind": "ghoul", "head": 0},
    "vampire/driving": {"speed": 240},
    "vampire/blood": {"heal_aggravated": 0, "boost": 0, "powers": 0},
    "vampire/nights": {"generation": 4, "healable": 5, "healable_aggravated": 10, "boxes_left": 5},
    "nova/throwing": {"armor": 0},
    **{f"{game}/experience": {"rating": 0} for game in HOUSE},
    # e2e/benchmark/plans.py has the measure of a whole plan.
    **{f"{game}/plan": {"step": "\n".join(["roll?pool=100"] * 12)} for game in HOUSE},
}
ANY_TRAITS = {"traits": "strength,dexterity,stamina", "pool": ""}
# Each side's pool changes twice on the way: both points, then one, then none.
RUNNING_OUT = {"spend_willpower": 1, "ignore_wounds": 1, "health": "hurt", "willpower_left": 19}
UNEVEN = [
    {},
    {"spend_willpower": 1, "opp_difficulty": 2},
    {"dice_mod": -20},
    RUNNING_OUT
    | {OPP + name: value for name, value in RUNNING_OUT.items()}
    | {"willpower_left": 7},
]
# A long lead that drifts neither way spreads the widest.
NECK_AND_NECK = {"difficulty": 10, "opp_difficulty": 10, "distance": 300}


def _heaviest(calculator):
    """Everything at its limit; with and without automatic successes, which end things sooner."""
    fields = calculator.inputs.values()
    most = {
        field.name: field.limits[1]
        for field in fields
        if isinstance(field, Count) and field.name.removeprefix(OPP) not in NOT_HEAVIER
    }
    most |= {"dice_mod": 19} | ALWAYS | OWN.get(calculator.path, {})  # room for "one more die"
    far = {f.name: f.most for f in fields if isinstance(f, Measure) and f.name != "speed"}
    automatic = [name for name in most if "mega" in name and name[-5:] not in ("autos", "worth")]
    no_autos = dict.fromkeys([*automatic, "extra_autos", "opp_extra_autos"], 0)
    shapes = [
        [{field.name: option} for option in field.options]
        for field in fields
        if isinstance(field, Choice) and field.name in SHAPES
    ]
    if "traits" in calculator.inputs:
        shapes.append([{}, ANY_TRAITS])
    uneven = [*UNEVEN, NECK_AND_NECK] if calculator.path == "vampire/pursuit" else UNEVEN
    for parts in product(HOUSE[calculator.game_id], ({}, far), ({}, no_autos), uneven, *shapes):
        yield most | {name: value for part in parts for name, value in part.items()}


def heaviest_links(calculator):
    return list({str(calculator.link(texts)): None for texts in _heaviest(calculator)})


def heaviest_party_links(calculator, size=LARGEST_PARTY):
    """The same for a party. Each has a die fewer than the last, so that no work is shared."""
    if calculator.together == "alone":
        return []
    links = {}
    for texts in _heaviest(calculator):
        named = calculator.idle("", {"traits": texts.get("traits", "")})
        own = {
            name: texts[name]
            for name in calculator.personal
            if name in texts and not (name in named and isinstance(calculator.inputs[name], Trait))
        }
        party = texts | {"party": size}
        for place, who in enumerate(MEMBERS[1:size], 1):
            fewer = texts["dice_mod"] + (place if texts["dice_mod"] < 0 else -place)
            party |= {prefix_of(who) + name: n for name, n in (own | {"dice_mod": fewer}).items()}
        links[str(calculator.link(party))] = None
    return list(links)
