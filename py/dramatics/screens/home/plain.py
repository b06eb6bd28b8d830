"""Pages with nothing to press."""

from dramatics.catalog import resembling
from dramatics.inputs.link import Link
from dramatics.screens.app import Screen
from dramatics.screens.home import about
from dramatics.screens.home import views as home
from dramatics.screens.memory import NotFoundMemory
from dramatics.screens.widgets.html import Html


class About(Screen):
    title = "About"
    description = about.SUMMARY

    def view(self) -> Html:
        return about.about(self.app.root)


class NotFound(Screen):
    remembers = NotFoundMemory
    memory: NotFoundMemory
    title = "Page not found"
    description = "There is no calculator at this address. The link may be mistyped or cut short."

    def view(self) -> Html:
        why = self.memory.why or self.description
        near = [] if self.memory.why else resembling(self.link.path)
        return home.not_found(self.app.root, why, near, str(Link("", self.link.pairs)))
