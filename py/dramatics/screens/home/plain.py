"""Pages with nothing to press."""

from dramatics.catalog import resembling
from dramatics.inputs.link import Link
from dramatics.screens.app import Screen
from dramatics.screens.home import views as home
from dramatics.screens.memory import NotFoundMemory
from dramatics.screens.widgets.html import Html, h
from dramatics.screens.widgets.parts import cards, page, row, section

SUMMARY = "An unofficial fan tool for Vampire: the Masquerade and Nova."
_SECTIONS = {
    "The odds": (
        "Every chance is computed exactly, exploding dice included. None is simulated. Rolls use "
        "your device’s own random source.",
        "Where a source is silent, the rule says so and marks our choice as a Reading. Book marks "
        "what comes from the published game instead, and Corrected marks a misprint that we mend.",
    ),
    "Your things": (
        "Characters, scenes and the log stay in this browser, and the app talks to no other site, "
        "but for a live table’s relays once you have agreed. After one visit it works offline, "
        "and it can be added to a home screen.",
    ),
    "Sources": (
        "Vampire follows a fan summary of the dramatic systems of Vampire: the Masquerade, Revised "
        "edition. Nova follows the Physical Feats page of the Aberrant Wikia "
        "(aberrants.fandom.com), a home-made crossover. The rules here are in our own words.",
        "The odds are checked against John H. Kim’s Storyteller dice table, a published Chronicles "
        "of Darkness table, and the icepool library.",
        "Vampire: the Masquerade, Aberrant and the World of Darkness belong to their publishers. "
        "Dramatics is not made, approved or endorsed by them.",
    ),
}
# site/licences.py writes a file for each, named in lower case.
_MADE_WITH = {
    "Pyodide": "Python in the browser · MPL 2.0",
    "Python": "The language of the rules · PSF licence",
    "PyScript": "Starts Python · Apache 2.0",
    "pypdf": "Reads PDF sheets · BSD",
    "Idiomorph": "Redraws the page · 0BSD",
    "Workbox": "Keeps the offline copy · MIT",
    "idb": "Stores your things · ISC",
    "nostr-tools": "Carries a live table · Unlicense",
    "uqr": "Draws QR codes · MIT",
    "adler-32": "Checks downloads · Apache 2.0",
    "Spectral": "The typeface · OFL",
}


def _licence(name: str, detail: str, root: str) -> Html:
    href = f"{root}licences/{name.lower()}.txt"
    return h("li", h("a", h("strong", name), h("span", detail), href=href, target="_blank"))


def about(root: str = "../") -> Html:
    parts = [section(title, [h("p", text) for text in texts]) for title, texts in _SECTIONS.items()]
    made_with = section(
        "Made with",
        cards(_licence(*each, root) for each in _MADE_WITH.items()),
        row(h("p", "Each of these opens its licence. Our own code is under the MIT licence.")),
    )
    return page("About", SUMMARY, parts, made_with)


class About(Screen):
    title = "About"
    description = SUMMARY

    def view(self) -> Html:
        return about(self.app.root)


class NotFound(Screen):
    remembers = NotFoundMemory
    memory: NotFoundMemory
    title = "Page not found"
    description = "There is no calculator at this address. The link may be mistyped or cut short."

    def view(self) -> Html:
        why = self.memory.why or self.description
        near = [] if self.memory.why else resembling(self.link.path)
        return home.not_found(self.app.root, why, near, str(Link("", self.link.pairs)))
