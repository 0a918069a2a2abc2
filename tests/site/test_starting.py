"""The first visit, later ones, no network, and a new version."""

import json
import shutil
import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from harness.file_server import serving
from harness.player import Player
from harness.site import seed_snapshot, until
from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._coach.grading import grade_of
from pyramid_solitaire._reader.links import write_link
from tests.support import ROOT, SAMPLE, SAMPLE_WIN
from tools.build_site import build

INSTALLED = "async () => (await navigator.serviceWorker.ready).active.state === 'activated'"
UPDATE_IS_WAITING = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"


def version_of(page):
    return page.locator("script[type=module]").get_attribute("src").partition("/")[0]


def test_the_table_is_there_before_python_and_taps_made_meanwhile_count(player, context, searcher):
    page, held = player.page, []
    context.route("**/python.zip", lambda route: held.append(route))
    for visit in (1, 2):
        page.goto(player.url + "/")
        expect(player.slot("waste")).to_have_attribute("data-count", str(visit - 1))
        number = int(page.locator("#deal-name").inner_text().removeprefix("Deal "))
        player.button("Draw").click()
        expect(page.get_by_role("progressbar")).to_be_visible()
        expect(player.slot("waste")).to_have_attribute("data-count", str(visit - 1))
        while not held:
            page.wait_for_timeout(20)
        held.pop().continue_()
        assert player.counts() == (24 - visit, visit, 0)
        assert player.pile("pyramid") == list(Deal.numbered(number).cards[:28])
        expect(page.get_by_role("progressbar")).to_be_hidden()
    assert grade_of(searcher, Deal.numbered(number), Rules.CLASSIC) == "easy"


def open_at_the_second_try(player, server):
    """A failed download is told of. The link outlasts it, and Draw is idle until it is dealt."""
    page, held = player.page, []
    server.broken.add("pyodide.asm.wasm")
    page.goto(f"{server.url}?{write_link(Position(SAMPLE))}")
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    server.broken.clear()
    page.context.route("**/python.zip", lambda route: held.append(route), times=1)
    player.button("Try again").click()
    expect(page.get_by_text("Loading the game")).to_be_visible()
    player.button("Draw").click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    player.wait_for_the_table()
    assert player.pile("pyramid") == list(SAMPLE.cards[:28])
    assert player.counts() == (24, 0, 0)


