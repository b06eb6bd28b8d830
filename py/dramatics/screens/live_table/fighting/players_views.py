"""A fight on a player's phone."""

import json
from collections.abc import Sequence

from dramatics.attempts.pool import Pool, terms_in_words
from dramatics.calculator.combat.fighters import ATTACK, Intent
from dramatics.calculator.combat.rules import PASS, POWER, Option
from dramatics.chronicle.fighting.state import Fight
from dramatics.chronicle.live_table.fighting import turns
from dramatics.chronicle.live_table.fighting.seen import Face, SeenFight, Threat
from dramatics.inputs.codec import encode
from dramatics.inputs.words import count, dice
from dramatics.screens.fight.views import rows
from dramatics.screens.fight.views.dock import weapon_button
from dramatics.screens.live_table.fighting.playing import Playing
from dramatics.screens.widgets.frame import dialog
from dramatics.screens.widgets.gauges import status
from dramatics.screens.widgets.html import Child, Html, h
from dramatics.screens.widgets.parts import button


def _sends(playing: Playing, label: Child, action: str, kind: str = "", **what: object) -> Html:
    choice = json.dumps({"fight": playing.fight.id, "who": playing.her.id, **what})
    return button(label, action, choice, kind=kind, data_once=True)


def _acts(playing: Playing, label: str, intent: Intent, kind: str = "") -> Html:
    record, version = encode(intent), playing.fight.version
    return _sends(playing, label, "act_in_fight", kind, intent=record, version=version)


def _options(playing: Playing, options: Sequence[Option]) -> list[Html]:
    return [_acts(playing, each.label, each.intent) for each in options]


def _choices(playing: Playing, intent: Intent | None) -> list[Html]:
    return playing.outbox.chips(playing.about, playing.choices(intent))


def defending(playing: Playing, threat: Threat) -> Child:
    ways = [
        _sends(playing, label, "defend", "" if n else "primary", threat=threat.id, defence=key)
        for n, (key, label) in enumerate({**threat.defences, "": "No defence"}.items())
    ]
    first = _options(playing, playing.rules.reactions(playing.her))
    chips = [first, bool(threat.defences) and _choices(playing, None)]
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


def order(seen: SeenFight, known: Fight, targets: Sequence[Face], target: str) -> Html:
    """Show the party as the Storyteller sees it, and of the rest only how they look."""

    def row(face: Face) -> Html:
        her, looks = known.fighters[face.id], face.looks.removeprefix("is ")
        looks = looks[:1].upper() + looks[1:]
        told = rows.about(known, her) if face.id in seen.party else h("span.about", looks)
        tap = "target" if face in targets else ""
        return rows.draw(known, her, told, tap, up=seen.up, target=target)

    return rows.order(map(row, seen.order))


def _her_state(playing: Playing) -> Html:
    own, extra = playing.known.actions_left(playing.her)
    whose = not playing.is_up and h("b", "You: ")  # the heading names someone else
    left = f"{count(own + extra, 'action')} left"
    return h("p.summary", whose, f"{left} · {status(playing.her.sheet)}")


def _her_pool(pool: Pool | None) -> Child:
    if not pool:
        return None
    size = h("data", dice(pool.roll.dice), value=pool.roll.dice)
    return h("p.chances", size, " ", h("small", terms_in_words(pool.dice)))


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
    passes = _options(playing, [each for each in options if each.intent.deed == PASS])
    return [
        h("div.who-acts", heading, weapon_button(title)),
        _her_pool(playing.pool(intent)),
        _her_state(playing),
        news,
        h(
            "div.choices",
            near,
            bool(powers) and button("Powers", "powers"),
            _choices(playing, intent),
        ),
        h("div.actions", _main(playing, intent, title), passes, more),
    ]


def more(playing: Playing) -> Html:
    hint = h("p.hint", "For anything else, tell the Storyteller.")
    return dialog(playing.her.name, h("div.chips", _options(playing, playing.options())), hint)
