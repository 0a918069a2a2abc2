import gc
import random
import socket
import threading
from contextlib import closing
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from harness.chromium import chromium
from harness.client import Client
from harness.seat import Seat
from harness.site import take_snapshot
from pyramid_solitaire._native.solve import runtime
from pyramid_solitaire._server.files import DataFile
from pyramid_solitaire._server.server import create_server
from pyramid_solitaire._server.threads import ThreadedHost
from pyramid_solitaire._solver.searcher import Searcher
from pyramid_solitaire._table.table import Table
from tools.build_site import build

expect.set_options(timeout=30_000)


def pytest_addoption(parser):
    parser.addoption("--both-hosts", action="store_true", help="Run browser tests on the site too.")
    parser.addoption("--deal-seed", default="0", help="Draw other random deals.")
    parser.addoption("--pictures", type=Path, help="Save the layout sweep's screens there.")
    parser.addoption("--thorough", action="store_true", help="Try many more deals and positions.")


def pytest_collection_modifyitems(config, items):
    slow = [item for item in items if item.get_closest_marker("thorough")]
    if not config.getoption("--thorough"):
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


def pytest_collection_finish():
    """Spares the garbage collector from going over all the modules and tests again and again."""
    gc.freeze()


@pytest.fixture
def sample_size(request):
    """Chooses between a test's usual sample and the one for `--thorough`."""
    return lambda quick, thorough: thorough if request.config.getoption("--thorough") else quick


@pytest.fixture(autouse=True)
def seeded_deals(request, monkeypatch):
    """Random deals are the same in every run, so that a failure can be repeated."""
    seed = f"{request.config.getoption('--deal-seed')} {request.node.nodeid}"
    monkeypatch.setattr("pyramid_solitaire._engine.deals._chance", random.Random(seed))


@pytest.fixture(scope="session")
def browser():
    # A test's visit to the site is too short to repay optimising its WebAssembly.
    with chromium("--js-flags=--liftoff-only") as started:
        yield started


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id, browser):
    """The site and a snapshot of its Python, made once for all the workers of a run."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            unfinished = tmp_path_factory.mktemp("unfinished")
            build(unfinished)
            take_snapshot(browser, unfinished)
            unfinished.rename(folder)
    return folder


@pytest.fixture
def searcher():
    return Searcher(runtime())


@pytest.fixture
def seat(tmp_path):
    """The door itself, with no server."""
    with Seat(tmp_path) as seated:
        yield seated


@pytest.fixture
def table(tmp_path):
    with closing(ThreadedHost()) as host:
        yield Table(DataFile(tmp_path).open(), host)


@pytest.fixture
def url(table):
    """The real server, on a thread of the test's own process."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = create_server(table)
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        yield address
        server.should_exit = True
        thread.join()


@pytest.fixture
def client(url):
    with Client(url) as connected:
        yield connected
