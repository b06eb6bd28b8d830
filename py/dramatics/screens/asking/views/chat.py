"""A request and a reply as Discord messages. Neither has odds, or any input but the purpose."""

from collections.abc import Sequence

from dramatics.chronicle.asking.messages import Reply, Request
from dramatics.screens.results.chat import LONGEST, NO_LINK, as_text


def _fits(message: str) -> bool:
    return len(message.encode("utf-16-le")) // 2 <= LONGEST


def _message(opening: str, advice: str, url: str) -> str:
    whole = f"{opening}\n{advice}\n{url}"
    if _fits(whole):
        return whole
    return url if _fits(url) else f"{opening}\n{NO_LINK}"


def _feat(asked: Request) -> str:
    title = f"**{as_text(asked.what)}**"
    return f"{title} · {as_text(asked.purpose)}" if asked.purpose else title


def request(asked: Request, url: str) -> str:
    whom = f" **{as_text(asked.to)}**" if asked.to else ""
    opening = f"The Storyteller asks{whom} for a roll: {_feat(asked)}"
    return _message(opening, "Pick your character, tap Roll and send back the reply:", url)


def requests(everyone: Sequence[Request], site: str) -> str:
    """Put everyone's link in one message. It is empty if they do not fit."""
    opening = f"The Storyteller asks for a roll: {_feat(everyone[0])}"
    links = [f"**{as_text(asked.to)}**: {site}{asked.link()}" for asked in everyone]
    whole = "\n".join([opening, "Open your own link, tap Roll and send back the reply.", *links])
    return whole if _fits(whole) else ""


def reply(asked: Request, sent: Reply, url: str) -> str:
    opening = f"**{as_text(sent.who)}** replies: {_feat(asked)}"
    return _message(opening, "Storyteller, open this to settle it:", url)
