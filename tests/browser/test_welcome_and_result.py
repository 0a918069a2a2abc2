"""A newcomer's first minute, the score, the result card, the daily, and how the table feels."""

import pytest
from playwright.sync_api import expect

from harness.finger import Finger
from pyramid_solitaire import Deal, Game, Rules, solve
from tests.support import NO_PAIRS, SAMPLE, SAMPLE_LOSS, SAMPLE_WIN, play_first_moves

PHONE = {"width": 390, "height": 664, "has_touch": True, "is_mobile": True}
DEALING = "document.getAnimations().filter(({ id }) => id === 'deal').length"


def test_a_newcomer_is_led_through_the_guided_deal_and_then_tries_relaxed(join, client):
    player = join(**PHONE)
    player.open()
    page, headline = player.page, player.page.locator("#headline")
    expect(page.get_by_text("Clear all 52 cards").first).to_be_visible()
    player.press("None yet Learn in a minute")
    player.click("6h")
    expect(player.message).to_contain_text("then 7♠")
    player.click("7s")
    while (view := client.read("view"))["move_to_show"]:
        assert player.cards(".card[data-hint]") or page.locator("#draw.hinted").count()
        player.play([view["move_to_show"]])
    while moves := client.read("view")["board"]["legal_moves"]:
        player.play(moves[:1])
    expect(page.locator("#result")).to_contain_text("That is the whole game")
    player.press("Next deal")
    expect(headline).to_have_text("Classic · Easy")
    player.press("Play", "Choose a game")
    page.get_by_role("radio", name="Relaxed").check()
    player.press("Medium", "More", "New Game")
    expect(headline).to_have_text("Relaxed · Medium")
    expect(page.locator("#aim")).to_have_text("Clear the pyramid")


def test_the_welcome_asks_which_pyramid_blocks_nothing_and_remembers(join):
    player = join()
    player.open()
    player.press("Draw")
    expect(player.message).to_contain_text("Which Pyramid do you know?")
    player.press("Microsoft’s Three passes, pyramid only")
    player.open()
    expect(player.page.locator("#offers small")).to_have_count(0)
    player.press("New Game")
    expect(player.page.locator("#headline")).to_have_text("Relaxed · Easy")


def test_a_whole_game_by_mouse_with_its_score_its_bonuses_and_its_card(player):
    page, card = player.page, player.page.locator("#result")
    first_row = next(
        n for n in range(37) if not any(Game(SAMPLE, moves=SAMPLE_WIN[:n]).position.pyramid[21:])
    )
    page.evaluate("""() => { window.bonuses = []; new MutationObserver((changes) => {
      for (const { addedNodes: [node] } of changes) if (node) bonuses.push(node.textContent);
    }).observe(pyramid, { childList: true }); }""")
    player.play(SAMPLE_WIN[:first_row])
    assert page.evaluate("bonuses") == ["Row cleared +25"]
    player.play(SAMPLE_WIN[first_row:])
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "1290")
    for text in ("You won!", "1,290", "fewest 36", "First win under Classic"):
        expect(card).to_contain_text(text)
    player.press("Undo")
    expect(card).to_be_hidden()


def test_one_tap_goes_back_from_a_loss_and_the_next_move_is_judged(join, client):
    client.open(SAMPLE, moves=SAMPLE_LOSS)
    made = play_first_moves(client)["made"]
    player = join(**PHONE)
    player.open()
    card = player.page.locator("#result")
    expect(card.locator("p:visible")).to_have_text(
        f"Go back {made - 4} moves, and you can still win."
    )
    expect(card.locator(".choices button:visible")).to_have_text(["Rewind", "Review", "Next deal"])
    Finger(player.page).double_tap(player.centre(player.button("Rewind")))
    expect(player.message).to_have_text(f"Went back {made - 4} moves. It can be won from here.")
    assert (player.counts(), player.selected()) == ((21, 3, 2), [])
    player.play([SAMPLE_LOSS[4]])
    expect(player.message).to_have_text("That move loses too.")


