"""The Solve screen, and challenges."""

import re

from playwright.sync_api import expect

from harness.finger import Finger
from pyramid_solitaire import Game, Rules, solve
from pyramid_solitaire._entry.positions import Typed
from pyramid_solitaire._entry.writing import written
from tests.support import DATA, FAMILY_PRESETS, NO_PAIRS, ROOT, SAMPLE, meet

PHONE = {"width": 390, "height": 720, "has_touch": True, "is_mobile": True}
RANKS = "".join(card[0] for card in SAMPLE.cards)
KEYS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


def open_solve(player):
    player.press("Play", "Solve or enter a deal")
    return player.page.get_by_role("dialog", name="Solve a deal")


def reload(player):
    player.page.reload()
    player.wait_for_the_table()


def entered(player):
    return "".join(player.page.locator("button.tile").all_inner_texts()).replace("10", "T")


def follow(player, game, turn_up=lambda: None, until=lambda: False):
    """Make each step in `game`, as a player would in the other app, until there is none."""
    page = player.page
    while not until() and (turn_up() or page.locator("#solve-next").is_enabled()):
        title = page.locator("#instruction-title").inner_text()
        lit = page.locator("#picture .tile").evaluate_all(
            "all => all.flatMap((tile, at) => tile.ariaCurrent === 'true' ? [at] : [])"
        )
        position = game.position
        shown = [*position.pyramid, *(position.stock or [None])[:1], *position.waste[:1]]
        times = re.fullmatch(r"Draw(?: (\d+) times)?", title)
        if times or title == "Redeal":
            for _ in range(int((times and times[1]) or 1)):
                game.play("draw" if times else "redeal")
        else:
            game.play("+".join(shown[at] for at in lit))
        page.keyboard.press("ArrowRight")
        player.settle()


def test_52_taps_enter_a_deal_which_survives_a_reload_and_is_followed_to_a_win(join, client):
    player = join(**PHONE)
    player.open()
    dialog, finger = open_solve(player), Finger(player.page)
    keys = {rank: player.centre(player.button(KEYS.get(rank, rank))) for rank in set(RANKS)}
    finger.rest()
    for rank in RANKS[:30]:
        finger.tap(keys[rank], after=0.01, held=0.01)
    expect(player.button("7")).to_contain_text("3/4")
    reload(player)
    finger.rest()
    for rank in RANKS[30:]:
        finger.tap(keys[rank], after=0.01, held=0.01)
    expect(dialog).to_contain_text("The stock’s top card is the 3.")
    assert entered(player) == RANKS
    player.press("Solve")
    expect(dialog).to_contain_text("It can be won, and no way is shorter.")
    player.press("Next", "Next", "Back", "Back", "List")
    expect(dialog.locator("#step-list li").nth(2)).to_contain_text(re.compile("Draw . times"))
    assert not re.search("[♣♦♥♠]", dialog.text_content())
    player.press("List")
    follow(player, game := Game(SAMPLE, Rules.RELAXED))
    assert (game.position.is_won, game.made, client.read("statistics")) == (True, 32, [])


def test_a_card_is_corrected_and_clear_can_be_taken_back(player):
    dialog = open_solve(player)
    player.page.keyboard.type(RANKS.replace("T", "10").replace("Q", "7", 1) + "7")
    expect(dialog).to_contain_text("too many 7s")
    player.press("Solve")
    expect(dialog.get_by_role("alert")).to_contain_text("7 is there 5 times")
    player.press("7, row 4, card 1", "Queen", "Clear")
    assert entered(player) == ""
    player.press("Solve")
    expect(dialog.get_by_role("alert")).to_contain_text("Enter row 1, card 1 first")
    reload(player)
    player.press("5", "Erase", "Restore", "Erase", "4", "Reverse")
    assert entered(player) == RANKS[:28] + RANKS[:27:-1]
    player.press("Reverse", "Play it")
    expect(player.page.locator("#headline")).to_have_text("Relaxed")
    assert [card[0] for card in player.pile("pyramid")] == [*RANKS[:28]]


def test_an_unknown_stock_is_filled_in_as_it_turns_up(player):
    dialog, game = open_solve(player), Game(SAMPLE, Rules.RELAXED)
    player.page.keyboard.type(RANKS[:28])
    player.press("Solve")
    player.page.keyboard.press("t")
    expect(dialog.get_by_role("alert")).to_contain_text("10 is there 5 times")

    def turn_up():
        if dialog.get_attribute("data-face") == "asking":
            player.page.keyboard.press(game.position.stock[0][0])
            player.settle()
        if game.made == 4:
            reload(player)
            expect(dialog).to_contain_text("The best move on what is known")

    follow(player, game, turn_up, until=lambda: game.made > 6)
    assert game.made > 6
    player.press("Close")
    reload(player)
    expect(dialog).to_be_hidden()


