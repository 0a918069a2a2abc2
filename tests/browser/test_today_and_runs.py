"""Today, its medals, and a run, as a player meets them."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.finger import Finger
from pyramid_solitaire import Game, Rules, solve
from tests.support import win_on_table

PHONE = {"width": 390, "height": 720, "has_touch": True, "is_mobile": True}


def win_by_its_last_move(player, client):
    view = client.read("view")
    *line, last = map(str, solve(Game(view["number"], Rules.parse(view["rules"])).position).moves)
    client.play(line)
    player.open()
    player.play([last])


def test_a_daily_is_won_earns_a_medal_is_shared_and_leads_to_the_next(join, host, client):
    for day, grade in [*((day, "hard") for day in range(1, 5)), (9, "easy")]:
        client.write("daily", day=f"2026-03-{day:02}", grade=grade)
        win_on_table(client)
    player = join(permissions=["clipboard-read", "clipboard-write"], timezone_id="UTC")
    player.page.clock.set_fixed_time(datetime(2026, 3, 10, 9, tzinfo=UTC))
    player.open()
    player.press("Today")
    dialog, card = player.page.get_by_role("dialog"), player.page.locator("#result")
    expect(dialog.locator("#day-deals b")).to_have_text(["Easy", "Medium", "Hard", "Challenge"])
    expect(dialog).to_contain_text("13 of 14 points for bronze")
    player.press("Easy 1 point")
    number = client.read("view")["number"]
    win_by_its_last_move(player, client)
    expect(card).to_contain_text("A bronze medal! +1 point for March")
    player.press("Share")
    expect(player.message).to_have_text("Result copied.")
    link = re.escape(f"\n{player.url}/?deal={number}&daily=2026-03-10") if host == "site" else ""
    assert re.fullmatch(
        f"Pyramid daily, 10 Mar 2026 .*\nWon: 1,290 .*\nStreak: 2 days.{link}",
        player.page.evaluate("navigator.clipboard.readText()"),
    )
    player.press("Next: Medium")
    expect(player.page.locator("#headline")).to_have_text("Classic daily · Medium")
    player.press("Today")
    expect(player.button("10 March, won")).to_be_visible()
    player.press("Medals", "March 2026 Bronze 6 days won", "Previous month", "14 February")
    player.press("Hard 3 points")
    expect(player.page.locator("#deal-name")).to_have_text("Daily, 14 Feb")


@pytest.mark.server
def test_today_follows_midnight_and_a_change_of_time_zone_while_it_is_open(join, client):
    player = join()
    page, zone = player.page, player.page.context.new_cdp_session(player.page)

    def travel_to(name):
        zone.send("Emulation.setTimezoneOverride", {"timezoneId": name})

    def expect_today(name):
        expect(page.locator("[aria-current=date][aria-pressed=true]")).to_have_accessible_name(name)

    travel_to("Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2026, 3, 31, 10, 59, tzinfo=UTC))
    player.open()
    player.press("Today")
    expect_today("31 March")
    page.clock.set_fixed_time(datetime(2026, 3, 31, 11, 1, tzinfo=UTC))
    expect_today("1 April")
    expect(player.button("2 April")).to_be_disabled()
    travel_to("America/Los_Angeles")
    expect_today("31 March")
    expect(page.locator("#weekdays")).to_have_text("MonTueWedThuFriSatSun")
    player.press("Easy 1 point")
    expect(page.locator("#deal-name")).to_have_text("Daily, 31 Mar")


@pytest.mark.both_hosts
def test_a_run_is_left_resumed_and_finished_across_a_reload(join, client):
    player = join(**PHONE)
    page, headline = player.page, player.page.locator("#headline")
    player.open()
    player.press("Play", "Runs", "New run")
    win_by_its_last_move(player, client)
    expect(headline).to_have_text("Board 2 · Easy")
    score = int(page.locator("[data-score]").get_attribute("data-score"))
    player.press("More")
    Finger(page).double_tap(player.centre(player.button("Give up board")))
    expect(page.locator("#aim")).to_have_text("2 lives left")
    player.open()
    player.press("More", "New Game", "Play", "Runs")
    player.press(f"Resume {score:,} points · 1 board · 2 lives left")
    expect(headline).to_have_text("Board 3 · Medium")
    player.press("More", "Give up board", "More", "Give up board")
    player.open()
    for text in ("Run over", f"{score:,}", "Your best run"):
        expect(page.locator("#result")).to_contain_text(text)
    player.press("New run")
    expect(page.locator("[data-score]")).to_have_text("0")
