"""The other games on the table."""

import re

import pytest
from playwright.sync_api import expect

from harness.finger import Finger
from pyramid_solitaire import Game, Rules
from tests.support import FAMILY_WINS, ROOT, SAMPLE

each_win = pytest.mark.parametrize(
    ("rules", "deal", "moves"), FAMILY_WINS, ids=[rules.game for rules, *_ in FAMILY_WINS]
)
GIZA = Rules(game="giza")
CORNERS = """(slots) => slots.map((slot) => slot.getBoundingClientRect())
  .map(({ x, y }) => [Math.round(x), Math.round(y)])"""


def corner(player, card):
    """Which shows even of a card that overlap lets go from under another."""
    box = player.card(card).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 8


def corners_of_the_piles(player):
    found = []
    for width, height in ((1400, 640), (390, 720), (802, 293), (320, 568), (1100, 700)):
        player.page.set_viewport_size({"width": width, "height": height})
        found += player.page.locator(".piles .slot").evaluate_all(CORNERS)
    return found


def play_by_mouse(player, move):
    for card in move.split("+"):
        turn = player.centre(player.slot("stock")) if move in ("draw", "redeal") else None
        player.page.mouse.click(*(turn or corner(player, card)))
    player.settle()


@each_win
def test_a_game_is_begun_by_mouse_and_won_by_keyboard_on_a_table_that_stays_still(
    sit_at, client, rules, deal, moves
):
    player, game = sit_at(deal, rules=rules), Game(deal, rules, moves[:6])
    for move in moves[:6]:
        play_by_mouse(player, move)
    fanned = 3 if rules.game in ("giza", "tuts-tomb") else 1
    on_show = {card for pile in game.position.piles for card in pile[:fanned]}
    assert {*player.cards(".piles [data-card]")} == on_show
    player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    assert [fault["id"] for fault in player.page.evaluate("axe.run('.piles')")["violations"]] == []
    corners = corners_of_the_piles(player)

    client.play(moves[6:-3])
    player.open()
    assert corners_of_the_piles(player) == corners
    for move in moves[-3:]:
        player.play_by_keyboard(move)
    expect(player.page.locator("#result button:visible").first).to_be_focused()
    score = Game(deal, rules, moves).score
    expect(player.page.locator("[data-score]")).to_have_attribute("data-score", str(score))
    player.press("Review")
    expect(player.page.locator("#review")).to_contain_text(f"Won in {len(moves)} moves")


def test_giza_is_played_by_touch_on_the_smallest_phone(sit_at, client):
    _, deal, moves = FAMILY_WINS[0]
    player = sit_at(deal, rules=GIZA, width=320, height=568, has_touch=True, is_mobile=True)
    finger, last = Finger(player.page), (0, 0)
    for card in "+".join(moves[:6]).split("+"):
        point = player.centre(player.card(card))
        # Any sooner, and a tap on the card just uncovered is a double tap's second half.
        if abs(point[0] - last[0]) + abs(point[1] - last[1]) < 45:
            finger.rest()
        finger.tap(last := point)
        player.settle()
    assert client.read("view")["board"]["made"] == 6


def test_a_card_beneath_says_what_covers_it_and_a_top_card_is_dragged(sit_at):
    player = sit_at(rules=GIZA)
    assert player.pile("pile-1") == ["6s", "4s", "3s"]
    expect(player.slot("pile-1")).to_have_accessible_name(
        "6 of spades, available, over 4 of spades and 3 of spades, pile 1, 3 cards"
    )
    player.page.mouse.click(*corner(player, "3s"))
    expect(player.message).to_have_text("3♠ is covered by 4♠ and 6♠.")
    player.page.keyboard.press("d")
    expect(player.message).to_have_text("This game has no stock.")
    player.card("6s").drag_to(player.card("7d"))
    expect(player.slot("pile-1")).to_have_attribute("data-count", "2")


