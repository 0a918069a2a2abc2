"""A second tap or key press acts on nothing new, and no deliberate one is dropped."""

import re
import time

import pytest
from playwright.sync_api import expect

from harness.finger import Finger
from pyramid_solitaire import Rules
from tests.support import NO_PAIRS, SAMPLE, SAMPLE_LOSS, arranged, blunder_then_leave

PHONE = {"width": 390, "height": 720, "has_touch": True, "is_mobile": True}
SECOND_PASS = ["draw"] * 24 + ["redeal"]

COUNT_PRESSES = """() => {
  window.presses = [];
  document.addEventListener("click", ({ isTrusted, target }) => {
    const control = target.closest("button:not(.holder), input, select, a");
    if (isTrusted && control) presses.push(control.outerHTML);
  });
}"""
# Of the buttons in a list, such as the days, one of each name stands for the rest.
BUTTONS = """(where) => [...new Set([...document.querySelectorAll(where)]
  .filter((each) => each.checkVisibility() && each.ariaDisabled !== "true")
  .filter((each) => !each.matches("#calendar-days :not([aria-current])"))
  .map((each) => each.ariaLabel ?? each.querySelector("b")?.textContent ?? each.textContent))]"""
DIALOG = "dialog[open] button"
SCREENS = {
    "table": ([], ".panel > button, #draw, #sounds, #offers button, #result button"),
    "menu": (["More"], "#more-menu button"),
    "review": (["More", "Review"], "#review button"),
    "watching": (["More", "Review", "Watch a win"], "#review button"),
    "puzzle": (["Play", "Puzzles"], "#offers button"),
    "options": (["More", "Options"], DIALOG),
    "help": (["More", "Help"], DIALOG),
    "deals": (["Play"], DIALOG),
    "challenges": (["Play", "Challenges"], DIALOG),
    "entering": (["Play", "Solve or enter a deal"], "dialog[open] :is(.broad, footer button)"),
    "daily": (["Play", "Daily deal"], DIALOG),
    "statistics": (["More", "Statistics"], DIALOG),
}
# These come a moment after the press that asks for them.
ARRIVALS = {"watching": "My moves", "puzzle": "Next puzzle"}


def press_twice(player, key):
    """The second comes once the first is answered, but is stamped 180 ms after it."""
    session, began = player.page.context.new_cdp_session(player.page), time.time()
    text, code = ("\r", 13) if key == "Enter" else (key, ord(key.upper()))
    for at in (began, began + 0.18):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "text": text, "windowsVirtualKeyCode": code}
            session.send("Input.dispatchKeyEvent", event | {"timestamp": at})
        player.settle()


@pytest.mark.parametrize("screen", SCREENS)
def test_a_double_tap_on_any_button_is_one_press(join, client, screen):
    player, (path, where) = join(**PHONE), SCREENS[screen]
    page, finger = player.page, Finger(player.page)
    page.on("filechooser", lambda _: None)

    def arrive():
        if screen == "table":
            client.open(SAMPLE, moves=["draw"])
            client.open(NO_PAIRS, moves=["draw"] * 22)
            client.write("new")
            client.write("back")
            client.play(["draw"])
        elif screen == "puzzle":
            blunder_then_leave(client)
        else:
            client.open(SAMPLE, moves=SAMPLE_LOSS)
        player.open()
        for name in path:
            player.button(name).dispatch_event("click")
            player.settle()
        if screen in ARRIVALS:
            player.button(ARRIVALS[screen]).wait_for()
        page.locator(where).last.wait_for(state="attached")
        page.locator(where).locator("visible=true").first.wait_for()
        if screen == "table":
            page.locator("#result").wait_for()
        page.evaluate(COUNT_PRESSES)

    arrive()
    names = page.evaluate(BUTTONS, where)
    assert names
    for index, name in enumerate(names):
        if index:
            # Or what the last button set going could land while the client lays the table.
            player.settle()
            if screen == "entering":
                page.evaluate("sessionStorage.clear()")  # Or it comes back to the paste box.
            page.goto("about:blank")
            arrive()
        button = page.locator(where).and_(player.button(name).or_(page.get_by_label(name))).first
        button.scroll_into_view_if_needed()
        repeats = button.get_attribute("data-repeats") is not None
        finger.rest()
        finger.double_tap(player.centre(button))
        page.wait_for_function("() => presses.length")
        assert (name, player.selected(), len(page.evaluate("presses"))) == (name, [], 1 + repeats)


