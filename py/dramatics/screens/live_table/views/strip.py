"""The line under the bar that says how the table stands, and what needs seeing to."""

from dramatics.calculator.character import Character
from dramatics.chronicle import characters, settings
from dramatics.chronicle.live_table.invite import PATH
from dramatics.chronicle.live_table.player import NEWS, PlayersTable
from dramatics.chronicle.live_table.seat import RETIRED
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.chronicle.live_table.table import LiveTable, code_of
from dramatics.screens.live_table.views import connection
from dramatics.screens.widgets.html import Child, Html, h, region
from dramatics.screens.widgets.parts import button, close_button, row

LOCKED_OUT = (
    "The table has a new link. Scan the Storyteller’s code again to carry on. "
    "What you do until then is kept, and sent when you rejoin."
)


def _request(table: StorytellersTable, phone: str, wanted: Character) -> Html:
    def answer(label: str, choice: str, kind: str = "") -> Html:
        return button(label, "answer_phone", f"{choice} {phone}", kind=kind, data_once=True)

    points = 0 if table.in_party(wanted.id) else max(0, wanted.experience)
    return h(
        "div.notice.request",
        h(
            "p",
            f"Phone {code_of(phone)} asks to play ",
            h("strong", wanted.name),
            _whose(table, wanted.id),
            bool(points) and f" Its {points} unspent experience counts only if you award it.",
        ),
        row(
            answer("Accept", "accept", "primary"),
            bool(points) and answer(f"Accept, and award {points}", "award"),
            answer("Decline", "decline"),
        ),
        role="status",
        id=f"request-{phone[:16]}",
    )


def _requests(table: StorytellersTable) -> Child:
    asks = table.phones().items()
    return [_request(table, phone, wanted) for phone, ask in asks if (wanted := table.wanted(ask))]


def _whose(table: StorytellersTable, character: str) -> str:
    if phone := table.seating.player_of(character):
        return f", whom phone {code_of(phone)} plays now."
    return "." if table.in_party(character) else ", a character that it brings."


def _her_place(table: PlayersTable, *, here: bool) -> Child:
    """Tell what has become of her characters, and lead to bringing one that she has made."""
    journal, place = table.journal, list[Child]()
    if not here and (awaited := table.waiting_for):
        place.append(h("p", f"Waiting for the Storyteller to accept {awaited.name}."))
    elif not here and not table.characters:
        place += [
            row(button(f"Bring {sheet.name} to the table", "bring", sheet.id, data_once=True))
            for sheet in characters.storytellers(journal)[:2]
        ]
    news = settings.get(journal, NEWS)
    dismiss = close_button("Dismiss", "dismiss_news")
    return [
        bool(news) and h("div.notice.heading", h("p", news, role="alert"), dismiss),
        bool(place) and h("div.notice.request", place, role="status"),
    ]


def strip(
    table: LiveTable, trouble: str, root: str, beside: Child, below: Child, *, here: bool
) -> Html:
    hers = table if isinstance(table, StorytellersTable) and table.seat.role != RETIRED else None
    label = "Rolling in secret" if hers and hers.in_secret else connection.ASLEEP[table.asleep]
    states = connection.states(table, brief=bool(label))
    link = h("a", states, h("span", label or (not here and "The table")), href=f"{root}{PATH}/")
    troubles = trouble, LOCKED_OUT if table.seat.locked_out else "", *connection.troubles(table)
    notices = [h("p.notice", each, role="alert") for each in troubles if each]
    return region(
        h(
            "aside.strip",
            h("div.line", link, beside),
            notices,
            _requests(hers) if hers else None,
            isinstance(table, PlayersTable) and _her_place(table, here=here),
            below,
            id="strip",
            data_steady=bool(hers),  # see static/js/thumb.js
            aria_label="Live table",
        )
    )
