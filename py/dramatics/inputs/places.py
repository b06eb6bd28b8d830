"""The places that people hold in an attempt, as links and effects name them."""

SELF, OTHER_SIDE = "self", "opp"
LARGEST_PARTY = 8
MEMBERS = (SELF, *(f"p{number}" for number in range(2, LARGEST_PARTY + 1)))


def prefix_of(who: str) -> str:
    """What goes before the names of this participant's inputs."""
    return "" if who == SELF else f"{who}_"
