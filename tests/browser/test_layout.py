import re

import pytest
from playwright.sync_api import expect

from harness.layout import Screen
from pyramid_solitaire import Deal, Game, Rules, solve
from tests.support import (
    BLUNDER,
    FAMILY_PRESETS,
    NO_PAIRS,
    SAMPLE,
    SAMPLE_LOSS,
    SAMPLE_WIN,
    blunder_then_leave,
    meet,
    win,
)

# Some screens are those of a lost server, and both hosts have the same style sheets.
pytestmark = pytest.mark.server

# Phones are given less their browser bars. Resizing is slow, so views of one size stay together.
VIEWS = [
    (320, 568, "normal"),
    (320, 568, "browser setting"),
    (360, 560, "normal"),
    (390, 664, "normal"),
    (390, 664, "doubled root"),
    (640, 280, "normal"),
    (640, 280, "browser setting"),
    (802, 293, "normal"),
    (802, 293, "doubled root"),
    (1920, 1080, "normal"),
    (1920, 1080, "doubled root"),
    (1280, 540, "normal"),
    (1280, 800, "browser setting"),
    (1280, 800, "normal"),
]

# Nothing here looks at pixels, and resizing is faster with none to paint.
UNPAINTED = """const sheet = new CSSStyleSheet();
sheet.replaceSync('body, dialog, dialog::backdrop { opacity: 0 }');
document.adoptedStyleSheets = [sheet];"""

OFFERS = ["Review", "Next deal", "Rewind", "Back to previous game"]


@pytest.fixture
def player(join):
    joined = join(has_touch=True)
    joined.page.add_init_script(UNPAINTED)
    return joined


@pytest.fixture
def check(player):
    """Measures what is on show in every view. Faults are reported together, at the end."""
    screen, found = Screen(player.page), []

    def in_every_view(name):
        for view in VIEWS:
            screen.show(*view)
            found.extend(f"{name} at {view}: {fault}" for fault in screen.faults())

    yield in_every_view
    if found:
        pytest.fail("\n".join(found))


def lose_the_server(player):
    player.page.route("**/_api/**", lambda route: route.abort())


def test_the_table_in_play(player, client, check):
    player.open()
    check("welcome")
    client.open(SAMPLE, moves=["draw"])
    client.write("lesson")
    client.play(["6h+7s", "Kd", "Qc+Ah"])
    player.open()
    check("guided deal")
    player.open(Deal.numbered(999_999_999), Rules.THREE_PASSES)
    check("new deal")
    client.set_options(show_ranks=True, fair_hints=True)
    client.write("daily", day="2025-09-24", rules=str(Rules.THREE_PASSES))
    player.open()
    player.press("Hint")
    expect(player.message).not_to_contain_text("same for everyone")
    check("daily with a fair hint")
    lose_the_server(player)
    player.button("Draw").click()
    expect(player.page.locator("#message.trouble")).to_be_visible()
    check("error")


def test_the_end_of_a_game_and_the_menu(player, client, check):
    client.set_options(show_ranks=True)
    client.open(NO_PAIRS, moves=["draw"] * 24)
    player.open()
    player.page.locator("#result").wait_for()
    check("lost")
    player.press("Show the table", "Hint")
    expect(player.message).to_contain_text("never could")
    # The longest set of offers, which no short game leads to.
    player.page.evaluate(
        """async (labels) => {
          const { offer } = await import('/static/js/text/messages.js');
          for (const label of labels) offer(label, () => {});
        }""",
        OFFERS,
    )
    expect(player.page.locator("#offers button")).to_have_count(4)
    check("stuck")
    number = client.write("daily", day="2026-03-10", rules="2/all")["number"]
    line = solve(Game(number, Rules.THREE_PASSES).position, shortest=True).moves
    client.open(SAMPLE, Rules.THREE_PASSES, SAMPLE_WIN[:-1])
    client.write("move", move=SAMPLE_WIN[-1], elapsed_ms=999_000)
    client.write("daily", day="2026-03-10", rules="2/all")
    client.play(map(str, line))
    player.page.clock.set_fixed_time("2026-03-10T12:00")
    player.open()
    expect(player.page.locator("#result")).to_contain_text("Best streak: 2 wins")
    expect(player.page.locator("#result")).to_contain_text("Daily streak")
    check("won")
    player.press("More")
    check("menu")
    client.open(NO_PAIRS, moves=["draw"] * 22)
    player.open()
    player.press("Waste 22")
    check("fanned waste")


