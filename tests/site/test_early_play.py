"""Play before Python has loaded."""

from playwright.sync_api import expect

from harness.player import Player
from harness.site import SiteSeat
from pyramid_solitaire import Deal, Position, Rules
from pyramid_solitaire._coach.grading import grade_of
from pyramid_solitaire._reader.links import write_link
from tests.support import SAMPLE, SAMPLE_WIN


def arrive(player, query=""):
    player.page.goto(f"{player.url}/?{query}".rstrip("?"))
    player.page.locator("body[data-loading] [data-made]").wait_for()


def test_a_first_visit_is_played_through_a_reload_and_a_second_tab(
    player, context, server, searcher
):
    page, other = player.page, Player(context.new_page(), server.url)
    with server.holding_python():
        arrive(player, "fbclid=from-a-chat")
        number = int(page.locator("#deal-name").inner_text().removeprefix("Deal "))
        player.press("Draw", "Draw", "Undo", "Draw", "Draw")
        arrive(player)
        arrive(other)
        assert player.counts() == other.counts() == (21, 3, 0)
        other.press("Draw")
        expect(player.slot("waste")).to_have_attribute("data-count", "4")
        expect(page.get_by_role("progressbar")).to_be_hidden()

        player.button("New Game").click()
        expect(page.get_by_role("dialog").get_by_role("progressbar")).to_be_visible()
        player.button("Cancel").click()
        player.settle()
        player.press("Undo", "Hint")
        expect(player.message).to_contain_text("waits for the coach")
        expect(page.get_by_role("progressbar")).to_be_visible()
    for each in (player, other):
        each.wait_for_the_table()
        expect(each.slot("waste")).to_have_attribute("data-count", "3")
    expect(player.message).not_to_contain_text("waits")
    expect(player.message).not_to_be_empty()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    assert player.pile("pyramid") == list(Deal.numbered(number).cards[:28])
    assert grade_of(searcher, Deal.numbered(number), Rules.CLASSIC) == "easy"

    # Each tab hears of the other's moves, though only one of them has Python.
    with server.holding_python():
        arrive(other)
        other.press("Draw")
        expect(player.slot("waste")).to_have_attribute("data-count", "4")
        player.press("Draw")
        expect(other.slot("waste")).to_have_attribute("data-count", "5")


def test_a_link_is_won_before_python_and_counts(player, server):
    page = player.page
    with server.holding_python():
        arrive(player, write_link(Position(SAMPLE)))
        player.play("+".join(move.split("+")[::-1]) for move in SAMPLE_WIN)
        expect(player.message).to_contain_text("You won")
    expect(page.locator("#result")).to_be_visible()
    player.press("More", "Statistics")
    expect(page.locator("#totals dd").nth(1)).to_have_text("1")


def test_a_chosen_card_outlasts_pythons_coming_and_a_link_that_waits_outlasts_a_reload(
    player, context, server, tmp_path
):
    page = player.page
    with SiteSeat(tmp_path) as seat:
        seat.open(SAMPLE, moves=["draw"])
        seat.open(Deal.numbered(7))
        seat.share_with(context, server.url)
    with server.holding_python():
        page.goto(f"{server.url}?{write_link(Position(SAMPLE))}")
        page.reload()
        expect(page.get_by_text("Loading the game")).to_be_visible()
        player.button("Draw").click()
    player.wait_for_the_table()
    assert (page.url, player.counts()) == (server.url, (23, 1, 0))

    with server.holding_python():
        arrive(player)
        player.press("Undo")
        player.click("5d")
    player.wait_for_the_table()
    expect(player.button("Show grade")).to_be_visible()
    expect(player.message).to_contain_text("needs an 8")
    assert player.selected() == ["5d"]
