"""What makes the table easy to read and to hold: type, first screens, Pause and the options."""

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Deal, Rules
from tests.support import SAMPLE, lose, win

PHONE = {"width": 390, "height": 720, "has_touch": True, "is_mobile": True}
RANK_HEIGHTS = """() => [...document.querySelectorAll("[data-card] .rank")]
  .map((rank) => rank.getBoundingClientRect().height)"""
FONT_SIZE = "(node) => parseFloat(getComputedStyle(node).fontSize)"
LIGHTNESS = """(node, name) => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = getComputedStyle(node).getPropertyValue(name);
  pen.fillRect(0, 0, 1, 1);
  return Math.max(...pen.getImageData(0, 0, 1, 1).data.slice(0, 3));
}"""
COUNT_LOCKS = """window.locks = new Set();
navigator.wakeLock.request = async () => {
  const lock = new EventTarget();
  lock.release = () => locks.delete(lock) && lock.dispatchEvent(new Event("release"));
  locks.add(lock);
  return lock;
};"""


def switch_on(player, option):
    player.reach("Options")
    if not player.page.get_by_label(option, exact=True).is_visible():
        player.unfold("More options")
    player.page.get_by_label(option, exact=True).check()
    player.press("OK")


def test_every_rank_is_22_px_on_a_phone_and_large_print_is_larger(join, client):
    player = join(**PHONE)
    for game in ("giza", "apophis", "tuts-tomb", "pyramid"):
        client.open(SAMPLE, Rules(game=game), ["draw"] * (game != "giza"))
        player.open()
        assert min(player.page.evaluate(RANK_HEIGHTS)) >= 22, game
    text = player.message.evaluate(FONT_SIZE)
    switch_on(player, "Large print")
    assert min(player.page.evaluate(RANK_HEIGHTS)) >= 36
    rank, card = (player.card("5d").locator(part).bounding_box() for part in (".rank", ".face"))
    assert rank["height"] > 0.6 * card["height"]
    assert player.message.evaluate(FONT_SIZE) > 1.25 * text
    for width, height in ((390, 720), (320, 568), (802, 293), (1280, 800)):
        player.page.set_viewport_size({"width": width, "height": height})
        assert player.page.evaluate("document.body.scrollHeight") == height


def test_each_screen_opens_on_a_few_things_that_need_no_scrolling(join, client):
    win(client)
    lose(client)
    client.write("new")
    player = join(**PHONE | {"width": 320, "height": 568})
    player.open()
    dialog = player.page.get_by_role("dialog")
    controls = dialog.locator(":is(button, input, select, summary):visible")

    def look_at(name, most_controls, most_words):
        player.reach(name)
        assert controls.count() <= most_controls
        assert len([word for word in dialog.inner_text().split() if word.isalpha()]) <= most_words
        assert dialog.locator(".content").evaluate("(it) => it.scrollHeight <= it.clientHeight")

    look_at("Play", 9, 40)
    expect(controls.first).to_contain_text("New deal")
    player.press("Cancel")
    look_at("Options", 11, 63)
    player.press("Cancel")
    for _ in range(2):
        look_at("Help", 3, 60)
        player.unfold("More help")
        player.press("Close")
    look_at("Statistics", 6, 30)
    expect(dialog.locator("dd:visible")).to_have_text(["2", "1", "0", "1"])
    expect(dialog.get_by_role("img", name="oldest first: Won, Not won")).to_be_visible()


def test_pause_hides_the_cards_and_stops_the_clock_even_over_a_reload(sit_at, client):
    player = sit_at(moves=["draw"], **PHONE)
    page = player.page
    page.clock.install()
    player.open()
    player.press("More", "Pause")
    for _ in range(2):
        expect(player.button("Resume")).to_be_visible()
        expect(page.locator("[data-card] .rank:visible")).to_have_count(0)
        page.clock.fast_forward("30:00")
        page.keyboard.press("d")
        player.open()
    player.press("Resume")
    expect(player.card("5d").locator(".rank")).to_be_visible()
    page.clock.fast_forward("02:00")
    player.press("Draw")
    view = client.read("view")
    assert (view["board"]["made"], view["elapsed_ms"] // 60_000) == (2, 2)


def test_a_link_ends_a_pause_for_good(player):
    player.press("More", "Pause")
    player.open(Deal.numbered(67))
    player.open()
    expect(player.page.get_by_role("dialog")).to_be_hidden()


def test_the_screen_stays_awake_in_play_and_not_when_paused_or_left_alone(sit_at):
    player = sit_at(moves=["draw"])
    page = player.page
    page.add_init_script(COUNT_LOCKS)
    page.clock.install()
    player.open()

    def wait_for_locks(count):
        page.wait_for_function("(count) => locks.size === count", arg=count, polling=20)

    wait_for_locks(1)
    page.keyboard.press("p")
    wait_for_locks(0)
    player.press("Resume")
    wait_for_locks(1)
    page.clock.fast_forward("11:00")
    wait_for_locks(0)
    player.press("Draw")
    wait_for_locks(1)
    page.evaluate("locks.forEach((lock) => lock.release())")
    player.press("Draw")
    wait_for_locks(1)


def test_the_other_hand_mirrors_the_piles_and_buttons_but_not_the_pyramid(player):
    def across():
        parts = (player.slot("stock"), player.button("Hint"), player.card("5d"), player.card("8d"))
        places = []
        for width, height in ((390, 720), (802, 293), (1100, 700)):
            player.page.set_viewport_size({"width": width, "height": height})
            stock, hint, first, last = (player.centre(part)[0] for part in parts)
            places.append((stock < hint, first < last))
        return places

    assert across() == [(True, True)] * 3
    switch_on(player, "Other hand")
    assert across() == [(False, True)] * 3


def test_with_one_tap_a_double_click_takes_one_pair(sit_at):
    player = sit_at(Deal.numbered(1), ["draw"] * 2)
    switch_on(player, "One tap")
    player.slot("stock").dblclick()
    assert (player.counts(), player.selected()) == ((21, 2, 2), [])


@pytest.mark.server
def test_the_table_and_its_dialogs_go_dark_with_the_system_unless_told_not_to(player, client):
    def lightness(scheme):
        player.page.emulate_media(color_scheme=scheme)
        root = player.page.locator("html")
        return [root.evaluate(LIGHTNESS, name) for name in ("--cloth", "--sheet")]

    by_day = lightness("light")
    assert max(lightness("dark")) < 50 < min(by_day)
    client.set_options(dark_table=False)
    player.open()
    assert lightness("dark") == by_day
    switch_on(player, "Dark table")
    switch_on(player, "Sand")
    assert lightness("dark") == lightness("light")