def test_ranks_are_typed_as_numbers(player):
    dialog = open_solve(player)
    player.page.keyboard.type(" ".join(str(card.value) for card in SAMPLE.cards[:28]) + " 1")
    expect(dialog).to_contain_text("a space for an Ace")
    player.page.keyboard.type("K1\n1")
    player.page.keyboard.press("Backspace")
    player.page.keyboard.type("1")
    player.press("3")
    assert entered(player) == f"{RANKS[:28]}AKAA3"


def test_typing_returns_to_its_pile_and_the_redeals_come_into_view(join):
    player = join(**PHONE)
    player.open()
    dialog, keyboard = open_solve(player), player.page.keyboard
    # Three draws, with row 3, card 3 and the waste's second card skipped.
    keyboard.type(RANKS[:5] + RANKS[6:28] + RANKS[31:])
    player.press("Next pile", "2", "Queen, row 3, card 3", "Insert", "4")
    expect(dialog).to_contain_text("Enter waste card 2")
    expect(dialog.get_by_label("Redeals left")).to_be_in_viewport(ratio=1)
    player.press("3", "3, waste card 2", "Insert", "8")
    player.press("Erase", "3")
    assert entered(player) == RANKS[:28] + RANKS[31:] + "283"
    player.press("Solve", "Next", "Edit cards", "8, waste card 2", "8", "Solve")
    expect(dialog).to_contain_text(re.compile("From step 2: .* That is with 2 redeals left."))


def test_neither_enter_nor_a_second_tap_presses_a_key_by_surprise(join):
    player = join(**PHONE)
    player.open()
    dialog = open_solve(player)
    player.page.keyboard.type(RANKS[:6] + RANKS[5:51])
    player.press("4, row 3, card 3", "Erase")
    Finger(player.page).double_tap(player.centre(player.button("Close up")))
    assert (dialog.get_attribute("data-face"), entered(player)) == ("entering", RANKS[:51])
    player.press("Clear")
    player.page.keyboard.type(f"{RANKS}\n")
    expect(dialog).to_contain_text("It can be won,")


def test_a_lost_deal_is_solved_for_points(player):
    dialog = open_solve(player)
    player.page.keyboard.type("".join(card[0] for card in NO_PAIRS.cards))
    player.press("Solve", "Solve for the most points")
    expect(dialog).to_contain_text(re.compile(r"The most is \d+ points"))


def test_a_paste_is_refused_with_its_cause_or_read_and_other_rules_are_offered(player):
    dialog, pasted = open_solve(player), player.page.locator("#pasted")
    player.press("Paste")
    pasted.fill((DATA / "typed/bad-unknown-card.txt").read_text())
    player.press("Read")
    expect(dialog.get_by_role("alert")).to_contain_text("'1x' at row 4, card 3")
    pasted.fill("https://example.org/?deal=7")
    player.press("Read", "Solve")
    expect(dialog).to_contain_text("cannot be won under these rules (Classic), but it can under")
    player.press("Solve under Three passes")
    expect(dialog).to_contain_text("It can be won")
    player.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
    assert [fault["id"] for fault in player.page.evaluate("axe.run()")["violations"]] == []


def test_a_game_is_entered_from_the_middle_with_an_aim(player):
    dialog = open_solve(player)
    player.page.keyboard.type(f"{RANKS[:21]}-{RANKS[22:27]}-{RANKS[30:]}")
    player.press("Next pile", "8", "3")
    expect(dialog.get_by_label("Redeals left")).to_be_in_viewport(ratio=1)
    dialog.get_by_label("Redeals left").select_option("0")
    dialog.get_by_label("Aim").select_option(label="Earn points")
    player.press("Solve")
    game = Game(SAMPLE, Rules(goal="pyramid"), "5d+8d draw draw")
    follow(player, game)
    expect(dialog).to_contain_text(f"The most is {game.score:,} points")


