"""Nothing is lost to a second tab, a crash, a full disk or damage."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from playwright.sync_api import expect

from harness.browser_crashes import survive_browser_kills
from harness.histories import export_of
from harness.player import Player
from harness.seat import Seat
from harness.site import Stored
from pyramid_solitaire import Rules
from tests.support import DATA, SAMPLE, SAMPLE_WIN, news, stored_by_release_1, stored_by_release_2

AFRESH = "Download them and start afresh"


def test_two_tabs_that_move_at_once_play_one_game(player, context, server):
    other = Player(context.new_page(), server.url)
    player.open(SAMPLE)
    other.open()
    moment = player.page.evaluate("Date.now() + 500")
    for each in (player, other):
        each.page.evaluate("(at) => setTimeout(() => draw.click(), at - Date.now())", moment)
    expect(player.slot("waste")).not_to_have_attribute("data-count", "0")
    player.play(["5d+8d"])
    expect(other.slot("discard")).to_have_attribute("data-count", "2")
    expect(other.message).to_contain_text("another window")
    other.play(["draw"])
    expect(player.slot("waste")).to_have_attribute("data-count", str(other.counts()[1]))


def test_no_shown_move_is_lost_when_the_browser_is_killed(server, tmp_path):
    """`python -m benchmarks.site_durability` runs 50 rounds."""
    with ThreadPoolExecutor(1) as apart:  # This thread has a Playwright of its own already.
        assert apart.submit(survive_browser_kills, server.url, tmp_path, 2).result() >= 2


def test_a_full_store_refuses_the_move_and_play_goes_on_once_there_is_room(player):
    player.open(SAMPLE)
    player.play(["draw"])
    player.page.workers[0].evaluate("""() => {
      self.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function () { this.transaction.abort(); };
    }""")
    player.play(["draw"])
    expect(player.page.locator("#notice")).to_contain_text("could not save")
    assert player.counts() == (23, 1, 0)
    player.page.workers[0].evaluate("() => { IDBObjectStore.prototype.put = self.put; }")
    player.press("Try again", "Draw")
    player.open()
    assert player.counts() == (22, 2, 0)


def test_where_storage_is_refused_the_player_is_told_and_plays_on(player, context):
    def without_storage(route):
        route.fulfill(
            body="indexedDB.open = () => { throw new Error(); };" + route.fetch().text(),
            content_type="text/javascript",
        )

    context.route("**/table-worker.js", without_storage)
    player.open(SAMPLE)
    expect(player.page.locator("#notice")).to_contain_text("does not let Pyramid save")
    player.press("Play without saving")
    player.play(SAMPLE_WIN[:3])
    assert player.counts() == (22, 1, 4)


@pytest.mark.parametrize("trouble", ["damaged", "newer version"])
def test_what_cannot_be_read_is_never_overwritten_and_can_be_downloaded(
    player, context, server, tmp_path, trouble
):
    path = stored_by_release_1(tmp_path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("PRAGMA journal_mode = DELETE; PRAGMA user_version = 99")
    content = b"scribbles" * 999 if trouble == "damaged" else path.read_bytes()
    stored = Stored(context, server.url)
    stored.write(content)
    player.page.goto(player.url + "/")
    expect(player.page.locator("#notice")).to_contain_text(trouble)
    with player.page.expect_download() as download:
        player.button("Download them").click()
    player.press("Play without saving", "Draw")
    assert player.counts() == (23, 1, 0)
    assert download.value.path().read_bytes() == stored.read() == content

    player.page.reload()
    expect(player.button("Download them")).to_be_visible()
    expect(player.button(AFRESH)).to_be_visible(visible=trouble == "damaged")


def test_starting_afresh_a_second_time_spares_the_games_begun_since(player, context, server):
    Stored(context, server.url).write(b"scribbles" * 999)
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


def test_a_connection_that_the_browser_has_closed_is_opened_again(player):
    player.open(SAMPLE)
    player.page.workers[0].evaluate("""() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...given) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...given);
      };
    }""")
    player.play(["draw"] * 2)
    player.open()
    assert player.counts() == (22, 2, 0)


def test_an_export_moves_between_the_site_and_the_command(player, seat):
    seat.take_in((DATA / "format-2.export").read_bytes())
    player.open(SAMPLE)
    player.play(["draw"])
    player.press("More", "Statistics")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": seat.export()}
    player.page.locator("#import-file").set_input_files(file)
    expect(player.page.get_by_role("dialog")).to_contain_text("Added 6 games")
    with player.page.expect_download() as download:
        player.press("Export")
    export = download.value.path().read_bytes()
    assert news(seat.take_in(export)) == {"added": 1, "known": 6}
    assert len(json.loads(export)["games"]) == 7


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


def test_an_import_comes_in_whole_while_another_tab_plays(player, context, server, tmp_path):
    other = Player(context.new_page(), server.url)
    player.open(SAMPLE, Rules(redeals=None))
    other.open()
    other.play(["draw"])
    file = {"name": "games.json", "mimeType": "application/json", "buffer": export_of(300)}
    player.page.locator("#import-file").set_input_files(file)
    outcome, made = player.page.locator("#import-result"), 1
    while not outcome.text_content().endswith("."):
        other.play(["draw"])
        made += 1
    expect(outcome).to_have_text("Added 300 games.")
    (tmp_path / "pyramid.sqlite3").write_bytes(Stored(context, server.url).read())
    with Seat(tmp_path) as seat:
        assert seat.read("view")["board"]["made"] == made
        assert sum(each["played"] for each in seat.read("statistics")) == 301
