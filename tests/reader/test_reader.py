import json
import textwrap

import pytest

from pyramid_solitaire import Deal, DealError, read_deals
from tests.support import DATA, SAMPLE

LINE = " ".join(SAMPLE.cards)
LAYOUT = (DATA / "typed/ok-layout.txt").read_text()
*ROWS, _, STOCK = LAYOUT.splitlines()
RANKS = " ".join(card[0] for card in SAMPLE.cards)
RANK_ROWS = "\n".join(" ".join(card[0] for card in row.split()) for row in [*ROWS, STOCK])
WITHOUT_SUITS = ("ok-ranks-only", "ok-numbers", "ok-rows-run-together")
CARDS = SAMPLE.cards
NAMES = dict(
    zip(
        "A23456789TJQK",
        ["Ace", "two", "3", "4", "5", "6", "Seven", "8", "9", "ten", "Jack", "Queen", "King"],
        strict=True,
    )
)
SUIT_NAMES = {"c": "clubs", "d": "Diamonds", "h": "hearts", "s": "spades"}
GOOD_FILES = sorted((DATA / "typed").glob("ok-*"))


def values(deals):
    return [[card.value for card in deal.cards] for deal in deals]


@pytest.mark.parametrize("path", GOOD_FILES, ids=lambda path: path.stem)
def test_every_good_file_is_the_same_game(path):
    deals = read_deals(path.read_bytes())
    assert values(deals) == values([SAMPLE])
    assert deals[0].has_suits == (deals == [SAMPLE]) == (path.stem not in WITHOUT_SUITS)
    assert values(read_deals(str(deals[0]))) == values([SAMPLE])


@pytest.mark.parametrize(
    "text",
    [
        *(
            LINE.replace(" ", gap)
            for gap in ("\t", "\u00a0", "\u3000", ";", "-", "_", "|", "=", "?", "\r")
        ),
        *(LAYOUT.encode(name) for name in ("utf-16-le", "utf-16-be", "utf-32", "utf-8-sig")),
        *(
            f"{title}\n{LAYOUT}"
            for title in ("Game 7", "2026-03-10", "3/3/2026", "#12", "As it was")
        ),
        f"Donne d\xe9licate\n{LAYOUT}".encode("cp1252"),
        f"{LAYOUT}\nPlease help, I have 3 left",
        f"Saved 12:10: {LINE}",
        f"Pyramid: {' '.join(ROWS)} Stock: {STOCK}",
        "\n".join([f"Stock: {STOCK}", "Pyramid:", *ROWS]),
        "\n".join([*(f"Row {n}: {row}" for n, row in enumerate(ROWS, 1)), "Stock:", STOCK]),
        LINE.replace("h", " ♥\ufe0f").replace("s", "♤"),
        RANKS.replace(" ", ""),
        f"Deck: {STOCK}\nPyramid: {' '.join(ROWS)}",
        "\n".join(["Stock", STOCK, "Pyramid", *ROWS]),
        f"Deck: {LINE}",
        f"Level: 5\nNo. 5\n10/10\n{LAYOUT}\nRedeals: 2",
        f"1. {LINE} # hard one",
        f"{LINE}:",
        f"1. [{LINE}]",
        f"// {LINE} # hard one",
        f"{LINE}??",
        "\n".join(["Pyramid (top left to bottom right):", *ROWS, STOCK]),
        "\n".join([*(f"Row: {row}" for row in ROWS[:6]), f"Bottom row: {ROWS[6]}", STOCK]),
        "\n".join(f"// {row.replace(' ', '')} # haha" for row in [*ROWS, STOCK]),
        # Suit symbols, after a program that could not write them.
        "\n".join(" ".join(f"{c[0]}??" for c in row.split()) for row in [*ROWS, STOCK]),
        "\n".join(["??", *CARDS, "Jack"]),
        "\n".join(f"{NAMES[card[0]]} of {SUIT_NAMES[card.suit]}" for card in CARDS),
        f"Removed: {LINE}",
        LAYOUT.replace(" ", "#"),
        f"\x1b[32m{LINE}\x1b[0m",
        str(list(map(str, SAMPLE.cards))),
        *(LINE.replace("T", ten) for ten in ("0", "X")),
        " ".join(card[::-1] for card in CARDS),
        "".join(f"{card.suit.upper()}{card.value}" for card in CARDS),
        " ".join(f"{card.value}{card.suit}" for card in CARDS),
        ", ".join(f"{NAMES[card[0]]} of {SUIT_NAMES[card.suit]}" for card in CARDS),
        " ".join(f"{card[0]}-{card.suit}" for card in CARDS),
        "".join(chr(0x1F0A0 + 16 * "shdc".index(c.suit) + c.value + (c.value > 11)) for c in CARDS),
        f'Deck deck = new Deck("{LINE}"); // hard one',
        f"int cards[52] = {{{', '.join(str(card.value) for card in CARDS)}}};",
        json.dumps({"stock": CARDS[28:], "pyramid": CARDS[:28]}, indent=2),
        f"See https://example.org/p/{LINE.replace(' ', '')}?v=2",
        f"https://example.org/?stock={'%2C'.join(CARDS[28:])}&pyramid={'+'.join(CARDS[:28])}",
        f"https://example.org/?cards={LINE.replace(' ', '')}&redeals=2",
        LAYOUT.replace("3s", "Stock 3s"),
        "\n".join([*ROWS, "--", f"Stock (bottom to top): {' '.join(CARDS[:27:-1])}"]),
        f"Game two {LINE} note: hard",
        *(f"{title}\n{RANKS}" for title in ("Stuck at 3", "2025-03-11", "11/12/2025", "Why?", "?")),
        f"seed=12\n{RANKS}\nredeals = 2",
        "\n".join([STOCK, "Pyramid:", *ROWS]),
        *(
            "\n".join([*ROWS, between, STOCK])
            for between in ("Draw 3", "Remove 4 Aces", "Waste: none")
        ),
        "\n".join(" -- ".join(line.split()) for line in LAYOUT.splitlines()),
        f"{LINE}?",
        f"A=1 J=11 Q=12 K=13\n{LAYOUT}",
        f"https://example.org/?deal=7&deck={LINE.replace(' ', '')}",
        LINE.replace("Qh", "??"),
        *("\n".join(textwrap.wrap(LINE, 3 * cards)) for cards in (1, 8, 13, 24, 26, 28)),
    ],
    ids=lambda text: ascii(text[:16]),
)
def test_other_ways_to_type_it(text):
    assert values(read_deals(text)) == values([SAMPLE])


