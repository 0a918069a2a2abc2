"""Chromium's own clipboard, file picker and downloads, when they refuse and when they repeat."""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from harness.histories import export_of
from pyramid_solitaire import Deal

pytestmark = pytest.mark.server

AS_IN_SAFARI = """() => {
  const { write } = Clipboard.prototype;
  Clipboard.prototype.write = async function (items) {
    if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
    return write.call(this, items);
  };
}"""


def test_a_link_is_copied_during_the_press_or_else_shown(join):
    player = join(permissions=["clipboard-read", "clipboard-write"])
    player.open(Deal.numbered(7))
    page, link = player.page, f"{player.url}/?deal=7"

    def copy():
        """What the clipboard then holds, and what is selected for copying by hand."""
        player.press("More", "Copy link")
        selected = page.evaluate("""() => {
          const { value, selectionStart, selectionEnd } = document.activeElement;
          return value?.slice(selectionStart, selectionEnd) || null;
        }""")
        if selected:
            player.press("Close")
        return page.evaluate("navigator.clipboard.readText()"), selected

    page.evaluate("navigator.clipboard.writeText('earlier')")
    player.intercept("**/_api/link", lambda route: route.fulfill(status=500), times=1)
    assert copy() == ("earlier", None)
    expect(player.message).to_contain_text("The server failed")

    page.evaluate("() => { window.Item = ClipboardItem; delete window.ClipboardItem; }")
    assert copy() == ("earlier", link)
    page.evaluate("() => { window.ClipboardItem = Item; }")

    # Whatever is not granted is denied.
    page.context.clear_permissions()
    page.context.grant_permissions([])
    player.press("More", "Copy link")
    expect(page.locator("#link:focus")).to_have_value(link)
    player.press("Close")
    expect(player.message).not_to_contain_text("copied")

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate(AS_IN_SAFARI)
    assert copy() == (link, None)
    expect(player.message).to_contain_text("Link copied.")


def test_the_picker_may_be_cancelled_or_given_a_file_again_and_an_export_may_fail(join, tmp_path):
    player = join(timezone_id="Pacific/Auckland")
    page, path = player.page, tmp_path / "games.json"
    page.clock.set_fixed_time(datetime(2026, 3, 9, 20, tzinfo=UTC))
    player.open(Deal.numbered(7))
    player.press("More", "Statistics")
    dialog, outcome = page.get_by_role("dialog"), page.locator("#import-result")

    def choose():
        with page.expect_file_chooser() as chooser:
            player.press("Import")
        chooser.value.set_files(path)

    # The picker's "cancel" bubbles to the dialog, which has one of its own.
    session = page.context.new_cdp_session(page)
    session.send("Page.enable")
    session.send("Page.setInterceptFileChooserDialog", {"enabled": True, "cancel": True})
    cancelled = page.evaluate_handle("""() => ({
      heard: new Promise((hear) => addEventListener("cancel", () => hear())),
    })""")
    player.press("Import")
    cancelled.evaluate("({ heard }) => heard")
    session.detach()
    assert (dialog.is_visible(), outcome.text_content()) == (True, "")

    # A picker that still holds a file reports no change when it is given the same one.
    path.write_bytes(export_of(2))
    for answer in ("Added 2 games.", "Nothing new. 2 games already here."):
        choose()
        expect(outcome).to_contain_text(answer)

    with path.open("wb") as sparse:
        sparse.truncate(200_000_001)
    choose()
    expect(outcome).to_have_text("Nothing was imported. The file is over 200 MB.")

    downloads = []
    page.on("download", lambda download: downloads.append(download))
    player.intercept("**/_api/export", lambda route: route.fulfill(status=500), times=1)
    player.press("Export")
    expect(dialog.get_by_role("alert")).to_contain_text("The server failed")
    expect(outcome).to_be_empty()
    with page.expect_download() as download:
        player.press("Export")
    assert downloads == [download.value]
    assert download.value.suggested_filename == "pyramid-2026-03-10.json"
    assert len(json.loads(download.value.path().read_bytes())["games"]) == 2
    expect(outcome).to_have_text("Exported as pyramid-2026-03-10.json.")
