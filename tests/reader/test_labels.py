"""What labels say of a pile and its order."""

import json

import pytest

from pyramid_solitaire import DealError, Game, Rules, read_deals, read_position
from tests.support import SAMPLE

CARDS = SAMPLE.cards
PYRAMID, STOCK, TURNED = (" ".join(part) for part in (CARDS[:28], CARDS[28:], CARDS[:27:-1]))
BEGUN = PYRAMID.replace("5d", "--").replace("8d", "--")


@pytest.mark.parametrize(
    "line",
    [
        "Stock (top first, left to right): {}",
        "Stock (left to right from the top): {}",
        "Stock (top, left to right): {}",
        "Stock (last is bottom): {}",
        "Stock, bottom card last: {}",
        "Stock (left is top, right is bottom): {}",
        "Stock (ends with the bottom card): {}",
        "Stock (not reversed): {}",
        "Stock (non-reversed): {}",
        "Stock (first card = top): {}",
        "Stock (front to back): {}",
        "Stock (as drawn): {}",
        "Stock (first card drawn first): {}",
        "Stock: {} (top first)",
        "Stock (from top to end): {}",
        "Stock (top-right): {}",
        "Stock (24 left, bottom last): {}",
        "Stock: {} <- bottom",
        "Stock: at the bottom of the screen\n{}",
        "Stock pile 1: {}",
        "Cards at the bottom: {}",
        "Cards drawn: {}",
        "Discard pile: {}",
    ],
)
def test_a_stock_is_top_first(line):
    assert read_deals(f"{PYRAMID}\n{line.format(STOCK)}") == [SAMPLE]


@pytest.mark.parametrize(
    "line",
    [
        "Stock (top last):\n{}",
        "Stock (reversed):\n{}",
        "Stock (bottom first)\n{}",
        "Stock: (bottom first)\n{}",
        "Stock: {} (bottom first)",
        "Stock (top of the stock is last): {}",
        "Stock (last one is the top): {}",
        "Stock (bottom of pile first): {}",
        "Stock (top to the right): {}",
        "Stock (bottom to top, next card last): {}",
        "Stock (bottom -> top, left to right): {}",
        "Stock (left is bottom, right is top): {}",
        "Stock (left = bottom): {}",
        "Stock (top card is rightmost): {}",
        "Stock (last card first): {}",
        "Stock (in reverse): {}",
        "Stock (from the bottom): {}",
        "Reserve (bottom up): {}",
        "Stock (last card = top): {}",
        "Stock (first card: bottom): {}",
        "Stock (top card = rightmost): {}",
        "Stock (top = end): {}",
        "Stock (top of the pile = last): {}",
        "Stock (back to front): {}",
        "Stock (inverted): {}",
        "Stock (last card drawn first): {}",
        "Stock (topmost card last): {}",
    ],
)
def test_unless_it_says_otherwise(line):
    assert read_deals(f"{PYRAMID}\n{line.format(TURNED)}") == [SAMPLE]


@pytest.mark.parametrize(
    "label",
    [
        "Bottom deck",
        "Stock (right to left)",
        "Stock (top to bottom, right to left)",
        "Stock (top first, bottom first)",
        "Stock (draw from the end)",
        "Stock (last element is top)",
        "Stock (as drawn, oldest first)",
        "Reserve (right to left)",
    ],
)
def test_an_order_in_doubt_is_refused(label):
    with pytest.raises(DealError, match=r'which way .* "\(top first\)" or'):
        read_deals(f"{PYRAMID}\n{label}: {STOCK}")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Stock: {} (draw from the end)", "which way"),
        ("Stock: (right to left)\n{}", "which way"),
        ("Stock: {} <- top card", "'top' at stock card 25"),
        ("Stock: {} (top card)", "'top' at stock card 25"),
        ("Stock: {} <- next", "'next' at stock card 25"),
    ],
)
def test_wherever_on_the_line_it_stands(line, cause):
    with pytest.raises(DealError, match=cause):
        read_deals(f"{PYRAMID}\n{line.format(TURNED)}")


@pytest.mark.parametrize("order", ["reverse order of drawing", "in the order drawn", "draw order"])
def test_so_is_a_waste_that_is_ordered_by_its_draws(order):
    waste, stock = f"Waste ({order}): 8c 3s", f"Stock: {STOCK[6:]}"
    for piles in (f"{waste}\n{stock}", f"{stock}\n{waste}"):
        with pytest.raises(DealError, match="which way"):
            read_position(f"{BEGUN}\n{piles}")


def test_and_a_card_marked_as_the_top():
    with pytest.raises(DealError, match="'top' at stock card 13"):
        read_deals(f"{PYRAMID}\nStock: {STOCK[:35]} (top)\n{STOCK[35:]}")