@pytest.mark.parametrize("deal", [LINE, LAYOUT, RANKS], ids=["line", "rows", "ranks"])
@pytest.mark.parametrize(
    "aside",
    [
        "??",
        "?? ??",
        "Jack",
        "Ha ha",
        "Ace of spades",
        "-- deal --",
        "Discard:",
        "Waste: --",
        "a = b",
    ],
)
def test_a_line_that_a_whole_deal_has_no_room_for_is_a_title(deal, aside):
    text = "\n".join([aside, deal.strip(), aside, deal.strip(), aside])
    assert values(read_deals(text)) == values([SAMPLE, SAMPLE])


@pytest.mark.parametrize(
    "between",
    ["??", "Jack", "-- stock --", "-- Deal 7 --", "Discard:", "Waste: 0", "Draw pile 1:"],
)
def test_so_is_one_between_the_pyramid_and_the_stock(between):
    assert read_deals("\n".join([*ROWS, between, STOCK])) == [SAMPLE]


@pytest.mark.parametrize(("label", "gap"), [("Deal: ", " "), ("// ", " "), ("", " // ")])
def test_a_lone_rank_in_a_row_is_no_setting_or_remark(label, gap):
    deal = Deal.numbered(1)
    assert deal.cards[0][0].isdigit()
    rows = (gap.join(card[0] for card in row.split()) for row in str(deal).splitlines()[:7])
    stock = gap.join(card[0] for card in deal.cards[28:])
    assert values(read_deals(label + "\n".join([*rows, stock, "Redeals: 2"]))) == values([deal])


def test_nor_is_an_apex_among_labelled_rows():
    rows = RANK_ROWS.replace("T", "10").splitlines()
    text = "\n".join(f"R{number}: {row}" for number, row in enumerate(rows, 1))
    assert values(read_deals(text)) == values([SAMPLE])


@pytest.mark.parametrize(("first", "others"), [("Deal: ", ""), ("Card: ", "Card: ")])
def test_nor_is_one_in_a_column(first, others):
    deal = Deal.numbered(1)
    column = first + f"\n{others}".join(card[0] for card in deal.cards)
    assert values(read_deals(f"{column}\n\n{column}")) == values([deal, deal])


