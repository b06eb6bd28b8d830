"""Leading someone to install the app, where the browser has not promised to keep her things."""

from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import fold

WHY = (
    "Safari may erase what a site keeps after a week without a visit. The installed app is spared, "
    "but on an iPhone it starts out empty."
)
_HOW = (
    "Install the app. In Safari, tap Share and then Add to Home Screen. "
    "In other browsers, look for Install in the menu."
)


def install_steps(save: Child, bring: Child) -> Html:
    """Give the steps, which CSS shows only in a browser that has made no such promise."""
    steps = h("ol", h("li", save), h("li", _HOW), h("li", bring))
    title = "This browser may erase it all: install the app"
    return h("div.install.reminder.in-browser", fold("install", title, h("p", WHY), steps))
