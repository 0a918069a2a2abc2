"""`python -m benchmarks.site` measures the tab's memory. This checks how it is given back."""

from playwright.sync_api import expect


def test_a_hard_search_has_its_worker_replaced(player):
    page = player.page
    with page.expect_worker(lambda worker: "coach" in worker.url) as started:
        player.open()
    player.press("Play", "Solve or enter a deal", "Paste")
    page.locator("#pasted").fill(f"{player.url}/?deal=42&game=apophis")
    player.press("Read")
    page.locator("#solve-aim").select_option("points")
    page.get_by_label("How many").fill("168")
    with started.value.expect_event("close"):
        player.press("Solve")
    # It ran out before it proved them the fewest.
    expect(page.locator("#solve-prompt")).to_have_text("These steps meet the challenge.")
