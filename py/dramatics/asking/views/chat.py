"""A request and a reply as Discord messages. Neither has odds, or any input but the purpose."""

from dramatics.asking.messages import Reply, Request
from dramatics.results.chat import LONGEST, NO_LINK, as_text


def _message(opening: str, advice: str, url: str) -> str:
    whole = f"{opening}\n{advice}\n{url}"
    if len(whole.encode("utf-16-le")) // 2 <= LONGEST:
        return whole
    return url if len(url) <= LONGEST else f"{opening}\n{NO_LINK}"


def _feat(asked: Request) -> str:
    title = f"**{as_text(asked.what)}**"
    return f"{title} · {as_text(asked.purpose)}" if asked.purpose else title


def request(asked: Request, url: str) -> str:
    opening = f"The Storyteller asks for a roll: {_feat(asked)}"
    return _message(opening, "Pick your character, tap Roll and send back the reply:", url)


def reply(asked: Request, sent: Reply, url: str) -> str:
    opening = f"**{as_text(sent.who)}** replies: {_feat(asked)}"
    return _message(opening, "Storyteller, open this to settle it:", url)
