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


def corner(player, card):
    """Which shows even of a card that overlap lets go from under another."""
    box = player.card(card).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 8


@each_win
def test_the_table_stays_still_as_its_piles_empty(player, client, rules, deal, moves):
    def corners(made):
        client.open(deal, rules, moves[:made])
        player.open()
        found = []
        for width, height in ((1280, 800), (1400, 640), (390, 720), (802, 293), (320, 568)):
            player.page.set_viewport_size({"width": width, "height": height})
            boxes = [each.bounding_box() for each in player.page.locator(".piles .slot").all()]
            found += [(round(box["x"]), round(box["y"])) for box in boxes if box]
        return found

    assert corners(1) == corners(len(moves) - 1)


@each_win
def test_a_game_is_won_by_mouse_and_reviewed(player, rules, deal, moves):
    player.open(deal, rules)
    game = Game(deal, rules)
    for move in moves:
        for card in move.split("+"):
            turn = player.centre(player.slot("stock")) if move in ("draw", "redeal") else None
            player.page.mouse.click(*(turn or corner(player, card)))
        game.play(move)
        if game.made == 12:
            shown = player.cards(".piles [data-card]")
            assert {*shown} == {
                c
                for pile in game.position.piles
                for c in pile[: 3 if rules.game in ("giza", "tuts-tomb") else 1]
            }
            player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
            assert [fault["id"] for fault in player.page.evaluate("axe.run()")["violations"]] == []
    expect(player.message).to_contain_text("You won")
    expect(player.page.locator("[data-score]")).to_have_attribute("data-score", str(game.score))
    player.press("Review")
    expect(player.page.locator("#review")).to_contain_text(f"Won in {game.made} moves")


@each_win
def test_a_game_is_won_by_keyboard(player, rules, deal, moves):
    player.open(deal, rules)
    is_on = "(card) => !!document.querySelector(`:focus > [data-card='${card}']:not(.beneath)`)"
    for move in moves:
        if move in ("draw", "redeal"):
            player.page.keyboard.press("d")
        for card in move.split("+") if move[0] not in "dr" else ():
            player.settle()
            for _ in range(16):
                if player.page.evaluate(is_on, card):
                    break
                player.page.keyboard.press("ArrowRight")
            player.page.keyboard.press("Enter")
    expect(player.message).to_contain_text("You won")
    expect(player.page.locator("#result button").first).to_be_focused()


@pytest.mark.both_hosts
def test_giza_is_won_by_touch_on_the_smallest_phone(join):
    _, deal, moves = FAMILY_WINS[0]
    player = join(width=320, height=568, has_touch=True, is_mobile=True)
    player.open(deal, GIZA)
    finger, last = Finger(player.page), (0, 0)
    for card in "+".join(moves).split("+"):
        point = player.centre(player.card(card))
        # Any sooner, and a tap on the card just uncovered is a double tap's second half.
        if abs(point[0] - last[0]) + abs(point[1] - last[1]) < 45:
            finger.rest()
        finger.tap(last := point)
        player.settle()
    expect(player.message).to_contain_text("You won")


def test_a_card_beneath_says_what_covers_it_and_a_top_card_is_dragged(player):
    player.open(SAMPLE, GIZA)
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
    player.press("Play")
    expect(player.page.locator("#games .game-picture")).to_have_count(7)
    player.page.get_by_role("radio", name="Tut’s Tomb").check()
    player.press("Medium")
    expect(player.page.locator("#headline")).to_have_text("Tut’s Tomb · Medium")
    player.press("More", "Help")
    for text in ("turns three cards", "as often as you like", "the last card that covers it"):
        expect(player.page.get_by_role("dialog")).to_contain_text(text, use_inner_text=True)
    player.press("Close", "Options")
    expect(player.page.get_by_label("Goal")).to_be_hidden()
    player.page.get_by_label("Redeals", exact=True).select_option("1")
    player.press("OK")
    expect(player.page.locator("#redeals-left")).to_have_text("1")
    player.press("Options")
    player.page.get_by_label("Preset").select_option(label="Giza")
    player.press("OK")
    expect(player.page.locator("[data-slot^=pile-] [data-card]")).to_have_count(24)


@pytest.mark.parametrize(("width", "height"), [(320, 568), (390, 720), (802, 293)])
def test_the_deals_are_in_sight_whichever_game_is(join, width, height):
    player = join(width=width, height=height, has_touch=True, is_mobile=True)
    player.open()
    player.press("Play")
    for game in ("Classic", "Giza"):
        radio = player.page.get_by_role("radio", name=game)
        radio.check()
        expect(player.button("Hard")).to_be_in_viewport(ratio=1)
        player.press("Hard", "Play")
        found = player.page.evaluate_handle(
            "([x, y]) => document.elementFromPoint(x, y)", player.centre(radio)
        )
        assert radio.evaluate("(radio, found) => radio === found && radio.checked", found)


def test_the_game_picked_is_the_one_solved_and_puzzled_over(player):
    player.press("Play")
    player.page.get_by_role("radio", name="Giza").check()
    player.press("Solve or enter a deal")
    expect(player.page.get_by_label("Rules", exact=True)).to_have_value("giza")
    player.press("Close", "Play")
    player.page.get_by_role("radio", name="Giza").check()
    player.press("Puzzles")
    expect(player.page.locator("#headline")).to_have_text("Giza · Puzzle")
    player.press("More", "Help")
    expect(player.page.get_by_role("dialog")).not_to_contain_text("Redeal", use_inner_text=True)