@pytest.mark.server
def test_rewind_keeps_count_of_moves_made_after_the_card_is_put_away(sit_at, client):
    game = Game(7, Rules(redeals=None))
    while game.position.status == "playing":
        game.play(game.legal_moves()[0])
    player = sit_at(game.deal, game.moves, game.rules)
    player.press("Show the table")
    with player.page.expect_response("**/result"):
        player.press("Draw")
    player.press("Rewind")
    went_back = game.made + 1 - client.read("view")["board"]["made"]
    expect(player.message).to_contain_text(f"Went back {went_back} moves.")


@pytest.mark.animated
def test_a_hard_deal_won_without_help_has_the_greater_celebration(join, client):
    player = join()
    player.page.add_init_script("""window.showers = []; new MutationObserver((changes) => {
      for (const { addedNodes: [node] } of changes)
        if (node?.matches?.('.shower')) showers.push(node.children.length);
    }).observe(document, { childList: true, subtree: true });""")

    def shower_for(kind, card, title):
        number = client.write("new", kind=kind)["number"]
        *line, last = map(str, solve(Game(number).position).moves)
        client.play(line)
        player.open()
        player.play([last])
        expect(player.page.locator(card)).to_contain_text(title)
        (pieces,) = player.page.evaluate("showers")
        return pieces

    usual = shower_for("easy", "#result:not(.feat)", "You won!")
    assert shower_for("hard", "#result.feat", "Masterful!") > usual > 0


def test_the_card_for_a_loss_can_be_put_away_and_leads_to_the_review(sit_at):
    player = sit_at(NO_PAIRS, ["draw"] * 23)
    expect(player.message).to_contain_text("No moves left")
    card = player.page.locator("#result")
    expect(card).to_contain_text("52 cards left, 28 in the pyramid. Drawing on would bring no")
    expect(card.locator(".choices button:visible")).to_have_text(["Next deal", "Review"])
    for key in ("ArrowUp", "ArrowRight", "Shift+ArrowLeft"):
        player.page.keyboard.press(key)
        expect(card.locator(":focus")).to_have_count(1)
    player.page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    player.press("Review")
    expect(player.page.locator("#review")).to_contain_text("could never be won")
    expect(player.button("Try again from here")).to_be_hidden()
    player.press("Close", "Draw")
    expect(player.button("Next deal")).to_be_visible()
    expect(card).to_be_hidden()


def test_a_linked_deal_shows_its_grade_on_request(join):
    player = join()
    for number, grade in ((7, "Unwinnable"), (237026696, "Hard")):
        player.open(Deal.numbered(number))
        expect(player.page.locator("#headline")).to_have_text("Classic")
        player.press("Show grade")
        expect(player.page.locator("#headline")).to_have_text(f"Classic · {grade}")
        expect(player.button("Show grade")).to_be_hidden()


def test_on_a_phone_draw_lies_between_the_piles_under_the_pyramid(join):
    player = join(**PHONE)
    player.open(SAMPLE)
    parts = (player.slot("stock"), player.button("Draw"), player.slot("waste"))
    across, down = zip(*map(player.centre, parts), strict=True)
    assert list(across) == sorted(across)
    assert min(down) > player.centre(player.card("5d"))[1]
    row = player.page.locator(".panel > button:visible")
    assert [len({player.centre(each)[1] for each in row.all()}), row.count()] == [1, 5]


@pytest.mark.animated
def test_any_press_cuts_the_deal_short(player):
    player.page.context.new_cdp_session(player.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0.01}
    )
    player.press("New Game")
    assert player.page.evaluate(DEALING) == 28
    player.page.mouse.click(400, 600)
    assert player.page.evaluate(DEALING) == 0


def test_sounds_are_off_until_switched_on_and_the_table_is_remembered(join):
    player = join()
    page = player.page
    page.add_init_script("""window.heard = 0;
      const source = AudioScheduledSourceNode.prototype, { start } = source;
      source.start = function (at) { heard++; start.call(this, at); }""")
    player.open(SAMPLE)
    player.play(SAMPLE_WIN[:2])
    assert page.evaluate("heard") == 0
    page.get_by_role("switch", name="Sounds").click()
    player.press("Options")
    page.get_by_label("Sand").check()
    player.press("OK")
    player.open()
    expect(page.get_by_role("switch")).to_be_checked()
    expect(page.locator("html")).to_have_attribute("data-cloth", "sand")
    player.play(SAMPLE_WIN[2:3])
    assert page.evaluate("heard") > 0
