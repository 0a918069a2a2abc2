from playwright.sync_api import expect

from pyramid_solitaire import Deal, Rules
from tests.support import SAMPLE, SAMPLE_WIN


def test_draw_undo_and_redo_move_one_whole_move(player):
    expect(player.button("Undo")).to_be_disabled()
    player.play(["5d+8d"])
    player.press("Draw")
    assert player.counts() == (23, 1, 2)
    player.press("Undo", "Undo")
    assert (player.counts(), len(player.pile("pyramid"))) == ((24, 0, 0), 28)
    player.press("Redo")
    assert player.counts() == (24, 0, 2)


def test_restart_and_new_game_can_be_taken_back(sit_at):
    player = sit_at(moves=SAMPLE_WIN[:3])
    player.press("Restart")
    assert player.pile("pyramid") == list(SAMPLE.cards[:28])
    player.press("Redo", "Redo", "Redo")
    assert player.counts() == (22, 1, 4)
    player.press("Restart")
    player.press("Return to move 3")
    assert player.counts() == (22, 1, 4)
    player.press("New Game", "New Game")
    assert player.pile("pyramid") != list(SAMPLE.cards[:28])
    expect(player.button("Undo")).to_be_disabled()
    player.press("Back to previous game")
    expect(player.button("Back to previous game")).to_be_hidden()
    assert player.counts() == (22, 1, 4)


def test_a_deal_is_chosen_by_number_and_a_bad_number_is_explained(player):
    player.press("Play", "Choose a game")
    field = player.page.get_by_label("Deal number")
    field.fill("<b>0</b>")
    field.press("Enter")
    expect(player.page.get_by_role("alert")).to_contain_text("not '<b>0</b>'")
    field.fill("77")
    field.press("Enter")
    assert player.pile("pyramid") == list(Deal.numbered(77).cards[:28])
    expect(player.page.locator("#deal-name")).to_have_text("Deal 77")


def test_options_change_nothing_before_ok_and_keep_the_moves(sit_at):
    player = sit_at(moves=SAMPLE_WIN[:3])
    page, redeals_left = player.page, player.page.locator("#redeals-left")
    for answer in ("Cancel", "OK"):
        player.press("Options")
        page.get_by_label("Preset").select_option("Relaxed")
        expect(page.get_by_label("Redeals")).to_have_value("2")
        player.unfold("More options")
        page.get_by_label("Show timer").uncheck()
        page.get_by_label("Show score").uncheck()
        player.press(answer)
        expect(redeals_left).to_be_visible(visible=answer == "OK")
        for figure in ("#time", "[data-score]"):
            expect(page.locator(figure)).to_be_visible(visible=answer == "Cancel")
    expect(redeals_left).to_have_text("2")
    assert player.counts() == (22, 1, 4)


def test_rules_that_forbid_a_made_move_offer_a_restart(sit_at):
    player = sit_at(moves=["draw"] * 24 + ["redeal"], rules=Rules(redeals=1))
    player.press("Options")
    player.page.get_by_label("Redeals").select_option("0")
    player.press("OK")
    expect(player.page.get_by_role("alert")).to_contain_text("Move 25: No redeal is left")
    player.press("Restart the deal")
    assert player.counts() == (24, 0, 0)
    expect(player.page.locator("#redeals-left")).to_be_hidden()


def test_reverse_layering_is_playable(player, client):
    player.press("Options")
    player.page.get_by_label("Reverse Layering").check()
    player.press("OK")
    expect(player.page.locator("#table")).to_contain_class("reversed")
    player.play(SAMPLE_WIN[:8])
    assert client.read("view")["board"]["made"] == 8


def test_cards_travel_unless_motion_is_reduced(player):
    player.page.evaluate("""() => { window.flights = []; const animate = Element.prototype.animate;
      Element.prototype.animate = function (frames, timing) {
        flights.push(timing.duration); return animate.call(this, frames, timing); } }""")
    player.play(["5d+8d"])
    assert player.page.evaluate("flights") == []
    player.page.emulate_media(reduced_motion="no-preference")
    player.press("Undo")
    assert player.page.evaluate("flights") == [150, 150]
