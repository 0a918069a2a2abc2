"""Nothing is lost to a second tab, a crash, a full disk or damage."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from playwright.sync_api import expect

from harness.browser_crashes import survive_browser_kills
from harness.histories import export_of
from harness.player import Player
from harness.seat import Seat
from harness.site import Stored
from pyramid_solitaire import Rules
from tests.support import DATA, SAMPLE, SAMPLE_WIN, news, stored_by_release_1, stored_by_release_2

AFRESH = "Download them and start afresh"
# Enough for an import to be stored in several batches.
PAST_GAMES = 60


def move_at_once(player, other):
    moment = player.page.evaluate("Date.now() + 500")
    for each in (player, other):
        each.page.evaluate("(at) => setTimeout(() => draw.click(), at - Date.now())", moment)
    expect(player.slot("waste")).not_to_have_attribute("data-count", "0")
    player.play(["5d+8d"])
    expect(other.slot("discard")).to_have_attribute("data-count", "2")
    expect(other.message).to_contain_text("another window")
    other.play(["draw"])
    expect(player.slot("waste")).to_have_attribute("data-count", str(other.counts()[1]))


def test_two_tabs_play_one_game_even_while_games_come_from_the_command_and_go_back(
    player, context, server, seat, tmp_path_factory
):
    other = Player(context.new_page(), server.url)
    player.open(SAMPLE, Rules(redeals=None))
    other.open()
    move_at_once(player, other)

    seat.take_in(export_of(PAST_GAMES))
    file = {"name": "games.json", "mimeType": "application/json", "buffer": seat.export()}
    made = int(other.page.locator("#table").get_attribute("data-made"))
    player.press("More", "Statistics")
    player.page.locator("#import-file").set_input_files(file)
    outcome = player.page.locator("#import-result")
    while not outcome.text_content().endswith("."):
        other.play(["draw"])
        made += 1
    expect(outcome).to_have_text(f"Added {PAST_GAMES} games.")
    copy = tmp_path_factory.mktemp("stored")
    (copy / "pyramid.sqlite3").write_bytes(Stored(context, server.url).read())
    with Seat(copy) as stored:
        assert stored.read("view")["board"]["made"] == made
        assert sum(each["played"] for each in stored.read("statistics")) == PAST_GAMES + 1

    with player.page.expect_download() as download:
        player.press("Export")
    export = download.value.path().read_bytes()
    assert news(seat.take_in(export)) == {"added": 1, "known": PAST_GAMES}
    assert len(json.loads(export)["games"]) == PAST_GAMES + 1


def test_no_shown_move_is_lost_when_the_browser_is_killed(server, tmp_path):
    """`python -m benchmarks.site_durability` runs 50 rounds."""
    with ThreadPoolExecutor(1) as apart:  # This thread has a Playwright of its own already.
        shown = apart.submit(survive_browser_kills, server, tmp_path, 2, seeded=True)
    assert shown.result() >= 2


def test_play_goes_on_after_a_closed_connection_a_full_store_and_being_kept_for_back(player):
    player.open(SAMPLE)
    table = player.page.workers[0]
    table.evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...given);
      };
    }""")
    player.play(["draw"] * 2)
    assert player.counts() == (22, 2, 0)
    expect(player.page.locator("#notice")).to_be_hidden()

    table.evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    player.play(["draw"])
    expect(player.page.locator("#notice")).to_contain_text("no room")
    assert player.counts() == (22, 2, 0)
    table.evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    player.play(["draw"])
    expect(player.page.locator("#notice")).to_be_hidden()

    # Playwright turns off the cache that would send these.
    keep = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    with table.expect_event("close"):
        player.page.evaluate(keep, "pagehide")
    with player.page.expect_event("load"):
        player.page.evaluate(f"() => void setTimeout({keep}, 0, 'pageshow')")
    player.wait_for_the_table()
    assert player.counts() == (21, 3, 0)


def test_a_connection_that_only_a_reload_brings_back_gets_one_and_is_then_explained(player):
    lose = """() => {
      IDBDatabase.prototype.transaction = indexedDB.open = () => {
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      };
    }"""
    player.open(SAMPLE)
    player.play(["draw"])
    with player.page.expect_event("load"):
        player.page.workers[0].evaluate(lose)
    player.wait_for_the_table()
    player.page.workers[0].evaluate(lose)
    expect(player.page.locator("#notice")).to_contain_text("could not save")
    player.page.evaluate("() => { localStorage.clear(); window.isSamePage = true; }")
    player.play(["draw"])
    expect(player.message).to_contain_text("could not be saved")
    assert player.page.evaluate("window.isSamePage")
    with player.page.expect_event("load"):
        player.button("Try again").click()
    player.page.locator("[data-made]").wait_for()
    player.play(["draw"])
    assert player.counts() == (22, 2, 0)


