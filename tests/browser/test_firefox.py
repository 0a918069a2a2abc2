import pytest

from harness.firefox import firefox
from tests.support import SAMPLE, SAMPLE_WIN


@pytest.mark.both_hosts
def test_a_whole_game_in_firefox(address, tmp_path):
    with firefox(tmp_path / "profile") as page:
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
