"""The keyboard, screen readers, forced colours and touch."""

import re

import pytest
from playwright.sync_api import expect

from harness.finger import Finger
from tests.support import (
    BLUNDER,
    ROOT,
    SAMPLE,
    SAMPLE_LOSS,
    SAMPLE_WIN,
    arranged,
    blunder_then_leave,
)

FOCUSED_CARD = "document.activeElement.querySelector('[data-card]')?.dataset.card"


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)
        player.settle()


def pick_by_keyboard(player, card):
    for _ in range(10):
        if player.page.evaluate(FOCUSED_CARD) == card:
            return keys(player, "Enter")
        player.page.keyboard.press("ArrowRight")
    raise AssertionError(f"The arrow keys never reached {card}")


def tab_to(player, *names):
    """And press each."""
    for name in names:
        for _ in range(60):
            if player.button(name).and_(player.page.locator(":focus")).count():
                break
            player.page.keyboard.press("Tab")
        expect(player.button(name)).to_be_focused()
        keys(player, "Enter")


def test_a_game_is_won_and_reviewed_by_keyboard_with_the_focus_always_on_show(player):
    focused = player.page.locator(":focus-visible")
    for move in SAMPLE_WIN:
        if move == "draw":
            keys(player, "d")
        else:
            for card in move.split("+"):
                pick_by_keyboard(player, card)
        expect(focused).to_be_visible()
    expect(player.message).to_contain_text("You won")
    expect(focused).to_have_text("Review")
    player.page.wait_for_timeout(400)  # Any sooner, and it is the second half of the last press.
    keys(player, "Enter")
    expect(focused).to_have_id("timeline")
    keys(player, "End", "ArrowLeft")
    expect(player.page.locator("#review-step")).to_contain_text("move 37: pairing 3♠ with 10♣")
    keys(player, "Escape")
    expect(player.page.locator("#review")).to_be_hidden()
    expect(focused).to_be_visible()


def test_menus_and_dialogs_work_by_keyboard_and_give_the_focus_back(player):
    focused = player.page.locator(":focus")
    player.button("More").focus()
    keys(player, "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter")
    expect(player.page.get_by_role("dialog", name="Statistics")).to_be_visible()
    keys(player, "Escape")
    expect(focused).to_have_text("More")


def test_progress_a_puzzle_and_a_win_to_watch_are_reached_by_keyboard(join, client):
    player = join()
    blunder_then_leave(client)
    player.open()
    tab_to(player, "More", "Statistics")
    expect(player.page.get_by_role("dialog")).to_contain_text("Your commonest slip")
    tab_to(player, "Solve a puzzle")
    expect(player.message).to_contain_text("Find the best move")
    tab_to(player, "Show the answer")
    expect(player.page.locator("[data-hint]").first).to_be_attached()
    answer = player.cards(".card[data-hint]")
    for card in answer:
        pick_by_keyboard(player, card)
    keys(player, *([] if answer else ["d"]))
    expect(player.message).to_contain_text("Right!")
    tab_to(player, "Back to previous game")
    expect(player.button("Next puzzle")).to_be_hidden()
    player.open(BLUNDER.deal)
    keys(player, "r")
    expect(player.page.locator(":focus")).to_have_id("timeline")
    tab_to(player, "Watch a win")
    expect(player.button("My moves")).to_be_focused()
    keys(player, "ArrowRight")
    expect(player.page.locator("#review-step")).to_contain_text("move 4")


def test_a_screen_reader_hears_cards_moves_and_hints(player):
    focused, narration = player.page.locator(":focus"), player.page.locator("#narration")
    pick_by_keyboard(player, "5d")
    expect(focused).to_have_accessible_name("5 of diamonds, available, row 7, card 1")
    keys(player, "ArrowUp", "Shift+ArrowRight")
    expect(focused).to_have_accessible_name(
        re.compile("9 of hearts, covered by 5 of spades and Ace")
    )
    keys(player, "Escape")
    player.play(SAMPLE_WIN[:2])
    expect(narration).to_have_text(
        "Drew. On the stock: 8 of clubs, 23 cards. On the waste: 3 of spades."
    )
    player.play(SAMPLE_WIN[2:3])
    expect(narration).to_contain_text(
        "Removed 5 of spades and 8 of clubs. Now available: 2 of spades"
    )
    keys(player, "d", "h", "h")
    expect(player.message.get_by_role("img", name="Jack of hearts").first).to_be_visible()


