"""The Solve screen invents no card, loses no entry or place, and can be left at once."""

import re

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Deal, Game, Rules
from pyramid_solitaire._entry.positions import Typed
from pyramid_solitaire._entry.writing import written
from tests.browser.test_solving import PHONE, RANKS, entered, follow, open_solve, reload
from tests.support import DATA, SAMPLE

MIDDLE = written(Typed(Game(SAMPLE, moves="5d+8d draw draw").position))


def paste(player, text):
    player.press("Paste")
    player.page.locator("#pasted").fill(text)
    player.press("Read")


def test_a_short_stock_is_asked_about_and_never_filled_in(player):
    dialog, game = open_solve(player), Game(14, Rules.RELAXED, "Kd")
    ranks = "".join(card[0] for card in (*game.position.pyramid, *game.position.stock))
    player.page.keyboard.type(ranks)
    player.press("Solve")
    expect(dialog).to_contain_text("A stock has 24 cards. Where")
    player.press("Already removed")
    follow(player, game)
    assert game.position.is_won
    player.press("Edit cards")
    assert entered(player) == ranks


def test_a_correction_keeps_the_other_suits(player):
    open_solve(player)
    paste(player, str(SAMPLE))
    for place, rank in ((0, "7"), (1, "T")):
        player.page.locator("button.tile").nth(place).click()
        player.page.keyboard.type(rank)
    player.press("Solve")
    assert len(re.findall("[♣♦♥♠]", player.page.locator("#picture").inner_text())) == 29


def test_the_place_outlasts_the_redeals_the_rules_and_a_slip_on_gone(player):
    dialog = open_solve(player)
    rules, redeals = dialog.get_by_label("Rules", exact=True), dialog.get_by_label("Redeals left")
    paste(player, MIDDLE)
    player.press("Solve", *["Next"] * 5, "Edit cards")
    redeals.select_option("1")
    rules.select_option(label="Classic")
    rules.select_option(label="Relaxed")
    expect(redeals).to_have_value("1")
    player.press("3 of spades, waste card 2", "Erase", "3")
    player.press("2 of hearts, row 7, card 6", "Gone")
    player.page.locator("button.tile").nth(26).click()
    player.press("2", "Solve")
    expect(dialog).to_contain_text(re.compile("From step 6: .* with 1 redeal left"))


def test_a_game_that_the_steps_have_lost_is_offered_an_earlier_one(player):
    dialog = open_solve(player)
    paste(player, "https://example.org/?deal=14&redeals=2&goal=pyramid")
    player.press("Solve")
    while player.page.locator("#instruction-title").inner_text() != "Redeal":
        player.press("Next")
    player.press("Edit cards")
    dialog.get_by_label("Rules", exact=True).select_option(label="Classic")
    player.press("Solve")
    expect(dialog).to_contain_text("It cannot be won from here, but it can from step 28.")
    player.press("Go back to step 28")
    expect(dialog).to_contain_text("From step 28: It can be won")


def test_a_paste_outlasts_a_reload_says_what_it_changed_and_can_be_taken_back(player):
    dialog, giza = open_solve(player), (DATA / "misread/giza-piles.txt").read_text()
    player.page.keyboard.type(RANKS[:20])
    player.press("Paste")
    player.page.locator("#pasted").fill(giza)
    reload(player)
    expect(player.page.locator("#pasted")).to_have_value(giza)
    player.press("Read")
    expect(dialog).to_contain_text("Rules changed to Giza")
    paste(player, f"Classic\n{SAMPLE}")
    expect(dialog).to_contain_text("Rules changed to Classic")
    player.press("Restore")
    assert entered(player) == RANKS[:20]
    expect(dialog.get_by_label("Rules", exact=True)).to_have_value("2/pyramid")
    paste(player, (DATA / "misread/redeals-line.txt").read_text())
    expect(dialog).to_contain_text("Redeals left: 0, as the text says.")
    player.press("Solve")
    expect(dialog).to_contain_text("It cannot be won from here, but it could with 1 more redeal.")
    player.press("Solve it that way")
    expect(dialog).to_contain_text("That is with 1 redeal left.")


def test_what_a_paste_changed_is_in_sight_on_a_phone_and_a_refused_one_is_kept(join):
    player = join(**PHONE)
    player.open(SAMPLE)
    dialog = open_solve(player)
    player.page.keyboard.type(RANKS[:50])
    giza = (DATA / "misread/giza-piles.txt").read_text()
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("text => navigator.clipboard.writeText(text)", giza)
    player.page.keyboard.press("ControlOrMeta+V")
    expect(dialog.get_by_text("Rules changed to Giza")).to_be_in_viewport()
    player.page.evaluate("navigator.clipboard.writeText('7c zz')")
    player.page.keyboard.press("ControlOrMeta+V")
    expect(dialog.get_by_role("alert")).not_to_be_empty()
    assert player.page.locator("#pasted").input_value() == "7c zz"


@pytest.mark.both_hosts
def test_leaving_cancels_a_slow_question_which_holds_up_no_move(join):
    player = join()
    player.open(Deal.numbered(7))
    dialog, answers = open_solve(player), []
    paste(player, "https://example.org/?deal=213&game=apophis&redeals=unlimited")
    dialog.get_by_label("Aim").select_option(label="Earn points")
    player.button("Solve").click()
    expect(dialog).to_contain_text("Solving…")
    player.page.on("response", lambda answer: answers.append(answer.url))
    player.page.keyboard.press("Escape")
    player.press("Draw")
    expect(player.page.locator("#table")).to_have_attribute("data-made", "1")
    assert not [url for url in answers if "solve/answer" in url]
    expect(player.page.locator("#solve-prompt")).to_have_text("Solving…")
    player.press("Hint")
    expect(player.message).to_contain_text("Three passes")
