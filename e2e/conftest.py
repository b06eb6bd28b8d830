import pytest
from playwright.sync_api import expect, sync_playwright

from dramatics.site.build import built_for_serving
from e2e.hosting import chromium_path, hosted
from e2e.phones import Phones

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site():
    return built_for_serving()


@pytest.fixture(scope="session")
def host(site):
    with hosted(site) as server:
        yield server


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path())


@pytest.fixture
def phones(browser, host):
    phones = Phones(browser, host)
    yield phones
    phones.close()
