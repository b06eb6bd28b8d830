"""What the page shows before Python starts: checking the sender's answer, and keeping home."""

from dramatics.screens.app import CHRONICLE, App


def check_sent(app: App, fragment: str) -> None:
    if fragment:
        from dramatics.screens.calculators.checking import check  # noqa: PLC0415

        check(app, fragment)


def home(app: App) -> str:
    """Home as it would be if it were opened now, whichever screen is showing."""
    elsewhere = App(app.device, app.screen_for, app.root, app.site)
    elsewhere.presence = app.presence
    elsewhere.open("", {CHRONICLE: app.journal.id})
    return str(elsewhere.view())
