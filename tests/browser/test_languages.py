import re

import pytest
from playwright.sync_api import expect

from harness.speaker import Speaker
from pyramid_solitaire._languages import languages
from tests.support import SAMPLE, SAMPLE_WIN

# The words on show in each frame, from the first.
WATCH_FRAMES = """window.frames_shown = [];
(function look() {
  frames_shown.push(`${document.title} ${document.body?.innerText ?? ""}`);
  requestAnimationFrame(look);
})();"""


def wants(player, *tags):
    player.page.add_init_script(
        f"Object.defineProperty(Navigator.prototype, 'languages', {{ get: () => {list(tags)} }})"
    )


def speaks(player, language):
    expect(player.page.locator("html")).to_have_attribute("lang", language)
    player.say = Speaker(language)
    player.wait_for_the_table()
    expect(player.button("Undo")).to_be_visible()


def choose(player, name):
    player.press("Options")
    choice = player.page.get_by_label(player.say("Language"))
    if choice.input_value() == "":
        player.unfold("More options")
    choice.select_option(label=name)
    player.button("OK").click()


@pytest.mark.server
@pytest.mark.parametrize(
    ("tags", "language"),
    [(["pt-BR"], "pt"), (["nl", "FR-ca", "de"], "fr"), (["en-US", "ru"], "en"), (["deu"], "en")],
)
def test_the_page_takes_the_first_of_the_browsers_languages_that_it_has(join, tags, language):
    player = join()
    wants(player, *tags)
    player.open(SAMPLE)
    speaks(player, language)


@pytest.mark.both_hosts
def test_no_frame_has_english_and_only_one_language_is_fetched_however_slowly(join):
    player, held = join(locale="de-AT"), []
    page = player.page
    page.add_init_script(WATCH_FRAMES)
    page.route("**/locale/*", lambda route: held.append(route))
    page.goto(player.url + "/?deal=7", wait_until="commit")
    page.locator("#help-dialog").wait_for(state="attached")
    page.evaluate("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")
    while not held:
        page.evaluate("0")
    held[0].continue_()
    speaks(player, "de")
    shown = " ".join(page.evaluate("frames_shown"))
    assert [word for word in ("Undo", "Hint", "Pyramid Solitaire", "Stock") if word in shown] == []
    assert (player.say("Undo") in shown, page.title()) == (True, player.say("Pyramid Solitaire"))
    assert [route.request.url.rpartition("/")[2] for route in held] == ["de.js"]


@pytest.mark.both_hosts
def test_options_overrides_the_browser_in_every_tab_and_the_game_goes_on(join):
    player = join(locale="de-DE")
    player.open(SAMPLE)
    speaks(player, "de")
    player.play(["5d+8d"])
    other = join(locale="de-DE")
    other.open()
    player.page.bring_to_front()
    choose(player, "日本語")
    speaks(player, "ja")
    assert player.counts() == (24, 0, 2)
    other.page.bring_to_front()
    speaks(other, "ja")
    choose(other, "English")
    speaks(other, "en")
    choose(other, "Automatic")
    speaks(other, "de")


@pytest.mark.server
def test_the_reload_waits_out_the_second_half_of_a_double_press(join):
    """The new page would take it for a press on whatever lay under OK."""
    player = join()
    player.open(SAMPLE)
    player.page.evaluate("""() => {
      let pressed;
      addEventListener("pointerup", ({ timeStamp }) => { pressed = timeStamp; }, true);
      addEventListener("beforeunload", () => {
        sessionStorage.waited = performance.now() - pressed;
      });
    }""")
    choose(player, "Deutsch")
    speaks(player, "de")
    assert float(player.page.evaluate("sessionStorage.waited")) > 390


@pytest.mark.server
def test_a_language_that_cannot_be_fetched_is_refused_or_gives_way_to_english(join, client):
    player = join(locale="ru")
    player.page.route("**/locale/*", lambda route: route.abort())
    player.open(SAMPLE)
    speaks(player, "en")
    assert player.page.title() == "Pyramid Solitaire"
    choose(player, "Deutsch")
    expect(player.page.get_by_role("dialog")).to_contain_text("could not be loaded")
    assert client.read("view")["settings"]["language"] == ""
    player.page.unroute("**/locale/*")
    player.page.get_by_label("Language").select_option("ru")
    player.button("OK").click()
    speaks(player, "ru")


@pytest.mark.server
def test_a_stored_language_that_this_version_lacks_follows_the_browser(join, client):
    client.open(SAMPLE)
    client.set_options(language="tlh")
    player = join(locale="es-MX")
    player.open()
    speaks(player, "es")
    player.press("Options")
    expect(player.page.get_by_label(player.say("Language"))).to_have_value("")


@pytest.mark.server
def test_a_bad_link_and_a_missing_page_are_explained_in_the_language(join):
    player, say = join(locale="fr"), Speaker("fr")
    player.page.goto(player.url + "/?deal=x")
    expect(player.message).to_contain_text(say("That link cannot be opened."))
    player.page.goto(player.url + "/nowhere")
    expect(player.page.locator("html[lang=fr] a")).to_have_text(say("Go to the table"))


@pytest.mark.parametrize(
    "language",
    [pytest.param(tag, marks=() if tag == "ja" else pytest.mark.thorough) for tag in languages()],
)
def test_a_game_is_won_by_hand_told_to_a_screen_reader_and_reviewed(join, language):
    player = join(locale=language)
    player.open(SAMPLE)
    speaks(player, language)
    player.play(SAMPLE_WIN)
    card, narration = player.page.locator("#result"), player.page.locator("#narration")
    expect(card.get_by_role("heading")).to_have_text(player.say("You won!"))
    expect(narration).to_contain_text(player.say("You won!"))
    heard = narration.inner_text()
    assert player.say("{one}, {other}", one=player.say("Time"), other="") in heard
    wide_stops = "。\N{FULLWIDTH EXCLAMATION MARK}"
    assert re.findall(f"[.!{wide_stops}] ?[,、]|[{wide_stops}] ", heard) == []
    card.get_by_role("button", name=player.say("Review")).click()
    expect(player.page.locator("#review-summary")).not_to_be_empty()
    expect(player.button("Close")).to_be_visible()
