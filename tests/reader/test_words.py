"""Labels, rules and titles: what is obeyed, what is skipped, and what is refused by name."""

import json
import re

import pytest

from pyramid_solitaire import Deal, DealError, Game, Rules, read_deals, read_position
from pyramid_solitaire._entry.positions import Typed
from pyramid_solitaire._entry.writing import written
from pyramid_solitaire._reader.vocabulary import PARTS
from tests.support import ROOT, SAMPLE

CARDS = SAMPLE.cards
PYRAMID, STOCK, TURNED = (" ".join(part) for part in (CARDS[:28], CARDS[28:], CARDS[:27:-1]))
BEGUN = PYRAMID.replace("5d", "--").replace("8d", "--")
MIDDLE = written(Typed(Game(SAMPLE, moves="5d+8d draw draw").position))
RANKS_ONLY = re.sub(r"\b([2-9ATJQK])[cdhs]\b", r"\1", MIDDLE)
MANUAL = (ROOT / "docs/commands.md").read_text(encoding="utf-8")


def in_manual(row, start="", end="\n"):
    """Return what a row of the manual's table sets as code, between two of its phrases."""
    text = MANUAL.partition(f"\n| {row} |")[2].partition("\n")[0] + "\n"
    found = re.findall("`(.+?)`", text[text.index(start) :].partition(end)[0])
    assert found
    return found


@pytest.mark.parametrize(
    "line",
    [
        *(f"Stock ({order}): {{}}" for order in in_manual("An order", end="It is turned")),
        *(f"Stock {word}: {{}}" for word in in_manual("A label")),
        "Stock (top first, left to right): {}",
        "Stock, bottom card last: {}",
        "Stock: {} (top first)",
        "Stock (24 cards):\n{}",
        "== Stock ==\n{}",
        "top of the stock -> {}",
        "stockCards = [{}]",
        "{} # stock",
        "{} # a hard one",
    ],
)
def test_a_stock_is_top_first(line):
    assert read_deals(f"{PYRAMID}\n{line.format(STOCK)}") == [SAMPLE]


@pytest.mark.parametrize("order", in_manual("An order", start="It is turned"))
@pytest.mark.parametrize(
    "line", ["Stock ({1}): {0}", "Stock {1}\n{0}", "Stock: ({1})\n{0}", "Stock: {0}  # {1}"]
)
def test_unless_it_says_otherwise(line, order):
    assert read_deals(f"{PYRAMID}\n{line.format(TURNED, order)}") == [SAMPLE]


@pytest.mark.parametrize(
    ("line", "word"),
    [
        ("Stock (not reversed): {}", "not"),
        ("Stock (not in reverse): {}", "not"),
        ("Stock (right to left): {}", "right"),
        ("Stock (top first, bottom first): {}", "bottom first"),
        ("Stock (top right): {}", "right"),
        ("Stock (umgekehrt): {}", "umgekehrt"),
        ("Talon à l'envers\n{}", "envers"),
        ("Stock (снизу): {}", "снизу"),
        ("Stock: 逆 {}", "逆"),
        ("Stock:\n(omvendt)\n{}", "omvendt"),
        ("Stock: {} (omvendt)", "omvendt"),
        ("{} (omvendt)", "omvendt"),
        ("Nachziehstapel: {}", "nachziehstapel"),
        ("Bottom deck: {}", "bottom"),
        ("Cards: {}", "cards"),
        ("Stock: {} <- top card", "top card"),
        ("Stock: {} # top", "top"),
        ("Stock: {} # next", "next"),
        ("Stock: {} # not bottom first", "not"),
        ("Stock: {} # unten zuerst", "unten"),
        ("Stock: # umgekehrt\n{}", "umgekehrt"),
        ("Stock: {}\nThe last card is on top.", "last"),
        ("Stock: {}\nI typed it the other way round", "other way"),
    ],
)
def test_any_other_word_about_it_is_refused_by_name(line, word):
    with pytest.raises(DealError, match=f"'{word}'"):
        read_deals(f"{PYRAMID}\n{line.format(STOCK)}")


@pytest.mark.parametrize(
    "text",
    [
        f"Stock (reversed)\n{PYRAMID}\n{STOCK}",
        f"{PYRAMID}\n{STOCK}\nStock reversed",
        f"{PYRAMID}\nStock: {STOCK}\nStock (bottom first)",
        f"{PYRAMID}\nStock: {STOCK[:35]}\n{STOCK[35:]} (bottom first)",
        f"{PYRAMID}\n{STOCK} (bottom first)",
        f"Deck (reversed): {PYRAMID} {STOCK}",
        f"Pyramid (bottom first): {PYRAMID}\n{STOCK}",
        f"Pyramid (von unten):\n{PYRAMID}\n{STOCK}",
        f"Pyramid (von unten)\n{PYRAMID}\n{STOCK}",
        f"Pyramide von unten: {PYRAMID}\nStock: {STOCK}",
        f"{BEGUN}\nWaste (reversed): 3s 8c\nStock: {STOCK[6:]}",
        f"{BEGUN}\nStock: {STOCK[6:]} (bottom first) Waste: 8c 3s",
    ],
    ids=lambda text: re.sub(r"\b\w\w\b ?", "", text),
)
def test_an_order_that_is_not_plainly_one_piles_is_refused(text):
    with pytest.raises(DealError):
        read_position(text)


