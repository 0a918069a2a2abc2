import random

import pytest
from playwright.sync_api import expect

from harness.histories import export_of
from pyramid_solitaire import Deal, Rules
from tests.support import SAMPLE, SAMPLE_LOSS, SAMPLE_WIN


def open_past_games(player):
    player.press("More", "Statistics")
    player.unfold("Past games")


def test_past_games_are_resumed_replayed_and_reviewed(sit_at, client):
    player = sit_at(moves=SAMPLE_LOSS)
    player.press("New Game")
    open_past_games(player)
    player.press("Resume")
    assert player.counts() == (18, 6, 2)
    open_past_games(player)
    player.press("Replay")
    assert (player.counts(), player.pile("pyramid")) == ((24, 0, 0), list(SAMPLE.cards[:28]))
    player.play(["draw"])
    before = client.read("view")
    open_past_games(player)
    player.button("Review").last.click()
    expect(player.page.locator("#review")).to_contain_text("Move 5 lost the game")
    expect(player.slot("waste")).to_have_attribute("data-count", "3")
    player.press("Close")
    assert (player.counts(), client.read("view")["revision"]) == ((23, 1, 0), before["revision"])
    open_past_games(player)
    player.button("Review").last.click()
    player.press("Try again from here")
    assert player.counts() == (21, 3, 2)


def test_export_and_import_through_the_page(sit_at, tmp_path):
    player = sit_at(moves=SAMPLE_WIN)
    player.press("More", "Statistics")
    dialog = player.page.get_by_role("dialog")
    player.unfold("All figures")
    expect(dialog.get_by_role("img", name="1 clean, 0 helped, 0 not won")).to_be_visible()
    with player.page.expect_download() as download:
        player.press("Export")
    (tmp_path / "bad.json").write_text("<b>")
    for path, answer in (
        (download.value.path(), "Nothing new. 1 game already here."),
        (tmp_path / "bad.json", "Nothing was imported"),
    ):
        with player.page.expect_file_chooser() as chooser:
            player.press("Import")
        chooser.value.set_files(path)
        expect(dialog).to_contain_text(answer)


def test_each_try_at_a_game_can_be_reviewed_and_resumed(sit_at):
    player = sit_at(moves=SAMPLE_LOSS)
    player.press("Restart", "Draw")
    open_past_games(player)
    past = player.page.locator("#past-games")
    expect(past.locator("p").first).to_contain_text("5 points, 7 moves")
    past.get_by_text("2 tries").click()
    past.locator("li li", has_text="7 moves").get_by_role("button", name="Review").click()
    expect(player.page.locator("#review")).to_contain_text("Move 5 lost the game")
    player.press("Try again from here")
    assert player.counts() == (21, 3, 2)
    open_past_games(player)
    past.get_by_text("2 tries").click()
    past.locator("li li", has_text="1 move").get_by_role("button", name="Resume").click()
    assert player.counts() == (23, 1, 0)


def test_a_file_that_has_gone_before_it_is_read_stops_nothing(player, tmp_path):
    player.press("More", "Statistics")
    path = tmp_path / "games.json"
    path.write_bytes(export_of(1))
    player.page.evaluate("""() => addEventListener("change", (event) => {
      if (window.picked) return;
      window.picked = event.target;
      event.stopPropagation();
    }, { capture: true })""")
    player.page.locator("#import-file").set_input_files(path)
    path.unlink()
    player.page.evaluate("picked.dispatchEvent(new Event('change'))")
    expect(player.page.get_by_role("dialog")).to_contain_text("The file could not be read")
    player.press("Close", "Draw")
    assert player.counts() == (23, 1, 0)


@pytest.mark.server
def test_an_import_that_stops_says_how_much_came_in(player, client):
    def cut_once_some_are_in(route):
        route.abort() if client.read("statistics") else route.continue_()

    player.intercept("**/import/step", cut_once_some_are_in)
    player.press("More", "Statistics")
    file = {"name": "games.json", "mimeType": "application/json", "buffer": export_of(60)}
    player.page.locator("#import-file").set_input_files(file)
    outcome = player.page.locator("#import-result")
    expect(outcome).to_contain_text("Import the file again")
    added = sum(each["played"] for each in client.read("statistics"))
    expect(outcome).to_contain_text(f"stopped after {added} of 60 games. Added {added} games.")


@pytest.fixture
def in_play(host, client, table):
    def position():
        client.read("view")
        return (table if host == "local" else client.table).state.record.game.position

    return position


@pytest.mark.animated
def test_after_a_storm_of_input_the_page_and_the_engine_agree(join, in_play, request):
    seed = 1 + int(request.config.getoption("--deal-seed"))
    player, chance = join(), random.Random(seed)
    player.open(Deal.numbered(seed), Rules(redeals=None, overlap=True, open_sides=True))
    mouse, deal = player.page.mouse, Deal.numbered(seed)
    points = {card: player.centre(player.card(card)) for card in deal.cards[:29]}
    stock, waste = player.centre(player.slot("stock")), player.centre(player.slot("waste"))
    anywhere = [*points.values(), stock, stock, waste, (250, 60)]

    def aim():
        """At a legal move, which may be out of date by the time it lands, or at anything."""
        position = in_play()
        cards = chance.choice(position.legal_moves()).cards
        piles = dict.fromkeys(position.stock, stock) | dict.fromkeys(position.waste, waste)
        if cards and chance.random() < 0.7:
            return [(points | piles)[card] for card in cards]
        return chance.sample(anywhere, 2)

    for _ in range(80):
        action, targets = chance.choice(["click"] * 3 + ["drag", "right", "key"]), aim()
        if action == "key":
            player.page.keyboard.press(chance.choice([*"uuydh", "ArrowRight", "Escape"]))
        elif action == "drag":
            mouse.move(*targets[0])
            mouse.down()
            mouse.move(*targets[-1], steps=2)
            mouse.up()
        else:
            for target in targets:
                button = "right" if action == "right" else "left"
                mouse.click(*target, button=button, click_count=chance.choice([1, 1, 1, 2]))

    counts, position = player.counts(), in_play()
    assert len(position.discard) > 4
    assert counts == (len(position.stock), len(position.waste), len(position.discard))
    assert player.pile("pyramid") == list(filter(None, position.pyramid))
    assert player.pile("stock") + player.pile("waste") == [*position.stock[:1], *position.waste[:1]]
    expect(player.page.locator(".ghost, .dragging, .airborne, .trouble")).to_have_count(0)


def test_a_copied_link_holds_the_deal_and_rules_with_or_without_a_clipboard(join):
    player = join(permissions=["clipboard-read", "clipboard-write"])
    player.open(Deal.numbered(7), Rules.RELAXED)
    link = f"{player.url}/?deal=7&redeals=2&goal=pyramid"
    player.press("More", "Copy link")
    assert player.page.evaluate("navigator.clipboard.readText()") == link
    player.page.evaluate("delete Navigator.prototype.clipboard")
    player.press("More", "Copy link")
    assert player.page.evaluate("document.activeElement.value") == link


def test_older_games_are_shown_from_the_top(join, client):
    client.take_in(export_of(45))
    player = join()
    player.open()
    open_past_games(player)
    first = player.page.locator("#past-games > li").first
    newest = first.inner_text()
    player.press("Older")
    expect(first).to_be_in_viewport(ratio=1)
    assert first.inner_text() != newest
