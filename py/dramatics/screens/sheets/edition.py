"""Asking which edition a chronicle plays, when it gets its first character of a game."""

from dramatics.calculator.game import game_of
from dramatics.chronicle import characters, settings
from dramatics.chronicle.journal.journal import Journal
from dramatics.inputs.kinds import Choice
from dramatics.screens.widgets.html import Child, h
from dramatics.screens.widgets.parts import button


def _edition_of(game_id: str) -> Choice | None:
    rules = game_of(game_id).house_rules
    return next((rule for rule in rules if rule.is_edition and isinstance(rule, Choice)), None)


def _chosen(journal: Journal, game_id: str, edition: Choice) -> str:
    key = settings.rule_key(game_id, edition.name)
    is_answered = key in journal.records(settings.SETTINGS.name)
    return edition.or_default(settings.get(journal, key)) if is_answered else ""


def is_unanswered(journal: Journal, game_id: str, apart_from: str = "") -> bool:
    """Say whether to ask. `apart_from` is the id of the character who has just come."""
    edition = _edition_of(game_id)
    is_first = set(characters.roster_ids(journal, game_id)) <= {apart_from}
    return bool(
        edition and is_first and not (journal.is_players or _chosen(journal, game_id, edition))
    )


def choose_edition(journal: Journal, choice: str) -> None:
    """Take the `edition` button's answer. The usual one is stored too, so as not to ask again."""
    game_id, _, chosen = choice.partition(" ")
    if (edition := _edition_of(game_id)) and chosen != _chosen(journal, game_id, edition):
        value = "" if chosen == edition.default else edition.read(chosen)
        change = settings.SETTINGS.set(settings.rule_key(game_id, edition.name), value=value)
        journal.change(change, what=f"This chronicle plays {edition.options[chosen]}.")


def edition_question(journal: Journal, game_id: str, apart_from: str = "") -> Child:
    """Offer the editions, for as long as the chronicle has nobody else of this game."""
    edition = _edition_of(game_id)
    if (
        not edition
        or journal.is_players
        or {*characters.roster_ids(journal, game_id)} - {apart_from}
    ):
        return None
    chosen = _chosen(journal, game_id, edition)
    answers = [
        button(
            label,
            "edition",
            f"{game_id} {key}",
            id=f"edition-{key}",
            aria_pressed=str(key == chosen).lower(),
        )
        for key, label in edition.options.items()
    ]
    return h(
        "div.question.edition",
        h("p", "Which edition does this chronicle play?", id="which-edition"),
        h("div.chips", answers),
        h(
            "p.hint",
            "Each has its own Abilities and dice. You can change it in Settings.",
        ),
        role="group",
        aria_labelledby="which-edition",
        data_game=game_id,
    )
