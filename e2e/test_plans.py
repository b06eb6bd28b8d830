"""A plan, from its first step to its link."""

from playwright.sync_api import expect
from pytest import approx, mark

from dramatics.inputs.link import Link
from dramatics.solve import solve
from e2e.benchmark.plans import twelve_steps
from e2e.hosting import move_to
from e2e.player import PARTY, at_the_table, chance, choose, home, load_dice, reload, tap, values
from e2e.test_accessibility import FAULTS, with_axe


def test_a_plan_is_made_advised_kept_and_played(phones):
    page = at_the_table(phones, *PARTY, address="vampire/sneaking/?opp_perception=1")
    choose(page, "Choose a character", "Mira")
    tap(page, "Add to a plan")
    tap(page, "Rename")
    page.locator("[name=plan_name]").fill("The heist")
    tap(page, "Add a step")
    page.locator("dialog").get_by_role("button", name="Jumping").first.click()
    tap(page, "Add this step")
    before = float(values(page)["chance"])
    tap(page, "Mira spends")
    expect(page.locator("#toast")).to_contain_text("The chance is now")
    assert float(values(page)["chance"]) > before

    home(page)
    reload(page)
    tap(page, "The heist", "link")
    tap(page, "Play step 1")
    load_dice(page, "22222 999")
    tap(page, "Roll")
    tap(page, "Back to the plan", "link")
    expect(page.locator("#answer")).to_contain_text("Step 1 failed. Does the plan go on?")
    tap(page, "Go on")
    expect(page.locator("#play")).to_have_text("Play step 2")


def test_the_longest_plan_opens_from_its_shared_link(phones):
    steps = [f"{each}&note={'Step ' * 20}" for each in twelve_steps()]
    link = str(Link("vampire/plan", tuple(("step", each) for each in steps)))
    assert "#in.step=" in link
    sender = phones.open()
    move_to(sender, link)
    tap(sender, "Share")
    reader = phones.open(sender.locator("dialog .address").input_value())
    assert {key: float(each) for key, each in values(reader).items()} == approx(
        solve(link).values()
    )
    expect(reader.locator("#toast")).to_be_empty()


@mark.parametrize("scheme", ["dark", "light"])
def test_a_plan_in_use_is_accessible(phones, scheme):
    page = with_axe(phones, scheme, 320, *PARTY)
    move_to(page, "vampire/plan?step=sneaking%3Fparty%3D2&step=hacking&step=fight%3Fparty%3D2")
    expect(chance(page)).to_be_visible()
    for name in ("Weak link", "It failed", "Go on", "Play step", "Add to a plan"):
        tap(page, name)
        assert page.evaluate(FAULTS) == [], name
