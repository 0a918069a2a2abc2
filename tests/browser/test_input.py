"""Every row of the input table, with the real mouse."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Rules
from tests.support import NO_PAIRS, SAMPLE, WON_GAMES, arranged

pytestmark = pytest.mark.animated


@pytest.mark.parametrize(("rules", "deal", "moves"), WON_GAMES)
def test_recorded_games_are_won_by_mouse(join, rules, deal, moves):
    player = join(reduced_motion="reduce")
    player.open(deal, rules)
    player.play(moves)
    expect(player.message).to_contain_text("You won")


def test_an_available_king_goes_whatever_is_selected_and_a_covered_one_stays(player):
    player.open(arranged(p21="Kh", p22="5d", p28="Ks", p29="Kd", p0="Kc"))
    player.click("5d", "Kh", "Kc", "Ks")
    assert player.counts() == (23, 0, 2)
    player.play(["draw"])
    player.click("Kd")
    assert player.counts() == (22, 0, 3)
    assert "Kc" in player.pile("pyramid")


def test_selecting_pairing_and_missing(player):
    player.click("5d")
    assert player.selected() == ["5d"]
    player.click("7d")
    assert player.selected() == ["7d"]
    expect(player.message).to_contain_text("make 12")
    assert player.counts() == (24, 0, 0)
    player.click("8d", "5s")
    assert (sorted(player.pile("discard")), player.selected()) == (["5s", "8d"], [])


def test_clicking_the_selected_card_or_the_table_clears_the_selection(player):
    player.play(["draw"])
    for card in ("5d", "3s"):
        player.click(card, card)
        assert player.selected() == []
    player.click("5d")
    player.page.mouse.click(250, 60)
    assert player.selected() == []


def test_two_stock_clicks_draw_at_any_speed_and_four_draw_twice(player):
    player.click("3s")
    assert player.selected() == ["3s"]
    player.click("3s")
    assert player.counts() == (23, 1, 0)
    player.slot("stock").dblclick()
    assert player.counts() == (22, 2, 0)
    player.slot("stock").click(click_count=4)
    assert player.counts() == (20, 4, 0)


def test_the_second_half_of_a_double_click_cannot_hit_the_next_card(player):
    player.open(arranged(p28="Kh", p29="Ks"))
    player.slot("stock").dblclick()
    assert (player.counts(), player.selected()) == ((23, 0, 1), [])


def test_a_pair_beats_a_draw(player):
    player.play(["draw"])
    player.click("5d", "8c")
    assert player.counts() == (22, 1, 2)


def test_right_click_draws_anywhere_and_shows_no_menu_except_in_a_dialog(player):
    page = player.page
    page.evaluate("addEventListener('contextmenu', e => { window.menu = !e.defaultPrevented })")
    player.click("5d")
    for target in (player.card("Tc"), player.button("Redo"), player.message):
        page.mouse.click(*player.centre(target), button="right")
    assert (player.counts(), player.selected()) == ((21, 3, 0), [])
    assert page.evaluate("menu") is False
    player.press("More", "Help")
    page.get_by_role("heading", name="How to play").click(button="right")
    page.keyboard.press("d")
    assert (player.counts(), page.evaluate("menu")) == ((21, 3, 0), True)


def test_the_empty_stock_shows_whether_it_can_redeal(player):
    player.open(SAMPLE, Rules(redeals=1))
    redeal_symbol = player.slot("stock").get_by_text("Redeal")
    player.page.keyboard.type("d" * 24)
    expect(redeal_symbol).to_be_visible()
    player.slot("stock").dblclick()
    assert (player.counts(), player.pile("stock"), player.selected()) == ((24, 0, 0), ["3s"], [])
    player.page.keyboard.type("d" * 24)
    assert player.counts() == (0, 24, 0)
    expect(redeal_symbol).to_be_hidden()
    player.slot("stock").click()
    expect(player.message).to_contain_text("No redeal is left")
    expect(player.message).not_to_contain_text("No moves left")


def test_a_covered_card_points_out_its_covers(player):
    player.click("5d", "8h")
    assert player.cards(".blocking") == ["9c", "2h"]
    assert player.counts() == (24, 0, 0)


@pytest.mark.parametrize("order", [("6c", "7c"), ("7c", "6c")])
def test_with_overlap_a_covered_card_can_be_either_half(player, order):
    player.open(arranged(p16="6c", p22="7c", p23="Kh"), Rules(overlap=True))
    player.click("Kh", *order)
    assert player.counts() == (24, 0, 3)


def drag(player, card, to):
    mouse = player.page.mouse
    mouse.move(*player.centre(player.card(card)))
    mouse.down()
    mouse.move(*to, steps=4)
    mouse.up()


def test_a_drag_pairs_and_any_other_drop_puts_the_card_back(player):
    face = player.card("5d").locator(".face")
    home = player.card("5d").bounding_box()
    for elsewhere in (
        player.centre(player.card("7d")),
        player.centre(player.card("8h")),
        (250, 60),
    ):
        drag(player, "5d", elsewhere)
        assert (player.counts(), player.selected()) == ((24, 0, 0), [])
    player.page.wait_for_function("() => document.getAnimations().length === 0")
    assert face.bounding_box() == home
    drag(player, "5d", player.centre(player.card("8d")))
    player.play(["draw"])
    drag(player, "8c", player.centre(player.card("5s")))
    assert player.counts() == (22, 1, 4)


def test_a_click_that_slips_a_little_is_still_a_click(player):
    x, y = player.centre(player.card("5d"))
    drag(player, "5d", (x + 9, y + 4))
    assert player.selected() == ["5d"]


def test_undo_during_an_animation_shows_the_right_cards(player):
    player.page.keyboard.type("dduduyu")
    assert (player.pile("stock"), player.pile("waste")) == (["8c"], ["3s"])
    expect(player.page.locator(".ghost")).to_have_count(0)
    expect(player.slot("waste").locator(".card")).to_have_count(1)


def test_a_stuck_game_says_so_and_undo_leaves_it(player):
    player.open(NO_PAIRS)
    player.page.keyboard.type("d" * 23)
    expect(player.message).to_contain_text("No moves left")
    player.press("Undo")
    expect(player.message).not_to_contain_text("No moves left")


def test_a_click_counts_even_if_its_card_leaves_during_the_press(player):
    player.page.mouse.move(*player.centre(player.slot("stock")))
    player.page.mouse.down()
    player.page.keyboard.press("d")
    player.settle()
    player.page.mouse.up()
    assert player.selected() == ["8c"]
