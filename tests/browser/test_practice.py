"""Watching a win, the fanned waste, puzzles and progress."""

import pytest
from playwright.sync_api import expect

from tests.support import BLUNDER, SAMPLE_LOSS, blunder_then_leave


def test_a_win_is_watched_from_the_losing_move(sit_at):
    player = sit_at(moves=SAMPLE_LOSS)
    review = player.page.locator("#review")
    player.press("More", "Review")
    expect(review).to_contain_text("Accuracy")
    assert player.cards(".blocking") == ["Jh", "2d"]
    player.press("Previous move", "Previous move", "Previous move", "Previous move")
    expect(player.page.locator("#review-verdict")).to_contain_text("Move 1: ")
    player.press("Watch a win")
    expect(review).to_contain_text("Next, move 5: pairing 2♦ with J♥")
    player.page.locator("#timeline").press("End")
    expect(player.slot("discard")).to_have_attribute("data-count", "52")
    player.press("My moves")
    expect(review).to_contain_text("Next, move 5: drawing J♥")
    player.press("Close")
    assert (player.counts(), player.cards("[data-hint]")) == ((18, 6, 2), [])


@pytest.mark.server
def test_weighing_stops_when_the_review_is_closed(sit_at):
    player, held, dropped = sit_at(moves=SAMPLE_LOSS), [], []
    player.intercept("**/review/comment", lambda route: held.append(route))
    player.page.on("requestfailed", lambda sent: dropped.append(sent.url.rpartition("/")[2]))
    with player.page.expect_request("**/review/comment"):
        player.press("More", "Review")
    with player.page.expect_event("requestfailed"):
        player.press("Close")
    player.play(["draw"])
    assert (len(held) <= 1, dropped) == (True, ["comment"])


def test_the_waste_fans_out_in_play_and_in_a_review(player):
    fanned = player.page.locator("#fanned li")
    player.play(["draw"] * 3)
    player.press("Waste 3")
    expect(fanned).to_have_text(["2 of diamonds", "8 of clubs", "3 of spades"])
    player.click("5d")
    assert (fanned.first.is_visible(), player.selected()) == (False, [])
    player.page.keyboard.press("r")
    player.page.locator("#review").wait_for()
    player.page.keyboard.press("w")
    expect(fanned.first).to_be_visible()


def test_a_blunder_shows_in_progress_and_comes_back_as_a_puzzle(join, client):
    player = join()
    blunder_then_leave(client)
    player.open()
    player.press("More", "Statistics")
    player.unfold("Progress")
    expect(player.page.get_by_role("dialog")).to_contain_text("Your commonest slip")
    player.press("Solve a puzzle")
    expect(player.page.locator("#headline")).to_have_text("Classic · Puzzle")
    expect(player.button("Undo")).to_be_disabled()
    player.play([str(BLUNDER.moves[-1])])
    player.press("Try again")
    player.open()
    expect(player.message).to_contain_text("You once missed it")
    player.press("Show the answer")
    expect(player.page.locator("[data-hint]").first).to_be_attached()
    player.play(["+".join(player.cards(".card[data-hint]")) or "draw"])
    expect(player.message).to_contain_text("Right!")
    player.press("Next puzzle")
    expect(player.message).to_contain_text("Find the best move")
