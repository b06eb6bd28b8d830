"""What a player does and sees."""


def values(page):
    pairs = page.evaluate(
        "[...document.querySelectorAll('[data-key]')].map((d) => [d.dataset.key, d.value])"
    )
    assert len(pairs) == len(dict(pairs))
    return dict(pairs)


def chance(page):
    return page.locator("[data-key=chance]")


def tap(page, name, role="button"):
    exact = name == "Roll"  # or it would find "Rolls allowed"
    page.get_by_role(role, name=name, exact=exact).first.click()


def unfold(page, title):
    page.locator("summary", has_text=title).first.click()


def settled_address(page):
    """The address bar follows a burst of changes with a short delay."""
    wanted = page.evaluate("location.origin + dramatics.root + dramatics.address()")
    page.wait_for_url(lambda url: url == wanted)
    return wanted