def test_early_moves_that_find_no_room_are_shown_and_can_be_exported(player, server):
    full = """IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };"""
    server.edits["table-worker.js"] = lambda script: full.encode() + script
    with server.holding_python():
        player.page.goto(f"{server.url}?deal=7")
        player.page.locator("[data-made]").wait_for()
        player.press("Draw")
    player.wait_for_the_table()
    expect(player.page.locator("#notice")).to_contain_text("no room")
    player.press("More", "Statistics")
    with player.page.expect_download() as download:
        player.press("Export")
    (game,) = json.loads(download.value.path().read_bytes())["games"]
    assert (game["number"], game["bookmark"]["line"]) == (7, "draw")


def test_where_storage_is_refused_the_player_is_told_and_plays_on(player, server):
    refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    player.page.add_init_script(refusal)
    server.edits["table-worker.js"] = lambda script: refusal.encode() + script
    player.open(SAMPLE)
    expect(player.page.locator("#notice")).to_contain_text("does not let Pyramid save")
    player.press("Play without saving")
    player.play(SAMPLE_WIN[:3])
    player.press("Options")
    player.unfold("More options")
    player.page.get_by_label("Language").select_option("de")
    player.press("OK")
    expect(player.page.get_by_role("dialog")).to_contain_text("would end this tab’s games")
    player.press("Cancel")
    assert player.counts() == (22, 1, 4)

    # The worker has the only copy of the game, so it is kept even after a fault.
    player.page.workers[0].evaluate("""() => {
      const { encode } = TextEncoder.prototype;
      TextEncoder.prototype.encode = function (text) {
        if (text.includes("draw")) throw new Error("A fault.");
        return encode.call(this, text);
      };
    }""")
    player.press("Draw")
    expect(player.message).to_contain_text("Something went wrong")
    player.press("Undo")
    assert player.page.locator("#table").get_attribute("data-made") == "2"


def play_beside_the_unreadable(player, stored, content, trouble):
    """It is told of, can be downloaded, and is as it was after play without saving."""
    stored.write(content)
    player.page.goto(player.url + "/")
    expect(player.page.locator("#notice")).to_contain_text(trouble)
    expect(player.button(AFRESH)).to_be_visible(visible=trouble == "damaged")
    with player.page.expect_download() as download:
        player.button("Download them").click()
    player.press("Play without saving", "Draw")
    assert player.counts() == (23, 1, 0)
    assert download.value.path().read_bytes() == stored.read() == content


def test_games_from_a_newer_version_are_never_overwritten(player, context, server, tmp_path):
    path = stored_by_release_1(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = DELETE; PRAGMA user_version = 99")
    stored = Stored(context, server.url)
    play_beside_the_unreadable(player, stored, path.read_bytes(), "newer version")


def test_damaged_games_are_kept_until_set_aside_and_a_second_fresh_start_spares_new_ones(
    player, context, server
):
    play_beside_the_unreadable(player, Stored(context, server.url), b"scribbles" * 999, "damaged")
    late = Player(context.new_page(), server.url)
    for each in (late, player):
        each.page.goto(player.url + "/")
        expect(each.button(AFRESH)).to_be_visible()
    for each in (player, late):
        each.page.keyboard.press("?")
        each.page.keyboard.press("Escape")
        each.button(AFRESH).click()
        each.wait_for_the_table()
        each.press("Draw")
    assert late.counts() == (22, 2, 0)


def test_storage_2_opens_with_the_moves_that_were_made_before_python(player, context, server):
    Stored(context, server.url).write_sample(DATA / "storage-2.json")
    player.open()
    assert player.counts() == (21, 2, 2)
    expect(player.page.locator("html")).to_have_class(re.compile("large-print"))
    player.press("More", "Statistics")
    player.page.locator("#import-file").set_input_files(DATA / "format-3.export")
    expect(player.page.locator("#import-result")).to_contain_text("14 games already here")


def test_what_release_2_kept_in_the_browser_opens(player, context, server, tmp_path):
    stored = Stored(context, server.url)
    stored.write_as_release_2(stored_by_release_2(tmp_path).read_bytes())
    player.open()
    expect(player.page.locator("html")).to_have_attribute("data-cloth", "dusk")
    player.press("Return to move 24")
    player.open()
    player.press("More", "Statistics")
    expect(player.page.locator("#totals dd")).to_have_text(["5", "1", "20%", "0", "1", "1,290"])
    expect(player.page.locator("#challenge-figures dd")).to_have_text(["1", "1", "1"])
