"""Every failure is shown where the player is looking, and leaves the table true."""

import pytest
from playwright.sync_api import expect

from harness.seat import Seat
from pyramid_solitaire import Deal
from tests.support import SAMPLE, SAMPLE_LOSS, blunder_then_leave


def cut_off(player):
    player.intercept("**/_api/**", lambda route: route.abort())


def reconnect(player):
    player.page.unroute("**/_api/**")


@pytest.mark.parametrize(
    ("question", "path"), [("review/comment", "Review"), ("progress/study", "Statistics")]
)
@pytest.mark.server
def test_weighing_goes_on_once_the_server_is_back(sit_at, client, question, path):
    blunder_then_leave(client)
    player = sit_at(moves=SAMPLE_LOSS)
    player.intercept(f"**/{question}", lambda route: route.abort())
    with player.page.expect_event("requestfailed"):
        player.press("More", path)
    expect(player.page.get_by_text("Weighing")).to_have_count(1)
    player.page.unroute(f"**/{question}")
    expect(player.page.get_by_text("Weighing")).to_have_count(0)


@pytest.mark.server
def test_weighing_goes_on_after_an_import(player, tmp_path):
    with Seat(tmp_path / "elsewhere") as other:
        for number in range(1, 3):
            other.open(Deal.numbered(number), moves=["draw"] * 3)
        blunder_then_leave(other)
        other.play(["draw"])
        (tmp_path / "export.json").write_bytes(other.export())
    player.press("More", "Statistics")
    player.page.locator("#import-file").set_input_files(tmp_path / "export.json")
    expect(player.page.get_by_role("dialog")).to_contain_text("Your commonest slip")
    expect(player.page.get_by_text("Weighing")).to_have_count(0)


@pytest.mark.server
@pytest.mark.animated
def test_a_card_dropped_while_the_server_is_down_goes_back(player):
    face, mouse = player.card("5d").locator(".face"), player.page.mouse
    home = player.card("5d").bounding_box()
    cut_off(player)
    expect(player.message).to_contain_text("not answering")
    mouse.move(*player.centre(player.card("5d")))
    mouse.down()
    mouse.move(*player.centre(player.card("8d")), steps=4)
    mouse.up()
    player.settle()
    player.page.wait_for_function("() => document.getAnimations().length === 0")
    assert face.bounding_box() == home


def test_a_browser_that_is_too_old_gets_a_plain_message(join, client):
    player = join()
    player.page.add_init_script("delete HTMLElement.prototype.popover")
    before = client.read("view")
    player.page.goto(f"{player.url}/?cards={''.join(SAMPLE.cards)}")
    expect(player.page.get_by_text("This browser is too old")).to_be_visible()
    expect(player.page.locator("#table")).to_be_hidden()
    assert client.read("view") == before


@pytest.mark.server
def test_a_lost_server_is_named_in_whatever_is_open(sit_at):
    player = sit_at(moves=SAMPLE_LOSS)
    for *path, button in (
        ["Options", "OK"],
        ["More", "Statistics", "Export"],
        ["More", "Review", "Next move"],
    ):
        player.press(*path)
        player.button(button).wait_for()
        cut_off(player)
        for _ in range(2):
            player.press(button)
            expect(player.page.get_by_role("alert")).to_contain_text("server is not answering")
        reconnect(player)
        expect(player.page.get_by_text("not answering")).to_have_count(0)
        expect(player.button(button)).to_be_visible()
        player.press("Cancel" if button == "OK" else "Close")