@pytest.mark.parametrize("word", in_manual("A doubtful word", end="Also two"))
def test_a_doubtful_word_is_refused_in_a_title(word):
    for text in (f"Mine has {word} here\n{SAMPLE}", f"{PYRAMID}\n{STOCK} # with {word}, I think"):
        with pytest.raises(DealError, match=r"Line \d: '\w.* may change the order"):
            read_deals(text)


@pytest.mark.parametrize(
    "title",
    [
        "Stuck on this one, 3 March",
        "My first game:",
        "Pyramid Solitaire",
        "Pyramid from last night",
        "Pyramid daily: 10 March",
        "Board 2",
        "Won 3 in a row, and now this!!",
        "Please help, I have 3 left",
        "=== Deal 7 ===",
        "--------",
        "# Stockholm, 2026-03-10",
        "3/3/2026",
        "#12",
        "Donne délicate",
        "Трудная раздача",
        "From https://example.org/relaxed/rules?game=4",
    ],
)
@pytest.mark.parametrize("text", [str(SAMPLE), MIDDLE, RANKS_ONLY], ids=["deal", "begun", "ranks"])
def test_a_plain_title_is_harmless(title, text):
    for titled in (f"{title}\n{text}", f"{title}\n\n{text}\n\n{title}"):
        assert read_position(titled) == read_position(text)


def test_every_name_is_in_the_manual():
    names = {name.lower().replace(" ", "") for name in in_manual("A name")}
    assert names - {"row1"} <= PARTS.keys()
    assert {re.sub(r"\d+", "1", name) for name in PARTS} <= names


def test_a_waste_can_be_turned_round():
    read = read_position(f"{BEGUN}\nWaste (top last): 3s 8c\nStock: {STOCK[6:]}")
    assert read.waste == ("8c", "3s")


def test_a_lone_card_under_its_label_is_not_the_next_deal():
    assert read_position(f"{BEGUN}\n\nStock:\n{STOCK[3:]}\n\nWaste:\n3s").waste == ("3s",)


@pytest.mark.parametrize("count", ["({} cards)", "- {} cards", "{} cards", "({})"])
def test_a_count_is_not_the_number_of_a_pile(count):
    waste, discard = (f"{name} {count.format(2)}" for name in ("Waste", "Discard pile"))
    read = read_position(f"{BEGUN}\n{waste}: 8c 3s\nStock: {STOCK[6:]}\n{discard}: 5d 8d")
    assert (read.waste, read.rules) == (("8c", "3s"), Rules.CLASSIC)


@pytest.mark.parametrize("label", ["Drawn", "Top cards", "W", "Ablage"])
@pytest.mark.parametrize("gap", [": ", ":\n", " "])
def test_what_may_be_a_waste_is_never_left_out_or_joined_to_the_stock(label, gap):
    # These two could have gone as a pair, so only their label shows that they have not.
    stock, waste = f"Stock: {STOCK.replace('8c', '').replace('5h', '')}", f"{label}{gap}8c 5h"
    for text in (f"{BEGUN}\n{stock}\n{waste}", f"{waste}\nPyramid: {BEGUN}\n{stock}"):
        with pytest.raises(DealError, match=f"'{label.split()[0].lower()}'|no label"):
            read_position(text)


@pytest.mark.parametrize(
    "line", ["Reserve: 8c 5h (face up)", "Hand: Kh (oben)", "I hold 8c and 5h too", "Kh oben: ja"]
)
def test_nor_does_it_vanish_into_the_discard(line):
    stock = " ".join(card for card in CARDS[28:] if card not in line)
    texts = [f"{BEGUN}\nStock: {stock}\n{line}", f"{BEGUN} # {line}\nStock: {stock}"]
    if "(" in line:
        texts.append(re.sub(r"\b([2-9ATJQK])[cdhs]\b", r"\1", texts[0]))
    for text in texts:
        with pytest.raises(DealError, match="in no pile stand with words that are not known"):
            read_position(text)


@pytest.mark.parametrize("title", ["Stuck with 5s 9c", "I am stuck on the 9c"])
def test_a_title_may_name_cards_that_are_on_the_table(title):
    assert read_position(f"{title}\n{MIDDLE}\n{title}") == read_position(MIDDLE)


