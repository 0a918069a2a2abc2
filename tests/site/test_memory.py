"""`python -m benchmarks.site` measures the tab's memory. This checks how it is given back."""

from playwright.sync_api import expect


def test_a_hard_search_is_cut_short_and_its_worker_is_replaced(player):
    page = player.page
    with page.expect_worker(lambda worker: "coach" in worker.url) as started:
        player.open()
    player.press("Play", "Solve or enter a deal", "Paste")
    page.locator("#pasted").fill(f"{player.url}/?deal=213&game=apophis&redeals=unlimited")
    player.press("Read")
    page.locator("#solve-aim").select_option("points")
    with started.value.expect_event("close"):
        player.press("Solve")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("could not settle")
