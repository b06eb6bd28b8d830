"""The table's page, once this phone is at one."""

from collections.abc import Sequence
from itertools import islice
from urllib.parse import urlsplit

from dramatics.calculator.character import Character
from dramatics.chronicle import rolls
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.live_table.letters import Letter
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.seat import RETIRED
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.chronicle.live_table.table import LiveTable, code_of
from dramatics.inputs.kinds import Flag
from dramatics.inputs.words import listed
from dramatics.screens.live_table.views import connection
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.gauges import meters, sheet_link
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards, choice_card, page, row, section
from dramatics.screens.widgets.share import qr_code

SECRET = Flag("secret", "Roll in secret", hint="Players see only what a roll does to their sheets.")
ONLY_HERE = (
    "This link works only on this computer, as in a second tab. For phones, start the site with "
    "--host, and open the table at the address that it prints."
)
_LAST_ROLLS = 5


def _invite(link: str) -> Html:
    return h(
        "section.invite",
        qr_code(link),
        h("a.address", link, href=link, target="_blank", data_invite=link),
        row(
            h("button.primary", "Send…", type="button", data_share=link, data_title="Our table"),
            h("button", "Copy link", type="button", data_copy=link),
        ),
        h(
            "p.hint",
            "Anyone who has this link can read the table, so send it only to your players.",
        ),
        urlsplit(link).hostname in ("127.0.0.1", "localhost") and h("p.note", ONLY_HERE),
        id=f"invite-{digest(link)}",  # so that a new link gets a new code
    )


def _phone(table: StorytellersTable, ask: Letter, party: Sequence[Character]) -> Html:
    names = listed([each.name for each in party if each.id in table.seating.plays(ask.author)])
    rejoined = table.seating.has_key(ask, table.seat.keys[0])
    detail = f"Phone {code_of(ask.author)}{'' if rejoined else ' · must scan the new code'}"
    return choice_card(names or "No character yet", detail, "question", f"phone {ask.author}")


def _unseen_dice(table: StorytellersTable) -> Child:
    journal, items = table.journal, []
    for entry in islice(journal.newest('"roll":{'), _LAST_ROLLS):
        if table.has_unseen_dice(entry) and (roll := rolls.roll_in(journal, entry)):
            words = h("div", h("strong", roll.report.who or roll.what), h("span", roll.report.text))
            items.append(
                h("li", words, button("Show the dice", "show_dice", entry.id, data_once=True))
            )
    return bool(items) and [h("h3", "Dice that the players have not seen"), cards(items)]


def storytellers(table: StorytellersTable, site: str, party: Sequence[Character]) -> Html:
    phones = [_phone(table, ask, party) for ask in table.phones().values()]
    running = [
        section("Players", cards(phones) if phones else h("p", "Nobody has joined yet.")),
        section(
            "Your rolls",
            control(SECRET, "1" if table.in_secret else "0", "", "printed"),
            _unseen_dice(table),
        ),
        connection.relays(table),
        row(
            button("Move to a new phone", "question", "hand_over", disabled=not table.ready),
            button("Close the table", "question", "close_table"),
        ),
    ]
    return page(
        "Live table",
        "Players scan this code, or open its link. Keep the app open while you play.",
        h("div.hosting", _invite(table.seat.invite.link(site)), h("div", running)),
    )


def _choosing(
    table: PlayersTable, root: str, party: Sequence[Character], own: Sequence[Character]
) -> Child:
    if not table.seating.post.by_number[table.seat.founder]:
        return h(
            "p.note",
            "The relays have nothing from the Storyteller’s phone yet. "
            "Her table appears here when they do.",
        )
    ask, code = table.asked, code_of(table.seat.me)
    waiting = ask and table.seating.is_open(ask)
    declined = ask and not waiting and not table.seating.spans.get(table.seat.me)

    def free(character: Character) -> str:
        return (
            "Another phone has this character" if table.seating.player_of(character.id) else "Free"
        )

    return [
        bool(waiting)
        and h(
            "p.note", f"Waiting for the Storyteller to accept. This is phone {code}.", role="status"
        ),
        bool(declined)
        and h("p.note", "The Storyteller has declined. You can choose again.", role="status"),
        bool(party)
        and section(
            "Pick your character", cards(choice_card(e.name, free(e), "pick", e.id) for e in party)
        ),
        section(
            "Or bring your own" if party else "Bring your character",
            bool(own)
            and cards(
                choice_card(f"Bring {e.name}", "The table gets a copy", "bring", e.id) for e in own
            ),
            row(
                h("a.button", "Import a sheet", href=f"{root}import/"),
                h("a.button", "Make a character", href=f"{root}characters/"),
            ),
        ),
    ]


def players(
    table: PlayersTable,
    root: str,
    party: Sequence[Character],
    own: Sequence[Character],
    link_box: Html,
) -> Html:
    hers = [
        h("li", h("a", h("strong", e.name), meters(e), href=sheet_link(e, root)))
        for e in table.characters
    ]
    playing = section(
        "You play", cards(hers), row(h("a.button.primary", "Go to the game", href=root))
    )
    return page(
        table.seating.name or "Live table",
        f"This is phone {code_of(table.seat.me)}.",
        link_box
        if table.seat.locked_out
        else [playing if hers else _choosing(table, root, party, own), connection.relays(table)],
        row(button("Leave the table", "question", "leave")),
    )


def going(table: LiveTable) -> Html:
    if table.seat.role != RETIRED:
        telling = h("p", "Telling the other phones. This finishes when a relay can be reached.")
        return page(
            "Live table",
            "",
            telling,
            row(button("Stop now", "question", "stop")),
            connection.relays(table),
        )
    return page(
        "Move to a new phone",
        "This phone no longer runs the table.",
        h(
            "p",
            "Save the file, and open Live table on the new phone. "
            "Choose “Take over from your old phone”.",
        ),
        h(
            "p.note",
            "The file has your whole chronicle and the table’s keys. "
            "Use it on one phone, and then delete it.",
        ),
        row(
            button("Save the file", "save_move", kind="primary"),
            button("Stop on this phone", "question", "stop"),
        ),
        connection.relays(table),
    )
