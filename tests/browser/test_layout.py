"""One sweep: each screen is reached once, and then measured at every size."""

import re
from contextlib import contextmanager
from datetime import date

import pytest
from playwright.sync_api import expect

from harness.layout import Screen, View
from harness.speaker import Speaker
from pyramid_solitaire import Deal, Game, Rules, solve
from pyramid_solitaire._languages import languages, messages_in
from tests.support import (
    FAMILY_PRESETS,
    NO_PAIRS,
    ROOT,
    SAMPLE,
    SAMPLE_LOSS,
    SAMPLE_WIN,
    blunder_then_leave,
    meet,
    play_first_moves,
    win,
    win_on_table,
)

# Some screens are those of a lost server, and both hosts have the same style sheets.
pytestmark = pytest.mark.server

LARGE = 32
# The tightest size of each layout. Phones are given less their browser bars.
VIEWS = [
    View(320, 568),
    View(320, 568, LARGE),
    View(390, 664),
    View(640, 280),
    View(640, 280, LARGE),
    View(800, 390),
    View(1280, 540),
    View(1280, 800, LARGE),
    View(1280, 800),
]
# A dialog has fewer layouts than the table, and scrolls.
DIALOG_VIEWS = [view for view in VIEWS if view.width in (320, 640, 800)] + [View(1280, 800)]
WITH_OPTIONS = [
    View(*size, has_options=True) for size in [(320, 568), (390, 664), (802, 293), (1280, 800)]
]

# A translation is measured in these, and with the options.
TRANSLATED_VIEWS = [
    View(320, 568),
    View(320, 568, LARGE),
    View(390, 720),
    View(640, 280),
    View(667, 331),
    View(802, 293),
    View(1280, 800, LARGE),
    View(1280, 800),
]
# These have the longest words.
QUICK_LANGUAGES = ("en", "de", "ru")

# As long as the longest real texts, which no short game leads to.
PARAMETERS = {"card": "10♥", "one": "10♠", "other": "3♦", "trapped": "3♣", "number": 18, "step": 12}
PARAMETERS |= {"count": 12, "best": "1275", "lesser": "1190"}
REASON = (
    "That makes the {card} impossible to pair, since it is never free at the same time as the"
    " {trapped}, and no other partner is left."
)
LONG_FINDINGS = {
    "#review-summary": ["Move {number} lost the game.", "You paired {one} with {other}.", REASON],
    "#review-detail": ["Better: pairing {one} with {other}."],
    "#review-overall": ["Move {number} and {count} other were risks, but did no harm."],
}
LONGEST_COMMENT = {
    "#review-verdict": ["Move {number}: {verdict}"],
    "#review-detail": [
        REASON,
        "Better on what you could see: pairing {one} with {other}.",
        "As the cards lay, that would have lost.",
    ],
}
LONG_ANSWER = {"#message": ["Right!", "Avoid pairing {one} with {other}.", REASON]}
LONG_RESULT = {
    "#result-detail": [
        "Pyramid cleared, {count} card left: a win under {rules}.",
        "Drawing on would bring no pair.",
    ]
}
LONG_PROMPT = {
    "#solve-prompt": [
        "The steps from {step} on no longer fit, and are taken back.",
        "The most is {best}, without a win. With a win it is {lesser}.",
        "That is with {count} redeal left.",
    ]
}
PAINTED = "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
MOST_OFFERS = ["Review", "Next deal", "Rewind", "Back to previous game"]


def pytest_generate_tests(metafunc):
    if "check" in metafunc.fixturenames:
        slow = pytest.mark.thorough
        each = [
            pytest.param(tag, marks=() if tag in QUICK_LANGUAGES else slow)
            for tag in ("en", *languages())
        ]
        metafunc.parametrize("language", each)


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def player(join, language):
    joined = join(has_touch=True, locale=language)
    joined.say = Speaker(language)
    return joined


@pytest.fixture
def screen(player):
    return Screen(player.page)


@pytest.fixture
def check(screen, sample_size, language, pytestconfig):
    """Measures what is on show in every view. Faults are reported together, at the end."""
    if not (pictures := pytestconfig.getoption("--pictures")):
        screen.draw_only_what_is_measured()
    found, with_options = [], WITH_OPTIONS[: sample_size(1, len(WITH_OPTIONS))]

    def in_every_view(name, *more_views, views=VIEWS, may_scroll=False):
        own = (
            (*more_views, *views) if language == "en" else TRANSLATED_VIEWS[: sample_size(1, None)]
        )
        for view in (*with_options, *own):
            screen.show(view)
            if pictures and view in (View(320, 568), View(1280, 800)):
                screen.page.evaluate(PAINTED)
                screen.page.screenshot(path=pictures / f"{language}-{view.width}-{slug(name)}.png")
            faults = screen.faults(may_scroll=may_scroll)
            found.extend(f"{name} at {tuple(view)}: {language}, {fault}" for fault in faults)

    yield in_every_view
    if found:
        pytest.fail("\n".join(found))


