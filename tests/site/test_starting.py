"""The first visit, later ones, no network, and a new version."""

import json
import shutil
import subprocess
import time

import httpx
from playwright.sync_api import expect

from harness.player import Player
from harness.site import serving
from pyramid_solitaire import Deal, Rules
from pyramid_solitaire._coach.grading import grade_of
from tests.support import ROOT, SAMPLE, SAMPLE_WIN
from tools.build_site import build

INSTALLED = "async () => (await navigator.serviceWorker.ready).active.state === 'activated'"
UPDATE_IS_WAITING = "async () => !!(await navigator.serviceWorker.getRegistration()).waiting"


def until(page, condition):
    deadline = time.monotonic() + 120
    while not page.evaluate(condition):
        assert time.monotonic() < deadline, condition
        page.wait_for_timeout(50)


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
        # The service worker would answer the next visit before anything could be held.
        context.route("**/service-worker.js", lambda route: route.abort())
        held.pop().continue_()
        assert player.counts() == (24 - visit, visit, 0)
        assert player.pile("pyramid") == list(Deal.numbered(number).cards[:28])
        expect(page.get_by_role("progressbar")).to_be_hidden()
    assert grade_of(searcher, Deal.numbered(number), Rules.CLASSIC) == "easy"


def test_a_failed_download_is_said_and_can_be_tried_again(player, server):
    server.broken.add("pyodide.asm.wasm")
    player.page.goto(player.url + "/?deal=7")
    expect(player.page.get_by_role("alert")).to_contain_text("could not be loaded")
    server.broken.clear()
    player.button("Try again").click()
    expect(player.page.locator("#deal-name")).to_have_text("Deal 7")


def test_after_one_visit_it_installs_and_plays_with_the_server_gone(context, built_site):
    with serving(built_site) as server:
        player = Player(context.new_page(), server.url)
        player.open(SAMPLE)
        player.play(SAMPLE_WIN[:1])
        until(player.page, INSTALLED)
        manifest = context.new_cdp_session(player.page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert all(
            (built_site / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"]
        )
    player.open()
    player.press("Hint")
    expect(player.page.locator("[data-hint]")).to_have_count(1)
    assert player.counts() == (24, 0, 2)
    player.open(Deal.numbered(7))
    assert player.pile("pyramid") == list(Deal.numbered(7).cards[:28])


def test_a_new_version_takes_over_whole_at_a_later_start(context, built_site, tmp_path):
    folder = shutil.copytree(built_site, tmp_path / "site")
    with serving(folder) as server:
        player = Player(context.new_page(), server.url)
        page = player.page
        player.open(SAMPLE)
        player.play(SAMPLE_WIN[:1])
        until(page, INSTALLED)
        old = version_of(page)

        build(folder, mark="next")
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


def test_a_phone_shares_its_link(browser, server):
    with browser.new_context(has_touch=True, is_mobile=True) as context:
        context.add_init_script("navigator.share = async ({ url }) => { window.shared = url; }")
        player = Player(context.new_page(), server.url)
        player.open(Deal.numbered(7), Rules.RELAXED)
        player.press("More", "Copy link")
        assert player.page.evaluate("shared") == f"{server.url}?deal=7&redeals=2&goal=pyramid"


def test_a_later_start_is_from_a_snapshot_and_can_do_without(player):
    page = player.page
    in_cache = """async (damage) => {
      const cache = await caches.open((await caches.keys())[0]);
      const name = (await cache.keys()).find(({ url }) => url.endsWith("python.snapshot"));
      const headers = { "Content-Length": "100" };
      if (name && damage) await cache.put(name, new Response(new Uint8Array(100), { headers }));
      return name ? (await (await cache.match(name)).blob()).size : 0;
    }"""
    player.open(SAMPLE)
    until(page, INSTALLED)
    for draws, damage in enumerate((False, True, False), 1):
        until(page, f"async () => await ({in_cache})(false) > 1e6")
        page.evaluate(in_cache, damage)
        player.open()
        player.press("Draw")
        assert player.counts() == (24 - draws, draws, 0)


def test_the_first_move_asks_the_browser_to_keep_the_games(player):
    player.page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    player.open(SAMPLE)
    assert player.page.evaluate("window.asked") is None
    player.press("Draw")
    assert player.page.evaluate("window.asked")


def test_the_script_builds_and_serves(tmp_path):
    command = [ROOT / "scripts/site", "public", "--serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            page = httpx.get(process.stdout.readline().split()[-1], trust_env=False)
        finally:
            process.terminate()
    assert page.text == (tmp_path / "public/index.html").read_text(encoding="utf-8")
    assert "Pyodide" in (tmp_path / "public/licences.txt").read_text(encoding="utf-8")


def test_draw_does_nothing_while_a_links_cards_are_still_face_down(player, context):
    held = []
    context.route("**/python.zip", lambda route: held.append(route), times=1)
    player.page.goto(player.url + "/?deal=7")
    expect(player.page.get_by_text("Loading the game")).to_be_visible()
    player.button("Draw").click()
    while not held:
        player.page.wait_for_timeout(20)
    held[0].continue_()
    player.wait_for_the_table()
    assert player.counts() == (24, 0, 0)
