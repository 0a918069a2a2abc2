"""These tests can run on both hosts: the local server, and the web site under a sub-path."""

import shutil
import subprocess

import pytest

from harness.client import Client
from harness.file_server import serving
from harness.player import Player
from harness.site import SiteSeat, seed_snapshot
from pyramid_solitaire import Rules
from pyramid_solitaire._page import PAGE
from tests.support import ROOT, SAMPLE


def pytest_generate_tests(metafunc):
    def is_marked(name):
        return metafunc.definition.get_closest_marker(name) is not None

    # Each visit to the site starts Python twice, which is too slow for every run.
    is_wanted = is_marked("both_hosts") or metafunc.config.getoption("--both-hosts")
    metafunc.parametrize(
        "host", ["local", "site"] if is_wanted and not is_marked("server") else ["local"]
    )


@pytest.fixture(scope="session")
def bundled_page(tmp_path_factory):
    """The page's files with its modules made into one, which loads in half the time."""
    folder = tmp_path_factory.mktemp("page")
    shutil.copytree(PAGE / "art", folder / "art")
    for name in ("guard.js", "language.js"):
        shutil.copy(PAGE / name, folder)
    options = ["--bundle", "--format=esm", "--log-level=warning", f"--outdir={folder}"]
    subprocess.run([ROOT / "scripts/node", "esbuild", PAGE / "main.js", *options], check=True)
    return folder


@pytest.fixture(autouse=True)
def address(host, request, monkeypatch):
    if host == "local":
        # The real program's tests, and those in other browsers, load the modules as they lie.
        if "join" in request.fixturenames:
            folder = request.getfixturevalue("bundled_page")
            monkeypatch.setattr("pyramid_solitaire._server.page_routes.PAGE", folder)
        yield request.getfixturevalue("url")
        return
    with serving(request.getfixturevalue("built_site")) as server:
        yield server.url


@pytest.fixture
def client(host, address, tmp_path):
    """At the same table as the pages."""
    with Client(address) if host == "local" else SiteSeat(tmp_path) as connected:
        yield connected


@pytest.fixture
def join(browser, host, address, request):
    """Opens pages. A script error, a blocked load or a request to another host fails the test."""
    contexts, faults = [], []
    # Drawing each deal without a graphics card would be much of the suite's time.
    motion = "no-preference" if request.node.get_closest_marker("animated") else "reduce"

    def new_player(url=address, width=1100, height=700, **options):
        # The site's games are in the browser, so there a second page is a second tab.
        if host == "local" or not contexts:
            size = {"width": width, "height": height}
            options = {"reduced_motion": motion} | options
            contexts.append(browser.new_context(viewport=size, service_workers="block", **options))
            contexts[-1].set_default_timeout(30_000)
            if host == "site":
                seed_snapshot(contexts[0], address)
            if host == "site" and "client" in request.fixturenames:
                request.getfixturevalue("client").share_with(contexts[0], address)
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        return Player(page, url)

    yield new_player
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def player(join):
    """A player at the start of the sample deal."""
    joined = join()
    joined.open(SAMPLE)
    return joined


@pytest.fixture
def sit_at(join, client):
    """Seats a player at a game whose moves so far are made without the page, which is quicker."""

    def seated(deal=SAMPLE, moves=(), rules=Rules.CLASSIC, **options):
        client.open(deal, rules, map(str, moves))
        joined = join(**options)
        joined.open()
        return joined

    return seated
