"""Chromium on Linux has no share sheet, so this one keeps the rules of the Web Share standard."""

import re
from datetime import date

from harness.site import SiteSeat
from pyramid_solitaire import Game, Rules, solve
from pyramid_solitaire._coach.fixed_deals import daily_number

# Playwright's own scripts count as gestures, so the sheet keeps its own account of activation.
SHEET = """{
  const sheet = window.sheet = { shared: [], refused: [], close: null, isSlow: false };
  let isActive = false;
  addEventListener("click", ({ isTrusted }) => { isActive = isTrusted; }, true);
  addEventListener("click", () => queueMicrotask(() => { isActive &&= !sheet.isSlow; }));
  const failure = (name) => name === "TypeError" ? new TypeError() : new DOMException("", name);
  const refuse = (name) => {
    sheet.refused.push(name);
    throw failure(name);
  };
  Navigator.prototype.share = async ({ title, text, url } = {}) => {
    if (sheet.close) refuse("InvalidStateError");
    if (!isActive) refuse("NotAllowedError");
    isActive = false;
    const scheme = url === undefined ? "https:" : URL.parse(url, location.href)?.protocol;
    if ((title ?? text ?? url) === undefined || !/^https?:$/.test(scheme)) refuse("TypeError");
    sheet.shared.push(JSON.parse(JSON.stringify({ title, text, url })));
    const name = await new Promise((close) => { sheet.close = close; });
    sheet.close = null;
    if (name) throw failure(name);
  };
}"""


def test_a_phone_shares_links_and_results_and_shows_them_if_that_fails(player, server, tmp_path):
    number = daily_number(date(2026, 3, 10), Rules.CLASSIC, "hard")
    page, query = player.page, f"deal={number}&daily=2026-03-10"
    *line, last = map(str, solve(Game(number).position).moves)
    with SiteSeat(tmp_path) as seat:
        seat.write("open", query=query)
        seat.play(line)
        seat.share_with(page.context, server.url)
    page.context.new_cdp_session(page).send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    page.add_init_script(SHEET)
    faults = []
    page.on("pageerror", faults.append)
    player.open()
    link = f"{server.url}?{query}"

    def shown():
        player.settle()
        if not page.get_by_role("dialog").is_visible():
            return None
        text = page.locator("#link").input_value()
        player.press("Close")
        return text

    for ending, text in {"AbortError": None, "DataError": link}.items():
        player.press("More", "Copy link")
        assert page.evaluate("sheet.shared.splice(0)") == [{"title": page.title(), "url": link}]
        page.evaluate("(name) => sheet.close(name)", ending)
        assert shown() == text, ending

    # The sheet takes a moment to cover the page, and may be asked for again meanwhile.
    player.press("More", "Copy link", "More", "Copy link")
    assert page.evaluate("sheet.refused.splice(0)") == ["InvalidStateError"]
    assert shown() is None
    # Play does not wait for a sheet, which need never say that it has closed.
    player.play([last])
    page.evaluate("sheet.close(); sheet.shared = []")

    player.press("Share")
    (result,) = page.evaluate("sheet.shared")
    assert list(result) == ["text"]
    assert re.fullmatch(f"(?s)Pyramid daily, .*\nWon: .*\n{re.escape(link)}", result["text"])
    page.evaluate("sheet.close()")
    assert shown() is None

    # The table may answer only when the press is too old to open a sheet.
    page.evaluate("sheet.isSlow = true")
    player.press("More", "Copy link")
    assert page.evaluate("sheet.refused") == ["NotAllowedError"]
    assert shown() == link
    assert faults == []
