from contextlib import ExitStack

import pytest

from harness.file_server import serving
from harness.player import Player
from harness.site import seed_snapshot

# Installing copies the whole site, so only the tests of that allow it.
_USUAL = {
    "viewport": {"width": 1100, "height": 700},
    "reduced_motion": "reduce",
    "service_workers": "block",
}


@pytest.fixture
def server(built_site):
    with serving(built_site, lazy_coach=True) as started:
        yield started


@pytest.fixture
def new_context(browser):
    """Opens browsers that have never seen the site."""
    with ExitStack() as opened:

        def open_one(**options):
            context = opened.enter_context(browser.new_context(**_USUAL | options))
            context.set_default_timeout(40_000)
            return context

        yield open_one


@pytest.fixture
def context(new_context, server):
    """A browser that has the snapshot of Python, and nothing else of the site's."""
    seeded = new_context()
    seed_snapshot(seeded, server.url)
    return seeded


@pytest.fixture
def player(context, server):
    return Player(context.new_page(), server.url)