def test_the_review(player, client, check):
    client.open(SAMPLE, moves=SAMPLE_WIN)
    player.open()
    player.page.keyboard.press("r")
    expect(player.page.locator("#review")).to_contain_text("The shortest possible win")
    check("review of a win")
    client.set_options(show_ranks=True)
    client.open(SAMPLE, moves=SAMPLE_LOSS + ["draw"] * 6)
    player.open()
    player.press("More", "Review")
    for text in ("Your move gave up", "Accuracy"):
        expect(player.page.locator("#review")).to_contain_text(text)
    check("review of a loss")
    player.press("Watch a win")
    expect(player.page.locator("#review")).to_contain_text("This is a shortest win")
    check("watching a win")
    player.press("My moves")
    player.page.locator("#timeline").press("End")
    expect(player.page.locator("#waste-count")).to_have_text("12")
    lose_the_server(player)
    player.button("Previous move").click()
    expect(player.page.locator("#review .error")).not_to_be_empty()
    check("review with an error")


def test_a_puzzle(player, client, check):
    blunder_then_leave(client)
    player.open()
    player.press("Play", "Puzzles")
    expect(player.message).to_contain_text("Find the best move")
    check("puzzle")
    player.page.keyboard.press("h")
    expect(player.message).to_contain_text("Why not")
    check("a puzzle's answer")


@pytest.mark.parametrize("size", [(390, 720), (802, 293)], ids=str)
def test_a_phone_shows_a_whole_review_and_the_pyramid_beside_the_waste(player, client, size):
    client.open(BLUNDER.deal, moves=[*map(str, BLUNDER.moves), *["draw"] * 18])
    player.open()
    Screen(player.page).show(*size)
    player.page.keyboard.press("w")
    fan, pyramid = (player.page.locator(n).bounding_box() for n in ("#waste-fan", "#pyramid"))
    assert fan["x"] > pyramid["x"] + pyramid["width"] or fan["y"] > pyramid["y"] + pyramid["height"]
    player.page.keyboard.type("wr")
    findings = player.page.locator(".findings")
    expect(findings).to_contain_text("Accuracy")
    assert findings.evaluate("node => node.scrollHeight - node.clientHeight") <= 1


def test_the_solve_screen_and_a_challenge(player, client, check):
    meet(client, "challenge/daily", day="2026-03-10")
    player.open()
    player.page.locator("#result").wait_for()
    check("challenge met")
    client.write("challenge/daily", day="2026-03-12")
    player.open()
    check("a challenge's aim")
    player.press("Play", "Solve or enter a deal", "Paste")
    player.page.locator("#pasted").fill(str(SAMPLE).replace("Qh", "1x"))
    player.press("Read")
    check("a refused paste")
    player.page.locator("#pasted").fill(str(SAMPLE).replace("5d", "--").replace("8d", "--"))
    player.press("Read")
    check("entering")
    player.press("Solve", "Next")
    check("following")
    player.press("Edit cards", "7 of clubs, row 2, card 1", "Erase")
    check("a hole to close up, after a step")
    player.press("Clear")
    player.page.keyboard.type("".join(card[0] for card in SAMPLE.cards[:29]))
    player.press("Solve", "Next", "Next")
    check("unknown stock")


