"""Numbers as a player would say them."""


def figure(number: float) -> str:
    """With thousands commas, and no more decimals than are worth reading."""
    size = abs(number)
    places = 0 if size >= 100 else 1 if size >= 10 else 2
    text = f"{number:,.{places}f}"
    if places:
        text = text.rstrip("0").rstrip(".")
    if text == "0" and number:
        return "<0.01"
    return text.replace("-", "−")


def exact(number: float) -> str:
    """Every digit, in a spelling that reads back as the same number."""
    return f"{number:.12f}".rstrip("0").rstrip(".") if number else "0"


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "±0"


def percent(chance: float) -> str:
    """Never 0% for a possible thing, nor 100% for an uncertain one."""
    if chance in (0, 1):
        return f"{chance:.0%}"
    if chance < 0.0001:
        return "<0.01%"
    if chance > 0.9999:
        return ">99.99%"
    places = 2 if chance < 0.001 or chance > 0.999 else 1 if chance < 0.0995 or chance > 0.99 else 0
    return f"{float(f'{chance:.{places}%}'[:-1]):g}%"


def count(number: int, one: str, many: str = "") -> str:
    return f"{figure(number)} {one if number == 1 else many or one + 's'}"


def dice(number: int) -> str:
    return count(number, "die", "dice")


def successes(number: int) -> str:
    return count(number, "success", "successes")


def listed(words: list[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def duration(seconds: float) -> str:
    for size, unit in ((3600, "hour"), (60, "minute")):
        if seconds >= 2 * size or seconds == size:
            return f"{figure(seconds / size)} {unit}{'' if seconds == size else 's'}"
    return f"{figure(seconds)} seconds"
