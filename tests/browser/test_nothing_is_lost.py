import pytest
from playwright.sync_api import expect

from harness.program import Program
from tests.support import SAMPLE, SAMPLE_WIN


def test_a_linked_game_outlasts_a_reload_and_a_bad_link_which_is_shown_as_text(player):
    player.play(SAMPLE_WIN[:3])
    assert player.page.url == player.url + "/"
    player.open()
    assert player.counts() == (22, 1, 4)
    player.page.goto(player.url + "/?deal=<img src=x>7")
    expect(player.slot("discard")).to_have_attribute("data-count", "4")
    expect(player.message).to_contain_text("not '<img src=x>7'")


@pytest.mark.server
def test_a_stale_tab_is_brought_up_to_date_and_its_move_is_dropped(player, join):
    stale = join()
    stale.page.route("**/pulse", lambda route: None)
    stale.open()
    player.play(["5d+8d"])
    stale.play(["draw"])
    assert stale.counts() == (24, 0, 2)
    expect(stale.message).to_contain_text("another window")
    stale.play(["draw"])
    expect(player.slot("waste")).to_have_attribute("data-count", "1")


@pytest.mark.server
def test_the_page_outlives_a_killed_server(join, tmp_path):
    with Program(tmp_path / "own", "--port", "0") as first:
        player = join(first.url)
        player.open(SAMPLE)
        player.play(SAMPLE_WIN[:3])
    expect(player.message).to_contain_text("not answering")
    player.play(["draw"])
    with Program(tmp_path / "own", "--port", first.port):
        expect(player.message).not_to_contain_text("not answering")
        player.press("Undo")
        assert player.counts() == (23, 1, 2)


def set_hidden(page, hidden):
    page.evaluate(
        """(value) => { Object.defineProperty(document, 'hidden', { value, configurable: true });
          document.dispatchEvent(new Event('visibilitychange')); }""",
        hidden,
    )


def test_the_timer_runs_only_in_a_visible_game_under_way(join, client):
    player = join()
    page, time = player.page, player.page.locator("#time")
    client.open(SAMPLE, moves=SAMPLE_WIN[:-1])
    page.clock.install(time=0)
    page.clock.pause_at(600)
    player.open()
    expect(time).to_have_text("0:00")
    page.clock.fast_forward(5_100)
    expect(time).to_have_text("0:05")
    set_hidden(page, True)
    page.clock.fast_forward(60_000)
    set_hidden(page, False)
    player.play(SAMPLE_WIN[-1:])
    page.clock.fast_forward(60_000)
    expect(time).to_have_text("0:05")
    player.press("Undo")
    page.clock.fast_forward(9_000)
    player.press("Redo")
    page.clock.run_for(3_000)
    expect(page.locator("#result")).to_contain_text("0:05")
    player.press("Show the table")
    expect(time).to_have_text("0:05")


@pytest.mark.server
def test_the_clock_counts_the_time_that_a_move_is_on_its_way(join):
    player, held = join(), []
    page = player.page
    page.clock.install(time=0)
    player.open(SAMPLE)
    page.clock.pause_at(600)
    player.play(["draw"])
    player.intercept("**/move", lambda route: held.append(route))
    with page.expect_request("**/move"):
        player.button("Draw").click()
    page.clock.fast_forward(3_100)
    held[0].continue_()
    assert player.counts() == (22, 2, 0)
    expect(page.locator("#time")).to_have_text("0:03")
