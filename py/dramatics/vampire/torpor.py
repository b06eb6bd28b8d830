"""How long torpor from wounds lasts, and how it ends."""

_BY_HUMANITY = (
    *("1,000 years", "500 years", "100 years", "50 years", "10 years", "a year", "a month"),
    *("two weeks", "a week", "three days", "a day"),
)


def torpor_lasts(humanity: int) -> str:
    return _BY_HUMANITY[humanity]


def rising(humanity: int) -> str:
    return (
        f"Healing does not end torpor. At Humanity {humanity} it lasts {torpor_lasts(humanity)}, "
        "and rising then takes a point of blood: tap Rise from torpor on the sheet."
    )