@pytest.mark.parametrize("how", ["finger", "mouse", "keyboard"])
def test_a_double_ok_leaves_the_warning_to_be_read(join, client, how):
    before = client.open(SAMPLE, Rules(redeals=1), SECOND_PASS)
    player = join(**PHONE) if how == "finger" else join()
    player.open()
    player.reach("Options")
    player.page.get_by_label("Redeals").select_option("0")
    if how == "finger":
        Finger(player.page).double_tap(player.centre(player.button("OK")))
    elif how == "mouse":
        player.button("OK").dblclick(delay=90)
    else:
        player.button("OK").focus()
        press_twice(player, "Enter")
    expect(player.page.get_by_role("alert")).to_contain_text("Move 25")
    player.settle()
    assert client.read("view")["board"] == before["board"]


def test_a_double_click_or_key_deals_once(player, client):
    player.play(["draw"])
    game = client.read("view")["game_id"]
    for deal in (lambda: player.button("New Game").dblclick(), lambda: press_twice(player, "n")):
        deal()
        player.press("Back to previous game")
        assert client.read("view")["game_id"] == game


def test_a_double_click_in_a_dialog_picks_no_card_behind_it(player):
    for path in (
        ["Options", "OK"],
        ["Play", "Easy"],
        ["Play", "Daily deal", "Play today’s"],
    ):
        player.press(*path[:-1])
        player.button(path[-1]).dblclick(delay=200)
        expect(player.page.get_by_role("dialog")).to_be_hidden()
        assert player.selected() == []
        expect(player.message).to_contain_text(re.compile("^(Pair cards|The deal of)"))


@pytest.mark.server
def test_a_dialog_answered_twice_while_the_host_is_slow_acts_once(player, client):
    held = []
    player.page.route("**/new", lambda route: held.append(route), times=1)
    revision = client.read("view")["revision"]
    player.press("Play")
    for name in ("Easy", "Hard"):
        player.button(name).click()
    held[0].continue_()
    player.settle()
    assert client.read("view")["revision"] == revision + 1


def test_a_held_enter_picks_once(player):
    player.slot("stock").focus()
    for _ in range(30):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert (player.counts(), player.selected()) == ((24, 0, 0), ["3s"])


def test_a_macs_ctrl_click_only_draws(player):
    player.open(arranged(p21="Kh"))
    for drawn, target in enumerate((player.card("Kh"), player.button("Undo")), 1):
        player.page.mouse.move(*player.centre(target))
        player.page.mouse.down()
        target.dispatch_event("contextmenu")
        player.page.mouse.up()
        assert player.counts() == (24 - drawn, drawn, 0)


@pytest.mark.animated
def test_a_tap_soon_after_a_flick_counts_and_so_does_a_slow_one(join):
    player = join(**PHONE)
    player.open(arranged(p21="5d", p27="8d", p22="Kh", p23="Ks"))
    finger, draw = Finger(player.page), player.centre(player.button("Draw"))
    (x, y), (far, _), king, other = (
        player.centre(player.card(c)) for c in ("5d", "8d", "Kh", "Ks")
    )
    finger.down((x, y))
    for step in range(1, 13):
        finger.move((x + ((far - x) * step / 12), y), after=0.02)
    finger.up(after=0.005)
    finger.tap(draw, after=0.4)
    finger.tap(king, after=0.1)
    expect(player.slot("discard")).to_have_attribute("data-count", "3")
    finger.rest()
    finger.tap(other, held=0.6)
    finger.tap(draw, after=0.1, held=0.6)
    expect(player.slot("waste")).to_have_attribute("data-count", "2")
    assert player.counts() == (22, 2, 4)


def test_quick_and_loose_taps_on_neighbouring_buttons_all_count(join):
    player = join(**PHONE)
    player.open(SAMPLE)
    player.play(["draw"] * 2)
    finger, undo = Finger(player.page), player.button("Undo").bounding_box()
    (x, y), edge = player.centre(player.button("Draw")), undo["x"] + undo["width"]
    finger.tap((edge - 8, undo["y"] + 20))
    finger.tap((edge + 14, undo["y"] + 20), after=0.2)
    expect(player.page.locator("[data-hint]")).to_have_count(1)
    finger.down((x, y), after=0.1)
    finger.move((x + 18, y))
    finger.up()
    expect(player.slot("waste")).to_have_attribute("data-count", "2")


@pytest.mark.animated
def test_a_double_tap_that_draws_does_not_play_the_next_card(join):
    player = join(**PHONE)
    player.open(arranged(p29="Kh"))
    finger, stock = Finger(player.page), player.centre(player.slot("stock"))
    finger.tap(stock)
    finger.rest()
    finger.double_tap(stock)
    assert player.counts() == (23, 1, 0)
