"""The ways to pass a link on."""

from dramatics.views.frame import dialog
from dramatics.views.html import Html, h
from dramatics.views.parts import row

LONGEST_QR = 2300


def share_dialog(title: str, url: str, chat: str = "") -> Html:
    def copy(label: str, text: str) -> Html:
        return h("button", label, type="button", data_copy=text)

    qr = h("qr-code", text=url, role="img", aria_label="A QR code of the link")
    return dialog(
        f"Share {title}",
        qr if len(url) <= LONGEST_QR else h("p.note", "This link is too long for a QR code."),
        h("input.address", type="text", value=url, readonly=True, aria_label="The link"),
        row(
            h("button.primary", "Send…", type="button", data_share=url, data_title=title),
            copy("Copy link", url),
            bool(chat) and copy("Copy for Discord", chat),
        ),
        bool(chat)
        and h("pre.chat", chat, tabindex="0", role="group", aria_label="The Discord message"),
    )