def test_a_ring_on_a_pile_hides_no_more_of_the_card_beneath(join):
    player = join(width=390, height=720)
    player.open(SAMPLE, GIZA)
    player.play(["6s+7d"])
    player.page.keyboard.press("r")
    player.page.locator("#review").wait_for()
    player.page.locator("#timeline").press("Home")
    ring_top = """(face) => {
      const { outlineWidth, outlineOffset } = getComputedStyle(face);
      const above = face.getBoundingClientRect().y - face.parentNode.getBoundingClientRect().y;
      return above - parseFloat(outlineWidth) - parseFloat(outlineOffset);
    }"""
    assert player.page.locator("[data-card='6s'][data-hint] .face").evaluate(ring_top) >= 0


@pytest.mark.animated
def test_every_quick_tap_on_a_face_down_stock_draws(join):
    player = join(width=390, height=720, has_touch=True, is_mobile=True)
    player.open(SAMPLE, Rules(game="apophis"))
    Finger(player.page).double_tap(player.centre(player.slot("stock")))
    expect(player.slot("waste-3")).to_have_attribute("data-count", "2")
    expect(player.page.locator("#narration")).to_contain_text("On waste 2: Ace of clubs")
    player.press("More", "Show drawn cards")
    expect(player.page.get_by_role("list", name="waste 1")).to_contain_text(
        re.compile("Jack.*3 of")
    )


def test_a_game_is_chosen_explained_and_given_other_redeals(player):
    player.press("Play", "Choose a game")
    expect(player.page.locator("#games .game-picture")).to_have_count(7)
    player.page.get_by_role("radio", name="Tut’s Tomb").check()
    player.press("Medium")
    expect(player.page.locator("#headline")).to_have_text("Tut’s Tomb · Medium")
    player.press("More", "Help")
    player.unfold("More help")
    for text in ("turns three cards", "as often as you like", "the last card that covers it"):
        expect(player.page.get_by_role("dialog")).to_contain_text(text, use_inner_text=True)
    player.press("Close", "Options")
    player.unfold("More options")
    expect(player.page.get_by_label("Goal")).to_be_hidden()
    player.page.get_by_label("Redeals", exact=True).select_option("1")
    player.press("OK")
    expect(player.page.locator("#redeals-left")).to_have_text("1")
    player.press("Options")
    player.page.get_by_label("Preset").select_option(label="Giza")
    player.press("OK")
    expect(player.page.locator("[data-slot^=pile-] [data-card]")).to_have_count(24)


def test_the_deals_are_in_sight_whichever_game_is(join):
    player = join(has_touch=True, is_mobile=True)
    player.open()
    player.press("Play", "Choose a game")
    for game, width, height in (("Giza", 320, 568), ("Classic", 390, 720), ("Giza", 802, 293)):
        player.page.set_viewport_size({"width": width, "height": height})
        radio = player.page.get_by_role("radio", name=game)
        radio.check()
        expect(player.button("Hard")).to_be_in_viewport(ratio=1)
        player.press("Hard", "Play", "Choose a game")
        found = player.page.evaluate_handle(
            "([x, y]) => document.elementFromPoint(x, y)", player.centre(radio)
        )
        assert radio.evaluate("(radio, found) => radio === found && radio.checked", found)


def test_the_players_own_game_is_the_one_solved_and_puzzled_over(player):
    player.press("Play", "Choose a game")
    player.page.get_by_role("radio", name="Giza").check()
    player.press("Easy", "More", "Solve a deal")
    expect(player.page.get_by_label("Rules", exact=True)).to_have_value("giza")
    player.press("Close", "Play", "Puzzles")
    expect(player.page.locator("#headline")).to_have_text("Giza · Puzzle")
    player.press("More", "Help")
    player.unfold("More help")
    expect(player.page.get_by_role("dialog")).not_to_contain_text("Redeal", use_inner_text=True)