def test_todays_challenge_is_met_and_shows_on_the_calendar_and_in_statistics(join, client):
    player = join()
    player.open()
    player.press("Play", "Challenges", "Today’s challenge")
    expect(player.page.locator("#headline")).to_have_text("Daily challenge")
    expect(player.message).to_contain_text("★★★")
    player.press("More", "Help")
    expect(player.page.locator("#help-rules")).to_contain_text("★★★", use_inner_text=True)
    player.press("Close")
    meet(client, "challenge/daily", day=client.read("link")[-10:])
    player.open()
    expect(player.page.locator("#result").get_by_role("img", name="3 stars")).to_be_visible()
    player.press("Review")
    expect(player.page.locator("#review")).to_contain_text("for 3 stars")
    player.press("Close", "Today")
    expect(player.page.locator("[aria-current=date]")).to_have_accessible_name(
        re.compile("3 stars")
    )
    player.press("Close", "More", "Statistics")
    expect(player.page.locator("#challenge-figures dd")).to_have_text(["1", "1", "3"])
    expect(player.page.locator("#past-games")).to_contain_text("Challenge · Daily")
    expect(player.page.get_by_text("No games yet")).to_be_hidden()
    player.press("Close", "Next: Easy", "Play", "Challenges", "Few moves")
    expect(player.page.locator("#headline")).to_have_text("Challenge")


def test_every_game_is_solved_from_the_middle(player):
    dialog = open_solve(player)
    for rules in FAMILY_PRESETS[1:]:
        middle = Game(SAMPLE, rules, ["5d+8d", *["draw"] * 2 * (rules.game != "giza")]).position
        dialog.get_by_label("Rules", exact=True).select_option(str(rules))
        player.press("Paste")
        player.page.locator("#pasted").fill(written(Typed(middle)))
        player.press("Read", "Solve")
        line = solve(middle, shortest=True).moves
        expect(dialog).to_contain_text("It can be won" if line else "cannot be won")
        player.press("Edit cards")


def test_an_open_place_in_a_pile_shows_and_a_won_line_starts_again(player):
    dialog = open_solve(player)
    player.page.keyboard.type(RANKS)
    player.press("Jack, stock card 4", "Erase", "Erase")
    expect(player.button("empty, stock card 3")).to_have_attribute("aria-current", "true")
    player.press("empty, stock card 4", "2", "Jack", "Solve")
    follow(player, Game(SAMPLE, Rules.RELAXED))
    player.press("Edit cards", "Solve")
    expect(dialog).to_contain_text("Step 1 of")
    player.press("Next")
    reload(player)
    expect(dialog).to_contain_text("From step 2: It can be won")
    player.press("Edit cards", "From the start", "Solve")
    expect(dialog).to_contain_text("Step 1 of")


def test_a_challenge_of_two_boards_goes_from_start_to_end_by_taps_on_the_answer(join):
    player = join(**PHONE)
    player.open()
    dialog, page, finger = open_solve(player), player.page, Finger(player.page)
    expect(dialog).to_contain_text("draw through it, then undo")
    expect(dialog.get_by_label("How many")).to_be_hidden()
    dialog.get_by_label("Aim").select_option(label="Remove Aces")
    for label, count in (("How many", "7"), ("So far", "1")):
        dialog.get_by_label(label).click()
        page.keyboard.type(f"{count}\n")
    assert entered(player) == ""

    def tap_through():
        ahead = page.locator("#steps-ahead li").all_text_contents()
        assert len(ahead) == 2
        for spot, title in zip(("#picture", "#instruction"), ahead, strict=True):
            finger.rest()
            finger.tap(player.centre(page.locator(spot)))
            expect(page.locator("#instruction-title")).to_have_text(title)
        assert not re.search(r"\d moves", dialog.inner_text())
        while page.locator("#solve-next").is_enabled():
            page.locator("#picture").click()
            player.settle()

    page.keyboard.type(RANKS)
    player.press("Solve")
    expect(dialog).to_contain_text("The most from here is four Aces, and it clears the board")
    tap_through()
    reload(player)
    expect(dialog).to_contain_text("Aces: 5 of 7")
    player.button("Next board").dblclick()
    player.press("Restore")
    expect(dialog).to_contain_text("This game is won.")
    player.press("Next board")
    expect(dialog.get_by_label("So far")).to_have_value("5")
    assert entered(player) == ""
    page.keyboard.type("".join(card[0] for card in Game(1).deal.cards))
    player.press("Solve")
    expect(dialog).to_contain_text("These steps meet the challenge")
    tap_through()
    expect(dialog).to_contain_text("Aces: 7 of 7")
    player.press("Start over")
    expect(dialog.get_by_label("How many")).to_have_value("")
