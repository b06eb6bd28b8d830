"""A calculator's page, put together."""

from dramatics.inputs.common import NOTE
from dramatics.screens.calculators.views.form import Form
from dramatics.screens.calculators.views.rule import rule, working
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button, icon

# Hidden by the page's script, so it also shows if that could not be fetched.
_NO_SCRIPT = h(
    "p.note.unscripted",
    "This is the usual form and answer, not your link’s. For that, turn JavaScript on and reload.",
)


def tools(own_system: Child, *, pinned: bool) -> Child:
    pressed = str(pinned).lower()
    pin = button(
        icon("star"),
        "pin",
        int(not pinned),
        kind="bare.pin",
        aria_label="Pin to home",
        aria_pressed=pressed,
    )
    return [own_system or pin, button("Reset", "reset", kind="bare", id="reset")]


def calculator_page(form: Form, *, tools: Child, inputs: Child, dock: Child, odds: Child) -> Html:
    solution = form.solution
    calculator, game = solution.calculator, solution.game
    note = solution.ask.given.get(NOTE.name) or solution.outline.about
    heading = region(
        h(
            "header.title",
            h("div.heading", h("h1", solution.title, tabindex="-1"), h("div.tools", tools)),
            h(
                "p" if note else "p.about",
                h("a", game.title, href=f"{form.root}{game.id}/"),
                f" · {note or calculator.summary}",
            ),
            [h("p.note", warning, role="status") for warning in solution.warnings()],
            form.whole and _NO_SCRIPT,
            id="title",
        )
    )
    return h(
        "main.calculator",
        heading,
        inputs,
        h("div.side", dock, odds, id="side"),
        h("div.explained", working(form), rule(form), id="explained"),
        id="main",
    )
