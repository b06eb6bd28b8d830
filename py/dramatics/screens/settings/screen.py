"""Units, the table's house rules, and export and restore."""

from dramatics import catalog
from dramatics.calculator.game import Game
from dramatics.chronicle import settings
from dramatics.inputs.kinds import AnyInput, Choice
from dramatics.inputs.refusal import Refusal
from dramatics.screens.app import Buttons, Screen
from dramatics.screens.home.views import footer
from dramatics.screens.settings.restoring import Restoring
from dramatics.screens.widgets.fields import control, in_shown_units
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.installing import install_steps
from dramatics.screens.widgets.parts import button, file_button, fold, page, row, section

UNITS = Choice(
    "units", "Units", {"printed": "As printed", "imperial": "Imperial", "metric": "Metric"}
)


class Settings(Screen):
    title = "Settings"
    description = "Units, house rules, export and restore."
    personal = True

    def opened(self) -> None:
        self.fields: dict[str, tuple[AnyInput, str]] = {UNITS.name: (UNITS, UNITS.name)}
        for game in catalog.games():
            for rule in game.house_rules:
                self.fields[rule.name] = rule, settings.rule_key(game.id, rule.name)
        self.refused: dict[str, tuple[str, str]] = {}  # what was typed, and why not
        self.restoring = Restoring(self.app)

    def buttons(self) -> Buttons:
        return {
            "test_relays": self.do_test_relays,
            "preset": self.do_preset,
            **self.restoring.buttons(),
        }

    def refresh(self) -> None:
        self.refused.clear()

    def change(self, name: str, value: str) -> None:
        field, key = self.fields[name]
        self.refused.pop(name, None)
        try:
            if not value.strip():
                raise field.refusal("is empty, so it stays as it was")
            text = field.write(field.read(in_shown_units(field, value, self.app.units)))
        except Refusal as refusal:
            self.refused[name] = value, refusal.shown
            return
        text = "" if text == field.write(field.default) else text
        if field is UNITS:
            settings.choose(self.app.device.own, {key: text})
        else:
            settings.keep_rules(self.app.journal, key.split(":")[1], {name: text})

    def do_preset(self, choice: str) -> None:
        game, preset = choice.split(" ", 1)
        for name, value in catalog.game(game).presets[preset].items():
            self.change(name, value)

    def do_test_relays(self, _: str) -> None:
        self.app.go_live()
        self.app.presence.test_relays()

    def receive(self, data: bytes) -> None:
        self.restoring.start(data)

    def _text(self, field: AnyInput) -> str:
        journal = self.app.device.own if field is UNITS else self.app.journal
        return settings.get(journal, self.fields[field.name][1]) or field.write(field.default)

    def _control(self, field: AnyInput) -> Html:
        return control(
            field, *self.refused.get(field.name, (self._text(field), "")), self.app.units
        )

    def _rules(self, game: Game) -> Child:
        presets = [
            button(
                name,
                "preset",
                f"{game.id} {name}",
                aria_pressed=str(
                    all(self._text(self.fields[n][0]) == v for n, v in rules.items())
                ).lower(),
            )
            for name, rules in game.presets.items()
        ]
        title = f"{game.title} house rules"
        body = [bool(presets) and row(presets), map(self._control, game.house_rules)]
        played = settings.only_game(self.app.journal) in ("", game.id)
        rules = section(title, body) if played else fold(f"rules-{game.id}", title, body)
        return h("div", rules, data_game=game.id)

    def view(self) -> Html:
        return page(
            self.title,
            "Calculators opened from the app start with these. A link keeps its sender’s rules.",
            h("div.sheet", self._control(UNITS), map(self._rules, catalog.games())),
            section(
                "Your things",
                h(
                    "p",
                    "Everything is kept in this browser only, and Safari may erase it after a week "
                    "without a visit. Export a copy now and then. Restoring adds to what is here, "
                    "and first shows what it would change.",
                ),
                row(
                    button("Export everything", "export"),
                    file_button("Restore from a file", "restore"),
                    h("a.button", "Chronicles", href=f"{self.app.root}chronicles/"),
                    h("a.button", "The bin", href=f"{self.app.root}bin/"),
                    bool(self.app.journal.skipped())
                    and button("Download damaged items", "download_skipped"),
                ),
            ),
            install_steps(
                "Tap “Export everything” above.",
                "Open the app, and in its Settings tap “Restore from a file”.",
            ),
            section(
                "Live table",
                h("p", "A live table passes through relays. This sends each one a test message."),
                row(button("Test the relays", "test_relays")),
                h("div", self.app.presence.relay_tests(), role="status"),
            ),
            footer(self.app.root),
        )
