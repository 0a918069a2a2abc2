"""Options shows the rules that OK will leave in force, and the table tells the truth about them."""

import random

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Deal, Game, Rules
from tests.support import NO_PAIRS, SAMPLE, SAMPLE_LOSS, arranged, twin_of


def test_a_links_rules_are_told_from_the_players_own_and_a_colour_leaves_both(player, client):
    player.open(SAMPLE, Rules.RELAXED)
    expect(player.message).to_have_text("Rules for this game: Relaxed. For new games: Classic.")
    player.press("Options")
    expect(player.page.get_by_role("dialog")).to_contain_text("new games have yours (Classic)")
    player.page.get_by_label("Sand").check()
    player.press("OK")
    assert client.read("view")["rules"] == "2/pyramid"
    player.press("New Game")
    view = client.read("view")
    assert (view["rules"], view["settings"]["cloth"]) == ("0/all", "sand")


@pytest.mark.parametrize("preset", ["Classic", "Three passes"])
def test_ok_leaves_alone_a_game_and_options_from_another_tab(player, client, preset):
    player.press("Options")
    player.page.get_by_label("Preset").select_option(preset)
    client.set_options(show_timer=False)
    client.write("daily", day="2026-03-10", rules="2/pyramid")
    expect(player.page.locator("#rules-note")).to_contain_text("below apply to new games")
    player.press("OK")
    expect(player.page.locator("#headline")).to_contain_text("Relaxed daily")
    settings = client.read("view")["settings"]
    assert (settings["show_timer"], settings["rules"] == "0/all") == (False, preset == "Classic")


def test_a_move_in_another_tab_leaves_an_open_dialog_alone(player, client):
    player.page.route("**/pulse", lambda route: None)
    player.press("Options")
    player.page.get_by_label("Preset").select_option("Relaxed")
    client.play(["draw"])
    player.press("OK")
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    assert (client.read("view")["rules"], player.counts()) == ("2/pyramid", (23, 1, 0))


def test_a_change_of_rules_ends_a_try_again(player):
    player.play(SAMPLE_LOSS)
    player.press("More", "Review", "Try again from here", "Options")
    player.page.get_by_label("Preset").select_option("Relaxed")
    player.press("OK")
    expect(player.button("Show the answer")).to_be_hidden()
    expect(player.message).not_to_contain_text("Find a move")


def test_help_gives_the_rules_in_force(player):
    player.open(SAMPLE, Rules(redeals=2, goal="pyramid", overlap=True))
    player.press("More", "Help")
    assert player.page.locator("#help-rules li:visible").all_inner_texts() == [
        "You win when the pyramid is gone. Cards may stay in the piles.",
        "When the stock is empty you may redeal twice.",
        "A card may pair with the last card that covers it.",
    ]


def test_a_covered_card_that_can_pair_is_not_refused(player):
    player.open(arranged(p16="6c", p22="7c", p23="Kh"), Rules(overlap=True))
    player.click("Kh", "6c")
    expect(player.message).to_have_text("6♣ can pair with the 7♣ that covers it.")
    assert (player.selected(), player.cards(".blocking")) == (["6c"], [])


def test_a_stuck_game_says_that_redealing_cannot_help(join, client):
    client.open(NO_PAIRS, Rules(redeals=1), ["draw"] * 24)
    player = join()
    player.open()
    expect(player.message).to_have_text("No moves left. Redealing would bring no pair.")


def test_the_warning_takes_no_offer_away(player, client):
    client.set_options(warn_when_lost=True)
    client.play(["draw"])
    player.open(NO_PAIRS)
    expect(player.message).to_contain_text("never could")
    expect(player.button("Back to previous game")).to_be_visible()
    client.open(SAMPLE, moves=["draw"] * 24)
    while moves := client.read("view")["board"]["legal_moves"]:
        client.play(moves[:1])
    player.open()
    expect(player.button("Rewind")).to_be_visible()
    expect(player.button("Next deal")).to_be_visible()


@pytest.mark.server
def test_under_fair_hints_twins_show_the_same_whole_screen(join, client):
    """Where the pyramid is gone and cards are unseen. `test_fairness.py` compares every move."""
    client.set_options(fair_hints=True, show_timer=False)
    game, player = Game(3566), join()
    client.open(Deal(game.deal.cards))
    while any(game.position.pyramid):
        game.play(client.write("hint")["moves"][0])
        client.play([str(game.moves[-1])])
    twins = {twin_of(game, random.Random(seed)) for seed in range(9)}
    screens, can_win = set(), set()
    for deal in twins | {Deal(game.deal.cards)}:
        revision = client.open(deal, moves=map(str, game.moves))["revision"]
        can_win.add(client.read("outlook", revision=revision)["can_win"])
        with player.page.expect_response("**/can_finish"):
            player.open()
        player.settle()
        screens.add(player.page.locator("#table").inner_html())
    assert (len(screens), can_win) == (1, {True, False})