@pytest.mark.parametrize("label", ["Stock (top is 4h)", "Stock (4h)", "Stock (top card 4)"])
def test_a_card_in_a_label_is_never_dropped(label):
    text = f"{PYRAMID}\n{label}: {STOCK}"
    for each in (text, re.sub(r"\b([2-9ATJQK])[cdhs](?!\))\b", r"\1", text)):
        with pytest.raises(DealError, match="The label has a card in it"):
            read_position(each)


@pytest.mark.parametrize(
    "line", ["Moves: 5d+8d", "Gone: 5d 8d", "I already removed 5d and 8d", "Current card: 2d"]
)
def test_moves_that_are_told_are_not_dropped(line):
    with pytest.raises(DealError, match="may mean that cards have moved"):
        read_position(f"{SAMPLE}\n{line}")


def test_gizas_piles_are_never_guessed():
    giza = Rules(game="giza")
    piles = [" ".join(pile) for pile in Game(SAMPLE, giza).position.piles]
    labelled = "\n".join(f"Pile {number}: {pile}" for number, pile in enumerate(piles, 1))
    assert read_deals(f"{PYRAMID}\n{labelled}") == [SAMPLE]
    for text in (STOCK, labelled):
        with pytest.raises(DealError, match="each pile its own order"):
            read_position(f"{PYRAMID}\nPiles (bottom to top):\n{text}")
    lists = json.dumps({"pyramid": CARDS[:28], "piles": [pile.split() for pile in piles]})
    for text in (f"{PYRAMID}\nPiles: {', '.join(piles)}", lists):
        with pytest.raises(DealError, match="three rows of eight"):
            read_position(text)


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("Redeals: 2", "2/all"),
        ("Redeals left: 1", "1/all"),
        ("redeals_left,1", "1/all"),
        ("no redeals", "0/all"),
        ("Deal 3, redeals: 0", "0/all"),
        ("Game 4 - Redeals left: 1", "1/all"),
        ("Deal #1,234 Relaxed", "2/pyramid"),
        ("Unlimited redeals", "unlimited/all"),
        ("Three passes", "2/all"),
        ("Rules: Relaxed", "2/pyramid"),
        ("Deal 7 (Relaxed)", "2/pyramid"),
        ("Stuck again (Relaxed, Hard)", "2/pyramid"),
        ("Relaxed, 1 redeal left", "1/pyramid"),
        ("Deal 7 (1 redeal, pyramid only)", "1/pyramid"),
        ("Goal: pyramid", "0/pyramid"),
        ("Game: Traditional", "traditional/2"),
        ("Tut’s Tomb\nRedeals: 3", "tuts-tomb/3"),
    ],
)
def test_rules_in_the_text_are_used(line, rules):
    for text in (f"{line}\n{SAMPLE}", f"{MIDDLE}\n{line}", f"{RANKS_ONLY}\n\n{line}"):
        assert str(read_position(text).rules) == rules


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("Redeals used: 1", "'redeals' may change"),
        ("0/2 redeals left", "'redeals', 'left' may change"),
        ("redeals = -1", "'redeals' may change"),
        ('"giza": 0', "'giza' may change"),
        ("Relaxed: 0", "'relaxed' may change"),
        ("Passes: 3", "'passes' may change"),
        ("Not relaxed", "'relaxed' may change"),
        ("Redeals: 9", "Redeals must be"),
        ("Redeals: 1\nRedeals: 2", "two rules for the redeals"),
        ("Relaxed\nGiza", "two different games"),
        ("Giza\nRedeals: 1", "Giza has no stock"),
    ],
)
def test_rules_in_doubt_are_refused(lines, cause):
    with pytest.raises(DealError, match=cause):
        read_position(f"{SAMPLE}\n{lines}")


def test_rules_for_several_deals_go_before_the_first():
    other = Deal.numbered(7)
    assert read_deals(f"Relaxed\n{SAMPLE}\n\nRelaxed\n{other}") == [SAMPLE, other]
    with pytest.raises(DealError, match="rules before the first"):
        read_deals(f"{SAMPLE}\n\nRelaxed\n\n{other}")


def test_a_callers_rules_have_to_agree_with_the_text():
    assert read_position(f"{MIDDLE}\nRedeals left: 0", Rules.RELAXED).rules == Rules(goal="pyramid")
    one_left = Rules(redeals=1, goal="pyramid")
    assert read_position(f"Relaxed\n{MIDDLE}", one_left).rules == one_left
    for text in (
        f"Relaxed, 4 redeals\n{MIDDLE}",
        f"Three passes\n{MIDDLE}",
        f"{MIDDLE}\nRedeals left: 3",
        f"{SAMPLE}\nRedeals: 0",
        f"{PYRAMID}\nPiles: {STOCK}",
    ):
        with pytest.raises(DealError, match=r"gives other rules .* asked for \(Relaxed\)"):
            read_position(text, Rules.RELAXED)
    with pytest.raises(TypeError, match=r"Rules\.RELAXED"):
        read_position(MIDDLE, "relaxed")
