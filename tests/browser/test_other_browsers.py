"""Firefox and WebKit. Each visits both hosts, since starting it is much of the time."""

import json

import pytest

from harness.file_server import serving
from harness.firefox import firefox
from harness.seat import Seat
from harness.webkit import IS_INSTALLED, webkit
from pyramid_solitaire import Position
from pyramid_solitaire._reader.links import write_link
from tests.support import SAMPLE, SAMPLE_WIN, WON_GAMES

WITH_WEBKIT = pytest.mark.skipif(not IS_INSTALLED, reason="It needs webkit2gtk-driver and xvfb.")
SETTLED = "body:not([data-loading], [data-busy])"


def play(page, moves):
    for move in moves:
        cards = [f'[data-card="{card}"]' for card in move.split("+")]
        for selector in ["#stock"] * 2 if move == "draw" else cards:
            page.click(selector)
            page.wait_for(SETTLED)


def take_in(page, export):
    page.evaluate(f"""(() => {{
      const chosen = new DataTransfer(), picker = document.getElementById("import-file");
      chosen.items.add(new File([{json.dumps(export.decode())}], "games.json"));
      picker.files = chosen.files;
      picker.dispatchEvent(new Event("change"));
    }})()""")
    page.wait_until("document.getElementById('import-result').textContent.includes('Added')")


def choose_german(page):
    page.click(".panel [data-opens=options-dialog]")
    page.evaluate("""(() => {
      const choice = document.getElementById("language");
      choice.value = "de";
      choice.dispatchEvent(new Event("change", { bubbles: true }));
    })()""")
    page.click("#options-ok")
    page.wait_through_a_reload(f"html[lang=de] {SETTLED} [data-card=Tc]")


@pytest.mark.server
@pytest.mark.parametrize("start", [firefox, pytest.param(webkit, marks=WITH_WEBKIT)])
def test_a_game_is_begun_with_a_hint_and_an_imported_one_is_won_in_german_on_both_hosts(
    address, built_site, tmp_path_factory, tmp_path, start
):
    rules, deal, win = next(game for game in WON_GAMES if game[1] != SAMPLE)
    with Seat(tmp_path_factory.mktemp("elsewhere")) as seat:
        seat.open(deal, rules, win[:-2])
        nearly_won = seat.export()
    with serving(built_site, lazy_coach=True) as site, start(tmp_path / "profile") as page:
        for url in (site.url, f"{address}/"):
            page.open(f"{url}?{write_link(Position(SAMPLE))}")
            page.wait_for(f"{SETTLED} [data-card=Tc]")
            page.click("#hint")
            page.wait_for("[data-hint]")
            play(page, SAMPLE_WIN[:3])
            page.wait_for("[data-slot=discard][data-count='4']")

            take_in(page, nearly_won)
            choose_german(page)
            page.open(f"{url}?{write_link(Position(deal, rules))}")
            page.wait_for(f"{SETTLED} #table[data-made='{len(win) - 2}']")
            play(page, win[-2:])
            page.wait_until("document.querySelector('[role=status]').textContent.match('Gewonnen')")

        # Last, because WebKit's driver never lets go of the right button.
        page.open(f"{address}/?{write_link(Position(SAMPLE))}")
        page.wait_for(f"{SETTLED} #table[data-made='3']")
        page.click("#stock", button=2)
        page.wait_for("#table[data-made='4']")
