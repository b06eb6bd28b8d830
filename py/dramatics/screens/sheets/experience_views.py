"""Experience on a sheet, and the dialogs that award and spend it."""

from collections.abc import Callable, Mapping, Sequence

from dramatics.calculator.advancement import NextDot, advancement_of
from dramatics.calculator.character import Character
from dramatics.chronicle.dot_advice import FEWEST_ROLLS, DotAdvice, Purchase
from dramatics.chronicle.journal.entries import Entry
from dramatics.chronicle.log import evening_of
from dramatics.inputs.kinds import Count, Text
from dramatics.inputs.words import count, percent
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, fold_on_demand, row

FOLD, LEDGER = "experience", "experience-ledger"
POINTS = Count("xp_points", "Points", 1, (-999, 999))
PRICE = Count("xp_price", "Price", 0, (0, 999))
REASON = Text("xp_reason", "Reason, if any", 200)


def _unspent(character: Character) -> str:
    points = character.experience
    return f"{points} unspent" if points >= 0 else f"{-points} overspent"


def title(character: Character) -> Child:
    earned = character.experience + character.experience_spent
    totals = f"{_unspent(character)} of {earned} earned"
    return [
        "Experience",
        h("span.totals", totals if earned or character.experience else "None yet"),
    ]


def standing(character: Character, *, may_award: bool) -> Child:
    overspent = (
        "Points that were spent have since been taken away. The dots stay, and the next awards "
        "pay for them. Or undo a purchase below."
    )
    return [
        character.experience < 0 and h("p.note", overspent),
        row(button("Award experience", "xp_award"))
        if may_award
        else h("p.hint", "At a live table the Storyteller awards it, and sees each purchase."),
    ]


def _choice(dot: NextDot) -> str:
    return f"{dot.rating} {dot.trait.name}"


def _price(dot: NextDot) -> str:
    return "no price" if dot.price is None else count(dot.price, "point")


def _next_dot(character: Character, dot: NextDot) -> Html:
    within_reach = dot.price is not None and dot.price <= character.experience and not dot.warning
    return button(
        [h("span", dot.label), " ", h("b", "–" if dot.price is None else str(dot.price))],
        "xp_dot",
        _choice(dot),
        kind="affordable" if within_reach else "",
        aria_label=f"{dot.label}, {_price(dot)}",
    )


def prices(character: Character, groups: Mapping[str, Sequence[NextDot]]) -> Child:
    grids = [
        [h("h3", heading), h("div.prices", [_next_dot(character, dot) for dot in dots])]
        for heading, dots in groups.items()
    ]
    return [h("p", "Each next dot, with its price. Tap one to buy it."), grids]


def _purchase(character: Character, purchase: Purchase) -> Html:
    dot, (before, after) = purchase.dot, map(percent, purchase.chances)
    gain = f"{len(purchase.before)} of {character.name}’s rolls, {before} becomes {after}"
    return choice_card(f"{dot.label}, {_price(dot)}: ", gain, "xp_dot", _choice(dot))


def _findings(character: Character, found: DotAdvice) -> Child:
    hidden = found.hidden > 0 and (
        f" Left out: {count(found.hidden, 'roll')} whose inputs this phone may not see."
    )
    rolls = count(found.weighed, "roll")
    if found.weighed < FEWEST_ROLLS:
        too_few = (
            f"Too few rolls to say: the log has {rolls} to weigh, and it takes {FEWEST_ROLLS}."
        )
        return h("p.hint", too_few, hidden)
    if not found.best:
        return h("p.hint", f"No one dot would have helped in the last {rolls}.", hidden)
    how = f"The best for their price, from the last {rolls}, each weighed again with today’s dots."
    return [cards(_purchase(character, best) for best in found.best), h("p.hint", how, hidden)]


def advice(character: Character, found: DotAdvice | None) -> Html:
    """With nothing found yet, it shows how far the work has got."""
    working = h("div.weighing", h("progress", value=0, aria_label="Weighing the rolls"))
    body = _findings(character, found) if found else working
    return h("div.dot-advice", h("h3", "What would a dot buy?"), body)


def ledger(
    entries: Sequence[Entry] | None,
    is_undone: Callable[[str], bool],
    may_undo: Callable[[Entry], bool],
) -> Html:
    """Without `entries`, the fold is closed."""

    def line(entry: Entry) -> Html:
        words = h("p", h("span", entry.what), " ", h("small", evening_of(entry)))
        if is_undone(entry.id):
            return h("li.change.undone", words, h("span.badge", "Undone"))
        undo = button("Undo", "xp_undo", entry.id, kind="bare", data_once=True)
        return h("li.change", words, may_undo(entry) and undo)

    body = h("ol.log", map(line, entries)) if entries else h("p.hint", "There are none yet.")
    return fold_on_demand(LEDGER, "Awards and purchases", body, 0, entries is not None)


def _answers(label: str) -> Html:
    confirm = button(label, "xp_confirm", kind="primary", data_once=True)
    return row(confirm, button("Cancel", "close"))


def buying(character: Character, dot: NextDot, *controls: Html) -> Html:
    usual = "" if dot.price is None else f" The usual price is {dot.price}."
    return dialog(
        f"Buy {dot.label}",
        h("p", f"{character.name} has {_unspent(character)}.{usual}"),
        bool(dot.warning) and h("p.note", dot.warning),
        controls,
        _answers("Buy"),
    )


def awarding(character: Character, *controls: Html) -> Html:
    how_much = h("p.hint", advancement_of(character.game).advice)
    return dialog(f"Experience for {character.name}", controls, how_much, _answers("Award"))
