"""The places that people hold in an attempt, as links and effects name them."""

SELF, OTHER_SIDE = "self", "opp"
LARGEST_PARTY = 8
MEMBERS = (SELF, *(f"p{number}" for number in range(2, LARGEST_PARTY + 1)))
FOES = (OTHER_SIDE, *(f"{OTHER_SIDE}{number}" for number in range(2, LARGEST_PARTY + 1)))
PLACES = (*MEMBERS, *FOES)
MOST_HELPERS = 10
HELPING = tuple(f"helper{number}" for number in range(1, MOST_HELPERS + 1))  # in a cast, not a link


def prefix_of(who: str) -> str:
    """What goes before the names of this participant's inputs."""
    return "" if who == SELF else f"{who}_"


def owner_of(name: str) -> tuple[str, str]:
    """Whose input this is, and its name without her prefix."""
    who, _, own = name.partition("_")
    return (who, own) if own and who != SELF and who in PLACES else (SELF, name)
