"""Every failure to start is healed, or is explained with a step that keeps the games."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.chromium import launch
from harness.player import Player
from harness.site import until
from pyramid_solitaire import Deal
from tests.support import SAMPLE

IPAD = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
KEPT = """async (name) => {
  const cache = await caches.open((await caches.keys())[0]);
  const [request] = (await cache.keys()).filter(({ url }) => url.endsWith(name));
  return [cache, request, request && (await cache.match(request))];
}"""
DAMAGE = f"""async ([name, share]) => {{
  const [cache, request, kept] = await ({KEPT})(name);
  const bytes = await kept.bytes(), start = Math.floor(bytes.length * share);
  await cache.put(request, new Response(bytes.fill(0, start, start + 65536), kept));
}}"""


def cut_once(server, *names):
    """Each is sent cut short, as if whole, and the browser may keep it so."""
    server.cache_seconds = 600
    for name in names:

        def cut(content, name=name):
            del server.edits[name]
            return content[: len(content) // 8]

        server.edits[name] = cut


def noting_exports(route):
    noting = """self.exported = [];
      const { instantiate, Instance } = WebAssembly;
      const note = (made) => (exported.push(...Object.keys((made.instance ?? made).exports)), made);
      WebAssembly.instantiate = (...given) => instantiate(...given).then(note);
      const construct = (_, given) => note(new Instance(...given));
      WebAssembly.Instance = new Proxy(Instance, { construct });"""
    route.fulfill(body=f"{{{noting}}}{route.fetch().text()}", content_type="text/javascript")


def test_files_that_came_cut_short_and_were_cached_so_heal_on_an_ipad_by_its_safe_path(
    new_context, server
):
    """One visit has both, since each takes a whole start."""
    player = Player(new_context(user_agent=IPAD).new_page(), server.url)
    cut_once(server, "index.html", "page.js", "table-worker.js", "python.zip.xz")
    page = player.page
    page.goto(f"{server.url}?deal=7", wait_until="commit")
    player.wait_for_the_table()
    assert (server.edits, player.pile("pyramid")) == ({}, list(Deal.numbered(7).cards[:28]))
    expect(page.locator("#notice")).to_be_hidden()

    until(page, f"async () => Boolean((await ({KEPT})('safe-path.snapshot'))[1])")
    page.context.route("**/table-worker.js", noting_exports)
    player.open()
    player.press("Hint")
    exported = page.workers[0].evaluate("exported")
    assert "PyDict_New" in exported
    assert {"trampoline_call", "JsvError_Check"}.isdisjoint(exported)


def test_a_script_that_stays_away_is_explained_and_the_link_is_kept(player, server):
    server.broken.add("page.js")
    player.page.goto(f"{server.url}?deal=7", wait_until="commit")
    expect(player.page.get_by_role("alert")).to_contain_text("could not be loaded")
    server.broken.clear()
    with server.holding_python():
        player.button("Try again").click()
        expect(player.page.locator("#deal-name")).to_have_text("Deal 7")


def test_a_lost_connection_is_told_only_to_one_who_waits_and_heals_by_itself(player, server):
    page, notice = player.page, player.page.locator("#notice")
    server.broken.add("pyodide.asm.js")
    with page.expect_request_finished(lambda sent: sent.url.endswith("pyodide.asm.js")):
        page.goto(server.url)
    player.press("Draw")
    expect(notice).to_be_hidden()
    player.press("Hint")
    expect(notice).to_contain_text("Check your connection. Your games are safe.")
    page.evaluate("window.isSamePage = true")
    player.press("Try again")
    expect(notice).to_contain_text("Check your connection")
    assert page.evaluate("window.isSamePage")
    server.broken.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    player.wait_for_the_table()
    expect(notice).to_be_hidden()
    assert player.counts() == (23, 1, 0)


def test_a_stalled_download_is_begun_again(player, server):
    player.page.clock.install()
    with server.holding_python():
        player.page.goto(server.url)
        player.press("Draw")
        with player.page.expect_request("**/pyodide.js"):
            player.page.clock.fast_forward(31_000)
    player.wait_for_the_table()
    assert player.counts() == (23, 1, 0)


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("--wasm-max-mem-pages=256", "too little memory"), ("--jitless", "needs WebAssembly")],
)
def test_a_browser_that_cannot_run_python_is_told_why(browser, server, flag, cause):
    with closing(launch(browser.browser_type, f"--js-flags={flag}")) as limited:
        player = Player(limited.new_page(), server.url)
        player.page.goto(server.url)
        expect(player.page.locator("#notice")).to_contain_text(cause)
        player.press("Close", "Draw")
        assert player.counts() == (23, 1, 0)


def test_a_damaged_snapshot_and_a_python_that_dies_cost_no_move(player):
    page = player.page
    player.open(SAMPLE)
    player.press("Draw")
    page.workers[0].evaluate("""() => {
      TextEncoder.prototype.encode = () => { throw new WebAssembly.RuntimeError("unreachable"); };
    }""")
    player.press("Draw")
    player.wait_for_the_table()
    assert player.counts() == (22, 2, 0)

    is_kept = f"async () => Boolean((await ({KEPT})('python.snapshot'))[1])"
    until(page, is_kept)
    page.evaluate(DAMAGE, ["python.snapshot", 0.65])
    page.evaluate(DAMAGE, ["pyodide.wasm", 0])
    errors = []
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))
    player.open()
    player.press("Draw", "More", "Statistics")
    expect(page.locator("#totals dd").first).to_have_text("1")
    assert (player.counts(), errors) == ((21, 3, 0), [])


def test_a_request_that_always_fails_is_refused_and_play_goes_on(player, server):
    fault = """{ const { encode } = TextEncoder.prototype;
      TextEncoder.prototype.encode = function (text) {
        if (text.includes("skip")) throw new DOMException("Allocation failed");
        return encode.call(this, text);
      }; }"""
    server.edits["table-worker.js"] = lambda script: fault.encode() + script
    player.open(SAMPLE)
    player.press("More", "Statistics")
    expect(player.page.locator("#notice")).to_contain_text("Your games are safe")
    player.press("Close", "Draw", "Hint")
    player.wait_for_the_table()
    assert player.counts() == (23, 1, 0)


def coach_of(page):
    return page.workers[1] if page.workers[1:] else page.wait_for_event("worker")


def test_no_worker_is_started_by_another(built_site):
    """Firefox can deadlock over that, too seldom for a test to meet it."""
    scripts = built_site.glob("v-*/*-worker.js")
    assert ["new Worker(" in script.read_text("utf-8") for script in scripts] == [False, False]


def test_a_worker_that_freezes_is_replaced_and_asked_again(player):
    page = player.page
    page.clock.install()
    player.open(SAMPLE)
    frozen, coach = page.workers[0], coach_of(page)
    page.evaluate("""() => {
      window.asked = new BroadcastChannel("asked");
      asked.onmessage = () => (window.isAsked = true);
    }""")
    frozen.evaluate("() => { onmessage = () => new BroadcastChannel('asked').postMessage(1); }")
    until(page, "() => window.isAsked")
    player.button("Draw").click()
    with frozen.expect_event("close"), coach.expect_event("close"):
        page.clock.fast_forward(13_000)
    player.wait_for_the_table()
    assert player.counts() == (23, 1, 0)


def test_a_coach_that_cannot_start_is_said_and_can_be_asked_again(player, server):
    server.broken.add("coach-worker.js")
    player.open(Deal.numbered(7))
    player.press("Show grade")
    expect(player.message).to_contain_text("The coach could not answer that")
    server.broken.clear()
    player.press("More", "Show grade")
    expect(player.page.locator("#headline")).to_have_text("Classic · Unwinnable")