def test_a_first_visit_outlasts_a_failed_download_and_later_ones_need_no_server_or_snapshot(
    new_context, built_site
):
    context = new_context(service_workers="allow")
    with serving(built_site) as server:
        player = Player(context.new_page(), server.url)
        page = player.page
        open_at_the_second_try(player, server)
        player.play(SAMPLE_WIN[:1])
        until(page, INSTALLED)
        manifest = context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert all(
            (built_site / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"]
        )
    snapshot = f"'{version_of(page)}/python.snapshot'"
    header = f"async (name) => (await caches.match({snapshot}))?.headers.get(name)"
    is_whole = f"async () => await ({header})('Content-Length') > 1e6"
    mark = f"""async (damage) => {{
      const kept = await caches.match({snapshot});
      const memory = damage ? new Blob([new Uint8Array(100)]) : await kept.blob();
      const headers = {{ "Content-Length": memory.size, Mark: "seen" }};
      const cache = await caches.open((await caches.keys())[0]);
      await cache.put({snapshot}, new Response(memory, {{ headers }}));
    }}"""

    until(page, is_whole)
    page.evaluate(mark, False)
    player.open()
    player.press("Hint")
    expect(page.locator("[data-hint]")).to_have_count(1)
    assert player.counts() == (24, 0, 2)
    assert page.evaluate(header, "Mark"), "A start from the snapshot makes no new one."

    page.evaluate(mark, True)
    player.open(Deal.numbered(7))
    assert player.pile("pyramid") == list(Deal.numbered(7).cards[:28])
    until(page, is_whole)


def test_a_new_version_takes_over_whole_at_a_later_start(new_context, built_site, tmp_path):
    context = new_context(service_workers="allow")
    folder = shutil.copytree(built_site, tmp_path / "site")
    with serving(folder, lazy_coach=True) as server:
        seed_snapshot(context, server.url)
        player = Player(context.new_page(), server.url)
        page = player.page
        player.open(SAMPLE)
        player.play(SAMPLE_WIN[:1])
        until(page, INSTALLED)
        old = version_of(page)

        build(folder, mark="next", library=built_site / old / "python.zip")
        assert not (folder / old).exists()
        server.broken.add("solver.wasm")
        update = """async () => {
          const registration = await navigator.serviceWorker.getRegistration();
          const worker = (await registration.update()).installing;
          await new Promise((settled) => { worker.onstatechange = settled; });
          return worker.state;
        }"""
        assert page.evaluate(update) == "redundant"
        server.broken.clear()
        player.open()
        until(page, UPDATE_IS_WAITING)
        player.play(SAMPLE_WIN[1:3])
        second = Player(context.new_page(), server.url)
        second.open()
        assert (version_of(page), version_of(second.page)) == (old, old)
        second.page.close()

    # The browser may take a moment to learn that the second tab has gone.
    for _ in range(5):
        player.open()
        if version_of(page) != old:
            break
    assert version_of(page) != old
    player.play(SAMPLE_WIN[3:4])
    assert player.counts() == (21, 2, 4)
    assert len(page.evaluate("caches.keys()")) == 1


def test_a_phone_shares_its_link_and_its_first_move_asks_to_keep_the_games(new_context, server):
    context = new_context(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)
    seed_snapshot(context, server.url)
    context.add_init_script("""
      navigator.share = async ({ url }) => { window.shared = url; };
      navigator.storage.persist = async () => window.asked = true;""")
    player = Player(context.new_page(), server.url)
    player.open(Deal.numbered(7), Rules.RELAXED)
    player.press("More", "Copy link")
    assert player.page.evaluate("shared") == f"{server.url}?deal=7&redeals=2&goal=pyramid"
    assert player.page.evaluate("window.asked") is None
    player.press("Draw")
    assert player.page.evaluate("window.asked")


def test_a_coach_that_cannot_start_is_said_and_can_be_asked_again(player, server):
    server.broken.add("coach-worker.js")
    player.open(Deal.numbered(7))
    player.press("Show grade")
    expect(player.message).to_contain_text("The coach could not answer that")
    server.broken.clear()
    player.press("More", "Show grade")
    expect(player.page.locator("#headline")).to_have_text("Classic · Unwinnable")


@pytest.fixture
def checkout(built_site, tmp_path):
    """Holds the real script and command. Setting up only takes notes, and building only links."""
    root = tmp_path / "checkout"
    for folder in ("scripts", "tools"):
        (root / folder).mkdir(parents=True)
    (root / ".venv").symlink_to(ROOT / ".venv")
    shutil.copy(ROOT / "scripts/site", root / "scripts")
    for name in ("setup", "setup-node"):
        (root / "scripts" / name).write_text(f'#!/bin/sh\necho {name} "$@" >>set-up\n')
        (root / "scripts" / name).chmod(0o755)
    command = (ROOT / "tools/build_site.py").read_text(encoding="utf-8")
    linking = f"build = lambda folder: folder.symlink_to({str(built_site)!r})\nif __name__"
    (root / "tools/build_site.py").write_text(command.replace("if __name__", linking), "utf-8")
    return root


def test_the_script_sets_up_builds_and_serves(checkout, tmp_path):
    command = [checkout / "scripts/site", "public", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            page = httpx.get(process.stdout.readline().split()[-1], trust_env=False)
        finally:
            process.terminate()
    assert (tmp_path / "set-up").read_text().splitlines() == ["setup site", "setup-node"]
    assert page.text == (tmp_path / "public/index.html").read_text(encoding="utf-8")
    assert "Pyodide" in (tmp_path / "public/licences.txt").read_text(encoding="utf-8")
