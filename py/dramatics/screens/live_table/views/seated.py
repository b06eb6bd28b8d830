"""The table's page, once this phone is at one."""

from collections.abc import Sequence
from itertools import islice
from urllib.parse import urlsplit

from dramatics.calculator.character import Character
from dramatics.chronicle import rolls
from dramatics.chronicle.journal.entries import digest
from dramatics.chronicle.live_table.letters import Letter
from dramatics.chronicle.live_table.player import PlayersTable
from dramatics.chronicle.live_table.storyteller import StorytellersTable
from dramatics.chronicle.live_table.table import LiveTable, code_of
from dramatics.inputs.kinds import Flag
from dramatics.inputs.words import listed
from dramatics.screens.live_table.views import connection
from dramatics.screens.widgets.fields import control
from dramatics.screens.widgets.gauges import meters, sheet_link
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.installing import install_steps
from dramatics.screens.widgets.parts import button, cards, choice_card, fold, page, row, section
from dramatics.screens.widgets.share import qr_code

SECRET = Flag("secret", "Roll in secret", hint="Players see only what a roll does to their sheets.")
ONLY_HERE = (
    "This link works only on this computer, as in a second tab. For phones, start the site with "
    "--host, and open the table at the address that it prints."
)
_LAST_ROLLS = 5


def _invite(link: str, name: str) -> Html:
    return h(
        "section.invite",
        qr_code(link),
        h("a.address", link, href=link, target="_blank", data_invite=link),
        row(
            h("button.primary", "Send…", type="button", data_share=link, data_title=name),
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


def _phoneless(table: LiveTable, party: Sequence[Character]) -> Child:
    names = [sheet.name for sheet in party if not table.seating.player_of(sheet.id)]
    return bool(names) and h("p.hint", f"No phone has {listed(names)}.")


def _unseen_dice(table: StorytellersTable) -> Child:
    journal, items = table.journal, []
    for entry in islice(journal.newest('"roll":{'), _LAST_ROLLS):
        if table.has_unseen_dice(entry) and (roll := rolls.roll_in(journal, entry)):
            words = h("div", h("strong", roll.report.who or roll.what), h("span", roll.report.text))
            items.append(
                h("li", words, button("Show the dice", "show_dice", entry.id, data_once=True))
            )
    return bool(items) and [h("h3", "Dice that the players have not seen"), cards(items)]


def _keeping_safe(table: StorytellersTable) -> Child:
    move = button("Move to a new phone", "question", "start_move", disabled=not table.ready)
    has_spare = any(table.seating.heirs.values())
    return [
        install_steps(
            "Tap “Move to a new phone” below, and save its file. It has the whole chronicle.",
            "Open the app, tap Live table, and choose “Take over from your old phone”.",
        ),
        section(
            "If this phone is lost",
            h(
                "p",
                "You have saved a spare key. " if has_spare else "You have no spare key yet. ",
                "With one, another phone can take over the table. So could anyone else who had it: "
                "keep it in your own files, and never post it in a chat. It has no characters in "
                "it, so export a backup too.",
            ),
            row(
                button("Save a spare key", "spare_key", disabled=not table.ready, data_once=True),
                button("Export a backup", "export", table.journal.id, data_once=True),
            ),
        ),
        connection.relays(table),
        row(move, button("Close the table", "question", "close_table")),
    ]


def storytellers(
    table: StorytellersTable, name: str, site: str, party: Sequence[Character]
) -> Html:
    asks, key = table.phones().values(), table.seat.keys[0]
    phones = [cards(_phone(table, ask, party) for ask in asks), _phoneless(table, party)]
    invite = _invite(table.seat.invite.link(site), name or "Our table")
    # The browser leaves a fold open, so the code stays up while the second player scans it.
    wanted = not asks or not all(table.seating.has_key(ask, key) for ask in asks)
    people = [
        section("Players", phones if asks else h("p", "Nobody has joined yet.")),
        fold("code", "The code to join", invite, opened=wanted),
    ]
    secrecy = control(SECRET, "1" if table.in_secret else "0", "", "printed")
    running = [section("Your rolls", secrecy, _unseen_dice(table)), _keeping_safe(table)]
    return page(
        name or "Live table",
        "Keep the app open while you play.",
        table.asleep == "never" and h("p.note", connection.MAY_SLEEP),
        # Just after a reload it knows of nobody yet, and all below them would move when it does.
        h("div.hosting", h("div", people), h("div", running))
        if table.ready
        else [connection.catching_up(table), bool(table.relays) and running],
    )


def _to_bring(own: Sequence[Character]) -> Child:
    offers = [choice_card(f"Bring {e.name}", "The table gets a copy", "bring", e.id) for e in own]
    return bool(offers) and cards(offers)


def _choosing(
    table: PlayersTable, root: str, party: Sequence[Character], own: Sequence[Character]
) -> Child:
    heard_of = table.seating.post.by_number[table.seat.founder]
    if table.progress or (not heard_of and table.catching_up):
        return connection.catching_up(table)
    if not heard_of:
        return h(
            "p.note",
            "The relays have nothing from the Storyteller’s phone yet. "
            "Her table appears here when they do.",
        )
    ask = table.asked
    waiting = ask and table.seating.is_open(ask)
    declined = ask and not waiting and not table.seating.spans.get(table.seat.me)

    def free(character: Character) -> str:
        return (
            "Another phone has this character" if table.seating.player_of(character.id) else "Free"
        )

    return [
        bool(waiting) and h("p.note", "Waiting for the Storyteller to accept.", role="status"),
        bool(declined)
        and h("p.note", "The Storyteller has declined. You can choose again.", role="status"),
        bool(party)
        and section(
            "Pick your character", cards(choice_card(e.name, free(e), "pick", e.id) for e in party)
        ),
        section(
            "Or bring your own" if party else "Bring your character",
            _to_bring(own),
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
    others = [e.name for e in party if table.seating.player_of(e.id) not in ("", table.seat.me)]
    playing = [
        section("You play", cards(hers), row(h("a.button.primary", "Go to the game", href=root))),
        bool(others) and section("Also at the table", h("p", f"{listed(others)}.")),
        bool(own) and section("Only on this phone", _to_bring(own)),
    ]
    return page(
        table.seating.name or "Live table",
        f"This is phone {code_of(table.seat.me)}.",
        link_box
        if table.seat.locked_out
        else [playing if hers else _choosing(table, root, party, own), connection.relays(table)],
        row(button("Leave the table", "question", "leave")),
    )


def _until_a_relay_answers(table: LiveTable, title: str, *words: str) -> Html:
    stop = row(button("Stop now", "question", "stop"))
    return page(title, "", [h("p", text) for text in words], stop, connection.relays(table))


def going(table: LiveTable) -> Html:
    telling = "Telling the other phones. This finishes when a relay can be reached."
    return _until_a_relay_answers(table, "Live table", telling)


def taking_over(table: LiveTable) -> Html:
    return _until_a_relay_answers(
        table,
        "Taking over",
        "This phone first catches up with all that has happened at the table. Until then, the old "
        "one still runs it.",
        "If this goes on for long, the relays may have lost some of it. Ask a player to open the "
        "app, and her phone sends it again.",
    )


def moving(table: LiveTable) -> Html:
    can_cancel = table.seat.me not in table.seating.last
    return page(
        "Move to a new phone",
        "The table waits until the new phone takes over. This one then stops by itself.",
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
            can_cancel and button("Cancel the move", "cancel_move", data_once=True),
        ),
        connection.relays(table),
    )
