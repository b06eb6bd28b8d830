"""Making a character on a phone."""

from playwright.sync_api import expect

from e2e.player import find, reload, tap, unfold

IN_VIEW = """(counters) => {
  const { top, right } = counters.getBoundingClientRect();
  const fits = Math.max(right, document.documentElement.scrollWidth) <= innerWidth;
  return top >= 0 && top < 5 && fits;
}"""


def test_from_search_to_her_sheet(phones):
    page = phones.open("", viewport={"width": 320, "height": 740})
    find(page, "create character")
    tap(page, "V20")
    tap(page, "Tremere")
    page.fill("[name=name]", "Corvin")
    counters = page.locator("#counters")
    page.locator("#field-intelligence i").nth(3).click()
    expect(counters).to_contain_text("Mental4 left")

    unfold(page, "Clan, Nature and Path")
    page.select_option("[name=menu_nature]", "Architect")
    expect(page.locator("[name=nature]")).to_have_value("Architect")
    page.locator("[name=sire]").press_sequentially("Hedwig Lorne")
    unfold(page, "Virtues")
    page.locator("#field-courage i").nth(3).click()
    expect(page.locator("#group-advantages")).to_contain_text("Willpower 4")
    unfold(page, "Merits and Flaws")
    page.select_option("[name=menu_new_merit]", "Short Fuse")
    tap(page, "Add it to Merits and Flaws")
    expect(counters).to_contain_text("17 of 17")
    expect(page.locator("[name=new_merit]")).to_have_value("")
    assert counters.evaluate(IN_VIEW)

    reload(page)
    tap(page, "Fill in the rest")
    expect(counters).to_contain_text("0 of 17")
    expect(page.locator("#group-clannatureandpath")).to_contain_text("Hedwig Lorne, Architect")
    tap(page, "Finish")
    expect(page.locator("#toast")).to_contain_text("Corvin is ready to play. Exactly on budget.")
