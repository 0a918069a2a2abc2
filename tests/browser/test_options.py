"""Options shows the rules that OK will leave in force, and the table tells the truth about them."""

from playwright.sync_api import expect

from pyramid_solitaire import Rules
from tests.support import SAMPLE


def test_a_links_rules_are_told_from_the_players_own_and_a_colour_leaves_both(join, client):
    player = join()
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


def test_ok_leaves_alone_a_game_and_options_from_another_tab(player, client):
    player.press("Options")
    player.page.get_by_label("Preset").select_option("Three passes")
    client.set_options(show_timer=False)
    client.write("daily", day="2026-03-10", rules="2/pyramid")
    expect(player.page.locator("#rules-note")).to_contain_text("apply to new games")
    player.press("OK")
    expect(player.page.locator("#headline")).to_contain_text("Relaxed daily")
    settings = client.read("view")["settings"]
    assert (settings["show_timer"], settings["rules"]) == (False, "2/all")


def test_a_move_in_another_tab_leaves_an_open_dialog_alone(player, client):
    player.intercept("**/pulse", lambda route: None)
    player.press("Options")
    player.page.get_by_label("Preset").select_option("Relaxed")
    client.play(["draw"])
    player.press("OK")
    expect(player.page.get_by_role("dialog")).to_be_hidden()
    assert (client.read("view")["rules"], player.counts()) == ("2/pyramid", (23, 1, 0))


def test_help_shows_the_pairs_and_the_rules_and_tips_in_force(sit_at):
    player, tips = sit_at(rules=Rules(redeals=2, goal="pyramid", overlap=True)), set()
    page = player.page
    player.press("More", "Help")
    pairs = ["1 + 12", "2 + 11", "3 + 10", "4 + 9", "5 + 8", "6 + 7", "13"]
    expect(page.locator("#six-pairs li")).to_have_text(pairs)
    assert page.locator("#help-rules li").all_inner_texts() == [
        "You win when the pyramid is gone. Cards may stay in the piles.",
        "No pair? Press Draw for the next card.",
        "When the stock is empty you may redeal twice.",
        "A card may pair with the last card that covers it.",
    ]
    for preset in ("Classic", "Three passes", "Relaxed"):
        player.press("Close", "Options")
        page.get_by_label("Preset").select_option(preset)
        player.press("OK")
        page.keyboard.press("?")
        player.unfold("More help")
        expect(page.locator("#tips-title")).to_have_text(f"Five tips for {preset}")
        tips.add(tuple(page.locator("#help-tips li:visible").all_inner_texts()))
    assert [len(five) for five in tips] == [5, 5, 5]
