"""The keyboard, screen readers, forced colours and touch."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import (
    BLUNDER,
    ROOT,
    SAMPLE,
    SAMPLE_LOSS,
    SAMPLE_WIN,
    blunder_then_leave,
)

# The cards' art is most of the page's elements, and is hidden from a screen reader.
AXE_IN_FRONT = """async () => {
  const front = document.querySelector("dialog[open], :popover-open") ?? document.documentElement;
  const within = { include: [front], exclude: ["svg[aria-hidden]", ".unseen[aria-hidden]"] };
  return (await axe.run(within, { resultTypes: ["violations"] })).violations;
}"""


def keys(player, *names):
    for name in names:
        player.page.keyboard.press(name)
        player.settle()


def tab_to(player, *names):
    """And press each."""
    for name in names:
        control = player.button(name).or_(player.page.locator(f"summary:text-is('{name}')"))
        for _ in range(60):
            if control.and_(player.page.locator(":focus")).count():
                break
            player.page.keyboard.press("Tab")
        expect(control).to_be_focused()
        keys(player, "Enter")


def test_a_game_is_won_and_reviewed_by_keyboard_with_the_focus_always_on_show(sit_at):
    player = sit_at(moves=SAMPLE_WIN[:-8])
    focused = player.page.locator(":focus-visible")
    keys(player, "ArrowRight")
    for move in SAMPLE_WIN[-8:]:
        player.play_by_keyboard(move)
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
    keys(player, "Enter", *["ArrowDown"] * 5, "Enter")
    expect(player.page.get_by_role("dialog", name="Statistics")).to_be_visible()
    keys(player, "Escape")
    expect(focused).to_have_text("More")
    keys(player, "Enter")
    expect(player.button("Statistics")).to_be_visible()
    keys(player, "Shift+Tab")
    expect(player.button("Statistics")).to_be_hidden()


def test_progress_a_puzzle_and_a_win_to_watch_are_reached_by_keyboard(join, client):
    player = join()
    blunder_then_leave(client)
    player.open()
    tab_to(player, "More", "Statistics")
    expect(player.page.get_by_role("dialog")).to_contain_text("Your commonest slip")
    tab_to(player, "Progress", "Solve a puzzle")
    expect(player.message).to_contain_text("Find the best move")
    tab_to(player, "Show the answer")
    expect(player.page.locator("[data-hint]").first).to_be_attached()
    answer = player.cards(".card[data-hint]")
    for card in answer:
        player.pick_by_keyboard(card)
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
    player.pick_by_keyboard("5d")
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
def test_axe_reports_nothing_on_any_screen(sit_at, client, size, cloth):
    client.set_options(cloth=cloth, show_ranks=True)
    player = sit_at(moves=SAMPLE_WIN, **size)
    player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))

    def check():
        found = player.page.evaluate(AXE_IN_FRONT)
        assert [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found] == []

    player.page.locator("#result").wait_for()
    check()
    player.reach("Restart")
    player.play(SAMPLE_LOSS)
    player.click("2h")
    dialogs = (
        ["More", "Help"],
        ["Options"],
        ["Play"],
        ["Play", "Choose a game"],
        ["Play", "Challenges"],
        ["Play", "Solve or enter a deal"],
        ["Play", "Runs"],
        ["Today"],
        ["Today", "Medals"],
        ["More", "Statistics"],
    )
    # A dialog is the same on every cloth, and it scrolls on a phone.
    for path in (["More"], ["Waste 6"], *(dialogs if size else ())):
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


def test_shortcuts_work_under_a_russian_layout(player):
    session = player.page.context.new_cdp_session(player.page)
    for key, code, modifiers, drawn in (
        ("в", "KeyD", 0, 1),
        ("В", "KeyD", 8, 2),  # noqa: RUF001
        ("г", "KeyU", 0, 1),  # noqa: RUF001
        ("я", "KeyZ", 2, 0),
    ):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            session.send("Input.dispatchKeyEvent", event)
        assert player.counts() == (24 - drawn, drawn, 0)
