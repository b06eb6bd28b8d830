"""A fight on a player's phone."""

import json
from collections.abc import Mapping, Sequence

from dramatics.calculator.combat.fighters import ATTACK, FOES, Intent
from dramatics.calculator.combat.rules import PASS, POWER, Option
from dramatics.chronicle.live_table.fighting import turns
from dramatics.chronicle.live_table.fighting.seen import Face, SeenFight, Threat
from dramatics.inputs.codec import encode
from dramatics.inputs.words import count
from dramatics.screens.live_table.fighting.playing import Playing
from dramatics.screens.powers.views import face
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button, cards


def _sends(playing: Playing, label: Child, action: str, kind: str = "", **what: object) -> Html:
    choice = json.dumps({"fight": playing.fight.id, "who": playing.her.id, **what})
    return button(label, action, choice, kind=kind, data_once=True)


def _acts(playing: Playing, label: str, intent: Intent, kind: str = "") -> Html:
    record, version = encode(intent), playing.fight.version
    return _sends(playing, label, "act_in_fight", kind, intent=record, version=version)


def _options(playing: Playing, options: Sequence[Option]) -> list[Html]:
    return [_acts(playing, each.label, each.intent) for each in options]


def _choices(playing: Playing, *, defending: bool = False) -> list[Html]:
    labels = playing.choices(defending=defending)
    return playing.outbox.chips(playing.about, labels)


def defending(playing: Playing, threat: Threat) -> Child:
    ways = [
        _sends(playing, label, "defend", "" if n else "primary", threat=threat.id, defence=key)
        for n, (key, label) in enumerate({**threat.defences, "": "No defence"}.items())
    ]
    first = _options(playing, playing.rules.reactions(playing.her))
    chips = [first, bool(threat.defences) and _choices(playing, defending=True)]
    return [
        h("p.headline", threat.text, role="status"),
        playing.outbox.news_of(playing.sent),
        not playing.waiting and [h("div.choices", chips), h("div.defences", ways)],
    ]


def standing(fight: SeenFight, playing: Playing | None) -> str:
    if playing and playing.is_up:
        return f"{playing.her.name}, you are up"
    up = fight.face(fight.up)
    return f"{up.name} is up" if up else "Waiting for the Storyteller"


def in_the_strip(fight: SeenFight, playing: Playing | None, root: str) -> Html:
    """On any page but the fight's own."""
    if playing and playing.threat:
        return h("div.notice.request.called", defending(playing, playing.threat))
    told = [
        h("strong", standing(fight, playing), aria_live="polite"),
        h("span", f"Round {fight.round}"),
    ]
    kind = ".up" if playing and playing.is_up else ""
    return h(f"a.notice.request.brief{kind}", told, href=f"{root}{fight.link}")


def _row(fight: SeenFight, each: Face, about: str, target: str, *, can_target: bool) -> Html:
    side = "Foe" if each.side == FOES else "Party"
    shown = [
        h("span.token", h("span.unseen", f"{side}: ")),
        h("strong", each.name),
        h("span.about", about),
    ]
    pressed = str(each.id == target).lower()
    return h(
        f"li.{'foe' if each.side == FOES else 'friend'}{'' if each.standing else '.out'}",
        button(shown, "target", each.id, kind="fighter", aria_pressed=pressed)
        if can_target
        else h("div.fighter", shown),
        id=f"fighter-{each.id}",
        aria_current="true" if each.id == fight.up else None,
    )


def order(fight: SeenFight, targets: Sequence[Face], target: str, told: Mapping[str, str]) -> Html:
    """`told` is what the party's sheets say, in place of how they look."""

    def about(each: Face) -> str:
        looks = each.looks.removeprefix("is ")
        return told.get(each.id) or f"{looks[:1].upper()}{looks[1:]}"

    rows = [_row(fight, e, about(e), target, can_target=e in targets) for e in fight.order]
    return h("ol.fighters", rows, aria_label="The order of acting")


def _her_state(playing: Playing) -> Html:
    her, rules = playing.her, playing.rules
    able = not (rules.out(her) or rules.idle(her))
    left = f"{count(her.own_left + her.extra_left if able else 0, 'action')} left"
    states = [each.label for each in rules.states(her) if each.on]
    gauges = [gauge.text for gauge in her.gauges if not gauge.usual and gauge.text not in states]
    return h("p.summary", " · ".join([left, *states, *gauges]))


def _main(playing: Playing, intent: Intent, title: str) -> Html:
    target = playing.fight.face(intent.target)
    if playing.rules.aims(intent, playing.her) and not target:
        return button("Tap a target", "target", "", kind="primary", disabled=True)
    label = "Attack" if intent.deed == ATTACK else f"Use {title}{' on' if target else ''}"
    return _acts(playing, f"{label} {target.name}" if target else label, intent, "primary")


def turn(playing: Playing, intent: Intent) -> Child:
    her, rules, options = playing.her, playing.rules, playing.options()
    heading = h("h2", h("span", standing(playing.fight, playing)))
    news = playing.outbox.news_of(playing.sent)
    if playing.waiting:
        return [h("div.who-acts", heading), _her_state(playing), news]
    near = _options(playing, [e for e in options if e.near and e.intent.deed != PASS])
    more = bool(options) and button("More", "more")
    if not playing.is_up:
        return [h("div.who-acts", heading), _her_state(playing), news, h("div.choices", near, more)]
    powers = {POWER + each.key: each.title for each in rules.powers_of(her.sheet)}
    title = powers.get(intent.deed) or turns.weapons_of(rules, her)[intent.weapon]
    using = button(h("span", title), "weapons", kind="pick", id="weapon", title="Weapon or power")
    passes = _options(playing, [each for each in options if each.intent.deed == PASS])
    return [
        h("div.who-acts", heading, using),
        _her_state(playing),
        news,
        h("div.choices", near, bool(powers) and button("Powers", "powers"), _choices(playing)),
        h("div.actions", _main(playing, intent, title), passes, more),
    ]


def weapons(playing: Playing, intent: Intent) -> Html:
    picks = [
        button(name, "weapon", key, aria_pressed=str(key == intent.weapon).lower())
        for key, name in turns.weapons_of(playing.rules, playing.her).items()
    ]
    hint = h("p.hint", "To carry another, add it to the sheet.")
    return dialog(f"{playing.her.name} attacks with", h("div.chips", picks), hint)


def powers(playing: Playing) -> Html:
    sheet = playing.her.sheet
    hers = playing.rules.powers_of(sheet)
    tiles = [h("li", button(face(each, sheet), "use_power", POWER + each.key)) for each in hers]
    return dialog(f"{sheet.name}’s powers", h("div.powers", cards(tiles)))


def more(playing: Playing) -> Html:
    hint = h("p.hint", "For anything else, tell the Storyteller.")
    return dialog(playing.her.name, h("div.chips", _options(playing, playing.options())), hint)