@pytest.mark.parametrize(
    ("size", "cloth"),
    [({}, "nile"), ({"width": 360, "height": 640}, "sand")],
    ids=["desk", "phone"],
)
def test_axe_reports_nothing_on_any_screen(join, client, size, cloth):
    client.open(SAMPLE, moves=SAMPLE_WIN)
    client.set_options(cloth=cloth, show_ranks=True)
    player = join(**size)
    player.open()
    player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))

    def check():
        found = player.page.evaluate("axe.run()")["violations"]
        assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []

    player.page.locator("#result").wait_for()
    check()
    player.reach("Restart")
    player.play(SAMPLE_LOSS)
    player.click("2h")
    for path in (
        ["More", "Help"],
        ["Options"],
        ["Play"],
        ["Play", "Challenges"],
        ["Play", "Solve or enter a deal"],
        ["More"],
        ["Waste 6"],
        ["Play", "Daily deal"],
        ["More", "Statistics"],
    ):
        player.reach(*path)
        check()
        keys(player, "Escape")
    player.press("More", "Review")
    expect(player.page.locator("#review")).to_contain_text("Accuracy")
    check()
    player.press("Watch a win")
    expect(player.button("My moves")).to_be_visible()
    check()
    player.press("Close", "Play", "Puzzles")
    expect(player.message).to_contain_text("Find the best move")
    check()


def test_card_states_still_differ_in_forced_colours(join):
    player = join(forced_colors="active")
    player.open(SAMPLE)
    player.click("5d")
    look = "(face) => getComputedStyle(face).background + getComputedStyle(face).boxShadow"
    looks = {player.card(card).locator(".face").evaluate(look) for card in ("5d", "5s", "2s")}
    assert len(looks) == 3
    expect(player.slot("waste")).to_have_css("outline-style", "solid")


def test_the_strip_counts_the_cards_left_of_each_rank(player):
    player.press("Options")
    player.page.get_by_text("More options").click()
    player.page.get_by_label("Show cards left of each rank").check()
    player.press("OK")
    player.play(["5d+8d"])
    for name in ("5: 3 left", "8: 3 left", "King: 4 left"):
        expect(player.page.get_by_role("img", name=name)).to_be_visible()


@pytest.fixture(params=[(360, 640), (640, 360)], ids=["upright", "sideways"])
def phone(join, request):
    width, height = request.param
    player = join(width=width, height=height, has_touch=True, is_mobile=True)
    player.open(SAMPLE)
    return player


def test_a_game_is_won_by_touch(phone):
    last_tap = None
    for move in SAMPLE_WIN:
        targets = [phone.button("Draw")] if move == "draw" else map(phone.card, move.split("+"))
        for point in map(phone.centre, targets):
            if point == last_tap and move != "draw":
                # Any sooner, and a tap on the card just turned up is a double tap's second half.
                phone.page.wait_for_timeout(600)
            phone.page.touchscreen.tap(*point)
            last_tap = point
        phone.settle()
    expect(phone.message).to_contain_text("You won")


@pytest.mark.animated
def test_quick_taps_neither_zoom_nor_get_lost(phone):
    phone.open(arranged(p21="Kh", p22="Ks", p23="Kd"))
    finger = Finger(phone.page)
    for target in (*[phone.slot("stock")] * 6, *map(phone.card, ("Kh", "Ks", "Kd"))):
        finger.tap(phone.centre(target), after=0.1)
    expect(phone.slot("discard")).to_have_attribute("data-count", "3")
    assert phone.counts() == (21, 3, 3)
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_a_long_press_makes_no_move_and_a_drag_pairs_without_scrolling(phone):
    phone.open(arranged(p21="Kh", p22="5d", p27="8d"))
    finger = Finger(phone.page)
    for target in (phone.card("Kh"), phone.message):
        finger.tap(phone.centre(target), held=1.2)
    assert phone.counts() == (24, 0, 0)
    finger.down(phone.centre(phone.card("5d")), after=0.5)
    finger.move(phone.centre(phone.card("8d")))
    finger.up()
    expect(phone.slot("discard")).to_have_attribute("data-count", "2")
    assert phone.page.evaluate("[scrollX, scrollY, `${getSelection()}`]") == [0, 0, ""]
