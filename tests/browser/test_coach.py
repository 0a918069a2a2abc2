import re

import pytest
from playwright.sync_api import expect

from pyramid_solitaire import Game, Rules, is_fair, solve
from tests.support import SAMPLE_LOSS, winnable_numbers


def test_a_game_lost_on_purpose_is_reviewed_and_rewound(sit_at):
    player = sit_at(moves=SAMPLE_LOSS)
    player.press("More", "Review")
    review = player.page.locator("#review")
    expect(review).to_contain_text("Move 5 lost the game. Drawing buries the 2♦ in the waste")
    expect(review).to_contain_text("Accuracy")
    assert "%" not in review.inner_text()
    player.press("Chart")
    assert all(text in review.inner_text() for text in ("Your move gave up", "Accuracy"))
    assert player.pile("stock") == ["Jh"]
    player.click("2d", "Jh")
    player.press("Next move")
    expect(player.slot("waste").locator("[data-card=Jh]")).to_be_visible()
    player.press("Close")
    assert player.counts() == (18, 6, 2)
    player.press("Hint")
    expect(player.message).to_contain_text("can no longer be won")
    player.press("Rewind")
    assert player.counts() == (21, 3, 2)
    expect(player.message).to_have_text("Went back 3 moves. It can be won from here.")


@pytest.mark.both_hosts
def test_trying_again_hides_the_answer_until_asked(sit_at):
    player = sit_at(moves=SAMPLE_LOSS)
    player.press("More", "Review", "Try again from here")
    expect(player.page.locator("[data-hint]")).to_have_count(0)
    expect(player.message).to_contain_text("Find a move")
    player.open()
    expect(player.message).to_contain_text("Find a move")
    player.play(["draw"])
    expect(player.message).to_contain_text("loses too")
    player.press("Try again", "Show the answer")
    expect(player.message).to_contain_text("Pair 2♦ and J♥")
    player.play(["2d+Jh"])
    expect(player.message).to_contain_text("That works")


def test_the_first_press_points_at_one_card_and_a_move_clears_it(sit_at):
    player = sit_at(moves=SAMPLE_LOSS[:4])
    hinted = player.page.locator("[data-hint]")
    for count in (1, 2):
        player.press("Hint")
        expect(hinted).to_have_count(count)
    expect(player.page.locator("[data-slot][data-hint]")).to_have_count(0)
    expect(player.message).to_contain_text(
        "Pair 2♦ and J♥. Avoid pairing 2♥ with J♥. That leaves the 2♦"
    )
    player.press("Restart")
    expect(hinted).to_have_count(0)
    player.play(["5d+8d"])
    player.press("Hint")
    expect(player.page.locator("#stock[data-hint], #draw.hinted")).to_have_count(2)


@pytest.mark.server
def test_an_answer_for_an_old_position_is_never_shown(player):
    held = []
    player.intercept("**/hint", lambda route: held.append((route, route.fetch())))
    player.press("Hint")
    while not held:
        player.page.wait_for_timeout(20)
    player.play(["draw"])
    assert player.counts() == (23, 1, 0)
    held[0][0].fulfill(response=held[0][1])
    player.page.wait_for_timeout(200)
    expect(player.page.locator("[data-hint]")).to_have_count(0)


def test_the_warning_and_fair_hints_are_options(player):
    player.press("Options")
    player.page.get_by_text("More options").click()
    player.page.get_by_label("Warn me when the game can no longer be won").check()
    player.page.get_by_label("Fair hints").check()
    player.press("OK", "Hint")
    expect(player.message).to_contain_text(re.compile(r"Chances with perfect play: \d+%|Avoid"))
    player.play(SAMPLE_LOSS[:5])
    expect(player.button("Rewind")).to_be_visible()


def test_finish_is_offered_when_only_the_piles_remain(join, client):
    for number in winnable_numbers(Rules.CLASSIC, 40):
        line = solve(Game(number, Rules.RELAXED).position).moves
        game = Game(number, Rules.THREE_PASSES, line)
        if solve(game.position).moves:
            break
    client.open(game.deal, game.rules, map(str, line))
    player = join()
    player.open()
    player.press("Finish")
    expect(player.message).to_contain_text("You won")


def test_the_kind_of_deal_is_chosen_and_remembered(player):
    player.press("Play", "Choose a game", "Hard", "New Game", "Play")
    expect(player.page.locator("#deal-again")).to_contain_text("As last time: Classic · Hard")
    before = player.pile("pyramid")
    player.press("New deal")
    assert player.pile("pyramid") != before
    expect(player.page.locator("#headline")).to_have_text("Classic · Hard")
    player.press("Play", "Choose a game", "Any shuffle")
    expect(player.page.locator("#headline")).to_have_text("Classic")


@pytest.mark.server
def test_a_slow_deal_shows_a_sign_takes_no_stray_press_and_can_be_called_off(player, client):
    held, page, before = [], player.page, client.read("view")
    sign = page.get_by_role("dialog", name="Finding a fair deal")
    player.intercept("**/_api/new/find", lambda route: held.append(route))
    page.keyboard.press("n")
    sign.get_by_role("button", name="Cancel").click()
    player.settle()
    assert (sign.is_visible(), client.read("view")) == (False, before)
    expect(player.message).not_to_contain_text("not answering")
    page.keyboard.type("nd")
    sign.wait_for()
    held[-1].continue_()
    assert (player.counts(), sign.is_visible()) == ((24, 0, 0), False)
    assert client.read("view")["kind"] == "easy"


def test_a_players_own_rules_get_a_fair_deal_too(join, client):
    rules = Rules(redeals=3, goal="pyramid", overlap=True)
    client.set_options(str(rules))
    player = join()
    player.open()
    player.press("Play", "Choose a game", "Medium")
    expect(player.page.locator("#headline")).to_have_text("Own rules · Medium")
    assert is_fair(client.read("view")["number"], rules)


def test_a_fair_deal_under_other_rules_is_no_longer_promised_to_be_fair(join):
    player = join()
    player.open()
    player.press("Options")
    player.page.get_by_label("Preset").select_option("Relaxed")
    player.press("OK")
    expect(player.message).to_contain_text("It can be won, though that may take luck.")


def test_a_new_players_first_game_is_easy_and_hints_alone_win_it(join, client):
    player = join()
    player.open()
    expect(player.page.locator("#headline")).to_have_text("Classic · Easy")
    for _ in range(3):
        player.page.keyboard.type("hh")
        expect(player.message).to_contain_text(re.compile("^(Pair \\S+ and|Remove|Press Draw)"))
        player.play(["+".join(player.cards("[data-card][data-hint]")) or "draw"])
    while moves := client.write("hint")["moves"]:
        client.write("move", move=moves[0])
    player.open()
    player.press("Review")
    expect(player.page.locator("#review")).to_contain_text("The shortest possible win takes")
