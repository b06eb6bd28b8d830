"""Each calculator's heaviest legal inputs, for the tests and the benchmark."""

from itertools import product

from dramatics.calculator.inputs import Choice, Count, Measure

# The most dice that explode the most. The second is the slowest botch rule to work out.
HOUSE = {
    "vampire": [
        {"edition": "v20", "tens": "reroll", "reroll_ones": 1},
        {"edition": "second", "tens": "reroll", "reroll_ones": 1, "ones": "ignore", "potence": 0},
    ],
    "nova": [{"again": 8, "target": 7, "rote": 1, "opp_rote": 1}],
}
NOT_HEAVIER = ("difficulty", "difficulty_mod", "actions", "action", "defense", "armor", "size")
SHAPES = ("mode", "chase", "on_botch", "purpose", "surface")
FLAGS = {"helpers": ",".join(["100"] * 10), "together": 1, "covered": 1, "running": 1, "acting": 1}


def heaviest_links(calculator):
    """Everything at its limit; with and without automatic successes, which end things sooner."""
    fields = calculator.inputs.values()
    most = {
        field.name: field.limits[1] - 1 * field.name.endswith("dice_mod")  # room for "one more die"
        for field in fields
        if isinstance(field, Count) and field.name.removeprefix("opp_") not in NOT_HEAVIER
    }
    most |= FLAGS | {"environment": "void", "vehicle": "formula-one-racer"}
    if calculator.path == "vampire/lifting":
        most |= {"helpers": ",".join(["10"] * 10), "strength": 0, "potence": 0}
    far = {f.name: f.most for f in fields if isinstance(f, Measure) and f.name != "speed"}
    no_autos = {name: 0 for name in most if "mega" in name and name[-5:] not in ("autos", "worth")}
    uneven = [{}, {"spend_willpower": 1, "opp_difficulty": 2}, {"dice_mod": -20}]
    shapes = [
        [{field.name: option} for option in field.options]
        for field in fields
        if isinstance(field, Choice) and field.name in SHAPES
    ]
    links = {}
    for parts in product(HOUSE[calculator.game_id], ({}, far), ({}, no_autos), uneven, *shapes):
        texts = most.copy()
        for part in parts:
            texts |= part
        links[str(calculator.link(texts))] = None
    return list(links)
