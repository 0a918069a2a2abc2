"""In a language with no Latin letters, any English on the page has escaped the catalogue."""

import re
from string import ascii_letters

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from harness.histories import export_of
from pyramid_solitaire import Deal, Rules
from pyramid_solitaire._languages import languages, messages_in
from tests.support import SAMPLE, SAMPLE_LOSS, SAMPLE_WIN, blunder_then_leave, meet
from tools.write_catalogue import CATALOGUE_FILE

FULL_WIDTH = str.maketrans({letter: ord(letter) + 0xFEE0 for letter in ascii_letters})
# The card typed, the file exported, and a placeholder's example.
NOT_LANGUAGE = re.compile(r"'zz'|pyramid-[-0-9]+\.json|10c\n7c 10d\n7h Jd 4c")

# Every text that is ever in the page, shown or not, and however briefly.
COLLECT = """() => {
  const NAMES = ["aria-label", "aria-valuetext", "title", "placeholder", "alt"];
  const collect = (root) => {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    for (let node = root; node; node = walker.nextNode()) {
      if (node.parentElement?.closest("script, svg, noscript, textarea, option[lang]")) continue;
      for (const text of [node.data, ...NAMES.map((name) => node.getAttribute?.(name))])
        if (text) texts.add(text);
    }
  };
  window.texts = new Set();
  collect(document.documentElement);
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === "childList" ? addedNodes : [target]).forEach(collect);
  }).observe(document, { subtree: true, childList: true, attributeFilter: NAMES });
}"""


def garbled(template):
    parts = re.split(r"(\{\w+\}|</?\w+>)", template)
    parts[::2] = [part.translate(FULL_WIDTH) for part in parts[::2]]
    return "".join(parts)


def garbled_entry(entry):
    if entry.pluralizable:
        return entry.id[0], [*map(garbled, entry.id)]
    return "|".join(filter(None, (entry.context, entry.id))), garbled(entry.id)


def templates():
    with CATALOGUE_FILE.open("rb") as file:
        return [entry for entry in read_po(file) if entry.id]


@pytest.fixture(autouse=True)
def address(monkeypatch, request):
    # Greek has those two plural forms, and its dates and lists have no Latin letters either.
    pseudo = dict(map(garbled_entry, templates()))
    for module in ("_page", "_server.page_routes"):
        monkeypatch.setattr(f"pyramid_solitaire.{module}.languages", lambda: [*languages(), "el"])
    monkeypatch.setattr(
        "pyramid_solitaire._languages.messages_in",
        lambda tag: pseudo if tag == "el" else messages_in(tag),
    )
    return request.getfixturevalue("url")


@pytest.mark.server
def test_no_text_escapes_the_catalogue(join, client):
    seen = texts_of_a_tour(join(locale="el"), client)
    assert {text for text in seen if re.search("[A-Za-z]{2}", NOT_LANGUAGE.sub("", text))} == set()


@pytest.mark.server
@pytest.mark.thorough
@pytest.mark.parametrize("language", languages())
def test_a_tour_in_each_language_meets_no_english_and_no_gap(join, client, language):
    seen = "\n".join(texts_of_a_tour(join(locale=language), client))
    phrases = (part for key in messages_in(language) for part in re.split(r"\{\w+\}|</?\w+>", key))
    own = str(messages_in(language).values())
    english = [each for each in phrases if len(each.split()) > 1 and each not in own]
    assert [each for each in english if each in seen] == re.findall(r"[{}]|undefined", seen) == []


def texts_of_a_tour(player, client):
    """Go through a game, its review, Solve, Today and most other screens."""
    seen = set()
    page = player.page

    def visit():
        seen.update(page.evaluate("[...window.texts ?? []]"))
        player.open()
        page.evaluate(COLLECT)

    def press(*selectors):
        for selector in selectors:
            page.locator(selector).locator("visible=true").first.dispatch_event("click")
            player.settle()

    opens, close = "[data-opens={}-dialog]".format, "dialog[open] [data-closes]:last-child"
    visit()
    press("[data-offer^=lesson]", "#draw")
    blunder_then_leave(client)
    client.set_options(show_ranks=True)
    client.open(SAMPLE, moves=SAMPLE_LOSS)
    visit()
    player.click("2h", "7d", "8h")
    page.keyboard.type("wwah")
    page.locator("#offers .primary").wait_for()
    page.keyboard.press("r")
    page.locator("#review-figures:not(:empty)").wait_for(state="attached")
    press("#step-back", "#watch", "#step-on", "#try-again")
    page.keyboard.type("hh")
    page.locator("[data-hint]").first.wait_for()
    press(opens("options"), close, opens("play"), opens("runs"), "#run-choices button")
    press(opens("play"), opens("runs"), close)
    for _ in range(3):
        press("[popovertarget=more-menu]", '[data-does="run/give-up"]')
    page.locator("#result").wait_for()
    page.keyboard.press("?")
    press(close, opens("play"), opens("deal"), "#number-form button", opens("play"))
    press(opens("solve"), "#key-paste")
    for text in ("zz", "https://example.org/?deal=7"):
        page.locator("#pasted").fill(text)
        press("#read-pasted")
    press("#solve-now", "#solve-alternative", "#solve-next", "#edit-entry", "#key-erase", close)
    press("[popovertarget=more-menu]", opens("statistics"), "#export")
    press("details:has(#weakness) summary")
    page.locator("#weakness b").wait_for()
    news, alert = page.locator("#import-result"), page.locator("dialog[open] .error")
    expect(news).to_contain_text(".json")
    for content, outcome in ((b"{", alert), (export_of(1), news)):
        file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
        page.locator("#import-file").set_input_files(file)
        expect(outcome).to_have_text(re.compile(r"[.。]$"))
    press("[data-does=puzzle]")
    page.locator("[data-offer^=next-puzzle]").wait_for()

    client.open(Deal.numbered(7), Rules(game="apophis"), ["draw"])
    visit()
    client.open(SAMPLE, moves=SAMPLE_WIN)
    visit()
    page.locator("#result").wait_for()
    meet(client, "challenge/daily", day="2026-03-10")
    visit()
    page.locator("#result").wait_for()
    press(opens("play"), opens("challenge"), close, "[data-does=today]", "#previous-month")
    press(opens("medals"), close, "#result [data-does=review]")
    page.locator("#review-summary:not(:empty)").wait_for()
    seen.update(page.evaluate("[...texts]"))

    assert len(seen) > 600
    return seen
