import pytest

from harness.player import Player
from harness.site import serving


@pytest.fixture
def server(built_site):
    with serving(built_site) as started:
        yield started


@pytest.fixture
def context(browser):
    with browser.new_context(
        viewport={"width": 1100, "height": 700}, reduced_motion="reduce"
    ) as new:
        new.set_default_timeout(40_000)
        yield new


@pytest.fixture
def player(context, server):
    return Player(context.new_page(), server.url)
