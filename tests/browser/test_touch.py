"""Real fingers, one or several at a time."""

import pytest
from playwright.sync_api import expect

from harness.finger import Finger
from pyramid_solitaire import Deal
from tests.support import SAMPLE_WIN, arranged

PHONE = {"width": 390, "height": 720, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"width": 640, "height": 360}


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_game_is_won_by_touch(sit_at, screen):
    phone, last_tap = sit_at(moves=SAMPLE_WIN[:-6], **screen), None
    for move in SAMPLE_WIN[-6:]:
        targets = [phone.button("Draw")] if move == "draw" else map(phone.card, move.split("+"))
        for point in map(phone.centre, targets):
            if point == last_tap and move != "draw":
                # Any sooner, and a tap on the card just turned up is a double tap's second half.
                phone.page.wait_for_timeout(450)
            phone.page.touchscreen.tap(*point)
            last_tap = point
        phone.settle()
    expect(phone.message).to_contain_text("You won")


@pytest.mark.animated
def test_quick_taps_neither_zoom_nor_get_lost(sit_at):
    phone = sit_at(arranged(p21="Kh", p22="Ks", p23="Kd"), **PHONE)
    finger = Finger(phone.page)
    for target in (*[phone.slot("stock")] * 6, *map(phone.card, ("Kh", "Ks", "Kd"))):
        finger.tap(phone.centre(target), after=0.1)
    expect(phone.slot("discard")).to_have_attribute("data-count", "3")
    assert phone.counts() == (21, 3, 3)
    assert phone.page.evaluate("visualViewport.scale") == 1


def test_a_long_press_makes_no_move_and_a_drag_pairs_without_scrolling(sit_at):
    phone = sit_at(arranged(p21="Kh", p22="5d", p27="8d"), **SIDEWAYS)
    finger = Finger(phone.page)
    for target in (phone.card("Kh"), phone.message):
        finger.tap(phone.centre(target), held=1.05)
    assert phone.counts() == (24, 0, 0)
    finger.down(phone.centre(phone.card("5d")))
    finger.move(phone.centre(phone.card("8d")))
    finger.up()
    expect(phone.slot("discard")).to_have_attribute("data-count", "2")
    assert phone.page.evaluate("[scrollX, scrollY, `${getSelection()}`]") == [0, 0, ""]


@pytest.mark.animated
def test_a_tap_counts_soon_after_a_flick_or_if_it_is_slow_or_loose(sit_at):
    phone = sit_at(arranged(p21="5d", p27="8d", p22="Kh", p23="Ks"), **PHONE)
    finger, draw = Finger(phone.page), phone.centre(phone.button("Draw"))
    (x, y), (far, _), king, other = (phone.centre(phone.card(c)) for c in ("5d", "8d", "Kh", "Ks"))
    finger.down((x, y))
    for step in range(1, 13):
        finger.move((x + ((far - x) * step / 12), y), after=0.02)
    finger.up(after=0.005)
    finger.tap(draw, after=0.4)
    finger.tap(king, after=0.1)
    expect(phone.slot("discard")).to_have_attribute("data-count", "3")
    finger.rest()
    finger.tap(other, held=0.6)
    finger.tap(draw, after=0.1, held=0.6)
    finger.down(draw, after=0.1)
    finger.move((draw[0] + 18, draw[1]))
    finger.up()
    expect(phone.slot("waste")).to_have_attribute("data-count", "3")
    assert phone.counts() == (21, 3, 4)


def test_a_resting_finger_blocks_nothing_and_two_fingers_pick_a_pair(sit_at):
    phone = sit_at(**PHONE)
    finger = Finger(phone.page)
    five, eight, other_five, other_eight = (phone.card(c) for c in ("5d", "8d", "5s", "8c"))
    finger.down(phone.centre(five), finger=1)
    finger.down(phone.centre(eight), finger=2)
    finger.up(finger=1)
    finger.up(finger=2)
    expect(phone.slot("discard")).to_have_attribute("data-count", "2")
    finger.down((6, 200), finger=1)
    finger.tap(phone.centre(phone.button("Draw")), after=0.2)
    for target in (other_five, other_eight):
        finger.tap(phone.centre(target), after=0.1)
    expect(phone.slot("discard")).to_have_attribute("data-count", "4")
    finger.tap(phone.centre(phone.button("Play")), after=0.1)
    finger.tap(phone.centre(phone.button("Choose a game")), after=0.5)
    number = phone.page.get_by_label("Deal number")
    number.scroll_into_view_if_needed()
    finger.tap(phone.centre(number), after=0.5)
    expect(number).to_be_focused()
    finger.up(finger=1)
    assert phone.counts() == (22, 1, 4)


def test_the_tap_that_closes_more_does_nothing_else(sit_at):
    phone = sit_at(moves=["draw"], **PHONE)
    finger = Finger(phone.page)
    for target in (phone.button("Undo"), phone.slot("stock"), phone.button("More")):
        finger.tap(phone.centre(phone.button("More")), after=0.45)
        expect(phone.button("Statistics")).to_be_visible()
        finger.tap(phone.centre(target), after=0.45)
        expect(phone.button("Statistics")).to_be_hidden()
        assert (phone.counts(), phone.selected()) == ((23, 1, 0), [])


def test_a_slow_second_tap_does_not_land_on_the_result_card(sit_at, client):
    phone = sit_at(Deal.numbered(7), ["draw"] * 24, **PHONE)
    finger, ace = Finger(phone.page), phone.centre(phone.card("Ad"))
    game = client.read("view")["game_id"]
    finger.tap(phone.centre(phone.card("Qh")))
    finger.tap(ace, after=0.1)
    phone.page.locator("#result").wait_for()
    under = "([x, y]) => document.elementFromPoint(x, y).matches('#result button')"
    assert phone.page.evaluate(under, ace)
    finger.tap(ace, after=0.45)
    phone.settle()
    assert (client.read("view")["game_id"], phone.page.is_visible("#result")) == (game, True)
    finger.tap((ace[0], ace[1] + 10), after=0.7)
    expect(phone.page.locator("#result")).to_be_hidden()
