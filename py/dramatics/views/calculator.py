"""A calculator's page, put together."""

from dramatics.calculator.common import NOTE
from dramatics.solve import Solution
from dramatics.views.html import Child, Html, h
from dramatics.views.parts import button, icon
from dramatics.views.rule import rule, working

# Hidden by the page's script, so it also shows if that could not be fetched.
_NO_SCRIPT = h(
    "p.note.unscripted",
    "This is the usual form and answer, not your link’s. For that, turn JavaScript on and reload.",
)


def cast_row(role: str, name: str = "", *extras: Child) -> Html:
    nobody = "Choose a character" if role == "main" else "Choose an opponent"
    pick = button([icon("people"), h("span", name or nobody)], "pick", role, kind="who")
    return h("div.cast", pick, extras, id=f"cast-{role}")


def calculator_page(
    solution: Solution, root: str, *, tools: Child, form: Child, dock: Child, odds: Child
) -> Html:
    calculator, game = solution.calculator, solution.game
    note = solution.ask.given.get(NOTE.name)
    heading = h(
        "header.title",
        h("div.heading", h("h1", calculator.title, tabindex="-1"), h("div.tools", tools)),
        h("p", h("a", game.title, href=f"{root}{game.id}/"), f" · {note or calculator.summary}"),
        [h("p.note", warning, role="status") for warning in solution.warnings()],
        _NO_SCRIPT if root.startswith(".") else None,
        id="title",
    )
    return h(
        "main.calculator",
        heading,
        form,
        h("div.side", dock, odds, id="side"),
        h("div.explained", working(solution), rule(solution), id="explained"),
        id="main",
    )