def slug(name):
    return re.sub(r"\W+", "-", name)


def catch_up(player, client, selector):
    """Have the page notice what the client did, which is quicker than a reload."""
    page, latest = player.page, client.read("view")["revision"]
    send_a_pulse = "document.dispatchEvent(new Event('visibilitychange'))"
    # By itself the page may have caught up with only the first of several writes.
    with page.expect_request(
        lambda sent: sent.url.endswith("/pulse") and sent.post_data_json["revision"] == latest
    ):
        page.evaluate(send_a_pulse)
        page.locator(selector).wait_for()
        player.settle()
        page.evaluate(send_a_pulse)


def paste(player, text):
    player.page.locator("#pasted").fill(text)
    player.press("Read")


def lose_the_server(player):
    player.intercept("**/_api/**", lambda route: route.abort())


@contextmanager
def reworded(player, templates):
    names = {"rules": player.say("Relaxed"), "verdict": player.say("Inaccuracy")}
    assert all(each in messages_in("de") for sentences in templates.values() for each in sentences)
    texts = {
        selector: " ".join(player.say(each, **PARAMETERS, **names) for each in sentences)
        for selector, sentences in templates.items()
    }
    put_back = player.page.evaluate_handle(
        """(texts) => Object.entries(texts).map(([selector, text]) => {
          const node = document.querySelector(selector), own = [...node.childNodes];
          node.replaceChildren(text);
          return () => node.replaceChildren(...own);
        })""",
        texts,
    )
    yield
    put_back.evaluate("(each) => each.forEach((putBack) => putBack())")


@contextmanager
def offered(player, labels):
    put_back = player.page.locator("#offers").evaluate_handle(
        """(offers, labels) => {
          const own = [...offers.children];
          offers.replaceChildren(...labels.map(
            (textContent) => Object.assign(document.createElement('button'), { textContent })));
          return () => offers.replaceChildren(...own);
        }""",
        [*map(player.say, labels)],
    )
    yield
    put_back.evaluate("(putBack) => putBack()")


def test_the_table_in_play(player, client, check):
    player.open()
    check("welcome")
    client.open(SAMPLE, moves=["draw"])
    client.write("lesson")
    client.play(["6h+7s", "Kd", "Qc+Ah"])
    player.open()
    check("guided deal")
    player.open(Deal.numbered(999_999_999), Rules.THREE_PASSES)
    player.slot("stock").click()
    expect(player.slot("stock")).to_have_attribute("aria-pressed", "true")
    check("new deal, with the stock's card selected")
    client.set_options(show_ranks=True, fair_hints=True)
    client.write("daily", day="2025-09-24", rules=str(Rules.THREE_PASSES))
    catch_up(player, client, "#ranks")
    player.page.keyboard.press("h")
    expect(player.message).to_contain_text(
        player.say("With perfect play, this game is very likely to be won.")
    )
    check("daily with a fair hint")
    player.press("More")
    check("menu")
    player.press("Pause")
    check("pause", views=DIALOG_VIEWS)
    player.press("Resume")
    lose_the_server(player)
    player.page.keyboard.press("d")
    expect(player.page.locator("#message.trouble")).to_be_visible()
    check("error")


def test_the_end_of_a_game_and_the_menu(player, client, check):
    player.page.clock.set_fixed_time("2026-03-10T12:00")
    client.set_options(show_ranks=True)
    number = client.write("daily", day="2026-03-10", rules="2/all")["number"]
    line = [*map(str, solve(Game(number, Rules.THREE_PASSES).position, shortest=True).moves)]
    client.write("daily", day="2026-03-10", rules="0/all", grade="hard")
    play_first_moves(client)
    player.open()
    player.page.locator("#result").wait_for()
    with reworded(player, LONG_RESULT):
        check("stuck daily", View(667, 331))
    player.press("Show the table")
    player.page.keyboard.press("h")
    expect(player.button("Rewind")).to_be_visible()
    with offered(player, MOST_OFFERS):
        check("stuck")
    client.open(SAMPLE, Rules.THREE_PASSES, SAMPLE_WIN[:-1])
    client.write("move", move=SAMPLE_WIN[-1], elapsed_ms=999_000)
    client.write("daily", day="2026-03-10", rules="2/all")
    client.play(line)
    catch_up(player, client, f'#result.won:has-text("{player.say("Daily streak")}")')
    expect(player.page.locator("#result-records li").last).to_contain_text("2")
    check("won", View(375, 600))


def test_a_run(player, client, check):
    client.write("run/new")
    player.open()
    check("first board")
    player.press("More")
    check("menu in a run")
    for _ in range(8):
        win_on_table(client)
    for _ in range(3):
        client.write("run/give-up")
    player.open()
    player.page.locator("#result").wait_for()
    check("run over")