@pytest.mark.parametrize("rules", FAMILY_PRESETS[1:], ids=str)
def test_the_other_games(player, client, check, rules):
    client.set_options(show_ranks=True)
    client.open(SAMPLE, rules, ["5d+8d", *["draw"] * (rules.game != "giza")])
    player.open()
    check("table")
    player.page.keyboard.press("r")
    expect(player.page.locator("#review-overall")).to_contain_text(re.compile("You|Nothing"))
    check("review")
    player.press("Close", "Play", "Solve or enter a deal")
    player.page.get_by_label("Rules", exact=True).select_option(str(rules))
    player.page.locator("#solve-now").focus()
    player.page.keyboard.type("".join(card[0] for card in SAMPLE.cards))
    check("entering")
    player.press("Solve")
    check("following")


def test_the_dialogs(player, client, check):
    win(client, elapsed_ms=754_000)
    for number in range(999_999_980, 999_999_999):
        client.open(Deal.numbered(number), moves=["draw"])
    client.open(NO_PAIRS, Rules.THREE_PASSES, [*["draw"] * 24, "redeal"])
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open()
    for presses in (
        ["Play"],
        ["Play", "Challenges"],
        ["Play", "Daily deal"],
        ["More", "Statistics"],
        ["More", "Copy link"],
        ["More", "Help"],
    ):
        player.press(*presses)
        expect(player.page.get_by_role("dialog")).to_be_visible()
        check(presses[-1])
        player.page.keyboard.press("Escape")
    player.press("Options")
    player.page.get_by_text("More options").click()
    check("Options")
    player.page.get_by_label("Preset").select_option(label="Classic")
    player.press("OK")
    expect(player.button("Restart the deal")).to_be_visible()
    check("Options with an error")


def test_text_follows_the_browsers_font_size(player):
    player.open(SAMPLE)
    screen = Screen(player.page)

    def font_size(*view):
        screen.show(*view)
        return player.message.evaluate("node => parseFloat(getComputedStyle(node).fontSize)")

    for size in [(320, 568), (640, 280), (1280, 800)]:
        assert font_size(*size, "browser setting") / font_size(*size) > 1.85


def test_a_selected_stock_card_stays_whole(player):
    player.open(SAMPLE)
    player.click("3s")
    screen = Screen(player.page)
    for view in VIEWS:
        screen.show(*view)
        box = player.card("3s").locator(".face").bounding_box()
        ring = max(4, box["width"] * 0.05) + 1
        assert min(box["x"], box["y"]) >= ring, view


# Every rank, button and figure is inside the window and is the top thing at its own corners.
OBSCURED = """() => [...document.querySelectorAll(
    `[data-card] .index, .panel button, .figures dd, .heading > *, #draw, .pile p,
    #offers button`)].filter((part) => {
  const box = part.getBoundingClientRect(), owner = part.closest('.holder') ?? part;
  return box.width && [[.1, .2], [.9, .2], [.1, .8], [.9, .8]].some(([x, y]) => {
    const top = document.elementFromPoint(box.x + box.width * x, box.y + box.height * y);
    return !top || !owner.contains(top.closest('.holder, button') ?? owner);
  });
}).map((part) => part.closest('[data-card]')?.dataset.card ?? part.textContent)"""

SIZES = [(360, 640), (640, 360), (390, 844), (700, 720), (720, 700), (768, 1024), (2560, 1440)]


@pytest.mark.parametrize("reversed_layers", [False, True])
def test_the_table_fits_and_every_rank_shows_at_every_size(player, client, reversed_layers):
    player.open(Deal.numbered(999_999_999))
    player.press("Draw")
    client.set_options(reverse_layering=reversed_layers, show_ranks=reversed_layers)
    player.open()
    for width, height in SIZES:
        player.page.set_viewport_size({"width": width, "height": height})
        extent = player.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
        assert (extent, player.page.evaluate(OBSCURED)) == ([width, height], [])