@pytest.mark.parametrize(
    "title", ["Reverse order", "Deal from the bottom of the list:", "Pyramid from last night:"]
)
def test_a_title_has_no_order(title):
    assert read_deals(f"{title}\n{PYRAMID}\n{STOCK}") == [SAMPLE]


@pytest.mark.parametrize(
    "order", ["oldest first", "newest last", "top last", "most recent last", "first drawn first"]
)
def test_a_waste_can_be_turned_round(order):
    read = read_position(f"{BEGUN}\nWaste ({order}): 3s 8c\nStock: {STOCK[6:]}")
    assert read.waste == ("8c", "3s")


@pytest.mark.parametrize("count", ["({} cards)", "- {} cards"])
def test_a_count_is_not_the_number_of_a_pile(count):
    waste, discard = (f"{name} {count.format(2)}" for name in ("Waste", "Discard pile"))
    read = read_position(f"{BEGUN}\n{waste}: 8c 3s\nStock: {STOCK[6:]}\n{discard}: 5d 8d")
    assert read.waste == ("8c", "3s")
    rest = STOCK.replace("Kc", "")
    assert (
        read_position(f"{PYRAMID}\nStock: {rest}\nDiscard pile {count.format(1)}: Kc").waste == ()
    )


@pytest.mark.parametrize(
    "label", ["apex to bottom", "from the peak to the bottom", "top row first"]
)
def test_a_pyramid_starts_at_its_apex(label):
    assert read_deals(f"Pyramid ({label}): {PYRAMID}\n{STOCK}") == [SAMPLE]


@pytest.mark.parametrize(
    "label",
    [
        "Pyramid (bottom row first)",
        "Base to apex",
        "Board (bottom to top)",
    ],
)
def test_and_never_at_its_base(label):
    with pytest.raises(DealError, match="start with its apex"):
        read_deals(f"{label}: {PYRAMID}\n{STOCK}")


def test_nor_from_the_right():
    with pytest.raises(DealError, match="from left to right"):
        read_deals(f"Pyramid (right to left): {PYRAMID}\n{STOCK}")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        *(("Stock", label) for label in ("Continued", "Next", "Second half", "Rest of the deck")),
        ("Stock (top half)", "Bottom half"),
        ("Stock top", "Stock bottom"),
        ("Hand 1", "Hand 2"),
    ],
)
def test_a_whole_stock_may_come_in_two_halves(first, second):
    assert read_deals(f"{PYRAMID}\n{first}: {STOCK[:35]}\n{second}: {STOCK[35:]}") == [SAMPLE]


@pytest.mark.parametrize(
    ("pyramid", "first", "second"),
    [
        *((PYRAMID, "Stock", label) for label in ("Drawn", "Talon", "Showing", "Top cards")),
        (PYRAMID, "Deck", "Draw pile"),
        (PYRAMID, "Reserve", "Wastepile"),
        (BEGUN, "Stock", "W"),
        (BEGUN, "S", "W"),
        (BEGUN, "Stock", "Ablage"),
    ],
    ids=lambda value: value[-9:],
)
def test_but_what_may_be_a_waste_never_joins_it(pyramid, first, second):
    for gap in (" ", "\n"):
        with pytest.raises(DealError, match=f"which pile '{second.lower()}' is"):
            read_position(f"{pyramid}\n{first}: {STOCK[6:]}\n{second}:{gap}8c 3s")


@pytest.mark.parametrize(
    "names",
    [("stock", "board"), ("deck", "cards"), ("stockCards", "pyramidCards"), ("stockpile", "board")],
)
def test_any_label_ends_a_stock_that_comes_first(names):
    text = json.dumps(dict(zip(names, (CARDS[28:], CARDS[:28]), strict=True)), indent=2)
    assert read_deals(text) == [SAMPLE]


@pytest.mark.parametrize("name", ["reserve", "hand"])
def test_a_stock_that_comes_first_under_a_strange_name_is_refused(name):
    with pytest.raises(DealError, match="stock seems to come first"):
        read_deals(json.dumps({name: CARDS[28:], "board": CARDS[:28]}, indent=2))


def test_gizas_piles_are_never_guessed():
    giza = Rules(game="giza")
    piles = [" ".join(pile) for pile in Game(SAMPLE, giza).position.piles]
    labelled = "\n".join(f"Pile {number}: {pile}" for number, pile in enumerate(piles, 1))
    for text in (STOCK, labelled):
        with pytest.raises(DealError, match="each pile its own order"):
            read_position(f"{PYRAMID}\nPiles (bottom to top):\n{text}", giza)
    with pytest.raises(DealError, match="three rows of eight"):
        read_position(f"{PYRAMID}\nPiles: {', '.join(piles)}", giza)