def test_the_review(player, client, check):
    client.set_options(show_ranks=True)
    client.open(SAMPLE, moves=SAMPLE_LOSS + ["draw"] * 6)
    player.open()
    player.page.keyboard.press("r")
    # The figures are the last to come.
    player.page.locator("#review-figures:not(:empty)").wait_for(state="attached")
    with reworded(player, LONG_FINDINGS):
        check("review of a loss", View(390, 720), View(800, 460))
    player.page.locator("#show-chart").click()
    with reworded(player, LONG_FINDINGS | LONGEST_COMMENT):
        check("chart and the longest findings", View(390, 720), may_scroll=True)
    player.page.locator("#show-chart").click()
    player.page.locator("#watch").click()
    player.page.locator(".watching").wait_for()
    check("watching a win")
    player.page.locator("#watch").click()
    player.page.locator("#timeline").press("End")
    expect(player.page.locator("#waste-count")).to_have_text("12")
    lose_the_server(player)
    player.button("Previous move").click()
    expect(player.page.locator("#review .error")).not_to_be_empty()
    check("review with an error")


def test_a_puzzle_and_the_fanned_waste(player, client, screen, check):
    blunder_then_leave(client)
    client.write("puzzle/open", id=client.write("puzzle/find"))
    player.open()
    check("puzzle")
    offers = ["Try again", "Next puzzle", "Back to previous game"]
    with offered(player, offers), reworded(player, LONG_ANSWER):
        check("a puzzle's answer", View(667, 331))
    client.open(NO_PAIRS, moves=["draw"] * 22)
    catch_up(player, client, "#waste[data-count='22']")
    player.page.keyboard.press("w")
    player.page.locator("#waste-fan").wait_for()
    check("fanned waste")
    for view in (View(390, 720), View(802, 293)):
        screen.show(view)
        fan, cards = (player.page.locator(n).bounding_box() for n in ("#waste-fan", "#pyramid"))
        assert fan["x"] > cards["x"] + cards["width"] or fan["y"] > cards["y"] + cards["height"]


def test_a_challenge_and_the_solve_screen(player, client, screen, check):
    meet(client, "challenge/daily", day="2026-03-10")
    player.open()
    player.page.locator("#result").wait_for()
    check("challenge met")
    client.write("challenge/daily", day="2026-03-12")
    player.open()
    check("a challenge's aim")
    player.press("Play", "Solve or enter a deal", "Paste")
    paste(player, str(SAMPLE).replace("Qh", "1x"))
    check("a refused paste", views=DIALOG_VIEWS)
    paste(player, str(SAMPLE).replace("5d", "--").replace("8d", "--"))
    check("entering", views=DIALOG_VIEWS)
    player.page.locator("#solve-aim").select_option("Q")
    player.page.get_by_label(player.say("How many"), exact=True).fill("12")
    check("entering a challenge", views=DIALOG_VIEWS)
    player.press("Solve", "Next")
    with reworded(player, LONG_PROMPT):
        check("following", View(390, 664), views=DIALOG_VIEWS)
    player.press("List")
    check("list of steps", views=DIALOG_VIEWS)
    player.press("List")
    while player.button("Next").is_enabled():
        player.press("Next")
    check("the end of a board", views=DIALOG_VIEWS)
    player.press("Edit cards")
    player.page.locator("#entry-cards button").nth(1).click()
    player.press("Erase")
    check("a hole to close up, after a step", views=DIALOG_VIEWS)
    player.press("Clear")
    screen.show(View(390, 664))
    for cards in (SAMPLE.cards[:21], SAMPLE.cards[21:27], SAMPLE.cards[27:29]):
        player.page.keyboard.type("".join(card[0] for card in cards))
        expect(player.page.locator("#entry-cards [aria-current=true]")).to_be_in_viewport(ratio=1)
    screen.show(View(664, 330))
    expect(player.page.locator("#entry-cards [aria-current=true]")).to_be_in_viewport(ratio=0.9)
    player.press("Solve")
    # With one step there is no list, so the picture is back.
    check("one step at a time", View(390, 664), views=DIALOG_VIEWS)
    player.press("Next", "Next")
    check("unknown stock", View(390, 664), views=DIALOG_VIEWS)


