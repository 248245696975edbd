import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table import DESKTOP, Table
from tests.conftest import program
from tests.servers import Site

expect.set_options(timeout=20_000)


def chromium():
    advice = "No Chromium on PATH: install it, for example with `apt-get install chromium`."
    return program(
        "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", advice=advice
    )


@pytest.fixture(scope="session")
def browser_type():
    chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(browser_type):
    return browser_type.launch(executable_path=chromium())


@pytest.fixture(scope="session")
def site(browser_type):
    with Site() as running:
        yield running


@pytest.fixture
def sit(browser, site):
    """Opens an address as a new player, and fails the test on any script error."""
    tables = []

    def open_table(address, size=DESKTOP, motion=False, settings="", cookies=(), **options):
        for earlier in tables:
            earlier.page.context.close()
        # A profile of its own: in a shared one, a closed page's last tap can still set cookies.
        context = browser.new_context(base_url=site.address, service_workers="block", **options)
        context.add_cookies(
            [{"name": "settings", "value": f"1.{settings}", "url": site.address}, *cookies]
        )
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        tables.append(Table(page))
        page.goto(address)
        return tables[-1]

    yield open_table
    for table in tables:
        table.page.context.close()
    assert [error for table in tables for error in table.errors] == []
