"""Installing, staying whole offline, new versions, and asking to keep the games."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.file_server import serving
from harness.player import Player
from harness.releases import build_last_release, update_by_reloading, version_of
from harness.site import IS_INSTALLED, SiteSeat, seed_snapshot, until
from harness.speaker import Speaker
from pyramid_solitaire._languages import languages
from tests.support import SAMPLE, SAMPLE_WIN
from tools.build_site import build

READY = "Ready to play offline."
CACHED = """async () => {
  const caches_ = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = (await Promise.all(caches_.map((cache) => cache.keys()))).flat();
  return requests.map(({ url }) => url).filter((url) => !url.includes("/kept/")).sort();
}"""
NOTE_TENDING = """window.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    this.port1.addEventListener("message", () => setTimeout(() => (window.isTended = true), 1));
  }
}"""
UPDATE = """async () => {
  const worker = (await (await navigator.serviceWorker.getRegistration()).update()).installing;
  await new Promise((settled) => { worker.onstatechange = settled; });
  return worker.state;
}"""


@pytest.fixture(scope="module")
def next_site(built_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    build(folder, mark="next", like=built_site)
    return folder


@pytest.fixture
def installer(new_context, server):
    context = new_context(service_workers="allow")
    seed_snapshot(context, server.url)
    return Player(context.new_page(), server.url)


def test_it_installs_from_a_host_that_edits_pages_and_mends_its_cache(installer, server):
    page = installer.page
    server.edits["index.html"] = lambda html: html.replace(b"</body>", b"<i></i></body>")
    installer.open(SAMPLE)
    expect(page.get_by_text(READY)).to_be_visible()
    tools = page.context.new_cdp_session(page)
    manifest = tools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    whole = page.evaluate(CACHED)
    assert {server.url + icon["src"] for icon in json.loads(manifest["data"])["icons"]} < {*whole}

    # As another site on the same host might, but sparing what makes this test quick.
    page.evaluate(
        """async (files) => {
          const cache = await caches.open((await caches.keys())[0]);
          for (const file of files) await cache.delete(file);
          for (const file of files.filter((name) => /\\/(page|coach-worker).js$|\\/$/.test(name)))
            await cache.put(file, new Response("cut sh"));
        }""",
        whole,
    )
    page.add_init_script(NOTE_TENDING)
    page.goto(server.url, wait_until="commit")
    installer.wait_for_the_table()
    until(page, "() => window.isTended")
    assert (page.evaluate(CACHED), page.get_by_text(READY).count()) == (whole, 0)

    server.shutdown()
    server.server_close()
    installer.open()
    installer.play(SAMPLE_WIN[:1])
    installer.press("More", "Show grade")
    expect(page.locator("#headline")).to_contain_text("Classic ·")


def test_a_new_version_is_taken_only_whole_and_never_from_under_another_tab(
    installer, server, next_site
):
    page = installer.page
    installer.open(SAMPLE)
    expect(page.get_by_text(READY)).to_be_visible()
    old, server.folder = version_of(page), next_site
    server.broken.add("solver.wasm.xz")
    assert page.evaluate(UPDATE) == "redundant"
    server.broken.clear()
    assert page.evaluate(UPDATE) == "installed"
    with page.context.new_page() as second:
        Player(second, server.url).open()
        assert version_of(second) == old

    # The browser may take a moment to learn that the second tab has gone.
    for draws in range(1, 6):
        page.goto(server.url, wait_until="commit")
        installer.wait_for_the_table()
        installer.press("Draw")
        assert installer.counts() == (24 - draws, draws, 0)
        if version_of(page) != old:
            break
    until(page, f"async () => !(await caches.keys()).join().includes('{old}')")


def test_only_the_players_language_is_kept_and_a_new_version_brings_it_for_offline_play(
    new_context, server, next_site
):
    context = new_context(service_workers="allow", locale="de-AT")
    seed_snapshot(context, server.url)
    player = Player(context.new_page(), server.url)
    page, player.say = player.page, Speaker("de")
    player.open(SAMPLE)
    expect(page.get_by_text(player.say(READY))).to_be_visible()
    player.press("Options")
    player.unfold("More options")
    page.locator("#language").select_option("ru")
    player.button("OK").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    player.wait_for_the_table()
    old, server.folder = version_of(page), next_site
    assert page.evaluate(UPDATE) == "installed"
    fetched = {Path(name).name for name, _ in server.sent}
    assert fetched & {f"{tag}.js" for tag in languages()} == {"de.js", "ru.js"}

    server.shutdown()
    server.server_close()
    player.say = Speaker("ru")
    for _ in range(5):
        if version_of(page) == old:
            page.goto(server.url, wait_until="commit")
            player.wait_for_the_table()
    assert version_of(page) != old
    player.press("Draw", "Options")
    page.locator("#language").select_option("ja")
    player.press("OK")
    refusal = player.say("That language could not be loaded. Check your connection.")
    expect(page.get_by_role("dialog")).to_contain_text(refusal)


def test_a_page_whose_script_is_gone_from_cache_and_host_gives_way_to_the_new_version(
    installer, server, next_site
):
    page = installer.page
    installer.open(SAMPLE)
    installer.press("Draw")
    expect(page.get_by_text(READY)).to_be_visible()
    old, server.folder = version_of(page), next_site
    damage = "(await caches.open((await caches.keys())[0])).put(script, new Response('cut'))"
    page.evaluate(f"async (script) => {damage}", f"{old}/page.js")
    page.goto(server.url, wait_until="commit")
    expect(installer.slot("waste")).to_have_attribute("data-count", "1")
    expect(page.locator("script[type=module]")).not_to_have_attribute("src", f"{old}/page.js")


@pytest.mark.thorough
def test_the_last_release_updates_to_this_one(new_context, built_site, tmp_path):
    """`python -m benchmarks.site_updates` does it 50 times."""
    build_last_release(tmp_path / "release")
    with serving(built_site, lazy_coach=True) as server:
        versions = [tmp_path / "release", built_site]
        assert update_by_reloading(new_context(service_workers="allow"), server, versions)


def test_an_install_brings_the_browsers_language_before_any_page_asks(new_context, server):
    page = new_context(service_workers="allow", locale="pt-BR").new_page()
    page.goto(f"{server.url}manifest.webmanifest")
    page.evaluate("navigator.serviceWorker.register('service-worker.js')")
    until(page, IS_INSTALLED)
    assert [Path(url).name for url in page.evaluate(CACHED) if "/locale/" in url] == ["pt.js"]


def test_an_iphone_is_offered_the_app_once_and_the_app_tells_how_to_bring_games(
    new_context, server
):
    context = new_context(service_workers="allow", has_touch=True)
    seed_snapshot(context, server.url)
    context.add_init_script("navigator.standalone = sessionStorage.isApp === 'yes'")
    player = Player(context.new_page(), server.url)
    with server.holding_python():
        player.page.goto(server.url)
        player.page.locator("[data-made]").wait_for()
        player.press("Draw")
    expect(player.page.locator("#aside")).to_have_text(READY)
    player.press("New Game")
    expect(player.page.locator("#aside")).to_contain_text("Add to Home Screen")
    player.press("Draw")
    expect(player.page.locator("#aside")).to_be_hidden()
    player.page.evaluate("() => { localStorage.clear(); sessionStorage.isApp = 'yes'; }")
    player.open(SAMPLE)
    expect(player.page.locator("#aside")).to_contain_text("Export there and Import here")


def test_refused_an_install_it_plays_on_and_asks_to_keep_the_games_once_after_a_win(
    new_context, server, tmp_path
):
    context, faults = new_context(service_workers="allow"), []
    seed_snapshot(context, server.url)
    # As in Firefox, which asks the player.
    context.add_init_script("""
      ServiceWorkerContainer.prototype.register = async () => {
        throw new DOMException("", "SecurityError");
      };
      window.asked = [];
      navigator.storage.persist = () => new Promise((answer) => asked.push(answer));""")
    with SiteSeat(tmp_path) as seat:
        seat.open(SAMPLE, moves=SAMPLE_WIN[:-2])
        seat.share_with(context, server.url)
    player = Player(context.new_page(), server.url)
    page = player.page
    page.on("pageerror", faults.append)
    player.open()
    player.play(SAMPLE_WIN[-2:-1])
    assert page.evaluate("asked.length") == 0
    player.play(SAMPLE_WIN[-1:])
    expect(page.locator("#aside")).to_contain_text("will not clear your games")
    page.evaluate("asked[0](false)")
    player.press("Undo")
    player.play(SAMPLE_WIN[-1:])
    assert (page.evaluate("asked.length"), faults) == (1, [])
