import pytest

from harness.firefox import firefox
from harness.webkit import IS_INSTALLED, webkit
from tests.support import SAMPLE, SAMPLE_WIN

WITH_WEBKIT = pytest.mark.skipif(not IS_INSTALLED, reason="It needs webkit2gtk-driver and xvfb.")


@pytest.mark.both_hosts
@pytest.mark.parametrize("start", [firefox, pytest.param(webkit, marks=WITH_WEBKIT)])
def test_a_whole_game_with_a_hint(address, tmp_path, start):
    with start(tmp_path / "profile") as page:
        page.open(f"{address.rstrip('/')}/?cards={''.join(SAMPLE.cards)}")
        page.wait_for("[data-card=Tc]")
        page.click("#hint")
        page.wait_for("[data-hint]")
        for number, move in enumerate(SAMPLE_WIN):
            if move != "draw":
                clicks = [(f'[data-card="{card}"]', 0) for card in move.split("+")]
            else:
                clicks = [("#stock", 2)] if number % 2 else [("#stock", 0)] * 2
            for selector, button in clicks:
                page.click(selector, button)
                page.wait_for("body:not([data-busy])")
        assert "You won" in page.evaluate("document.querySelector('[role=status]').textContent")