def test_our_link_is_found_in_a_shared_result():
    text = "Pyramid daily, 10 Mar 2026\nWon: 1,290 points in 2:17.\nhttps://example.org/p/?deal=7"
    assert [deal.number for deal in read_deals(text)] == [7]


def test_many_deals_come_in_order():
    deals = [Deal.numbered(number) for number in range(1, 6)]
    assert read_deals("\r\n".join(" ".join(deal.cards) for deal in deals)) == deals
    assert read_deals("\n\n".join(map(str, deals))) == deals
    link = f"https://example.org/?cards={''.join(CARDS)}"
    assert read_deals("\n".join([link, *map(str, deals)])) == [SAMPLE, *deals]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No cards found"),
        ("https://example.org/?deal=7&redeals=9", "Redeals must be"),
        ("\n".join(ROWS), "Add the stock, with [?]"),
        (bytes(range(256)), "not a card|No cards"),
        (f"{LINE}\n{LINE[:-3]}\n{LINE}", "Line 2: .* has 51. Missing: 4h"),
        (f"{LINE} 4h", "has 53"),
        (f"Level: 4\n{RANKS[:-2]}", "has 51. Missing: 4"),
        (f"Level: 4\n{RANK_ROWS[:-2]}", "has 51. Missing: 4"),
        (f"{RANK_ROWS[:-2]}\nLevel: 4", "has 51. Missing: 4"),
        (f"Jack\n{LINE[:-3]}", "has 51. Missing: 4h"),
        (f"{LINE}\n4h", "has 1"),
        ("\n".join([*ROWS, f"Stock: {STOCK[6:]}", f"Drawn: {STOCK[:5]}"]), "which pile 'drawn' is"),
        (f"Pyramid (bottom first): {LINE}", "start with its apex"),
        (f"{LINE}\nAce of spades\nTwo of clubs", "has 2"),
        (f"Deck (reversed): {LINE}", "what is reversed"),
        ("\n".join([*ROWS, "Waste:", STOCK]), "where the stock starts"),
        (LAYOUT.replace("Tc", "1c"), "'1c' at row 1, card 1"),
        (LAYOUT.replace("Qh", ""), "Missing: Qh. Row 4 should have 4 cards, not 3"),
        (LINE.replace("Qh", "Q"), "'q' at row 4, card 3 has no suit"),
        (LINE.replace("Qh", "1x").replace(" ", ""), "'1x' at row 4, card 3"),
        (RANKS.replace("Q", "7", 1), r"7 is there 5 times \(row 2, card 1.* Missing: Q"),
        ("\n".join([*ROWS[::-1], STOCK]), "upside down"),
        ("\n".join([STOCK, *ROWS]), "stock seems to come first"),
        (f"Pyramid: {LINE[:81]}\nStock: {LINE[81:]}", "28 cards, not 27"),
        (LAYOUT.replace("Td", "10f"), "'10f' at row 2, card 2"),
        (LAYOUT.replace("Tc", "Tx"), "'tx' at row 1, card 1"),
        (LAYOUT.replace("8c", "8c then"), "end it with a colon"),
        (f"{LINE[:-3]}\nWaste: 4h", "begun"),
        ((DATA / "typed/bad-tripeaks.txt").read_text(), "TriPeaks"),
        ((DATA / "typed/bad-stock-first-unlabelled.txt").read_text(), 'label both "Stock:"'),
        *((f"{STOCK}{gap}{' '.join(ROWS)}", "stock seems to come first") for gap in (" | ", ", ")),
        (" ".join("".join(c[0] for c in part) for part in (CARDS[28:], CARDS[:28])), "come first"),
        ("\n".join([STOCK[:35], STOCK[35:], *textwrap.wrap(LINE[:83], 42)]), "come first"),
        (LINE.replace("Kh Kd", "?? ??"), "2 cards are"),
        (LINE.replace("Kh", "??").replace("Tc", "??"), "Only stock cards"),
        (f"Stock: {LINE[:68]}\nPyramid: {LINE[68:]}", "28 cards, not 29"),
        (f"{LINE}\n{LINE.replace('4h', '4y')}\n{LINE}", "Line 2: '4y' at stock card 24"),
        ("words\n" * 1_000_000, "No cards found"),
        ("7c " * 100_000, "Line 1 is too long"),
        (b" " * 16_000_001, "limit of 16 MB"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_whatever_could_be_misread_is_refused(text, cause):
    with pytest.raises(DealError, match=cause):
        read_deals(text)
