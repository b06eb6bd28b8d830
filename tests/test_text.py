"""What users type stays text."""

from dramatics.inputs.link import Link
from dramatics.screens.results import chat

AWKWARD = "<b>O'Hara & @everyone</b>"


def test_a_name_stays_text_everywhere(tab):
    tab.open("characters?edit=m").set(name=AWKWARD)
    link = Link.to("vampire/climbing", {"note": AWKWARD, "spend_willpower": 1})
    tab.play(str(link), AWKWARD)
    shown = []
    for button in (AWKWARD, "Close", "Who should try?", "Close", "Roll", "Clear the roll"):
        tab.press(button)
        shown += [tab.html(), tab.app.dialog]
    tab.press("Round by round", "Roll", "Share")
    assert r"\<b\>O'Hara & @" + "\u200b" + r"everyone\</b\>" in tab.text
    assert "@everyone" not in tab.text
    shown += [tab.html(), tab.app.dialog]
    shown += [tab.open(page).html() for page in ("", "log", "characters", "characters?id=m")]
    tab.press("Edit")
    shown.append(tab.html())
    tab.press("Delete")
    shown += [tab.html(), tab.open("bin").html()]
    assert not any("<b>O'" in page for page in shown)


def test_a_chat_message_fits_in_discord(tab):
    tab.open("vampire/extended?pool=30&needed=200&rolls=50&difficulty=9").press("Roll")
    report, links = tab.rolls()[0].report, ["https://a/" + "7" * 2000, "https://b/"]
    text = chat.message(tab.screen.solution.game, "Ritual", report, links)
    assert len(text) <= chat.LONGEST
    assert text.startswith(report.text)
    assert text.endswith("Ritual\nhttps://b/")
