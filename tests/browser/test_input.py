"""The real mouse. What each gesture means is tested in Node, beside `board/` and `input/`."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Rules
from tests.support import arranged

pytestmark = pytest.mark.animated


def test_selecting_missing_pairing_and_clearing(player):
    player.click("5d")
    assert player.selected() == ["5d"]
    player.click("7d")
    assert player.selected() == ["7d"]
    expect(player.message).to_contain_text("make 12")
    player.click("8h")
    assert player.cards(".blocking") == ["9c", "2h"]
    player.page.mouse.click(250, 60)
    assert (player.selected(), player.cards(".blocking")) == ([], [])
    player.click("8d", "5s")
    assert (sorted(player.pile("discard")), player.selected()) == (["5s", "8d"], [])


def test_two_stock_clicks_draw_at_any_speed_and_a_second_half_hits_no_new_card(sit_at):
    player = sit_at(arranged(p28="Kh", p29="Ks"))
    player.slot("stock").dblclick()
    assert (player.counts(), player.selected()) == ((23, 0, 1), [])
    player.click("Ks")
    (top,) = player.pile("stock")
    player.click(top)
    assert player.selected() == [top]
    player.click(top)
    assert player.counts() == (21, 1, 2)
    player.slot("stock").click(click_count=4)
    assert player.counts() == (19, 3, 2)


def test_right_click_draws_anywhere_but_in_a_dialog_or_the_fan(player):
    page = player.page
    page.evaluate("addEventListener('contextmenu', e => { window.menu = !e.defaultPrevented })")
    player.click("5d")
    for target in (player.card("Tc"), player.button("Redo"), player.message):
        page.mouse.click(*player.centre(target), button="right")
    assert (player.counts(), player.selected()) == ((21, 3, 0), [])
    assert page.evaluate("menu") is False
    player.press("Waste 3")
    page.locator("#fanned").click(button="right")
    assert (player.counts(), page.locator("#fanned").is_visible()) == ((21, 3, 0), False)
    player.press("More", "Help")
    page.get_by_role("heading", name="How to play").click(button="right")
    page.keyboard.press("d")
    assert (player.counts(), page.evaluate("menu")) == ((21, 3, 0), True)


def test_the_empty_stock_shows_whether_it_can_redeal(sit_at, client):
    player = sit_at(moves=["draw"] * 24, rules=Rules(redeals=1))
    redeal_symbol = player.slot("stock").get_by_text("Redeal")
    expect(redeal_symbol).to_be_visible()
    player.slot("stock").dblclick()
    assert (player.counts(), player.pile("stock"), player.selected()) == ((24, 0, 0), ["3s"], [])
    client.play(["draw"] * 24)
    player.open()
    expect(redeal_symbol).to_be_hidden()
    player.slot("stock").click()
    expect(player.message).to_have_text("No redeal is left.")


def lift(player, card, to):
    mouse = player.page.mouse
    mouse.move(*player.centre(player.card(card)))
    mouse.down()
    mouse.move(*to, steps=3)


def drag(player, card, to):
    lift(player, card, to)
    player.page.mouse.up()


def test_a_drag_pairs_and_any_other_end_puts_the_card_back(player):
    page, face = player.page, player.card("5d").locator(".face")
    page.wait_for_function("() => document.getAnimations().length === 0")
    home, partner = player.card("5d").bounding_box(), player.centre(player.card("8d"))
    for elsewhere in (player.centre(player.card("8h")), (250, 60)):
        drag(player, "5d", elsewhere)
        assert (player.counts(), player.selected()) == ((24, 0, 0), [])
    for call_off in (
        lambda: (page.mouse.down(button="right"), page.mouse.up(button="right")),
        lambda: page.keyboard.press("Escape"),
    ):
        lift(player, "5d", partner)
        expect(page.locator(".dragging")).to_have_count(1)
        call_off()
        page.wait_for_function("() => document.getAnimations().length === 0")
        assert face.bounding_box() == home
        page.mouse.up()
        assert (player.counts(), player.selected()) == ((24, 0, 0), [])
    drag(player, "5d", partner)
    player.play(["draw"])
    drag(player, "8c", player.centre(player.card("5s")))
    assert player.counts() == (22, 1, 4)


def test_a_card_that_leaves_during_a_press_or_a_flight_leaves_the_right_ones(player):
    player.page.mouse.move(*player.centre(player.slot("stock")))
    player.page.mouse.down()
    player.page.keyboard.press("d")
    player.settle()
    player.page.mouse.up()
    assert player.selected() == ["8c"]
    player.page.keyboard.type("duduyu")
    assert (player.pile("stock"), player.pile("waste")) == (["8c"], ["3s"])
    expect(player.page.locator(".ghost")).to_have_count(0)
    expect(player.slot("waste").locator(".card")).to_have_count(1)
