"""Seeded links with the small pools that tables use, so that no outcome is a foregone one."""

from functools import cache
from random import Random

from dramatics import catalog
from dramatics.inputs.kinds import OPP, Choice, Count, Flag, Measure, Trait
from dramatics.inputs.lists import Conditions, Helpers, Traits
from dramatics.solve import Solution

SPANS = {
    "rolls": (2, 4),
    "rounds": (2, 3),
    "tries": (2, 3),
    "hours": (2, 3),
    "willpower_left": (0, 3),
    "boxes_left": (0, 4),
    "bashing": (0, 2),
    "watchers": (1, 2),
    "marks": (1, 2),
}
LIKELY = ("spend_willpower", "ignore_wounds", "health", "acting", "covered", "drop", *SPANS)
LEFT_ALONE = ("party", "action")


def _text(field, random):
    name = field.name.removeprefix(OPP)
    if isinstance(field, Trait):
        return random.randint(1, 4) if field.default else random.randint(0, 1)
    if isinstance(field, Count):
        low, high = SPANS.get(name, (field.default - 1, field.default + 2))
        return min(max(random.randint(low, high), field.limits[0]), field.limits[1])
    if isinstance(field, Measure):
        return round(random.uniform(0.5, 3) * (field.default or 40), 1)
    if isinstance(field, Choice):
        return random.choice(list(field.options))
    if isinstance(field, Helpers):
        return random.randint(1, 3)
    if isinstance(field, Conditions):
        return random.choice(list(field.modifiers))
    if isinstance(field, Traits):
        return ",".join(random.sample(list(field.traits)[:12], 2))
    return 1 if isinstance(field, Flag) else ""


@cache
def modest_links(calculator, wanted=4):
    """So many links that roll, or none if this calculator never does."""
    random, links = Random(calculator.path), []
    for _ in range(20 * wanted):
        texts = {}
        for name, field in calculator.inputs.items():
            likely = name.removeprefix(OPP) in LIKELY or isinstance(field, Choice)
            if name not in LEFT_ALONE and random.random() < (0.6 if likely else 0.25):
                texts[name] = _text(field, random)
        link = calculator.link(texts)
        solution = Solution(calculator, link.pairs)
        if solution.attempt and not solution.barred:
            links.append(str(link))
        if len(links) == wanted:
            break
    return links


# Rules that random inputs seldom meet.
RARE = [
    "vampire/extended?pool=4&needed=7&rolls=4&health=wounded&spend_willpower=1&ignore_wounds=1"
    "&willpower_left=3",
    "vampire/extended?pool=2&needed=3&rolls=4&difficulty=8&on_botch=reset",
    "vampire/intrusion?tries=3&needed=2&spend_willpower=1&willpower_left=1&difficulty=8",
    "vampire/climbing?height=150&rolls=6&surface=easy&dexterity=3&kind=mortal&armor=3&bashing=1",
    "vampire/driving?speed=110&health=wounded&ignore_wounds=1&willpower_left=1&kind=ghoul",
    "vampire/pursuit?rounds=3&spend_willpower=1&willpower_left=1&opp_spend_willpower=1"
    "&opp_willpower_left=2",
    "vampire/pursuit?rounds=3&chase=book&perception=4&distance=2&spend_willpower=1&willpower_left=2",
    "vampire/interrogation?method=mental&opp_willpower=4&spend_willpower=1&willpower_left=1",
    "vampire/interrogation?method=physical&opp_boxes_left=3&opp_spend_willpower=1"
    "&opp_willpower_left=1",
    "vampire/frenzy?self_control=3&spend_willpower=1&willpower_left=2",
    "vampire/attack?weapon=axe&defense=parry&potence=1&opp_kind=mortal&opp_boxes_left=2",
    "vampire/credibility?marks=2&together=1",
    "nova/pursuit?speed=3&opp_speed=4&extra_actions=1&rounds=3&spend_willpower=1&willpower_left=3",
    "nova/swimming?minutes=240&spend_willpower=1&willpower_left=2&difficulty=2",
    "nova/shadowing?helpers=2,1&conditions=darkness",
    "nova/throwing?purpose=attack&distance=5&sharp=1&opp_boxes_left=1&opp_bashing=1",
]
LINKS = [*(link for each in catalog.with_plans() for link in modest_links(each)), *RARE]
