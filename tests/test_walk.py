"""A random walk that presses only what is really on the page. DRAMATICS_FUZZ lengthens it."""

import re
from collections import Counter
from random import Random

import pytest

from dramatics import catalog
from dramatics.screens.routes import PATHS
from tests.conftest import FUZZ
from tests.tabs import Page, Tab, stored, table

STEPS = max(12, FUZZ // 100)
STARTS = [
    *PATHS,
    "characters?id=m",
    "characters?id=u",
    "characters?id=m&open=experience",
    "characters?edit=m",
    *(c.path for c in catalog.with_plans()),
]
TYPED = ["", "0", "1", "1", "2", "3", "3", "5", "8", "12", "-1", "3 m", "<x>"]


def everything(tab):
    return stored(tab.app), tab.here()


def look(tab):
    """Check all that is on show, and return the part that can be reached."""
    before = everything(tab)
    whole = Page(tab.html() + tab.app.dialog)
    tab.screen.announcement()
    assert everything(tab) == before, "a view changed something"
    for attribute in ("id", "data-key"):
        counts = Counter(each[attribute] for each in whole.elements if attribute in each)
        assert [name for name, n in counts.items() if n > 1] == []
    actions = {each["data-do"] for each in whole.elements if "data-do" in each}
    assert [name for name in actions if not tab.app.action(name)] == []
    return tab.page if tab.app.dialog else whole


def value_for(control, page, random):
    if control.tag == "select":
        options = [e for e in page.elements if e.inside and e.inside[-1] is control]
        return random.choice(options)["value"]
    if control.get("type") == "checkbox":
        unticked = "0" if "switch" in control.get("class", "") else ""
        return unticked if "checked" in control else control["value"]
    if control.get("type") == "radio":
        return control["value"]
    if control["name"] in ("dice", "opp_dice", "faces"):
        wanted = re.findall(r"(?:wants|faces of) (\d+)", control.inside[-1].text) or ["2"]
        return " ".join(str(random.randint(1, 10)) for _ in range(int(wanted[-1])))
    return random.choice(TYPED)


def step(tab, page, random, history):
    def in_the_dock(elements):
        return [e for e in elements if any(up.get("id") == "answer" for up in e.inside)]

    buttons = page.having("data-do")
    controls = [each for each in page.having("name") if each.get("type") != "file"]
    links = [e for e in page.having("href") if e["href"].startswith("/") and "target" not in e]
    kinds = [buttons] * 3 + [controls] * 3 + [links] + [in_the_dock(buttons + links)] * 5
    kinds += [in_the_dock(controls)] * 6
    chosen = random.choice(random.choice([kind for kind in kinds if kind]))
    if random.random() < 0.05:
        tab.back_to(random.choice(history))
    elif random.random() < 0.1:
        tab.unfold()
    elif "name" in chosen:
        tab.type(chosen["name"], value_for(chosen, page, random))
        if chosen.get("type") in ("text", "search") and random.random() < 0.5:
            tab.app.act("submit", chosen["name"])
    else:
        tab.tap(chosen)


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_whatever_is_pressed_the_page_holds_together(start):
    random = Random(f"{start} {FUZZ}")
    tab = table(random.random())
    tab.play("vampire/climbing?spend_willpower=1&height=90&rolls=5", "Mira")
    tab.press("Roll", "Clear the roll", "Round by round", "Roll")
    history = [tab.here()]
    for number in range(STEPS):
        if number % 16 == 0:
            if calculator := catalog.at(start):
                cast = random.choice([{}, {"self": "m", "p2": "t"}, {"self": "u"}, {"self": "t"}])
                opponent = {"opp": f"extra-{calculator.game_id}-guard"}
                tab.app.enter(calculator, start=calculator.example, cast=cast | opponent)
            else:
                tab.open(start)
        history.append(tab.here())
        step(tab, look(tab), random, history)
    look(tab)
    later = Tab(tab.storage)
    for page in ("", "log", "characters", "settings"):
        later.open(page).html()
    assert not later.journal.skipped()
