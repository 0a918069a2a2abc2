"""A second tap or key press acts on nothing new. Node tests the rule, and these its wiring."""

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
    "play": (["Play"], DIALOG),
    "deals": (["Play", "Choose a game"], DIALOG),
    "pause": (["More", "Pause"], DIALOG),
    "challenges": (["Play", "Challenges"], DIALOG),
    "entering": (["Play", "Solve or enter a deal"], "dialog[open] :is(.broad, footer button)"),
    "today": (["Today"], DIALOG),
    "medals": (["Today", "Medals"], DIALOG),
    "runs": (["Play", "Runs"], DIALOG),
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


def pytest_generate_tests(metafunc):
    if "screen" in metafunc.fixturenames:
        is_thorough = metafunc.config.getoption("--thorough")
        metafunc.parametrize("screen", SCREENS if is_thorough else ["puzzle"])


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
            page.evaluate("sessionStorage.clear()")  # Or a pause, or the paste box, comes back.
            page.goto("about:blank")
            arrive()
        button = page.locator(where).and_(player.button(name).or_(page.get_by_label(name))).first
        if not button.count():
            button = page.locator(where).filter(has=page.locator(f'b:text-is("{name}")')).first
        button.scroll_into_view_if_needed()
        repeats = button.get_attribute("data-repeats") is not None
        finger.rest()
        finger.double_tap(player.centre(button))
        page.wait_for_function("() => presses.length")
        assert (name, player.selected(), len(page.evaluate("presses"))) == (name, [], 1 + repeats)


def test_a_double_ok_leaves_the_warning_to_be_read(sit_at, client):
    player = sit_at(moves=SECOND_PASS, rules=Rules(redeals=1), has_touch=True)
    ok, before = player.button("OK"), client.read("view")
    player.press("Options")
    for press in (
        lambda: Finger(player.page).double_tap(player.centre(ok)),
        lambda: ok.dblclick(delay=90),
        lambda: (ok.focus(), press_twice(player, "Enter")),
    ):
        player.page.get_by_label("Redeals").select_option("0")
        press()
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
        ["Play", "New deal"],
        ["Play", "Choose a game", "Easy"],
        ["Today", "Easy 1 point"],
    ):
        player.press(*path[:-1])
        player.button(path[-1]).dblclick(delay=200)
        expect(player.page.get_by_role("dialog")).to_be_hidden()
        assert player.selected() == []
        expect(player.message).to_contain_text(re.compile("^(Pair cards|The deal of)"))


@pytest.mark.server
def test_a_dialog_answered_twice_while_the_host_is_slow_acts_once(player, client):
    held = []
    player.intercept("**/new", lambda route: held.append(route), times=1)
    revision = client.read("view")["revision"]
    player.press("Play", "Choose a game")
    for name in ("Easy", "Hard"):
        player.button(name).click()
    held[0].continue_()
    player.settle()
    assert client.read("view")["revision"] == revision + 1


def test_a_held_enter_picks_once(player):
    player.slot("stock").focus()
    for _ in range(4):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert (player.counts(), player.selected()) == ((24, 0, 0), ["3s"])


def test_a_macs_ctrl_click_only_draws(sit_at):
    player = sit_at(arranged(p21="Kh"))
    for drawn, target in enumerate((player.card("Kh"), player.button("Undo")), 1):
        player.page.mouse.move(*player.centre(target))
        player.page.mouse.down()
        target.dispatch_event("contextmenu")
        player.page.mouse.up()
        assert player.counts() == (24 - drawn, drawn, 0)


@pytest.mark.server
def test_a_click_on_its_way_to_cancel_picks_no_card_when_the_deal_has_come(player):
    held, page = [], player.page
    player.intercept("**/_api/new/find", lambda route: held.append(route))
    # The time of a press, and of the sign's going, are then the same however slow the machine is.
    page.evaluate("() => { performance.now = () => Number.MAX_SAFE_INTEGER; }")
    page.keyboard.press("n")
    page.locator("#stop-waiting").wait_for()
    cancel = player.centre(page.locator("#stop-waiting"))
    held[0].continue_()
    player.settle()
    said = player.message.inner_text()
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).closest('.holder')", cancel)
    page.mouse.click(*cancel)
    assert (player.selected(), player.message.inner_text()) == ([], said)
