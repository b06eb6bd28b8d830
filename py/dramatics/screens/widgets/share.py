"""The ways to pass a link on."""

from dramatics.inputs.link import without_answer
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import row

# Bytes. This is 105 modules with the quiet zone: three pixels each across the narrowest phone.
LONGEST_QR = 858
TOO_LONG = "This link is too long for a QR code that a phone could scan. Send or copy it instead."


def qr_code(url: str) -> Child:
    """Without the sender's answer, which would only make the code finer."""
    address = without_answer(url)
    if len(address.encode()) > LONGEST_QR:
        return h("p.note", TOO_LONG)
    code = h("qr-code", text=address, role="img", aria_label="A QR code of the link")
    return h("button.qr", code, "Show full screen", type="button", data_enlarge=True)


def share_dialog(title: str, url: str, chat: str = "", caution: str = "") -> Html:
    def copy(label: str, text: str) -> Html:
        return h("button", label, type="button", data_copy=text)

    return dialog(
        f"Share {title}",
        bool(caution) and h("p.note", caution),
        qr_code(url),
        h("input.address", type="text", value=url, readonly=True, aria_label="The link"),
        row(
            h("button.primary", "Send…", type="button", data_share=url, data_title=title),
            copy("Copy link", url),
            bool(chat) and copy("Copy for Discord", chat),
        ),
        bool(chat)
        and h("pre.chat", chat, tabindex="0", role="group", aria_label="The Discord message"),
    )