def test_the_other_games(player, client, check):
    client.set_options(show_ranks=True)
    player.open()
    for rules in FAMILY_PRESETS[1:]:
        view = client.open(SAMPLE, rules, ["5d+8d", *["draw"] * (rules.game != "giza")])
        catch_up(player, client, f'#headline:has-text("{player.say(view["headline"])}")')
        check(f"{rules} table", View(800, 460))
        player.page.keyboard.press("r")
        weighed = player.page.locator("#review-overall", has_text=re.compile(r"[.。]$"))
        weighed.wait_for(state="attached")
        check(f"{rules} review", View(390, 664, 24))
        player.page.locator("#show-chart").click()
        with reworded(player, LONG_FINDINGS | LONGEST_COMMENT):
            check(f"{rules} chart", views=[View(390, 720)], may_scroll=True)
        player.page.locator("#show-chart").click()
        player.page.keyboard.press("Escape")
    player.press("Play", "Solve or enter a deal")
    choice = player.page.locator("#solve-dialog").get_by_label(player.say("Rules"), exact=True)
    for rules in FAMILY_PRESETS[1:]:
        choice.select_option(str(rules))
        player.press("Paste")
        paste(player, " ".join(SAMPLE.cards))
        expect(choice).to_have_value(str(rules))
        check(f"{rules} entering", views=DIALOG_VIEWS)
        player.press("Solve")
        check(f"{rules} following", views=DIALOG_VIEWS)
        player.press("Edit cards")


def test_the_dialogs(player, client, check):
    win(client, elapsed_ms=754_000)
    for day in ("2025-09-01", date.today().isoformat()):
        client.write("daily", day=day, rules="giza")
        win_on_table(client)
    for given_up in (3, 1):
        client.write("run/new")
        win_on_table(client)
        for _ in range(given_up):
            client.write("run/give-up")
    for number in range(999_999_980, 999_999_999):
        client.open(Deal.numbered(number), moves=["draw"])
    client.open(NO_PAIRS, Rules.THREE_PASSES, [*["draw"] * 24, "redeal"])
    player.page.add_init_script("delete Navigator.prototype.clipboard")
    player.open()
    for presses in (
        ["Play"],
        ["Play", "Choose a game"],
        ["Play", "Challenges"],
        ["Play", "Runs"],
        ["Today"],
        ["Today", "Medals"],
        ["More", "Statistics"],
        ["More", "Copy link"],
        ["More", "Help"],
    ):
        player.press(*presses)
        expect(player.page.get_by_role("dialog")).to_be_visible()
        player.page.locator("dialog[open] [data-starts-shut]").evaluate_all(
            "(folds) => folds.forEach((fold) => { fold.open = true; })"
        )
        check(presses[-1], views=DIALOG_VIEWS)
        player.page.keyboard.press("Escape")
    player.reach("Options")
    player.unfold("More options")
    check("Options", views=DIALOG_VIEWS)
    player.page.locator("#preset").select_option(str(Rules.CLASSIC))
    player.press("OK")
    expect(player.button("Restart the deal")).to_be_visible()
    check("Options with an error", views=DIALOG_VIEWS)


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


def test_the_table_fits_and_every_rank_shows_at_every_size(player, client, screen):
    client.open(Deal.numbered(999_999_999), moves=["draw"])
    player.open()
    for is_reversed in (False, True):
        if is_reversed:
            client.set_options(reverse_layering=True, show_ranks=True)
            catch_up(player, client, "#table.reversed")
        for size in SIZES:
            screen.show(View(*size))
            extent = player.page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
            assert (extent, player.page.evaluate(OBSCURED)) == ([*size], [])


def test_text_follows_the_browsers_font_size(player, screen):
    screen.draw_only_what_is_measured()
    player.open(SAMPLE)

    def font_size(*view):
        screen.show(View(*view))
        return player.message.evaluate("node => parseFloat(getComputedStyle(node).fontSize)")

    for size in [(320, 568), (640, 280), (1280, 800)]:
        assert font_size(*size, LARGE) / font_size(*size) > 1.7


def test_forced_dark_mode_leaves_the_cards_alone(player, screen):
    # Browsers force it on those who prefer dark pages.
    player.page.emulate_media(color_scheme="dark")
    player.open(SAMPLE)
    picture = player.card("9c").screenshot()
    screen.session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert player.card("9c").screenshot() == picture


def test_only_the_chosen_colour_has_a_dot(player):
    player.open(SAMPLE)
    player.press("Options")

    def has_a_dot(name):
        radio = player.page.get_by_role("radio", name=name)
        (x, y), box = player.centre(radio), radio.bounding_box()
        inside, beside = (
            player.page.screenshot(clip={"x": int(at), "y": int(y), "width": 1, "height": 1})
            for at in (x, box["x"] - 3)
        )
        return inside != beside

    assert [has_a_dot(name) for name in ("Nile", "Dusk")] == [True, False]


def test_no_underline_has_its_style_in_the_shorthand():
    """Safari before 26.2 drops such a declaration."""
    sheets = [*(ROOT / "src").rglob("*.css"), *(ROOT / "site").rglob("*.css")]
    values = re.findall(r"text-decoration:\s*(.*?);", "".join(s.read_text("utf-8") for s in sheets))
    assert set(values) <= {"none", "underline", "line-through"}
